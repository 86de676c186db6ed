"""What every generator is made of: a way to build that yields steps, and what they mean."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from webapp.generators.site import Chance, Site, between
from webapp.maze import ROAD, WALL, Maze
from webapp.runs.model import Kind, Legend, Panel
from webapp.runs.operations import NOTHING, Operation, Paint, Point, Set
from webapp.solvers.base import DIGITS, MOVE_THERE, PULL_THREAD
from webapp.translations import Phrase

Steps = Iterator[tuple[int, ...]]
"""Each is the number of its kind, its cell, and as many of the generator's facts as it needs."""

LOOP, READY, TOO_SMALL, FIRST_KIND = range(4)
"""Every build ends with some of the first three. A generator numbers its own from the last."""

GROUND = {digit: DIGITS[digit] for digit in (ROAD, WALL)}
TIDY = (Paint("outline"), Paint("number"), Point("head", NOTHING), Point("tip", NOTHING))
FINISH = (Paint("symbol", "final"), *TIDY)

ENDINGS = {
    LOOP: Kind(
        "loop",
        Phrase("Open {cell} for a loop"),
        Phrase(
            "Open the wall at {cell} by chance. "
            "Its two rooms were joined already, so it makes a loop."
        ),
        (Set("symbol", ROAD), *TIDY),
    ),
    READY: Kind(
        "ready",
        Phrase("Place the start and the goal"),
        Phrase("Every room is joined. Leave only 0s and 1s, and place the start and the goal."),
        FINISH,
    ),
    TOO_SMALL: Kind(
        "ready",
        Phrase("Open every cell"),
        Phrase(
            "This maze is too small for two rooms and a wall between them, so all of it is road."
        ),
        FINISH,
    ),
}


def mark_both(digit: int) -> tuple[Set, Set]:
    """Write a digit in the step's room and in its door."""
    return Set("symbol", digit), Set("symbol", digit, "door")


def silent(*does: Operation) -> Kind:
    """A change that shows with the next step."""
    return Kind("", "", "", does, pace="silent")


THREAD_THROUGH_DOOR = (Set("parent", "from", "door"), Set("parent", "door"))
STAND_THERE = (MOVE_THERE, PULL_THREAD)


@dataclass(frozen=True)
class Generator:
    """A way to join rooms, with all that the page needs to replay it."""

    name: str
    title: str
    about: str
    join: Callable[[Site], Steps]
    kinds: Mapping[int, Kind]
    """Numbered from FIRST_KIND, with no gaps."""
    panel: Panel
    """Its working memory."""
    legend: Legend
    facts: tuple[str, ...] = ("door",)
    """The names of the numbers that a step may yield after its cell."""
    areas: tuple[int, ...] = ()
    """The kinds that apply to each cell of a rectangle, from their cell to their first fact."""
    ground: Callable[[Site], Iterable[range]] = lambda _: ()
    """The lines of cells that are road before the first step."""

    def site(self, rows: int, cols: int, chance: Chance) -> Site:
        """The board before the first step."""
        site = Site(rows, cols, chance)
        for line in self.ground(site):
            site.fill(line, ROAD)
        return site

    def steps(self, site: Site, loops: float) -> Steps:
        """A whole build. `loops` is the chance that an inner wall is opened afterwards."""
        if len(site.rooms) == 1:
            site.board = bytearray(len(site.board))
            site.ends = 0, len(site.board) - 1
            yield TOO_SMALL, site.ends[1]
            return
        yield from self.join(site)
        for room, other in site.pairs() if loops else ():
            door = between(room, other)
            if site.chance() < loops and site.board[door] == WALL:
                site.board[door] = ROAD
                yield LOOP, door
        yield READY, site.ends[1]

    def maze(self, rows: int, cols: int, loops: float, chance: Chance) -> Maze:
        """Build with nobody watching."""
        site = self.site(rows, cols, chance)
        for _ in self.steps(site, loops):
            pass
        return site.maze()
