"""A call of a function that the program does not define, and the table of those that are known."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from webapp.formats.source.following.arrays import (
    items_of,
    leave_out,
)
from webapp.formats.source.following.assignments import assign
from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.values import (
    UNKNOWN,
    UNSET,
    Array,
    SomeRow,
    Undefined,
    Value,
)
from webapp.formats.source.syntax.tree import Node

RANDOM = re.compile("rand|shuffle|choice|sample|nextInt", re.IGNORECASE)
WRITES = re.compile(
    "fill|set(?!way|path)|copy|cpy|read|load|init|gen|add|build|make|create|wall|place|carve"
    "|shuffle|sort|reverse|insert|remove|splice|swap|clear|flip|unshift|put(?!s|char)",
    re.IGNORECASE,
)
"""The names of functions that may change an array which they are given."""
LOOKS = re.compile("print|show|draw|display|plot|count|check|is|has|find|solve", re.IGNORECASE)


@dataclass
class Call:
    """A call of a function that the program does not define."""

    follow: Follower
    node: Node
    name: str
    owner: Value
    arguments: Sequence[Value]
    keywords: Mapping[str, Value]
    apply: Callable[..., Value]
    """Calls a function that was given as an argument."""

    def __post_init__(self) -> None:
        # `row.fill(1)`, `Arrays.fill(row, 1)` and `fill(row, 1)` are all the same.
        is_library = self.owner is UNSET or isinstance(self.owner, Undefined)
        self.values = [*self.arguments] if is_library else [self.owner, *self.arguments]

    def __getitem__(self, at: int) -> Value:
        return self.values[at] if at < len(self.values) else UNSET

    def array(self, items: Sequence[Value] | None) -> Value:
        """A new array, unless its items are not known."""
        if items is None:
            return UNKNOWN
        made = self.follow.memory.array(list(items), self.node.line)
        made.is_open = any(isinstance(each, Array) and each.is_open for each in self.values)
        return made

    def items(self, at: int = 0) -> list[Value] | None:
        """What one of the values holds."""
        return items_of(self.follow, self[at])


LIBRARY: dict[str, Callable[[Call], Value]] = {}


def provides(names: str) -> Callable[[Callable[[Call], Value]], Callable[[Call], Value]]:
    """Use a function for the calls of these names."""

    def register(function: Callable[[Call], Value]) -> Callable[[Call], Value]:
        LIBRARY.update(dict.fromkeys(names.split(), function))
        return function

    return register


def call_library(call: Call) -> Value:
    """The result of a call."""
    if RANDOM.search(call.name):
        for search in call.follow.watcher.searches:
            search.is_random = True
    result = LIBRARY.get(call.name, unknown_call)(call)
    call.follow.watcher.compare(result, call.node)
    return result


def unknown_call(call: Call) -> Value:
    """Nothing is known of its result, nor any longer of what it may have changed."""
    follow = call.follow
    for value in call.values if WRITES.search(call.name) and not LOOKS.match(call.name) else ():
        if isinstance(value, Array | SomeRow):
            grid = value.grid if isinstance(value, SomeRow) else value.parent or value
            leave_out(follow, grid, UNKNOWN, call.node)
    for given in call.node.parts[1:]:
        if given.kind == "operation" and given.text == "&" and len(given.parts) == 1:
            assign(follow, given.parts[0], UNKNOWN, call.node)
    return UNKNOWN
