"""Which of a program's grids is the maze, and which part of a track searches which maze."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from webapp.maze import Cell
from webapp.programs.events import Access
from webapp.programs.watching.grids import Grids, Rows, has_index
from webapp.programs.watching.tracks import Touch, Track

MARKS = re.compile(r"vis|seen|dist|mark|sol|used|book|step|cost|explored|closed|flag", re.I)
MOST_SYMBOLS, MOST_MAZES, MOST_COMPARED = 12, 12, 40


class Snapshot(NamedTuple):
    """A grid as it was just before one of its reads or writes."""

    name: str
    moment: int
    cells: Mapping[Cell, str]
    grids: frozenset[int]


def searched_mazes(
    track: Track, grids: Grids, variable: str | None
) -> Iterator[tuple[Snapshot, Track]]:
    """Each maze that a track searches in turn, with its part of the track."""
    uses = [
        (touch.moment, touch.event) for touch in track.accesses if isinstance(touch.event, Access)
    ]
    name = variable or _likeliest(uses, grids, track.stays[0].cell)
    own = [touch for touch in track.accesses if _name(touch.event, grids) == name]
    if not own or name is None:
        return
    firsts, compared = [own[0]], 0
    for before, touch in pairwise(own):
        if touch.stay.parent or touch.stay.moment < before.moment or compared > MOST_COMPARED:
            continue
        grid = grids.accesses[touch.moment].grid
        refilled = len(grids.changed(grid, before.moment + 1, touch.moment)) > 2
        if refilled or grid != grids.accesses[before.moment].grid:
            compared += 1
            if _held(grids, touch.moment) != _held(grids, firsts[-1].moment):
                firsts.append(touch)
    bounds = [0, *(touch.stay.moment for touch in firsts[1:]), len(grids.events)]
    for first, (begins, ends) in zip(firsts[:MOST_MAZES], pairwise(bounds), strict=False):
        part = track.between(begins, ends) if len(firsts) > 1 else track
        used = {grids.accesses[t.moment].grid for t in own if begins <= t.moment < ends}
        moment = _before_the_first_mark(first, part, grids)
        if cells := grids.cells_in_use(moment):
            yield Snapshot(name, moment, cells, frozenset(used)), part


def unsearched_maze(grids: Grids, variable: str | None) -> Snapshot | None:
    """The maze of a program that was seen to search none."""
    # It is taken as built when it is first read, or else at its last write.
    uses = [(moment, access) for moment, access in grids.accesses.items() if not access.symbol]
    uses += [(moment, access) for moment, access in grids.accesses.items() if access.symbol][::-1]
    name = variable or _likeliest(uses, grids, None)
    for moment, access in uses:
        if _name(access, grids) == name:
            cells = grids.cells_in_use(moment)
            looks_like_one = variable or 2 <= len(set(cells.values())) <= MOST_SYMBOLS
            found = Snapshot(grids.names[access.grid], moment, cells, frozenset([access.grid]))
            return found if cells and looks_like_one else None
    return None


def _likeliest(uses: Sequence[tuple[int, Access]], grids: Grids, start: Cell | None) -> str | None:
    """A maze has a few symbols before the search begins. An array of marks has only one."""
    firsts: dict[str, int] = {}
    for moment, access in uses:
        firsts.setdefault(grids.names[access.grid], moment)
    reads = Counter(_name(access, grids) for _, access in uses)
    written = {_name(access, grids) for _, access in uses if access.symbol}

    def likeness(name: str) -> tuple[bool, bool, bool, bool, int]:
        symbols = len(_symbols(_held(grids, firsts[name]), start, name in written))
        plain = not MARKS.search(name)
        return 2 <= symbols <= MOST_SYMBOLS, symbols > 1, plain, name not in written, reads[name]

    names = [name for name, _ in reads.most_common(MOST_MAZES) if name]
    best = max(names, key=likeness, default=None)
    return best if best and any(likeness(best)[:3]) else None


def _before_the_first_mark(first: Touch, track: Track, grids: Grids) -> int:
    """A loop may mark its start before it takes it up, even with the symbol of a wall."""
    marks = {touch.symbol for touch in track.marks} - {None}
    for moment in grids.changed(grids.accesses[first.moment].grid, 0, first.moment)[-1:]:
        write = grids.events[moment]
        if isinstance(write, Access) and (write.row, write.col) == track.stays[0].cell:
            return moment if write.symbol in marks else first.moment
    return first.moment


def _name(event: object, grids: Grids) -> str | None:
    return grids.names[event.grid] if isinstance(event, Access) else None


def _held(grids: Grids, moment: int) -> Rows:
    return grids.contents(grids.accesses[moment].grid, moment)


def _symbols(rows: Rows, but: Cell | None, is_written: bool) -> set[str]:
    counts = Counter(symbol for row in rows for symbol in row)
    if but and has_index(rows, *but):
        counts[rows[but[0]][but[1]]] -= 1
    # The marks of a search from both ends begin with one on the goal.
    for mark in ("True", "true") if is_written else ():
        counts[mark] -= counts[mark] == 1
    return set(+counts)
