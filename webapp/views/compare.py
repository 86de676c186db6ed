"""Two runs side by side, and all 24 direction orders."""

from flask import Blueprint, render_template

from webapp.maze import ORDERS, Order
from webapp.movement import costs_vary
from webapp.orders import MOST_CELLS, MOST_STEPS, group_orders
from webapp.runs.packing import pack
from webapp.solver_runs import run_of
from webapp.solvers.base import Solver
from webapp.solvers.best_first import cheapest_cost
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve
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
        movement=params.movement(),
        step=params.number("step"),
        digits=params.digits(),
    )


@blueprint.route("/partials/compare", methods=["GET", "POST"])
def runs() -> str:
    """Both runs, and the table of their figures."""
    maze, movement = params.maze(), params.movement()
    with turn(len(maze.walls)):
        both = [solve(maze, *side, movement, stop_if_cancelled) for side in _sides()]
        packed = [pack(run_of(trace)) for trace in both]
        return render_template("partials/runs.html", runs=packed, traces=both)


@blueprint.route("/partials/orders", methods=["GET", "POST"])
def orders() -> str:
    """The final maps that the 24 orders give with the left run's solver."""
    maze, solver = params.maze(), params.solver()
    movement = solver.moving(params.movement())
    groups = shortest = cheapest = None
    if len(maze.walls) <= MOST_CELLS:
        with turn(len(maze.walls) * len(ORDERS)):
            groups, shortest = group_orders(maze, solver, movement), shortest_moves(maze, movement)
            cheapest = cheapest_cost(maze, movement) if costs_vary(maze, movement) else None
    return render_template(
        "partials/orders.html",
        maze=maze,
        solver=solver,
        groups=groups,
        shortest=shortest,
        cheapest=cheapest,
        only_four=movement != params.movement(),
        most_cells=MOST_CELLS,
        most_steps=MOST_STEPS,
    )


def _sides() -> list[tuple[Solver, Order]]:
    left = params.solver()
    right = params.solver("solver2", default="recursive" if left.name == "bfs" else "bfs")
    return [(left, params.order()), (right, params.order("order2"))]
