"""Find the rectangle in plain text: a drawing or a table, with titles and headers around it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, takewhile

from webapp.formats.cells import TOO_LARGE, Rows, split_cells
from webapp.formats.grid import BLANK, Grid, Line, numbered, rectangle
from webapp.formats.named_ends import named_ends
from webapp.formats.notations import END_MARKS, KNOWN
from webapp.maze import MAX_SIDE, Cell, MazeError, quote

MAX_LINES = 8 * MAX_SIDE
PADDING = ' \t,;"'
WORD = re.compile(r"[^\W\d_]{3,}[=:]?")
WAYS_TO_SPLIT = (re.compile(r"\S"), re.compile(r"\S+"), re.compile(r"[^,;\t]+"))
PAIR = re.compile(r'[(\[]?(\d{1,4})[ \t,;|"x×]+(\d{1,4})[)\]]?')
MARKDOWN_RULE = re.compile(r":?-{2,}:?|:-:?|-:")
NO_MAZE = "No maze was found. A maze is rows of symbols, such as 1 for wall and 0 for road."


def find_in_text(text: str) -> Grid:
    """The maze in a text, with the numbers in its header."""
    if text.count("\n") > MAX_LINES:
        raise MazeError(f"This text has more lines than the limit of {MAX_LINES:,}.")
    lines = list(enumerate(text.split("\n"), 1))
    filled = [line for line in lines if line[1].strip(PADDING).strip()]
    body, pairs = _without_numbers(_main_block(filled))
    body = _without_strays(body)

    notes: list[str] = []
    body, rows = _rows(lines[body[0][0] - 1 : body[-1][0]], {at for at, _ in body}, notes)
    grid = rectangle(rows)
    if min(grid.rows, grid.cols) == 1 and KNOWN.isdisjoint(map(str.upper, set(grid.cells))):
        raise MazeError(NO_MAZE)
    grid.notes += notes
    used = {number for number, _ in body}
    grid.set_aside = [line for line in filled if line[0] not in used]
    _read_numbers(grid, pairs)
    return grid


def is_prose(line: str) -> bool:
    """Whether a line holds a word. XXOOSX is none: it is a row of symbols."""
    if sum(map(str.isalpha, set(line))) < 3:
        return False
    return any(
        len(set(word)) > 2
        and word.upper() not in KNOWN
        and ((word[1:].islower() and word.istitle()) or not KNOWN.issuperset(word.upper()))
        for word in set(WORD.findall(line))
    )


def _main_block(lines: Sequence[Line]) -> list[Line]:
    """The largest run of lines with no prose among them."""
    texts = [text[:2000] for _, text in lines]
    wordy = list(map(is_prose, texts))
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
    shapes = {_shape(text) for _, text in main[1:-1] or main}
    alike = [block for block in blocks if any(_shape(text) in shapes for _, text in block)]
    symbols = set().union(*(text for _, text in main)) - set(PADDING)
    alike = [block for block in alike if any(symbols.intersection(text) for _, text in block)]
    if len(blocks) > 1 and KNOWN.isdisjoint(map(str.upper, symbols)):
        raise MazeError(NO_MAZE)
    if len(alike) > 1:
        number, text = next(line for line in lines if line[0] > alike[0][-1][0])
        raise MazeError(
            f"Line {number}, {quote(text.strip())}, stands between rows of a maze. "
            "Delete that line or, if these are two mazes, keep only one."
        )
    return main


def _lines_up(text: str, row: str) -> bool:
    """Whether a line with a word in it, such as #DIV/0!, is still a row like its neighbour."""
    for way in WAYS_TO_SPLIT:
        ours, theirs = way.findall(text), way.findall(row)
        familiar = {"0", "1", *theirs}
        if len(ours) == len(theirs) > 2 and sum(x in familiar for x in ours) > len(ours) / 2:
            return True
    return len(text) == len(row) and text[0] == text[-1] == row[0] == row[-1] == "#"


def _shape(text: str) -> int:
    return len(text.rstrip(PADDING))


def _without_numbers(block: list[Line]) -> tuple[list[Line], list[Cell]]:
    """Take off the size, start and goal that stand above or below the rows as bare numbers."""
    texts = [text.strip(PADDING) for _, text in block]
    widest = max(map(len, texts[len(texts) // 2 :]))

    def is_header(text: str) -> bool:
        if text.isascii() and text.isdigit() and len(text) < min(widest, 5):
            return bool(text.strip("01")) or (text[0] == "1" and 9 < int(text) <= len(texts))
        pair = PAIR.fullmatch(text)
        if pair and len(text) >= widest:
            # In "111 111", a wall with a gap, the digits are symbols.
            return bool(set(text) & set("2345789([")) or str(len(texts) - 1) in pair.groups()
        return bool(pair)

    if all(map(PAIR.fullmatch, texts)):
        # Every row of a maze with two columns looks like a header.
        sized = sorted(re.findall(r"\d+", texts[0])) == sorted(["2", str(len(texts) - 1)])
        above, below = int(sized and not set("".join(texts[1:])) & set("2369")), 0
    else:
        above = len(list(takewhile(is_header, texts[:4])))
        below = len(list(takewhile(is_header, texts[above:][:-3:-1])))
    end = len(block) - below
    if above >= end:
        raise MazeError(NO_MAZE)
    pairs = filter(None, map(PAIR.fullmatch, texts[:above] + texts[end:]))
    return block[above:end], [(int(pair[1]), int(pair[2])) for pair in pairs]


def _without_strays(block: list[Line]) -> list[Line]:
    """Take off underlines and short titles: outer lines unlike the rest in length and symbols."""
    if len(block) > MAX_SIDE + 16:
        raise MazeError(TOO_LARGE)
    lines_with = Counter(mark for _, text in block for mark in set(text))
    usual = Counter(_shape(text) for _, text in block).most_common(1)[0][0]
    never_stray = set("#.01") | END_MARKS

    def is_stray(line: Line) -> bool:
        marks = set(line[1]) - set(PADDING)
        own = {mark for mark in marks if lines_with[mark] <= len(block) // 3} - never_stray
        odd = _shape(line[1]) != usual or not KNOWN.intersection(marks)
        return odd and sum(map(line[1].count, own)) * 2 >= sum(map(line[1].count, marks))

    above = len(list(takewhile(is_stray, block)))
    below = len(list(takewhile(is_stray, reversed(block))))
    return block[above : len(block) - below] or block


def _rows(span: list[Line], filled: set[int], notes: list[str]) -> tuple[list[Line], Rows]:
    """The lines that are rows, and their cells, without labels or margins."""
    body = [line for line in span if line[0] in filled]
    rows = split_cells([text for _, text in body], notes)
    if len(rows) > 2 and _is_rule(rows[1]):
        # A Markdown table must have a heading, so its first row may be an empty one.
        head = int(set(rows[0]) != {BLANK})
        body, rows = body[:head] + body[2:], rows[:head] + rows[2:]
    if not isinstance(rows[0], str) and _is_heading(rows):
        body, rows = body[1:], rows[1:]
    rows = _without_margins(rows, notes)
    if not isinstance(rows[0], str) and _counts_up([row[0] for row in rows]):
        notes.append("The first column only numbers the rows, so it was left out.")
        rows = [row[1:] or [BLANK] for row in rows]

    # Where blanks are road, an empty line as wide as the maze is a row of road.
    wide = max(_shape(text) for _, text in body) if isinstance(rows[0], str) else len(rows[0]) - 1
    blank_road = any(BLANK in row for row in rows)
    by_number = {number: row for (number, _), row in zip(body, rows, strict=True)}
    skipped = []
    for number, text in span:
        if number not in filled and number > body[0][0]:
            if blank_road and len(text) >= wide:
                by_number[number] = BLANK * max(map(len, rows))
            else:
                skipped.append(number)
    if skipped:
        _check_one_maze(by_number, skipped)
        notes.append(f"Skipped empty {numbered('line', skipped)} between the rows.")
    return body, [by_number[number] for number in sorted(by_number)]


def _check_one_maze(rows: dict[int, Sequence[str]], empty: Sequence[int]) -> None:
    """One gap in the text, between two outer walls, parts two mazes."""
    before, after = empty[0] - 1, empty[-1] + 1
    if after - before - 1 == len(empty) and before - 2 in rows and after + 2 in rows:
        first, last = rows[min(rows)], rows[max(rows)]
        walls = len({*first, *rows[before], *rows[after], *last}) == 1
        if walls or len(rows[before]) == len(first) != len(rows[after]) == len(last):
            raise MazeError(f"Empty line {empty[0]} parts two mazes. Keep only one of them.")


def _is_rule(row: Sequence[str]) -> bool:
    """Whether a row is the line under the first row of a Markdown table."""
    cells = set(row) - {BLANK}
    return bool(cells) and all(map(MARKDOWN_RULE.fullmatch, cells))


def _is_heading(rows: Rows) -> bool:
    """Whether the first row names or numbers the columns."""
    labels = [cell for cell in rows[0] if cell != BLANK]
    if len(rows) < 2 or len(labels) < 3 or len(set(labels)) < len(labels):
        return False
    foreign = not KNOWN.issuperset(labels) and all(set(labels).isdisjoint(x[1:]) for x in rows[1:])
    return foreign or _counts_up(labels)


def _counts_up(cells: list[str]) -> bool:
    """A shorter run, such as 0 1 2 3, could be cells of a solved map."""
    runs = ([str(first + at) for at in range(len(cells))] for first in (0, 1))
    return any(cells == run for run in runs) and "4" in cells


def _without_margins(rows: Rows, notes: list[str]) -> Rows:
    """Take off the blank columns on the left, and each row's blanks on the right."""
    shapes = [row if isinstance(row, str) else "".join([x[0] for x in row]) for row in rows]
    left = min(len(shape) - len(shape.lstrip(BLANK)) for shape in shapes)
    right = max(len(shape.rstrip(BLANK)) for shape in shapes)
    blank_road = any(BLANK in shape[left:].rstrip(BLANK) for shape in shapes)
    if right <= left:
        raise MazeError(NO_MAZE)
    could_be_cells = blank_road or not isinstance(rows[0], str)
    if could_be_cells and (left or min(map(len, shapes)) > right):
        notes.append("The blank columns beside the maze were taken as margin, not as road.")
    if could_be_cells:
        return [row[left:right] or BLANK for row in rows]
    return [shape[left:].rstrip(BLANK) or BLANK for shape in shapes]


def _read_numbers(grid: Grid, pairs: list[Cell]) -> None:
    """One pair is the size. Two are the ends, and three are both."""
    labels = re.sub("[,;\t]", " ", "\n".join(text[:100] for _, text in grid.set_aside[:100]))
    grid.ends, grid.ends_may_be_xy = named_ends(labels, {}, pairs_may_be_xy=True)
    size = sorted((grid.rows, grid.cols))
    if len(pairs) in (1, 3) or (pairs and sorted(pairs[0]) == size):
        said, *pairs = pairs
        if sorted(said) != size:
            grid.notes.append(
                f"The header gives the size as {said[0]} by {said[1]}, but the rows make a maze "
                f"of {grid.rows}×{grid.cols}. Check that nothing is missing."
            )
    if pairs:
        grid.ends, grid.ends_may_be_xy = dict(zip(("start", "goal"), pairs, strict=False)), True
