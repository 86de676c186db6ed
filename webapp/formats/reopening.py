"""What an export would lose if it were opened again."""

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
    if reopened == maze:
        return None
    warning = "This form drops the start and the goal"
    if reopened:
        ends = f"from {label(reopened.start)} to {label(reopened.goal)}"
        warning += f": opened again, the maze would run {ends}"
    return f"{warning}. {_better(maze)}"


def _better(maze: Maze) -> str:
    name = "python" if maze.start == maze.goal else "textbook"
    return f"The form “{EXPORTS[name].title}” keeps them."
