"""Rewrite her syntax tree so that it calls the hooks. Every node keeps its line.

    maze[r][c]         →  hooks.row(7, maze, r)[c]
    seen[cell] = 1     →  hooks.holder(8, seen)[cell] = 1
    cell == goal       →  hooks.equal(9, cell, goal)
    stack.append(cell) →  hooks.method(10, stack.append)(cell)

Python still works out each of her expressions once, in its own order and in her own scope.
"""

from __future__ import annotations

import ast
import sys
from typing import Any, NamedTuple

from .boxes import HEAP_FUNCTIONS, METHODS
from .kinds import HOOKS

# A type may look like a grid, and `from __future__ import annotations` keeps its very text.
LEFT_ALONE = ("annotation", "returns", "type_params", "pattern")
IN_PLACE = {ast.Add: "iadd", ast.Sub: "isub", ast.BitOr: "ior", ast.BitAnd: "iand"}
TESTS = {ast.Eq: "equal", ast.NotEq: "unequal", ast.Is: "identical", ast.IsNot: "distinct"}
LONGEST_NAME = 60
ACTIVE = (ast.Call, ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)


class Site(NamedTuple):
    """One place in the source. Its number is its place in the list of sites."""

    name: str = ""
    """The grid or box, as she wrote it."""
    fixed_column: bool = False
    """As in `stack[-1][0]`, which takes a cell apart."""
    harmless_column: bool = False
    """Working the column out changes nothing, so it may be done though the row is missing."""


class Rewriter(ast.NodeTransformer):
    """Rewrites one file, and adds its sites to `sites`."""

    def __init__(self, text: str, sites: list[Site], uses_arrays: bool) -> None:
        self.lines = text.encode().split(b"\n")
        self.sites = sites
        self.uses_arrays = uses_arrays
        self.heap_names = set(HEAP_FUNCTIONS)

    def generic_visit(self, node: Any) -> Any:
        kept = {name: getattr(node, name) for name in LEFT_ALONE if hasattr(node, name)}
        for name in kept:
            setattr(node, name, None)
        super().generic_visit(node)
        for name, part in kept.items():
            setattr(node, name, part)
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        inner, index = node.value, _index(node)
        if isinstance(inner, ast.Subscript) and _is_one(index) and _is_one(_index(inner)):
            harmless = not any(isinstance(part, ACTIVE) for part in ast.walk(index))
            site = self._site(inner.value, _is_number(index), harmless)
            grid, row = self.visit(inner.value), self.visit(_index(inner))
            node.value = _hook(inner, "row", site, grid, row)
        elif self._may_matter(node):
            node.value = _hook(inner, "holder", self._site(inner), self.visit(inner))
        else:
            node.value = self.visit(inner)
        node.slice = self.visit(node.slice)
        return node

    def _may_matter(self, node: ast.Subscript) -> bool:
        """Any store may change a box or a row. A read with one index can only be an array's."""
        if not isinstance(node.ctx, ast.Load):
            return True
        index = _index(node)
        is_name = _is_one(index) and not _is_number(index)
        return isinstance(index, ast.Tuple) or (self.uses_arrays and is_name)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        kinds = {type(op) for op in node.ops}
        if kinds & {ast.Is, ast.IsNot}:
            # No stand-in can pass `is` on, and `is None` says nothing about a maze.
            if len(node.ops) > 1 or isinstance(node.comparators[0], ast.Constant):
                return node
        elif not kinds & {ast.Eq, ast.NotEq}:
            return node
        if len(node.ops) == 1:
            return _hook(node, TESTS[kinds.pop()], self._site(), node.left, node.comparators[0])
        links = [_hook(each, "link", self._site(), each) for each in (node.left, *node.comparators)]
        node.left, *node.comparators = links
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr not in METHODS or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)  # type: ignore[no-any-return]
        return _hook(node, "method", self._site(node.value), self.generic_visit(node))

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        self.heap_names |= {x.asname for x in node.names if x.asname and x.name in HEAP_FUNCTIONS}
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        site = self._site(node.args[0]) if name in self.heap_names and node.args else None
        self.generic_visit(node)
        if site is not None:
            node.func = _hook(node.func, "heap_function", site, node.func)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        target, change = node.target, IN_PLACE.get(type(node.op))
        self.generic_visit(node)
        if change is None or isinstance(node.value, ast.Constant):
            return node
        if isinstance(target, ast.Attribute):
            target.value = _hook(target.value, "owner", self._site(target), target.value)
        elif isinstance(target, ast.Name):
            before = ast.copy_location(ast.Name(target.id, ast.Load()), target)
            after = _hook(node, "in_place", self._site(target), change, before, node.value)
            return ast.copy_location(ast.Assign([target], after), node)
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """Wherever she could catch an exception, the recorder gets the first look."""
        self.generic_visit(node)
        for block in [node.finalbody, *(handler.body for handler in node.handlers)]:
            if block:
                block.insert(0, _caught(block[0]))
        return node

    visit_TryStar = visit_Try  # type: ignore[assignment]

    def visit_While(self, node: ast.While) -> ast.AST:
        """`while True: pass` may be one jump to itself, which Python does not report as a line."""
        self.generic_visit(node)
        if node.body[0].lineno == node.lineno:
            node.body.insert(0, _caught(node.body[0]))
        return node

    def visit_With(self, node: ast.With) -> list[ast.AST]:
        """A context manager can swallow an exception too."""
        return [self.generic_visit(node), _caught(node)]

    def _site(self, named: Any = None, *facts: bool) -> int:
        name = _dotted(named)
        if named and not name and 0 < named.lineno <= len(self.lines):
            end = named.end_col_offset if named.end_lineno == named.lineno else None
            written = self.lines[named.lineno - 1][named.col_offset : end]
            name = written.decode(errors="ignore")[:LONGEST_NAME]
        self.sites.append(Site(name, *facts))
        return len(self.sites) - 1


def _dotted(node: ast.AST) -> str:
    """A name such as `self.maze`. Before Python 3.12, places inside an f-string are unreliable."""
    if isinstance(node, ast.Attribute) and (owner := _dotted(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _hook(place: Any, name: str, *arguments: Any) -> ast.expr:
    """A call of a hook, which stands at the start of `place` so that it adds no line of its own."""
    line, col = place.lineno, place.col_offset
    at = {"lineno": line, "end_lineno": line, "col_offset": col, "end_col_offset": col}
    function = ast.Attribute(ast.Name(HOOKS, ast.Load(), **at), name, ast.Load(), **at)
    given = [x if isinstance(x, ast.expr) else ast.Constant(x, **at) for x in arguments]
    return ast.copy_location(ast.Call(function, given, []), place)


def _caught(place: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Expr(_hook(place, "caught")), place)


def _index(node: Any) -> Any:
    """Python 3.8 wraps an index in one more node."""
    wrapped = sys.version_info < (3, 9) and isinstance(node.slice, ast.Index)
    return node.slice.value if wrapped else node.slice


def _is_one(index: ast.AST) -> bool:
    return isinstance(index, ast.expr) and not isinstance(index, (ast.Slice, ast.Tuple))


def _is_number(index: ast.AST) -> bool:
    return isinstance(index.operand if isinstance(index, ast.UnaryOp) else index, ast.Constant)
