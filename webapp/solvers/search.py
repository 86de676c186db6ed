"""What a solver works on, and what it yields."""

from array import array
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from itertools import chain
from typing import TypeVar

from webapp.maze import MOVES, Maze, Order

T = TypeVar("T")

Steps = Iterator[tuple[int, ...]]
"""Each step is a kind, a cell, and as many of its solver's facts as it needs."""


class Search:
    """A solver's working copy of a maze. A cell is one number, row × columns + column."""

    def __init__(self, maze: Maze, order: Order) -> None:
        self.maze, self.order = maze, order
        self.board = bytearray(maze.walls)
        self.start, self.goal = maze.index(maze.start), maze.index(maze.goal)
        self.moves = _moves_from_each_cell(maze, order)
        """A cell's neighbours, in order, are `cell + move` for each move in `moves[cell]`."""
        self.route: list[int] = []
        """The solver leaves its answer here, start first. It stays empty if there is none."""

    def for_each_cell(self, value: int) -> MutableSequence[int]:
        """A table in which to look a number up by cell."""
        return array("i", [value]) * len(self.board)

    def distances_to_goal(self) -> Sequence[int]:
        """For each cell, the moves to the goal if there were no walls."""
        goal_row, goal_col = self.maze.goal
        downs = [abs(row - goal_row) for row in range(self.maze.rows)]
        acrosses = [abs(col - goal_col) for col in range(self.maze.cols)]
        return array("i", [down + across for down in downs for across in acrosses])


def _moves_from_each_cell(maze: Maze, order: Order) -> list[tuple[int, ...]]:
    """No move leaves the maze, so no solver has to test for the edge."""

    def moves_from(row: int, col: int) -> tuple[int, ...]:
        ways = (MOVES[way] for way in order)
        return tuple(maze.index((dr, dc)) for dr, dc in ways if maze.holds((row + dr, col + dc)))

    def whole_row(row: int) -> list[tuple[int, ...]]:
        return _along(maze.cols, lambda col: moves_from(row, col))

    return list(chain.from_iterable(_along(maze.rows, whole_row)))


def _along(size: int, value_at: Callable[[int], T]) -> list[T]:
    """The value at each of `size` places, where only the two ends differ from the rest."""
    if size == 1:
        return [value_at(0)]
    middle = [value_at(1)] * (size - 2)
    return [value_at(0), *middle, value_at(size - 1)]
