"""The grids of a recording: which could be a maze, and what each held at any moment."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from webapp.maze import MAX_SIDE, Cell
from webapp.programs.events import Access, Event, Grid, Row
from webapp.programs.watching.roles import USUAL_WALLS

Rows = list[list[str]]

MOST_CELLS = 512 * 512
"""The budget of lines is spent long before a search has been through so many."""


class Grids:
    """Every grid but the tables of directions, with each read and change of them."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.events = events
        self.names: dict[int, str] = {}
        self.changes: dict[int, list[int]] = defaultdict(list)
        accesses: dict[int, Access] = {}
        for moment, event in enumerate(events):
            if isinstance(event, Grid) and not _is_table_of_moves(event.rows):
                self.names.setdefault(event.grid, event.name)
            if isinstance(event, Grid | Row):
                self.changes[event.grid].append(moment)
            elif isinstance(event, Access) and event.grid in self.names:
                accesses[moment] = event
                if event.symbol is not None:
                    self.changes[event.grid].append(moment)
        self.accesses = accesses
        scans = _scans(accesses)
        self.unscanned = {moment: x for moment, x in accesses.items() if moment not in scans}
        """All but the accesses that go through a grid row by row, to print it or to find its S."""

    def contents(self, grid: int, moment: int) -> Rows:
        """What a grid held just before a moment."""
        rows: Rows = []
        for event in map(self.events.__getitem__, self.changed(grid, 0, moment)):
            if isinstance(event, Grid):
                rows = [row[:] for row in event.rows]
            elif isinstance(event, Row):
                rows[event.row : event.row + 1] = [event.symbols[:]]
            elif isinstance(event, Access) and has_index(rows, event.row, event.col):
                rows[event.row][event.col] = event.symbol or ""
        return rows

    def cells_in_use(self, moment: int) -> dict[Cell, str]:
        """What the grid of an access held before it, or nothing if that is too large to show.

        A short row is filled with "". So are row 0 and column 0 of a maze that counts from 1.
        """
        grid = self.accesses[moment].grid
        rows = self.contents(grid, moment)
        down, across = self._part_in_use(grid, rows, moment)
        if max(down.stop, across.stop) > MAX_SIDE or down.stop * across.stop > MOST_CELLS:
            return {}
        return {
            (row, col): rows[row][col]
            if row in down and across.start <= col < len(rows[row])
            else ""
            for row in range(down.stop)
            for col in range(across.stop)
        }

    def _part_in_use(self, grid: int, rows: Rows, moment: int) -> tuple[range, range]:
        """An array may have room to spare, which even the loops that load it never touch."""
        whole = range(len(rows)), range(max(map(len, rows), default=0))
        writes = ((at, self.accesses.get(at)) for at in self.changes[grid])
        written = {at: (write.row, write.col) for at, write in writes if write}
        loaded = {cell for at, cell in written.items() if at < moment}
        if not all(min(cell) >= 0 and has_index(rows, *cell) for cell in written.values()):
            return whole
        down, across = _extent(loaded)
        if min(len(down), len(across)) < 3 or len(loaded) < len(down) * len(across):
            return whole
        down, across = _extent(written.values())
        spare = set()
        for row, symbols in enumerate(rows):
            beside = symbols[: across.start] + symbols[across.stop :]
            spare.update(beside if row in down else symbols)
        return (down, across) if len(spare) == 1 and not spare & USUAL_WALLS else whole

    def changed(self, grid: int, first: int, last: int) -> Sequence[int]:
        """The moments at which a grid changed, from `first` to just before `last`."""
        changes = self.changes[grid]
        return changes[bisect_left(changes, first) : bisect_left(changes, last)]


def has_index(rows: Rows, row: int, col: int) -> bool:
    """Whether Python finds anything at rows[row][col]."""
    return -len(rows) <= row < len(rows) and -len(rows[row]) <= col < len(rows[row])


def _extent(cells: Collection[Cell]) -> tuple[range, range]:
    """The rows and the columns of the smallest rectangle round some cells."""
    rows, cols = ([cell[axis] for cell in cells] or [0] for axis in (0, 1))
    return range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)


def _is_table_of_moves(rows: Rows) -> bool:
    """As in [[1, 0], [0, 1], [-1, 0], [0, -1]], perhaps with letters, or as two long rows."""
    if not rows or (len(rows) > 2 and len(rows[0]) > 3):
        return False
    symbols = {symbol for row in rows for symbol in row}
    only_down_and_right = sorted(rows) == [["0", "1"], ["1", "0"]]
    return only_down_and_right or ({"-1", "1"} <= symbols and (len(rows), len(rows[0])) != (3, 3))


def _scans(accesses: dict[int, Access]) -> set[int]:
    cells_of: dict[int, list[Cell]] = defaultdict(list)
    for access in accesses.values():
        cells_of[access.site].append((access.row, access.col))
    sites = {site for site, cells in cells_of.items() if _is_scan([c for c, _ in groupby(cells)])}
    scans, scanned = set(), None
    for moment, access in accesses.items():
        # The `elif` of a scan sees only some of the cells, each just after the `if` has.
        if access.site in sites or (access.row, access.col) == scanned:
            scans.add(moment)
            scanned = access.row, access.col
        else:
            scanned = None
    # A search may begin on the very cell at which a scan stopped.
    mixed = {access.site for moment, access in accesses.items() if moment not in scans}
    return {moment for moment in scans if accesses[moment].site not in mixed}


def _is_scan(cells: Sequence[Cell]) -> bool:
    by_rows, by_cols = line_ends(cells), line_ends([(col, row) for row, col in cells])
    stopped_early = by_rows is not None and len(cells) > 1 and cells[0] == (0, 0)
    return stopped_early or (by_rows or 0) >= 2 or (by_cols or 0) >= 2


def line_ends(cells: Sequence[Cell]) -> int | None:
    """How often cells in reading order go on to the next row. None if they are in another order."""
    first, ends = cells[0], 0
    for (row, col), after in pairwise(cells):
        if after == (row + 1, first[1]) and col > first[1] + 1:
            ends += 1
        elif after not in ((row, col + 1), first):
            return None
    return ends
