"""The grids that she indexes, and what the recording holds for each."""

from __future__ import annotations

import json
import sys
from typing import Any

from .boxes import Boxes
from .kinds import PLAIN, Array, kind, kind_of
from .log import Log, quoted
from .patching import patched
from .values import LARGEST, LONGEST_SYMBOL, is_plain, symbol

MOST_CELLS = 2**20
LONGEST_EVENT = 7 * 2**20
# A cell may carry a little more than its row and column, such as a direction and a distance.
WIDEST_CELL = 4
ROWS = (list, tuple, str)


class Grid:
    """`cells` is hers, and `symbols` is what the recording says that it holds."""

    def __init__(self, number: int, name: str, cells: Any) -> None:
        self.number, self.name = number, name
        self.original = self.cells = cells
        self.symbols: list[list[str]] = []
        self.size = 0


class Grids:
    """Known grids are held, so that no other object can come to have the same `id`."""

    def __init__(self, log: Log, boxes: Boxes, patch: dict[str, Any] | None) -> None:
        self.log, self.boxes, self.patch = log, boxes, patch
        self.known: dict[int, Grid] = {}
        self.rows: dict[int, tuple[Grid, int, Any]] = {}
        self.refused: dict[int, Any] = {}
        self.used_sites: set[int] = set()

    def find(self, site: int, name: str, thing: Any, fixed_column: bool = False) -> Grid | None:
        """The grid that a site is about to use, if the thing is one."""
        grid = self.known.get(id(thing))
        if grid is None:
            if not self._is_grid(thing, fixed_column):
                return None
            grid = self.known[id(thing)] = Grid(len(self.known), name, thing)
        self.use(site, grid)
        return grid

    def use(self, site: int, grid: Grid) -> None:
        """Bring the recording up to date, if the site or the grid is new."""
        is_first = site not in self.used_sites
        if is_first:
            self.used_sites.add(site)
            if self.patch and self.patch["site"] == site:
                grid.cells = patched(grid.cells, self.patch["rows"])
                self.compare(grid)
        if not grid.symbols or (is_first and self.log.affords(grid.size)):
            self.compare(grid)

    def _is_grid(self, thing: Any, fixed_column: bool) -> bool:
        if kind(thing) is Array:
            is_flat = thing.ndim == 2 and thing.shape[0] > 1
            return is_flat and 0 < thing.size <= MOST_CELLS and is_plain(thing[0, 0])
        if type(thing) not in (list, tuple) or len(thing) < 2 or id(thing) in self.refused:
            return False
        first, last = thing[0], thing[-1]
        if not (_is_row(first) and _is_row(last)) or self._holds_cells(thing, fixed_column):
            return False
        if all(map(_is_row, thing)) and 0 < sum(map(len, thing)) <= MOST_CELLS:
            classes = {cls for row in thing if type(row) is not str for cls in set(map(type, row))}
            if all(kind_of(cls) in PLAIN or _is_number(cls) for cls in classes):
                return True
        self.refused[id(thing)] = thing
        return False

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
        self._check(grid, a, b)
        self.log.add(f'["read",{site},{grid.number},{_bounded(a)},{_bounded(b)}]')

    def write(self, site: int, grid: Grid, a: int, b: int, thing: Any) -> None:
        """She has stored in a cell, or has failed to because it is not there."""
        text = symbol(thing)
        try:
            grid.symbols[a][b] = text
        except IndexError:
            self._check(grid, a, b)
        self.log.add(f'["write",{site},{grid.number},{_bounded(a)},{_bounded(b)},{quoted(text)}]')

    def _check(self, grid: Grid, a: int, b: int) -> None:
        if len(grid.cells) == len(grid.symbols):
            if _at(grid.symbols, a, b) == _at(grid.cells, a, b):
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
        if classes <= {str} and max(map(len, row), default=0) <= LONGEST_SYMBOL:
            return list(row)
        if classes <= {int, bool} and -LARGEST < min(row) <= max(row) < LARGEST:
            return list(map(sys.intern, map(str, row)))
        return list(map(symbol, row))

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


def _at(rows: Any, a: int, b: int) -> str | None:
    try:
        row = rows[a]
        thing = row[b] if type(row) in ROWS or _is_row(row) else None
    except IndexError:
        return None
    if type(thing) is str and len(thing) <= LONGEST_SYMBOL:
        return thing
    return str(thing) if type(thing) is int and -LARGEST < thing < LARGEST else symbol(thing)


def _bounded(index: int) -> int:
    return index if -LARGEST < index < LARGEST else LARGEST
