"""The three rules for moving, and what a move costs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from webapp.maze import DEFAULT_ORDER, DIAGONALS, MOVES, WORD_OF_MOVE, Cell, Maze, Order
from webapp.translations import Phrase, series, tr

Way = tuple[int, int]
"""What a move adds to the row and to the column."""

MUD_COST = 5
DIAGONAL = round(sqrt(2) * 2**29) / 2**29
"""√2 to ten places, as a binary fraction short enough that sums of it are exact in any maze.

With `sqrt(2)` itself, the same moves in another order could cost a hair less, and win a tie.
"""


@dataclass(frozen=True)
class Movement:
    """Which of the eight cells round it a search may move to."""

    name: str
    """The value of `moves`, in a link or on the command line."""
    title: str
    about: str
    diagonals: bool = False
    strict: bool = False
    """A diagonal move needs both cells beside it to be open."""

    @property
    def proviso(self) -> str:
        """What must be added to a list of its ways."""
        return tr(", with no cut corners") if self.strict else ""

    def ways(self, order: Order = DEFAULT_ORDER) -> list[Way]:
        """An order in full. Two of its ways at a right angle have their diagonal between them."""
        straight = [MOVES[letter] for letter in order]
        if not self.diagonals:
            return straight
        ways = []
        for way, following in pairwise([*straight, straight[0]]):
            between = way[0] + following[0], way[1] + following[1]
            ways += [way, between] if between in DIAGONALS else [way]
        return ways + [way for way in DIAGONALS if way not in ways]

    def in_words(self, order: Order) -> str:
        """An order in full, such as "down, right, up, left"."""
        return series(WORD_OF_MOVE[way] for way in self.ways(order))

    def cuts_corner(self, maze: Maze, here: Cell, there: Cell) -> bool:
        """Whether a move is a diagonal that this rule forbids, for a wall that stands beside it."""
        is_bound = self.strict and is_diagonal(here, there)
        return is_bound and not all(map(maze.is_road, beside_diagonal(here, there)))

    def neighbours(self, maze: Maze, cell: Cell, order: Order = DEFAULT_ORDER) -> Iterator[Cell]:
        """The road cells that are one move away, in order."""
        for down, right in self.ways(order):
            near = cell[0] + down, cell[1] + right
            if maze.is_road(near) and not self.cuts_corner(maze, cell, near):
                yield near

    def distances(self, downs: Sequence[int], acrosses: Sequence[int]) -> list[float]:
        """The cost of going so many rows and columns with no wall or mud: Manhattan, or octile.

        It is a whole table, row after row, since a call for each cell would take most of the time.
        """
        if not self.diagonals:
            return [down + across for down in downs for across in acrosses]
        return [
            abs(down - across) + min(down, across) * DIAGONAL
            for down in downs
            for across in acrosses
        ]


FOUR = Movement("4", Phrase("Four directions"), Phrase("Down, right, up and left."))
EIGHT = Movement(
    "8",
    Phrase("Eight directions"),
    Phrase("Diagonals too, even between two walls, as in data-structure textbooks."),
    diagonals=True,
)
EIGHT_STRICT = Movement(
    "8-strict",
    Phrase("Eight, no cut corners"),
    Phrase("A diagonal only if both cells beside it are open, as in games."),
    diagonals=True,
    strict=True,
)
MOVEMENTS = {movement.name: movement for movement in (FOUR, EIGHT, EIGHT_STRICT)}


def way_between(here: Cell, there: Cell) -> Way:
    """The move that leads from one cell to another."""
    return there[0] - here[0], there[1] - here[1]


def is_diagonal(here: Cell, there: Cell) -> bool:
    """Whether a move changes both the row and the column."""
    return here[0] != there[0] and here[1] != there[1]


def beside_diagonal(here: Cell, there: Cell) -> tuple[Cell, Cell]:
    """The two cells that a diagonal move passes between."""
    return (here[0], there[1]), (there[0], here[1])


def cost_of(maze: Maze, route: Sequence[Cell], diagonal: float = DIAGONAL) -> float:
    """A move costs 1, or 5 if it enters mud. A diagonal one costs √2 times as much."""
    return sum(
        (MUD_COST if maze.is_mud(there) else 1) * (diagonal if is_diagonal(here, there) else 1)
        for here, there in pairwise(route)
    )


def costs_vary(maze: Maze, movement: Movement) -> bool:
    """Whether a route's cost can be anything but its number of moves."""
    return bool(maze.mud) or movement.diagonals


def amount(cost: float) -> str:
    """A cost as a result shows it: 12, or 12.73."""
    return f"{cost:,.0f}" if cost == int(cost) else f"{cost:,.2f}"
