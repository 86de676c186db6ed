"""Her lists, sets, dicts and queues of cells: what joins each, and what leaves it."""

from __future__ import annotations

from collections import Counter, deque
from itertools import islice
from queue import Queue
from typing import Any, Callable, Iterable, Sequence

from .kinds import PLAIN, fields_of, kind
from .log import Log
from .values import as_json, describe

ADDS_ITS_ARGUMENT = {"add", "append", "appendleft", "insert", "put", "put_nowait", "heappush"}
ADDS_ITS_ARGUMENT |= {"insort"}
REMOVES_ITS_RESULT = {"pop", "popleft", "get", "get_nowait", "heappop"}
REMOVES_ITS_ARGUMENT = {"remove", "discard"}
HEAP_FUNCTIONS = {"heappush", "heappop", "heappushpop", "heapreplace", "insort"}
METHODS = ADDS_ITS_ARGUMENT | REMOVES_ITS_RESULT | REMOVES_ITS_ARGUMENT
METHODS |= {"extend", "extendleft", "update", "setdefault", "popitem", "clear", "difference_update"}
METHODS -= HEAP_FUNCTIONS
CONTAINERS = (list, deque, set, dict)
MOST_FROM_A_SITE, MOST_AT_FIRST = 20, 100_000
# Matching an item costs about as much as looking at this many cells.
LOOKS_PER_ITEM = 20


def contents_of(thing: Any) -> Any:
    """The container that a box keeps its items in, or None if the thing cannot be a box."""
    if issubclass(type(thing), Queue):
        thing = fields_of(thing).get("queue")
    return thing if kind(thing) in CONTAINERS else None


class Box:
    """What the recording holds for one box. Items are found by identity, or else by their look."""

    def __init__(self, log: Log, number: int, owner: Any) -> None:
        self.log, self.number, self.owner = log, number, owner
        self.contents = contents_of(owner)
        self.sort = kind(self.contents)
        self.items: dict[int, tuple[Any, str, str]] = {}
        """For each number: her object, its look, and the value that was recorded."""
        self.by_identity: dict[int, dict[int, None]] = {}
        self.by_look: dict[str, dict[int, None]] = {}
        self.made = 0
        self.has_shrunk = False

    def surplus(self) -> int:
        """How many more items it has than the recording knows of."""
        return int(self.sort.__len__(self.contents)) - len(self.items)

    def add(self, thing: Any, *stored: Any) -> None:
        """`stored` is the value that a dict has for this key."""
        look, shown = _shown(thing, *stored)
        self.made += 1
        self.items[self.made] = (thing, look, shown)
        self.by_identity.setdefault(id(thing), {})[self.made] = None
        self.by_look.setdefault(look, {})[self.made] = None
        if thing is not None:
            self.log.add(f'["add",{self.number},{self.made},{shown}]')

    def find(self, thing: Any, newest: bool = False) -> int | None:
        """The number of an item that is this thing, or looks like it."""
        numbers = self.by_identity.get(id(thing)) or self.by_look.get(_shown(thing)[0])
        return next(reversed(numbers) if newest else iter(numbers)) if numbers else None

    def remove(self, number: int | None) -> None:
        """An item that was not found is left to `catch_up`."""
        if number is not None:
            thing, look, _ = self.items.pop(number)
            del self.by_identity[id(thing)][number], self.by_look[look][number]
            if thing is not None:
                self.has_shrunk = True
                self.log.add(f'["remove",{self.number},{number}]')

    def store(self, key: Any, stored: Any) -> None:
        """A dict has a value for a key, which may not be new."""
        number = None if self.surplus() > 0 else self.find(key)
        if number is not None and self.items[number][2] != _shown(key, stored)[1]:
            key = self.items[number][0]
            self.remove(number)
        if self.surplus() == 1:
            self.add(key, stored)

    def follow(self, method: str, arguments: Sequence[Any], result: Any) -> None:
        """Record what a method did, without looking through the box."""
        surplus = self.surplus()
        last: Any = arguments[-1] if arguments else None
        if method in ("heappushpop", "heapreplace"):
            self.add(last)
            self.remove(self.find(result))
        elif surplus == 1 and method in ADDS_ITS_ARGUMENT and arguments:
            self.add(arguments[0] if method == "put" else last)
        elif surplus == -1 and self.sort is dict:
            self.remove(self.find(result[0] if method == "popitem" else (*arguments, None)[0]))
        elif surplus == -1 and method in REMOVES_ITS_RESULT:
            is_stack = method == "pop" or type(self.owner).__name__ == "LifoQueue"
            self.remove(
                self.find(result, newest=is_stack and not (type(last) is int and last == 0))
            )
        elif surplus == -1 and method in REMOVES_ITS_ARGUMENT:
            self.remove(self.find(last))
        elif surplus and self.sort is set and type(last) in (list, tuple, set, frozenset):
            for thing in last:
                if surplus < 0 and method in ("difference_update", "isub"):
                    self.remove(self.find(thing))
                elif surplus > 0 and self.find(thing) is None:
                    self.add(thing)
        elif surplus > 0 and method in ("extend", "iadd"):
            self._add_last(surplus)
        if self.surplus() or self._is_full():
            self.catch_up(surely=True)

    def _is_full(self) -> bool:
        """A deque with a `maxlen` drops an item for each that it takes."""
        return self.sort is deque and self.contents.maxlen == len(self.items)

    def _add_last(self, count: int) -> None:
        if self.sort is dict:
            entries = list(islice(reversed(dict.items(self.contents)), count))
        else:
            entries = [(x,) for x in islice(self.sort.__reversed__(self.contents), count)]
        for entry in reversed(entries):
            self.add(*entry)

    def catch_up(self, surely: bool = False) -> None:
        """Look through the whole box, if its size shows that it was changed by other means."""
        surplus = self.surplus()
        if surplus > 0 and self.sort is dict:
            self._add_last(surplus)
        elif (surplus or surely) and self._affords_a_look():
            entries = self._entries()
            unmatched = Counter(id(entry[0]) for entry in entries)
            for number, (thing, _, _) in list(self.items.items()):
                unmatched[id(thing)] -= 1
                if unmatched[id(thing)] < 0:
                    self.remove(number)
            for entry in entries:
                if unmatched[id(entry[0])] > 0:
                    unmatched[id(entry[0])] -= 1
                    self.add(*entry)

    def _affords_a_look(self) -> bool:
        """A look is free if most of what it finds is news."""
        staying = min(len(self.items), len(self.items) + self.surplus())
        return self.log.affords(LOOKS_PER_ITEM * staying)

    def _entries(self) -> list[tuple[Any, ...]]:
        if self.sort is dict:
            return list(dict.items(self.contents))
        return [(thing,) for thing in self.sort.__iter__(self.contents)]


class Boxes:
    """The boxes that have been announced."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.known: dict[int, Box] = {}
        self.announced: Counter[int] = Counter()

    def find(self, site: int, name: str, owner: Any, joining: Iterable[Any] = ()) -> Box | None:
        """The box that a site changes. One that holds cells, or is about to, is announced."""
        box = self.known.get(id(owner))
        if box:
            box.catch_up()
            return box
        contents = contents_of(owner)
        if contents is None or self.announced[site] >= MOST_FROM_A_SITE:
            return None
        sort = kind(contents)
        samples = [*islice(sort.__iter__(contents), 1), *joining]
        if sort.__len__(contents) > MOST_AT_FIRST or not any(map(_holds_two_numbers, samples)):
            return None
        self.announced[site] += 1
        box = self.known[id(owner)] = Box(self.log, len(self.known), owner)
        self.log.event("box", box.number, name, type(owner).__name__)
        box.catch_up()
        return box

    def change(
        self,
        site: int,
        name: str,
        owner: Any,
        method: str,
        arguments: Sequence[Any],
        act: Callable[[], Any],
    ) -> Any:
        """Let a method act on what may be a box, and return its result."""
        box = self.find(site, name, owner)
        result = act()
        if box:
            box.follow(method, arguments, result)
        else:
            self.find(site, name, owner)
        return result


def _shown(thing: Any, *stored: Any) -> tuple[str, str]:
    """An item's look, and its value in the recording. These differ only in a dict."""
    text, numbers = describe(thing)
    look = as_json(text, numbers)
    return look, as_json(f"{text}: {describe(stored[0])[0]}", numbers) if stored else look


def _holds_two_numbers(thing: Any) -> bool:
    if kind(thing) in PLAIN:
        return False
    return sum(number is not None for number in describe(thing)[1]) >= 2
