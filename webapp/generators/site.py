"""Where a maze is built: rooms on every second row and column, with a door's place between two."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from webapp.maze import DEAD_END, ROAD, ROUTE, WALL, Maze

Chance = Callable[[], float]
"""`Random.random`: the one method whose numbers Python promises never to change."""
Item = TypeVar("Item")

WITHOUT_MARKS = bytes.maketrans(bytes([ROUTE, DEAD_END]), bytes([ROAD, ROAD]))


class Site:
    """A board that begins as solid wall. A cell is row × columns + column."""

    def __init__(self, rows: int, cols: int, chance: Chance) -> None:
        self.rows, self.cols, self.chance = rows, cols, chance
        self.down, self.across = _room_lines(rows), _room_lines(cols)
        self.rooms = [row * cols + col for row in self.down for col in self.across]
        self.board = bytearray([WALL]) * (rows * cols)
        self.ends = self.rooms[0], self.rooms[-1]

    def beside(self, room: int) -> list[int]:
        """The rooms that share a wall with this one."""
        row, col = divmod(room, self.cols)
        rooms = []
        if row >= 2:
            rooms.append(room - 2 * self.cols)
        if row + 2 < self.rows:
            rooms.append(room + 2 * self.cols)
        if col >= 2:
            rooms.append(room - 2)
        if col + 2 < self.cols:
            rooms.append(room + 2)
        return rooms

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Every two rooms that could be joined."""
        for room in self.rooms:
            if room % self.cols + 2 < self.cols:
                yield room, room + 2
        for room in self.rooms[: -len(self.across)]:
            yield room, room + 2 * self.cols

    def area(self, first: int, last: int) -> list[range]:
        """The rows of a rectangle, given its top left cell and its bottom right."""
        width = (last - first) % self.cols + 1
        return [range(left, left + width) for left in range(first, last + 1, self.cols)]

    def fill(self, line: range, digit: int) -> None:
        """Write a digit in a line of cells."""
        self.board[line.start : line.stop : line.step] = bytes([digit]) * len(line)

    def pick(self, items: Sequence[Item]) -> Item:
        """Any one item."""
        return items[int(self.chance() * len(items))]

    def take(self, items: list[Item]) -> Item:
        """Remove any one item, in constant time."""
        at = int(self.chance() * len(items))
        items[at], items[-1] = items[-1], items[at]
        return items.pop()

    def maze(self) -> Maze:
        """What has been built."""
        start, goal = (divmod(end, self.cols) for end in self.ends)
        return Maze(self.rows, self.cols, bytes(self.board.translate(WITHOUT_MARKS)), start, goal)


def between(room: int, other: int) -> int:
    """The place for a door between two rooms."""
    return (room + other) // 2


def _room_lines(side: int) -> range:
    """The rows or columns that hold rooms.

    Outside the grid is wall anyway, so an even side goes without its far border in place of
    doubling it, and a side of 1 or 3 goes without both.
    """
    return range(0 if side in (1, 3) else 1, side, 2)
