"""A start and a goal that are given by name: `start = (1, 1)`, `int goalRow = 6`."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from webapp.formats.header import END_NAMES
from webapp.formats.source.following.values import Default, Thing, Value, members
from webapp.formats.source.syntax.tables import whole_number
from webapp.maze import Cell

NAME = re.compile(
    rf"(?:(?P<start>{END_NAMES['start']}|s(?=[xyrc]$))"
    rf"|(?P<goal>{END_NAMES['goal']}|[eg](?=[xyrc]$)))"
    r"(?:_?(?:pos|position|cell|point))?_?(?P<axis>row|r|i|column|col|c|j|x|y|[01])?",
    re.IGNORECASE,
)
AXES = {"r": "row", "i": "row", "c": "col", "j": "col"}
WRITTEN = re.compile(
    r"""\b(\w++)["']?(?:\[\d?\])?(?:: ?[\w\[\]]{1,20}+ ?=| ?:?[:=]) ?(?:new )?"""
    r"(?:(\d{1,4})\b(?! ?[-+*/])|(?:\[\]|\w{1,20}+){0,2} ?[(\[{]([^(){}\[\]]{1,80})[)\]}])"
)
"""`name = 1` or `name = (1, 2)`, for the code that no grammar here can parse."""

Numbers = Iterator[tuple[str, int]]
"""Each under a name of its own: `start = (1, 2)` gives start_0 and start_1."""


def numbers_in(values: Mapping[str, Value]) -> Numbers:
    """The numbers that variables hold."""
    for name, value in values.items():
        parts: Mapping[str, Value] = {name: value}
        if isinstance(value, Thing) and len(value.fields) <= 8:
            parts = {f"{name}_{key}": each for key, each in value.fields.items()}
        elif len(members(value)) == 2:
            parts = {f"{name}_{at}": each for at, each in enumerate(members(value))}
        for key, each in parts.items():
            number = whole_number(each[:20]) if isinstance(each, str) else each
            if isinstance(number, int) and not isinstance(number, Default | bool):
                yield key, number


def numbers_written(code: str) -> Numbers:
    """The numbers that a text seems to assign."""
    for found in islice(WRITTEN.finditer(code), 2000):
        name, number, listed = found.groups()
        if number:
            yield name, int(number)
        elif len(parts := re.sub("[\"' \n]", "", listed).split(",")) == 2:
            for at, part in enumerate(parts):
                key, _, digits = part.replace("=", ":").rpartition(":")
                if (value := whole_number(digits)) is not None:
                    yield f"{name}_{key or at}", value


def named_ends(numbers: Numbers, x_is_row: bool | None) -> tuple[dict[str, Cell], bool]:
    """The ends that some numbers name, and whether they could be x,y in place of row,column."""
    given: dict[str, dict[str, int]] = {"start": {}, "goal": {}}
    for name, number in numbers:
        if (found := NAME.fullmatch(name)) and found["axis"]:
            axis = found["axis"][0].lower()
            given["start" if found["start"] else "goal"].setdefault(AXES.get(axis, axis), number)
    # Each way to give a cell, with whether the order of its two numbers is in doubt.
    ways = {
        ("row", "col"): False,
        ("y", "x") if x_is_row is False else ("x", "y"): x_is_row is None,
        ("0", "1"): x_is_row is False,
    }
    ends, may_be_xy = {}, False
    for end, axes in given.items():
        for (first, second), is_in_doubt in ways.items():
            if first in axes and second in axes and end not in ends:
                ends[end], may_be_xy = (axes[first], axes[second]), may_be_xy or is_in_doubt
    return ends, may_be_xy
