"""Watch a search: where it begins, what it compares its place with, and which cells it enters.

A search is a recursive function, or a loop that does not just count. It is not followed to its
end. Its body is gone through once, with each number that changes as a `Moving` value.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from webapp.formats.source.following.memory import Memory
from webapp.formats.source.following.values import (
    UNKNOWN,
    Array,
    Match,
    Moving,
    Origin,
    Thing,
    Value,
    cells_of,
    leaves,
    members,
)
from webapp.formats.source.syntax.program import MAZE_NAME
from webapp.formats.source.syntax.tree import Node

MAX_SYMBOLS = 8
MAX_SEARCHES = 6
"""Of one grid. After these, its searches are not looked into."""


@dataclass
class Visit:
    """What one search does with one grid."""

    reads: list[tuple[Value, Value]] = field(default_factory=list)
    marks: list[Value] = field(default_factory=list)
    mark_lines: set[int] = field(default_factory=set)
    tested: defaultdict[Node, set[tuple[int, int, Value]]] = field(
        default_factory=lambda: defaultdict(set)
    )
    """The row, column and value of each test such as `map[6][5] == 2`."""
    advances: dict[Value, set[Node]] = field(default_factory=dict)
    """For each symbol: where the search would go on, if every cell held that."""


@dataclass(eq=False)
class Search:
    """One search, and all that was seen of it."""

    since: int
    visits: defaultdict[Array, Visit] = field(default_factory=lambda: defaultdict(Visit))
    matches: defaultdict[Node, list[Match]] = field(default_factory=lambda: defaultdict(list))
    taken: dict[Array, Value] = field(default_factory=dict)
    """What it takes from each stack or queue."""
    is_random: bool = False


class Watcher:
    """Keeps what the searches of a program show."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.searches: list[Search] = []
        """Those that are under way."""
        self.seen: defaultdict[Array, list[Search]] = defaultdict(list)
        self.supposed: tuple[Array, Value] | None = None
        self.advances: set[Node] = set()
        self.changes: defaultdict[Node, set[Origin]] = defaultdict(set)
        """The numbers that each assignment changes, under a supposed symbol."""
        self.place: set[Origin] = set()
        """The numbers with which the grid is read, under that symbol."""
        self.sought: set[Value] = set()
        """The symbols that a search compares something with."""

    @property
    def since(self) -> int:
        """When the innermost search began, or 0 if there is none."""
        return self.searches[-1].since if self.searches else 0

    def watch(self, once: Callable[[], object]) -> None:
        """Go through a search, and again for each symbol of each grid that it looks at."""
        memory = self.memory
        depth = memory.doubt()
        search = Search(memory.clock)
        self.searches.append(search)
        once()
        changes = memory.undo(depth)
        for grid, visit in list(search.visits.items()):
            if self.supposed or not visit.reads or len(self.seen[grid]) >= MAX_SEARCHES:
                continue
            if search.is_random and visit.marks and not grid.is_literal:
                # It is carving a maze, and not solving one.
                memory.history[grid].is_carved = True
                continue
            if search.is_random and 1 in visit.marks and not (search.matches or search.taken):
                # It scatters walls.
                memory.history[grid].left_out |= visit.mark_lines
                continue
            for symbol in [] if self.seen[grid] else self.symbols(grid):
                self.supposed, self.advances = (grid, symbol), set()
                self.changes, self.place = defaultdict(set), set()
                memory.doubt()
                once()
                memory.undo(depth)
                visit.advances[symbol] = self.advances | self._moves()
            self.supposed = None
            self.seen[grid].append(search)
            memory.history[grid].is_searched = True
        self.searches.pop()
        for grid, visit in search.visits.items():
            if visit.mark_lines and not visit.reads and not self.is_read(grid):
                memory.history[grid].left_out |= visit.mark_lines
        memory.blur(changes)

    def _moves(self) -> set[Node]:
        """The assignments that change the place. To turn at a wall is not to go through it."""
        return {
            at for at, changed in self.changes.items() if changed & self.place or not self.place
        }

    def symbols(self, grid: Array) -> list[Value]:
        """The different values in a grid, unless there is one only or there are many."""
        found: dict[Value, None] = {}
        for row in grid.items:
            cells = cells_of(row)
            self.memory.spend(len(cells) // 16)
            found |= dict.fromkeys(x for x in dict.fromkeys(cells) if isinstance(x, int | str))
        return list(found) if 1 < len(found) <= MAX_SYMBOLS else []

    def is_read(self, grid: Array) -> bool:
        """Whether a search has looked at a grid's cells."""
        under_way = (each.visits[grid].reads for each in self.searches if grid in each.visits)
        return self.memory.history[grid].is_searched or any(under_way)

    def moving(self, value: Value, depth: int = 3) -> Value:
        """A copy of a place, such as (row, col), in which each number is one that changes."""
        if isinstance(value, int) and not isinstance(value, bool):
            return Moving(Origin(value, self.searches[-1]))
        if value is UNKNOWN:
            return Moving(Origin(None, self.searches[-1]))
        if not isinstance(value, Array | Thing) or not depth or len(members(value)) > 8:
            return value
        self.memory.spend(64)
        if isinstance(value, Thing):
            fields = {name: self.moving(each, depth - 1) for name, each in value.fields.items()}
            return Thing(fields, self.memory.clock, value.parent)
        is_grid = all(len(x if isinstance(x, str) else members(x)) > 1 for x in value.items)
        if is_grid and len(value.items) > 1:
            return value
        items = [self.moving(each, depth - 1) for each in value.items]
        return Array(items, self.memory.clock, is_open=value.is_open or not items)

    def take(self, frontier: Array) -> Value:
        """What a search takes from an array that held one item, its start. Else None."""
        if not self.searches or frontier.born >= self.searches[-1].since:
            return None
        places = [0] if len(frontier.items) == 1 else self.memory.before.get(frontier, {})
        if len(places) != 1 or frontier.parent or MAZE_NAME.search(frontier.name):
            return None
        first = frontier.items[next(iter(places))]
        is_row = isinstance(first, Array) and len(first.items) > min(4, len(frontier.items) / 2)
        if isinstance(first, str) or (len(frontier.items) > 1 and (is_row or frontier.is_literal)):
            return None
        for search in self.searches:
            if frontier in search.taken:
                return search.taken[frontier]
        return self.searches[-1].taken.setdefault(frontier, self.moving(first))

    def read(self, grid: Array, row: Value, col: Value) -> Value:
        """A cell whose place is not known."""
        if self.supposed:
            if self.supposed[0] is not grid:
                return UNKNOWN
            self.place |= {each.origin for each in (row, col) if isinstance(each, Moving)}
            return self.supposed[1]
        if search := self._owner(row, col):
            search.visits[grid].reads.append((row, col))
        return UNKNOWN

    def _owner(self, *places: Value) -> Search | None:
        """The outermost search that moves these."""
        owners = [each.origin.search for each in places if isinstance(each, Moving)]
        return next((x for x in self.searches if x in owners or (not owners and x.taken)), None)

    def mark(self, grid: Array, value: Value, line: int, *places: Value) -> None:
        """A search writes in a grid."""
        if not self.supposed:
            visit = (self._owner(*places) or self.searches[-1]).visits[grid]
            visit.marks.append(value)
            visit.mark_lines.add(line)

    def store(self, value: Value, where: Node) -> None:
        """A value is kept for later. If it is a place, the search goes on from there."""
        if self.supposed and any(isinstance(x, Moving) for x in islice(leaves(value), 32)):
            self.advances.add(where)

    def change(self, old: Value, new: Value, where: Node) -> None:
        """A variable is given a value. If it holds the place, the search goes on from there."""
        if not self.supposed:
            return
        before, after = (list(islice(leaves(each), 32)) for each in (old, new))
        changed = {x.origin for x in before if isinstance(x, Moving) and not x.offset}
        if changed and before != after and any(isinstance(x, Moving) for x in after):
            self.changes[where] |= changed

    def compare(self, result: Value, where: Node) -> None:
        """Keep a test that may be the one for the goal."""
        if self.supposed or not isinstance(result, Match):
            return
        if len(result.pairs) > 1 and (search := self._owner(result.pairs[0][0])):
            search.matches[where].append(result)
