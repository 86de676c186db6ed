"""The grids that she indexes, and what the recording holds for each."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from .boxes import Boxes
from .kinds import PLAIN, Array, Record, kind, kind_of
from .log import Log, quoted
from .objects import held_by, telling_field
from .patching import patched
from .values import LARGEST, is_plain, symbol

MOST_CELLS = 2**20
LONGEST_EVENT = 7 * 2**20
# A cell may carry a little more than its row and column, such as a direction and a distance.
WIDEST_CELL = 4
LOOKS_PER_OBJECT = 50
ROWS = (list, tuple, str)


class Grid:
    """`cells` is hers, and `symbols` is what the recording says that it holds."""

    def __init__(self, number: int, name: str, cells: Any, field: str | None) -> None:
        self.number, self.name = number, name
        self.field = field
        """If its cells are her objects, the field that is their symbol."""
        self.original = self.cells = cells
        """A patch may replace `cells`. The original is still held, since its `id` is the key."""
        self.symbols: list[list[str]] = []
        self.size = 0


class Grids:
    """Known grids are held, so that no other object can come to have the same `id`."""

    def __init__(self, log: Log, boxes: Boxes, patch: dict[str, Any] | None) -> None:
        self.log, self.boxes, self.patch = log, boxes, patch
        self.known: dict[int, Grid] = {}
        self.rows: dict[int, tuple[Grid, int, Any]] = {}
        self.refused: dict[tuple[int, int], Any] = {}
        """For a site, what it has looked through and found to be no grid."""
        self.used_sites: set[int] = set()

    def find(self, site: int, name: str, thing: Any, fixed_column: bool = False) -> Grid | None:
        """The grid that a site is about to use, if the thing is one."""
        grid = self.known.get(id(thing))
        if grid is None:
            if (site, id(thing)) in self.refused or not self._may_be_grid(thing, fixed_column):
                return None
            field = None
            if not _is_plain_grid(thing) and not (field := self._telling_field(thing)):
                self.refused[site, id(thing)] = thing
                return None
            grid = self.known[id(thing)] = Grid(len(self.known), name, thing, field)
        if site not in self.used_sites or not grid.symbols:
            self.use(site, grid)
        return grid

    def use(self, site: int, grid: Grid) -> None:
        """Bring the recording up to date, if the site or the grid is new."""
        is_first = site not in self.used_sites
        if is_first:
            self.used_sites.add(site)
            if self.patch and self.patch["site"] == site:
                grid.cells = patched(grid.cells, self.patch["rows"], grid.field)
                self.compare(grid)
        if not grid.symbols or (is_first and self.log.affords(grid.size)):
            self.compare(grid)

    def _may_be_grid(self, thing: Any, fixed_column: bool) -> bool:
        """As far as a glance can tell."""
        if type(thing) not in (list, tuple):
            is_flat = kind(thing) is Array and thing.ndim == 2 and thing.shape[0] > 1
            return is_flat and 0 < thing.size <= MOST_CELLS and is_plain(thing[0, 0])
        if len(thing) < 2 or not (_is_row(thing[0]) and _is_row(thing[-1])):
            return False
        return not self._holds_cells(thing, fixed_column)

    def _telling_field(self, thing: Any) -> str | None:
        if type(thing) not in (list, tuple) or set(map(type, thing)) != {list} or not thing[0]:
            return None
        is_of_objects = kind(thing[0][0]) is Record
        if is_of_objects and self.log.affords(LOOKS_PER_OBJECT * sum(map(len, thing))):
            return telling_field(thing)
        return None

    def _holds_cells(self, thing: Any, fixed_column: bool) -> bool:
        """A maze may be built by `append` too, but it is not popped, and its column varies."""
        box, width = self.boxes.known.get(id(thing)), max(len(thing[0]), len(thing[-1]))
        if type(thing[0]) is str:
            return False
        if width > WIDEST_CELL:
            return bool(box and box.has_shrunk and fixed_column)
        if box:
            return fixed_column or box.has_shrunk or (width == 2 and len(thing) > 2)
        is_list_of_tuples = type(thing) is list and type(thing[0]) is tuple
        return (fixed_column and (width == 2 or is_list_of_tuples)) or (
            width == 2 and is_list_of_tuples
        )

    def read(self, site: int, grid: Grid, a: int, b: int) -> None:
        """She asks for a cell, which may not be there."""
        try:
            cell = grid.cells[a][b] if type(grid.cells[a]) in ROWS else None
            is_known = type(cell) in (int, str, bool) and str(cell) == grid.symbols[a][b]
        except (IndexError, ValueError):
            is_known = False
        if not is_known or len(grid.cells) != len(grid.symbols):
            self._check(grid, a, b)
            a, b = _bounded(a), _bounded(b)
        self.log.add(f'["read",{site},{grid.number},{a},{b}]')

    def write(self, site: int, grid: Grid, a: int, b: int, thing: Any) -> None:
        """She has stored in a cell, or has failed to because it is not there."""
        text = symbol(held_by(thing, grid.field))
        if len(grid.cells) != len(grid.symbols) or _at(grid.symbols, a, b) is None:
            self._check(grid, a, b)
        with suppress(IndexError):
            grid.symbols[a][b] = text
        self.log.add(f'["write",{site},{grid.number},{_bounded(a)},{_bounded(b)},{quoted(text)}]')

    def _check(self, grid: Grid, a: int, b: int) -> None:
        if len(grid.cells) == len(grid.symbols):
            if _at(grid.symbols, a, b) == _at(grid.cells, a, b, grid.field):
                return
            if not self.log.affords(grid.size):
                self.compare_row(grid, a % len(grid.symbols))
                return
        elif len(grid.cells) > len(grid.symbols):
            for added in range(len(grid.symbols), len(grid.cells)):
                self.compare_row(grid, added)
            self._check(grid, a, b)
            return
        self.compare(grid)

    def compare(self, grid: Grid) -> None:
        """Record whatever has changed by means that the hooks do not see."""
        if not grid.symbols or len(grid.cells) < len(grid.symbols):
            self._announce(grid)
        else:
            for a in range(len(grid.cells)):
                self.compare_row(grid, a)

    def compare_all(self) -> None:
        """At the end."""
        for grid in list(self.known.values()):
            self.compare(grid)

    def compare_row(self, grid: Grid, a: int) -> None:
        """`a` is a row that the recording holds, or the next."""
        symbols = self._symbols(grid, a)
        if grid.symbols[a : a + 1] != [symbols]:
            grid.size += len(symbols) - sum(map(len, grid.symbols[a : a + 1]))
            grid.symbols[a : a + 1] = [symbols]
            self.log.event("row", grid.number, a, symbols)

    def _announce(self, grid: Grid) -> None:
        rows = grid.symbols = [self._symbols(grid, a) for a in range(len(grid.cells))]
        grid.size = sum(map(len, rows))
        text = json.dumps(rows, separators=(",", ":"))
        fits = len(text) < LONGEST_EVENT
        self.log.add(f'["grid",{grid.number},{quoted(grid.name)},{text if fits else "[]"}]')
        for a, row in enumerate([] if fits else rows):
            self.log.event("row", grid.number, a, row)

    def _symbols(self, grid: Grid, a: int) -> list[str]:
        row = grid.cells[a]
        if type(row) is list:
            self.rows[id(row)] = (grid, a, row)
        if not _is_row(row):
            return []
        row = row.tolist() if kind(row) is Array else row
        classes = set(map(type, row))
        if classes in ({int}, {str}, {bool}):
            symbols = {cell: symbol(cell) for cell in set(row)}
            return list(map(symbols.__getitem__, row))
        return [symbol(held_by(cell, grid.field)) for cell in row]

    def row_of(self, row: Any) -> tuple[Grid, int] | None:
        """The known grid that a list is a row of, and which row."""
        if id(row) not in self.rows:
            return None
        grid, a, _ = self.rows[id(row)]
        return (grid, a) if a < len(grid.cells) and grid.cells[a] is row else None


def _is_row(row: Any) -> bool:
    return type(row) in ROWS or (kind(row) is Array and row.ndim == 1)


def _is_number(cls: Any) -> bool:
    """numpy's numbers are of the same kind as its arrays, but have no length."""
    return kind_of(cls) is Array and (issubclass(cls, str) or not hasattr(cls, "__len__"))


def _is_plain_grid(thing: Any) -> bool:
    if kind(thing) is Array:
        return True
    if not (all(map(_is_row, thing)) and 0 < sum(map(len, thing)) <= MOST_CELLS):
        return False
    classes = {cls for row in thing if type(row) is not str for cls in set(map(type, row))}
    return all(kind_of(cls) in PLAIN or _is_number(cls) for cls in classes)


def _at(rows: Any, a: int, b: int, field: str | None = None) -> str | None:
    try:
        return symbol(held_by(rows[a][b], field)) if _is_row(rows[a]) else None
    except IndexError:
        return None


def _bounded(index: int) -> int:
    return index if -LARGEST < index < LARGEST else LARGEST
