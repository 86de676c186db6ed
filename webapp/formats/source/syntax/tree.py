"""The one small tree that every language is turned into."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

# What `parts` holds, and after a semicolon what `text` holds.
Kind = Literal[
    "nothing",
    "number",  # ; its digits
    "string",  # ; its characters
    "name",  # ; the name
    "table",  # ; the number of a table that was lifted out. It stands for its rows
    "list",  # items; "damaged" if it has a syntax error
    "record",  # pairs
    "pair",  # value; key. Also a keyword argument
    "spread",  # list
    "array",  # first contents, sizes...; the type of a cell
    "index",  # list, place
    "slice",  # first, end, step
    "field",  # owner; name
    "call",  # function, arguments...; "new" if that word comes first
    "operation",  # operands; sign
    "assign",  # target, value; "local" or "member" if this declares the target
    "step",  # target, amount; sign, then "after" if the old value is the result, as in i++
    "if",  # test, then, otherwise
    "switch",  # subject, cases...
    "case",  # label or nothing, statements...
    "loop",  # test, body, update; "do" if the body comes before the first test
    "each",  # target, list, body
    "collect",  # the loops of a comprehension, round a "yield"
    "yield",  # value
    "jump",  # value; "return", "break" or "continue"
    "global",  # names
    "import",
    "function",  # body, parameters as "assign" with their defaults...; name
    "class",  # members...; name
    "block",  # statements
    "other",  # whatever is inside something that is not understood
]


@dataclass(slots=True, eq=False)
class Node:
    """A piece of a program."""

    kind: Kind
    parts: Sequence["Node"] = ()
    text: str = ""
    line: int = 0

    def walk(self) -> Iterator["Node"]:
        """This node and all that it holds, in the order of the text."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.parts))

    @property
    def name(self) -> str:
        """The last name in `maze`, `this.maze` or `maze[r][c]`. Anything else has none."""
        if self.kind == "index":
            return self.parts[0].name
        return self.text if self.kind in ("name", "field") else ""


NOTHING = Node("nothing")
THIS = Node("name", text="this")
CONSTRUCTOR = "constructor"


def call(name: str, *arguments: Node, line: int = 0) -> Node:
    """A call of a function by its name."""
    return Node("call", [Node("name", text=name), *arguments], line=line)
