"""A program while it is being written: its language, and the maze in it. Nothing here runs it."""

from webapp.programs.editing.drawing import WrittenMaze, redraw, written_maze
from webapp.programs.editing.language import language_of

__all__ = ["WrittenMaze", "language_of", "redraw", "written_maze"]
