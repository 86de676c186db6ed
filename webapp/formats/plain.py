"""Find the rectangle in plain text: a drawing or a table, with titles and headers around it."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from itertools import groupby, takewhile

from webapp.formats.blanks import settle_blanks
from webapp.formats.cells import TOO_LARGE, split_cells
from webapp.formats.grid import NO_MAZE, PADDING, Grid, Line, is_filled, rectangle
from webapp.formats.header import read_header, without_numbers
from webapp.formats.labels import without_labels
from webapp.formats.mud import called_mud
from webapp.formats.notations import END_MARKS, KNOWN, WORDS
from webapp.maze import MAX_SIDE, MazeError, quote
from webapp.translations import tr

MAX_LINES = 8 * MAX_SIDE
WORD = re.compile(r"[^\W\d_]{3,}[=:]?")
CHINESE = re.compile(r"[\u4e00-\u9fff]{2,}")
CHINESE_END = re.compile(
    r"(?:起点|入口|终点|出口)(?:[ ：=(]{0,3}[：=(行]|[ ,\t]\d+[ ,\t]\d+[ ,\t]*$)"
)
"""A line that gives an end in numbers. The same words may also be cells."""
CHINESE_MARKS = set("起点入口终出")
WAYS_TO_SPLIT = (re.compile(r"\S"), re.compile(r"\S+"), re.compile(r"[^,;\t]+"))
DELIMITER = re.compile(r"[,;\t]")
BETWEEN_WORDS = re.compile(r"[\s,;|\"']+")


def find_in_text(text: str, chosen_mud: Set[str] = frozenset()) -> Grid:
    """The maze in a text, with what its header says. `chosen_mud` is what the user calls mud."""
    if text.count("\n") > MAX_LINES:
        raise MazeError(
            tr("This text has more lines than the limit of {limit:,}.", limit=MAX_LINES)
        )
    lines = list(enumerate(text.split("\n"), 1))
    filled = [line for line in lines if is_filled(line[1])]
    mud = called_mud(text for _, text in filled)
    # Unless it is known for a symbol, a row of nothing but mud passes for an underline.
    known = KNOWN | {symbol.upper() for symbol in mud | chosen_mud}
    body, pairs = without_numbers(_main_block(filled), mud | chosen_mud)
    body = _without_strays(body, known)

    notes: list[str] = []
    rows = split_cells([text for _, text in body], notes)
    if not isinstance(rows[0], str):
        body, rows = without_labels(body, rows, notes, known)
    grid = rectangle(settle_blanks(lines, body, rows, notes))
    if min(grid.rows, grid.cols) == 1 and known.isdisjoint(map(str.upper, set(grid.cells))):
        raise MazeError(NO_MAZE)
    grid.notes += notes
    used = {number for number, _ in body}
    grid.set_aside = [line for line in filled if line[0] not in used]
    grid.called_mud = mud
    read_header(grid, pairs)
    return grid


def is_prose(line: str) -> bool:
    """Whether a line holds a word. XXOOSX is none: it is a row of symbols."""
    if not line.isascii() and _is_chinese_prose(line):
        return True
    if sum(map(str.isalpha, set(line))) < 3:
        return False
    return any(
        len(set(word)) > 2
        and word.upper() not in KNOWN
        and ((word[1:].islower() and word.istitle()) or not KNOWN.issuperset(word.upper()))
        for word in set(WORD.findall(line))
    )


def _is_chinese_prose(line: str) -> bool:
    """Two characters are enough for a word, and in a word none comes twice."""
    words = set(CHINESE.findall(line)) - WORDS
    is_title = any(len(set(word)) == len(word) and not KNOWN.issuperset(word) for word in words)
    return is_title or bool(CHINESE_END.match(line.strip()))


def _main_block(lines: Sequence[Line]) -> list[Line]:
    """The largest run of lines with no prose among them."""
    texts = [text[:2000] for _, text in lines]
    wordy = list(map(is_prose, texts))
    for at in _rows_of_words(texts, wordy):
        wordy[at] = False
    prose = [
        wordy[at]
        and not any(
            _lines_up(text, texts[near])
            for near in (at - 1, at + 1)
            if 0 <= near < len(texts) and not wordy[near]
        )
        for at, text in enumerate(texts)
    ]
    runs = groupby(zip(prose, lines, strict=True), key=lambda pair: pair[0])
    blocks = [[line for _, line in run] for words, run in runs if not words]
    if not blocks:
        raise MazeError(NO_MAZE)
    main = max(blocks, key=lambda block: sum(len(text.strip(PADDING)) for _, text in block))
    alike = _blocks_like(main, blocks) if len(blocks) > 1 else blocks
    symbols = set().union(*(text for _, text in main)) - set(PADDING)
    alike = [block for block in alike if any(symbols.intersection(text) for _, text in block)]
    if len(blocks) > 1 and KNOWN.isdisjoint(map(str.upper, symbols)):
        raise MazeError(NO_MAZE)
    if len(alike) > 1:
        number, text = next(line for line in lines if line[0] > alike[0][-1][0])
        raise MazeError(
            tr(
                "Line {line}, {text}, stands between rows of a maze. "
                "Delete that line or, if these are two mazes, keep only one.",
                line=number,
                text=quote(text.strip()),
            )
        )
    return main


def _blocks_like(main: list[Line], blocks: list[list[Line]]) -> list[list[Line]]:
    """The blocks with a line that is as long as the main one's rows, in characters or in cells."""
    inner = [text for _, text in main[1:-1] or main]
    shapes = set(map(_shape, inner))
    rows = [_words_in(text) for text in inner[:50]]
    widths, symbols = {len(row) for row in rows if len(row) > 2}, set().union(*rows)

    def is_alike(text: str) -> bool:
        cells = _words_in(text)
        return _shape(text) in shapes or (len(cells) in widths and symbols.issuperset(cells))

    return [block for block in blocks if any(is_alike(text) for _, text in block)]


def _words_in(text: str) -> list[str]:
    return BETWEEN_WORDS.split(text[:2000].strip(PADDING + "|'").lower())


def _rows_of_words(texts: Sequence[str], wordy: Sequence[bool]) -> list[int]:
    """The lines that spell their cells out, as in wall,path,wall, if no other maze is there."""
    if not any(wordy):
        return []
    cells = list(map(_words_in, texts))
    lines_with = Counter(cell for row in cells for cell in set(row))
    totals = Counter(cell for row in cells for cell in row)
    # In a log, a word comes once in a line. In a maze, it comes again.
    repeated = [cell for cell, total in totals.most_common(4) if total > lines_with[cell]]
    symbols = {cell for cell in repeated if cell.isalpha() and is_prose(cell)}
    if not symbols:
        return []
    symbols |= {cell for cell, _ in totals.most_common(3) if cell.isalnum()} | WORDS
    rows = [
        at
        for at, row in enumerate(cells)
        if sum(cell in symbols for cell in row) > len(row) / 2 and all(map(str.isalnum, row[:-1]))
    ]
    others = [text for at, text in enumerate(texts) if not wordy[at] and len(cells[at]) != 2]
    rivals = sum(len(text) > 4 for text in others) - sum(not wordy[at] for at in rows)
    return rows if len(rows) > 1 and rivals < 2 else []


def _lines_up(text: str, row: str) -> bool:
    """Whether a line with a word in it, such as #DIV/0!, is still a row like its neighbour."""
    for way in WAYS_TO_SPLIT:
        ours, theirs = way.findall(text), way.findall(row)
        familiar = {"0", "1", *theirs}
        if len(ours) == len(theirs) > 2 and sum(x in familiar for x in ours) > len(ours) / 2:
            return True
    # In a table with blanks for road, rows differ in how many cells they fill.
    ours, theirs = DELIMITER.split(text), DELIMITER.split(row)
    familiar, filled = {"1", *theirs}, list(filter(None, ours))
    if len(ours) == len(theirs) and len(filled) > 3 and sum(x not in familiar for x in filled) < 2:
        return True
    return len(text) == len(row) and text[0] == text[-1] == row[0] == row[-1] == "#"


def _shape(text: str) -> int:
    return len(text.rstrip(PADDING))


def _without_strays(block: list[Line], known: Set[str]) -> list[Line]:
    """Take off fences, underlines and short titles: outer lines that are unlike the rest."""
    if len(block) > MAX_SIDE + 16:
        raise MazeError(TOO_LARGE)
    lines_with = Counter(mark for _, text in block for mark in set(text))
    usual = Counter(_shape(text) for _, text in block).most_common(1)[0][0]
    middle = block[len(block) // 2][1][:2000]
    never_stray = set("#.01") | END_MARKS | CHINESE_MARKS

    def is_stray(line: Line) -> bool:
        if line[1].strip() == "```":
            return True
        times = Counter(line[1])
        marks = times.keys() - set(PADDING)
        own = {mark for mark in marks if lines_with[mark] <= len(block) // 3} - never_stray
        odd = _shape(line[1]) != usual or known.isdisjoint(marks)
        foreign = sum(times[mark] for mark in own) * 2 >= sum(times[mark] for mark in marks)
        return odd and foreign and (line[1] == middle or not _lines_up(line[1][:2000], middle))

    above = len(list(takewhile(is_stray, block)))
    below = len(list(takewhile(is_stray, reversed(block))))
    return block[above : len(block) - below] or block
