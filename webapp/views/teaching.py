"""Learn: the list of lessons, and each lesson."""

from flask import Blueprint, abort, render_template, request

from webapp.lessons import LESSONS
from webapp.link import link
from webapp.maze import Maze
from webapp.orders import group_orders
from webapp.replayable import REPLAYABLE
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve
from webapp.views.languages import chosen_language

blueprint = Blueprint("teaching", __name__)


@blueprint.app_template_global()
def address(maze: Maze, path: str = "/", **settings: object) -> str:
    """A link to a maze, under whatever path the app is served. It hands on a chosen language."""
    page, mark, hidden = link(maze, path, **settings).partition("#")
    # A large maze stands behind #, where the server would not see the language.
    if ui := chosen_language():
        page += f"{'?' if hidden else '&'}ui={ui}"
    return request.script_root + page + mark + hidden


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
