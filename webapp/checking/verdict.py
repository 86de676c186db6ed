"""The three answers to a check: correct, wrong, or unclear."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce

from webapp.maze import Cell, Maze, MazeError, Order
from webapp.translations import Phrase, sentences, tr

CORRECT = Phrase("Correct.")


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
            return tr("line {first:,}", first=self.first)
        return tr("lines {first:,} to {last:,}", first=self.first, last=self.last)

    def __str__(self) -> str:
        return tr("{what} on {lines}", what=self.what, lines=self.lines)


def _listed(passages: Sequence[Passage]) -> str:
    return reduce(
        lambda some, last: tr("{passages}; {passage}", passages=some, passage=last),
        map(str, passages),
    )


@dataclass(frozen=True)
class Verdict:
    """Correct or wrong, and why."""

    correct: bool
    reason: str
    """The message, without what a heading above it would say."""
    headline: str | None = None
    """The crash, if that is what is wrong."""
    doubt: str = ""
    """Why this verdict may be false. With one, it stands only if the student picked the lines."""
    order: Order | None = None
    """The order under which `mistake` gives the output, or else whose right run is nearest."""
    solver: str = "recursive"
    """The search that shows a right run: `bfs` or `dijkstra`, if the route must be shortest."""
    expected: bytes | None = None
    """The final map of `solver` under `order`."""
    run_on: Maze | None = None
    """The maze of that run. Where any exit will do, its goal is the one that the run meets."""
    yours: bytes | None = None
    """The output, as a digit from 0 to 9 for each cell."""
    route: Sequence[Cell] = ()
    """The cells that were listed, as far as they are inside the maze."""
    taken: frozenset[Cell] = frozenset()
    """The cells of its route, if that is a valid one."""
    dead_ends: frozenset[Cell] = frozenset()
    """The 3s of a right map of backtracking. They say more about its order than its route does."""
    orders: tuple[Order, ...] = ()
    """The orders that give exactly this output."""
    mistake: str | None = None
    cell: Cell | None = None
    """The first wrong cell. It is always inside the maze."""
    step: int | None = None
    """From 1: the first wrong step of `mistake`, or else where the right run decides that cell."""
    pasted_maze: Maze | None = None
    """The maze of the output, if its walls or its size differ."""
    ran_on_pasted_maze: bool = False
    """The output shows that maze unsolved too, so it was not the search that changed the walls."""
    notes: tuple[str, ...] = ()
    """What was assumed in reading the output."""
    judged: Sequence[Passage] = ()
    others: Sequence[Passage] = ()
    """What else could have been judged."""

    @property
    def moves(self) -> int | None:
        """The length of its route, if that is a valid one."""
        return len(self.taken) - 1 if self.taken else None

    @property
    def cells(self) -> Collection[Cell]:
        """A valid route's cells: in order if they were listed, and otherwise as a set."""
        return self.route or self.taken

    @property
    def message(self) -> str:
        """The verdict in words. With no route to praise, the reason itself says "Correct"."""
        if self.headline:
            return tr("{crash}. {advice}", crash=self.headline, advice=self.reason)
        return sentences(CORRECT if self.correct and self.taken else "", self.reason)

    @property
    def grounds(self) -> str:
        """A sentence that names the lines that were judged."""
        return tr("Judged: {passages}.", passages=_listed(self.judged))

    @property
    def in_full(self) -> str:
        """The message, and the lines that were judged."""
        return sentences(self.message, self.grounds)


class UnclearError(MazeError):
    """The output cannot be judged as it is. The message says what is needed."""

    def __init__(self, message: str, candidates: Sequence[Passage] = ()) -> None:
        super().__init__(message)
        self.candidates = candidates

    @property
    def in_full(self) -> str:
        """The message, and the lines that may hold the answer."""
        if not self.candidates:
            return str(self)
        return sentences(str(self), tr("It holds {passages}.", passages=_listed(self.candidates)))
