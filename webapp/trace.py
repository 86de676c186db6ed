"""Run a solver and keep its steps, and work out what follows from them."""

from array import array
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, islice, pairwise

from webapp.columns import in_columns
from webapp.maze import DEAD_END, DEFAULT_ORDER, GOAL, ROUTE, Cell, Maze, Order
from webapp.movement import FOUR, Movement, cost_of, costs_vary
from webapp.solvers.base import FINAL_MAP, Solver, StepKind
from webapp.solvers.best_first import cheapest_cost
from webapp.solvers.bfs import shortest_moves
from webapp.solvers.search import Search, Steps

STEP_BUDGET = 200_000
COSTS = {"score", "distance", "cost"}
"""The facts that diagonals give fractions. They are only shown, so seven digits will do."""


@dataclass(frozen=True)
class Trace:
    """One run of a solver: the kind of each thing that it yielded, and a column for each fact."""

    maze: Maze
    solver: Solver
    order: Order
    movement: Movement
    """The rule that was asked for. The search has the one that it followed."""
    search: Search
    kinds: bytes
    facts: Mapping[str, "array[int]"]

    def __len__(self) -> int:
        return self._each(lambda kind: kind.pace == "step").count(True)

    def steps(self) -> Iterator[tuple[StepKind, Cell]]:
        """Each step's meaning and cell."""
        for number, cell in zip(self.kinds, self.facts["cell"], strict=True):
            if self.solver.kinds[number].pace == "step":
                yield self.solver.kinds[number], self.maze.cell(cell)

    @property
    def last(self) -> StepKind:
        """The step that ends it."""
        return self.solver.kinds[self.kinds[-1]]

    @property
    def complete(self) -> bool:
        """False if the run was stopped at the step budget."""
        return self.kinds[-1] != self.solver.out_of_steps

    @property
    def kept_to_four(self) -> bool:
        """Whether diagonals were asked for, and the solver has none."""
        return self.search.movement != self.movement

    @property
    def circled(self) -> bool:
        """Whether it was stopped for going round in circles."""
        return self.kinds[-1] in self.solver.circles

    @property
    def moves(self) -> int | None:
        """The length of the route, if one was found."""
        return len(self.search.route) - 1 if self.search.route else None

    @cached_property
    def cost(self) -> float | None:
        """The cost of the route, if one was found."""
        if self.moves is None or not self.costs_vary:
            return self.moves
        return cost_of(self.maze, self.route)

    @property
    def costs_vary(self) -> bool:
        """Whether there is mud or a diagonal, so that a cost says more than a count of moves."""
        return costs_vary(self.maze, self.search.movement)

    @cached_property
    def shortest(self) -> int | None:
        """The fewest moves of any route. It takes another search, unless this one settled that."""
        if self.moves is None and self.solver.always_settles:
            return None
        if self.solver.shortest or (self.solver.cheapest and not self.costs_vary):
            return self.moves
        return shortest_moves(self.maze, self.search.movement)

    @cached_property
    def cheapest(self) -> float | None:
        """The least cost of any route."""
        if self.solver.cheapest:
            return self.cost
        if self.shortest is None or not self.costs_vary:
            return self.shortest
        return cheapest_cost(self.maze, self.search.movement)

    @cached_property
    def route(self) -> list[Cell]:
        """The route from start to goal. It is empty if none was found."""
        return list(map(self.maze.cell, self.search.route))

    @property
    def leaps(self) -> bool:
        """Whether the route is a false one, that jumps as one that wraps round the edge does."""
        return self.solver.can_leap and any(
            there - here not in self.search.moves[here]
            for here, there in pairwise(self.search.route)
        )

    @cached_property
    def visited(self) -> list[Cell]:
        """The cells in order of first visit."""
        return list(map(self.maze.cell, dict.fromkeys(self._visits())))

    @cached_property
    def visited_count(self) -> int:
        """How many different cells were visited."""
        if self.solver.always_settles:
            return self._each(lambda kind: kind.visits).count(True)
        return len(set(self._visits()))

    @property
    def dead_ends(self) -> int:
        """How many cells hold 3 at the end."""
        return self.final.count(DEAD_END)

    @property
    def routes(self) -> int:
        """How many routes joined the tree of routes."""
        return self._each(lambda kind: kind.branches).count(True)

    @cached_property
    def joins(self) -> bytes:
        """For each step, 1 if a cell joins the solver's stack or queue."""
        return self._each(lambda kind: any(map(kind.adds, self.solver.memory)))

    @cached_property
    def leaves(self) -> bytes:
        """For each step, 1 if a cell then leaves it."""
        return self._each(lambda kind: any(map(kind.removes, self.solver.memory)))

    @cached_property
    def peak(self) -> int:
        """The most cells that the solver's stack or queue held at once."""
        size = peak = 0
        for joined, left in zip(self.joins, self.leaves, strict=True):
            size += joined
            if size > peak:
                peak = size
            size -= left
        return peak

    @cached_property
    def final(self) -> bytes:
        """The map after the last step: a digit for each cell, row after row."""
        if FINAL_MAP not in self.last.does:
            return bytes(self.search.board)
        board = bytearray(self.maze.walls)
        for cell in self._visits():
            board[cell] = DEAD_END
        for cell in self.search.route:
            board[cell] = ROUTE
        if self.search.route:
            board[self.search.goal] = GOAL
        return bytes(board)

    def _visits(self) -> Iterator[int]:
        return compress(self.facts["cell"], self._each(lambda kind: kind.visits))

    def _each(self, value: Callable[[StepKind], int]) -> bytes:
        """One byte for each step, worked out once for each kind."""
        table = bytearray(256)
        for number, kind in self.solver.kinds.items():
            table[number] = value(kind)
        return self.kinds.translate(table)


def solve(
    maze: Maze,
    solver: Solver,
    order: Order = DEFAULT_ORDER,
    movement: Movement = FOUR,
    between_chunks: Callable[[], None] = lambda: None,
) -> Trace:
    """Run a solver to its end, or to the step budget. `between_chunks` may raise to stop it."""
    search = Search(maze, order, solver.moving(movement))
    steps = solver.search(search)
    if solver.out_of_steps is not None:
        steps = _within_budget(steps, search, solver.out_of_steps)
    names = ("cell", *solver.facts)
    types = "".join("f" if name in COSTS and search.movement.diagonals else "i" for name in names)
    kinds, *facts = in_columns(steps, "B" + types, between_chunks)
    columns = dict(zip(names, facts, strict=True))
    return Trace(maze, solver, order, movement, search, kinds.tobytes(), columns)


def _within_budget(steps: Steps, search: Search, out_of_steps: int) -> Steps:
    yield from islice(steps, STEP_BUDGET)
    # Asking for one more step tells whether there is one, but it must leave no mark.
    board, route = search.board[:], search.route
    if next(steps, None):
        search.board, search.route = board, route
        yield out_of_steps, search.goal
