"""Can one route pass through every cell of a set, if it may move diagonally?

`covering.py` rests on the colours of a chessboard, and a diagonal move keeps its colour. So this
splits the set into rooms, at each cell that is the only way on. A route takes the rooms one after
another, and each can be settled by itself. A room that lies off the way rules the set out.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from webapp.checking.judge.covering import EFFORT, EFFORT_PER_CELL, UndecidedError
from webapp.maze import Cell
from webapp.movement import Way, way_between

Habits = frozenset[tuple[Way, Way]]
"""Pairs of ways: a walk has taken the first where it could have taken the second."""


class Room(NamedTuple):
    """Cells that no one cell cuts in two, with the ones by which a route comes and goes."""

    cells: frozenset[Cell]
    way_in: Cell
    way_out: Cell


def one_route_covers_diagonally(
    cells: Collection[Cell], start: Cell, goal: Cell, around: Callable[[Cell], Iterable[Cell]]
) -> bool:
    """Whether a route from start to goal takes each of these cells once, and no other."""
    if start == goal:
        return len(cells) == 1
    cells = frozenset(cells)
    house = _House({cell: [near for near in around(cell) if near in cells] for cell in cells})
    rooms = house.rooms(cells, start, goal)
    return bool(rooms) and all(
        house.is_walked_by_habit(room) or house.can_be_walked(room) for room in rooms
    )


def some_order_walks(
    cells: Collection[Cell], start: Cell, goal: Cell, roads: Callable[[Cell], Iterable[Cell]]
) -> bool:
    """Whether backtracking, in some order of the eight ways, takes just these and never fails."""
    house = _House({cell: list(roads(cell)) for cell in cells})
    return house.is_walked_by_habit(Room(frozenset(cells), start, goal))


class _House:
    """The cells of one set, each with the neighbours that a search could enter."""

    def __init__(self, near: dict[Cell, list[Cell]]) -> None:
        self.near = near
        self.hopeless: set[Room] = set()
        self.effort = self.patience = EFFORT + EFFORT_PER_CELL * len(near)

    def rooms(self, cells: frozenset[Cell], start: Cell, goal: Cell) -> list[Room]:
        """The rooms, smallest first. There are none if any cell is off the way.

        This is Tarjan's search for cut vertices. `low` is the earliest cell that a branch touches.
        """
        self.effort -= len(cells)
        if self.effort < 0:
            raise UndecidedError
        number, low, unplaced = {start: 0}, {start: 0}, [start]
        calls, rooms = [(start, iter(self.near[start]))], list[Room]()
        while calls:
            here, untried = calls[-1]
            for near in untried:
                if near in number:
                    low[here] = min(low[here], number[near])
                elif near in cells:
                    number[near] = low[near] = len(number)
                    unplaced.append(near)
                    calls.append((near, iter(self.near[near])))
                    break
            else:
                calls.pop()
                door = calls[-1][0] if calls else start
                low[door] = min(low[door], low[here])
                if calls and low[here] >= number[door]:
                    if number.get(goal, -1) < number[here]:
                        return []
                    room = {door}
                    while here not in room:
                        room.add(unplaced.pop())
                    rooms.append(Room(frozenset(room), door, rooms[-1].way_in if rooms else goal))
        return sorted(rooms, key=lambda room: len(room.cells)) if len(number) == len(cells) else []

    def is_walked_by_habit(self, room: Room) -> bool:
        """Whether some fixed order of the eight ways walks it. This is quick even in a large room.

        False settles nothing. Of the 40,320 orders, only the choices that come up are tried.
        """
        left, route = set(room.cells), list[Cell]()
        todo = [(room.way_in, 0, Habits())]
        while todo and self.patience > 0:
            self.patience -= 1
            here, moves, habits = todo.pop()
            left.update(route[moves:])
            route[moves:] = [here]
            left.remove(here)
            if here != room.way_out:
                onward = self._by_habit(here, left, room.way_out, habits)
                todo += [(near, moves + 1, kept) for near, kept in onward]
            elif not left:
                return True
        return False

    def _by_habit(
        self, here: Cell, left: set[Cell], way_out: Cell, habits: Habits
    ) -> Iterator[tuple[Cell, Habits]]:
        """Each move that breaks no habit and strands no neighbour, with the habits after it."""
        unvisited = [n for n in self.near[here] if n in left or n not in self.near]
        ways = {way_between(here, near): near for near in unvisited}
        urgent = {n for n in left.intersection(unvisited) - {way_out} if self._ways_on(n, left) < 2}
        for way, near in ways.items():
            if (
                near in left
                and urgent <= {near}
                and not any((other, way) in habits for other in ways)
            ):
                yield near, habits | {(way, other) for other in ways if other != way}

    def can_be_walked(self, room: Room) -> bool:
        """Try every first move, and split what is left again. May raise UndecidedError."""
        trail = [(room, self._after_one_move(room))]
        while trail:
            room, untried = trail[-1]
            if len(room.cells) <= 3:
                return True
            # Only the smaller rooms recurse, so the calls never go deep.
            for *smaller, largest in untried:
                if largest not in self.hopeless and all(map(self.can_be_walked, smaller)):
                    trail.append((largest, self._after_one_move(largest)))
                    break
            else:
                self.hopeless.add(trail.pop()[0])
        return False

    def _after_one_move(self, room: Room) -> Iterator[list[Room]]:
        """The rooms that each first move leaves. A cell with few ways on is best taken early."""
        left = room.cells - {room.way_in}
        firsts = [near for near in self.near[room.way_in] if near in left and near != room.way_out]
        for first in sorted(firsts, key=lambda cell: self._ways_on(cell, left)):
            if rooms := self.rooms(left, first, room.way_out):
                yield rooms

    def _ways_on(self, cell: Cell, left: Collection[Cell]) -> int:
        return sum(near in left for near in self.near[cell])
