"""What the player fetches: a solver's panels, a trace, and the program behind a listing."""

import json
from dataclasses import asdict
from functools import cache, lru_cache

from flask import Blueprint, Response, render_template
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from webapp.link import encode
from webapp.listings import program
from webapp.maze import Maze, Order
from webapp.replayable import REPLAYABLE
from webapp.solvers.bfs import shortest_moves
from webapp.trace import Trace, solve
from webapp.views import params
from webapp.views.jobs import LARGE, stop_if_cancelled, turn

blueprint = Blueprint("replay", __name__, url_prefix="/partials")


@blueprint.get("/solver")
def solver() -> str:
    """The listings and the empty panels of a solver that has not run yet."""
    return render_template("partials/solver.html", solver=params.solver())


@blueprint.route("/trace", methods=["GET", "POST"])
def trace() -> str:
    """A run and its result."""
    maze, name, order = params.maze(), params.solver().name, params.order()
    if len(maze.walls) <= LARGE:
        return _remembered_run(maze, name, order)
    with turn(len(maze.walls)):
        return _run(maze, name, order)


@blueprint.post("/program")
def download_program() -> Response:
    """The listing as a whole program, with this maze and order in it."""
    name, text = program(params.solver().name, params.language(), params.maze(), params.order())
    return attachment(name, "text/plain", text.encode())


def attachment(name: str, mimetype: str, body: bytes) -> Response:
    """A response that the browser saves as a file."""
    response = Response(body, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.app_template_filter()
def packed(run: Trace) -> Markup:
    """All that the player needs to replay a run, as JSON that can stand in a script element."""
    steps = {"code": encode(run.maze), "order": run.order, **run.pack()}
    # Codes, orders and base64 hold no character that HTML gives a meaning to.
    return Markup(f'{{"solver":{_table(run.solver.name)},"steps":{json.dumps(steps)}}}')


@cache
def _table(name: str) -> Markup:
    solver = REPLAYABLE[name]
    table = {
        "name": name,
        "kinds": [asdict(solver.kinds[number]) for number in range(len(solver.kinds))],
        "lists": [asdict(cells) for cells in solver.lists],
        "thread": solver.thread,
        "blocked": solver.blocked,
        "quiz": solver.quiz,
    }
    return htmlsafe_json_dumps(table, separators=(",", ":"))


def _run(maze: Maze, name: str, order: Order) -> str:
    run = solve(maze, REPLAYABLE[name], order, stop_if_cancelled)
    return render_template(
        "partials/trace.html", run=run, solver=run.solver, shortest=shortest_beside(run)
    )


# A class opens one link, so its members all ask for the same run.
_remembered_run = lru_cache(maxsize=64)(_run)


def shortest_beside(run: Trace) -> int | None:
    """The shortest route's moves. A sound search that found no route has settled that already."""
    if run.moves is None and run.solver.out_of_steps is None:
        return None
    return shortest_moves(run.maze)
