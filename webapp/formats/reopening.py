"""What an export would lose if it were opened again."""

from dataclasses import replace

from webapp.formats.exports import EXPORTS, Export
from webapp.formats.reading import read
from webapp.maze import END_WORDS, Maze, label
from webapp.translations import sentences, tr


def lost_ends(export: Export, maze: Maze, file: bytes | None) -> str | None:
    """A warning that names a better form, if `file` would open with other ends than the maze's."""
    if export.ends == "kept":
        return None
    if maze.start == maze.goal and export.ends == "marked":
        return sentences(
            tr("This form cannot mark one cell as both start and goal."), _better(maze)
        )
    if export.ends == "marked" or file is None:
        return None
    reopened = read(file).maze
    # A solved map has no mud, which is another warning's to say.
    if reopened and replace(reopened, mud=b"") == replace(maze, mud=b""):
        return None
    if reopened:
        warning = tr(
            "This form drops the start and the goal: opened again, the maze would run "
            "from {start} to {goal}.",
            start=label(reopened.start),
            goal=label(reopened.goal),
        )
    else:
        warning = tr("This form drops the start and the goal.")
    return sentences(warning, _better(maze))


def lost_mud(export: Export, maze: Maze, solved: bool) -> str | None:
    """A warning that says how to keep it, if the form leaves out any of the maze's mud."""
    if maze.mud and solved and export.is_text:
        return tr(
            "The mud is left out: a cell holds one digit, and here that shows the search. "
            "Turn off With its solution to keep the mud, or choose a picture."
        )
    covered = [end for end in ("start", "goal") if maze.is_mud(getattr(maze, end))]
    if not covered or export.ends != "marked":
        return None
    if len(covered) == 2:
        warning = tr("The mud under the start and the goal is left out, since a cell has one mark.")
    else:
        warning = tr(
            "The mud under the {end} is left out, since a cell has one mark.",
            end=END_WORDS[covered[0]],
        )
    return sentences(warning, tr("The form “{form}” keeps it.", form=EXPORTS["python"].title))


def _better(maze: Maze) -> str:
    name = "python" if maze.start == maze.goal or maze.mud else "textbook"
    return tr("The form “{form}” keeps them.", form=EXPORTS[name].title)
