"""The editor and the embedded player. Pages answer POST too, which is how long links arrive."""

from flask import Blueprint, Response, render_template
from flask.blueprints import BlueprintSetupState

from webapp.examples import BETWEEN_WALLS, EXAMPLES
from webapp.formats import EXPORTS, MAX_BYTES
from webapp.generators import GENERATORS
from webapp.maze import MAX_CELLS, MAX_SIDE, ORDERS, WORDS
from webapp.mistakes import MISTAKES
from webapp.movement import MOVEMENTS
from webapp.solver_runs import view_of
from webapp.solvers import FAMILIES, SOLVERS
from webapp.templating import equip
from webapp.views import params

blueprint = Blueprint("pages", __name__)


@blueprint.record_once
def share_with_templates(state: BlueprintSetupState) -> None:
    """The tables and helpers that templates use."""
    equip(state.app.jinja_env).globals.update(
        BETWEEN_WALLS=BETWEEN_WALLS,
        EXAMPLES=EXAMPLES,
        EXPORTS=EXPORTS,
        FAMILIES=FAMILIES,
        GENERATORS=GENERATORS,
        MAX_BYTES=MAX_BYTES,
        MAX_CELLS=MAX_CELLS,
        MAX_SIDE=MAX_SIDE,
        MISTAKES=MISTAKES,
        MOVEMENTS=MOVEMENTS,
        ORDERS=ORDERS,
        SOLVERS=SOLVERS,
        WORDS=WORDS,
        view_of=view_of,
    )


@blueprint.route("/", methods=["GET", "POST"])
def editor() -> str:
    """Draw, solve, watch and share."""
    return render_template("editor.html", link=params.link())


@blueprint.route("/embed", methods=["GET", "POST"])
def embed() -> str:
    """A compact player for a lesson or a course page."""
    return render_template("embed.html", link=params.link())


@blueprint.get("/healthz")
def healthz() -> Response:
    """For a proxy or a monitor."""
    return Response("ok\n", mimetype="text/plain")
