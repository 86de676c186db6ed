"""Cut the lines of a maze into cells, whatever stands between them."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from webapp.formats.grid import BLANK
from webapp.formats.notations import KNOWN, WORDS
from webapp.formats.wording import THIN_WALLS
from webapp.maze import MAX_CELLS, MAX_SIDE, MazeError
from webapp.translations import Phrase, tr

Rows = list[Sequence[str]]

DELIMITERS = ",;\t|"
ONE_CELL = re.compile(r"""(["']?)(.?|[-+]?\d[\d.,e+]*|true|false)\1""", re.IGNORECASE)
WHOLE_NUMBER = re.compile(r"(-?\d++)(\.0*+|,0++)?(e\+0++)?", re.IGNORECASE)
POSTS = re.compile(r"([+o])([- ]{2,5})\1")
NOT_ROADS = "SEGABPXsegabpx墙起终入出"
WIDE_CELL = re.compile(r"[ -~] | [!-~]|[^ -~]|.$")
"""A Chinese console draws ■ as wide as two plain characters."""
TOO_LARGE = Phrase(
    "This maze is outside the limit: {side:,} cells a side, and {cells:,} cells in all.",
    side=MAX_SIDE,
    cells=MAX_CELLS,
)


def split_cells(lines: Sequence[str], notes: list[str]) -> Rows:
    """The cells of each line. What had to be assumed is added to `notes`."""
    sample = [line[:400] for line in lines[:50] if line.strip()]
    delimiter = max(DELIMITERS, key=lambda each: _cells_between(each, sample))
    if _cells_between(delimiter, sample):
        _check_size([line.count(delimiter) for line in lines])
        return _split_table(lines, delimiter)
    if squares := _in_wide_characters(lines):
        notes.append(tr("The walls are wide characters, so two spaces are one cell."))
        return squares
    if _spaces_separate(sample):
        rows = [line.split(maxsplit=2 * MAX_SIDE) for line in lines]
        _check_size([len(row) - 1 for row in rows])
        return [symbols(row) for row in rows]
    return _split_drawing(lines, notes)


def symbols(cells: Sequence[str]) -> list[str]:
    """Cells without their padding, their quotes or a spreadsheet's decimals."""
    clean = {cell: _symbol(cell) for cell in set(cells)}
    return [clean[cell] for cell in cells]


def _symbol(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'":
        cell = cell[1:-1]
    whole = WHOLE_NUMBER.fullmatch(cell)
    return whole[1] if whole else cell or BLANK


def _cells_between(delimiter: str, sample: Sequence[str]) -> int:
    """How many cells a delimiter gives, or 0 if it is not what separates them."""
    if sum(delimiter in line for line in sample) <= len(sample) * 2 / 3:
        return 0
    cells = [cell.strip() for line in sample for cell in line.split(delimiter)]
    good = len(_whole_cells(cells))
    between = any(delimiter in line.strip(delimiter + " ") for line in sample)
    return good if between and good > 0.7 * sum(map(bool, cells)) else 0


def _whole_cells(pieces: Sequence[str]) -> list[str]:
    """The pieces that can be one cell each: a character, a number, or a word that is a symbol."""
    whole = {
        piece
        for piece, times in Counter(pieces).items()
        if ONE_CELL.fullmatch(piece) or _is_word(piece.strip("\"'"), times)
    }
    return [piece for piece in pieces if piece and piece in whole]


def _is_word(piece: str, times: int) -> bool:
    """XX and XSX are no words, but runs of symbols in a drawing."""
    varied = piece.isalpha() and len(set(piece)) > max(1, len(piece) / 2)
    return piece.lower() in WORDS or (varied and times > 1 and not KNOWN.issuperset(piece.upper()))


def _in_wide_characters(lines: Sequence[str]) -> Rows:
    """The cells of a drawing whose rows are only even if two spaces are one cell. Else none."""
    marks = "".join(lines).replace(BLANK, "")
    narrow = len(marks.encode("ascii", errors="ignore"))
    if narrow * 2 >= len(marks) or sum(map(len, lines)) > 2 * MAX_CELLS:
        return []
    margin = min(len(line) - len(line.lstrip()) for line in lines)
    drawn = [line[margin:] for line in lines]
    if any(WIDE_CELL.sub("", line) for line in drawn):
        return []
    rows = ["".join(x.strip() or BLANK for x in WIDE_CELL.findall(line)) for line in drawn]
    is_evener = _unevenness(rows) < _unevenness(drawn)
    return [*rows] if is_evener and any(BLANK in row for row in rows) else []


def _unevenness(rows: Sequence[str]) -> int:
    """How many lengths the rows have, with or without the spaces at their ends."""
    return min(len(set(map(len, rows))), len({len(row.rstrip()) for row in rows}))


def _spaces_separate(sample: Sequence[str]) -> bool:
    """Spaces are road in a drawing. It has unbroken walls, or holes, or no other road."""
    words = [word for line in sample for word in line.split()]
    longest = max((len(line.strip()) for line in sample), default=0)
    if len(words) == len(sample) or longest in map(len, words):
        return False
    evenly_long = len({len(line.rstrip()) for line in sample}) == 1
    has_holes = evenly_long and len({len(line.split()) for line in sample}) > 1
    if has_holes and max(map(len, words)) == 1 and not {"0", "1"} <= set(words):
        return False
    single = sum(map(len, _whole_cells(words)))
    shows_road = any(word[0].isalnum() and word not in NOT_ROADS for word in words)
    shows_road = shows_road or not set(words).isdisjoint(".-_·□⬜")
    return shows_road and single > 0.8 * sum(map(len, words))


def _split_table(lines: Sequence[str], delimiter: str) -> Rows:
    try:
        table = [
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines
        ]
    except csv.Error:
        raise MazeError(tr("A cell of this table is too long to be a symbol of a maze.")) from None
    return [symbols(row) for row in table]


def _split_drawing(lines: Sequence[str], notes: list[str]) -> Rows:
    """A character is a cell, unless the drawing was stretched to make its cells look square."""
    first = lines[0].lstrip()
    posts = POSTS.match(first)
    pitch = len(posts[2]) + 1 if posts else 0
    if posts and all(set(line.strip()[::pitch]) == {posts[1]} for line in lines[::2]):
        margin = len(lines[0]) - len(first)
        _check_size([len(line) * 2 // pitch - margin for line in lines])
        notes.append(str(THIN_WALLS))
        return [_thicken(line[margin:].rstrip() or BLANK, pitch) for line in lines]
    margin = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
    if len(lines) > 2 and len(first) > 4 and not any(x[margin + 1 :: 2].strip() for x in lines):
        notes.append(tr("Every second character is a space, so those only separate the cells."))
        return [line[margin::2] for line in lines]
    return [BLANK * margin + line[margin:].rstrip("\t") for line in lines]


def _thicken(line: str, pitch: int) -> list[str]:
    cells = [line[0]]
    for at in range(1, len(line), pitch):
        room = line[at : at + pitch - 1].strip() or BLANK
        cells += ["-" if room[0] == "-" else room, *line[at + pitch - 1 : at + pitch]]
    return cells


def _check_size(widths: Sequence[int]) -> None:
    """Refuse early what is far too large. Margins and labels may still come off the rest."""
    if max(widths) > MAX_SIDE + 64 or sum(widths) > MAX_CELLS * 1.1:
        raise MazeError(TOO_LARGE)
