"""Objects that stand in for hers for one subscript or one field, and pass it on.

Because Python does the subscript itself, they serve wherever one can be written: in a read, a
store, `+=`, `del`, a swap or the target of a `for`.
"""

from __future__ import annotations

from typing import Any

from .boxes import Boxes
from .grids import Grid, Grids
from .kinds import Array, kind, whole


class RowStandIn:
    """Row `a` of a grid. `row` is None if there is no such row."""

    def __init__(self, grids: Grids, site: int, grid: Grid, a: int, row: Any) -> None:
        self.grids, self.site, self.grid, self.a, self.row = grids, site, grid, a, row

    def _row(self) -> Any:
        """Raises her IndexError, once the column has been recorded too."""
        return self.grid.cells[self.a] if self.row is None else self.row

    def __getitem__(self, index: Any) -> Any:
        if (b := index if type(index) is int else whole(index)) is not None:
            self.grids.read(self.site, self.grid, self.a, b)
        return self._row()[index]

    def __setitem__(self, index: Any, thing: Any) -> None:
        b = whole(index)
        if b is None:
            self._row()[index] = thing
            return
        try:
            self._row()[index] = thing
        except IndexError:
            self.grids.write(self.site, self.grid, self.a, b, thing)
            raise
        # An array turns what it is given into its own type.
        stored = self.row[b] if kind(self.row) is Array else thing
        self.grids.write(self.site, self.grid, self.a, b, stored)

    def __delitem__(self, index: Any) -> None:
        del self._row()[index]


class ArrayStandIn:
    """An array of two dimensions, whose cells are `x[a, b]`."""

    def __init__(self, grids: Grids, site: int, name: str, array: Any) -> None:
        self.grids, self.site, self.name, self.array = grids, site, name, array

    def _place(self, index: Any) -> tuple[Grid, int, int] | None:
        if kind(index) is not tuple or tuple.__len__(index) != 2:
            return None
        a, b = map(whole, tuple.__iter__(index))
        if a is None or b is None:
            return None
        grid = self.grids.find(self.site, self.name, self.array)
        return (grid, a, b) if grid else None

    def __getitem__(self, index: Any) -> Any:
        if place := self._place(index):
            self.grids.read(self.site, *place)
        return self.array[index]

    def __setitem__(self, index: Any, thing: Any) -> None:
        place = self._place(index)
        try:
            self.array[index] = thing
        except IndexError:
            if place:
                self.grids.write(self.site, *place, thing)
            raise
        if place:
            self.grids.write(self.site, *place, self.array[index])

    def __delitem__(self, index: Any) -> None:
        del self.array[index]


class BoxStandIn:
    """A list or a dict that is given one index or key."""

    def __init__(self, grids: Grids, site: int, name: str, holder: Any) -> None:
        self.grids, self.site, self.name, self.holder = grids, site, name, holder

    def __getitem__(self, key: Any) -> Any:
        return self.holder[key]

    def __setitem__(self, key: Any, thing: Any) -> None:
        is_dict = kind(self.holder) is dict
        box = self.grids.boxes.find(self.site, self.name, self.holder, [key if is_dict else thing])
        old = self._items_at(key) if box and not is_dict else []
        self.holder[key] = thing
        if box and is_dict:
            box.store(key, thing)
        elif box:
            for each in old:
                box.remove(box.find(each))
            if type(key) is not slice:
                box.add(thing)
            box.catch_up()
        grid = self.grids.known.get(id(self.holder))
        if grid and type(key) is int and len(grid.symbols) == len(grid.cells):
            self.grids.compare_row(grid, key % len(grid.cells))

    def __delitem__(self, key: Any) -> None:
        box = self.grids.boxes.find(self.site, self.name, self.holder)
        old = [] if box is None else [key] if box.sort is dict else self._items_at(key)
        del self.holder[key]
        if box:
            for each in old:
                box.remove(box.find(each, newest=type(key) is int and key != 0))
            box.catch_up()

    def _items_at(self, key: Any) -> list[Any]:
        """A key that is wrong is left for her own statement to fail on."""
        if type(key) is not slice and (key := whole(key)) is None:
            return []
        try:
            found = kind(self.holder).__getitem__(self.holder, key)
        except (IndexError, TypeError, AttributeError):
            return []
        return list(found) if type(key) is slice else [found]


class OwnerStandIn:
    """An object whose field is changed by `+=` or the like: first read, and then stored."""

    def __init__(self, boxes: Boxes, site: int, name: str, owner: Any) -> None:
        object.__setattr__(self, "facts", (boxes, site, name, owner))

    def __getattribute__(self, field: str) -> Any:
        boxes, site, name, owner = object.__getattribute__(self, "facts")
        thing = getattr(owner, field)
        boxes.find(site, name, thing)
        return thing

    def __setattr__(self, field: str, thing: Any) -> None:
        boxes, site, name, owner = object.__getattribute__(self, "facts")
        setattr(owner, field, thing)
        if box := boxes.known.get(id(thing)):
            box.follow("iadd" if box.sort is not set else "ior", [], None)
        else:
            boxes.find(site, name, thing)
