"""What a variable can hold while a program is followed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from webapp.formats.source.syntax.tree import Node

Value: TypeAlias = "int | str | slice | range | Array | Thing | Function | Unknown | None"


class Unknown:
    """A value that only running the program would give."""


UNKNOWN = Unknown()
UNSET = Unknown()
"""What a variable holds before it is given anything."""


class Default(int):
    """The 0 that a field holds because nothing was put there."""


@dataclass(frozen=True)
class Undefined(Unknown):
    """A name that the text never defines. In a row, it stands for itself."""

    name: str


@dataclass(eq=False)
class Origin:
    """A number that changes as a search goes on, such as its row."""

    first: int | None
    search: object


@dataclass(frozen=True)
class Moving(Unknown):
    """Such a number, plus an offset if that is known."""

    origin: Origin
    offset: int | None = 0


@dataclass(frozen=True)
class Match(Unknown):
    """The result of `row == 6 and col == 5`, or with `is_negated` its opposite."""

    pairs: tuple[tuple[Moving, int], ...]
    is_negated: bool = False


@dataclass(eq=False, slots=True)
class Array:
    """A list, tuple, array, stack or queue."""

    items: list[Value]
    born: int
    line: int = 0
    name: str = ""
    parent: "Array | None" = None
    """The array of which this is a row."""
    is_literal: bool = False
    is_damaged: bool = False
    is_open: bool = False
    """It may hold more items than are known."""
    room: int = 0
    """The size that C declared, where fewer items were given."""


@dataclass(frozen=True)
class SomeRow(Unknown):
    """A row of an array, at a place that is not known."""

    grid: Array
    place: Value


@dataclass(eq=False, slots=True)
class Thing:
    """An object, a dictionary, a class, or the variables of one call."""

    fields: dict[str, Value]
    born: int
    parent: "Thing | None" = None
    """Where to look for a name that is not here."""
    definition: Node | None = None
    """The class, if this is one."""

    def holder(self, name: str) -> "Thing | None":
        """The nearest scope that has a name."""
        scope: Thing | None = self
        while scope and name not in scope.fields:
            scope = scope.parent
        return scope

    def get(self, name: str) -> Value:
        """The value of a name, here or further out."""
        holder = self.holder(name)
        return holder.fields[name] if holder else Undefined(name)


@dataclass(eq=False)
class Function:
    """The functions of one name, and the scope in which they were defined."""

    scope: Thing
    overloads: list[Node] = field(default_factory=list)


def members(value: Value) -> list[Value]:
    """The items of an array, or the fields of an object."""
    if isinstance(value, Thing):
        return list(value.fields.values())
    return value.items if isinstance(value, Array) else []


def cells_of(row: Value) -> Sequence[Value]:
    """The cells of a row, which is an array or a string."""
    return row if isinstance(row, str) else row.items if isinstance(row, Array) else ()


def leaves(value: Value, depth: int = 3) -> Iterator[Value]:
    """The plain values in something small, such as ((row, col), moves)."""
    if not isinstance(value, Array | Thing):
        yield value
    elif depth and len(inside := members(value)) <= 8:
        for member in inside:
            yield from leaves(member, depth - 1)


def is_cell(value: Value) -> bool:
    """Whether it is a pair of known numbers."""
    return len(pair := members(value)) == 2 and all(isinstance(each, int) for each in pair)


def either(one: Value, other: Value) -> Value:
    """What is known of a value that may be either of two."""
    if one is UNSET or (type(one) is type(other) and one == other):
        return other
    if isinstance(one, Moving) and isinstance(other, Moving):
        return Moving(other.origin, None)
    if all(is_cell(each) or each is UNKNOWN for each in (one, other)):
        return one if members(one) == members(other) else UNKNOWN
    kept = [each for each in (one, other) if isinstance(each, Moving | Array | Thing | Function)]
    return kept[0] if kept else UNKNOWN
