"""The classic mistakes that are the recursive program with a line or two replaced.

A mistake that changes more than that, as `one-direction` does, has a program of its own.
"""

from typing import NamedTuple


class Fault(NamedTuple):
    """The line that holds `right` and has this tag, or none, holds `wrong` instead."""

    right: str
    wrong: str
    tag: str = ""


PYTHON = {
    "never-marks": [Fault("maze[row][col] = 2", "# Nothing marks the cell.", "enter")],
    "no-dead-ends": [Fault("maze[row][col] = 3", "# Nothing marks the dead end.", "dead")],
    "forgets-dead-ends": [Fault("maze[row][col] = 3", "maze[row][col] = 0", "dead")],
    "keeps-going": [
        Fault("if solve(r, c):", "solve(r, c)", "call"),
        Fault("return True", "# Nothing returns here.", "return"),
    ],
    "no-bounds-check": [
        Fault("if r < 0 or r >= ROWS: return False", "# Nothing checks the row."),
        Fault("if c < 0 or c >= COLS: return False", "# Nothing checks the column."),
    ],
}

JAVA_AND_C = {
    "never-marks": [Fault("maze[row][col] = 2;", "// Nothing marks the cell.", "enter")],
    "no-dead-ends": [Fault("maze[row][col] = 3;", "// Nothing marks the dead end.", "dead")],
    "forgets-dead-ends": [Fault("maze[row][col] = 3;", "maze[row][col] = 0;", "dead")],
    "keeps-going": [
        Fault("if (solve(r, c))", "solve(r, c);", "call"),
        Fault("return true;", "// Nothing returns here.", "return"),
    ],
    "no-bounds-check": [
        Fault("if (r < 0 || r >= ROWS) return false;", "// Nothing checks the row."),
        Fault("if (c < 0 || c >= COLS) return false;", "// Nothing checks the column."),
    ],
}
