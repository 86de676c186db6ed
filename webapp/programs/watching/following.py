"""Follow a cursor through a recording, to get its track."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from webapp.checking.walks import are_neighbours
from webapp.maze import Cell
from webapp.programs.events import (
    Access,
    Add,
    Assign,
    Box,
    Call,
    Equal,
    Line,
    Numbers,
    Remove,
    Return,
)
from webapp.programs.study import Stay
from webapp.programs.watching.cursors import Cursor
from webapp.programs.watching.grids import Grids, line_ends
from webapp.programs.watching.tracks import Deed, Track

LAST_DEEDS = 20
"""How much of what follows a helper's last call still belongs to the search."""


@dataclass
class _Frame:
    variables: dict[str, Numbers]
    cell: Cell | None
    changed: int
    stay: Stay | None = None


@dataclass
class _Follower:
    cursor: Cursor
    recursive: bool
    stack: list[_Frame | None] = field(default_factory=list)
    """Every call. Those of other functions are None."""
    frames: list[_Frame] = field(default_factory=list)
    stays: list[Stay] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    between_calls: list[Deed] = field(default_factory=list)
    by_others: set[int] = field(default_factory=set)
    returns: list[int] = field(default_factory=list)
    values: list[Cell] = field(default_factory=list)

    def call(self, moment: int, call: Call) -> None:
        if (call.name, call.line) != self.cursor.function:
            self.stack.append(None)
            return
        variables = {name: value.numbers for name, value in call.arguments.items()}
        self.frames.append(_Frame(variables, self.cursor.cell(variables), moment))
        self.stack.append(self.frames[-1])
        self.deeds += self.between_calls
        self.between_calls = []
        self._stay()

    def assign(self, moment: int, name: str, numbers: Numbers) -> None:
        if self.stack and (frame := self.stack[-1]):
            frame.variables[name], frame.changed = numbers, moment
            frame.cell = self.cursor.cell(frame.variables)
            self.values += filter(None, [frame.cell])

    def end_call(self, moment: int) -> None:
        if not self.stack.pop():
            return
        if (stay := self._stay()) and self.recursive:
            stay.left = moment
        self.frames.pop()
        if not self.frames:
            self.returns.append(moment)

    def do(self, moment: int, event: Access | Equal | Add | Remove) -> None:
        if self.frames and (stay := self._stay()):
            self.deeds.append(Deed(moment, stay, event))
        elif self.stays and not self.recursive:
            self.between_calls.append(Deed(moment, self.stays[-1], event))
            self.by_others.add(moment)

    def _stay(self) -> Stay | None:
        """A recursive call has one stay. A loop has one for each cell that it takes up."""
        frame = self.frames[-1]
        settled = frame.stay and (self.recursive or frame.stay.cell == frame.cell)
        if frame.cell and not settled:
            caller = self.frames[-2].stay if len(self.frames) > 1 else None
            frame.stay = Stay(frame.changed, frame.cell, caller)
            self.stays.append(frame.stay)
        return frame.stay


def follow(cursor: Cursor, recursive: bool, grids: Grids) -> Track | None:
    """The track of a cursor, unless it only goes once through the grid in reading order."""
    follower, names = _Follower(cursor, recursive), {cursor.row[0], cursor.col[0]}
    boxes = {}
    for moment, event in enumerate(grids.events):
        if isinstance(event, Line):
            continue
        if isinstance(event, Assign):
            if event.name in names:
                follower.assign(moment, event.name, event.value.numbers)
        elif isinstance(event, Call):
            follower.call(moment, event)
        elif isinstance(event, Return):
            follower.end_call(moment)
        elif isinstance(event, Box):
            boxes[event.box] = event.name
        elif isinstance(event, Equal | Add | Remove) or moment in grids.unscanned:
            assert isinstance(event, Access | Equal | Add | Remove)
            follower.do(moment, event)
    # The cursor may be in a helper, such as is_free(), that the search calls at each step.
    in_a_helper = 2 * len(follower.returns) > len(follower.stays) > 2
    deeds = follower.deeds + follower.between_calls[: LAST_DEEDS * in_a_helper]
    track = Track(
        cursor, recursive, follower.stays, deeds, follower.returns, boxes, follower.by_others
    )
    if _sweeps(follower.values):
        track = _where_it_acts(track)
        if all(one.cell < other.cell for one, other in pairwise(track.stays)):
            return None
    return track if recursive else _from_its_first_mark(_without_other_uses(track), grids)


def _from_its_first_mark(track: Track, grids: Grids) -> Track:
    """Some loops name only the neighbour that they try. Their start is the cell marked before."""
    if track.went_on or not track.marks:
        return track
    first, marked = track.stays[0], {touch.grid for touch in track.marks}
    writes = [
        at
        for at, x in grids.unscanned.items()
        if at < first.moment and x.symbol and x.grid in marked
    ]
    for moment in writes[-1:]:
        write = grids.unscanned[moment]
        if are_neighbours(first.cell, (write.row, write.col)):
            start = Stay(moment, (write.row, write.col), None)
            deeds = [Deed(moment, start, write), *track.deeds]
            return replace(track, stays=[start, *track.stays], deeds=deeds)
    return track


def _without_other_uses(track: Track) -> Track:
    """A loop's `r` and `c` may also build the maze before the search, and print it afterwards."""
    busy = [touch.stay for touch in track.accesses if touch.is_look]
    busy = busy or [touch.stay for touch in track.additions if touch.cell != touch.stay.cell]
    if not busy:
        return track
    # One that moves before it looks began on the cell before.
    before = [stay for stay in track.stays if stay.moment < busy[0].moment][-1:]
    if track.only_walks and before and are_neighbours(before[0].cell, busy[0].cell):
        busy = before + busy
    later = [stay.moment for stay in track.stays if stay.moment > busy[-1].moment]
    # One more stay may be the goal, where it looks at nothing.
    return track.between(busy[0].moment, later[1] if len(later) > 1 else 2**31)


def _where_it_acts(track: Track) -> Track:
    """A wave sweeps the whole grid again and again, but goes on only from its newest cells."""
    acting = track.went_on
    stays = [stay for stay in track.stays if stay in acting]
    return replace(track, stays=stays, deeds=[deed for deed in track.deeds if deed.stay in acting])


def _sweeps(values: Sequence[Cell]) -> bool:
    """Whether a cursor's first values are those of one `for` loop inside another."""
    cells = [cell for cell, _ in groupby(values[: len(values) // 2 + 2])]
    # At the end of a row the outer loop moves on, and only then does the inner one begin again.
    threes = zip(cells, cells[1:], cells[2:], strict=False)
    settled = [cell for before, cell, after in threes if not before[1] == cell[1] > after[1]]
    return bool(settled) and (line_ends([cells[0], *settled]) or 0) >= 2
