"""A maze as an assignment sets it: which cells are goals, and what each cell is called."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from itertools import count, product, takewhile
from typing import Self

from webapp.checking.rules import NO_RULES, Rules
from webapp.maze import DEFAULT_ORDER, DIAGONALS, MOVES, Cell, Maze, Order, around
from webapp.movement import Movement, costs_vary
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
    def of(cls, maze: Maze, rules: Rules = NO_RULES, way_in: Set[Cell] = frozenset()) -> Self:
        """Set a maze under these rules. The way in is no exit: by default, the start's gap."""
        goals = frozenset([maze.goal])
        if rules.any_exit:
            goals = _road_on_the_edge(maze) - (way_in or gap_of_the_start(maze))
        facts = maze.rows, maze.cols, maze.walls, maze.start, min(goals, default=maze.goal)
        return cls(*facts, maze.mud, rules=rules, goals=goals, own_goal=maze.goal)

    @property
    def movement(self) -> Movement:
        """The assignment's rule for moving."""
        return self.rules.movement

    @property
    def costs_vary(self) -> bool:
        """Whether the cheapest route can be another than the one with the fewest moves."""
        return costs_vary(self, self.movement)

    @property
    def exit_labels(self) -> list[str]:
        """Each goal as the assignment writes it, from the top left."""
        return [self.label(goal) for goal in sorted(self.goals)]

    def moving(self, movement: Movement) -> Self:
        """The same task, under another rule for moving."""
        return replace(self, rules=replace(self.rules, movement=movement))

    def around(self, cell: Cell) -> Iterable[Cell]:
        """The cells that are one move away, whether they are road or not."""
        movement = self.rules.movement
        if not movement.diagonals:
            return around(cell)
        corners = ((cell[0] + down, cell[1] + right) for down, right in DIAGONALS)
        return [*around(cell), *(c for c in corners if not movement.cuts_corner(self, cell, c))]

    def touch(self, a: Cell, b: Cell) -> bool:
        """Whether one move leads from one to the other, or would if it could cut a corner."""
        down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
        return (max(down, across) if self.rules.movement.diagonals else down + across) == 1

    def is_move(self, a: Cell, b: Cell) -> bool:
        """Whether one move leads from one to the other."""
        return self.touch(a, b) and not self.rules.movement.cuts_corner(self, a, b)

    def towards(self, goal: Cell) -> Self:
        """The same task, with this goal in question."""
        return self if goal == self.goal else replace(self, goal=goal)

    def as_searched(self, solver: str, order: Order = DEFAULT_ORDER) -> Self:
        """Towards the first goal that a search meets, so that a solver of one goal can run it."""
        if len(self.goals) < 2:
            return self
        places = set(map(self.index, self.goals))
        steps = SOLVERS[solver].search(Search(self, order, SOLVERS[solver].moving(self.movement)))
        if self.costs_vary:  # The goal that is seen first need not be the cheapest.
            steps = (step for step in steps if SOLVERS[solver].kinds[step[0]].visits)
        met = (step[1] for step in steps if step[1] in places)
        return self.towards(self.cell(next(met, self.index(self.goal))))

    def goal_beside(self, cell: Cell) -> Cell:
        """A goal that is one move from a cell, or else the one in question."""
        return next((near for near in self.around(cell) if near in self.goals), self.goal)

    def is_start_and_goal(self, cells: Sequence[Cell]) -> bool:
        """Whether these are just the start and then a goal."""
        if len(cells) != 2 or cells[0] != self.start:
            return False
        return cells[1] in self.goals or cells[1] == self.own_goal

    def reads_as_size(self, cell: Cell) -> bool:
        """Whether a cell is written just as the maze's size is."""
        notation, size = self.rules.notation, (self.rows, self.cols)
        return notation.write(cell) in (size, size[::-1] if notation.xy else size)

    def is_size(self, cell: Cell) -> bool:
        """Whether it can only be the size. Counted from 1, the last cell is written alike."""
        return self.reads_as_size(cell) and not self.is_road(cell)

    def label(self, cell: Cell) -> str:
        """A cell as the assignment writes it."""
        return self.rules.notation.label(cell)


def gap_of_the_start(maze: Maze) -> set[Cell]:
    """The start, with the road beside it if that is an opening in one side's wall."""
    edge, gap = _road_on_the_edge(maze), {maze.start}
    row, col = maze.start
    for down, right in MOVES.values() if maze.start in edge else ():
        onward = ((row + far * down, col + far * right) for far in count(1))
        gap.update(takewhile(edge.__contains__, onward))
    corners = product((0, maze.rows - 1), (0, maze.cols - 1))
    # Road that reaches a corner is no opening: that side has no wall to speak of.
    return gap if gap.isdisjoint(corners) else {maze.start}


def _road_on_the_edge(maze: Maze) -> frozenset[Cell]:
    edge = {(row, col) for row in (0, maze.rows - 1) for col in range(maze.cols)}
    edge |= {(row, col) for row in range(maze.rows) for col in (0, maze.cols - 1)}
    return frozenset(filter(maze.is_road, edge))
