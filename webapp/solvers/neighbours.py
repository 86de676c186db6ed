"""The moves that lead from each cell of a maze, worked out once for a whole search."""

from collections.abc import Callable, Mapping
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
    if not movement.strict:
        return _staying_inside(maze, {way: describe(way) for way in ways})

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

    return list(map(uncut, _staying_inside(maze, {way: way for way in ways}), *_sides(maze)))


def _sides(maze: Maze) -> tuple[bytes, bytes, bytes, bytes]:
    """What lies below each cell, to its right, above it and to its left.

    At an edge this is of no matter, since no move leads that way.
    """
    walls, row, cell = maze.walls, bytes([WALL]) * maze.cols, bytes([WALL])
    return walls[maze.cols :] + row, walls[1:] + cell, row + walls[: -maze.cols], cell + walls[:-1]


def _staying_inside(maze: Maze, moves: Mapping[Way, T]) -> list[tuple[T, ...]]:
    """For each cell, those of the moves that cross no edge of the maze."""
    rows, cols = range(maze.rows), range(maze.cols)

    def whole_row(row: int) -> list[tuple[T, ...]]:
        kept = [(right, move) for (down, right), move in moves.items() if row + down in rows]
        return _along(
            maze.cols, lambda col: tuple([move for right, move in kept if col + right in cols])
        )

    return list(chain.from_iterable(_along(maze.rows, whole_row)))


def _along(size: int, value_at: Callable[[int], T]) -> list[T]:
    """The value at each of `size` places, where only the two ends differ from the rest."""
    if size == 1:
        return [value_at(0)]
    middle = [value_at(1)] * (size - 2)
    return [value_at(0), *middle, value_at(size - 1)]
