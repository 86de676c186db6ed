"""The maze of a replay that was saved as a web page. Its first tag holds the maze's link code."""

import re

from webapp.formats.grid import Grid
from webapp.link import decode
from webapp.maze import MazeError

CODE = re.compile(r"""<html\b[^<>]*?\sdata-mazetrace-maze=["']?([^\s"'<>]*)""", re.IGNORECASE)


def find_in_saved_page(text: str) -> Grid | None:
    """The maze, or None if this is some other web page."""
    found = CODE.search(text)
    if not found:
        return None
    if found[1] == "none":
        raise MazeError("This replay has no maze with both its ends. Open its program instead.")
    try:
        maze = decode(found[1])
    except MazeError:
        raise MazeError(
            "This is a web page saved from Mazetrace, but its maze is damaged or of a newer "
            "format. Ask for the file again."
        ) from None
    return Grid(
        maze.rows,
        maze.cols,
        list(map(str, maze.walls)),
        notes=["This is a web page saved from Mazetrace. Only its maze opens, and not its run."],
        ends={"start": maze.start, "goal": maze.goal},
        roles={"0": "road", "1": "wall"},
    )
