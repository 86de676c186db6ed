"""The track of a cursor: where it stayed, and what the program did from there."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from webapp.maze import Cell
from webapp.programs.events import (
    Access,
    Add,
    Equal,
    Numbers,
    Remove,
)
from webapp.programs.study import Stay
from webapp.programs.watching.cursors import Cursor

Places = tuple[int, int]
"""Which of a value's numbers are the row and the column."""

MOSTLY = 0.8


class Deed(NamedTuple):
    """Something that the program did while it stayed on a cell."""

    moment: int
    stay: Stay
    event: Access | Equal | Add | Remove


class Touch(NamedTuple):
    """A look at a cell, a mark on it, or its joining a box."""

    moment: int
    stay: Stay
    cell: Cell
    event: Access | Add

    @property
    def is_look(self) -> bool:
        return isinstance(self.event, Access) and self.event.symbol is None

    @property
    def is_near(self) -> bool:
        return is_near(self.cell, self.stay.cell)

    @property
    def grid(self) -> int | None:
        return self.event.grid if isinstance(self.event, Access) else None

    @property
    def symbol(self) -> str | None:
        """What it wrote."""
        return self.event.symbol if isinstance(self.event, Access) else None


@dataclass(frozen=True)
class Track:
    """The stays of a cursor. Those of a loop have no parents yet."""

    cursor: Cursor
    recursive: bool
    stays: Sequence[Stay]
    deeds: Sequence[Deed]
    returns: Sequence[int] = ()
    """The moments at which the outermost call of its function ended."""
    box_names: dict[int, str] = field(default_factory=dict)
    by_others: Collection[int] = ()
    """The moments of the deeds between those calls, which fall to the stay before them."""

    @cached_property
    def accesses(self) -> list[Touch]:
        """The reads and writes by sites that keep close to the cursor."""
        return self._close(touches for touches in self._by_site if not _is_probe(touches))

    @cached_property
    def probes(self) -> list[Cell]:
        """The cells that some site reads from wherever the search stands, as in map[6][5] == 2."""
        return [each[0].cell for each in self._by_site if _is_probe(each) and each[0].is_look]

    @cached_property
    def _by_site(self) -> list[list[Touch]]:
        by_site: dict[int, list[Touch]] = defaultdict(list)
        for moment, stay, event in self.deeds:
            if isinstance(event, Access):
                by_site[event.site].append(Touch(moment, stay, (event.row, event.col), event))
        return list(by_site.values())

    @cached_property
    def known(self) -> set[Cell]:
        """The cells that it stayed on or looked at."""
        return {stay.cell for stay in self.stays} | {touch.cell for touch in self.accesses}

    @cached_property
    def boxes(self) -> dict[int, Places]:
        """The boxes that hold cells. Those of one name hold them alike."""
        items: dict[str, list[tuple[Numbers, Stay]]] = defaultdict(list)
        for _, stay, event in self.deeds:
            if isinstance(event, Add):
                items[self.box_names[event.box]].append((event.value.numbers, stay))
        places = {name: self.places_in(each) for name, each in items.items()}
        return {box: found for box, name in self.box_names.items() if (found := places.get(name))}

    @cached_property
    def additions(self) -> list[Touch]:
        """The cells that join a box from close by. A route that is traced back is not close."""
        by_name: dict[str, list[Touch]] = defaultdict(list)
        for moment, stay, event in self.deeds:
            places = self.boxes.get(event.box) if isinstance(event, Add) else None
            if isinstance(event, Add) and places and (cell := cell_in(event.value.numbers, places)):
                by_name[self.box_names[event.box]].append(Touch(moment, stay, cell, event))
        return self._close(by_name.values())

    @cached_property
    def touches(self) -> list[Touch]:
        """Its accesses and its additions, in order."""
        return sorted([*self.accesses, *self.additions], key=attrgetter("moment"))

    @cached_property
    def marks(self) -> list[Touch]:
        """Each time that it wrote in a cell of any grid, or put a cell in a box."""
        return [touch for touch in self.touches if not touch.is_look]

    @cached_property
    def went_on(self) -> set[Stay]:
        """The stays from which it made a call, or did anything to a neighbour."""
        own = (touch for touch in self.touches if touch.moment not in self.by_others)
        going = {touch.stay for touch in own if touch.cell != touch.stay.cell}
        return going | {stay.parent for stay in self.stays if stay.parent and self.recursive}

    @cached_property
    def weighed(self) -> set[Cell]:
        """The cells that it looked at, and then queued or gave a cost, but never came to.

        A search for the cheapest route does so with mud.
        """
        walked = {stay.cell for stay in self.went_on}
        ahead = (x.event for x in self.additions if x.cell != x.stay.cell and x.cell in walked)
        queues = {event.box for event in ahead if isinstance(event, Add)}
        looks, weighed = set(), set()
        for touch in self.touches:
            queued = isinstance(touch.event, Add) and touch.event.box in queues
            if touch.is_look:
                looks.add((touch.stay, touch.cell))
            elif (touch.stay, touch.cell) in looks and (queued or _is_cost(touch.symbol)):
                weighed.add(touch.cell)
        return weighed - {stay.cell for stay in self.stays}

    @property
    def only_walks(self) -> bool:
        """It marks nothing and never looks ahead, as one does that tries out strings of moves."""
        return not (self.went_on or self.marks) and len(self.known) > 2

    def _close(self, groups: Iterable[Sequence[Touch]]) -> list[Touch]:
        """The touches near the cursor, of those groups that are mostly so."""
        close = []
        for touches in groups:
            # What the program does after its search falls to the last stay.
            fair = [touch for touch in touches if touch.stay is not self.stays[-1]] or touches
            if sum(touch.is_near for touch in fair) >= MOSTLY * len(fair):
                close += [touch for touch in touches if touch.is_near]
        return sorted(close, key=attrgetter("moment"))

    def places_in(self, values: Sequence[tuple[Numbers, Stay]]) -> Places | None:
        """Where these values hold a cell, judged by how close it is to the cursor each time."""
        values = values[:: len(values) // 200 + 1]
        points: dict[Places, float] = {}
        for first in range(max(len(numbers) for numbers, _ in values) - 1):
            as_the_cursor, other_way = (first, first + 1), (first + 1, first)
            if self.cursor.column_first:
                as_the_cursor, other_way = other_way, as_the_cursor
            points[as_the_cursor] = self._fit(values, as_the_cursor)
            points[other_way] = 0.8 * self._fit(values, other_way) - 1
        best = max(points, key=points.__getitem__, default=None)
        return best if best and points[best] >= MOSTLY * len(values) else None

    def _fit(self, values: Sequence[tuple[Numbers, Stay]], places: Places) -> int:
        cells = [(cell_in(numbers, places), stay) for numbers, stay in values]
        return sum((cell in self.known) + is_near(cell, stay.cell) for cell, stay in cells if cell)

    def between(self, first: int, last: int) -> "Track":
        """The part whose stays begin from `first` to just before `last`."""
        stays = [stay for stay in self.stays if first <= stay.moment < last]
        deeds = [deed for deed in self.deeds if first <= deed.stay.moment < last]
        returns = [moment for moment in self.returns if first <= moment < last]
        if len(stays) == len(self.stays):
            return self
        return replace(self, stays=stays, deeds=deeds, returns=returns)


def is_near(one: Cell, other: Cell) -> bool:
    """Whether they are the same cell or neighbours, diagonal ones included."""
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def cell_in(numbers: Numbers, places: Places) -> Cell | None:
    """The cell in a value's numbers, if it has any in those places."""
    if max(places) >= len(numbers):
        return None
    row, col = numbers[places[0]], numbers[places[1]]
    return None if row is None or col is None else (row, col)


def _is_cost(symbol: str | None) -> bool:
    """0 and 1 are the usual marks of a grid such as `visited`."""
    return symbol not in ("0", "1") and (symbol or "").replace(".", "", 1).isdecimal()


def _is_probe(touches: Sequence[Touch]) -> bool:
    one_cell = all(touch.cell == touches[0].cell for touch in touches)
    return one_cell and any(touch.stay.cell != touches[0].stay.cell for touch in touches)
