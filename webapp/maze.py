"""Mazes, cells and direction orders: immutable, and valid once built."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, permutations
from typing import NewType, Self
from unicodedata import normalize

from webapp.translations import Phrase, tr
from webapp.translations.nouns import count

ROAD, WALL, ROUTE, DEAD_END, GOAL = 0, 1, 2, 3, 6

MAX_SIDE = 2048
MAX_CELLS = 1024 * 1024

Cell = tuple[int, int]
"""A (row, column), counted from 0 at the top left."""

Order = NewType("Order", str)
"""A permutation of DRUL: the order in which a solver looks at neighbours."""

MOVES = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}
WORDS = {"D": Phrase("down"), "R": Phrase("right"), "U": Phrase("up"), "L": Phrase("left")}
DIAGONALS = {
    (1, 1): Phrase("down-right"),
    (-1, 1): Phrase("up-right"),
    (-1, -1): Phrase("up-left"),
    (1, -1): Phrase("down-left"),
}
WORD_OF_MOVE = {move: WORDS[letter] for letter, move in MOVES.items()} | DIAGONALS
"""All eight ways. A run numbers them in this order, as static/js/maze.js does."""
ORDERS = tuple(Order("".join(letters)) for letters in permutations("DRUL"))
DEFAULT_ORDER = ORDERS[0]
END_WORDS = {"start": Phrase("start"), "goal": Phrase("goal")}


class MazeError(ValueError):
    """Bad input, with a message fit to show to whoever gave it."""


@dataclass(frozen=True)
class Maze:
    """A rectangle of cells. `walls` holds a 0 or a 1 for each, row after row."""

    rows: int
    cols: int
    walls: bytes = field(repr=False)
    start: Cell
    goal: Cell
    mud: bytes = field(default=b"", repr=False)
    """A 1 for each road cell that is mud, and a 0 for the rest. It is empty if there is no mud."""

    def __post_init__(self) -> None:
        check_size(self.rows, self.cols)
        if len(self.walls) != self.rows * self.cols or self.walls.translate(None, b"\0\1"):
            raise MazeError(
                tr(
                    "A {rows}×{cols} maze needs a 0 or a 1 for each cell.",
                    rows=self.rows,
                    cols=self.cols,
                )
            )
        if any(self.mud):
            self._check_mud()
        else:
            object.__setattr__(self, "mud", b"")  # So that equal mazes are written alike.
        self._check_end("start", self.start)
        self._check_end("goal", self.goal)

    @classmethod
    def from_rows(cls, rows: Sequence[Iterable[int | str]], start: Cell, goal: Cell) -> Self:
        """Build a maze from equally long rows of 0 and 1, as numbers or as characters."""
        lines = [bytes(map(int, row)) for row in rows]
        if len({len(line) for line in lines}) != 1:
            raise MazeError(tr("A maze needs at least one row, and all its rows the same length."))
        return cls(len(lines), len(lines[0]), b"".join(lines), start, goal)

    def index(self, cell: Cell) -> int:
        """Where a cell stands in `walls`."""
        return cell[0] * self.cols + cell[1]

    def cell(self, index: int) -> Cell:
        """The cell that stands at this place in `walls`."""
        return divmod(index, self.cols)

    def holds(self, cell: Cell) -> bool:
        """Whether a cell lies inside the grid."""
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_road(self, cell: Cell) -> bool:
        """Outside the grid is wall."""
        return self.holds(cell) and not self.walls[self.index(cell)]

    def is_mud(self, cell: Cell) -> bool:
        """Mud is road too."""
        return bool(self.mud) and self.holds(cell) and bool(self.mud[self.index(cell)])

    def split(self, digits: bytes) -> list[bytes]:
        """Cut a map of this maze, one digit for each cell, into its rows."""
        return [digits[at : at + self.cols] for at in range(0, len(digits), self.cols)]

    def _check_mud(self) -> None:
        if len(self.mud) != len(self.walls) or self.mud.translate(None, b"\0\1"):
            raise MazeError(
                tr(
                    "The mud of a {rows}×{cols} maze needs a 0 or a 1 a cell.",
                    rows=self.rows,
                    cols=self.cols,
                )
            )
        if WALL in compress(self.walls, self.mud):
            raise MazeError(tr("A cell cannot be both wall and mud."))

    def _check_end(self, end: str, cell: Cell) -> None:
        if self.is_road(cell):
            return
        blanks = {"end": END_WORDS[end], "cell": label(cell), "row": cell[0], "col": cell[1]}
        if self.holds(cell):
            problem = tr("The {end} {cell} is on a wall. Put it on a road cell.", **blanks)
        elif not 0 <= cell[0] < self.rows:
            problem = tr(
                "The {end} {cell} does not fit: row {row} is outside a maze of {rows}. "
                "Cells are (row,column), counted from 0.",
                rows=count(self.rows, "row"),
                **blanks,
            )
        else:
            problem = tr(
                "The {end} {cell} does not fit: column {col} is outside a maze of {cols}. "
                "Cells are (row,column), counted from 0.",
                cols=count(self.cols, "column"),
                **blanks,
            )
        raise MazeError(problem)


def check_size(rows: int, cols: int) -> None:
    """Refuse a size past the limits, before any work is spent on it."""
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE and rows * cols <= MAX_CELLS):
        raise MazeError(
            tr(
                "A maze of {rows:,}×{cols:,} is outside the limit: 1 to {side:,} cells a side, "
                "and {cells:,} cells in all.",
                rows=rows,
                cols=cols,
                side=MAX_SIDE,
                cells=MAX_CELLS,
            )
        )


def parse_order(text: str) -> Order:
    """Read an order such as DRUL, in either letter case."""
    order = Order(text.strip().upper())
    if order not in ORDERS:
        raise MazeError(
            tr("{text} is not an order. Use each of D, R, U, L once, as in DRUL.", text=quote(text))
        )
    return order


def parse_cell(text: str) -> Cell:
    """Read a cell written as 3,1 or (3, 1), also with a Chinese keyboard's wide characters."""
    try:
        row, col = map(int, normalize("NFKC", text).strip(" ()[]").split(","))
    except ValueError:
        problem = tr("{text} is not a cell. Write row,column, as in 3,1.", text=quote(text))
        raise MazeError(problem) from None
    return row, col


def around(cell: Cell) -> Iterator[Cell]:
    """The four neighbours of a cell, inside the maze or not."""
    return ((cell[0] + dr, cell[1] + dc) for dr, dc in MOVES.values())


def label(cell: Cell) -> str:
    """A cell as the student sees it: (3,1)."""
    return f"({cell[0]},{cell[1]})"


def quote(text: str) -> str:
    """A user's text, made short enough to stand in a one-line message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


CLASSIC = Maze.from_rows(
    ["1111111", "1000001", "1001001", "1010001", "1010001", "1010001", "1100001", "1111111"],
    start=(1, 1),
    goal=(6, 5),
)
