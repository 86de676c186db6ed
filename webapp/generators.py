"""Seeded maze generators.

All but `scatter` see the maze as rooms on every second row and column. They choose which rooms
to join, so that exactly one route leads from any room to any other.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from webapp.maze import ROAD, WALL, Maze, MazeError, check_size, quote

SCATTERED_SHARE = 0.33

Chance = Callable[[], float]
"""`Random.random`: the one method whose numbers Python promises never to change."""
Doors = Iterator[tuple[int, int]]
"""Pairs of neighbouring rooms to join."""


@dataclass(frozen=True)
class Rooms:
    """A rectangle of rooms, numbered row after row."""

    rows: int
    cols: int

    def __len__(self) -> int:
        return self.rows * self.cols

    def beside(self, room: int) -> list[int]:
        """The rooms that share a wall with this one."""
        row, col = divmod(room, self.cols)
        rooms = []
        if row > 0:
            rooms.append(room - self.cols)
        if row < self.rows - 1:
            rooms.append(room + self.cols)
        if col > 0:
            rooms.append(room - 1)
        if col < self.cols - 1:
            rooms.append(room + 1)
        return rooms

    def doors(self) -> Doors:
        """Every pair of rooms that could be joined."""
        for room in range(len(self)):
            if (room + 1) % self.cols:
                yield room, room + 1
        for room in range(len(self) - self.cols):
            yield room, room + self.cols


def backtracker(rooms: Rooms, chance: Chance) -> Doors:
    """Walk to a new room while there is one, and go back when there is none."""
    path = [int(chance() * len(rooms))]
    joined = set(path)
    while path:
        if new := [room for room in rooms.beside(path[-1]) if room not in joined]:
            room = _pick(new, chance)
            yield path[-1], room
            joined.add(room)
            path.append(room)
        else:
            path.pop()


def prim(rooms: Rooms, chance: Chance) -> Doors:
    """Grow from one room, each time by any room that touches the maze so far."""
    frontier = [int(chance() * len(rooms))]
    seen, joined = set(frontier), set[int]()
    while frontier:
        room = _take(frontier, chance)
        neighbours = rooms.beside(room)
        if joined:
            yield _pick([other for other in neighbours if other in joined], chance), room
        joined.add(room)
        frontier += [other for other in neighbours if other not in seen]
        seen.update(neighbours)


def kruskal(rooms: Rooms, chance: Chance) -> Doors:
    """Take the walls in a random order, and open each one that parts two separate groups."""
    leader = list(range(len(rooms)))

    def group(room: int) -> int:
        while leader[room] != room:
            leader[room] = leader[leader[room]]
            room = leader[room]
        return room

    doors = list(rooms.doors())
    while doors:
        one, other = _take(doors, chance)
        first, second = group(one), group(other)
        if first != second:
            leader[max(first, second)] = min(first, second)
            yield one, other


def wilson(rooms: Rooms, chance: Chance) -> Doors:
    """From each new room wander until the maze is met, then join that walk without its loops."""
    beside = [rooms.beside(room) for room in range(len(rooms))]
    joined = bytearray(len(rooms))
    # The first walk is the longest, and in a thin maze the middle is much the easiest to meet.
    joined[rooms.rows // 2 * rooms.cols + rooms.cols // 2] = True
    left_by = [0] * len(rooms)
    for first in range(len(rooms)):
        room = first
        while not joined[room]:
            # Only the last way out of a room is kept, and that erases the loops.
            left_by[room] = _pick(beside[room], chance)
            room = left_by[room]
        room = first
        while not joined[room]:
            joined[room] = True
            yield room, left_by[room]
            room = left_by[room]


def division(rooms: Rooms, chance: Chance) -> Doors:
    """Part the space with a wall that has one door, then do the same on each side."""
    spaces = [(0, rooms.rows, rooms.cols)]
    while spaces:
        corner, rows, cols = spaces.pop()
        if rows > cols or (rows == cols > 1 and chance() < 0.5):
            above = 1 + int(chance() * (rows - 1))
            below = corner + above * rooms.cols
            door = below + int(chance() * cols)
            yield door - rooms.cols, door
            spaces += (corner, above, cols), (below, rows - above, cols)
        elif cols > 1:
            left = 1 + int(chance() * (cols - 1))
            door = corner + left + int(chance() * rows) * rooms.cols
            yield door - 1, door
            spaces += (corner, rows, left), (corner + left, rows, cols - left)


def scatter(rows: int, cols: int, loops: float, chance: Chance) -> Maze:
    """Drop walls anywhere, then clear one random staircase from corner to corner."""
    share = SCATTERED_SHARE * (1 - loops)
    walls = bytearray(chance() < share for _ in range(rows * cols))
    down, right = rows - 1, cols - 1
    walls[0] = ROAD
    while down or right:
        walls[down * cols + right] = ROAD
        if chance() * (down + right) < down:
            down -= 1
        else:
            right -= 1
    return Maze(rows, cols, bytes(walls), (0, 0), (rows - 1, cols - 1))


Builder = Callable[[int, int, float, Chance], Maze]


def _of_rooms(choose: Callable[[Rooms, Chance], Doors]) -> Builder:
    """Turn a way of choosing doors into a builder of mazes."""

    def build(rows: int, cols: int, loops: float, chance: Chance) -> Maze:
        down, across = _room_lines(rows), _room_lines(cols)
        rooms = Rooms(len(down), len(across))
        if len(rooms) == 1:
            return Maze(rows, cols, bytes(rows * cols), (0, 0), (rows - 1, cols - 1))
        cells = [row * cols + col for row in down for col in across]
        doors = list(choose(rooms, chance))
        if loops:
            doors += [door for door in rooms.doors() if chance() < loops]
        walls = bytearray([WALL]) * (rows * cols)
        for one, other in doors:
            here, there = cells[one], cells[other]
            walls[here] = walls[(here + there) // 2] = walls[there] = ROAD
        return Maze(rows, cols, bytes(walls), (down[0], across[0]), (down[-1], across[-1]))

    return build


def _room_lines(side: int) -> range:
    """The rows or columns that hold rooms.

    Outside the grid is wall anyway, so an even side goes without its far border in place of
    doubling it, and a side of 1 or 3 goes without both.
    """
    return range(0 if side in (1, 3) else 1, side, 2)


def _pick(rooms: list[int], chance: Chance) -> int:
    return rooms[int(chance() * len(rooms))]


Item = TypeVar("Item")


def _take(items: list[Item], chance: Chance) -> Item:
    """Remove any one item, in constant time."""
    at = int(chance() * len(items))
    items[at], items[-1] = items[-1], items[at]
    return items.pop()


@dataclass(frozen=True)
class Generator:
    """A way to make mazes, with the words that offer it."""

    title: str
    about: str
    build: Builder


GENERATORS = {
    "backtracker": Generator(
        "Backtracker", "Long winding corridors with few dead ends.", _of_rooms(backtracker)
    ),
    "prim": Generator("Prim", "Grows from one spot, with many short dead ends.", _of_rooms(prim)),
    "kruskal": Generator(
        "Kruskal", "Joins small pieces all over, for an even texture.", _of_rooms(kruskal)
    ),
    "wilson": Generator(
        "Wilson", "Random walks, which make every possible maze equally likely.", _of_rooms(wilson)
    ),
    "division": Generator(
        "Recursive division", "Long straight walls, each with one door.", _of_rooms(division)
    ),
    "scatter": Generator("Scattered walls", "Open ground with many routes.", scatter),
}


def generate(name: str, rows: int, cols: int, seed: int, loops: int = 0) -> Maze:
    """A maze that has a route. `loops` is the percentage of its inner walls to open again."""
    if name not in GENERATORS:
        raise MazeError(f"{quote(name)} is not a generator. Use one of {', '.join(GENERATORS)}.")
    check_size(rows, cols)
    if seed < 0:
        raise MazeError("The seed must be a whole number, 0 or more.")
    if not 0 <= loops <= 100:
        raise MazeError("Loops must be a percentage, from 0 to 100.")
    return GENERATORS[name].build(rows, cols, loops / 100, Random(seed).random)
