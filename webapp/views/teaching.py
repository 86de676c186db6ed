"""Learn, and Check my program."""

from flask import Blueprint, abort, render_template, request

from webapp.checking import UnclearError, check
from webapp.lessons import LESSONS
from webapp.link import link
from webapp.maze import Maze
from webapp.orders import group_orders
from webapp.replayable import REPLAYABLE
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve
from webapp.views import params
from webapp.views.jobs import stop_if_cancelled, turn

blueprint = Blueprint("teaching", __name__)


@blueprint.app_template_global()
def address(maze: Maze, path: str = "/", **settings: object) -> str:
    """A link to a maze, under whatever path the app is served."""
    return request.script_root + link(maze, path, **settings)


@blueprint.get("/learn")
def contents() -> str:
    """The list of lessons, each with the final map of its maze."""
    covers = {
        name: solve(lesson.maze, REPLAYABLE[lesson.settings.get("solver", "recursive")])
        for name, lesson in LESSONS.items()
    }
    return render_template("learn.html", lessons=LESSONS, covers=covers)


@blueprint.get("/learn/<name>")
def lesson(name: str) -> str:
    """One lesson. Its text calls the solvers for its figures."""
    if name not in LESSONS:
        abort(404)
    maze = LESSONS[name].maze

    return render_template(
        f"lessons/{name}.html",
        lessons=LESSONS,
        name=name,
        maze=maze,
        run=lambda solver: solve(maze, REPLAYABLE[solver]),
        shortest=shortest_moves(maze),
        group_orders=group_orders,
    )


@blueprint.route("/check", methods=["GET", "POST"])
def check_page() -> str:
    """Where a student pastes what their own solver printed."""
    return render_template("check.html", maze=params.maze())


@blueprint.route("/partials/subject", methods=["GET", "POST"])
def subject() -> str:
    """The maze that an output is checked against."""
    return render_template("partials/subject.html", maze=params.maze())


@blueprint.post("/partials/verdict")
def verdict() -> str:
    """The answer to a check: correct, wrong, or unclear."""
    maze, output = params.maze(), request.form.get("output", "")
    # A class's checks come all at once. Up to 64×64 cells and 128 KB, none has to wait.
    with turn(max(4 * len(maze.walls), len(output) // 8)):
        try:
            found = check(maze, output, params.number("pick"), stop_if_cancelled)
        except UnclearError as unclear:
            return render_template("partials/unclear.html", unclear=unclear)
        return render_template("partials/verdict.html", maze=maze, verdict=found)
