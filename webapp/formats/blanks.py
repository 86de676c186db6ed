"""Tell the blank rows and columns that are road from those that are only margin or spacing."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from webapp.formats.cells import Rows
from webapp.formats.grid import BLANK, NO_MAZE, PADDING, Line, is_filled, line_numbers
from webapp.formats.marks import is_one_piece
from webapp.formats.notations import END_MARKS
from webapp.maze import MazeError, check_size
from webapp.translations import tr

VISIBLE_ROADS = set("0.Oo_")
NOT_TITLES = ("sep=", "```")
"""What Excel and chat apps put right against the rows."""


def settle_blanks(lines: list[Line], body: list[Line], rows: Rows, notes: list[str]) -> Rows:
    """The maze's rows, from those of the lines in `body`. `lines` is the whole text."""
    is_table = not isinstance(rows[0], str)
    # One character to a cell, and then the same from the first filled column to the last.
    sketch = [row if isinstance(row, str) else "".join([x[0] for x in row]) for row in rows]
    left = min(len(line) - len(line.lstrip(BLANK)) for line in sketch)
    right = max(len(line.rstrip(BLANK)) for line in sketch)
    if right <= left:
        raise MazeError(NO_MAZE)
    drawn = [line[left:right] if is_table else line[left:].rstrip(BLANK) for line in sketch]
    full = len(rows[0]) - 1 if is_table else max(len(text.rstrip(PADDING)) for _, text in body)
    top, bottom = body[0][0], body[-1][0]
    above, below = _blank_rows(reversed(lines[: top - 1]), full), _blank_rows(lines[bottom:], full)
    beside = min(map(len, rows)) > right

    # Blanks above and to the left alone are what a sheet has when the maze begins at B2.
    moved_in = left and above and not below and not beside
    if _blank_is_road(drawn) and not (moved_in or _is_enclosed(drawn) or _has_corners(drawn)):
        if above or below or (is_table and (left or beside)):
            notes.append(
                tr("The blank rows or columns at the edge were taken as road, not as margin.")
            )
        if is_table:
            left, right, beside = 0, max(right, min(map(len, rows))), False
    else:
        above = below = []
    left_out = {top - 1, bottom + 1}.difference(above, below)
    if _blank_is_road(drawn) and any(_blank_rows([x], full) for x in lines if x[0] in left_out):
        notes.append(tr("A blank row at the edge was taken as margin, not as road."))
    if is_table or any(BLANK in line for line in drawn):
        if left or beside:
            notes.append(tr("The blank columns beside the maze were taken as margin, not as road."))
        rows = [row[left:right] or BLANK for row in rows]
    else:
        rows = [line or BLANK for line in drawn]

    # Inside the maze, a blank line as wide as it is road. A shorter one may be only spacing.
    by_number = {number: row for (number, _), row in zip(body, rows, strict=True)}
    between = [line for line in lines[top:bottom] if not is_filled(line[1])]
    could_be_road = _blank_is_road(drawn) or any(BLANK in row for row in rows)
    roads = {number for number, text in between if could_be_road and len(text) >= full}
    if empty := [number for number, _ in between if number not in roads]:
        if len(set().union(*drawn)) > 1:
            _check_one_maze(by_number, empty)
        if not is_table and _are_corridors(empty, body, drawn):
            roads.update(empty)
            notes.append(
                tr(
                    "Took empty {lines} as road whose spaces were trimmed.",
                    lines=line_numbers(empty),
                )
            )
        else:
            notes.append(tr("Skipped empty {lines} between the rows.", lines=line_numbers(empty)))
    by_number |= dict.fromkeys([*above, *roads, *below], BLANK * (right - left))
    return [by_number[number] for number in sorted(by_number)]


def _blank_rows(outwards: Iterable[Line], width: int) -> list[int]:
    """The blank lines next to the maze that are as wide as it, but for a title's spacing."""
    found: list[int] = []
    for number, text in outwards:
        if is_filled(text):
            return found if text.startswith(NOT_TITLES) else found[:-1]
        if len(text) < max(width, 1):
            break
        found.append(number)
    return found


def _blank_is_road(drawn: Sequence[str]) -> bool:
    """Whether nothing but blanks could be the road."""
    symbols = set().union(*drawn) - END_MARKS
    return VISIBLE_ROADS.isdisjoint(symbols) and (BLANK in symbols or len(symbols) == 1)


def _gaps(drawn: Sequence[str]) -> int:
    """How many cells of the outer edge are blank."""
    width = max(map(len, drawn))
    sides = (cell for line in drawn[1:-1] for cell in (line[:1], line[width - 1 :]))
    edge = [*drawn[0].ljust(width), *sides, *drawn[-1].ljust(width)]
    return sum(cell in ("", BLANK) for cell in edge)


def _is_enclosed(drawn: Sequence[str]) -> bool:
    """Whether a wall goes round some road, but for a few ways in and out."""
    rows, cols = len(drawn), max(map(len, drawn))
    hollow = any(BLANK in line[1:-1] or END_MARKS.intersection(line) for line in drawn[1:-1])
    return hollow and cols > 2 and _gaps(drawn) <= max(2, (rows + cols) // 8)


def _has_corners(drawn: Sequence[str]) -> bool:
    """Whether the start and the goal stand in two corners, which shows where the maze ends."""
    width = max(map(len, drawn))
    corners = {line.ljust(width)[at] for line in (drawn[0], drawn[-1]) for at in (0, -1)}
    return len(corners & END_MARKS) > 1


def _are_corridors(empty: list[int], body: list[Line], drawn: Sequence[str]) -> bool:
    """Whether empty lines were rows of spaces, until an editor trimmed them."""
    symbols, width = set().union(*drawn), max(map(len, drawn))
    unmarked = END_MARKS.isdisjoint(symbols)
    if not _blank_is_road(drawn):
        return False
    if len(symbols) == 1:
        return True
    if any(text.endswith(BLANK) for _, text in body):
        return False
    if all(after - before > 1 for (before, _), (after, _) in pairwise(body)):
        # This is double spacing, unless each row is a wall with one door, as in a serpentine.
        doors = [line.count(BLANK) + width - len(line) for line in drawn]
        return max(doors) <= 1 and width > 3 and END_MARKS.isdisjoint("".join(drawn[1:-1]))
    if _is_enclosed(drawn):
        # With no mark and no gap, the way in and out is one corridor. It makes the rows odd.
        fits = unmarked and not _gaps(drawn) and len(empty) == 1 and len(drawn) % 2 == 0
        return fits and _join_road(empty, body, drawn)
    return len(empty) <= len(drawn) and _join_road(empty, body, drawn)


def _join_road(empty: list[int], body: list[Line], drawn: Sequence[str]) -> bool:
    """Whether the road is in one piece with the empty lines as rows, and only then."""
    lines = {number: line for (number, _), line in zip(body, drawn, strict=True)}
    lines |= dict.fromkeys(empty, "")
    check_size(len(drawn), max(map(len, drawn)))
    return not _is_one_road(drawn) and _is_one_road([lines[number] for number in sorted(lines)])


def _is_one_road(drawn: Sequence[str]) -> bool:
    cols = max(map(len, drawn))
    road = bytearray(x == BLANK or x in END_MARKS for line in drawn for x in line.ljust(cols))
    return 1 in road and is_one_piece(road, cols)


def _check_one_maze(rows: dict[int, Sequence[str]], empty: Sequence[int]) -> None:
    """One gap in the text, between two outer walls, parts two mazes."""
    before, after = empty[0] - 1, empty[-1] + 1
    if after - before - 1 == len(empty) and {before - 2, before, after, after + 2} <= rows.keys():
        first, last = rows[min(rows)], rows[max(rows)]
        walls = len({*first, *rows[before], *rows[after], *last}) == 1
        if walls or len(rows[before]) == len(first) != len(rows[after]) == len(last):
            raise MazeError(
                tr("Empty line {line} parts two mazes. Keep only one of them.", line=empty[0])
            )
