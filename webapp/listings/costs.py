"""What a download gains when moves differ in cost: the maze's mud, and the cost of its route."""

from collections.abc import Callable

from webapp.listings.edits import Edit, above, below
from webapp.maze import Maze
from webapp.movement import Movement

Costs = Callable[[Maze, Movement], list[Edit]]
"""A language's edits, for a program that asks the price of a move."""

WHERE_MUD_IS = "A ~ is mud. In the maze above it holds 0, like any road."
MUD_SYMBOLS = bytes.maketrans(b"\0\1", b".~")


def python(maze: Maze, movement: Movement) -> list[Edit]:
    """Add up the prices along the route."""
    cost = f"sum(map(price, found, found[1:])):{_digits(movement)}"
    edits = [below('else "Found no route.")', f'if found:\n    print(f"Cost: {{{cost}}}")')]
    if maze.mud:
        edits += [
            above("def is_mud(", f"# {WHERE_MUD_IS}\nMUD = [\n{_rows(maze, '    ')}]\n\n"),
            Edit("False  # This maze has none.", 'MUD[cell[0]][cell[1]] == "~"'),
        ]
    return edits


def java(maze: Maze, movement: Movement) -> list[Edit]:
    """The locale keeps the decimal point a point."""
    prints = f'System.out.printf(Locale.ROOT, "Cost: %{_digits(movement)}%n", costSoFar.get(GOAL));'
    edits = [below(': "Found no route.");', f"if (found) {prints}")]
    if maze.mud:
        table = f"static final String[] MUD = {{\n{_rows(maze, '  ')}}};"
        edits += [
            above("static boolean isMud(", f"// {WHERE_MUD_IS}\n{table}\n"),
            Edit("false; // This maze has none.", "MUD[cell.row].charAt(cell.col) == '~';"),
        ]
    return edits


def c(maze: Maze, movement: Movement) -> list[Edit]:
    """The search has left the goal's cost in its table."""
    prints = f'printf("Cost: %{_digits(movement)}\\n", cost_so_far[GOAL]);'
    edits = [below(': "Found no route.");', f"if (found) {prints}")]
    if maze.mud:
        table = f"const char *MUD[ROWS] = {{\n{_rows(maze, '  ')}}};"
        edits += [
            above("bool is_mud(", f"// {WHERE_MUD_IS}\n{table}\n"),
            Edit("false; // This maze has none.", "MUD[cell / COLS][cell % COLS] == '~';"),
        ]
    return edits


def _digits(movement: Movement) -> str:
    return ".2f" if movement.diagonals else ".0f"


def _rows(maze: Maze, margin: str) -> str:
    """Strings suit a maze of any size, and do not look like a second array of walls."""
    rows = maze.split(maze.mud.translate(MUD_SYMBOLS))
    return "".join(f'{margin}"{row.decode()}",\n' for row in rows)
