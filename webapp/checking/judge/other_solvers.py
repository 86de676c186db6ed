"""Our solvers other than backtracking. Their programs print maps that break its rules."""

from collections.abc import Iterator
from itertools import chain, product

from webapp.checking.judge.patches import holding
from webapp.checking.judge.runs import Runs
from webapp.maze import DEFAULT_ORDER, GOAL, ORDERS, ROUTE, Order
from webapp.solvers import SOLVERS
from webapp.translations import tr

FACINGS = tuple({order[0]: order for order in ORDERS}.values())
"""The wall follower takes only its first direction from an order."""


def other_solver(
    runs: Runs, digits: bytes, nearest: Order, widely: bool, announced: bool
) -> str | None:
    """The title of one of our other searches that gives exactly this map of a valid route.

    The more runs are tried, the likelier it is that one gives a faulty map by chance. But a map
    that is announced in our listings' words may be from any of them, in any order.
    """
    likeliest = tuple(dict.fromkeys((DEFAULT_ORDER, nearest)))
    few = product(("astar", "greedy", "stack"), likeliest)
    for name, order in chain(few, _worth_running(runs, digits, announced) if widely else ()):
        if runs.final(order, name) == digits:
            return tr("“{title}”", title=SOLVERS[name].title)
    return None


def met_from_both_ends(runs: Runs, digits: bytes) -> bool:
    """Whether the maze has no route, and this is what a search from both its ends leaves."""
    return runs.shortest is None and runs.final(DEFAULT_ORDER, "bidirectional") == digits


def is_walled_in(runs: Runs, digits: bytes) -> bool:
    """Whether the maze has no route, and the wall follower, with its four ways, cannot set out."""
    if runs.shortest is not None or not runs.maze.movement.diagonals:
        return False
    follower = runs.trace(DEFAULT_ORDER, "wall-follower")
    return follower.final == digits and not follower.circled and digits != runs.all[0].final


def _worth_running(runs: Runs, digits: bytes, announced: bool) -> Iterator[tuple[str, Order]]:
    """A solver that promises a best route is run in every order only for such a route."""
    route = holding(runs.maze, digits, ROUTE, GOAL)
    # With diagonals or mud, the nearest run of backtracking says little about another's order.
    usual = ORDERS if announced or runs.maze.costs_vary else ()
    orders = {
        "astar": usual if runs.is_best(route) else (),
        "greedy": usual,
        "stack": usual,
        "wall-follower": FACINGS,
        "bidirectional": ORDERS if len(route) - 1 == runs.shortest else (),
    }
    return ((name, order) for name in orders for order in orders[name])
