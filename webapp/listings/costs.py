"""What a download gains when moves differ in cost: it knows mud, and prints its route's cost."""

from typing import NamedTuple

from webapp.formats.mud import MUD
from webapp.listings.edits import Edit, above, below
from webapp.maze import Maze
from webapp.movement import Movement

ABOUT_MUD = f"In the maze, {MUD} is mud. It is road too, so the final map shows it as 0."


class Costs(NamedTuple):
    """A language's edits, for a program that asks the price of a move."""

    prints: Edit
    """DECIMALS stands for how many the cost needs."""
    mud: tuple[Edit, ...]

    def edits(self, maze: Maze, movement: Movement) -> list[Edit]:
        """Those that this maze and this rule call for."""
        decimals = Edit("DECIMALS", "2" if movement.diagonals else "0")
        return [self.prints, decimals, *(self.mud if maze.mud else ())]


PYTHON = Costs(
    below('"Found no route.")', 'if found:\n    print(f"Cost: {cost_so_far[GOAL]:.DECIMALSf}")'),
    mud=(
        above("queue = []", f"# {ABOUT_MUD}\nMUD = {MUD}\n"),
        Edit("maze[r][c] == 0", "maze[r][c] in (0, MUD)"),
        Edit("False  # This maze has none.", "maze[cell[0]][cell[1]] == MUD"),
        Edit("print(*row)", "print(*[0 if digit == MUD else digit for digit in row])"),
    ),
)

JAVA = Costs(
    below(
        '"Found no route.");',
        'if (found) System.out.printf(Locale.ROOT, "Cost: %.DECIMALSf%n", costSoFar.get(GOAL));',
    ),
    mud=(
        above("record Cell", f"// {ABOUT_MUD}\nstatic final int MUD = {MUD};\n"),
        Edit("maze[r][c] == 0", "(maze[r][c] == 0 || maze[r][c] == MUD)"),
        Edit("false; // This maze has none.", "maze[cell.row][cell.col] == MUD;"),
        Edit("append(digit)", "append(digit == MUD ? 0 : digit)"),
    ),
)

C = Costs(
    below('"Found no route.");', 'if (found) printf("Cost: %.DECIMALSf\\n", cost_so_far[GOAL]);'),
    mud=(
        above("// A cell is one number", f"// {ABOUT_MUD}\nenum {{ MUD = {MUD} }};\n"),
        Edit(
            "return cell != OUTSIDE && maze[cell / COLS][cell % COLS] == 0;",
            "if (cell == OUTSIDE) return false;\n"
            "int r = cell / COLS, c = cell % COLS;\n"
            "return maze[r][c] == 0 || maze[r][c] == MUD;",
        ),
        Edit("false; // This maze has none.", "maze[cell / COLS][cell % COLS] == MUD;"),
        Edit('"%d%c", maze[r][c],', '"%d%c", maze[r][c] == MUD ? 0 : maze[r][c],'),
    ),
)
