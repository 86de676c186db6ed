"""The rectangle of symbols that every kind of file is turned into."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from webapp.formats.questions import Question, Role
from webapp.maze import Cell, MazeError, check_size
from webapp.translations.nouns import count

BLANK = " "
"""A space, or an empty cell of a spreadsheet."""
MISSING = ""
"""What a short row is padded with."""
PADDING = ' \t,;"'
"""What a line may hold and still be blank."""
NO_MAZE = "No maze was found. A maze is rows of symbols, such as 1 for wall and 0 for road."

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
            f"Row {long} (counted from 0) has {count(len(rows[long]), 'cell')}, but most rows "
            f"have {usual:,}. Make the rows equally long."
        )
    grid = Grid(len(rows), width, [])
    for row in rows:
        grid.cells += row
        grid.cells += [BLANK if trimmed else MISSING] * (width - len(row))
    if short := [at for at, row in enumerate(rows) if len(row) < width]:
        grid.notes.append(f"Padded short {numbered('row', short)} to {count(width, 'cell')}.")
    return grid


def is_filled(line: str) -> bool:
    """Whether a line holds more than spaces and empty cells."""
    return bool(line.strip(PADDING).strip())


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """A few numbers with their noun: line 3; lines 3, 4 and 7."""
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(map(str, numbers), len(numbers))}"


def listed(items: Iterable[str], total: int, most: int = 5) -> str:
    """The first few of `total` items as a phrase: a, b and 7 more."""
    shown = list(islice(items, most))
    *others, last = shown + [f"{total - most:,} more"] * (total > most)
    return f"{', '.join(others)} and {last}" if others else last
