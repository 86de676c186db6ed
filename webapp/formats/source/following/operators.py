"""Arithmetic, comparison and logic, on values that may be unknown."""

import operator
from collections.abc import Callable, Mapping, Sequence

from webapp.formats.source.following.values import (
    UNKNOWN,
    Array,
    Match,
    Moving,
    Thing,
    Unknown,
    Value,
    members,
)
from webapp.formats.source.syntax.tables import LARGEST

ARITHMETIC: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "//": operator.floordiv,
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    ">>": lambda number, places: number >> min(abs(places), 64),
    "<<": lambda number, places: number << min(abs(places), 64),
}


def truth(value: Value) -> bool | None:
    """Whether a test holds, or None if that is not known."""
    if isinstance(value, Unknown) or (isinstance(value, Array) and value.is_open):
        return None
    return bool(value.items if isinstance(value, Array) else value)


def negate(value: Value) -> Value:
    """`not value`."""
    if isinstance(value, Match):
        return Match(value.pairs, not value.is_negated)
    holds = truth(value)
    return UNKNOWN if holds is None else not holds


def all_of(values: Sequence[Value]) -> Value:
    """`a and b and c`."""
    if any(truth(each) is False for each in values):
        return False
    if all(map(truth, values)):
        return True
    matches = [each for each in values if isinstance(each, Match)]
    pairs = [pair for each in matches if not each.is_negated for pair in each.pairs]
    return Match(tuple(pairs[:8])) if pairs else UNKNOWN


def equal(left: Value, right: Value, depth: int = 2) -> Value:
    """`left == right`. Small arrays and objects are compared part by part."""
    for one, other in ((left, right), (right, left)):
        if isinstance(one, Moving) and isinstance(other, int):
            return Match(((one, other),))
    if isinstance(left, Unknown) or isinstance(right, Unknown):
        return UNKNOWN
    if not (isinstance(left, Array | Thing) and isinstance(right, Array | Thing)):
        return left == right
    ours, theirs = members(left), members(right)
    if not depth or len(ours) != len(theirs) or len(ours) > 8 or None in map(truth, (left, right)):
        return UNKNOWN
    if isinstance(left, Thing) and isinstance(right, Thing):
        # A cell's own test of equality looks at where it is, and not at how it was reached.
        theirs = [right.fields.get(name, UNKNOWN) for name in left.fields]
        tests = [equal(a, b, depth - 1) for a, b in zip(ours, theirs, strict=True)]
        return all_of([each for each in tests if isinstance(each, Match)][:2] or tests)
    return all_of([equal(a, b, depth - 1) for a, b in zip(ours, theirs, strict=True)])


def calculate(sign: str, left: Value, right: Value) -> Value:
    """An operation on two numbers or characters."""
    if sign in ("==", "!="):
        return equal(left, right) if sign == "==" else negate(equal(left, right))
    if sign == "+" and isinstance(right, Moving) and not isinstance(left, Moving):
        left, right = right, left
    if sign in ("+", "-") and isinstance(left, Moving):
        if left.offset is None or not isinstance(right, int):
            return Moving(left.origin, None)
        return Moving(left.origin, ARITHMETIC[sign](left.offset, right))
    left, right = (ord(x) if isinstance(x, str) and len(x) == 1 else x for x in (left, right))
    if not (isinstance(left, int) and isinstance(right, int) and sign in ARITHMETIC):
        return UNKNOWN
    if sign in ("/", "//", "%") and not right:
        return UNKNOWN
    return max(-LARGEST, min(ARITHMETIC[sign](left, right), LARGEST))
