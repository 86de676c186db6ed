"""The page /code, and what it asks about a program's text. The server never runs the program."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, render_template, request

from webapp.formats import Role
from webapp.maze import CLASSIC, ROAD, WALL, Maze, MazeError
from webapp.programs.editing import language_of, redraw, written_maze
from webapp.programs.java import RECORDER
from webapp.programs.recorders.python.sources import decode
from webapp.programs.replay import idle_view
from webapp.programs.replay.symbols import MEANINGS, legend_symbols
from webapp.runs.model import Legend
from webapp.saving.page import Opening
from webapp.templating import GRID_SIDE
from webapp.translations import Phrase, tr
from webapp.views import params
from webapp.views.code_fields import UNREADABLE, json_field, roles_in
from webapp.views.jobs import turn
from webapp.views.replay import attachment
from webapp.views.runtime import missing, runtime_url
from webapp.views.sandbox import large_files

blueprint = Blueprint("code", __name__)

ENDS = ("start", "goal")
NOWHERE = -1
COMMENTS = {
    "long": Phrase("A route here can be long."),
    "legend": Phrase("0 road, 1 wall, 2 route, 3 dead end, 6 goal"),
    "to_do": [
        Phrase("Your search goes here."),
        Phrase("1. For each move, call solve on that neighbour."),
        Phrase("2. If a call returns True, return True too."),
        Phrase("3. If none does, mark this cell 3: a dead end."),
    ],
}
"""Of the programs that the page offers. Their code and output are the same in every language."""


@blueprint.route("/code", methods=["GET", "POST"])
def page() -> str:
    """Write, run and watch a program of her own."""
    asked = params.maze()
    maze = replace(asked, mud=b"") if max(asked.rows, asked.cols) <= GRID_SIDE else CLASSIC
    return render_template(
        "code.html",
        asked=asked,
        maze=maze,
        view=idle_view(),
        opening=Opening(digits=params.digits()),
        starters={name: _starter(name, maze) for name in ("example", "starter")},
        missing=missing(),
        large_files={} if missing() else large_files(),
        editor_url=runtime_url("editor.js"),
    )


def _starter(name: str, maze: Maze) -> str:
    return render_template(f"code/{name}.txt", maze=maze, comments=COMMENTS)


@blueprint.get("/code/MazetraceRecorder.java")
def java_recorder() -> Response:
    """For a student who has only a JDK."""
    return attachment(RECORDER.name, "text/plain", RECORDER.read_bytes())


@blueprint.post("/partials/text")
def text_of_file() -> Response:
    """The text of a dropped file, as `mazetrace run` would read it."""
    file = request.files["file"]
    text = decode(file.read())
    if "\0" in text:
        raise MazeError(
            tr(
                "{file} is not plain text, so a program cannot be given it here.",
                file=file.filename,
            )
        )
    return Response(text.encode(errors="replace"), mimetype="text/plain")


@blueprint.post("/partials/written")
def written() -> dict[str, object]:
    """The language of a program, and the maze that is written in it."""
    source, roles = _program()
    with turn(len(source) // 4):
        return _as_written(source, roles)


@blueprint.post("/partials/redrawn")
def redrawn() -> dict[str, object]:
    """The program with a drawing in its literal."""
    source, roles = _program()
    match json_field("drawn"):
        case {"walls": str(digits), "cols": int(cols), "start": int(), "goal": int()} as drawn:
            walls = bytes(digit == "1" for digit in digits)
            ends = {x: divmod(drawn[x], max(cols, 1)) for x in ENDS if drawn[x] != NOWHERE}
        case _:
            raise MazeError(UNREADABLE)
    with turn(len(source) // 4):
        source = redraw(source, roles, walls, ends)
        return {"source": source, **_as_written(source, roles)}


def _program() -> tuple[str, dict[str, Role]]:
    match json_field("program"):
        case {"source": str(source), "roles": roles}:
            return source, roles_in(roles)
    raise MazeError(UNREADABLE)


def _as_written(source: str, roles: dict[str, Role]) -> dict[str, object]:
    language = language_of(source)
    try:
        maze = written_maze(source, roles)
    except MazeError as error:
        legend = _legend(no_board=str(error))
        return {"language": language, "maze": None, "legend": legend, "why_not": str(error)}
    rows, cols = maze.grid.rows, maze.grid.cols
    ends = {end: row * cols + col for end, (row, col) in maze.ends.items()}
    walls = "".join(map(str, maze.reading.walls))
    texts = {(maze.symbol("road") or "", ROAD): ROAD, (maze.symbol("wall") or "", WALL): WALL}
    symbols = legend_symbols(texts, {}, MEANINGS)
    return {
        "language": language,
        "maze": {"rows": rows, "cols": cols, "walls": walls} | dict.fromkeys(ENDS, NOWHERE) | ends,
        "symbols": [symbols[ROAD].text, symbols[WALL].text],
        "roles": maze.roles,
        "legend": _legend(legend=Legend(symbols)),
        "why_not": str(maze.why_not)
        if language == "python"
        else tr("Only Python can be drawn on."),
    }


def _legend(**parts: Any) -> str:
    return render_template("partials/legends.html", view=replace(idle_view(), **parts))
