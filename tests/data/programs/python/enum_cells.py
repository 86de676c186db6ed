from __future__ import annotations
from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional


class Tile(Enum):
    OPEN = " "
    ROCK = "X"
    TRAIL = "*"


class Spot(NamedTuple):
    row: int
    column: int


@dataclass
class Link:
    spot: Spot
    previous: Optional[Link] = None


def depth_first(first: Spot, is_goal: Callable, successors: Callable) -> Optional[Link]:
    frontier = [Link(first)]
    explored = {first}
    while frontier:
        link = frontier.pop()
        if is_goal(link.spot):
            return link
        for child in successors(link.spot):
            if child not in explored:
                explored.add(child)
                frontier.append(Link(child, link))
    return None


O, X = Tile.OPEN, Tile.ROCK


class Cave:
    def __init__(self) -> None:
        self._tiles = [
            [O, O, X, O, O, O, O],
            [O, O, O, X, X, O, O],
            [O, O, O, O, O, O, O],
            [O, O, O, O, O, X, O],
            [O, X, X, X, O, O, X],
            [O, O, X, X, X, O, O],
            [O, X, X, X, O, O, X],
            [O, O, O, O, O, X, O]
        ]
        self.entrance = Spot(0, 5)
        self.treasure = Spot(7, 1)

    def successors(self, s: Spot) -> list[Spot]:
        near = [Spot(s.row + 1, s.column), Spot(s.row - 1, s.column),
                Spot(s.row, s.column + 1), Spot(s.row, s.column - 1)]
        inside = [n for n in near if 0 <= n.row < 8 and 0 <= n.column < 7]
        return [n for n in inside if self._tiles[n.row][n.column] is not Tile.ROCK]

    def paint(self, link: Optional[Link]) -> int:
        count = 0
        while link is not None:
            self._tiles[link.spot.row][link.spot.column] = Tile.TRAIL
            link, count = link.previous, count + 1
        return count

    def __str__(self) -> str:
        return "\n".join("".join(t.value for t in row) for row in self._tiles)


if __name__ == "__main__":
    cave = Cave()
    print(cave, end="\n\n")
    last = depth_first(cave.entrance, lambda s: s == cave.treasure, cave.successors)
    length = cave.paint(last)
    print(cave)
    print("Steps:", length - 1)
