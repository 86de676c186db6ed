"""The moves that lead from each cell of a maze, worked out once for a whole search."""

from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import TypeVar

from webapp.maze import ROAD, WALL, Maze, Order
from webapp.movement import Movement, Way

T = TypeVar("T")


def by_cell(
    maze: Maze, order: Order, movement: Movement, describe: Callable[[Way], T]
) -> list[tuple[T, ...]]:
    """For each cell, its moves in order, each as `describe` gives it.

    None leaves the maze or cuts a forbidden corner, so a solver has only to test for a 0.
    """
    ways = movement.ways(order)

    def inside(row: int, col: int) -> tuple[Way, ...]:
        return tuple(way for way in ways if maze.holds((row + way[0], col + way[1])))

    if not movement.strict:
        return _by_edges(maze, lambda row, col: tuple(map(describe, inside(row, col))))

    @cache
    def uncut(
        ways: tuple[Way, ...], below: int, right: int, above: int, left: int
    ) -> tuple[T, ...]:
        in_column, in_row = {1: below, -1: above}, {1: right, -1: left}
        return tuple(
            describe((down, across))
            for down, across in ways
            if not (down and across) or in_column[down] == in_row[across] == ROAD
        )

    return list(map(uncut, _by_edges(maze, inside), *_sides(maze)))


def _sides(maze: Maze) -> tuple[bytes, bytes, bytes, bytes]:
    """What lies below each cell, to its right, above it and to its left.

    At an edge this is of no matter, since no move leads that way.
    """
    walls, row, cell = maze.walls, bytes([WALL]) * maze.cols, bytes([WALL])
    return walls[maze.cols :] + row, walls[1:] + cell, row + walls[: -maze.cols], cell + walls[:-1]


def _by_edges(maze: Maze, value_at: Callable[[int, int], T]) -> list[T]:
    """A value for each cell, where that depends only on which edges the cell touches."""

    def whole_row(row: int) -> list[T]:
        return _along(maze.cols, lambda col: value_at(row, col))

    return list(chain.from_iterable(_along(maze.rows, whole_row)))


def _along(size: int, value_at: Callable[[int], T]) -> list[T]:
    """The value at each of `size` places, where only the two ends differ from the rest."""
    if size == 1:
        return [value_at(0)]
    middle = [value_at(1)] * (size - 2)
    return [value_at(0), *middle, value_at(size - 1)]
