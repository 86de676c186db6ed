"""What a program's tests of a cell suggest, where its search could not be watched."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.formats.source.choosing import SCRATCH
from webapp.formats.source.syntax.program import GROWS, Program, as_cell
from webapp.formats.source.syntax.tree import NOTHING, Node

ZERO = Node("number", text="0")


class Hint(NamedTuple):
    """A test that lets a symbol through, or that turns it away."""

    symbol: Node
    passes: bool
    function: str
    """The function that gives the test as its answer, if one does."""


def find_hints(program: Program) -> Iterator[Hint]:
    """A hint from each test that decides an answer, or whether the program goes on."""
    for function in [program.root, *program.functions]:
        is_short = not {"loop", "each"} & program.kinds_in(function)
        name = function.text if is_short else ""
        for node in program.inside(function):
            if node.kind == "jump":
                yield from _hints_in(node.parts[0], True, name)
            elif node.kind == "if" and (goes_on := _goes_on(program, node.parts[1])) is not None:
                yield from _hints_in(node.parts[0], goes_on, name, True)


def _goes_on(program: Program, branch: Node) -> bool | None:
    """Whether a branch takes the cell or gives it up. None if it does neither, as in printing."""
    while branch.kind == "block" and len(branch.parts) == 1:
        branch = branch.parts[0]
    if branch.kind == "jump":
        [result] = branch.parts
        if result.text in ("true", "1"):
            return True
        return False if result is NOTHING or result.text in ("false", "0", "null", "-") else None
    for node in program.inside(branch):
        is_call = node.kind == "call" and all(each.kind != "string" for each in node.parts)
        is_kept = node.kind == "yield" and node.parts[0].kind in ("list", "call")
        if is_kept or (is_call and GROWS.match(node.parts[0].name)):
            return True
    return None


def _hints_in(test: Node, passes: bool, function: str, is_part: bool = False) -> Iterator[Hint]:
    if test.kind == "operation" and test.text in ("and", "or", "not"):
        for part in test.parts:
            yield from _hints_in(part, passes != (test.text == "not"), function, True)
    elif test.kind == "operation" and test.text in ("==", "!=") and _is_cell(test.parts[0]):
        yield Hint(test.parts[-1], passes == (test.text == "=="), function)
    elif _is_cell(test) and is_part:
        yield Hint(ZERO, not passes, function)


def _is_cell(node: Node) -> bool:
    """Ruby's `return false if maze[r][c] == 1` is parsed as a test of `false[r][c]`."""
    return bool(as_cell(node)) and node.name != "false" and not SCRATCH.search(node.name)
