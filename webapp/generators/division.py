"""Recursive division: part a space with a wall that has one door, then do the same on each side."""

from webapp.generators.base import FIRST_KIND, GROUND, Generator, Steps, silent
from webapp.generators.site import Site
from webapp.maze import ROAD, WALL
from webapp.runs.model import Kind, Legend, Panel
from webapp.runs.operations import NOTHING, Add, Paint, Point, Remove
from webapp.solvers.base import MOVE_THERE, OUTLINE, mark
from webapp.translations import Phrase

START, PUSH, FORGET, SHOW, CORRIDOR, TAKE, RAISE, ACROSS, DOWN = range(FIRST_KIND, FIRST_KIND + 9)


def divide(site: Site) -> Steps:
    """A space is its top left room and its bottom right. `right` and `down` lead to a next cell."""
    right, down = 1, site.cols
    spaces = [site.ends]
    yield START, *site.ends
    while spaces:
        first, last = spaces.pop()
        rows, cols = (cells // 2 + 1 for cells in divmod(last - first, site.cols))
        yield FORGET, first
        yield SHOW, first, last
        if rows == 1 or cols == 1:
            # A wall here would be all door. A seed's maze depends on drawing its two numbers still.
            for _ in range(2 * (rows * cols - 1)):
                site.chance()
            yield CORRIDOR, first, last
            continue
        yield TAKE, first, last
        if rows > cols or (rows == cols and site.chance() < 0.5):
            kind, over, depth, along, length = ACROSS, down, rows, right, cols
        else:
            kind, over, depth, along, length = DOWN, right, cols, down, rows
        begin = first + site.pick(range(1, 2 * depth - 1, 2)) * over
        wall = range(begin, begin + (2 * length - 1) * along, along)
        door = site.pick(wall[::2])
        site.fill(wall, WALL)
        site.board[door] = ROAD
        yield RAISE, wall[0], wall[-1]
        for side in (first, wall[-1] - over), (wall[0] + over, last):
            spaces.append(side)
            yield PUSH, *side
        yield kind, door


WAIT = Add("spaces", Phrase("{cell} to {corner}"))
LEAVE = (Remove("spaces"), Point("head", NOTHING))
DOOR = (mark(ROAD), MOVE_THERE)

KINDS = {
    START: Kind(
        "start",
        Phrase("Start with open ground"),
        Phrase(
            "This maze is made by adding walls. The open ground is the first space on the stack."
        ),
        (WAIT,),
    ),
    PUSH: silent(WAIT),
    FORGET: silent(Paint("outline")),
    SHOW: silent(OUTLINE),
    CORRIDOR: Kind(
        "corridor",
        Phrase("Leave {cell} to {corner}"),
        Phrase("Take the space from {cell} to {corner}. It is a corridor, too narrow to divide."),
        LEAVE,
    ),
    TAKE: Kind(
        "take",
        Phrase("Take {cell} to {corner}"),
        Phrase(
            "Take the space from {cell} to {corner}. "
            "It has more than one way through, so divide it."
        ),
        LEAVE,
    ),
    RAISE: silent(mark(WALL)),
    ACROSS: Kind(
        "across",
        Phrase("Wall across, door at {cell}"),
        Phrase(
            "Build a wall across it. One door, at {cell}, keeps its two sides joined. "
            "Both go on the stack."
        ),
        DOOR,
    ),
    DOWN: Kind(
        "down",
        Phrase("Wall down, door at {cell}"),
        Phrase(
            "Build a wall down it. One door, at {cell}, keeps its two sides joined. "
            "Both go on the stack."
        ),
        DOOR,
    ),
}

DIVISION = Generator(
    name="division",
    title=Phrase("Recursive division"),
    about=Phrase("Long straight walls, each with one door."),
    join=divide,
    kinds=KINDS,
    panel=Panel("spaces", Phrase("Stack of spaces"), Phrase("Newest on top"), top="newest"),
    legend=Legend(GROUND, outline=Phrase("the space in hand")),
    facts=("corner",),
    areas=(SHOW, RAISE),
    ground=lambda site: site.area(*site.ends),
)
