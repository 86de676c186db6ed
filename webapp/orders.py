"""What the 24 direction orders make of one maze."""

from dataclasses import dataclass
from math import inf

from webapp.maze import ORDERS, Cell, Maze, Order
from webapp.movement import FOUR, Movement
from webapp.solvers.base import Solver
from webapp.trace import solve

MOST_CELLS = 64 * 64
MOST_STEPS = 25_000


@dataclass(frozen=True)
class Group:
    """The orders that end in the same map, and the route of the first of them."""

    final: bytes
    route: list[Cell]
    moves: int | None
    cost: float | None
    leaps: bool
    circled: bool
    orders: list[Order]


def group_orders(maze: Maze, solver: Solver, movement: Movement = FOUR) -> list[Group] | None:
    """The groups, shortest route first. None if the runs are too long to make 24 of them."""
    groups: dict[bytes, Group] = {}
    for order in ORDERS:
        trace = solve(maze, solver, order, movement)
        if len(trace) > MOST_STEPS:
            return None
        if trace.final not in groups:
            groups[trace.final] = Group(
                trace.final, trace.route, trace.moves, trace.cost, trace.leaps, trace.circled, []
            )
        groups[trace.final].orders.append(order)
    return sorted(
        groups.values(),
        key=lambda group: (group.leaps, inf if group.moves is None else group.moves),
    )
