"""Find the variables that say where a search stands, whatever they are called.

They are the pair that its reads of the maze keep close to: a search looks at its own cell and at
that cell's neighbours. So each pair of numbers in each running function gets points for each read.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import filterfalse, islice
from random import Random
from typing import NamedTuple

from webapp.maze import Cell
from webapp.movement import Way, is_diagonal, way_between
from webapp.programs.events import Assign, Box, Call, Event, Grid, Numbers, Return

Function = tuple[str, int]
"""A name, and the line that defines it."""
Slot = tuple[str, int]
"""A variable, and the place of one of its numbers."""

SAMPLE_SIZE = 2000
MOST_FUNCTIONS, MOST_VARIABLES, MOST_SLOTS = 8, 60, 6
# A neighbour counts for more than the cell itself, or the variables that hold the neighbour would
# win. But a recursive call on the very cell is best of all.
POINTS = {0: 4, 1: 6, 2: 3.8}
POINTS_FOR_A_CALL = 7
IN_A_BOX = 0.72
"""The top of a stack wins only where no variable holds the cell that the search looks from."""
LEAST_POINTS = 1.5
AXES = [
    ("row", "col"),
    ("row", "column"),
    ("r", "c"),
    ("x", "y"),
    ("y", "x"),
    ("i", "j"),
    ("j", "i"),
]


class Cursor(NamedTuple):
    """Where the row and the column are to be found, in the newest call of a function."""

    function: Function
    row: Slot
    col: Slot
    column_first: bool

    def cell(self, variables: Mapping[str, Numbers]) -> Cell | None:
        """The cell that it holds, if it holds one yet."""
        row, col = (variables.get(name, ())[at : at + 1] for name, at in (self.row, self.col))
        if row and col and row[0] is not None and col[0] is not None:
            return row[0], col[0]
        return None


@dataclass
class _Tally:
    points: float = 0
    reads: list[int] = field(default_factory=list)
    """The places in the sample of the reads that it was close to."""
    cells: set[Cell] = field(default_factory=set)
    stood: set[tuple[int, Cell]] = field(default_factory=set)
    """Each of those places, with the cell that it held then."""
    diagonals: dict[Way, float] = field(default_factory=lambda: defaultdict(float))
    """The points that it got for reads along each diagonal."""

    @property
    def worth(self) -> float:
        """In a small search everything is close to `start`, too. But that never moves."""
        if len(self.cells) > 1:
            return self.points
        # Nor does a search that is walled in. If it has eight directions, those are neighbours too.
        diagonal = sum(self.diagonals.values()) if len(self.diagonals) > 1 else 0
        return 0.7 * (self.points + diagonal * (POINTS[1] / POINTS[2] - 1))


@dataclass
class _Frame:
    call: Call
    variables: dict[str, Numbers]


def find_cursors(
    events: Sequence[Event], looks: Mapping[int, tuple[int, Cell]], recursive: set[Function]
) -> list[Cursor]:
    """A cursor for each search, earliest first. `looks` has a site and a cell for some moments."""
    sample = _sample(looks)
    tallies: dict[Cursor, _Tally] = defaultdict(_Tally)
    running_at: Counter[Function] = Counter()
    depths: dict[Function, int] = {}
    boxes = {event.name for event in events if isinstance(event, Box)}
    for place, (cell, running) in enumerate(_frames_at(events, sample, recursive)):
        for depth, (function, frames) in islice(enumerate(running.items()), MOST_FUNCTIONS):
            running_at[function] += 1
            depths.setdefault(function, depth)
            for cursor, stands, points in _close_to(cell, frames[-1], function in recursive):
                tally, weight = tallies[cursor], IN_A_BOX if cursor.row[0] in boxes else 1
                tally.points += points * weight
                tally.reads.append(place)
                tally.cells.add(stands)
                tally.stood.add((place, stands))
                if is_diagonal(stands, cell):
                    tally.diagonals[way_between(stands, cell)] += points * weight

    def merit(cursor: Cursor) -> float:
        """Points a read while it was at work. Of a function and its helper, the caller wins."""
        tally = tallies[cursor]
        span = tally.reads[-1] - tally.reads[0] + 1
        reads = running_at[cursor.function]
        reads = min(reads, span) if len(tally.cells) > 1 else reads
        return float(tally.worth / reads * 0.93 ** depths[cursor.function])

    best: dict[Function, Cursor] = {}
    for cursor in sorted(tallies, key=lambda each: -tallies[each].worth):
        best.setdefault(cursor.function, cursor)

    def only_helps(cursor: Cursor) -> bool:
        """Whether it is just handed the cell of a caller, which sees more of the search."""
        callers = (x for x in best.values() if depths[x.function] < depths[cursor.function])
        stood = tallies[cursor].stood
        return cursor.function not in recursive and any(stood < tallies[x].stood for x in callers)

    chosen, claimed = [], set[int]()
    for cursor in sorted(filterfalse(only_helps, best.values()), key=merit, reverse=True):
        reads = tallies[cursor].reads
        if merit(cursor) >= LEAST_POINTS and 2 * len(claimed.intersection(reads)) < len(reads):
            chosen.append(cursor)
            claimed.update(reads)
    return sorted(chosen, key=lambda cursor: tallies[cursor].reads[0])


def recursive_functions(events: Sequence[Event]) -> set[Function]:
    """Those that were called while an earlier call of theirs was waiting."""
    recursive, stack, waiting = set(), [], Counter[Function]()
    for event in events:
        if isinstance(event, Call):
            stack.append(function := (event.name, event.line))
            waiting[function] += 1
            if waiting[function] == 2:
                recursive.add(function)
        elif isinstance(event, Return):
            waiting[stack.pop()] -= 1
    return recursive


def _sample(looks: Mapping[int, tuple[int, Cell]]) -> dict[int, Cell]:
    """Some looks, picked by lot. A site that always reads one cell is waiting for the goal."""
    by_site: dict[int, list[int]] = defaultdict(list)
    for moment, (site, _) in looks.items():
        by_site[site].append(moment)
    roaming = [
        moments
        for moments in by_site.values()
        if len(moments) == 1 or len({looks[moment][1] for moment in moments}) > 1
    ]
    sites = (roaming or list(by_site.values()))[:SAMPLE_SIZE]
    each = SAMPLE_SIZE // max(len(sites), 1)
    # Every third look, say, could miss the same cells at each turn of an endless search.
    picked = (Random(0).sample(moments, min(each, len(moments))) for moments in sites)
    return {at: looks[at][1] for moments in picked for at in moments}


def _frames_at(
    events: Sequence[Event], sample: Mapping[int, Cell], recursive: set[Function]
) -> Iterator[tuple[Cell, dict[Function, list[_Frame]]]]:
    """At each look of the sample, the calls of each function that is running, outermost first."""
    stack: list[_Frame] = []
    running: dict[Function, list[_Frame]] = {}
    # Neither a grid, a table, an offset nor a constant is where the search stands.
    others = {event.name for event in events if isinstance(event, Grid)} | _tables(events)
    others |= _offsets(events)
    for moment, event in enumerate(events):
        if isinstance(event, Assign) and stack:
            if event.name in others or (event.name.isupper() and len(event.name) > 1):
                continue
            call = stack[-1].call
            # A recursive call stands where it was called, whatever becomes of its parameters.
            if event.name not in call.arguments or (call.name, call.line) not in recursive:
                stack[-1].variables[event.name] = event.value.numbers
        elif isinstance(event, Call):
            stack.append(_Frame(event, {name: x.numbers for name, x in event.arguments.items()}))
            running.setdefault((event.name, event.line), []).append(stack[-1])
        elif isinstance(event, Return):
            call = stack.pop().call
            running[call.name, call.line].pop()
            if not running[call.name, call.line]:
                del running[call.name, call.line]
        elif moment in sample:
            yield sample[moment], running


def _tables(events: Sequence[Event]) -> set[str]:
    """The lists of pairs that never change, such as [(1, 0), (0, 1), (-1, 0), (0, -1)]."""
    assigns = [event for event in events if isinstance(event, Assign)]
    times = Counter(assign.name for assign in assigns)
    nested = (x for x in assigns if x.value.text.startswith(("[(", "[[", "((")))
    return {assign.name for assign in nested if times[assign.name] == 1}


def _offsets(events: Sequence[Event]) -> set[str]:
    """Variables such as `dr`, which go from -1 to 1. Near (0,0) they are close to every read."""
    values: dict[str, list[int | None]] = defaultdict(list)
    for event in events:
        if isinstance(event, Assign):
            values[event.name] += event.value.numbers
    # The counter of a loop in Java goes one further, before the loop ends.
    counters = {
        name
        for name, held in values.items()
        if held[:4] == [-1, 0, 1, 2] and {*held} <= {-1, 0, 1, 2}
    }
    return counters | {name for name, held in values.items() if {-1, 1} <= {*held} <= {-1, 0, 1}}


def _close_to(cell: Cell, frame: _Frame, recursive: bool) -> Iterator[tuple[Cursor, Cell, float]]:
    """Each pair of a call's numbers that is at most one move from a cell, with its points."""
    variables = islice(frame.variables.items(), MOST_VARIABLES)
    slots = [
        ((name, at), number, len(numbers) > 1)
        for name, numbers in variables
        for at, number in enumerate(numbers)
        if number is not None
    ]
    rows, cols = (
        [(order, *each) for order, each in enumerate(slots) if abs(each[1] - index) <= 1]
        for index in cell
    )
    function = frame.call.name, frame.call.line
    for first, row_slot, row, in_a_value in rows:
        nearest = sorted(cols, key=lambda each: abs(each[0] - first))[:MOST_SLOTS]
        for second, col_slot, col, in_another in nearest:
            if first == second or ((in_a_value or in_another) and row_slot[0] != col_slot[0]):
                continue
            away = abs(row - cell[0]) + abs(col - cell[1])
            passed = recursive and {row_slot[0], col_slot[0]} <= frame.call.arguments.keys()
            points = POINTS_FOR_A_CALL if passed and not away else POINTS[away]
            points *= _how_usual(row_slot[0], col_slot[0], second - first)
            yield Cursor(function, row_slot, col_slot, second < first), (row, col), points


@lru_cache(maxsize=4096)
def _how_usual(row: str, col: str, apart: int) -> float:
    """A short search fits many pairs. But a row and its column mostly have matching names."""
    order = 1 if apart > 0 else 0.97
    if row == col:
        return order if abs(apart) == 1 else 0.5
    if any(
        row.lower().replace(one, other, 1) == col.lower()
        or row.lower().removesuffix(one) + other == col.lower()
        for one, other in AXES
    ):
        return order
    return order * (0.8 if abs(apart) == 1 else 0.5)
