"""What each line of a file could change, so that the tracer need not look at every variable."""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import Any, Iterator

# How a line may change a variable, from the least sure to the surest.
TOUCHED, FIELD_STORED, STORED = range(3)


class Outline:
    """Facts about one file, by line."""

    def __init__(self, tree: ast.Module, before: int) -> None:
        self.before = before
        """How many lines the files before this one take."""
        self.changes: dict[int, dict[str, int]] = defaultdict(dict)
        self.globals: set[str] = set()
        self.def_lines: dict[int, int] = {}
        """A decorated function starts at its first decorator, but is known by its `def`."""
        self._read(tree)

    def _read(self, block: Any) -> None:
        parts = list(_own_parts(block))
        changes: dict[str, int] = {}
        for name, how in (change for part in parts for change in _changes(part)):
            changes[name] = max(how, changes.get(name, how))
        for line in {part.lineno for part in parts if hasattr(part, "lineno")}:
            for name, how in changes.items():
                self.changes[line][name] = max(how, self.changes[line].get(name, how))
        if isinstance(block, ast.Global):
            self.globals.update(block.names)
        if getattr(block, "decorator_list", None):
            self.def_lines[block.decorator_list[0].lineno] = block.lineno
        for child in filter(_is_block, ast.iter_child_nodes(block)):
            self._read(child)


def _is_block(node: ast.AST) -> bool:
    return isinstance(node, (ast.stmt, ast.ExceptHandler)) or type(node).__name__ == "match_case"


def _own_parts(block: ast.AST) -> Iterator[Any]:
    """A statement and its expressions, in the order written, without the statements inside it."""
    waiting = [block]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed([x for x in ast.iter_child_nodes(node) if not _is_block(x)])


def _changes(node: Any) -> Iterator[tuple[str, int]]:
    if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        how = {ast.Name: STORED, ast.Attribute: FIELD_STORED}.get(type(node), TOUCHED)
        yield from _root(node, how)
    elif isinstance(node, ast.Call):
        owner = [node.func] if isinstance(node.func, ast.Attribute) else []
        for given in (*owner, *node.args, *(keyword.value for keyword in node.keywords)):
            yield from _root(given, TOUCHED)
    elif isinstance(node, ast.alias):
        yield node.asname or node.name, STORED
    elif isinstance(node, ast.ExceptHandler) or type(node).__name__ in ("MatchAs", "MatchStar"):
        yield node.name or "", STORED


def _root(node: Any, how: int) -> Iterator[tuple[str, int]]:
    """The variable that `self.stack[-1].row` starts from."""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id, how
