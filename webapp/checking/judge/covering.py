"""Can one route pass through every cell of a set?

That is the Hamiltonian path problem, and trying routes one by one is hopeless once the cells form
a patch. So this first links each cell to two neighbours, and each end to one, which is quick and
rules out most sets. The links make a route and perhaps some loops. Then it joins the loops in,
backtracking over the links by which each could be left.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection
from itertools import pairwise

from webapp.maze import Cell, around

# The search may look at this many cells, and so many more for each cell of the set.
EFFORT, EFFORT_PER_CELL = 200_000, 20

Pair = frozenset[Cell]


class UndecidedError(Exception):
    """The search used up its effort with no answer either way."""


def one_route_covers(cells: Collection[Cell], start: Cell, goal: Cell) -> bool:
    """Whether a route from start to goal takes each of these cells once, and no other."""
    if start == goal:
        return len(cells) == 1
    links = _Links(cells, start, goal)
    if not links.link_every_cell():
        return False
    choices: list[tuple[Pair, bool]] = []  # Each fixed pair, and whether it may yet be unlinked.
    trouble = None
    while loops := links.join_loops():
        # The loop that failed last goes first, or choices far from it would all be tried in vain.
        loop = min(loops, key=lambda loop: (trouble not in loop, len(loop)))
        for pair in links.exits(loop):
            linked = links.fix_reversed(pair)
            choices.append((pair, linked))
            if linked:
                break
        else:
            trouble = min(loop)
            if not _take_back(links, choices):
                return False
    return True


def _take_back(links: "_Links", choices: list[tuple[Pair, bool]]) -> bool:
    """Reverse the newest choice that can be reversed. False if none can."""
    while choices:
        pair, reversible = choices.pop()
        if reversible and links.fix_reversed(pair):
            choices.append((pair, False))
            return True
        links.fixed.remove(pair)
    return False


class _Links:
    """Links between neighbours. As on a chessboard, each joins a dark cell to a light one."""

    def __init__(self, cells: Collection[Cell], start: Cell, goal: Cell) -> None:
        self.start, self.goal = start, goal
        self.linked: dict[Cell, set[Cell]] = {cell: set() for cell in sorted(cells)}
        self.near = {cell: [n for n in around(cell) if n in self.linked] for cell in self.linked}
        self.fixed: set[Pair] = set()
        self.effort = EFFORT + EFFORT_PER_CELL * len(cells)

    def link_every_cell(self) -> bool:
        """Give each cell all the links that it needs. False if that cannot be done."""
        if sum(self._lacks(cell) * (1 if _dark(cell) else -1) for cell in self.near):
            return False
        for cell in filter(_dark, self.near):
            while self._lacks(cell):
                if not self._shift(cell, lambda end: not _dark(end) and self._lacks(end) > 0):
                    return False
        return True

    def fix_reversed(self, pair: Pair) -> bool:
        """Link a pair, or unlink it, and hold it so. If it cannot change, hold it as it is."""
        light, dark = sorted(pair, key=_dark)
        first, last = (dark, light) if light in self.linked[dark] else (light, dark)
        self.fixed.add(pair)
        changed = self._shift(first, lambda end: end == last)
        if changed:
            self._toggle(first, last)
        return changed

    def exits(self, loop: set[Cell]) -> list[Pair]:
        """The pairs by which a route could still leave a loop."""
        pairs = (Pair((cell, n)) for cell in sorted(loop) for n in self.near[cell] if n not in loop)
        return [pair for pair in pairs if pair not in self.fixed]

    def join_loops(self) -> list[set[Cell]]:
        """Join pieces that run side by side, turning = into ||. Gives the loops that are left."""
        self._spend(len(self.near))
        piece = self._pieces()

        def name(cell: Cell) -> Cell:
            while piece[cell] != cell:
                piece[cell] = piece[piece[cell]]
                cell = piece[cell]
            return cell

        for a in self.near:
            right, below, d = (a[0], a[1] + 1), (a[0] + 1, a[1]), (a[0] + 1, a[1] + 1)
            for b, c in ((right, below), (below, right)):
                if b in self.linked[a] and d in self.linked.get(c, ()) and name(a) != name(c):
                    square = list(pairwise((a, b, d, c, a)))
                    if self.fixed.isdisjoint(map(Pair, square)):
                        piece[name(c)] = name(a)
                        for side in square:
                            self._toggle(*side)
        loops = defaultdict(set)
        for cell in self.near:
            loops[name(cell)].add(cell)
        del loops[name(self.start)]
        return list(loops.values())

    def _pieces(self) -> dict[Cell, Cell]:
        """For each cell, the first cell of its loop or route."""
        piece: dict[Cell, Cell] = {}
        for first in self.near:
            todo = [first]
            while todo:
                if (cell := todo.pop()) not in piece:
                    piece[cell] = first
                    todo += self.linked[cell]
        return piece

    def _shift(self, first: Cell, is_last: Callable[[Cell], bool]) -> bool:
        """Find a chain of pairs, linked and unlinked by turns, and reverse each.

        Only the cells at its two ends gain or lose a link.
        """
        came_from, queue = {first: first}, deque([first])
        while queue:
            self._spend(1)
            cell = queue.popleft()
            for near in self.near[cell]:
                usable = (near in self.linked[cell]) != _dark(cell)
                if usable and near not in came_from and Pair((cell, near)) not in self.fixed:
                    came_from[near] = cell
                    queue.append(near)
                    if is_last(near):
                        while near != first:
                            self._toggle(near, came_from[near])
                            near = came_from[near]
                        return True
        return False

    def _lacks(self, cell: Cell) -> int:
        return (1 if cell in (self.start, self.goal) else 2) - len(self.linked[cell])

    def _toggle(self, a: Cell, b: Cell) -> None:
        self.linked[a] ^= {b}
        self.linked[b] ^= {a}

    def _spend(self, effort: int) -> None:
        self.effort -= effort
        if self.effort < 0:
            raise UndecidedError


def _dark(cell: Cell) -> bool:
    return (cell[0] + cell[1]) % 2 == 0
