"""The classic mistakes that are the recursive program with a line or two replaced.

A mistake that changes more than that, as `one-direction` does, has a program of its own.
"""

from typing import NamedTuple

from webapp.translations import Phrase

NO_MARK = Phrase("Nothing marks the cell.")
NO_DEAD_END = Phrase("Nothing marks the dead end.")
NO_RETURN = Phrase("Nothing returns here.")
NO_ROW = Phrase("Nothing checks the row.")
NO_COLUMN = Phrase("Nothing checks the column.")
COMMENTS = (NO_MARK, NO_DEAD_END, NO_RETURN, NO_ROW, NO_COLUMN)
"""The only comments in any listing. The page translates them, and a download does not."""


class Fault(NamedTuple):
    """The line that holds `right` and has this tag, or none, holds `wrong` instead."""

    right: str
    wrong: str
    tag: str = ""


PYTHON = {
    "never-marks": [Fault("maze[row][col] = 2", "# " + NO_MARK, "enter")],
    "no-dead-ends": [Fault("maze[row][col] = 3", "# " + NO_DEAD_END, "dead")],
    "forgets-dead-ends": [Fault("maze[row][col] = 3", "maze[row][col] = 0", "dead")],
    "keeps-going": [
        Fault("if solve(r, c):", "solve(r, c)", "call"),
        Fault("return True", "# " + NO_RETURN, "return"),
    ],
    "no-bounds-check": [
        Fault("if r < 0 or r >= ROWS: return False", "# " + NO_ROW),
        Fault("if c < 0 or c >= COLS: return False", "# " + NO_COLUMN),
    ],
}

JAVA_AND_C = {
    "never-marks": [Fault("maze[row][col] = 2;", "// " + NO_MARK, "enter")],
    "no-dead-ends": [Fault("maze[row][col] = 3;", "// " + NO_DEAD_END, "dead")],
    "forgets-dead-ends": [Fault("maze[row][col] = 3;", "maze[row][col] = 0;", "dead")],
    "keeps-going": [
        Fault("if (solve(r, c))", "solve(r, c);", "call"),
        Fault("return true;", "// " + NO_RETURN, "return"),
    ],
    "no-bounds-check": [
        Fault("if (r < 0 || r >= ROWS) return false;", "// " + NO_ROW),
        Fault("if (c < 0 || c >= COLS) return false;", "// " + NO_COLUMN),
    ],
}
