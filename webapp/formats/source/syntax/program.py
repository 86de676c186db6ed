"""What the shape of a program tells, without following it."""

import re
from collections import defaultdict
from functools import cache, cached_property

from webapp.formats.source.syntax.tables import TOO_DEEP
from webapp.formats.source.syntax.tree import THIS, Node
from webapp.maze import MazeError

MAX_VISITS = 3_000_000
"""Nodes looked at, counted again for each loop or function that they are in."""
COMPARISONS = ("<", "<=", ">", ">=", "!=")
QUEUE_HEAD = re.compile("head|front|top|rear|tail", re.IGNORECASE)
MAZE_NAME = re.compile(
    "maze|map|grid|board|matrix|labyrinth|迷宫|地图|migong|^(mat|m|mg|arr)$", re.IGNORECASE
)
GROWS = re.compile("append|push|add|offer|emplace|enqueue", re.IGNORECASE)
AXIS = re.compile(r"(?:\w{0,2}|\w+_)([xy])\d?|\w+([XY])|([XY])")


class Program:
    """A tree, and facts about its parts that are worked out when first asked for."""

    def __init__(self, root: Node, language: str, has_errors: bool) -> None:
        self.root, self.language, self.has_errors = root, language, has_errors
        self.nodes = list(root.walk())
        self.visits = 0
        for node in self.nodes:
            # In `const solve = (r, c) => ...` the function takes the variable's name.
            if node.kind in ("assign", "pair") and node.parts[-1].kind == "function":
                node.parts[-1].text = node.parts[0].name or node.text
        self.functions = [node for node in self.nodes if node.kind == "function" and node.text]
        self.named: defaultdict[str, list[Node]] = defaultdict(list)
        for function in self.functions:
            self.named[function.text].append(function)
        self.inside = cache(self._inside)
        self.changed_in = cache(self._changed_in)
        self.may_search = cache(self._may_search)
        self.kinds_in = cache(self._kinds_in)
        self.calls_in = cache(self._calls_in)
        self.changed_by_recursion = cache(self._changed_by_recursion)

    def spend(self, visits: int) -> None:
        """Count work on the tree, and refuse the program if there is too much."""
        self.visits += visits
        if self.visits > MAX_VISITS:
            raise MazeError(TOO_DEEP)

    def _inside(self, node: Node) -> list[Node]:
        found = list(node.walk())
        self.spend(len(found))
        return found

    def _kinds_in(self, node: Node) -> set[str]:
        """The kinds of node that it holds, with each jump under its own word."""
        inside = self.inside(node)
        kinds = {each.text if each.kind == "jump" else each.kind for each in inside}
        own_yields = sum((x.kind == "yield") - (x.kind == "collect") for x in inside)
        return kinds if own_yields else kinds - {"yield"}

    def _changed_in(self, node: Node) -> list[str]:
        """The variables that a loop or a function changes, other than flags."""
        names: dict[str, None] = {}
        for each in self.inside(node):
            if each.kind not in ("assign", "step"):
                continue
            target, value = each.parts
            is_flag = value.kind in ("number", "nothing") or value.text in ("true", "false")
            if each.kind == "assign" and (is_flag or target.kind == "index"):
                continue
            for part in target.parts if target.kind == "list" else [target]:
                is_part = part.kind == "field" and part.parts[0].text != THIS.text
                names[part.parts[0].name if is_part else part.name] = None
        return list(names)

    def _grown_in(self, loop: Node) -> set[str]:
        """The lists that a loop adds to under some condition, as a search does to its queue."""
        methods = [each.parts[0] for each in self.inside(loop) if each.kind == "call"]
        grown = {x.parts[0].name for x in methods if x.kind == "field" and GROWS.match(x.text)}
        return grown if "if" in self.kinds_in(loop) else set()

    def _may_search(self, loop: Node) -> bool:
        """Whether a loop does more than count, or go through a list."""
        if loop.kind == "each":
            return loop.parts[1].kind == "name" and loop.parts[1].text in self._grown_in(loop)
        return not self._counts(loop)

    def _counts(self, loop: Node) -> bool:
        test, body, update = loop.parts
        tested = {each.name for each in self.inside(test)} - {""}
        if any(map(QUEUE_HEAD.fullmatch, tested)) or tested & self._grown_in(loop):
            return False
        steps = [*self.inside(test), *self.inside(update)]
        if not any(each.kind in ("step", "assign") for each in steps):
            if test.kind != "operation" or test.text not in COMPARISONS:
                return False
            steps = [part for each in body.parts or [body] for part in (each, *each.parts[:1])]
            steps += [x for each in steps if each.kind == "index" for x in self.inside(each)]
            steps.append(body)
            if len(tested.intersection(self.changed_in(loop))) != 1:
                return False
        return any(_target(each) in tested for each in steps)

    def _calls_in(self, function: Node) -> list[tuple[Node, Node]]:
        """Each call of one of the program's functions, with that function."""
        calls = []
        for node in self.inside(function):
            if node.kind == "call" and (overloads := self.named.get(node.parts[0].name)):
                self.spend(len(overloads))
                called = min(overloads, key=lambda each: abs(len(each.parts) - len(node.parts)))
                is_own = node.parts[0].kind == "name" or node.parts[0].parts[0].text == THIS.text
                if is_own or called is not function:
                    calls.append((node, called))
        return calls

    def calls_from(self, node: Node) -> list[tuple[Node, Node]]:
        """The calls in a node, the calls in the functions that those call, and so on."""
        reached, calls = {node: None}, list(self.calls_in(node))
        for _, called in calls:
            if called not in reached:
                reached[called] = None
                calls += self.calls_in(called)
        self.spend(len(calls))
        return calls

    def _changed_by_recursion(self, function: Node) -> list[str] | None:
        """What differs from one call of a function to the next, or None if it is not recursive."""
        calls = self.calls_from(function)
        reached = {called for _, called in calls}
        callers = {function} | {
            x for x in reached if any(y is function for _, y in self.calls_in(x))
        }
        if all(called is not function for _, called in calls):
            return None
        names = list(self.changed_in(function))
        for node, called in calls:
            if called in callers:
                is_spread = any(each.kind == "spread" for each in node.parts)
                for at, parameter in enumerate(called.parts[1:], 1):
                    target, given = parameter.parts[0], node.parts[at : at + 1]
                    if is_spread or (given and given[0].name != target.text) or target.parts:
                        names += [each.name for each in target.walk()]
                    elif given and given[0].kind == "index":
                        names.append(target.text)
        return list(dict.fromkeys(names))

    @cached_property
    def field_places(self) -> dict[str, int]:
        """Where each field comes in its struct."""
        places = {"first": 0, "second": 1}
        for node in self.nodes:
            if node.kind == "class":
                fields = (each.parts[0].text for each in node.parts if each.kind == "assign")
                places = {name: at for at, name in enumerate(fields)} | places
        return places

    def x_is_row(self, grid_name: str) -> bool | None:
        """Whether the code writes maze[x][y] or maze[y][x]. None if it writes both, or neither."""
        cells = [(node.name, *cell) for node in self.nodes if (cell := as_cell(node))]
        own = [cell for cell in cells if cell[0] == grid_name] or cells
        orders = {(_axis(row), _axis(col)) for _, row, col in own} & {("x", "y"), ("y", "x")}
        return orders == {("x", "y")} if len(orders) == 1 else None

    @cached_property
    def workings(self) -> set[Node]:
        """The writes of a function that loops over a grid and tests its cells, to count routes."""
        found: set[Node] = set()
        for function in self.functions:
            loops = [each for each in self.inside(function) if each.kind in ("loop", "each")]
            if function.text == "main" or any(map(self.may_search, loops)):
                continue
            in_loops = [node for loop in loops for node in self.inside(loop)]
            tests = (each.parts[0] for each in in_loops if each.kind == "if")
            tested = {x.name for test in tests for x in self.inside(test) if as_cell(x)}
            grids = tested & {_target(each) for each in in_loops}
            found |= {each for each in self.inside(function) if _target(each) in grids}
        return found

    @cached_property
    def ticked_off(self) -> set[str]:
        """The grids that a counting loop both tests and writes, as Dijkstra's does with `done`."""
        found = set()
        for loop in self.nodes:
            if loop.kind in ("loop", "each") and not self.may_search(loop):
                inside = self.inside(loop)
                tests = (each.parts[0] for each in inside if each.kind == "if")
                tested = {x.name for test in tests for x in self.inside(test) if as_cell(x)}
                found |= {name for each in inside if (name := _target(each)) and name in tested}
        return found

    @cached_property
    def cell_names(self) -> set[str]:
        """The names that are put in an array, or compared with one of its items."""
        names = set()
        for node in self.nodes:
            is_test = node.kind == "operation" and node.text in ("==", "!=")
            has_item = any(part.kind in ("index", "call") for part in node.parts[:2])
            if node.kind == "list" or ((is_test or node.kind == "assign") and has_item):
                names |= {part.name for part in node.parts}
        return names

    @cached_property
    def is_more_than_data(self) -> bool:
        """Whether it does anything. Plain words can pass for a call, but hardly for these."""
        for node in self.nodes:
            if node.kind in ("function", "class", "loop", "each", "import", "array"):
                return True
            if node.kind == "assign" and node.parts[1].kind == "call" and not self.has_errors:
                return True
        return False


def _target(node: Node) -> str | None:
    return node.parts[0].name if node.kind in ("assign", "step") else None


def as_cell(node: Node) -> tuple[Node, Node] | None:
    """The row and the column in `maze[r][c]` or `maze[r, c]`."""
    if node.kind != "index":
        return None
    owner, place = node.parts
    if owner.kind == "index":
        return owner.parts[1], place
    is_pair = place.kind == "list" and len(place.parts) == 2
    return (place.parts[0], place.parts[1]) if is_pair else None


def _axis(place: Node) -> str:
    """The x or y in `x`, `p.y`, `newX` or `ny + 1`."""
    while place.kind == "operation" and place.parts:
        place = place.parts[0]
    found = AXIS.fullmatch(place.name[:40])
    return "".join(found.groups("")).lower() if found else ""
