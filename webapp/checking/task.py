"""A maze as an assignment sets it: which cells are goals, and what each cell is called."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from webapp.checking.rules import NO_RULES, Rules
from webapp.maze import DEFAULT_ORDER, MOVES, Cell, Maze, Order
from webapp.solvers import SOLVERS
from webapp.solvers.search import Search


@dataclass(frozen=True, kw_only=True)
class Task(Maze):
    """`goal` is the one of `goals` that is in question."""

    rules: Rules
    goals: frozenset[Cell]
    """Where any exit will do there may be many, or none."""
    own_goal: Cell
    """The goal that the maze came with. A program may print it, whatever the rules say."""

    @classmethod
    def of(cls, maze: Maze, rules: Rules = NO_RULES) -> Self:
        """Set a maze under these rules."""
        goals = _exits(maze) if rules.any_exit else frozenset([maze.goal])
        facts = maze.rows, maze.cols, maze.walls, maze.start, min(goals, default=maze.goal)
        return cls(*facts, rules=rules, goals=goals, own_goal=maze.goal)

    def towards(self, goal: Cell) -> Self:
        """The same task, with this goal in question."""
        return self if goal == self.goal else replace(self, goal=goal)

    def as_searched(self, solver: str, order: Order = DEFAULT_ORDER) -> Self:
        """Towards the first goal that a search meets, so that a solver of one goal can run it."""
        if len(self.goals) < 2:
            return self
        places = set(map(self.index, self.goals))
        met = (step[1] for step in SOLVERS[solver].search(Search(self, order)) if step[1] in places)
        return self.towards(self.cell(next(met, self.index(self.goal))))

    def goal_beside(self, cell: Cell) -> Cell:
        """A goal that is one move from a cell, or else the one in question."""
        beside = ((cell[0] + down, cell[1] + right) for down, right in MOVES.values())
        return next((near for near in beside if near in self.goals), self.goal)

    def is_start_and_goal(self, cells: Sequence[Cell]) -> bool:
        """Whether these are just the start and then a goal."""
        if len(cells) != 2 or cells[0] != self.start:
            return False
        return cells[1] in self.goals or cells[1] == self.own_goal

    def is_size(self, cell: Cell) -> bool:
        """Whether what was read as a cell is the maze's size, which no notation counts from 1."""
        notation = self.rules.notation
        printed = notation.write(cell)
        is_size = printed == (self.rows, self.cols) or (
            notation.xy and printed == (self.cols, self.rows)
        )
        # Counted from 1, the last cell is written just as the size is.
        return is_size and not self.is_road(cell)

    def label(self, cell: Cell) -> str:
        """A cell as the assignment writes it."""
        return self.rules.notation.label(cell)


def _exits(maze: Maze) -> frozenset[Cell]:
    """The road on the edge. A start that lies there is the way in, not a way out."""
    edge = {(row, col) for row in (0, maze.rows - 1) for col in range(maze.cols)}
    edge |= {(row, col) for row in range(maze.rows) for col in (0, maze.cols - 1)}
    return frozenset(filter(maze.is_road, edge - {maze.start}))
