"""The maze of a saved replay, slide or animation. Each carries the maze's link code."""

import re
from collections.abc import Mapping
from typing import Any

from webapp.formats.grid import Grid
from webapp.formats.mud import MUD, muddy_map
from webapp.link import decode
from webapp.maze import MazeError
from webapp.translations import tr

CODE = re.compile(r"""<html\b[^<>]*?\sdata-mazetrace-maze=["']?([^\s"'<>]*)""", re.IGNORECASE)
CODE_FIELD = "Mazetrace maze"
"""The name of a PNG's text field that holds the code. A GIF's comment begins with it."""


def find_in_saved_page(text: str) -> Grid | None:
    """The maze, or None if this is some other web page."""
    found = CODE.search(text)
    if not found:
        return None
    if found[1] == "none":
        raise MazeError(tr("This replay has no maze with both its ends. Open its program instead."))
    return _maze_of(found[1], tr("a web page"))


def find_in_slide(fields: Mapping[Any, object]) -> Grid | None:
    """The maze, or None if these are the fields of some other picture."""
    comment, label = fields.get("comment"), f"{CODE_FIELD} ".encode()
    if isinstance(comment, bytes) and comment.startswith(label):
        return _maze_of(comment.removeprefix(label).decode(errors="replace"), tr("an animation"))
    if CODE_FIELD in fields:
        return _maze_of(str(fields[CODE_FIELD]), tr("a slide"))
    return None


def _maze_of(code: str, kind: str) -> Grid:
    try:
        maze = decode(code)
    except MazeError:
        raise MazeError(
            tr(
                "This is {kind} saved from Mazetrace, but its maze is damaged or of a newer "
                "format. Ask for the file again.",
                kind=kind,
            )
        ) from None
    return Grid(
        maze.rows,
        maze.cols,
        list(map(str, muddy_map(maze))),
        notes=[
            tr(
                "This is {kind} saved from Mazetrace. Only its maze opens, and not its run.",
                kind=kind,
            )
        ],
        ends={"start": maze.start, "goal": maze.goal},
        roles={"0": "road", "1": "wall", str(MUD): "mud"},
    )
