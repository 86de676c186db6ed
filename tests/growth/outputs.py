"""Outputs of any size, ordinary and awkward. Each shape gives a maze and about that much text."""

from math import isqrt

from tests.checking.printers import FORMS
from tests.mazes import serpentine
from webapp.maze import CLASSIC, Maze
from webapp.solvers import SOLVERS
from webapp.trace import solve

WIDE = Maze(2, 2047, bytes(2047) + b"\1" * 2047, (0, 0), (0, 1))
WIDE_MAP = "26" + "0" * 2045 + "\n" + "1" * 2047
TALL = Maze(100, 2, bytes(200), (0, 0), (99, 1))


def repeated(piece, before="", after="", maze=CLASSIC):
    return lambda size: (maze, before + piece * (size // len(piece)) + after)


def growing(form, characters_to_a_cell):
    """The maze grows with the text."""

    def make(size):
        maze = serpentine(isqrt(size // characters_to_a_cell) // 4 * 4 + 1)
        return maze, FORMS[form](maze, solve(maze, SOLVERS["recursive"]).route)

    return make


def distinct(line):
    """Lines whose words are all different."""
    names = str.maketrans("0123456789", "abcfghijkm")

    def make(size):
        numbers = range(size // (len(line) + 4))
        return CLASSIC, "".join(line.format(f"{n:06}".translate(names)) for n in numbers)

    return make


SHAPES = {
    "a long list": growing("list: arrows", 12),
    "a list of steps": growing("list: steps", 12),
    "a long string of moves": growing("moves: words", 12),
    "a large drawing": growing("map: double width", 12),
    "a large map": growing("map: ours", 12),
    "log lines before a wide map": repeated("at 1 2 3\n", after=WIDE_MAP, maze=WIDE),
    "short rows before a wide map": repeated("1 0 2 0\n", after=WIDE_MAP, maze=WIDE),
    "lines of 13 numbers": repeated("10 11 12 13 14 15 16 17 18 19 20 21 22\n"),
    "a map at every step": repeated(
        "#######\n#*    #\n#* #  #\n" + "# #   #\n" * 3 + "##    #\n#######\n\n"
    ),
    "rows without end": repeated("1 2 2 1 2 0 1\n"),
    "pairs on a tall maze": repeated("0 1\n1 0\n\n", maze=TALL),
    "many routes": repeated("RRRDDDDDR "),
    "many lists": repeated("Path: [(1, 1), (1, 2), (6, 5)]\n"),
    "many whole lists on a line": repeated("(1,1) (1,2) (6,5) "),
    "a log of visits": repeated("visit (1, 1)\n"),
    "a label for each cell": distinct("{} (1,1)\n"),
    "a label for each move": distinct("{} down\n"),
    "many claims": repeated("no path "),
    "many claims in Chinese, never finished": repeated("没有从"),
    "claims in Chinese that are taken back": repeated("不是无解的迷宫,"),
    "moves in Chinese, a line for each": repeated("又向右,先向下走\n"),
    "moves in Chinese": repeated("向下走，然后如下"),
    "many crashes": repeated("IndexError: x\n"),
    "open brackets": repeated("((( [ "),
    "an open quote in each bracket": repeated("['a] "),
    "quotes": repeated("'a\"", "[", "]"),
    "spaces in a bracket": repeated(" ", "(1", "x"),
    "spaces after a cell": repeated(" ", "(1,1)", "(1,2)"),
    "blank lines": repeated("    \n", "(1,1)", "(1,2)"),
    "digits": repeated("1"),
    "numbers on one line": repeated("1, 22, "),
    "letters": repeated("DRULx"),
    "arrows": repeated("-----> "),
    "dots": repeated("a.", after="Error"),
}
