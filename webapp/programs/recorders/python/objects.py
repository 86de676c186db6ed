"""Grids in her own objects: one behind `__getitem__`, or one with an object for each cell."""

from __future__ import annotations

from collections import Counter
from enum import Enum
from typing import Any

from .kinds import Record, fields_of, kind
from .values import symbol

MOST_SYMBOLS = 12


def grid_behind(wrapper: Any, a: int, row: Any) -> Any:
    """The field of a wrapper that holds the row which `wrapper[a]` gave, or None."""
    for field in fields_of(wrapper).values():
        if type(field) in (list, tuple) and -len(field) <= a < len(field) and field[a] is row:
            return field
    return None


def telling_field(rows: Any) -> str | None:
    """The field that tells one cell's object from another's, such as `is_wall`.

    Where several flags vary, they may be the four sides of a room, and no cell is a wall.
    """
    cells = [(a, b, cell) for a, row in enumerate(rows) for b, cell in enumerate(row)]
    if any(kind(cell) is not Record for _, _, cell in cells):
        return None
    first = fields_of(cells[0][2])
    telling = []
    for name in (name for name, thing in first.items() if kind(thing) in (bool, int, str, Enum)):
        placed = [(a, b, symbol(fields_of(cell).get(name))) for a, b, cell in cells]
        counts = Counter(text for _, _, text in placed).most_common()
        varies = 1 < len(counts) <= MOST_SYMBOLS and counts[1][1] > 1
        by_row, by_col = ({(each[axis], each[2]) for each in placed} for axis in (0, 1))
        is_place = len(by_row) == len(rows) or len(by_col) == max(map(len, rows))
        if varies and not (is_place and kind(first[name]) is int):
            telling.append(name)
    flags = sum(type(first[name]) is bool for name in telling)
    return telling[0] if telling and flags < 2 else None


def held_by(cell: Any, field: str | None) -> Any:
    """What a cell stands for: itself, or its object's telling field."""
    return fields_of(cell).get(field) if field and kind(cell) is Record else cell
