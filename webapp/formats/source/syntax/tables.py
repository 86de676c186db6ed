"""Lift the tables of plain cells out of a text, before it is parsed.

A syntax tree of a million cells would not fit in memory. And rows in brackets look alike in
languages that have no grammar here, and in what programs print.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from webapp.formats.cells import TOO_LARGE, symbols
from webapp.maze import MAX_CELLS, MazeError
from webapp.translations import Phrase, tr

MAX_PIECES = 20_000
MAX_BRACKETS = 200_000
MAX_DEPTH = 120
TOO_DEEP = Phrase("This code is nested deeper than the limit of {limit} levels.", limit=MAX_DEPTH)
LARGEST = 10**18
LONG_ROW = 200
"""Characters. A row alone is lifted only if it is longer."""
PLACEHOLDER = "__table_"

# A string or comment that is never closed still matches, so that no text is scanned twice.
STRING = (
    r'""".*?(?:"""|\Z)|' r"'''.*?(?:'''|\Z)|`[^`]*+`?|"
    r'"(?>[^"\\\n]++|\\.)*+"?|' r"'(?>[^'\\\n]++|\\.)*+'?"
)  # fmt: skip
COMMENT = r"(?://|#(?!define ))[^\n]*+|/\*.*?(?:\*/|\Z)"
CELL = re.compile(r"""-?\d[\d.]*+(?:e\+\d++)?|'[^'\n]'|"[^"\n]"|(?:[Tt]rue|[Ff]alse)\b""")
# A bracket straight after a name is an index or a call, not a row.
ROW = rf"(?:\{{|(?<![\w\])])[\[(])\s*+(?>(?:{CELL.pattern})\s*+,?\s*+)++[\]}})]"
TOKEN = re.compile(
    rf"(?P<row>{ROW})|(?P<string>{STRING})|(?P<comment>{COMMENT})|(?P<gap>[\s,\\]++)"
    r"|[^\s,\\\"'`#/=()\[\]{}](?:[^\"'`#/=()\[\]{}]*[^\s,\\\"'`#/=()\[\]{}])?|.",
    re.DOTALL,
)
PROSE = re.compile(
    r"""^(?=[A-Z][a-z']*+,? [\w']++,? [\w']++[ ,.:?]|[^\n"']{0,200}?[\uff0c\u3002\uff1a])"""
    r"""(?!.*(?:"{3}|'{3}))[^=;{}\[\]\n]*+$""",
    re.MULTILINE,
)
"""A line of the article round the code: three plain words, or Chinese punctuation."""
NAMED = re.compile(r"\b(\w++)(?>\[\w*+\])*+ ?:?=")
BREAK = re.compile(r"\n|\\n")
CLOSING = {"[": "]", "{": "}", "(": ")"}
ESCAPES = {"n": "\n", "t": "\t", "r": "", "\n": ""}

Token = re.Match[str]


@dataclass
class Table:
    """Rows that stand together: all in brackets, or all strings."""

    rows: Sequence[list[int | str] | str]
    lines: range
    name: str = ""
    is_loose: bool = False
    """No bracket or equals sign comes before it, so it may be only the heading of a plain file."""
    broken_at: int | None = None
    """The line of a neighbouring row that is not plain cells."""


@dataclass
class Lifted:
    """Code with a placeholder for each table. Every line keeps its number."""

    code: str = ""
    tables: list[Table] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    size: int = 0
    """Its characters outside tables, strings and comments."""
    marks: int = 0
    """Its opening brackets, equals signs, and strings of several lines."""

    @property
    def is_code(self) -> bool:
        """A CSV file has next to none of these marks, and a drawing has no punctuation."""
        is_marked = self.marks * 2000 > self.size or re.search(r"= ?[\[{]", self.code)
        return bool(is_marked and re.search("[=,;:\"'`]|__table|[a-z]\\(", self.code))


def lift_tables(text: str) -> Lifted | None:
    """Take the tables out of a text. None if it is a CSV file of many quoted cells."""
    text = text.replace(PLACEHOLDER, PLACEHOLDER.upper())
    lifted, kept, done, line = Lifted(), [], 0, 1
    tokens = _tokens(text, lifted)
    if tokens is None:
        return None
    for before, run, after in _runs(tokens):
        if not _is_table(before, run, after):
            continue
        start, end = run[0].start(), run[-1].end()
        line += text.count("\n", done, start)
        height = text.count("\n", start, end)
        opening = run[0][0][0]
        broken_at = None
        if after and after[0][0] == opening:
            broken_at = line + text.count("\n", start, after.start())
        elif before and before[0] == CLOSING.get(opening) and "," in text[before.end() : start]:
            broken_at = line - text.count("\n", before.end(), start)
        name = f"{PLACEHOLDER}{len(lifted.tables)} "
        is_loose = not before or before[0] not in ("[", "{", "(", "=")
        lines = range(line, line + height + 1)
        title = [*NAMED.findall(text, max(done, start - 160), start)[-1:], ""][0]
        lifted.tables.append(Table(_rows(run), lines, title, is_loose, broken_at))
        # A row alone keeps its brackets, which the language may need.
        alone = len(run) == 1
        kept += [text[done:start], opening * alone, name, "\n" * height, text[end - 1] * alone]
        done, line = end, line + height
    lifted.code = "".join([*kept, text[done:]])
    return lifted


def without(text: str, openings: tuple[str, ...]) -> str:
    """A text without the comments or strings that begin in these ways. Lines keep their numbers."""

    def blank(token: Token) -> str:
        is_gone = token.lastgroup and token[0].startswith(openings)
        return " " + "\n" * token[0].count("\n") if is_gone else token[0]

    return TOKEN.sub(blank, text)


def whole_number(text: str) -> int | None:
    """The number in `12`, `12.0` or `12L`."""
    digits, _, decimals = text.strip().rstrip("lLuUf").partition(".")
    if decimals.strip("0") or not digits.removeprefix("-").isdecimal():
        return None
    return int(digits) if len(digits) < 19 else LARGEST


def unquoted(literal: str) -> str:
    """The characters of a string as it is written in code."""
    text = literal.lstrip("rRbBuUfFL8")
    is_raw = "r" in literal[: len(literal) - len(text)].lower()
    quote = text[:3] if text[:3] in ('"""', "'''") else text[:1]
    text = text.removeprefix(quote).removesuffix(quote)
    if is_raw:
        return text
    return re.sub(r"""\\([ntr\n\\"'])""", lambda escape: ESCAPES.get(escape[1], escape[1]), text)


def _tokens(text: str, lifted: Lifted) -> list[Token] | None:
    """The rows, strings, brackets and what lies between them. The rest is counted in `lifted`."""
    if "[" * MAX_DEPTH in text or "{" * MAX_DEPTH in text:
        raise MazeError(TOO_DEEP)
    if sum(map(text.count, CLOSING)) > MAX_BRACKETS:
        raise MazeError(
            tr("This text is past the limit of {limit:,} brackets.", limit=MAX_BRACKETS)
        )
    tokens, pieces, depth = [], 0, 0
    has_statements = "=" in text
    for token in TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "comment":
            lifted.comments.append(token[0])
        elif kind != "gap":
            tokens.append(token)
        if kind in ("row", "string", "comment"):
            pieces += 1
            lifted.marks += kind == "row" or (kind == "string" and bool(BREAK.search(token[0])))
        else:
            lifted.size += len(token[0])
            lifted.marks += token[0] in ("=", *CLOSING)
            depth = max(0, depth + (token[0] in CLOSING) - (token[0] in CLOSING.values()))
            if depth == MAX_DEPTH and has_statements:
                raise MazeError(TOO_DEEP)
        if pieces > MAX_PIECES or len(tokens) > 5 * MAX_BRACKETS:
            if lifted.marks * 10 < pieces and lifted.size < 5 * pieces:
                return None
            raise MazeError(
                tr(
                    "This code is past the limit of {limit:,} rows, strings or comments. "
                    "Paste only the maze.",
                    limit=MAX_PIECES,
                )
            )
    return tokens


def _runs(tokens: list[Token]) -> Iterator[tuple[Token | None, list[Token], Token | None]]:
    """Each run of rows or of strings, between the token before it and the token after."""
    at = 0
    for (kind, _), group in groupby(tokens, lambda x: (x.lastgroup, x.string[x.start()])):
        run = list(group)
        before, at = tokens[at - 1] if at else None, at + len(run)
        if kind:
            yield before, run, tokens[at] if at < len(tokens) else None


def _is_table(before: Token | None, run: list[Token], after: Token | None) -> bool:
    first, following = run[0], after[0][0] if after else ""
    if len(run) == 1:
        return first.lastgroup == "row" and first.end() - first.start() > LONG_ROW
    # In `[0, 1], [1] * 2` the last is not yet a row.
    is_beside = after and "\n" not in first.string[run[-1].end() : after.start()]
    if (is_beside and following in ":.*+%<>=!?") or (before and before[0][-1] in "+%?"):
        return False
    if first.lastgroup == "row":
        return True
    # Strings with no comma between them are one string, and a CSV file quotes its cells.
    parted = "," in first.string[first.end() : run[1].start()]
    one_line = "\n" not in first.string[first.end() : run[1].start()]
    if before and before[0] in CLOSING:
        return following in ("", "]", "}", ")") and (parted or before[0] == "[")
    return not one_line and not (before and before[0] == "=" and not parted)


def _rows(run: list[Token]) -> Sequence[list[int | str] | str]:
    if run[0].lastgroup == "string":
        return [unquoted(token[0]) for token in run]
    if sum(token[0].count(",") or len(token[0].split()) for token in run) > MAX_CELLS * 1.1:
        raise MazeError(TOO_LARGE)
    rows = []
    for token in run:
        cells = CELL.findall(token[0])
        values = {cell: _value(cell) for cell in set(cells)}
        rows.append([values[cell] for cell in cells])
    return rows


def _value(cell: str) -> int | str:
    if cell[0] in "\"'":
        return cell[1]
    if cell.isalpha():
        return cell.lower() == "true"
    [symbol] = symbols([cell])
    number = whole_number(symbol)
    return symbol if number is None else number
