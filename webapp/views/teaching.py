"""Learn: the list of lessons, and each lesson."""

from flask import Blueprint, abort, render_template, request

from webapp.lessons import LESSONS
from webapp.link import link
from webapp.maze import Maze
from webapp.orders import group_orders
from webapp.replayable import REPLAYABLE
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve
from webapp.translations import spoken
from webapp.translations.catalogues import SPOKEN

blueprint = Blueprint("teaching", __name__)


@blueprint.app_template_global()
def address(maze: Maze, path: str = "/", **settings: object) -> str:
    """A link to a maze, under whatever path the app is served. It hands on a chosen language."""
    return request.script_root + link(maze, path, **settings, ui=_chosen_language())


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
        ui=_chosen_language(),
        group_orders=group_orders,
    )


def _chosen_language() -> str | None:
    """The language, if `ui` chose it. One that the browser chose does not belong in a link."""
    return spoken() if request.args.get("ui", "").lower().partition("-")[0] in SPOKEN else None
