"""The three answers to a check: correct, wrong, or unclear."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.maze import Cell, Maze, MazeError, Order


@dataclass(frozen=True)
class Passage:
    """Lines of the output that may hold the answer."""

    number: int | None
    """Give this to `check` to have just these lines judged. A crash has none."""
    what: str
    first: int
    last: int
    excerpt: str

    @property
    def lines(self) -> str:
        """As in "line 3" or "lines 3 to 10"."""
        if self.first == self.last:
            return f"line {self.first:,}"
        return f"lines {self.first:,} to {self.last:,}"

    def __str__(self) -> str:
        return f"{self.what} on {self.lines}"


@dataclass(frozen=True)
class Verdict:
    """Correct or wrong, and why."""

    correct: bool
    message: str
    headline: str | None = None
    """The crash, if that is what is wrong."""
    doubt: str = ""
    """Why this verdict may be false. With one, it stands only if the student picked the lines."""
    order: Order | None = None
    """The order under which `mistake` gives the output, or else whose right run is nearest."""
    expected: bytes | None = None
    """The final map of `recursive` under `order`."""
    yours: bytes | None = None
    """The output, as a digit from 0 to 9 for each cell."""
    route: Sequence[Cell] = ()
    """The cells that were listed, as far as they are inside the maze."""
    orders: tuple[Order, ...] = ()
    """The orders that give exactly this output."""
    mistake: str | None = None
    cell: Cell | None = None
    """The first wrong cell. It is always inside the maze."""
    step: int | None = None
    """From 1: the first wrong step of `mistake`, or else where the right run decides that cell."""
    pasted_maze: Maze | None = None
    """The maze of the output, if its walls or its size differ."""
    notes: tuple[str, ...] = ()
    """What was assumed in reading the output."""
    judged: Sequence[Passage] = ()
    others: Sequence[Passage] = ()
    """What else could have been judged."""


class UnclearError(MazeError):
    """The output cannot be judged as it is. The message says what is needed."""

    def __init__(self, message: str, candidates: Sequence[Passage] = ()) -> None:
        super().__init__(message)
        self.candidates = candidates
