"""What the editor's dialogs fetch: Open, New, Export and Share."""

import segno
from flask import Blueprint, Response, render_template, request
from markupsafe import Markup

from webapp.formats import EXPORTS, ROLES, Choice, Export, Reading, Role, read
from webapp.formats.image import count_pixels
from webapp.formats.questions import Size
from webapp.formats.reopening import lost_ends
from webapp.generators import GENERATORS, generate
from webapp.maze import ROAD, Cell, Maze, MazeError, check_size, parse_cell
from webapp.saving.page import Opening
from webapp.saving.solved import left_out, solved_page
from webapp.trace import Trace, solve
from webapp.views import params
from webapp.views.jobs import stop_if_cancelled, turn
from webapp.views.replay import attachment

blueprint = Blueprint("dialogs", __name__, url_prefix="/partials")
blueprint.add_app_template_global(params.most)

LONGEST_QR = 858
"""What a version 20 code holds. A denser one cannot be scanned from a projector."""
LONGEST_PREVIEW = 200_000
PIXELS_AS_COSTLY_AS_A_CELL = 16
FORMS = {**EXPORTS, "html": None}
"""A web page is made from a whole run, where an `Export` is made from a map."""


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
    # A half-typed field must not take the preview away.
    start = goal = size = problem = None
    try:
        size = _size()
        start, goal = _cell("start"), _cell("goal")
    except MazeError as error:
        problem = str(error)
    pixels = count_pixels(data) if isinstance(data, bytes) else 0
    with turn(max(len(data) // 4, pixels // PIXELS_AS_COSTLY_AS_A_CELL)):
        reading = read(data, roles, start, goal, size)
    return render_template(
        "partials/reading.html",
        reading=reading,
        problem=problem,
        is_picture=bool(pixels),
        walls=_walls(reading),
        placing=_next_to_place(reading),
        answer=_answer,
        ROLES=ROLES,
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
    """The text of an export, to copy, or else a word on what it is."""
    export = params.choice("format", FORMS)
    if export is None:
        return _preview_of_page()
    maze = params.maze()
    with turn(len(maze.walls)):
        file = _exported(export, maze) if export.is_text else None
        loss = lost_ends(export, maze, file)
    text = None if file is None else file.decode()
    too_long = len(text or "") > LONGEST_PREVIEW
    return render_template("partials/exported.html", text=text, too_long=too_long, loss=loss)


@blueprint.post("/download")
def download() -> Response:
    """An export as a file."""
    export = params.choice("format", FORMS)
    if export is None:
        return _download_page()
    maze = params.maze()
    with turn(len(maze.walls)):
        return attachment(export.filename, export.mimetype, _exported(export, maze))


@blueprint.post("/qr")
def qr_code() -> str:
    """A QR code of an address, if it fits."""
    address = request.form.get("address", "").encode()
    picture = None
    if 0 < len(address) <= LONGEST_QR:
        code = segno.make_qr(address, error="L")
        picture = Markup(code.svg_inline(omitsize=True, light="#fff", title="QR code of the link"))
    return render_template("partials/qr.html", picture=picture)


def _exported(export: Export, maze: Maze) -> bytes:
    if "solved" not in request.form:
        return export.write(maze, None)
    run = solve(maze, params.solver(), params.order(), stop_if_cancelled)
    return export.write(maze, run.final)


def _preview_of_page() -> str:
    link = params.link()
    trace = _trace(link)
    lack = left_out(trace)
    return render_template(
        "partials/exported-page.html",
        solver=link.solver,
        lack=lack,
        solved="solved" in request.form,
        exercise=link.predict and link.solver.has_questions and not lack,
    )


def _download_page() -> Response:
    link = params.link()
    trace = _trace(link)
    opening = Opening(
        language=link.language,
        step=len(trace) if "solved" in request.form else 0,
        predict=link.predict,
        textbook=link.textbook,
        distances=link.distances,
        line_by_line=link.line_by_line,
    )
    # A small maze can have a long run, and a step in full costs more than a cell does to solve.
    with turn(max(len(link.maze.walls), len(trace))):
        page = solved_page(trace, opening, stop_if_cancelled)
    return attachment(f"maze-{link.solver.name}.html", "text/html", page)


def _trace(link: params.Link) -> Trace:
    with turn(len(link.maze.walls)):
        return solve(link.maze, link.solver, link.order, stop_if_cancelled)


def _walls(reading: Reading) -> Maze | None:
    """A maze that takes the walls to the page, where a click looks for the nearest road."""
    if ROAD not in reading.walls:
        return None
    road = divmod(reading.walls.index(ROAD), reading.cols)
    return Maze(reading.rows, reading.cols, reading.walls, road, road)


def _next_to_place(reading: Reading) -> str:
    """The end that the next click places: as the user left it, or else the one in doubt."""
    doubted = reading.question.topic if reading.question else "".join(reading.guessed[:1])
    return "goal" if request.form.get("placing", doubted) == "goal" else "start"


def _answer(choice: Choice) -> dict[str, object]:
    """What a choice puts in the form."""
    ends = {end: f"{row},{col}" for end, (row, col) in choice.ends.items()}
    size = dict(zip(("rows", "cols"), choice.size or (), strict=False))
    return {"roles": dict(choice.roles), **ends, **size}


def _size() -> Size | None:
    rows, cols = params.number("rows"), params.number("cols")
    if rows is None and cols is None:
        return None
    if rows is None or cols is None:
        raise MazeError("Give both the rows and the columns of the picture.")
    check_size(rows, cols)
    return rows, cols


def _cell(name: str) -> Cell | None:
    text = request.form.get(name, "").strip()
    return parse_cell(text) if text else None
