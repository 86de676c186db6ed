"""What a solver works on, and what it yields."""

from array import array
from collections.abc import Iterator, MutableSequence, Sequence
from functools import cached_property

from webapp.maze import Maze, Order
from webapp.movement import DIAGONAL, FOUR, MUD_COST, Movement
from webapp.solvers.neighbours import by_cell

Steps = Iterator[tuple[int, int, *tuple[float, ...]]]
"""Each step is a kind, a cell, and as many of its solver's facts as it needs."""


class Search:
    """A solver's working copy of a maze. A cell is one number, row × columns + column."""

    def __init__(self, maze: Maze, order: Order, movement: Movement = FOUR) -> None:
        self.maze, self.order, self.movement = maze, order, movement
        self.board = bytearray(maze.walls)
        self.start, self.goal = maze.index(maze.start), maze.index(maze.goal)
        self._cost_type = "d" if movement.diagonals else "i"
        self.route: list[int] = []
        """The solver leaves its answer here, start first. It stays empty if there is none."""

    @cached_property
    def moves(self) -> Sequence[Sequence[int]]:
        """A cell's neighbours, in order, are `cell + move` for each move in `moves[cell]`."""
        return by_cell(self.maze, self.order, self.movement, self.maze.index)

    def for_each_cell(self, value: int) -> MutableSequence[int]:
        """A table in which to look a number up by cell."""
        return array("i", [value]) * len(self.board)

    def cost_of_each_cell(self, cost: float) -> MutableSequence[float]:
        """The same for costs, which may have fractions."""
        return array(self._cost_type, [cost]) * len(self.board)

    def moves_and_lengths(self) -> Sequence[Sequence[tuple[int, float]]]:
        """Like `moves`, with the length of each: 1, or √2 for a diagonal."""
        maze = self.maze
        return by_cell(
            maze,
            self.order,
            self.movement,
            lambda way: (maze.index(way), DIAGONAL if all(way) else 1),
        )

    def tolls(self) -> bytes:
        """For each cell, what a move into it costs for each unit of its length."""
        mud = self.maze.mud or bytes(len(self.board))
        return mud.translate(bytes.maketrans(b"\0\1", bytes([1, MUD_COST])))

    def distances_to_goal(self) -> Sequence[float]:
        """For each cell, the cost of reaching the goal if there were no walls and no mud."""
        goal_row, goal_col = self.maze.goal
        downs = [abs(row - goal_row) for row in range(self.maze.rows)]
        acrosses = [abs(col - goal_col) for col in range(self.maze.cols)]
        return array(self._cost_type, self.movement.distances(downs, acrosses))
