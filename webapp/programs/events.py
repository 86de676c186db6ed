"""The bare facts of a recording. docs/recordings.md says what each means."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Numbers = tuple[int | None, ...]
Operand = int | str | Numbers
How = Literal[
    "finished",
    "budget",
    "stopped",
    "syntax",
    "module",
    "input",
    "index",
    "stack",
    "raised",
    "error",
]


class Value(NamedTuple):
    """How something looks, and the numbers in it."""

    text: str
    numbers: Numbers = ()


@dataclass(slots=True)
class Line:
    line: int


@dataclass(slots=True)
class Call:
    name: str
    line: int
    arguments: dict[str, Value]


@dataclass(slots=True)
class Return:
    value: Value | None
    thrown: bool = False


@dataclass(slots=True)
class Assign:
    name: str
    value: Value


@dataclass(slots=True)
class Grid:
    grid: int
    name: str
    rows: list[list[str]]


@dataclass(slots=True)
class Row:
    grid: int
    row: int
    symbols: list[str]


@dataclass(slots=True)
class Access:
    """A read, or with a symbol a write. The indexes are as the program gave them."""

    site: int
    grid: int
    row: int
    col: int
    symbol: str | None = None


@dataclass(slots=True)
class Equal:
    site: int
    left: Operand
    right: Operand
    same: bool


@dataclass(slots=True)
class Box:
    box: int
    name: str
    type: str


@dataclass(slots=True)
class Add:
    box: int
    item: int
    value: Value


@dataclass(slots=True)
class Remove:
    box: int
    item: int


@dataclass(slots=True)
class Print:
    text: str


@dataclass(slots=True)
class End:
    how: How
    message: str = ""
    line: int = 0


Event = (
    Line | Call | Return | Assign | Grid | Row | Access | Equal | Box | Add | Remove | Print | End
)
