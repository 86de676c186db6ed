"""Two runs side by side, and all 24 direction orders."""

from flask import Blueprint, render_template

from webapp.maze import ORDERS, Order
from webapp.orders import MOST_CELLS, MOST_STEPS, group_orders
from webapp.runs.packing import pack
from webapp.solver_runs import run_of
from webapp.solvers.base import Solver
from webapp.solvers.bfs import shortest_moves
from webapp.trace import shortest_beside, solve
from webapp.views import params
from webapp.views.jobs import stop_if_cancelled, turn

blueprint = Blueprint("compare", __name__)


@blueprint.route("/compare", methods=["GET", "POST"])
def page() -> str:
    """The page comes at once, and fetches its runs."""
    return render_template(
        "compare.html",
        maze=params.maze(),
        sides=_sides(),
        step=params.number("step"),
        digits=params.digits(),
    )


@blueprint.route("/partials/compare", methods=["GET", "POST"])
def runs() -> str:
    """Both runs, and the table of their figures."""
    maze = params.maze()
    with turn(len(maze.walls)):
        both = [
            solve(maze, solver, order, between_chunks=stop_if_cancelled)
            for solver, order in _sides()
        ]
        return render_template(
            "partials/runs.html",
            runs=[pack(run_of(trace)) for trace in both],
            traces=both,
            shortest=shortest_beside(both[0]),
        )


@blueprint.route("/partials/orders", methods=["GET", "POST"])
def orders() -> str:
    """The final maps that the 24 orders give with the left run's solver."""
    maze, solver = params.maze(), params.solver()
    groups = shortest = None
    if len(maze.walls) <= MOST_CELLS:
        with turn(len(maze.walls) * len(ORDERS)):
            groups, shortest = group_orders(maze, solver), shortest_moves(maze)
    return render_template(
        "partials/orders.html",
        maze=maze,
        solver=solver,
        groups=groups,
        shortest=shortest,
        most_cells=MOST_CELLS,
        most_steps=MOST_STEPS,
    )


def _sides() -> list[tuple[Solver, Order]]:
    left = params.solver()
    right = params.solver("solver2", default="recursive" if left.name == "bfs" else "bfs")
    return [(left, params.order()), (right, params.order("order2"))]
