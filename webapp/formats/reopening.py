"""What an export would lose if it were opened again."""

from dataclasses import replace

from webapp.formats.exports import EXPORTS, Export
from webapp.formats.reading import read
from webapp.maze import Maze, label


def lost_ends(export: Export, maze: Maze, file: bytes | None) -> str | None:
    """A warning that names a better form, if `file` would open with other ends than the maze's."""
    if export.ends == "kept":
        return None
    if maze.start == maze.goal and export.ends == "marked":
        return f"This form cannot mark one cell as both start and goal. {_better(maze)}"
    if export.ends == "marked" or file is None:
        return None
    reopened = read(file).maze
    # A solved map has no mud, which is another warning's to say.
    if reopened and replace(reopened, mud=b"") == replace(maze, mud=b""):
        return None
    warning = "This form drops the start and the goal"
    if reopened:
        ends = f"from {label(reopened.start)} to {label(reopened.goal)}"
        warning += f": opened again, the maze would run {ends}"
    return f"{warning}. {_better(maze)}"


def lost_mud(export: Export, maze: Maze, solved: bool) -> str | None:
    """A warning that says how to keep it, if the form leaves out any of the maze's mud."""
    if maze.mud and solved and export.is_text:
        return (
            "The mud is left out: a cell holds one digit, and here that shows the search. "
            "Turn off With its solution to keep the mud, or choose a picture."
        )
    covered = [end for end in ("start", "goal") if maze.is_mud(getattr(maze, end))]
    if covered and export.ends == "marked":
        return (
            f"The mud under the {' and the '.join(covered)} is left out, since a cell has one "
            f"mark. The form “{EXPORTS['python'].title}” keeps it."
        )
    return None


def _better(maze: Maze) -> str:
    name = "python" if maze.start == maze.goal or maze.mud else "textbook"
    return f"The form “{EXPORTS[name].title}” keeps them."
