"""The rectangle of symbols that every kind of file is turned into."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from webapp.formats.questions import Question, Role
from webapp.maze import Cell, MazeError, check_size
from webapp.translations import Phrase, plural, series, tr
from webapp.translations.nouns import count

BLANK = " "
"""A space, or an empty cell of a spreadsheet."""
MISSING = ""
"""What a short row is padded with."""
PADDING = ' \t,;"'
"""What a line may hold and still be blank."""
NO_MAZE = Phrase("No maze was found. A maze is rows of symbols, such as 1 for wall and 0 for road.")
MOST_LISTED = 5

Line = tuple[int, str]
"""A line's number, counted from 1, and its text."""


@dataclass
class Grid:
    """A symbol for each cell, row after row, and what the rest of the file said."""

    rows: int
    cols: int
    cells: list[str]
    notes: list[str] = field(default_factory=list)
    set_aside: list[Line] = field(default_factory=list)
    ends: Mapping[str, Cell] = field(default_factory=dict)
    """The "start" and "goal", where the file gives them as numbers."""
    ends_may_be_xy: bool = False
    roles: Mapping[str, Role] = field(default_factory=dict)
    """What the file itself takes its symbols for. It outranks the table of notations."""
    called_mud: frozenset[str] = frozenset()
    """What the file says is mud. It settles only the symbols that nothing else gives a role."""
    doubts: list[Question] = field(default_factory=list)
    """What the file leaves open. Each is asked until the user has answered it."""
    lines: range = range(0)
    """In code, the lines on which it is written."""
    names: Mapping[str, str] = field(default_factory=dict)
    """What to call the symbols that are our words and not the file's: a picture's colours."""


def rectangle(rows: Sequence[Sequence[str]]) -> Grid:
    """Make rows into a grid, padding the short ones."""
    width = max(map(len, rows))
    check_size(len(rows), width)
    # Editors trim spaces from the ends of lines, so a maze drawn with spaces is often ragged.
    trimmed = any(BLANK in row for row in rows)
    usual, times = Counter(map(len, rows)).most_common(1)[0]
    if usual < width and times > len(rows) / 2 and not trimmed:
        long = next(at for at, row in enumerate(rows) if len(row) > usual)
        raise MazeError(
            tr(
                "Row {row} (counted from 0) has {cells}, but most rows "
                "have {usual:,}. Make the rows equally long.",
                row=long,
                cells=count(len(rows[long]), "cell"),
                usual=usual,
            )
        )
    grid = Grid(len(rows), width, [])
    for row in rows:
        grid.cells += row
        grid.cells += [BLANK if trimmed else MISSING] * (width - len(row))
    if short := [at for at, row in enumerate(rows) if len(row) < width]:
        grid.notes.append(
            tr(
                "Padded short {rows} to {cells}.",
                rows=row_numbers(short),
                cells=count(width, "cell"),
            )
        )
    return grid


def is_filled(line: str) -> bool:
    """Whether a line holds more than spaces and empty cells."""
    return bool(line.strip(PADDING).strip())


def both(first: str, second: str) -> str:
    """Two numbers, cells or symbols, which some languages space apart from the "and"."""
    return tr("{symbols} and {symbol}", symbols=first, symbol=second)


def listed(items: Iterable[object], total: int, most: int = MOST_LISTED) -> str:
    """The first few of `total` items as a phrase: a, b and 7 more."""
    *others, last = map(str, islice(items, most))
    if total > most:
        return tr("{symbols} and {more:,} more", symbols=series([*others, last]), more=total - most)
    return both(series(others), last) if others else last


def line_numbers(numbers: Sequence[int]) -> str:
    """As in "line 3", or "lines 3, 4 and 7"."""
    if (more := len(numbers) - MOST_LISTED) > 0:
        return tr(
            "lines {numbers} and {more:,} more", numbers=series(numbers[:MOST_LISTED]), more=more
        )
    return plural(
        "line {numbers}", "lines {numbers}", len(numbers), numbers=listed(numbers, len(numbers))
    )


def row_numbers(numbers: Sequence[int]) -> str:
    """As in "row 3", or "rows 3, 4 and 7"."""
    if (more := len(numbers) - MOST_LISTED) > 0:
        return tr(
            "rows {numbers} and {more:,} more", numbers=series(numbers[:MOST_LISTED]), more=more
        )
    return plural(
        "row {numbers}", "rows {numbers}", len(numbers), numbers=listed(numbers, len(numbers))
    )
