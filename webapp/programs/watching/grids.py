"""The grids of a recording: which could be a maze, and what each held at any moment."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from webapp.maze import MAX_CELLS, MAX_SIDE, Cell
from webapp.programs.events import Access, Event, Grid, Row

Rows = list[list[str]]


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

    def changed(self, grid: int, first: int, last: int) -> Sequence[int]:
        """The moments at which a grid changed, from `first` to just before `last`."""
        changes = self.changes[grid]
        return changes[bisect_left(changes, first) : bisect_left(changes, last)]


def has_index(rows: Rows, row: int, col: int) -> bool:
    """Whether Python finds anything at rows[row][col]."""
    return -len(rows) <= row < len(rows) and -len(rows[row]) <= col < len(rows[row])


def fits_a_board(rows: Rows) -> bool:
    """Whether it is within the limits of a maze."""
    cols = max(map(len, rows), default=0)
    return 0 < cols <= MAX_SIDE and len(rows) <= MAX_SIDE and len(rows) * cols <= MAX_CELLS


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
