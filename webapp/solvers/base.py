"""What every solver is made of: a search that yields steps, and a table of what they mean."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from webapp.maze import MOVES, WALL, Cell, Maze, Order

STEP_BUDGET = 200_000

Steps = Iterator[tuple[int, int]]
"""Each step is a kind and a cell."""


class Search:
    """A solver's working copy of a maze.

    The board is one flat row of digits with a frame of wall around the maze. So a cell is a
    single number, its neighbour is `cell + move`, and no solver has to test for the edge.
    """

    def __init__(self, maze: Maze, order: Order) -> None:
        self.width = maze.cols + 2
        edge = bytes([WALL]) * (self.width + 1)
        self.board = bytearray(edge + bytes([WALL, WALL]).join(maze.split(maze.walls)) + edge)
        self.start = self.number(maze.start)
        self.goal = self.number(maze.goal)
        self.moves = tuple(MOVES[way][0] * self.width + MOVES[way][1] for way in order)
        self.route: list[int] = []
        """The solver leaves its answer here, start first. It stays empty if there is none."""

    def number(self, cell: Cell) -> int:
        """Where a (row, column) lies on the board."""
        return (cell[0] + 1) * self.width + cell[1] + 1

    def cell(self, number: int) -> Cell:
        """The (row, column) of a place on the board."""
        return number // self.width - 1, number % self.width - 1


@dataclass(frozen=True)
class Kind:
    """What one kind of step does and says. The player applies this and knows no solver.

    `log` and `says` may hold the blanks that docs/architecture.md lists, such as {cell}.
    """

    line: str
    """The tag of the listing line that it lights."""
    log: str
    says: str
    write: int | None = None
    """The digit that it writes in its cell."""
    push: tuple[str, ...] = ()
    """The lists that its cell joins."""
    pop: tuple[str, ...] = ()
    """The lists that then give up their next cell."""
    head: Literal["enter", "stay", "back", "move", "rest"] = "rest"
    """Where the search stands afterwards, and whether it goes on looking at neighbours.

    enter: on the cell, about to look at its first neighbour.
    stay:  where it was, about to look at the neighbour after this cell.
    back:  on the end of the thread, about to look at the neighbour after this cell.
    move:  on the cell, looking no further.
    rest:  where it was, looking no further.
    """
    looks: Literal["none", "until", "rest"] = "none"
    """The blocked neighbours seen just before it: those up to its cell, or all that were left."""
    link: bool = False
    """Its cell remembers the head as the cell that it came from."""
    effect: Literal["cut", "branch", "best", "finish"] | None = None
    """A change to many cells at once.

    cut:    the thread's cells between this cell and the head turn to 3.
    branch: the thread joins the tree of routes.
    best:   the same, and the thread becomes the list "route".
    finish: the list "route" stays, and every other visited cell turns to 3.
    """
    asks: Literal["neighbour", "back", "waiting", "goal"] | None = None
    """What a student predicts here: a neighbour, going back, a waiting cell, or the goal."""


@dataclass(frozen=True)
class CellList:
    """A stack, queue or list of cells that a solver keeps."""

    name: str
    title: str = ""
    """The name of its panel. Without one it is not shown."""
    next: Literal["last", "first", "lowest"] = "last"
    """Which cell a pop takes. The lowest goes by moves so far plus distance to the goal."""
    row: str = "{cell}"
    waiting: bool = False
    """The board outlines its cells."""


BLOCKED = {
    "outside": "Look {way}: that is outside the maze, which counts as wall.",
    "waiting": "Look {way}: {cell} is waiting already.",
    "1": "Look {way}: {cell} is a wall.",
    "2": "Look {way}: {cell} was visited already.",
    "3": "Look {way}: {cell} is a known dead end.",
    "6": "Look {way}: {cell} holds 6, not 0.",
    "call": "Look {way}: {cell} holds 0, so make a new call for it.",
}


@dataclass(frozen=True)
class Solver:
    """A search, with all that the page needs to replay it."""

    name: str
    title: str
    about: str
    search: Callable[[Search], Steps]
    kinds: Mapping[int, Kind]
    """Numbered from 0, with no gaps."""
    lists: tuple[CellList, ...]
    """The first is its working memory, whose largest size is reported as `peak`."""
    thread: str
    """The list that the thread runs through, or "tree" for the newest cell's branch."""
    peak: str
    out_of_steps: int | None = None
    """The kind that closes a run at the step budget. Without it there is no budget."""
    blocked: Mapping[str, str] = field(default_factory=lambda: BLOCKED)
    """What "line by line" says on the lines tagged "look" and "call"."""
    quiz: Mapping[str, str] = field(default_factory=dict)
    """Predict's question, and what it says to each sort of wrong answer."""
    textbook: bool = False
    """It can be shown in the notation of 3 visited, 6 entrance, 9 exit."""

    @property
    def counts_routes(self) -> bool:
        """Whether it finds many routes, not one."""
        return any(kind.effect == "branch" for kind in self.kinds.values())
