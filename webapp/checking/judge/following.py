"""A wall follower walks out of each dead end again, so its walk is no route, though it is right."""

from collections.abc import Iterator, Sequence, Set
from itertools import groupby, product, takewhile, zip_longest

from webapp.checking.task import Task
from webapp.maze import Cell
from webapp.movement import Way
from webapp.translations import Phrase

ITS_WALK = Phrase(
    "This is the whole walk of a wall follower. It reaches the goal, but enters some cells twice. "
    "Does the assignment ask for the walk? If not, take each loop out as it closes."
)
COMPASS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
HANDS = (1, -1)
FIRST_TURNS = ((2, 2), (1, 1), (3, 3), (1, 2), (2, 3))
"""With eight ways, programs differ in how many eighths of a circle they first turn towards the
wall: after a straight move, and after a diagonal one."""


def is_a_followers_walk(maze: Task, cells: Sequence[Cell]) -> bool:
    """Whether a list is a walk that comes back to a cell. It may name a cell at each turn on it."""
    listed = [cell for cell, _ in groupby([maze.start, *cells])]
    if listed[-1] not in maze.goals or len(set(listed)) == len(listed):
        return False
    return any(all(a == b for a, b in zip_longest(listed, walk)) for walk in _walks(maze))


def is_a_followers_trail(maze: Task, marked: Set[Cell]) -> bool:
    """Whether a map marks just the cells of such a walk."""
    cells = {maze.start, maze.goal, *marked}
    for walk in _walks(maze):
        inside = list(takewhile(cells.__contains__, walk))
        if len(inside) > len(cells) == len(set(inside)):
            return True
    return False


def _walks(maze: Task) -> Iterator[Iterator[Cell]]:
    """With either hand, and facing any way. There are none if the assignment picks the route."""
    if maze.rules.pick_a_route:
        return
    for hand, facing in product(HANDS, range(4)):
        yield _walk(maze, COMPASS[::2], hand, facing, (1, 1))
    if maze.movement.diagonals:
        for hand, facing, turns in product(HANDS, range(8), FIRST_TURNS):
            yield _walk(maze, COMPASS, hand, facing, turns)


def _walk(
    maze: Task, ways: list[Way], hand: int, facing: int, first_turns: tuple[int, int]
) -> Iterator[Cell]:
    """It turns towards its hand, then back until a way is open. It ends at a goal or in circles."""
    here, stood = maze.start, set()
    yield here
    while here not in maze.goals and (here, facing) not in stood:
        stood.add((here, facing))
        first = facing + hand * first_turns[facing % 2]
        for turn in range(len(ways)):
            way = (first - hand * turn) % len(ways)
            near = here[0] + ways[way][0], here[1] + ways[way][1]
            if maze.is_road(near) and maze.is_move(here, near):
                here, facing = near, way
                yield here
                break
