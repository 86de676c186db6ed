"""Find blocks of rows that could be a map: in brackets, in a table, or drawn."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, cycle, islice, pairwise
from typing import NamedTuple

from webapp.checking.answers import Map
from webapp.checking.find.words import voice_at, words
from webapp.checking.output import NEAR, Output
from webapp.maze import MAX_SIDE, Maze

GROUP = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
TOKEN = re.compile(r"'[^'\n]*+'|\"[^\"\n]*+\"|[^\s,;|│'\"]++")
SYMBOL = re.compile(r"(-?[0-9]{1,7}+)\.?|[Tt]rue|[Ff]alse|None|null|nan|inf")
LABEL = re.compile(r".{0,80}[\w\]] ?:(?= |[0-9]) ?")
RULER = re.compile(r"[ +=|:_*~,;\[\]{}()\"\u2500-\u257f-]*+")
BOX = re.compile(r" *+(?>\+-++)++\+")
PROSE = re.compile(r"[a-z]{3}|[0-9], ?[0-9][)\]]|[0-9] ?=|([^\W\x00-\xff])(?!\1)[^\W\x00-\xff]")
LETTERS = re.compile(r"[^\W\d_]{3,}+")

WIDEST_CELL = 16
"""Characters, with its indent in JSON."""
# How many characters wide a drawing's cells are. Thin walls make narrow and wide ones take turns.
WIDTHS = [(1, 1), (2, 2), (3, 3), (4, 4), (1, 2), (1, 3)]


class Row(NamedTuple):
    """Symbols that were printed side by side."""

    symbols: Sequence[str]
    begin: int
    end: int
    label: str


def as_map(
    output: Output, rows: list[Row], symbols: Sequence[str], note: str = "", doubt: str = ""
) -> Map:
    """The map that was printed as these rows."""
    begin, end, cols = rows[0].begin, rows[-1].end, len(symbols) // len(rows)
    voice = voice_at(output, begin, rows[0].label)
    return Map(
        begin=begin, end=end, voice=voice, note=note, doubt=doubt, symbols=symbols, cols=cols
    )


def table_blocks(maze: Maze, output: Output) -> list[list[Row]]:
    """Rows of one length that follow each other, with their symbols parted by punctuation."""
    longest = max(len(maze.walls), MAX_SIDE)
    return [
        *_blocks(output, _bracketed(maze, output, longest), _no_words),
        *_blocks(output, _bare(maze, output, longest), _only_rulers),
    ]


def drawn_blocks(maze: Maze, output: Output) -> list[list[Row]]:
    """Lines that follow each other and are not prose. Their symbols are their characters."""
    blocks: list[list[Row]] = [[]]
    for begin, line in output.lines():
        label = found[0] if (found := LABEL.match(line)) else ""
        drawn = line[len(label) :].rstrip()
        if len(drawn) > 4 * (maze.cols + 2) + NEAR or _is_prose(drawn) or (label and not drawn):
            blocks.append([])
            continue
        row = Row(drawn, begin, begin + len(line), words(label))
        if blocks[-1] and blocks[-1][-1].label != row.label:
            blocks.append([])
        blocks[-1].append(row)
    blocks = [_unboxed(block) for block in blocks if len(block) >= maze.rows]
    return [block for block in blocks if any(row.symbols for row in block)]


def _unboxed(block: list[Row]) -> list[Row]:
    """The rows of a table that has a rule such as +---+---+ above and below each."""
    filled = [row for row in block if row.symbols]
    rules = {row.symbols for row in filled[::2]}
    boxed = len(filled) > 4 and len(rules) == 1 and BOX.fullmatch(str(filled[0].symbols))
    return filled[1::2] if boxed else block


def cut_drawing(maze: Maze, rows: list[Row], walled: int) -> Iterator[list[str]]:
    """Each way to cut drawn lines into the maze's cells.

    Spaces at line ends may be missing, but the first `walled` columns are there.
    """
    lines = ["".join(row.symbols) for row in rows]
    yield from _cut(maze, lines, walled)
    if not all(map(str.isascii, lines)):  # Beside a wide character, a blank is two spaces.
        yield from _cut(maze, [line.replace("  ", " ") for line in lines], walled)


def _cut(maze: Maze, lines: list[str], walled: int) -> Iterator[list[str]]:
    width = max(map(len, lines))
    indent = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
    for widths in WIDTHS:
        edges = [0, *accumulate(islice(cycle(widths), maze.cols))]
        padding = " ,;|[]" if widths[0] > 2 else " ,;" if widths[1] > 1 else ""
        for left in dict.fromkeys([indent, 0, indent + 1, indent + widths[0]]):
            frame = max(left - indent, 0)
            least = edges[-1] + frame - widths[0] if frame else edges[max(walled - 1, 0)]
            if least < width - left <= edges[-1] + frame + (widths[0] > 2):
                cells = [slice(left + a, left + b) for a, b in pairwise(edges)]
                yield [line[cell].strip(padding) or " " for line in lines for cell in cells]


def _is_prose(line: str) -> bool:
    """Letters that draw a map repeat. Those of a word mostly do not."""
    if not PROSE.search(line):
        return False
    runs = LETTERS.findall(line)
    return not runs or any(len(set(run)) > max(2, len(run) / 2) for run in runs)


def _bracketed(maze: Maze, output: Output, longest: int) -> Iterator[Row]:
    since = 0
    for group in GROUP.finditer(output.text):
        label = words(output.before(group.start(), since))
        since = group.end()
        tokens = _tokens(group[1], longest)
        if group[0][0] == "(" and len(tokens) == 2:  # That is a cell.
            continue
        strings = group[1].lstrip().startswith(("'", '"'))
        if strings and maze.cols > 1 and {len(token) for token in tokens} == {maze.cols}:
            yield from (Row(token, *group.span(), label) for token in tokens)
        elif symbols := _symbols(tokens):
            yield from _rows(maze, Row(symbols, *group.span(), label))


def _bare(maze: Maze, output: Output, longest: int) -> Iterator[Row]:
    for begin, line in output.lines():
        label = found[0] if (found := LABEL.match(line)) else ""
        tokens = _tokens(line[len(label) :], longest)
        if len(tokens) == 1 and tokens[0].isdecimal() and len(tokens[0]) <= longest:
            tokens = list(tokens[0])
        is_ruler = RULER.fullmatch(line) and len(tokens) != maze.cols
        if not is_ruler and not GROUP.search(line, len(label)) and (symbols := _symbols(tokens)):
            yield from _rows(maze, Row(symbols, begin, begin + len(line), words(label)))


def _tokens(text: str, longest: int) -> list[str]:
    """The words, numbers and strings in a text, or none if they are too many for a map."""
    tokens = TOKEN.findall(text) if len(text) <= WIDEST_CELL * longest else []
    if "'" in text or '"' in text:
        tokens = [token.strip("'\"") for token in tokens]
    return tokens if len(tokens) <= longest else []


def _symbols(tokens: list[str]) -> Sequence[str]:
    """The symbols that the tokens stand for, or none if one of them is a word."""
    if max(map(len, tokens), default=0) > WIDEST_CELL:
        return []
    symbols = list(map(_symbol, tokens))
    if "" in symbols:
        return []
    joined = "".join(symbols)
    return joined if len(joined) == len(symbols) else symbols


@lru_cache(maxsize=4096)
def _symbol(token: str) -> str:
    """2 for numpy's 2., and nothing for a word. The cache lets many cells share a few strings."""
    if found := SYMBOL.fullmatch(token):
        return found[1] or token
    return "" if len(token) > 2 or len(set(token.strip())) > 1 else token.strip() or " "


def _rows(maze: Maze, row: Row) -> Iterator[Row]:
    """One row, or all the rows of a map that was printed as one long list."""
    if len(row.symbols) == len(maze.walls) > 3:
        for at in range(0, len(row.symbols), maze.cols):
            yield row._replace(symbols=row.symbols[at : at + maze.cols])
    else:
        yield row


def _blocks(
    output: Output, rows: Iterable[Row], joins: Callable[[Row, str, Row], bool]
) -> Iterator[list[Row]]:
    block: list[Row] = []
    for count, row in enumerate(rows):
        output.tally(count)
        if block and not (
            len(row.symbols) == len(block[-1].symbols)
            and joins(block[-1], output.text[block[-1].end : row.begin], row)
        ):
            yield block
            block = []
        block.append(row)
    if block:
        yield block


def _no_words(last: Row, gap: str, row: Row) -> bool:
    """Only a label that every line has, such as "Row 2:", may stand between two rows."""
    return len(gap) < NEAR and words(gap) in ("", last.label if "\n" in gap else "")


def _only_rulers(last: Row, gap: str, row: Row) -> bool:
    return row.label == last.label and all(map(RULER.fullmatch, gap.split("\n")))
