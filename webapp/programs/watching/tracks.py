"""Follow a cursor through a recording: where it stayed, and what the program did from there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from webapp.maze import Cell
from webapp.programs.events import (
    Access,
    Add,
    Assign,
    Box,
    Call,
    Equal,
    Event,
    Numbers,
    Remove,
    Return,
)
from webapp.programs.study import Stay
from webapp.programs.watching.cursors import Cursor
from webapp.programs.watching.grids import Grids, line_ends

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


@dataclass
class _Frame:
    variables: dict[str, Numbers]
    changed: int
    stay: Stay | None = None


@dataclass(frozen=True)
class Track:
    """The stays of a cursor. Those of a loop have no parents yet."""

    cursor: Cursor
    recursive: bool
    stays: Sequence[Stay]
    deeds: Sequence[Deed]
    returns: Sequence[int] = ()
    """The moments at which the outermost call of its function ended."""
    sweeps: bool = False
    """It is a pair of loop counters that go through the whole grid."""
    box_names: dict[int, str] = field(default_factory=dict)

    @cached_property
    def accesses(self) -> list[Touch]:
        """The reads and writes by sites that keep close to the cursor."""
        by_site: dict[int, list[Touch]] = defaultdict(list)
        for moment, stay, event in self.deeds:
            if isinstance(event, Access):
                by_site[event.site].append(Touch(moment, stay, (event.row, event.col), event))
        close = []
        for touches in by_site.values():
            near = [touch for touch in touches if is_near(touch.cell, touch.stay.cell)]
            if len(near) >= MOSTLY * len(touches) and not _is_probe(touches):
                close += near
        return sorted(close, key=lambda touch: touch.moment)

    @cached_property
    def probes(self) -> list[Cell]:
        """The cells that some site reads from wherever the search stands, as in map[6][5] == 2."""
        by_site: dict[int, list[Touch]] = defaultdict(list)
        for moment, stay, event in self.deeds:
            if isinstance(event, Access) and event.symbol is None:
                by_site[event.site].append(Touch(moment, stay, (event.row, event.col), event))
        return [touches[0].cell for touches in by_site.values() if _is_probe(touches)]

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
        close = []
        for touches in by_name.values():
            near = [touch for touch in touches if is_near(touch.cell, touch.stay.cell)]
            close += near if len(near) >= MOSTLY * len(touches) else []
        return sorted(close, key=lambda touch: touch.moment)

    def places_in(self, values: Sequence[tuple[Numbers, Stay]]) -> Places | None:
        """Where these values hold a cell, judged by how close it is to the cursor each time."""
        values = values[:: len(values) // 200 + 1]
        points: Counter[Places] = Counter()
        for first in range(max(len(numbers) for numbers, _ in values) - 1):
            both = (first, first + 1), (first + 1, first)
            for places in both[::-1] if self.cursor.column_first else both:
                for numbers, stay in values:
                    if cell := cell_in(numbers, places):
                        points[places] += (cell in self.known) + is_near(cell, stay.cell)
        best = max(points, key=points.__getitem__, default=None)
        return best if best and points[best] >= MOSTLY * len(values) else None

    def between(self, first: int, last: int) -> "Track":
        """The part whose stays begin from `first` to just before `last`."""
        stays = [stay for stay in self.stays if first <= stay.moment < last]
        deeds = [deed for deed in self.deeds if first <= deed.stay.moment < last]
        returns = [moment for moment in self.returns if first <= moment < last]
        return Track(
            self.cursor, self.recursive, stays, deeds, returns, self.sweeps, self.box_names
        )


def is_near(one: Cell, other: Cell) -> bool:
    """Whether they are the same cell or neighbours, diagonal ones included."""
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def cell_in(numbers: Numbers, places: Places) -> Cell | None:
    """The cell in a value's numbers, if it has any in those places."""
    if max(places) >= len(numbers):
        return None
    row, col = numbers[places[0]], numbers[places[1]]
    return None if row is None or col is None else (row, col)


def _is_probe(touches: Sequence[Touch]) -> bool:
    one_cell = all(touch.cell == touches[0].cell for touch in touches)
    return one_cell and any(touch.stay.cell != touches[0].stay.cell for touch in touches)


def follow(cursor: Cursor, recursive: bool, grids: Grids) -> Track:
    """The track of a cursor. A call has one stay; a loop has one for each cell that it takes up."""
    names = {cursor.row[0], cursor.col[0]}
    stack: list[_Frame | None] = []
    frames: list[_Frame] = []
    stays: list[Stay] = []
    deeds: list[Deed] = []
    returns: list[int] = []
    values: list[Cell | None] = []

    def stay_now() -> Stay | None:
        frame = frames[-1]
        if not (recursive and frame.stay):
            cell = cursor.cell(frame.variables)
            if cell and not (frame.stay and frame.stay.cell == cell):
                caller = frames[-2].stay if recursive and len(frames) > 1 else None
                frame.stay = Stay(frame.changed, cell, caller)
                stays.append(frame.stay)
        return frame.stay

    for moment, event in enumerate(grids.events):
        if isinstance(event, Assign):
            if event.name in names and stack and (frame := stack[-1]):
                frame.variables[event.name], frame.changed = event.value.numbers, moment
                values.append(cursor.cell(frame.variables))
        elif isinstance(event, Call):
            stack.append(None)
            if (event.name, event.line) == cursor.function:
                frames.append(_Frame({k: x.numbers for k, x in event.arguments.items()}, moment))
                stack[-1] = frames[-1]
                stay_now()
        elif isinstance(event, Return):
            if stack.pop():
                stay, _ = stay_now(), frames.pop()
                if stay and recursive:
                    stay.left = moment
                if not frames:
                    returns.append(moment)
        elif frames and _is_deed(event, moment, grids) and (stay := stay_now()):
            deeds.append(Deed(moment, stay, event))  # type: ignore[arg-type]
    boxes = {event.box: event.name for event in grids.events if isinstance(event, Box)}
    track = Track(cursor, recursive, stays, deeds, returns, _sweeps(filter(None, values)), boxes)
    return track if recursive else _without_other_uses(track)


def _is_deed(event: Event, moment: int, grids: Grids) -> bool:
    if isinstance(event, Access):
        return moment in grids.accesses and moment not in grids.scans
    return isinstance(event, Equal | Add | Remove)


def _without_other_uses(track: Track) -> Track:
    """A loop's `r` and `c` may also build the maze before the search, and print it afterwards."""
    looking = [t.stay for t in track.accesses if isinstance(t.event, Access) and not t.event.symbol]
    if not looking:
        return track
    later = [stay.moment for stay in track.stays if stay.moment > looking[-1].moment]
    # One more stay may be the goal, where it looks at nothing.
    last = later[1] if len(later) > 1 else 2**31
    return track.between(looking[0].moment, last)


def _sweeps(values: Iterable[Cell]) -> bool:
    """Whether a cursor's values are those of one `for` loop inside another."""
    cells = list(_settled([cell for cell, _ in groupby(values)]))
    return len(cells) > 1 and (line_ends(cells[: len(cells) // 2 + 2]) or 0) >= 1


def _settled(cells: Sequence[Cell]) -> Iterator[Cell]:
    """Leave out those at which the outer loop has moved on, and the inner one not yet."""
    for (_, before), cell, (_, after) in zip(cells, cells[1:], cells[2:], strict=False):
        if not before == cell[1] > after:
            yield cell


def is_in_reading_order(stays: Sequence[Stay]) -> bool:
    """Whether each comes after the last, as on a page."""
    return all(one.cell < other.cell for one, other in pairwise(stays))
