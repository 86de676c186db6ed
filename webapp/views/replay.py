"""What the player fetches: a solver's panels, a trace, and the program behind a listing."""

from functools import cache, lru_cache

from flask import Blueprint, Response, render_template
from markupsafe import Markup

from webapp.building import program_of_build, run_of_build
from webapp.listings import program
from webapp.maze import Maze, Order
from webapp.movement import Movement
from webapp.replayable import REPLAYABLE
from webapp.runs.packing import pack
from webapp.solver_runs import LAYERS, run_of
from webapp.trace import Trace, solve
from webapp.translations import spoken
from webapp.views import params
from webapp.views.jobs import LARGE, stop_if_cancelled, turn

blueprint = Blueprint("replay", __name__, url_prefix="/partials")

LONGEST_IN_FULL = 5000
"""A run of up to this many steps comes with every layer, so that its switches need no server."""


@blueprint.get("/solver")
def solver() -> str:
    """The legend, the listings and the empty panels of a solver that has not run yet."""
    return view_template(params.solver().name, params.movement())


@blueprint.route("/trace", methods=["GET", "POST"])
def trace() -> str:
    """A run and its result. It is the solver's, unless a build is named."""
    if build := params.build():
        run = run_of_build(build)
        return render_template("partials/building.html", run=pack(run), view=run.view, build=build)
    maze, name, order = params.maze(), params.solver().name, params.order()
    movement, asked = params.movement(), tuple(filter(params.switch, LAYERS))
    if len(maze.walls) <= LARGE:
        return _small_run(maze, name, order, movement, asked, spoken())
    with turn(len(maze.walls)):
        return _fragment(solve(maze, REPLAYABLE[name], order, movement, stop_if_cancelled), asked)


@blueprint.post("/program")
def download_program() -> Response:
    """The listing as a whole program, with this maze, order and rule for moves, or this build."""
    if build := params.build():
        name, text = program_of_build(build)
    else:
        solver = params.solver()
        movement = solver.moving(params.movement())
        name, text = program(
            solver.name, params.language(), params.maze(), params.order(), movement
        )
    return attachment(name, "text/plain", text.encode())


def attachment(name: str, mimetype: str, body: bytes) -> Response:
    """A response that the browser saves as a file."""
    response = Response(body, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.app_template_global()
def view_template(name: str, movement: Movement) -> Markup:
    """A solver's legend, listings and panels, ready to take the place of those on the page."""
    return _view_template(name, movement, spoken())


@cache
def _view_template(name: str, movement: Movement, _in_language: str) -> Markup:
    return Markup(render_template("partials/view.html", solver=REPLAYABLE[name], movement=movement))


@lru_cache(maxsize=64)  # A class opens one link, so its members all ask for the same run.
def _small_run(
    maze: Maze,
    name: str,
    order: Order,
    movement: Movement,
    asked: tuple[str, ...],
    _in_language: str,
) -> str:
    trace = solve(maze, REPLAYABLE[name], order, movement, stop_if_cancelled)
    # A small maze can have a long run, and a step's layers cost more than a cell does to solve.
    with turn(len(trace) if asked else 0):
        return _fragment(trace, asked)


def _fragment(trace: Trace, asked: tuple[str, ...]) -> str:
    run = run_of(trace, LAYERS if len(trace) <= LONGEST_IN_FULL else asked, stop_if_cancelled)
    return render_template("partials/trace.html", run=pack(run), trace=trace)
