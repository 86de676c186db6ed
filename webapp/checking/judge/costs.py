"""Where mud or diagonals make moves cost more: is a route a cheapest one?"""

from collections.abc import Collection, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from math import inf, isclose

from webapp.checking.task import Task
from webapp.maze import DEFAULT_ORDER, Cell
from webapp.movement import DIAGONAL, cost_of
from webapp.solvers.search import Search

ROUNDED = 1.4
"""Many programs count 10 for a straight move and 14 for a diagonal. That can pick another route."""


class Costs:
    """What it costs to reach each cell, where a diagonal move has this length."""

    def __init__(self, maze: Task, diagonal: float = DIAGONAL) -> None:
        self.maze, self.diagonal = maze, diagonal

    @cached_property
    def to(self) -> dict[Cell, float]:
        """Dijkstra's search, run on past the goal. It leaves out what cannot be reached."""
        search = Search(self.maze, DEFAULT_ORDER, self.maze.movement)
        closed, moves, tolls = search.board, search.moves_and_lengths(), search.tolls()
        costs, queue = {}, [(0.0, search.start)]
        while queue:
            cost, here = heappop(queue)
            if closed[here]:
                continue
            closed[here], costs[self.maze.cell(here)] = True, cost
            for move, length in moves[here]:
                if not closed[near := here + move]:
                    toll = tolls[near] * (self.diagonal if length > 1 else 1)
                    heappush(queue, (cost + toll, near))
        return costs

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
