"""Choose the start and the goal: as the user says, as marked, as numbered, or by custom."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from webapp.formats.grid import Grid, listed
from webapp.formats.notations import ROLES
from webapp.formats.questions import Choice, Question, Role, Topic
from webapp.formats.wording import describe_ends
from webapp.maze import END_WORDS, ROAD, WALL, Cell, Maze, MazeError, label
from webapp.translations import Phrase, tr

MAX_CHOICES = 12
ENDS: tuple[Topic, ...] = ("start", "goal")
WAYS = {"row,column": Phrase("As row,column: {ends}"), "x,y": Phrase("As x,y: {ends}")}

Ends = dict[str, Cell]


@dataclass(frozen=True)
class Placed:
    """A maze, and which of its ends nothing but custom gave."""

    maze: Maze
    guessed: tuple[str, ...]


def with_role(role: Role, roles: bytes) -> bytes:
    """A 1 for each cell that has this role. `roles` holds each cell's place in ROLES."""
    return roles.translate(bytes(each == role for each in ROLES).ljust(256, b"\0"))


def place_ends(
    grid: Grid, roles: bytes, walls: bytes, given: Mapping[str, Cell]
) -> Placed | Question:
    """The maze with its ends, or what must be asked first. Assumptions join `grid.notes`.

    `roles` holds each cell's place in ROLES.
    """
    if ROAD not in walls:
        return Question(tr("Every cell is a wall. Which symbol is the road?"), topic="symbols")
    ends = dict(given)
    for end in ENDS:
        mark = ROLES.index(end)
        marked = [divmod(at, grid.cols) for at in islice(_places(roles, mark), MAX_CHOICES)]
        choices = tuple(choice_of(end, cell) for cell in marked)
        if end in given and (problem := _problem(grid, walls, {end: given[end]})):
            return Question(problem, choices, end)
        if end not in given and len(marked) > 1:
            total = roles.count(mark)
            places = listed(map(label, marked), total)
            text = tr(
                "{total:,} cells are marked as the {end}: {places}. Which one is it?",
                total=total,
                end=END_WORDS[end],
                places=places,
            )
            return Question(text, choices + _brown_as_mud(grid, marked[0]), end)
        if marked and end in given and given[end] not in marked and len(marked) == 1:
            grid.notes.append(
                tr(
                    "The {end} that you gave replaces the mark at {cell}.",
                    end=END_WORDS[end],
                    cell=label(marked[0]),
                )
            )
        if marked:
            ends.setdefault(end, marked[0])

    if numbers := {end: cell for end, cell in grid.ends.items() if end not in ends}:
        answer = _from_numbers(grid, walls, numbers)
        if isinstance(answer, Question):
            return answer
        ends |= answer
    guesses = _by_custom(grid, walls, ends) if len(ends) < 2 else {}
    ends |= guesses
    maze = Maze(grid.rows, grid.cols, walls, ends["start"], ends["goal"], with_role("mud", roles))
    return Placed(maze, tuple(guesses))


def _places(cells: bytes, value: int) -> Iterator[int]:
    at = -1
    while (at := cells.find(value, at + 1)) >= 0:
        yield at


def choice_of(end: str, cell: Cell) -> Choice:
    """The answer that puts an end on a cell."""
    if end == "start":
        return Choice(tr("Start {cell}", cell=label(cell)), start=cell)
    return Choice(tr("Goal {cell}", cell=label(cell)), goal=cell)


def _brown_as_mud(grid: Grid, cell: Cell) -> tuple[Choice, ...]:
    """In a picture brown marks the start, but it is also the colour that anyone gives mud."""
    is_brown = grid.cells[cell[0] * grid.cols + cell[1]] == "brown"
    return (Choice(tr("None: brown is mud"), roles={"brown": "mud"}),) * is_brown


def _problem(grid: Grid, walls: bytes, ends: Ends) -> str | None:
    """Why these ends cannot be, in the maze's own words."""
    road = divmod(walls.index(ROAD), grid.cols)
    try:
        Maze(grid.rows, grid.cols, walls, ends.get("start", road), ends.get("goal", road))
    except MazeError as error:
        return str(error)
    return None


def _from_numbers(grid: Grid, walls: bytes, written: Ends) -> Ends | Question:
    """Two numbers are row,column or x,y. Only the maze or the user can tell which."""
    swapped = {end: (col, row) for end, (row, col) in written.items()}
    readings = {"row,column": written} | ({"x,y": swapped} if swapped != written else {})
    fitting = {way: ends for way, ends in readings.items() if not _problem(grid, walls, ends)}
    # Numbers that name the usual ends as row,column, and other cells as x,y, leave no doubt.
    usual = [cell for cell, _ in _usual_ends(grid, walls, {})]
    is_usual = usual == [written.get(end) for end in ENDS] and {*usual} != {*swapped.values()}
    said = describe_ends(written)
    if "row,column" in fitting and (is_usual or not (grid.ends_may_be_xy and "x,y" in fitting)):
        if grid.ends_may_be_xy and len(readings) > len(fitting):
            note = tr(
                "The file gives {ends}, read as row,column, the only way that fits.", ends=said
            )
        else:
            note = tr("The file gives {ends}, read as row,column.", ends=said)
        grid.notes.append(note)
        return written

    choices = tuple(
        Choice(tr(WAYS[way], ends=describe_ends(ends)), ends.get("start"), ends.get("goal"))
        for way, ends in fitting.items()
    )
    if len(fitting) == 2:
        text = tr("The file gives {ends}. Are these numbers row,column or x,y?", ends=said)
        return Question(text, choices)
    if fitting:
        text = tr(
            "The file gives {ends}, which does not fit as row,column. Do the numbers mean x,y?",
            ends=said,
        )
        return Question(text, choices)
    flipped = walls.translate(bytes.maketrans(b"\0\1", b"\1\0"))
    if ROAD in flipped and any(not _problem(grid, flipped, x) for x in readings.values()):
        text = tr(
            "The file gives {ends}, where there is wall. "
            "Are wall and road the other way round in this file?",
            ends=said,
        )
        return Question(text, _flip(grid, walls), "ends or symbols")
    text = tr(
        "The file gives {ends}, which is on a wall or outside the maze. Where are the ends?",
        ends=said,
    )
    return Question(text)


def _flip(grid: Grid, walls: bytes) -> tuple[Choice, ...]:
    """The answer that swaps wall and road, where those are 0 and 1."""
    wall, road = grid.cells[walls.index(WALL)], grid.cells[walls.index(ROAD)]
    if {wall, road} != {"0", "1"}:
        return ()
    return (Choice(tr("Yes, {symbol} is road", symbol=wall), roles={wall: "road"}),)


def _usual_ends(grid: Grid, walls: bytes, known: Ends) -> list[tuple[Cell, str]]:
    """The gaps in a closed edge, or the first and last road cell, each with its description."""
    gaps = _gaps(grid, walls)
    if len(gaps) == 2 or (len(gaps) == 1 and known and gaps[0] not in known.values()):
        first, last = ((gap, tr("a gap in the edge")) for gap in (gaps[0], gaps[-1]))
    else:
        first = divmod(walls.index(ROAD), grid.cols), tr("the first road cell")
        last = divmod(walls.rindex(ROAD), grid.cols), tr("the last road cell")
    if known.get("start") == last[0] or known.get("goal") == first[0]:
        return [last, first]
    return [first, last]


def _by_custom(grid: Grid, walls: bytes, known: Ends) -> Ends:
    """The ends that nothing gives."""
    usual = _usual_ends(grid, walls, known)
    chosen = {end: pick for end, pick in zip(ENDS, usual, strict=True) if end not in known}
    if len(chosen) == 2:
        (start, start_is), (goal, goal_is) = usual
        note = tr(
            "No start or goal is marked, so the start is {start}, {start_is}, "
            "and the goal is {goal}, {goal_is}.",
            start=label(start),
            start_is=start_is,
            goal=label(goal),
            goal_is=goal_is,
        )
    else:
        [(end, (cell, what))] = chosen.items()
        note = tr(
            "No {end} is marked, so the {end} is {cell}, {what}.",
            end=END_WORDS[end],
            cell=label(cell),
            what=what,
        )
    grid.notes.append(note)
    return {end: cell for end, (cell, _) in chosen.items()}


def _gaps(grid: Grid, walls: bytes) -> list[Cell]:
    """The road cells on the edge, in reading order. Two side by side are one gap."""
    edge = {(row, col) for row in (0, grid.rows - 1) for col in range(grid.cols)}
    edge |= {(row, col) for row in range(grid.rows) for col in (0, grid.cols - 1)}
    gaps = sorted((row, col) for row, col in edge if walls[row * grid.cols + col] == ROAD)
    if len(gaps) == 2 and sum(abs(a - b) for a, b in zip(*gaps, strict=True)) == 1:
        return gaps[:1]
    return gaps
