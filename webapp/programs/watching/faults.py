"""What a search was seen to do wrong. Each function gives a finding, or None."""

from collections import deque
from collections.abc import Collection

from webapp.maze import MOVES, WORD_OF_MOVE, Cell, label
from webapp.movement import way_between
from webapp.programs.recording import Recording
from webapp.programs.study import Finding, Rule, SeenMaze
from webapp.programs.watching.directions import neighbours, reachable
from webapp.programs.watching.searches import Attempt

DOWN_AND_RIGHT = {MOVES["D"], MOVES["R"]}


def wrapped_round(attempt: Attempt, recording: Recording) -> Finding | None:
    """It entered a cell through a negative index."""
    maze = attempt.maze
    entered = {x.cell: x for x in reversed(attempt.search.stays) if x.entered and min(x.cell) < 0}
    for moment, _, asked, _ in attempt.track.accesses:
        if asked in entered:
            axis, index = ("row", asked[0]) if asked[0] < 0 else ("column", asked[1])
            which = f"the last {axis}" if index == -1 else f"{axis} {-index} from the far side"
            line, cell = recording.line_at(moment), maze.reached_by(asked)
            says = (
                f"{recording.name_of(line, 'Line')} asked for {axis} {index}. Python took that "
                f"as {which}, so the search jumped to {label(cell)}. Check that the {axis} is at "
                "least 0 before you read the cell."
            )
            return Finding("off-the-edge", says, moment, line, cell)
    return None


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
    seen = [(x.moment, x.cell, "marked") for x in writes if x.symbol in marks and is_wall(x.cell)]
    stays = [stay for stay in attempt.search.stays if stay.entered and is_wall(stay.cell)]
    # To stand on a wall and look round is not yet to go through it.
    parents = {x.parent for x in attempt.search.stays if x.entered}
    if not seen and parents.isdisjoint(stays):
        return None
    if stays and not (seen and seen[0][1] == stays[0].cell):
        seen.append((stays[0].moment, stays[0].cell, "went into"))
    moment, cell, did = min(seen)
    line = recording.line_at(moment - (did == "went into" and attempt.search.recursive))
    says = (
        f"{recording.name_of(line, 'Line')} {did} {label(cell)}, which is a wall. "
        "Check that a cell is road before you step on it."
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
        says = (
            "It searches from both ends, but stopped before the two met, though there is a route."
        )
        return Finding("gave-up", says, search.ends, recording.line_at(search.ends))
    goal = "start" if attempt.ends.backwards else "goal"
    last_stays = {maze.reached_by(stay.cell): stay for stay in search.stays if stay.entered}
    if target in last_stays:
        moment = last_stays[target].moment
        says = f"It entered the {goal} {label(target)}, but did not notice, and went on."
        return Finding("gave-up", says, moment, recording.line_at(moment), target)
    if search.misled:
        return None
    door = way_not_taken(maze, last_stays, target, attempt.rule_needed or Rule.FOUR)
    if door is None:
        says = (
            f"It ended without entering the start {label(origin)}, though a route leads from there "
            f"to the {goal} {label(target)}. Check your test for a cell that can be entered."
        )
        return Finding("gave-up", says, search.ends, recording.line_at(search.ends), origin)
    here, there = door
    stay, move = last_stays[here], way_between(here, there)
    own = [touch.moment for touch in attempt.track.touches if touch.stay is stay]
    moment = stay.left or max(own, default=stay.moment)
    where = f"is the {goal}" if there == target else f"is open and leads to the {goal}"
    says = f"It never went {WORD_OF_MOVE[move]} from {label(here)}, though {label(there)} {where}. "
    if any(touch.cell == there and touch.is_look for touch in attempt.track.accesses):
        says += "It looked there, and turned away."
    elif move not in search.directions.tried and len(last_stays) > 2:
        says += f"It never looks {WORD_OF_MOVE[move]} from any cell."
    else:
        says += "It never looked there."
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
