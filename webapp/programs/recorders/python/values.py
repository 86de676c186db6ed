"""How a value looks, and the numbers in it. The work is bounded, however large the value."""

from __future__ import annotations

from collections import deque
from enum import Enum
from itertools import islice
from typing import Any, Iterable, List, Optional

from .kinds import PLAIN, Array, Record, fields_of, kind, kind_of
from .log import quoted

Numbers = List[Optional[int]]
MOST_NUMBERS, MOST_FIELDS, DEEPEST = 8, 12, 3
LONGEST_TEXT, LONGEST_SYMBOL = 80, 24
# JavaScript cannot hold a larger whole number.
LARGEST = 2**53
BRACKETS = {tuple: ("(", ")"), list: ("[", "]"), deque: ("[", "]")}


def value(thing: Any) -> str:
    """A value of the recording, as JSON."""
    if type(thing) is int and -LARGEST < thing < LARGEST:
        return str(thing)
    if type(thing) is bool:
        return f'"{thing}"'
    text, numbers = describe(thing)
    if len(numbers) == 1 and text == str(numbers[0]):
        return text
    return as_json(text, [] if numbers == [None] else numbers)


def as_json(text: str, numbers: Numbers) -> str:
    """A text alone, or with its numbers."""
    text = quoted(_clipped(text, LONGEST_TEXT))
    return f"[{text},{listed(numbers)}]" if numbers else text


def listed(numbers: Numbers) -> str:
    """Numbers as JSON, without the brackets."""
    return ",".join(map(str, numbers)).replace("None", "null")


def describe(thing: Any) -> tuple[str, Numbers]:
    """A short text, and the first few numbers."""
    # Most of what a search handles is a pair of small numbers.
    if type(thing) is tuple and len(thing) == 2:
        row, col = thing
        if type(row) is type(col) is int and abs(row) + abs(col) < LARGEST:
            return f"({row}, {col})", [row, col]
    numbers: Numbers = []
    return _text(thing, numbers, ()), numbers[:MOST_NUMBERS]


def symbol(thing: Any) -> str:
    """What a cell holds, as text with no quotes. numpy's 1.0 is the symbol 1."""
    if type(thing) is int and -LARGEST < thing < LARGEST:
        return str(thing)
    sort = kind(thing)
    if sort is Array and thing.ndim == 0:
        return symbol(thing.item())
    if sort is str:
        return _clipped(str.__str__(thing), LONGEST_SYMBOL)
    if sort is float and float.is_integer(thing):
        thing = float.__int__(thing)
    return _clipped(_text(thing, [], ()), LONGEST_SYMBOL)


def is_plain(thing: Any) -> bool:
    """Whether a cell of a grid could hold this."""
    sort = kind(thing)
    return sort in PLAIN or (sort is Array and thing.ndim == 0)


def _clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _text(thing: Any, numbers: Numbers, around: tuple[type, ...]) -> str:
    """Adds the thing's numbers to `numbers`. `around` has the classes of what it lies inside."""
    cls: Any = type(thing)
    if cls is int and -LARGEST < thing < LARGEST:
        numbers.append(thing)
        return str(thing)
    sort = kind_of(cls)
    if sort in PLAIN:
        return _plain(thing, sort, numbers)
    if sort is Array:
        if thing.ndim > 1 or (thing.ndim and thing.shape[0] > MOST_NUMBERS):
            return f"[array of {'×'.join(map(str, thing.shape))}]"
        return _text(thing.tolist(), numbers, around) if cls not in around else "…"
    names = getattr(cls, "_fields", None) if sort is tuple and cls is not tuple else None
    if len(around) == DEEPEST or ((sort is Record or names) and cls in around):
        return "…"
    around = (*around, cls)
    if sort is Record or names:
        fields = zip(names, tuple.__iter__(thing)) if names else fields_of(thing).items()
        return f"{cls.__name__}({_fields(fields, '=', numbers, around)})"
    if sort in BRACKETS:
        opening, closing = BRACKETS[sort]
        return opening + _sequence(thing, sort, numbers, around) + closing
    if sort in (set, frozenset, dict):
        return _unordered(thing, sort, numbers, around)
    return f"<{cls.__name__}>"


def _plain(thing: Any, sort: Any, numbers: Numbers) -> str:
    if sort is int:
        number = int.__index__(thing)
        numbers.append(number if -LARGEST < number < LARGEST else None)
        return str(number) if number.bit_length() < 200 else "a huge number"
    if sort is float:
        numbers.append(None)
        return repr(float.__round__(thing, 4))
    if sort is str:
        return repr(_clipped(str.__getitem__(thing, slice(LONGEST_TEXT)), LONGEST_TEXT // 2))
    return str(fields_of(thing).get("_name_") if sort is Enum else thing)


def _fields(
    fields: Iterable[tuple[str, Any]], sign: str, numbers: Numbers, around: tuple[type, ...]
) -> str:
    first = islice(fields, MOST_FIELDS)
    return ", ".join([f"{name}{sign}{_text(each, numbers, around)}" for name, each in first])


def _sequence(thing: Any, sort: Any, numbers: Numbers, around: tuple[type, ...]) -> str:
    size = sort.__len__(thing)
    if size and (sort is not tuple or size > 2):
        first, last = sort.__getitem__(thing, 0), sort.__getitem__(thing, -1)
        if size > 1 and sort is not deque and _are_rows(first, last, sort):
            return f"{size} rows of {len(first)}"
        if (sort is not tuple or size > 4) and _are_alike(first, last):
            # A path, a stack or a queue: its last item is the one that says where it has got to.
            texts = [_text(first, [], around)] if size > 1 and len(around) == 1 else []
            if hidden := size - 1 - len(texts):
                texts.append(f"… {hidden} more")
            return ", ".join([*texts, _text(last, numbers, around)])
    texts = [_text(each, numbers, around) for each in islice(sort.__iter__(thing), MOST_NUMBERS)]
    if size > MOST_NUMBERS:
        texts.append(f"… {size - MOST_NUMBERS} more")
    return ", ".join(texts) + "," * (sort is tuple and size == 1)


def _are_rows(first: Any, last: Any, outer: type) -> bool:
    """Whether the ends of a list look like rows of a grid, and not like cells."""
    cls = type(first)
    if cls is not type(last) or cls not in (list, tuple):
        return False
    narrowest = 3 if cls is outer else 5
    if min(len(first), len(last)) < narrowest:
        return False
    return kind(first[0]) is kind(first[-1]) and is_plain(first[0])


def _are_alike(first: Any, last: Any) -> bool:
    """Whether both are cells, or the like. A list of a cell and its path is not such a list."""
    if type(first) is not type(last) or is_plain(first):
        return False
    if type(first) in (list, tuple) and first and last:
        return is_plain(first[0]) == is_plain(last[0])
    return True


def _unordered(thing: Any, sort: Any, numbers: Numbers, around: tuple[type, ...]) -> str:
    """A set or a dict gives no numbers, unless it is a dict of named fields."""
    size = sort.__len__(thing)
    if sort is dict and size <= MOST_NUMBERS and set(map(type, dict.keys(thing))) <= {str}:
        fields = [(repr(key[:LONGEST_SYMBOL]), each) for key, each in dict.items(thing)]
        return "{" + _fields(fields, ": ", numbers, around) + "}"
    if not size:
        return "set()"
    if size > 2 or len(around) > 1:
        return f"{{{size} item{'s' * (size > 1)}}}"
    if sort is dict:
        texts = [f"{_text(x, [], around)}: {_text(y, [], around)}" for x, y in dict.items(thing)]
    else:
        texts = [_text(each, [], around) for each in sort.__iter__(thing)]
    return "{" + ", ".join(texts) + "}"
