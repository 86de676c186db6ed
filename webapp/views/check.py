"""Check my program: one output's verdict, an assignment's rules, and a whole class's table."""

import json
from functools import partial

from flask import Blueprint, render_template, request

from webapp.checking import Checker, Notation, Rules, UnclearError, spreadsheet
from webapp.checking.grading import grade, text_of
from webapp.checking.task import Task
from webapp.maze import WORD_OF_MOVE, MazeError, parse_order, quote
from webapp.translations import Phrase, tr
from webapp.views import params
from webapp.views.jobs import stop_if_cancelled, turn

blueprint = Blueprint("check", __name__)

MOST_FILES = 100
"""In one request. The page sends a larger class in parts, so no limit on requests applies."""
UNREADABLE = Phrase(
    "The file could not be read. If it has changed, choose it again. If it is a folder, choose "
    "the files that are in it."
)


@blueprint.context_processor
def _tables() -> dict[str, object]:
    return {"WORD_OF_MOVE": WORD_OF_MOVE}


@blueprint.route("/check", methods=["GET", "POST"])
def page() -> str:
    """Where a student pastes what their own solver printed, and a teacher drops a class's files."""
    return render_template(
        "check.html",
        maze=Task.of(params.maze(), _rules()),
        most_files=MOST_FILES,
        csv_header=spreadsheet.header(),
    )


@blueprint.route("/partials/subject", methods=["GET", "POST"])
def subject() -> str:
    """The maze that an output is checked against, and the rules in words."""
    return render_template("check/assignment.html", maze=Task.of(params.maze(), _rules()))


@blueprint.post("/partials/verdict")
def verdict() -> str:
    """The answer to a check of a paste, or of one file: correct, wrong, or unclear."""
    maze, rules, of_file = params.maze(), _rules(), params.switch("of-file")
    try:
        output = text_of(_read(0)) if of_file else request.form.get("output", "")
    except MazeError as unread:
        return render_template("partials/unclear.html", unclear=unread, of_file=of_file)
    # A class's checks come all at once. Up to 64×64 cells and 128 KB, none has to wait.
    with turn(max(4 * len(maze.walls), len(output) // 8)):
        checker = Checker(maze, rules, stop_if_cancelled)
        try:
            found = checker.check(output, params.number("pick"))
        except UnclearError as unclear:
            return render_template("partials/unclear.html", unclear=unclear, of_file=of_file)
        return render_template(
            "partials/verdict.html", maze=checker.maze, verdict=found, of_file=of_file
        )


@blueprint.post("/partials/grades")
def grades() -> str:
    """A row of the table for each file, with the same row as a line of CSV."""
    maze, rules, names = params.maze(), _rules(), _names()
    with turn(max((3 + len(names)) * len(maze.walls), (request.content_length or 0) // 8)):
        checker = Checker(maze, rules, stop_if_cancelled)
        rows = [grade(checker, name, partial(_read, at)) for at, name in enumerate(names)]
    return render_template("check/rows.html", grades=rows, as_csv=spreadsheet.row)


def _rules() -> Rules:
    """`order` is no rule: the site's own links bring it here from the page before."""
    order = request.values.get("fixed-order")
    notation = Notation(params.choice("count-from", {"0": 0, "1": 1}, "0"), params.switch("xy"))
    return Rules(
        shortest=params.switch("shortest"),
        order=parse_order(order) if order else None,
        notation=notation,
        any_exit=params.switch("any-exit"),
        movement=params.movement(),
    )


def _names() -> list[str]:
    """They come apart from the files, since a browser changes quotes and newlines in those."""
    text = request.form.get("names", "[]")
    try:
        names = json.loads(text)
    except (ValueError, RecursionError):
        names = None
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise MazeError(
            tr("{text} is not a list of file names. Reload the page.", text=quote(text))
        )
    if len(names) > MOST_FILES:
        raise MazeError(
            tr("At most {most} files can be sent at once. Reload the page.", most=MOST_FILES)
        )
    return [name.encode(errors="backslashreplace").decode() for name in names]


def _read(number: int) -> bytes:
    """The browser leaves out a file that it could not read."""
    file = request.files.get(f"file-{number}")
    if file is None:
        raise MazeError(UNREADABLE)
    return file.stream.read()
