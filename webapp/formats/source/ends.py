"""Work out a program's start and goal: from its search, else from its names, else from a call."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from webapp.formats.ends import MAX_CHOICES, choice_of
from webapp.formats.grid import Grid
from webapp.formats.questions import Question
from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.values import Array, Default, Moving, cells_of, members
from webapp.formats.source.following.watching import Search
from webapp.formats.source.named_ends import Numbers, named_ends, numbers_in, numbers_written
from webapp.formats.source.syntax.tables import without
from webapp.maze import Cell
from webapp.translations import tr

PARAMETER = re.compile(
    r"(?:(?P<start>s|start|from|src)|(?P<goal>[egtd]|end|goal|to|dst|dest|target))?_?"
    r"(?P<axis>r|row|i|c|col|j|x|y)(?P<number>\d)?"
)


@dataclass
class Trip:
    """Where one search begins, and the cells that it tests for."""

    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)


def trips_over(follow: Follower, maze: Array, grid: Grid) -> list[Trip]:
    """The searches of the maze or, if it has none, those of an array of the same size."""
    seen = follow.watcher.seen
    alike = [x for x in seen if (len(x.items), len(cells_of(x.items[0]))) == (grid.rows, grid.cols)]
    searched = maze if seen.get(maze) else next(iter(alike), maze)
    trips = [_trip(search, searched, grid) for search in seen.get(searched, [])]
    trips = [trip for trip in trips if trip.start or trip.goals]
    # Tracing the route back begins at the goal.
    return trips[:1] + [trip for trip in trips[1:] if trip.start not in trips[0].goals]


def _trip(search: Search, searched: Array, grid: Grid) -> Trip:
    visit = search.visits[searched]
    reads = [(r, c) for r, c in visit.reads if isinstance(r, Moving) and isinstance(c, Moving)]
    reads = [(r, c) for r, c in reads if r.origin is not c.origin]
    if len({(r.origin, c.origin) for r, c in reads} & {(c.origin, r.origin) for r, c in reads}):
        return Trip()
    if not reads:
        return Trip(goals=_marked_goals(search))
    rows, cols = reads[0][0].origin, reads[0][1].origin
    # Code that counts from 1 reads maze[x - 1][y - 1], and the cells round that.
    offsets = [x.offset for read in reads for x in read if x.offset is not None]
    shift = -1 if offsets and min(offsets) + max(offsets) == -2 else 0

    goals = _marked_goals(search)
    for matches in search.matches.values():
        cells = set()
        for match in matches:
            tests = {moving.origin: (value + shift, moving.offset) for moving, value in match.pairs}
            if rows in tests and cols in tests:
                (row, down), (col, right) = tests[rows], tests[cols]
                if down == right == 1 and len(matches) == 1 and not shift:
                    row, col = row - 1, col - 1
                cells.add((row, col))
        # A test that is made of many cells belongs to a loop that prints them.
        goals += cells if len(cells) == 1 else []
    start = None
    if rows.first is not None and cols.first is not None:
        is_set = not (isinstance(rows.first, Default) and isinstance(cols.first, Default))
        start = (rows.first + shift, cols.first + shift) if is_set else None
    goals = [cell for cell in dict.fromkeys(goals) if cell != start and min(cell) >= 0]
    goals = [(r, c) for r, c in goals if r < grid.rows and c < grid.cols] or goals
    is_solver = goals or not visit.advances or len(set(map(frozenset, visit.advances.values()))) > 1
    return Trip(start, goals) if is_solver else Trip()


def _marked_goals(search: Search) -> list[Cell]:
    """`map[6][5] == 2` is a goal test, if 2 is what the search leaves behind it."""
    return [
        (row, col)
        for visit in search.visits.values()
        for tests in visit.tested.values()
        for row, col, value in tests
        if len(tests) == 1 and value in visit.marks
    ]


def find_ends(follow: Follower, maze: Array, grid: Grid, trips: list[Trip], code: str) -> None:
    """Give the grid the ends that the program shows. Any other is left to be guessed."""
    x_is_row = follow.program.x_is_row(maze.name)
    unparsed = numbers_written(code) if follow.program.has_errors else _unassigned(follow, code)
    named, may_be_xy = named_ends(chain(numbers_in(follow.memory.named()), unparsed), x_is_row)
    if not named and not trips:
        named, may_be_xy = _from_calls(follow, grid, x_is_row)
    if not named and not follow.program.is_more_than_data:
        named, may_be_xy = _from_loose_pairs(follow), True
    found = _from_trips(trips, named, grid)
    if may_be_xy and (settled := [x for x in found if x in named and len(set(found[x])) > 1]):
        # The search has shown which way round the named numbers are.
        if found[settled[0]] == named[settled[0]][::-1]:
            named = {end: (col, row) for end, (row, col) in named.items()}
        may_be_xy = found[settled[0]] != named[settled[0]]
    would_turn = may_be_xy and any(row != col for row, col in found.values())
    if found.keys() >= named.keys() or would_turn:
        named, may_be_xy = {}, False
    ends = named | found
    grid.ends = {
        end: _from_the_end(follow, ends[end], grid) for end in ("start", "goal") if end in ends
    }
    grid.ends_may_be_xy = may_be_xy


def _unassigned(follow: Follower, code: str) -> Numbers:
    """Pairs that no variable held: a default, a keyword, or a judge's `[...], start = [0, 4]`."""
    for key, number in numbers_written(without(code, ("#", "/", '"', "'"))):
        if key[-2:] in ("_0", "_1") and key[:-2] not in follow.memory.places:
            yield key, number


def _from_the_end(follow: Follower, cell: Cell, grid: Grid) -> Cell:
    """In Python, -1 is the last."""
    is_python = follow.program.language == "python"
    row, col = cell
    return row + grid.rows * (is_python and row < 0), col + grid.cols * (is_python and col < 0)


def _from_trips(trips: list[Trip], named: Mapping[str, Cell], grid: Grid) -> dict[str, Cell]:
    if not trips:
        return {}
    start, goals = trips[0].start, trips[0].goals
    if any(trip.goals and trip.goals != goals for trip in trips) and goals:
        grid.notes.append(
            tr("The code searches more than once. These are the ends of its first search.")
        )
    elif len({trip.start for trip in trips} - {None}) > 1:
        start = None
    if start and start == named.get("goal") and goals in ([], [named.get("start")]):
        # It searches backwards.
        return {}
    if named.get("goal") in goals:
        goals = [named["goal"]]
    if len(goals) > 1:
        choices = tuple(choice_of("goal", cell) for cell in goals[:MAX_CHOICES])
        text = tr("The search tests for more than one cell. Which is the goal?")
        grid.doubts.append(Question(text, choices, "goal"))
    return ({"start": start} if start else {}) | ({"goal": goals[0]} if len(goals) == 1 else {})


def _from_loose_pairs(follow: Follower) -> dict[str, Cell]:
    """A judge's test case gives the maze, the start and the goal, each on a line of its own."""
    for table in follow.tables:
        numbers = [each for row in table.rows for each in row[:3] if isinstance(each, int)]
        if (
            table.is_loose
            and len(table.rows) == 2
            and len(table.rows[0]) == 2
            and len(numbers) == 4
        ):
            return {"start": (numbers[0], numbers[1]), "goal": (numbers[2], numbers[3])}
    return {}


def _from_calls(
    follow: Follower, grid: Grid, x_is_row: bool | None
) -> tuple[dict[str, Cell], bool]:
    """The numbers in `solve(maze, 1, 1, 6, 5)`, when the solver's body is missing or unclear."""
    for arguments in follow.calls:
        names, numbers = [], []
        for name, value in arguments.items():
            for each in members(value) if len(members(value)) == 2 else [value]:
                if isinstance(each, int) and not isinstance(each, bool):
                    names.append(PARAMETER.fullmatch(name.lower()) or name)
                    numbers.append(each)
        parameters = [name for name in names if isinstance(name, re.Match)]
        axes = "".join(each["axis"][0] for each in parameters).translate(str.maketrans("ij", "rc"))
        if x_is_row is not None:
            axes = axes.translate(str.maketrans("xy", "rc" if x_is_row else "cr"))
        is_unnamed = all(isinstance(name, str) and name.isdecimal() for name in names)
        if len(numbers) != 4 or not (is_unnamed or axes in ("rcrc", "crcr", "xyxy")):
            continue
        cells = [(numbers[0], numbers[1]), (numbers[2], numbers[3])]
        cells = [(col, row) for row, col in cells] if axes == "crcr" else cells
        if parameters and (parameters[0]["goal"] or parameters[2]["start"]):
            cells.reverse()
        if all(0 <= row < grid.rows and 0 <= col < grid.cols for row, col in cells):
            return {"start": cells[0], "goal": cells[1]}, axes not in ("rcrc", "crcr")
    return {}, False
