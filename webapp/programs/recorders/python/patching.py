"""Put other walls into her grid."""

from __future__ import annotations

import ast
from typing import Any

from .kinds import Array, kind
from .objects import held_by
from .values import symbol


def patched(grid: Any, rows: list[list[str]], field: str | None) -> Any:
    """Her grid with these symbols in it. A tuple cannot be changed, so it gets a stand-in."""
    things = {symbol(held_by(cell, field)): held_by(cell, field) for row in grid for cell in row}
    holds_text = all(isinstance(thing, str) for thing in things.values())
    for text in {text for row in rows for text in row} - things.keys() - {""}:
        things[text] = text if holds_text else _literal(text)
    if type(grid) is tuple:
        grid = list(grid)
    for a, texts in enumerate(rows[: len(grid)]):
        row = grid[a]
        cells = [things.get(text, old) for old, text in zip(row, texts)] + list(row[len(texts) :])
        if field:
            for cell, thing in zip(row, cells[: len(texts)]):
                object.__setattr__(cell, field, held_by(thing, field))
        elif type(row) is list or kind(row) is Array:
            row[:] = cells
        else:
            grid[a] = "".join(cells) if type(row) is str else tuple(cells)
    return grid


def _literal(text: str) -> Any:
    """The value for a symbol that no cell has, as when her maze has no wall."""
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return text
