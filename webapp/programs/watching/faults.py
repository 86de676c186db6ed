"""What a search was seen to do wrong. Each function gives a finding, or None."""

from collections import deque
from collections.abc import Collection

from webapp.formats.wording import ROLE_WORDS
from webapp.maze import MOVES, WORD_OF_MOVE, Cell, label
from webapp.movement import way_between
from webapp.programs.recording import Recording
from webapp.programs.study import Finding, Rule, SeenMaze
from webapp.programs.watching.directions import neighbours, reachable
from webapp.programs.watching.searches import Attempt
from webapp.translations import Phrase, sentences, tr

DOWN_AND_RIGHT = {MOVES["D"], MOVES["R"]}
MARKED_A_WALL = Phrase("{line} marked {cell}, which is a wall.")
ENTERED_A_WALL = Phrase("{line} went into {cell}, which is a wall.")


def wrapped_round(attempt: Attempt, recording: Recording) -> Finding | None:
    """It entered a cell through a negative index."""
    maze = attempt.maze
    entered = {x.cell: x for x in reversed(attempt.search.stays) if x.entered and min(x.cell) < 0}
    for moment, _, asked, _ in attempt.track.accesses:
        if asked in entered:
            line, cell = recording.line_at(moment), maze.reached_by(asked)
            says = _how_it_wrapped(recording.name_of(line, capital=True), asked, cell)
            return Finding("off-the-edge", says, moment, line, cell)
    return None


def _how_it_wrapped(line: str, asked: Cell, cell: Cell) -> str:
    row, col = asked
    if row < 0:
        did = tr("{line} asked for row {index}.", line=line, index=row)
        which = tr("the last row") if row == -1 else tr("row {n} from the far side", n=-row)
        advice = tr("Check that the row is at least 0 before you read the cell.")
    else:
        did = tr("{line} asked for column {index}.", line=line, index=col)
        which = tr("the last column") if col == -1 else tr("column {n} from the far side", n=-col)
        advice = tr("Check that the column is at least 0 before you read the cell.")
    jump = Phrase("Python took that as {which}, so the search jumped to {cell}.")
    return sentences(did, tr(jump, which=which, cell=label(cell)), advice)


def through_a_wall(attempt: Attempt, recording: Recording) -> Finding | None:
    """It overwrote a wall with a mark that it also gives to road, or went on from a wall."""
    maze, origin = attempt.maze, attempt.search.stays[0].cell

    def is_wall(cell: Cell) -> bool:
        return (
            maze.holds(cell)
            and not maze.is_road(cell)
            and cell not in (origin, attempt.ends.target)
        )

    writes = [touch for touch in attempt.track.marks if touch.grid in maze.grids]
    on_road = {touch.symbol or "" for touch in writes if maze.is_road(touch.cell)}
    marks = {symbol for symbol in on_road if maze.roles.get(symbol) != "wall"}
    seen = [(x.moment, x.cell, False) for x in writes if x.symbol in marks and is_wall(x.cell)]
    stays = [stay for stay in attempt.search.stays if stay.entered and is_wall(stay.cell)]
    # To stand on a wall and look round is not yet to go through it.
    parents = {x.parent for x in attempt.search.stays if x.entered}
    if not seen and parents.isdisjoint(stays):
        return None
    if stays and not (seen and seen[0][1] == stays[0].cell):
        seen.append((stays[0].moment, stays[0].cell, True))
    moment, cell, went_in = min(seen)
    line = recording.line_at(moment - (went_in and attempt.search.recursive))
    did = ENTERED_A_WALL if went_in else MARKED_A_WALL
    says = sentences(
        tr(did, line=recording.name_of(line, capital=True), cell=label(cell)),
        tr("Check that a cell is road before you step on it."),
    )
    return Finding("through-a-wall", says, moment, line, cell)


def gave_up(attempt: Attempt, recording: Recording) -> Finding | None:
    """It ended without reaching a goal that can be reached."""
    maze, search, (origin, target, _) = attempt.maze, attempt.search, attempt.ends
    if attempt.reached is not False or not origin or not target or attempt.track.only_walks:
        return None
    if not attempt.has_route or (
        only_down_and_right(attempt)
        and target not in reachable(maze, origin, Rule.FOUR, DOWN_AND_RIGHT)
    ):
        return None
    if search.from_both_ends:
        says = tr(
            "It searches from both ends, but stopped before the two met, though there is a route."
        )
        return Finding("gave-up", says, search.ends, recording.line_at(search.ends))
    end = ROLE_WORDS["start" if attempt.ends.backwards else "goal"]
    last_stays = {maze.reached_by(stay.cell): stay for stay in search.stays if stay.entered}
    if target in last_stays:
        moment = last_stays[target].moment
        says = tr(
            "It entered the {end} {cell}, but did not notice, and went on.",
            end=end,
            cell=label(target),
        )
        return Finding("gave-up", says, moment, recording.line_at(moment), target)
    if search.misled:
        return None
    door = way_not_taken(maze, last_stays, target, attempt.rule_needed or Rule.FOUR)
    if door is None:
        says = tr(
            "It ended without entering the start {start}, though a route leads from there "
            "to the {end} {cell}. Check your test for a cell that can be entered.",
            start=label(origin),
            end=end,
            cell=label(target),
        )
        return Finding("gave-up", says, search.ends, recording.line_at(search.ends), origin)
    here, there = door
    stay, move = last_stays[here], way_between(here, there)
    own = [touch.moment for touch in attempt.track.touches if touch.stay is stay]
    moment = stay.left or max(own, default=stay.moment)
    if there == target:
        missed = Phrase("It never went {way} from {here}, though {there} is the {end}.")
    else:
        missed = Phrase(
            "It never went {way} from {here}, though {there} is open and leads to the {end}."
        )
    way = WORD_OF_MOVE[move]
    if any(touch.cell == there and touch.is_look for touch in attempt.track.accesses):
        why = tr("It looked there, and turned away.")
    elif refused := [x.left for x in search.stays if x.cell == there and x.left]:
        line = recording.name_of(recording.line_at(refused[0]))
        why = tr("It made the call, which returned on {line} without reading the cell.", line=line)
    elif move not in search.directions.tried and len(last_stays) > 2:
        why = tr("It never looks {way} from any cell.", way=way)
    else:
        why = tr("It never looked there.")
    says = sentences(tr(missed, way=way, here=label(here), there=label(there), end=end), why)
    # Just before the return, the call and its variables are still there to be seen.
    shown = moment - 1 if stay.left else moment
    return Finding("gave-up", says, shown, recording.line_at(moment), here)


def only_down_and_right(attempt: Attempt) -> bool:
    """Whether it tried both of those ways and no other, as some exercises ask."""
    return attempt.search.directions.tried - {(1, 1)} == DOWN_AND_RIGHT


def way_not_taken(
    maze: SeenMaze, visited: Collection[Cell], goal: Cell, rule: Rule
) -> tuple[Cell, Cell] | None:
    """The visited cell that is nearest to the goal, and its neighbour on the way there."""
    queue, seen = deque([goal]), {goal}
    while queue:
        there = queue.popleft()
        for here in neighbours(maze, there, rule):
            if here in visited:
                return here, there
            if maze.is_road(here) and here not in seen:
                seen.add(here)
                queue.append(here)
    return None
