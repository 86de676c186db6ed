"""The functions that work out a number, a test or a string."""

from textwrap import dedent

from webapp.formats.source.following.arrays import (
    length,
    read_item,
)
from webapp.formats.source.following.expressions import contains
from webapp.formats.source.following.library.calling import Call, provides
from webapp.formats.source.following.operators import equal
from webapp.formats.source.following.values import (
    UNKNOWN,
    Array,
    SomeRow,
    Value,
    members,
)
from webapp.formats.source.syntax.tables import whole_number


@provides("len size length strlen Count")
def _length(call: Call) -> Value:
    is_frontier = isinstance(call[0], Array) and call.follow.watcher.take(call[0]) is not None
    return UNKNOWN if is_frontier else length(call[0])


@provides("GetLength")
def _length_along(call: Call) -> Value:
    return length(read_item(call.follow, call[0], 0) if call[1] else call[0])


@provides("sizeof")
def sizeof(call: Call) -> Value:
    """In cells, so that one size divided by another is right."""
    rows = members(call[0])
    if not rows:
        return 1 if isinstance(call[0], int) else UNKNOWN
    return len(rows) * max(len(members(rows[0])), 1) if not isinstance(rows[0], str) else UNKNOWN


@provides("range xrange")
def _range(call: Call) -> Value:
    bounds = [each for each in call.values if isinstance(each, int)]
    is_known = len(bounds) == len(call.values) in (1, 2, 3) and bounds[2:] != [0]
    return range(*bounds) if is_known else UNKNOWN


@provides("int parseInt Number valueOf floor trunc getNumericValue")
def _number(call: Call) -> Value:
    number = whole_number(call[0][:20]) if isinstance(call[0], str) else call[0]
    return UNKNOWN if number is None else number


@provides("str String string")
def _string(call: Call) -> Value:
    return str(call[0]) if isinstance(call[0], int | str) and not call.values[1:] else UNKNOWN


@provides("abs min max")
def _arithmetic(call: Call) -> Value:
    numbers = [each for each in call.values if isinstance(each, int)]
    if not numbers or len(numbers) < len(call.values):
        return UNKNOWN
    return abs(numbers[0]) if call.name == "abs" else (min if call.name == "min" else max)(numbers)


@provides("equals")
def _equals(call: Call) -> Value:
    return equal(call[0], call[1])


@provides("contains includes has")
def _contains(call: Call) -> Value:
    return contains(call.follow, call[0], call[1])


@provides("split splitlines strip trim lstrip rstrip dedent stripIndent")
def _text(call: Call) -> Value:
    text, given = call[0], call[1] if isinstance(call[1], str) else None
    if not isinstance(text, str):
        return text if isinstance(text, SomeRow) and "strip" in call.name else UNKNOWN
    call.follow.memory.spend(len(text) // 2)
    match call.name:
        case "split" if given == "":
            return call.array(list(text))
        case "split" | "splitlines":
            lines = text.splitlines() if call.name == "splitlines" else text.split(given)
            return call.array(lines)
        case "strip" | "trim":
            return text.strip(given)
        case "lstrip" | "rstrip":
            return text.lstrip(given) if call.name == "lstrip" else text.rstrip(given)
        case "dedent" | "stripIndent":
            return dedent(text)
    return UNKNOWN
