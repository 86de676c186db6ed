"""Find each printed cell, such as (1,2), <1 2>, [1][2], 1,2 or row=1, col=2."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from webapp.checking.rules import Notation
from webapp.maze import Cell

# Every repeat in these patterns is bounded or possessive, so no text can make them slow.
NUMBER = r"-?[0-9]{1,20}+(?![0-9])"
QUOTED = rf"['\"]?({NUMBER})\.?['\"]?"
COMMA = r"-|\s*+[,;:|/]\s*+| \. |\s++"
DIRECTION = (
    r"[\s,;]++['\"]?(?:(?:[a-z]{2,6}+[- ](?=[a-z]))?-?\w{1,12}+|[←↑→↓↖-↙^<>*?-]|(?<=['\"]) ?)['\"]?"
)
AXIS = r"['\"]?(row|col|column|[rcxyij])['\"]? ?[=:]? ?"
BAR = r'[ ,;|"]++'
SPELLINGS = {
    "indexes": rf"\[({NUMBER})\]\[({NUMBER})\](?!\[)",
    "brackets": rf"([(\[{{<])\s*+{QUOTED}({COMMA}){QUOTED}({DIRECTION})?\s*+[)\]}}>]",
    "named": rf"(?:[(\[{{]\s*+|(?<![a-z])){AXIS}({NUMBER})(?:,\s*+|[ ;]*+){AXIS}({NUMBER})"
    r"(?:\s*+[)\]}])?",
    "table": rf"\b(?:row{BAR}col(?:umn)?|col(?:umn)?{BAR}row|r{BAR}c|x{BAR}y|y{BAR}x)[ \"|]*+"
    rf"(?:\n[-+|: ]++$)?(?>\n[ \"|]*+(?>[0-9]++(?:{BAR})?){{2,3}}+$)++",
    "chinese": rf"(?:第 ?|(?<![0-9])(?!-))({NUMBER}) ?行[, ]*+第? ?({NUMBER}) ?列",
    "chinese_named": rf"行 ?[=:] ?({NUMBER})[, ]*+列 ?[=:] ?({NUMBER})",
    "joined": r"(?<![\w.])(?<![0-9][-|;/:])([0-9]{1,4}+)[-|;/:]([0-9]{1,4}+)(?![-|;/:.,]?[0-9])",
    "bare": r"(?<![0-9a-z.+])(?<![0-9][-:])-?[0-9]++[, ]++-?[0-9][-0-9, ]*+",
}
PATTERNS = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in SPELLINGS.items()}
ANY = "|".join(f"(?P<{name}>{pattern})" for name, pattern in SPELLINGS.items())
CELL = re.compile(rf"(?=[-0-9(\[{{<'\"rcxyij第行])(?:{ANY})", re.IGNORECASE | re.MULTILINE)

# Without brackets, only the punctuation can tell which numbers belong together.
BARE = {
    "1,2": re.compile(rf"({NUMBER}),({NUMBER})(?:,? ++|-|$)"),
    "1, 2": re.compile(rf"({NUMBER}), ({NUMBER})(?: ++|-|$)"),
    "1 2": re.compile(rf"({NUMBER}) ++({NUMBER})(?:, *+| - |$)"),
    "1,2,3": re.compile(rf"({NUMBER}),({NUMBER}),[0-9](?: ++|$)"),
    "1 2 3": re.compile(rf"({NUMBER}),? ({NUMBER}),? [0-9]$"),
}
TABLE_ROW = re.compile(rf"(?<![0-9])({NUMBER}){BAR}({NUMBER})(?:{BAR})?$", re.MULTILINE)


class Spot(NamedTuple):
    """A cell, and where it was printed."""

    cell: Cell
    begin: int
    end: int
    style: str
    """The cells of one list are all printed in one style."""
    directed: bool = False
    """A direction was printed with it."""


def find_cells(text: str, notation: Notation) -> Iterator[Spot]:
    """Every cell in a text, in order. Numbers that are called row and column are just that."""
    for found in CELL.finditer(text):
        name, place = found.lastgroup or "", found.span()
        if name == "bare":
            abridged = text.endswith("... ", 0, place[0]) or text.startswith("...", place[1])
            if not abridged:
                yield from _bare_cells(found[0].rstrip("-, "), found.start(), notation)
        elif name == "table":  # A line may begin with its number.
            axis = found[0][0].lower()
            for row in TABLE_ROW.finditer(text, *place):
                cell = _by_axis(axis, notation).read((int(row[1]), int(row[2])))
                yield Spot(cell, *row.span(), name)
        elif parts := PATTERNS[name].match(found[0]):
            yield _spot(name, parts.groups(), place, notation)


def _spot(name: str, parts: tuple[str, ...], place: tuple[int, int], notation: Notation) -> Spot:
    if name == "brackets":
        bracket, first, comma, second, direction = parts
        cell = notation.read((int(first), int(second)))
        return Spot(cell, *place, bracket + comma.strip(), direction is not None)
    if name == "named":
        first_axis, first, _, second = parts
        parts, notation = (first, second), _by_axis(first_axis[0].lower(), notation)
    elif name.startswith("chinese"):
        notation = _by_axis("r", notation)
    return Spot(notation.read((int(parts[0]), int(parts[1]))), *place, name)


def _by_axis(first: str, notation: Notation) -> Notation:
    """How to read two numbers whose first has a name that begins with this letter."""
    column_first = first == "c" or (notation.xy and first not in "ry")
    return notation if column_first == notation.xy else Notation(notation.count_from, column_first)


def _bare_cells(numbers: str, place: int, notation: Notation) -> Iterator[Spot]:
    """The cells in a stretch of numbers, if one style accounts for all of it."""
    for style, pattern in BARE.items():
        at = 0
        while found := pattern.match(numbers, at):
            at = found.end()
        if at == len(numbers):
            for found in pattern.finditer(numbers):
                cell, end = notation.read((int(found[1]), int(found[2]))), found.end(2)
                yield Spot(cell, place + found.start(), place + end, style, "3" in style)
            return
