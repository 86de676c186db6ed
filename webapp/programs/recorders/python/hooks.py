"""What her rewritten code calls. Each hook does just what she wrote, and records it."""

from __future__ import annotations

import operator
import sys
from functools import partial
from queue import Queue
from types import BuiltinFunctionType, MethodType
from typing import Any, Callable

from .boxes import CONTAINERS, HEAP_FUNCTIONS, Boxes
from .comparing import Link, compare
from .grids import Grids
from .kinds import Array, Record, kind, whole
from .log import Log
from .objects import grid_behind
from .rewriting import Site
from .standins import ArrayStandIn, BoxStandIn, OwnerStandIn, RowStandIn
from .tracing import Tracer


class Hooks:
    """rewriting.py shows where each is called. Most hand back what is of no interest untouched."""

    def __init__(
        self, log: Log, sites: list[Site], tracer: Tracer, patch: dict[str, Any] | None
    ) -> None:
        self.sites, self.tracer = sites, tracer
        self.boxes = Boxes(log)
        self.grids = Grids(log, self.boxes, patch)
        self.equal = partial(compare, log, operator.eq)
        self.unequal = partial(compare, log, operator.ne)
        self.identical = partial(compare, log, operator.is_)
        self.distinct = partial(compare, log, operator.is_not)
        self.link = partial(Link, log)

    def row(self, site: int, thing: Any, index: Any) -> Any:
        """The `x[a]` of `x[a][b]`."""
        name, fixed_column, harmless_column = self.sites[site]
        a = index if type(index) is int else whole(index)
        if a is None:
            return thing[index]
        if type(thing) is not list and kind(thing) is Record:
            row = thing[index]
            grid = self.grids.find(site, name, grid_behind(thing, a, row), fixed_column)
            return RowStandIn(self.grids, site, grid, a, grid.cells[a]) if grid else row
        grid = self.grids.find(site, name, thing, fixed_column)
        if grid is None:
            return thing[index]
        try:
            row = grid.cells[index]
        except IndexError:
            if not harmless_column:
                raise
            row = None
        return RowStandIn(self.grids, site, grid, a, row)

    def holder(self, site: int, thing: Any) -> Any:
        """The `x` of `x[key]`."""
        sort, name = kind(thing), self.sites[site].name
        if sort is Array:
            return ArrayStandIn(self.grids, site, name, thing) if thing.ndim == 2 else thing
        if sort is list and (place := self.grids.row_of(thing)):
            self.grids.use(site, place[0])
            return RowStandIn(self.grids, site, *place, thing)
        return BoxStandIn(self.grids, site, name, thing) if sort in CONTAINERS else thing

    def method(self, site: int, method: Any) -> Any:
        """The `x.append` of `x.append(cell)`, or the like."""
        if type(method) is BuiltinFunctionType:
            changes = kind(method.__self__) in CONTAINERS and method.__name__ != "get"
        else:
            changes = type(method) is MethodType and method.__module__ == Queue.__module__
        return partial(self._change, site, method) if changes else method

    def _change(self, site: int, method: Any, /, *arguments: Any, **named: Any) -> Any:
        act = partial(method, *arguments, **named)
        name = self.sites[site].name
        return self.boxes.change(site, name, method.__self__, method.__name__, arguments, act)

    def heap_function(self, site: int, function: Any) -> Any:
        """The `heappush` of `heappush(x, cell)`, or the like."""
        if type(function) is not BuiltinFunctionType:
            return function
        method = function.__name__.replace("_right", "")

        def change(heap: Any, *arguments: Any, **named: Any) -> Any:
            act = partial(function, heap, *arguments, **named)
            return self.boxes.change(site, self.sites[site].name, heap, method, arguments, act)

        return change if method in HEAP_FUNCTIONS else function

    def in_place(self, site: int, method: str, thing: Any, other: Any) -> Any:
        """`x += other`, or the like."""
        change: Callable[[Any, Any], Any] = getattr(operator, method)
        if kind(thing) not in CONTAINERS:
            return change(thing, other)
        act = partial(change, thing, other)
        return self.boxes.change(site, self.sites[site].name, thing, method, [other], act)

    def owner(self, site: int, thing: Any) -> OwnerStandIn:
        """The `x` of `x.field += other`."""
        return OwnerStandIn(self.boxes, site, self.sites[site].name, thing)

    def caught(self) -> None:
        """The start of an `except` or a `finally`, or the end of a `with`."""
        self.tracer.caught(sys._getframe(1))
