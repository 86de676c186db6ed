"""A start and a goal that are given by name: `start = (1, 1)`, `int goalRow = 6`."""

import re
from collections.abc import Mapping
from itertools import islice

from webapp.formats.arithmetic import evaluate
from webapp.maze import Cell

NAMES = {
    "start": "start|entrance|entry|begin|source|src",
    "goal": "goal|end|exit|finish|target|destination|dest",
}
AXES = ("row|r|i", "column|col|c|j", "y", "x")

TERM = r"""["']?(-?\w{1,40}+(?: ?[-+] ?\w{1,20}+)?+)(?:\.0++)?["']?"""
NAME = r"\b(?:{})(?:_?(?:pos|position|cell|point))?"
IS = r"""(?:\[\d?\])?["']?[ \t:=]{1,8}+(?:new \w{1,20}(?:\[\])? ?)?"""
# The last part keeps `start = 0, size = 5` from being a cell.
PAIR = rf"[(\[{{]?\s{{0,40}}+{TERM}[ ,]\s{{0,40}}+{TERM}(?! ?[=\[(]|\.\w)"
BRACKETED = r"([(\[][^()\[\]\n]{1,40}+[)\]])"
BOTH_AT_ONCE = re.compile(rf"\b(\w{{1,40}}+) ?, ?(\w{{1,40}}+) ?= ?{BRACKETED} ?, ?{BRACKETED}")
FIELD = r"""["']?\b(?:{})["']? ?[:=] ?"""


def named_ends(
    text: str, constants: Mapping[str, int], pairs_may_be_xy: bool = False
) -> tuple[dict[str, Cell], bool]:
    """The ends that a text names, and whether they could be x,y in place of row,column."""
    ends, may_be_xy = {}, False
    text = BOTH_AT_ONCE.sub(r"\1 = \3; \2 = \4", text)
    for end, names in NAMES.items():
        name = NAME.format(names)
        row, col, y, x = (_coordinate(text, name, axis, constants) for axis in AXES)
        pair = _pair(text, name, constants)
        if row is not None and col is not None:
            ends[end] = row, col
        elif x is not None and y is not None:
            # As many programs write maze[x][y] as maze[y][x].
            ends[end], may_be_xy = (x, y), True
        elif pair:
            ends[end], may_be_xy = pair, may_be_xy or pairs_may_be_xy
    return ends, may_be_xy


def _pair(text: str, name: str, constants: Mapping[str, int]) -> Cell | None:
    for found in islice(re.finditer(name + IS + PAIR, text, re.IGNORECASE), 20):
        first, second = (evaluate(term, constants) for term in found.groups())
        if first is not None and second is not None:
            return first, second
    return None


def _coordinate(text: str, name: str, axis: str, constants: Mapping[str, int]) -> int | None:
    """The value of `startRow`, or of the `row` in `start: {row: 1, col: 1}`."""
    for constant, value in constants.items():
        if re.fullmatch(f"{name}_?(?:{axis})", constant, re.IGNORECASE):
            return value
    inside = rf"""{name}(?:_?(?:{axis})["']? ?: ?|{IS}\{{[^{{}}]{{0,80}}?{FIELD.format(axis)})"""
    found = re.search(inside + TERM, text, re.IGNORECASE)
    return evaluate(found[1], constants) if found else None
