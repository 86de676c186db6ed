"""The table of forms that a maze can be saved in, and the writers of the text ones.

What is written in a file is part of its format, so it is never translated.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from webapp.formats.figures.png import draw_png
from webapp.formats.figures.svg import draw_svg
from webapp.formats.mud import MUD, muddy_map
from webapp.maze import DEAD_END, GOAL, ROUTE, Maze
from webapp.translations import Phrase

ENTRANCE, EXIT, VISITED = 6, 9, 3
AS_TEXT = bytes.maketrans(bytes(range(10)), b"0123456789")
AS_VISITED = bytes.maketrans(bytes([ROUTE, DEAD_END, GOAL]), bytes([VISITED] * 3))

PYTHON = """\
# {legend} Cells are (row, column), counted from 0.
maze = [
{rows}]
start = ({start[0]}, {start[1]})
goal = ({goal[0]}, {goal[1]})
"""
JAVA = """\
// {legend}
int[][] maze = {{
{rows}}};
int startRow = {start[0]}, startCol = {start[1]};
int goalRow = {goal[0]}, goalCol = {goal[1]};
"""
C = """\
/* {legend} */
#define ROWS {maze.rows}
#define COLS {maze.cols}

int maze[ROWS][COLS] = {{
{rows}}};
int start_row = {start[0]}, start_col = {start[1]};
int goal_row = {goal[0]}, goal_col = {goal[1]};
"""

MUD_LEGEND = f"{MUD} is mud."
FOOTER = "# {legend} Start: row {start[0]} column {start[1]}. Goal: row {goal[0]} column {goal[1]}."
"""Under a table with mud. A program that counts its rows stops short of it, and numpy skips it."""

Writer = Callable[[Maze, bytes | None], bytes]


@dataclass(frozen=True)
class Export:
    """One form of file. `write` takes a maze, and its final map or None for the bare maze."""

    title: str
    filename: str
    mimetype: str
    is_text: bool
    write: Writer
    ends: Literal["dropped", "marked", "kept"] = "kept"
    """What becomes of the start and the goal. A cell has room for one mark only."""


def digit_lines(maze: Maze, digits: bytes, between: str) -> list[str]:
    """A map of a maze as one line of text for each row."""
    return [between.join(row.decode()) for row in maze.split(digits.translate(AS_TEXT))]


def textbook_map(maze: Maze, final: bytes | None) -> bytes:
    """A map in the notation of 3 visited, 6 entrance, 9 exit."""
    digits = bytearray((final or maze.walls).translate(AS_VISITED))
    digits[maze.index(maze.start)] = ENTRANCE
    digits[maze.index(maze.goal)] = EXIT
    return bytes(digits)


def _table(between: str) -> Writer:
    def write(maze: Maze, final: bytes | None) -> bytes:
        lines = digit_lines(maze, final or muddy_map(maze), between)
        if maze.mud and not final:
            lines.append(FOOTER.format(legend=MUD_LEGEND, start=maze.start, goal=maze.goal))
        return "\n".join([*lines, ""]).encode()

    return write


def _textbook(maze: Maze, final: bytes | None) -> bytes:
    digits = textbook_map(maze, final or muddy_map(maze))
    footer = [f"# {MUD_LEGEND}"] * (MUD in digits)
    return "\n".join([*digit_lines(maze, digits, " "), *footer, ""]).encode()


def _literal(template: str, brackets: str) -> Writer:
    def write(maze: Maze, final: bytes | None) -> bytes:
        lines = digit_lines(maze, final or muddy_map(maze), ", ")
        rows = "".join(f"    {brackets[0]}{line}{brackets[1]},\n" for line in lines)
        legend = "0 road, 1 wall, 2 route, 3 dead end, 6 goal." if final else "0 road, 1 wall."
        if maze.mud and not final:
            legend += f" {MUD_LEGEND}"
        blanks = {"maze": maze, "start": maze.start, "goal": maze.goal}
        return template.format(legend=legend, rows=rows, **blanks).encode()

    return write


EXPORTS = {
    "digits": Export(Phrase("Digits"), "maze.txt", "text/plain", True, _table(" "), "dropped"),
    "csv": Export("CSV", "maze.csv", "text/csv", True, _table(","), "dropped"),
    "python": Export("Python", "maze.py", "text/plain", True, _literal(PYTHON, "[]")),
    "java": Export("Java", "maze.java", "text/plain", True, _literal(JAVA, "{}")),
    "c": Export("C", "maze.c", "text/plain", True, _literal(C, "{}")),
    "textbook": Export(
        Phrase("6 entrance, 9 exit"), "maze-6-9.txt", "text/plain", True, _textbook, "marked"
    ),
    "svg": Export(Phrase("Plain SVG image"), "maze.svg", "image/svg+xml", False, draw_svg),
    "png": Export(Phrase("Plain PNG image"), "maze.png", "image/png", False, draw_png, "marked"),
}
