"""Find the maze in pasted code or JSON. The code is parsed and followed, but never run."""

import re

from webapp.formats.grid import Grid
from webapp.formats.source.choosing import find_candidates
from webapp.formats.source.drawing import (
    draw,
    explain_no_maze,
    note_writes,
    trim_spare_room,
    unmark_start,
)
from webapp.formats.source.ends import find_ends, trips_over
from webapp.formats.source.entry import follow_program
from webapp.formats.source.roles import find_roles
from webapp.formats.source.syntax.parsing import parse_program
from webapp.formats.source.syntax.program import Program
from webapp.formats.source.syntax.tables import PROSE, TOO_DEEP, Lifted, lift_tables, without
from webapp.formats.source.syntax.tree import NOTHING
from webapp.maze import MazeError
from webapp.translations import tr

MAX_CODE = 500_000
"""Characters of code around the tables."""


def find_in_code(text: str) -> Grid | None:
    """The maze in a piece of code, or None if the text is not code.

    Raises MazeError for a program that holds no maze.
    """
    if not any(mark in text for mark in "[{(\"'`"):
        return None
    lifted = lift_tables(_unwrapped(text))
    if lifted is None:
        return None
    try:
        return _read(text, lifted)
    except RecursionError:
        raise MazeError(TOO_DEEP) from None


def _unwrapped(text: str) -> str:
    """Code without a fence, a margin or the web page round it. Lines keep their numbers."""
    if ";" in text or "=" in text:
        text = _without_margin(text)
    parts = re.split(r"</?script\b[^<>]{0,200}>", text, flags=re.IGNORECASE)
    if len(parts) > 2:
        parts[::2] = [";" + "\n" * part.count("\n") for part in parts[::2]]
    return re.sub(r"```[a-z+]*", "", "".join(parts))


def _without_margin(text: str) -> str:
    """A blog numbers its lines, and Python's shell puts a prompt before them."""
    numbered = re.compile(r"^ {0,4}(\d{1,4})(?: |$)", re.MULTILINE)
    if numbered.findall(text, 0, 2000)[:4] == ["1", "2", "3", "4"] and re.search(
        r"= ?[\[{n]", text
    ):
        return numbered.sub("", text)
    return re.sub(r"(?m)^(>>>|\.\.\.) ", "", text) if re.search(r"(?m)^>>> \w", text) else text


def _read(text: str, lifted: Lifted) -> Grid | None:
    follow = follow_program(_parse(lifted), lifted.tables)
    candidates = find_candidates(follow)
    if not candidates and follow.program.has_errors:
        # A grammar that does not fit may have scattered the rows of a table.
        follow.unused_tables = dict(enumerate(lifted.tables))
        candidates = find_candidates(follow)
    if not candidates:
        if follow.program.is_more_than_data and not _is_mostly_rows(text):
            raise explain_no_maze(follow, None)
        return None
    maze = candidates[0].array
    grid = draw(follow, candidates, text)
    trips = trips_over(follow, maze, grid)
    find_ends(follow, maze, grid, trips, lifted.code)
    unmark_start(follow, candidates[0], grid)
    trim_spare_room(maze, grid)
    find_roles(follow, maze, grid, lifted.comments + PROSE.findall(lifted.code))
    note_writes(follow, candidates[0], grid, text)
    if follow.program.is_more_than_data or grid.ends or grid.roles:
        # The other lines were read too, for the ends and the roles.
        grid.set_aside = []
    return grid


def _parse(lifted: Lifted) -> Program:
    is_code = lifted.is_code and lifted.size <= MAX_CODE
    program = parse_program(lifted.code) if is_code else None
    if program is None and lifted.is_code and lifted.tables:
        raise MazeError(
            tr(
                "The code around the maze is too tangled to read, or past the limit of {limit:,} "
                "characters. Paste only the maze.",
                limit=MAX_CODE,
            )
        )
    return program or Program(NOTHING, "", has_errors=True)


def _is_mostly_rows(text: str) -> bool:
    """Whether it is a plain maze after all, with a line or two of code beside it."""
    lines = without(text[:100_000], ("/", '"', "'", "`")).split("\n")
    lines = [line for line in lines if len(line.strip(" \t{}()[];,")) > 2]
    return sum(not re.search("[a-z]{2}|=", line[:200]) for line in lines) * 2 > len(lines)
