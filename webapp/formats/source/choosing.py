"""Find the arrays and strings of a program that could be its maze, the likeliest first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import chain
from textwrap import dedent
from typing import NamedTuple

from webapp.formats.cells import TOO_LARGE, Rows, split_cells
from webapp.formats.grid import BLANK
from webapp.formats.notations import KNOWN
from webapp.formats.plain import is_prose
from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.memory import History
from webapp.formats.source.following.values import (
    Array,
    Default,
    Undefined,
    Value,
    cells_of,
    members,
)
from webapp.formats.source.syntax.program import MAZE_NAME, Program
from webapp.formats.source.syntax.tables import Table
from webapp.maze import MAX_SIDE, MazeError

MAX_CANDIDATES = 40
SCRATCH = re.compile("vis|seen|mark|sol|path|dist|book|used|queue|stack|dir|^dp$", re.IGNORECASE)
"""Names of the arrays in which a solver keeps its own notes."""
NOT_A_SYMBOL = "\0"


class Likeness(NamedTuple):
    """What speaks for a candidate, the weightiest first."""

    is_drawn: bool
    is_whole: bool
    is_not_scratch: bool
    is_searched: bool
    is_familiar: bool
    cells: int
    was_changed: bool
    is_literal: bool


@dataclass
class Candidate:
    """An array of rows, or a string of lines."""

    array: Array
    history: History
    table: Table | None
    sample: Counter[str] = field(init=False)

    def __post_init__(self) -> None:
        rows = self.array.items
        spread = rows if len(rows) <= 128 else rows[:: len(rows) // 64]
        cells = Counter(chain.from_iterable(cells_of(row)[:128] for row in spread))
        self.sample = Counter()
        for cell, times in cells.items():
            self.sample[symbol(cell)] += times
        self.width = max(len(cells_of(row)) for row in rows)
        self.is_text = all(isinstance(row, str) for row in rows)

    @property
    def is_familiar(self) -> bool:
        """Most of its symbols are ones that mazes are written in."""
        known = sum(times for cell, times in self.sample.items() if cell.upper() in KNOWN)
        is_list = self.is_text and self.sample[","] > 0
        return known + self.sample[","] * is_list > self.sample.total() * 0.6

    @property
    def odd_cells(self) -> int:
        """How many of the sampled cells differ from most."""
        return self.sample.total() - max(self.sample.values(), default=0)

    @property
    def likeness(self) -> Likeness:
        """How much it is like a maze."""
        is_literal = self.array.is_literal
        return Likeness(
            is_drawn=self.odd_cells > (not is_literal),
            is_whole=is_literal or not self.history.left_out,
            is_not_scratch=not SCRATCH.search(self.array.name) or self.has_maze_name,
            is_searched=self.history.is_searched,
            is_familiar=self.is_familiar,
            cells=self.width * len(self.array.items),
            was_changed=bool(self.history.written),
            is_literal=is_literal,
        )

    @property
    def has_maze_name(self) -> bool:
        """Its name is one that mazes are given."""
        return bool(MAZE_NAME.search(self.array.name))

    def is_plausible(self, program: Program) -> bool:
        """It is not just a list of directions, cells or words."""
        height, likeness = len(self.array.items), self.likeness
        if self.sample[NOT_A_SYMBOL] * 3 >= self.sample.total():
            return False
        if self.is_text and not _are_rows(self.array.items):
            return False
        if not (likeness.is_not_scratch or (likeness.is_drawn and self.is_familiar)):
            return False
        if 2 in (self.width, height) and "-1" in self.sample and not self.has_maze_name:
            return False
        is_pairs = self.width == 2 and not self.has_maze_name and not self._is_narrow_maze()
        if self.table and self.table.is_loose and not self.array.name:
            return self.is_familiar and not is_pairs
        if not program.is_more_than_data:
            return self.is_familiar or not is_pairs
        if self.has_maze_name or likeness.is_searched or self.history.written:
            return not is_pairs or likeness.is_searched
        if self.is_familiar:
            if self.is_text and not self.array.name:
                # It may be a banner to print.
                return height > 4
            return not is_pairs and (min(height, self.width) > 1 or self._is_corridor(program))
        is_even = all(len(cells_of(row)) == self.width for row in self.array.items)
        return min(height, self.width) > 2 and is_even and len(self.sample) <= 6

    def is_bookkeeping(self, program: Program) -> bool:
        """Whatever its name, it is like a solver's queue of places, or its finished cells."""
        if self.array.is_literal or self.has_maze_name:
            return False
        is_queue = self.width <= 4 and len(self.array.items) > 4 * self.width
        return is_queue or self.array.name in program.ticked_off

    def _is_corridor(self, program: Program) -> bool:
        """One row or column is a maze, unless it may be a queue's first item: [(0, 0, 1)]."""
        likeness = self.likeness
        arguments = (x for node in program.nodes if node.kind == "call" for x in node.parts[1:])
        is_passed = self.array.name and any(x.name == self.array.name for x in arguments)
        is_long = likeness.cells > (2 if is_passed and likeness.is_drawn else 3)
        if not (is_long and likeness.is_literal and likeness.is_not_scratch):
            return False
        return not any(program.may_search(x) for x in program.nodes if x.kind in ("loop", "each"))

    def _is_narrow_maze(self) -> bool:
        """Pairs of 0 and 1 are no table of moves if one of them is (0, 0), or comes twice."""
        pairs = [tuple(cells_of(row)) for row in self.array.items]
        is_named_literal = (
            self.array.is_literal and self.array.name and self.likeness.is_not_scratch
        )
        is_binary = self.sample.keys() == {"0", "1"}
        return bool(is_named_literal and is_binary) and len({*pairs} - {(0, 0)}) < len(pairs)

    def rows(self, notes: list[str]) -> Rows:
        """Its symbols. A search reads strings a character at a time, whatever they look like."""
        if self.is_text and not self.history.is_searched:
            return split_cells([str(row) for row in self.array.items if row], notes)
        rows: Rows = []
        items = list(self.array.items)
        is_chars = any(isinstance(cell, str) for cell in cells_of(items[0]))
        # `strcpy` leaves the spare rows of `char maze[10][10]` as they were.
        while is_chars and set(map(type, cells_of(items[-1]))) == {Default}:
            items.pop()
        # `split("\n")` leaves an empty string after the last line.
        if items[-1] == "":
            items.pop()
        for row in items:
            cells = cells_of(row)
            spelled = {cell: symbol(cell) for cell in set(cells)}
            rows.append([spelled[cell] for cell in cells])
        return rows


def symbol(value: Value) -> str:
    """A cell as the preview shows it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | str):
        return str(value).strip() or BLANK
    return value.name if isinstance(value, Undefined) else NOT_A_SYMBOL


def _are_rows(items: Sequence[Value]) -> bool:
    if len(items) > 2 * MAX_SIDE:
        return False
    lines = [str(item)[:2000] for item in items if item]
    is_flat = all(len(line) == 1 for line in lines) or not "".join(lines).strip()
    return len(lines) > 1 and not is_flat and sum(map(is_prose, lines[:60])) * 3 <= len(lines[:60])


def find_candidates(follow: Follower) -> list[Candidate]:
    """All that could be the maze, the likeliest first."""
    history = follow.memory.history
    grids = [array for array in _arrays(follow) if _has_rows(array)]

    def promise(array: Array) -> tuple[bool, bool, int]:
        size = len(array.items) * len(cells_of(array.items[0]))
        return array in history and history[array].is_searched, array.is_literal, size

    found = [
        Candidate(array, _history(follow, array), follow.sources.get(array))
        for array in nlargest(MAX_CANDIDATES, grids, key=promise)
    ]
    found = [each for each in found if each.is_plausible(follow.program)]
    written = (each for each in found if each.array.is_literal and each.likeness.is_drawn)
    if any(each.is_familiar or each.has_maze_name for each in written):
        found = [each for each in found if not each.is_bookkeeping(follow.program)]
    return sorted(found, key=lambda each: each.likeness, reverse=True)


def _has_rows(array: Array) -> bool:
    rows = sum(isinstance(row, Array | str) for row in array.items)
    return rows * 2 > len(array.items) and not any(map(members, cells_of(array.items[0])[:1]))


def _arrays(follow: Follower) -> Iterator[Array]:
    yield from follow.memory.arrays
    for table in follow.unused_tables.values():
        rows: list[Value] = [x if isinstance(x, str) else Array(list(x), 0) for x in table.rows]
        array = Array(rows, 0, table.lines[0], table.name, is_literal=True)
        follow.sources[array] = table
        if len(rows) > 1:
            yield array
    for node, text in follow.texts.items():
        if text.count("\n") > 2 * MAX_SIDE:
            raise MazeError(TOO_LARGE)
        lines: list[Value] = [line for line in dedent(text).split("\n") if line]
        array = Array(lines, 0, node.line, follow.text_names.get(node, ""), is_literal=True)
        follow.sources[array] = Table([], range(node.line, node.line + text.count("\n") + 1))
        yield array


def _history(follow: Follower, grid: Array) -> History:
    """A row may have been written before it became part of the grid."""
    histories = follow.memory.history
    whole = histories[grid]
    for row in grid.items:
        if isinstance(row, Array) and row in histories:
            whole.written |= histories[row].written
            whole.left_out |= histories[row].left_out
    return whole
