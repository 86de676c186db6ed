"""What the editor's dialogs fetch: Open, New and Share. Export has a module of its own."""

import segno
from flask import Blueprint, render_template, request
from markupsafe import Markup

from webapp.building import TOO_LARGE, Build
from webapp.formats import ROLES, Choice, Reading, Role, read
from webapp.formats.image import count_pixels
from webapp.formats.questions import Size
from webapp.formats.wording import ROLE_WORDS
from webapp.generators import GENERATORS, PERFECT, generate
from webapp.maze import ROAD, Cell, Maze, MazeError, check_size, parse_cell
from webapp.translations import tr
from webapp.views import params
from webapp.views.jobs import turn

blueprint = Blueprint("dialogs", __name__, url_prefix="/partials")
blueprint.add_app_template_global(params.most)

LONGEST_QR = 858
"""What a version 20 code holds. A denser one cannot be scanned from a projector."""
PIXELS_AS_COSTLY_AS_A_CELL = 16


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
        ROLE_WORDS=ROLE_WORDS,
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
    return render_template(
        "partials/generated.html",
        maze=maze,
        generator=GENERATORS[name],
        build=Build(name, rows, cols, seed, loops) if name in PERFECT else None,
        too_large=TOO_LARGE,
    )


@blueprint.post("/qr")
def qr_code() -> str:
    """A QR code of an address, if it fits."""
    address = request.form.get("address", "").encode()
    picture = None
    if 0 < len(address) <= LONGEST_QR:
        code = segno.make_qr(address, error="L")
        title = tr("QR code of the link")
        picture = Markup(code.svg_inline(omitsize=True, light="#fff", title=title))
    return render_template("partials/qr.html", picture=picture)


def _walls(reading: Reading) -> Maze | None:
    """A maze that takes the walls to the page, where a click looks for the nearest road."""
    if ROAD not in reading.walls:
        return None
    road = divmod(reading.walls.index(ROAD), reading.cols)
    return Maze(reading.rows, reading.cols, reading.walls, road, road)


def _next_to_place(reading: Reading) -> str:
    """The end that the next click places: as the user left it, or else the one in doubt."""
    is_asked = reading.question is not None and reading.question.topic == "goal"
    doubted = "goal" if is_asked or reading.guessed == ("goal",) else "start"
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
        raise MazeError(tr("Give both the rows and the columns of the picture."))
    check_size(rows, cols)
    return rows, cols


def _cell(name: str) -> Cell | None:
    text = request.form.get(name, "").strip()
    return parse_cell(text) if text else None
