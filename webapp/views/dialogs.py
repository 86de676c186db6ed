"""What the editor's dialogs fetch: Open, New, Export and Share."""

import segno
from flask import Blueprint, Response, render_template, request
from markupsafe import Markup

from webapp.formats import EXPORTS, ROLES, Export, Role, read
from webapp.formats.image import SIGNATURE
from webapp.generators import GENERATORS, generate
from webapp.maze import Cell, MazeError, check_size, parse_cell
from webapp.trace import solve
from webapp.views import params
from webapp.views.jobs import stop_if_cancelled, turn
from webapp.views.replay import attachment

blueprint = Blueprint("dialogs", __name__, url_prefix="/partials")

LONGEST_QR = 858
"""What a version 20 code holds. A denser one cannot be scanned from a projector."""
LONGEST_PREVIEW = 200_000


@blueprint.post("/open")
def open_preview() -> str:
    """How a file or a paste reads, with the user's corrections."""
    file = request.files.get("file")
    data = file.read() if file and file.filename else request.form.get("text", "")
    if not file and not data.strip():
        return ""
    # The value "wall:#" says that the user chose to read the symbol # as wall.
    roles: dict[str, Role] = {
        chosen.removeprefix(f"{role}:"): role
        for chosen in request.form.getlist("role")
        for role in ROLES
        if chosen.startswith(f"{role}:")
    }
    # A half-typed cell must not take the preview, and the roles chosen in it, away.
    start = goal = problem = None
    try:
        start, goal = _cell("start"), _cell("goal")
    except MazeError as error:
        problem = str(error)
    # A compressed image holds far more cells than bytes.
    with turn(len(data) * (64 if data[: len(SIGNATURE)] == SIGNATURE else 1) // 4):
        reading = read(data, roles, start, goal)
    return render_template(
        "partials/reading.html", reading=reading, roles=roles, problem=problem, ROLES=ROLES
    )


@blueprint.get("/examples")
def examples() -> str:
    """The example mazes, as pictures to choose from."""
    return render_template("partials/examples.html")


@blueprint.post("/generate")
def generate_maze() -> str:
    """A new maze from a seed."""
    name = params.choice("generator", {name: name for name in GENERATORS})
    rows, cols, seed, loops = (params.number(key) or 0 for key in ("rows", "cols", "seed", "loops"))
    check_size(rows, cols)
    with turn(rows * cols):
        maze = generate(name, rows, cols, seed, loops)
    return render_template("partials/generated.html", maze=maze, generator=GENERATORS[name])


@blueprint.post("/export")
def export_preview() -> str:
    """The text of an export, to copy."""
    export = params.choice("format", EXPORTS)
    text = _exported(export).decode() if export.is_text else None
    return render_template(
        "partials/exported.html", text=text, too_long=len(text or "") > LONGEST_PREVIEW
    )


@blueprint.post("/download")
def download() -> Response:
    """An export as a file."""
    export = params.choice("format", EXPORTS)
    return attachment(export.filename, export.mimetype, _exported(export))


@blueprint.post("/qr")
def qr_code() -> str:
    """A QR code of an address, if it fits."""
    address = request.form.get("address", "").encode()
    picture = None
    if 0 < len(address) <= LONGEST_QR:
        code = segno.make_qr(address, error="L")
        picture = Markup(code.svg_inline(omitsize=True, light="#fff", title="QR code of the link"))
    return render_template("partials/qr.html", picture=picture)


def _exported(export: Export) -> bytes:
    maze = params.maze()
    with turn(len(maze.walls)):
        if "solved" not in request.form:
            return export.write(maze, None)
        run = solve(maze, params.solver(), params.order(), stop_if_cancelled)
        return export.write(maze, run.final)


def _cell(name: str) -> Cell | None:
    text = request.form.get(name, "").strip()
    return parse_cell(text) if text else None
