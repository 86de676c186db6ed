"""Find the literals in code that could be a maze: runs of bracketed rows, or of strings."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from textwrap import dedent

from webapp.formats.arithmetic import evaluate
from webapp.formats.cells import TOO_LARGE, Rows, split_cells, symbols
from webapp.formats.notations import KNOWN
from webapp.formats.plain import is_prose
from webapp.maze import MAX_CELLS, MAX_SIDE, MazeError

MAX_PIECES = 20_000

# A string or comment that is never closed still matches, so that no text is scanned twice.
STRING = (
    r'""".*?(?:"""|\Z)|' r"'''.*?(?:'''|\Z)|`[^`]*+`?|"
    r'"(?:[^"\\\n]++|\\.)*+"?|' r"'(?:[^'\\\n]++|\\.)*+'?"
)  # fmt: skip
COMMENT = r"(?://|#)[^\n]*+|/\*.*?(?:\*/|\Z)"
CODE_OR_COMMENT = re.compile(
    rf"""((?:[^"'`#/]++|{STRING}|/(?![/*])|#(?=define ))++)|{COMMENT}""", re.DOTALL
)

CELL = r"""-?[\w.]++|'[^'\n]'|"[^"\n]\""""
# A bracket straight after a name is an index or a call, not a row.
ROW = rf"(?:\{{|(?<![\w\])])[\[(])\s*+(?:(?:{CELL})\s*+,?\s*+)++[\]}})]"
# Quoted single characters outside a row are skipped in one go: a CSV file may hold a million.
CHARACTERS = r"""(?:(?:'[^'\n]?'|"[^"\n]?")[,;\s]*+)++(?<!"")(?<!'')"""
PIECE = re.compile(
    rf"(?P<row>{ROW})|(?!\"{{3}}|'{{3}}){CHARACTERS}|(?P<string>{STRING})", re.DOTALL
)
BETWEEN_ROWS = re.compile(r"(?:[\s,+)]|new \w+ ?\[\]|list\(|\.toCharArray\(\))*+")
CLOSED = re.compile(r"[\s,]*+[\]}]")
DECLARED = re.compile(r"\b(\w++)[\"']?((?: ?\[\w*\])*)(?:: [\w\[\], ]+?)?\s*[=:](?! ?\d)[^=:;]*+$")
"""The name before a literal, and the sizes in its declaration."""


@dataclass(frozen=True)
class Literal:
    """Rows that stand together in the code, from `start` to `end`."""

    name: str
    rows: Rows
    start: int
    end: int
    damaged_at: int | None
    """Where one of its rows could not be read."""

    @property
    def likeness(self) -> tuple[bool, bool, bool, int]:
        """How much it is like a maze, and unlike a list of directions or of cells."""
        sample = Counter(cell.upper() for row in self.rows[:20] for cell in row[:100])
        known = sum(times for cell, times in sample.items() if cell in KNOWN)
        width = max(map(len, self.rows))
        pairs = width == 2 and not re.search("maze|map|grid", self.name, re.IGNORECASE)
        familiar = known > sample.total() * 0.6 and not (pairs and "-1" in sample)
        return not pairs, familiar, len(sample) > 1, width * len(self.rows)


def without_comments(text: str) -> str:
    """Code with its comments blanked. Everything else keeps its place and its line."""
    pieces = _bounded(CODE_OR_COMMENT.finditer(text))
    blanked = (x[1] or "\n".join(" " * len(line) for line in x[0].split("\n")) for x in pieces)
    return "".join(blanked)


def find_literals(code: str, constants: Mapping[str, int]) -> Iterator[Literal]:
    """Every run of rows. Nesting is never followed, so its depth costs nothing."""
    for run in _runs(code):
        start, end = run[0].start(), run[-1].end()
        before = code[max(0, start - 160) : start].rstrip()
        declared = DECLARED.search(before)
        name, sizes = declared.groups() if declared else ("", "")
        enclosed = before.removesuffix("list(").rstrip().endswith(("[", "{", "(", "="))
        if run[0].lastgroup == "string":
            quoted_csv = not enclosed and code.startswith(",", run[0].end()) and _one_line(run[:2])
            rows = [] if quoted_csv else _string_rows([piece[0] for piece in run])
        else:
            rows = _bracket_rows([piece[0] for piece in run], constants)
            if len(rows) == 1 and not (before.endswith(("[", "{")) and CLOSED.match(code, end)):
                rows = _folded(rows[0], sizes, constants)
        if rows:
            literal = Literal(name, rows, start, end, _damage(code, run, before))
            # Loose rows must be plainly a maze: they may be just the heading of a plain file.
            if (any if enclosed else all)(literal.likeness[:2]):
                yield literal


def _one_line(pieces: Sequence[re.Match[str]]) -> bool:
    return "\n" not in pieces[0].string[pieces[0].start() : pieces[-1].end()]


def _bounded(pieces: Iterator[re.Match[str]]) -> list[re.Match[str]]:
    found = list(islice(pieces, MAX_PIECES + 1))
    if len(found) > MAX_PIECES:
        raise MazeError(
            f"This code is past the limit of {MAX_PIECES:,} rows, strings or comments. "
            "Paste only the maze."
        )
    return found


def _runs(code: str) -> list[list[re.Match[str]]]:
    runs: list[list[re.Match[str]]] = []
    for piece in _bounded(PIECE.finditer(code)):
        last = runs[-1][-1] if runs else None
        alike = last and last.lastgroup == piece.lastgroup and last[0][0] == piece[0][0]
        if last and alike and BETWEEN_ROWS.fullmatch(code, last.end(), piece.start()):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    return [run for run in runs if run[0].lastgroup]


def _bracket_rows(pieces: Sequence[str], constants: Mapping[str, int]) -> Rows:
    if sum(piece.count(",") or len(piece.split()) for piece in pieces) > MAX_CELLS * 1.1:
        raise MazeError(TOO_LARGE)
    rows = [symbols(re.findall(CELL, piece)) for piece in pieces]
    named = {name: str(value) for name, value in constants.items()}
    return [row if named.keys().isdisjoint(row) else [named.get(x, x) for x in row] for row in rows]


def _folded(cells: Sequence[str], sizes: str, constants: Mapping[str, int]) -> Rows:
    """C lets one flat list fill `maze[2][3]`. Any other flat list is no maze."""
    dimensions = re.findall(r"\[(\w*)\]", sizes)
    width = evaluate(dimensions[1], constants) if len(dimensions) == 2 else None
    if not width or not 0 < width < len(cells):
        return []
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def _string_rows(pieces: Sequence[str]) -> Rows:
    lines: list[str] = []
    for piece in pieces:
        text = piece.strip(piece[0]).removeprefix("\\\n")
        if text.count("\n") + text.count("\\n") + len(lines) > 2 * MAX_SIDE:
            raise MazeError(TOO_LARGE)
        lines += filter(None, dedent(text).split("\n") if "\n" in text else text.split("\\n"))
    if len(lines) < 2 or not "".join(lines).strip() or sum(map(is_prose, lines)) * 3 > len(lines):
        return []
    return split_cells(lines, [])


def _damage(code: str, run: Sequence[re.Match[str]], before: str) -> int | None:
    """A run that stops at the opening of another row is only a part of its literal."""
    opening = code[run[0].start()]
    closing = {"[": "]", "{": "}", "(": ")"}.get(opening, opening)
    gap = BETWEEN_ROWS.match(code, run[-1].end())
    if gap and code.startswith(opening, gap.end()):
        return gap.end()
    if before.endswith(",") and before[:-1].rstrip().endswith(closing):
        return code.rfind(",", 0, run[0].start())
    return None
