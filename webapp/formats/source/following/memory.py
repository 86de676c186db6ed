"""The arrays and variables of a program, and which changes to them are certain."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from webapp.formats.source.following.values import (
    UNKNOWN,
    UNSET,
    Array,
    Default,
    Thing,
    Unknown,
    Value,
    either,
    is_cell,
)
from webapp.maze import MAX_CELLS, MazeError
from webapp.translations import Phrase

MAX_ITEMS = 8 * MAX_CELLS
"""Items and characters made or looked through, in all."""
TOO_LONG = Phrase(
    "The loops in this code are past the limit of what is followed. "
    "Print the array from your program, and open that."
)


@dataclass
class History:
    """What has been done to an array and its rows."""

    written: set[int] = field(default_factory=set)
    """The lines whose writes were followed."""
    left_out: set[int] = field(default_factory=set)
    unreached: set[int] = field(default_factory=set)
    passed_over: dict[str, set[int]] = field(default_factory=dict)
    """The lines left out that write a digit which is usually a solver's mark, by that digit."""
    outside: tuple[int, str] | None = None
    """The line and the place of a write that missed."""
    is_carved: bool = False
    """A search that draws lots has written in it."""
    is_searched: bool = False
    """A search has begun on it, so whatever is written from here on is a mark."""


@dataclass
class Doubt:
    """A stretch of the program that may or may not be carried out."""

    since: int
    undo: list[tuple[Any, Any, Value]] = field(default_factory=list)
    """A dictionary or list, a key, and what it held."""


class Memory:
    """A write is certain if what it changes was made since the last doubt began."""

    def __init__(self) -> None:
        self.clock = 0
        self.items = 0
        self.doubts: list[Doubt] = []
        self.arrays: list[Array] = []
        self.history: defaultdict[Array, History] = defaultdict(History)
        self.before: defaultdict[Array, dict[int, Value]] = defaultdict(dict)
        """For each item that was written, what it held until then."""
        self.names: dict[str, Thing] = {}
        """The scope in which each name was first given a known value."""
        self.places: dict[str, Value] = {}
        """The pair of numbers that each name was given, unless it was given several."""
        self.times_named: Counter[str] = Counter()

    def spend(self, items: int) -> None:
        """Count work that is done in bulk."""
        self.items += max(items, 0)
        if self.items > MAX_ITEMS:
            raise MazeError(TOO_LONG)

    def array(self, items: list[Value], line: int = 0) -> Array:
        """A new array."""
        self.spend(len(items) + 32)
        self.arrays.append(Array(items, self.clock, line))
        return self.arrays[-1]

    def is_certain(self, changed: Array | Thing) -> bool:
        """Whether a change to this, made here, is sure to happen."""
        return not self.doubts or changed.born >= self.doubts[-1].since

    def doubt(self) -> int:
        """Begin a doubt. Returns the depth to which `settle` or `undo` should go back."""
        self.clock += 1
        self.doubts.append(Doubt(self.clock))
        return len(self.doubts) - 1

    def undo(self, depth: int) -> list[tuple[Any, Any, Value]]:
        """End the doubts past a depth as if nothing in them had happened. Returns what had."""
        changes = [change for doubt in self.doubts[depth:] for change in doubt.undo]
        del self.doubts[depth:]
        self.spend(4 * len(changes))
        latest = {(id(store), key): (store, key, store[key]) for store, key, _ in changes}
        for store, key, old in reversed(changes):
            store[key] = old
        return list(latest.values())

    def blur(self, changes: list[tuple[Any, Any, Value]]) -> None:
        """Let each of these places hold either its value or the one that it might be given."""
        for store, key, new in changes:
            self.put(store, key, either(store[key], new))

    def settle(self, depth: int) -> None:
        """End the doubts past a depth. What they changed is no longer known."""
        if len(self.doubts) > depth:
            self.blur(self.undo(depth))

    def put(self, store: Any, key: str | int, value: Value) -> None:
        """Change an entry of a dictionary or a list, in a way that can be undone."""
        if self.doubts:
            old = store.get(key, UNSET) if isinstance(store, dict) else store[key]
            self.doubts[-1].undo.append((store, key, old))
        store[key] = value

    def assign(self, scope: Thing, name: str, value: Value) -> None:
        """Give a variable or a field a value."""
        if self.is_certain(scope):
            scope.fields[name] = value
        else:
            self.put(scope.fields, name, value)
        if isinstance(value, Array) and not value.name:
            value.name = name
        if not isinstance(value, Unknown | Default) and value is not None:
            is_first = name not in self.names
            first = self.names.setdefault(name, scope)
            if is_cell(value):
                self.places[name] = either(self.places.get(name, value), value)
            self.times_named[name] += is_first or first is scope or first.fields[name] != value

    def forget_reused_names(self) -> None:
        """Where there are several mazes, a name that was set twice may belong to either."""
        self.names = {name: x for name, x in self.names.items() if self.times_named[name] == 1}

    def named(self) -> dict[str, Value]:
        """What each name holds in the end. `start = time.time()` does not undo `start = (0, 2)`."""
        last = {name: scope.fields.get(name, UNKNOWN) for name, scope in self.names.items()}
        return last | {name: self.places[name] for name in self.places if last.get(name) is UNKNOWN}
