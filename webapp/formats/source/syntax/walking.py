"""Tell a walk from a count: in a walk, where a loop looks next depends on the cells that it saw.

Its head does not tell. `while cell != GOAL` and `for step in range(1000)` both look like counting,
and to count out a walker's turns would put its marks in the maze.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from webapp.formats.source.syntax.program import GROWS, MAZE_NAME, Program, as_cell
from webapp.formats.source.syntax.tree import NOTHING, Node

MAX_NODES = 5_000
"""In a loop and all that it calls. The work grows with the square of this."""
DRAWS = re.compile(r"[01# ]|true|false|\w*wall\w*", re.IGNORECASE)
"""What a loop writes if it is drawing walls or carving roads."""
GETTERS = ("charAt", "get", "at")


class Variable(NamedTuple):
    """A name, and the function to which it belongs. A function's result has an empty name."""

    name: str
    function: Node = NOTHING


SEEN = Variable("a cell")
"""Stands for whatever is read from a grid."""
Sources = Mapping[Variable, set[Variable]]


def place_walked(program: Program, loop: Node) -> list[str] | None:
    """The variables in which a loop keeps its place, or None if it does not walk."""
    reached = {loop, *(called for _, called in program.calls_from(loop))}
    if sum(len(program.inside(each)) for each in reached) > MAX_NODES:
        return None
    flow = Flow(program, loop)
    if not flow.looks:
        return None
    steered = {x for x in flow.carried() if SEEN in flow.behind([x], flow.decided_by)}
    for grid, *axes in flow.looks if steered else ():
        rows, cols = (steered & flow.behind(axis, flow.made_of) for axis in axes)
        has_goal = rows & flow.compared and cols & flow.compared
        # A spiral is drawn by turning at each wall, but on the way to no goal.
        if rows and cols and (has_goal or grid not in flow.drawn_in):
            names = {each.name for each in rows | cols if each.function is NOTHING}
            fields = (x for x in program.inside(loop) if x.kind == "field" and x.text in names)
            return sorted(names | {each.parts[0].name for each in fields})
    return None


class Flow:
    """What depends on what, in a loop and the functions that it calls."""

    def __init__(self, program: Program, loop: Node) -> None:
        self.program = program
        self.calls = dict(program.calls_from(loop))
        functions = dict.fromkeys(self.calls.values())
        self.locals = {x for function in functions for x in self._locals(function)}
        self.settings: list[tuple[Variable, set[Variable]]] = []
        """Each time that a variable is set, what its value is made of."""
        self.made_of: defaultdict[Variable, set[Variable]] = defaultdict(set)
        self.decided_by: defaultdict[Variable, set[Variable]] = defaultdict(set)
        """The same, and the tests that decide whether it is set."""
        self.looks: list[tuple[str, set[Variable], set[Variable]]] = []
        """Each grid that is read, with what the row and the column are made of."""
        self.compared: set[Variable] = set()
        self.drawn_in: set[str] = set()
        # The list that a loop goes through is settled before its first turn.
        for part in loop.parts[2:] if loop.kind == "each" else loop.parts:
            self._go_through(part, NOTHING, set())
        for function in functions:
            self._go_through(function.parts[0], function, set())

    def behind(self, variables: Iterable[Variable], sources: Sources) -> set[Variable]:
        """These variables, their sources, the sources of those, and so on."""
        found, waiting = set(variables), list(variables)
        while waiting:
            direct = sources.get(waiting.pop(), set())
            self.program.spend(len(direct) + 1)
            waiting += direct - found
            found |= direct
        return found

    def carried(self) -> set[Variable]:
        """The variables that go on from their last value, and are never begun afresh."""
        afresh = {x for x, parts in self.settings if x not in self.behind(parts, self.made_of)}
        kept = {x: parts for x, parts in self.made_of.items() if x not in afresh}
        return {x for x, parts in kept.items() if x in self.behind(parts, kept)}

    def _locals(self, function: Node) -> Iterator[Variable]:
        inside = self.program.inside(function)
        outer = {name.text for node in inside if node.kind == "global" for name in node.parts}
        declared = (x for x in inside if x.kind == "each" or (x.kind == "assign" and x.text))
        for node in [*function.parts[1:], *declared]:
            names = (x.text for x in _targets(node.parts[0]) if x.kind == "name")
            yield from (Variable(name, function) for name in names if name not in outer)

    def _variable(self, node: Node, function: Node) -> Variable:
        while node.kind == "index":
            node = node.parts[0]
        own = Variable(node.name, function)
        return own if node.kind == "name" and own in self.locals else Variable(node.name)

    def _read(self, node: Node, function: Node) -> set[Variable]:
        """What a value is made of."""
        found = set()
        for each in self.program.inside(node):
            if each.kind in ("name", "field"):
                found.add(self._variable(each, function))
            elif each in self.calls:
                found.add(Variable("", self.calls[each]))
            elif _as_look(each):
                found.add(SEEN)
        return found

    def _set(self, variable: Variable, parts: set[Variable], tests: set[Variable]) -> None:
        self.program.spend(len(parts) + len(tests))
        self.settings.append((variable, parts))
        self.made_of[variable] |= parts
        self.decided_by[variable] |= parts | tests

    def _go_through(self, node: Node, function: Node, tests: set[Variable]) -> None:
        """`tests` is what decides whether this node is reached."""
        self.program.spend(len(tests) + 1)
        parts = node.parts
        if node.kind in ("if", "loop", "switch"):
            tests = tests | self._read(parts[0], function)
        if node.kind in ("block", "each"):
            tests = tests | self._ways_out(node, function)
        for variable, value in self._settings(node, function):
            self._set(variable, value, tests)
        if look := _as_look(node):
            grid, row, col = look
            self.looks.append((grid, self._read(row, function), self._read(col, function)))
            parts = [row] if row is col else [row, col]
        elif node.kind == "operation" and node.text in ("==", "!="):
            sides = self._read(node, function)
            self.compared |= set() if SEEN in sides else sides
        elif node.kind == "assign":
            target, *parts = parts
            if _as_look(target) and DRAWS.fullmatch(parts[0].text):
                self.drawn_in.add(target.name)
        for part in parts:
            self._go_through(part, function, tests)

    def _ways_out(self, node: Node, function: Node) -> set[Variable]:
        """A test that leads to a jump also decides whether the statements round it are reached."""
        body = node.parts[-1] if node.kind == "each" else node
        branches = (x for x in (body, *body.parts) if x.kind == "if")
        jumps = (x for x in branches if self.program.kinds_in(x) & {"break", "continue", "return"})
        return {x for branch in jumps for x in self._read(branch.parts[0], function)}

    def _settings(self, node: Node, function: Node) -> Iterator[tuple[Variable, set[Variable]]]:
        """The variables that this node sets, each with what its value is made of."""
        if node.kind in ("assign", "step", "each"):
            value = self._read(node if node.kind == "step" else node.parts[1], function)
            yield from ((self._variable(x, function), value) for x in _targets(node.parts[0]))
        elif node.kind == "yield" or (node.kind == "jump" and node.text == "return"):
            yield Variable("", function), self._read(node, function)
        elif called := self.calls.get(node):
            names = [x.parts[0] for x in called.parts[1:]]
            for name, given in zip(names, node.parts[1:], strict=False):
                value = self._read(given, function)
                yield from ((self._variable(x, called), value) for x in _targets(name))
        elif node.kind == "call" and node.parts[0].kind == "field":
            method, *arguments = node.parts
            for given in arguments if GROWS.match(method.text) else ():
                yield self._variable(method.parts[0], function), self._read(given, function)


def _targets(target: Node) -> list[Node]:
    """Each variable in `r`, `r, c` or `(r, c), moves`."""
    return [x for y in target.parts for x in _targets(y)] if target.kind == "list" else [target]


def _as_look(node: Node) -> tuple[str, Node, Node] | None:
    """The grid, the row and the column in `maze[r][c]`, `maze[r].charAt(c)` or `maze[cell]`."""
    if cell := as_cell(node):
        # `MOVES[facing][0]` is no cell.
        return None if cell[1].kind == "number" else (node.name, *cell)
    if not (outer := _as_item(node)):
        return None
    if inner := _as_item(outer[0]):
        return inner[0].name, inner[1], outer[1]
    return (node.name, outer[1], outer[1]) if MAZE_NAME.search(node.name) else None


def _as_item(node: Node) -> tuple[Node, Node] | None:
    """The list and the place in `row[c]` or `row.get(c)`."""
    if node.kind == "index":
        return node.parts[0], node.parts[1]
    is_call = node.kind == "call" and len(node.parts) == 2 and node.parts[0].kind == "field"
    if is_call and node.parts[0].text in GETTERS:
        return node.parts[0].parts[0], node.parts[1]
    return None
