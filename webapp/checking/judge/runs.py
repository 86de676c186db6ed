"""The runs of recursive backtracking under the 24 orders, to compare an output with."""

from array import array
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from webapp.checking.judge.costs import ROUNDED, Costs
from webapp.checking.task import Task
from webapp.maze import ORDERS, ROAD, ROUTE, Cell, Order
from webapp.mistakes import MISTAKES
from webapp.movement import FOUR
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.trace import Trace, solve

# A check makes 24 runs or more. Up to here, too, a mistake that ends can be replayed to its end.
LARGEST_MAZE = 100_000
KEPT_CELLS = 500_000
"""Runs are kept with their steps while their cells come to no more than this."""


class Run(NamedTuple):
    """What a run ends with. Its steps would take ten times the memory."""

    order: Order
    final: bytes
    route: "array[int]"
    """Each cell's place in `final`."""


class Runs:
    """Nothing is run until it is asked for. `between_chunks` may raise to stop the work."""

    def __init__(self, maze: Task, between_chunks: Callable[[], None]) -> None:
        self.maze, self.between_chunks = maze, between_chunks
        self.orders = sorted(ORDERS, key=lambda order: order != maze.rules.order)
        """All 24, with the assignment's own first."""
        # A class's outputs ask for the same runs again and again.
        self.maze_for = maze_for = cache(maze.as_searched)

        @lru_cache(max(1, KEPT_CELLS // len(maze.walls)))
        def kept_trace(order: Order, solver: str) -> Trace:
            towards = maze_for(solver, order)
            return solve(towards, SOLVERS[solver], order, maze.movement, between_chunks)

        self._kept_trace = kept_trace
        self.final = cache(lambda order, solver: kept_trace(order, solver).final)
        self.costs, self._rounded_costs = Costs(maze), Costs(maze, ROUNDED)

    def trace(self, order: Order, solver: str = "recursive") -> Trace:
        """One run, with all its steps."""
        return self._kept_trace(order, solver)

    def mistaken(self, order: Order, mistake: str) -> Trace:
        """A mistake's run, cut off at two steps for each road cell. No right run takes more."""
        solver, most = MISTAKES[mistake].solver, 2 * self.maze.walls.count(ROAD)
        cut_off = replace(solver, search=lambda search: islice(solver.search(search), most))
        maze = self.maze_for("recursive", order)
        return solve(maze, cut_off, order, maze.movement, self.between_chunks)

    @cached_property
    def all(self) -> list[Run]:
        """A run for each order."""
        return [self._run(order) for order in ORDERS]

    @cached_property
    def in_four(self) -> "Runs":
        """The same runs with no diagonals."""
        return Runs(self.maze.moving(FOUR), self.between_chunks)

    @cached_property
    def allowed(self) -> list[Run]:
        """The runs to show an output beside: that of the assignment's order, or else all."""
        return [run for run in self.all if self.maze.rules.order in (None, run.order)]

    @cached_property
    def shortest(self) -> int | None:
        """The moves of a shortest route, or None if the maze has no route."""
        return shortest_moves(self.maze, self.maze.movement) if self.maze.goals else None

    def is_cheapest(self, route: Collection[Cell]) -> bool:
        """Whether moves differ in cost, and this valid route, or set of its cells, costs least."""
        if not self.maze.costs_vary:
            return False
        return self.costs.is_least(route) or (
            self.maze.movement.diagonals and self._rounded_costs.is_least(route)
        )

    def is_best(self, route: Collection[Cell]) -> bool:
        """Whether a valid route is shortest in either sense: fewest moves, or least cost."""
        return len(route) - 1 == self.shortest or self.is_cheapest(route)

    def deciding_steps(self, order: Order, cells: Collection[Cell]) -> dict[Cell, int]:
        """The step that last writes each cell, or else the first that enters a neighbour of it."""
        written: dict[Cell, int] = {}
        passed: dict[Cell, int] = {}
        for step, (kind, cell) in enumerate(self.trace(order).steps(), 1):
            if kind.write is not None and cell in cells:
                written[cell] = step
            if kind.write == ROUTE:
                for near in self.maze.around(cell):
                    if near in cells:
                        passed.setdefault(near, step)
        return passed | written

    def first_wrong_step(self, mistaken: Trace) -> int | None:
        """The first step at which a mistake leaves the right run, or writes another digit."""
        right = self if mistaken.search.movement == self.maze.movement else self.in_four
        pairs = zip(mistaken.steps(), right.trace(mistaken.order).steps(), strict=False)
        for step, ((kind, cell), (right_kind, right_cell)) in enumerate(pairs, 1):
            if cell != right_cell or kind.write != right_kind.write:
                return step
        return None

    def _run(self, order: Order) -> Run:
        trace = self.trace(order)
        return Run(order, trace.final, array("i", trace.search.route))
