"""What changes in a program, which is written for four directions, when it has eight."""

from typing import NamedTuple

from webapp.listings.edits import Edit, above, below
from webapp.movement import DIAGONAL, Movement

# A fraction reads the same in every language, to the last bit.
NUMERATOR, DENOMINATOR = DIAGONAL.as_integer_ratio()
ROOT_OF_TWO = "The square root of 2, rounded so that its sums are exact and equal costs tie."
PRICE_IN_WORDS = Edit(
    "if it enters mud.", "if it enters mud. A diagonal is longer, and costs more."
)


class Rules(NamedTuple):
    """A language's edits for diagonals, and the further ones that forbid cutting a corner."""

    diagonals: tuple[Edit, ...]
    strict: tuple[Edit, ...]

    def edits(self, movement: Movement) -> tuple[Edit, ...]:
        """Those that make a program follow this rule."""
        if movement.strict:
            return self.diagonals + self.strict
        return self.diagonals if movement.diagonals else ()


PYTHON = Rules(
    diagonals=(
        PRICE_IN_WORDS,
        Edit(
            "return 5 if is_mud(near) else 1",
            "straight = near[0] == cell[0] or near[1] == cell[1]\n"
            "return (5 if is_mud(near) else 1) * (1 if straight else DIAGONAL)",
        ),
        Edit("return down + across", "return abs(down - across) + min(down, across) * DIAGONAL"),
        above(
            "queue = []",
            f"# {ROOT_OF_TWO}\nDIAGONAL = {NUMERATOR} / {DENOMINATOR}\n",
            only_with="DIAGONAL",
        ),
    ),
    strict=(
        below(
            "if not is_open(near): continue  # @look",
            "if cuts_corner(cell, near): continue  # @look",
        ),
        Edit(
            "if is_open(near):",
            "if not is_open(near): continue  # @look\nif not cuts_corner(cell, near):",
        ),
        Edit(
            "if is_open(r, c):",
            "if not is_open(r, c): continue  # @look\nif not cuts_corner(row, col, r, c):",
        ),
        Edit(
            "if GOAL in neighbours(cell):",
            "if (GOAL in neighbours(cell) and  # @goal\n        not cuts_corner(cell, GOAL)):",
        ),
        Edit(
            " if near in place)", "\n           if near in place and not cuts_corner(cell, near))"
        ),
        above(
            "# The listing ends.",
            """

def cuts_corner(cell, near):
    (row, col), (r, c) = cell, near
    if r == row or c == col: return False
    return 1 in (maze[row][c], maze[r][col])""",
            only_with="cuts_corner(cell",
        ),
        above(
            "# The listing ends.",
            """

def cuts_corner(row, col, r, c):
    if r == row or c == col: return False
    return 1 in (maze[row][c], maze[r][col])""",
            only_with="cuts_corner(row",
        ),
    ),
)

CORNER_TEST = """
  if (r == row || c == col) return false;
  return maze[row][c] == 1 || maze[r][col] == 1;
}"""
"""The end of a function, in Java or C."""

JAVA = Rules(
    diagonals=(
        Edit("way < 4", "way < 8"),
        PRICE_IN_WORDS,
        Edit(
            "return isMud(near) ? 5 : 1;",
            "boolean straight = near.row == cell.row || near.col == cell.col;\n"
            "return (isMud(near) ? 5 : 1) * (straight ? 1 : DIAGONAL);",
        ),
        Edit(
            "return down + across;",
            "return Math.abs(down - across) + Math.min(down, across) * DIAGONAL;",
        ),
        above(
            "record Entry",
            f"// {ROOT_OF_TWO}\nstatic final double DIAGONAL = {NUMERATOR}.0 / {DENOMINATOR};\n",
            only_with="DIAGONAL",
        ),
    ),
    strict=(
        below(
            "if (!isOpen(near)) continue;  // @look",
            "if (cutsCorner(cell, near)) continue;  // @look",
        ),
        Edit("if (isOpen(near))", "if (isOpen(near)  // @look\n    && !cutsCorner(cell, near))"),
        Edit(
            "if (isOpen(r, c))",
            "if (!isOpen(r, c)) continue;  // @look\nif (!cutsCorner(row, col, r, c))",
        ),
        Edit(".contains(GOAL)) {", ".contains(GOAL)  // @goal\n    && !cutsCorner(cell, GOAL)) {"),
        Edit(
            "first = Math.min(",
            "if (place.containsKey(near) && !cutsCorner(cell, near))\n  first = Math.min(",
        ),
        above(
            "// The listing ends.",
            """
static boolean cutsCorner(Cell from, Cell to) {
  int row = from.row, col = from.col;
  int r = to.row, c = to.col;"""
            + CORNER_TEST,
            only_with="cutsCorner(cell",
        ),
        above(
            "// The listing ends.",
            """
static boolean cutsCorner(int row, int col,
                          int r, int c) {"""
            + CORNER_TEST,
            only_with="cutsCorner(row",
        ),
    ),
)

C = Rules(
    diagonals=(
        Edit("way < 4", "way < 8"),
        Edit("[4 * CELLS]", "[8 * CELLS]"),
        PRICE_IN_WORDS,
        Edit(
            "return is_mud(near) ? 5 : 1;",
            "bool straight = near / COLS == cell / COLS || near % COLS == cell % COLS;\n"
            "return (is_mud(near) ? 5 : 1) * (straight ? 1 : DIAGONAL);",
        ),
        Edit(
            "return down + across;",
            "return abs(down - across) + (down < across ? down : across) * DIAGONAL;",
        ),
        above(
            "const Cell OUTSIDE",
            f"// {ROOT_OF_TWO}\nconst double DIAGONAL = {NUMERATOR}.0 / {DENOMINATOR};\n",
            only_with="DIAGONAL",
        ),
    ),
    strict=(
        below(
            "if (!is_open(near)) continue;  // @look",
            "if (cuts_corner(cell, near)) continue;  // @look",
        ),
        Edit("if (is_open(near))", "if (is_open(near)  // @look\n    && !cuts_corner(cell, near))"),
        Edit(
            "if (is_open(r, c))",
            "if (!is_open(r, c)) continue;  // @look\nif (!cuts_corner(row, col, r, c))",
        ),
        Edit(
            "if (is_beside_goal(cell)) {",
            "if (is_beside_goal(cell)  // @goal\n    && !cuts_corner(cell, GOAL)) {",
        ),
        Edit("&& place[near] < first", "&& !cuts_corner(cell, near) && place[near] < first"),
        above("bool is_open(Cell cell) {", "bool cuts_corner(Cell cell, Cell near);\n"),
        above(
            "// The listing ends.",
            """
bool cuts_corner(Cell cell, Cell near) {
  int row = cell / COLS, col = cell % COLS;
  int r = near / COLS, c = near % COLS;"""
            + CORNER_TEST,
            only_with="cuts_corner(cell",
        ),
        above(
            "// The listing begins.",
            "bool cuts_corner(int row, int col, int r, int c);\n",
            only_with="cuts_corner(row",
        ),
        above(
            "// The listing ends.",
            """
bool cuts_corner(int row, int col,
                 int r, int c) {"""
            + CORNER_TEST,
            only_with="cuts_corner(row",
        ),
    ),
)
