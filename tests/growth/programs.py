"""Source code of any size, in ordinary and awkward shapes. Some shapes are refused."""

import random
from collections.abc import Callable
from math import isqrt

MAZE = "maze = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]\n"
C_MAZE = "int maze[3][3] = {{0, 1, 0}, {0, 0, 0}, {1, 1, 0}};\n"
SOLVER = """
def solve(r, c):
    if (r, c) == (1, 1):
        return True
    if maze[r][c] != 0:
        return False
    maze[r][c] = 2
    return solve(r + 1, c) or solve(r, c + 1)
solve(0, 0)
"""


def repeated(piece: str, before: str = "", after: str = "") -> Callable[[int], str]:
    """One piece many times. Each @ in it is the number of the piece."""

    def make(size: int) -> str:
        times = size // (len(piece) + 4 * piece.count("@"))
        return before + "".join(piece.replace("@", str(at)) for at in range(times)) + after

    return make


def square(cell: str, row: str, before: str = "", after: str = "") -> Callable[[int], str]:
    """A square maze. The @ in `cell` is a digit, and the @ in `row` is its cells."""

    def make(size: int) -> str:
        side, draw = isqrt(size // len(cell)), random.Random(1)
        cells = [cell.replace("@", digit) for digit in "0001"]
        rows = (row.replace("@", "".join(draw.choices(cells, k=side))) for _ in range(side))
        return before + "".join(rows) + after

    return make


def quoted_csv(size: int) -> str:
    """Every cell quoted, blank for road, ending in "" with no last newline."""
    side = isqrt(size * 2 // 7)
    row = ",".join('""' if at % 2 else '"#"' for at in range(side + side % 2))
    return "\n".join([row] * side)


def junk(size: int) -> str:
    return MAZE + "".join(random.Random(1).choices("ab1  ,;(){}[]<>*=\n", k=size))


SHAPES: dict[str, Callable[[int], str]] = {
    "Python literal and a solver": square("@, ", "[@],\n", "maze = [\n", "]" + SOLVER),
    "Java literal": square("@, ", "{@},\n", "int[][] maze = {\n", "};"),
    "C flat list": square("@,", "@\n", "int maze[][100] = {\n", "};"),
    "numpy print": square("@ ", " [@]\n", "[", "]"),
    "rows of strings": square("@", '"@",\n', "maze = [\n", "]"),
    "joined strings": square("@", '"@\\n" +\n', "String maze =\n", '"";'),
    "one long string": square("@", "@\n", 'maze = """\n', '"""'),
    "named cells": square("C@, ", "[@],\n", "C0, C1 = 0, 1\nmaze = [\n", "]"),
    "one assignment for each wall": repeated("maze[@ % 3][1] = 1;\n", C_MAZE),
    "many functions": repeated("def f@(r, c):\n    return maze[r][c] + f@(r, c + 1)\n", MAZE),
    "many small mazes": repeated("m@ = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]  # and one more\n"),
    "many searches": repeated("while (q.size()) { r = r + maze[r][c]; }\n", C_MAZE),
    "many macros": repeated("#define N@ (@ + 1)\n", C_MAZE),
    "many comments": repeated("# the start is not (1, 1), and 1 is no road\n", MAZE + SOLVER),
    "one long sum": repeated("n + ", MAZE + "n = ", "1"),
    "quoted CSV": quoted_csv,
    "drawing with a bracket in its title": square("@", "@\n", "Maze (hard)\n"),
    "drawing in brackets": repeated("[]  [][]  []    [][][]  [][]  []  [][][]    []\n"),
    "comments never closed": repeated("/* ", C_MAZE),
    "strings never closed": repeated('[/"', MAZE),
    "rows never closed": repeated("[0, 1, ", "maze = "),
    "stray keywords": repeated("else =>a&" * 30 + "{}", C_MAZE),
    "deep nesting": repeated("if (a) ", C_MAZE, "maze[1][1] = 1;"),
    "junk": junk,
}
