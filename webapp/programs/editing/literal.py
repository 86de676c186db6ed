"""Where things are written in a Python program: each cell of a literal, and a named pair."""

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise

Span = tuple[int, int]
"""From one byte of the source up to another. `ast` counts in bytes of UTF-8."""
Rows = list[list[Span]]

STRING_OR_COMMENT = re.compile(
    rb"""#[^\n]*|(?P<raw>[rR])?(?P<quote>"{3}|'{3}|["'])(?P<body>(?:\\.|[^\\])*?)(?P=quote)""",
    re.DOTALL,
)
LETTER = rb".[\x80-\xbf]*"
ESCAPE = rb"\\(?:x..|u.{4}|U.{8}|N\{.*?\}|.)"
LINE_ENDS = (b"\n", rb"\n")
SPACES = (b" ", b"\t", rb"\t")
BETWEEN_WORDS = (*SPACES, b",")


class Source:
    """A program's text with its tree."""

    def __init__(self, text: str, tree: ast.Module) -> None:
        self.data = text.encode()
        self.tree = tree
        self._starts = [0, *accumulate(map(len, self.data.splitlines(keepends=True)))]

    def at(self, span: Span) -> bytes:
        """What is written there."""
        return self.data[span[0] : span[1]]

    def replaced(self, changes: Mapping[Span, bytes]) -> str:
        """The text with something else in some places."""
        pieces, done = [], 0
        for (first, end), new in sorted(changes.items()):
            pieces += [self.data[done:first], new]
            done = end
        return b"".join([*pieces, self.data[done:]]).decode()

    def literal(self, lines: range, rows: int, cols: int) -> Rows | None:
        """The cells of the literal that stands on these lines and has this shape."""
        nodes: list[ast.expr] = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, ast.List | ast.Tuple | ast.Constant | ast.Call)
            and node.lineno < lines.stop
            and (node.end_lineno or 0) >= lines.start
        ]
        appended = [row for node in nodes for row in _appended(node)]
        wholes = [appended, *([x] if _is_string(x) else _items(x) for x in nodes)]
        ways = (way for whole in wholes for way in self._ways_to_read(whole))
        fitting = (way for way in ways if len(way) == rows and max(map(len, way)) == cols)
        return max(fitting, key=lambda way: sum(map(len, way)), default=None)

    def pairs(self, value: tuple[int, int]) -> Iterator[tuple[str, Span, Span]]:
        """Each variable that is given these two numbers, in either order, and where they stand."""
        for node in ast.walk(self.tree):
            if not isinstance(node, ast.Assign):
                continue
            target = node.targets[0]
            together = zip(_items(target), _items(node.value), strict=False)
            for name, pair in [(target, node.value), *together]:
                numbers = [x.value if isinstance(x, ast.Constant) else x for x in _items(pair)]
                if tuple(numbers) in (value, value[::-1]):
                    first, second = map(self._span, _items(pair))
                    yield self.at(self._span(name)).decode(), first, second

    def line_with(self, value: tuple[int, int]) -> int | None:
        """A line with these numbers side by side, as in `walk(maze, 1, 1)`, and not in a table."""
        nodes: list[ast.AST] = [self.tree]
        while nodes:
            node = nodes.pop()
            parts = node.args if isinstance(node, ast.Call) else _items(node)
            is_table = len(_items(node) or getattr(node, "keys", [])) >= 4
            if is_table:
                continue
            numbers = [x.value if isinstance(x, ast.Constant) else x for x in parts]
            if any(pair in (value, value[::-1]) for pair in pairwise(numbers)):
                return parts[0].lineno
            nodes += ast.iter_child_nodes(node)
        return None

    def _span(self, node: ast.expr) -> Span:
        last_line = self._starts[(node.end_lineno or 0) - 1]
        first_line = self._starts[node.lineno - 1]
        return first_line + node.col_offset, last_line + (node.end_col_offset or 0)

    def _ways_to_read(self, parts: list[ast.expr]) -> Iterator[Rows]:
        rows = [_without_call(row) for row in parts]
        if rows and all(map(_is_string, rows)):
            yield from self._ways_to_cut([line for row in rows for line in self._lines(row)])
        elif rows and all(map(_items, rows)):
            yield [[self._span(cell) for cell in _items(row)] for row in rows]

    def _ways_to_cut(self, lines: Rows) -> Iterator[Rows]:
        """In a string a cell is a character, a word, or a character with a space after it."""
        filled = [line for line in lines if not self._is_blank(line)]
        if not filled:
            return
        margin = min(map(self._indent, filled))
        dedented = [line[margin:] for line in filled]
        yield from (lines, filled, dedented)
        yield [line[self._indent(line) :] for line in filled]
        yield [self._words(line) for line in filled]
        yield [line[::2] for line in dedented]

    def _lines(self, string: ast.expr) -> Rows:
        """The characters of each line of a string, which may be written in several pieces."""
        lines: Rows = [[]]
        for piece in STRING_OR_COMMENT.finditer(self.data, *self._span(string)):
            if not piece["body"]:
                continue
            character = re.compile(LETTER if piece["raw"] else ESCAPE + b"|" + LETTER, re.DOTALL)
            for found in character.finditer(self.data, *piece.span("body")):
                if found[0] in LINE_ENDS:
                    lines.append([])
                elif found[0] != b"\\\n":
                    lines[-1].append(found.span())
        return [line for line in lines if line]

    def _indent(self, line: list[Span]) -> int:
        return next((at for at, x in enumerate(line) if self.at(x) not in SPACES), len(line))

    def _is_blank(self, line: list[Span]) -> bool:
        return self._indent(line) == len(line)

    def _words(self, line: list[Span]) -> list[Span]:
        words: list[Span] = []
        for first, end in line:
            if self.at((first, end)) not in BETWEEN_WORDS:
                goes_on = words and words[-1][1] == first
                words.append((words.pop()[0] if goes_on else first, end))
        return words


def _items(node: ast.AST) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.List | ast.Tuple) else []


def _is_string(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _appended(node: ast.expr) -> list[ast.expr]:
    """The row in `maze.append([1, 0, 1])`."""
    match node:
        case ast.Call(ast.Attribute(attr="append"), [row]):
            return [row]
    return []


def _without_call(row: ast.expr) -> ast.expr:
    """The string in `list("#.#")` or in `"1 0 1".split()`."""
    match row:
        case ast.Call(ast.Attribute(string, "split")) | ast.Call(ast.Name("list"), [string]):
            return string
    return row
