"""Where mud or diagonals make moves cost more: is a route a cheapest one?"""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import pairwise
from math import inf, isclose

from webapp.checking.task import Task
from webapp.maze import DEFAULT_ORDER, Cell
from webapp.movement import DIAGONAL, cost_of
from webapp.solvers.best_first import best_first
from webapp.solvers.bfs import VISIT
from webapp.solvers.neighbours import by_cell
from webapp.solvers.search import Search

ROUNDED = 1.4
"""Many programs count 10 for a straight move and 14 for a diagonal. That can pick another route."""


class _Everywhere(Search):
    """A search that has no goal, and in which a diagonal move has this length."""

    def __init__(self, maze: Task, diagonal: float) -> None:
        super().__init__(maze, DEFAULT_ORDER, maze.movement)
        self.goal, self.diagonal = -1, diagonal

    def moves_and_lengths(self) -> Sequence[Sequence[tuple[int, float]]]:
        """Each cell's moves, with the length of each."""
        maze, diagonal = self.maze, self.diagonal
        return by_cell(
            maze,
            self.order,
            self.movement,
            lambda way: (maze.index(way), diagonal if all(way) else 1),
        )


class Costs:
    """What it costs to reach each cell, where a diagonal move has this length."""

    def __init__(self, maze: Task, diagonal: float = DIAGONAL) -> None:
        self.maze, self.diagonal = maze, diagonal

    @cached_property
    def to(self) -> dict[Cell, float]:
        """Dijkstra's search, with no goal to stop it. It leaves out what cannot be reached."""
        steps = best_first(_Everywhere(self.maze, self.diagonal), guided=False)
        return {self.maze.cell(cell): facts[0] for kind, cell, *facts in steps if kind == VISIT}

    @cached_property
    def least(self) -> float:
        """The cost of a cheapest route to any goal."""
        return min((self.to.get(goal, inf) for goal in self.maze.goals), default=inf)

    def is_least(self, route: Collection[Cell]) -> bool:
        """Whether a valid route is a cheapest one. A map gives only the set of its cells."""
        # Along a cheapest route, each cell costs more to reach than the one before.
        cells = route if isinstance(route, Sequence) else sorted(route, key=self.to.__getitem__)
        is_walk = all(self.maze.is_move(*move) for move in pairwise(cells))
        return is_walk and isclose(cost_of(self.maze, cells, self.diagonal), self.least)
