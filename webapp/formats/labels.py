"""Take the headings and row numbers off a table."""

import re
from collections.abc import Sequence, Set

from webapp.formats.cells import Rows
from webapp.formats.grid import BLANK, Line
from webapp.translations import tr

MARKDOWN_RULE = re.compile(r":?-{2,}:?|:-:?|-:")


def without_labels(
    body: list[Line], rows: Rows, notes: list[str], known: Set[str]
) -> tuple[list[Line], Rows]:
    """The lines that are rows of the maze, and their cells. `known` symbols are no names."""
    if len(rows) > 2 and _is_rule(rows[1]):
        # A Markdown table must have a heading, so its first row may be an empty one.
        head = int(set(rows[0]) != {BLANK})
        body, rows = body[:head] + body[2:], rows[:head] + rows[2:]
    # A margin, or the bar that opens a Markdown row, may stand before the row numbers.
    first = int(all(len(row) > 1 and row[0] == BLANK for row in rows))
    cornered = _has_corner([row[first:] for row in rows], known)
    if cornered or _is_heading(rows, known):
        body, rows = body[1:], rows[1:]
    if cornered or _are_numbers([row[first] for row in rows], [row[first + 1 :] for row in rows]):
        notes.append(tr("The first column only numbers the rows, so it was left out."))
        rows = [[*row[:first], *row[first + 1 :]] or [BLANK] for row in rows]
    return body, rows


def _is_rule(row: Sequence[str]) -> bool:
    """Whether a row is the line under the first row of a Markdown table."""
    cells = set(row) - {BLANK}
    return bool(cells) and all(map(MARKDOWN_RULE.fullmatch, cells))


def _has_corner(rows: Rows, known: Set[str]) -> bool:
    """Whether labels run along the top and numbers down the side, as pandas and R write them."""
    if len(rows) < 3 or not counts_up([row[0] for row in rows[1:]]):
        return False
    # Where spaces part the cells, an empty corner makes the first row one short.
    short = len(rows[0]) == len(rows[1]) - 1
    labels = [cell for cell in rows[0][0 if short else 1 :] if cell != BLANK]
    is_corner = short or rows[0][0] == BLANK or rows[0][0].upper() not in known
    named = _are_names(labels, rows[1:], known) and len(labels) > 2
    return is_corner and len(labels) > 1 and (counts_up(labels) or named)


def _is_heading(rows: Rows, known: Set[str]) -> bool:
    """Whether the first row names or numbers the columns."""
    labels = [cell for cell in rows[0] if cell != BLANK]
    if len(rows) < 2 or len(labels) < 3:
        return False
    return _are_names(labels, rows[1:], known) or _are_numbers(labels, rows[1:])


def _are_names(labels: list[str], rows: Rows, known: Set[str]) -> bool:
    names = set(labels)
    unused = all(names.isdisjoint(row[1:]) for row in rows)
    return len(names) == len(labels) and unused and not names <= known


def _are_numbers(labels: list[str], rest: Rows) -> bool:
    """A short run, such as 0 1 2 3, could be cells if the rest is a solved map."""
    if not counts_up(labels) or "3" not in labels:
        return False
    return "4" in labels or all({"2", "3", "6", "9"}.isdisjoint(row) for row in rest)


def counts_up(cells: list[str]) -> bool:
    """Whether cells number something, from 0 or from 1."""
    return any(cells == [str(first + at) for at in range(len(cells))] for first in (0, 1))
