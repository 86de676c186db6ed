"""Her tests of equality, which show what she takes for wall and where she thinks the goal is."""

from __future__ import annotations

import operator
from typing import Any, Callable

from .kinds import Array, kind
from .log import Log, quoted
from .values import LARGEST, LONGEST_SYMBOL, describe, is_plain, listed, symbol


def compare(log: Log, test: Callable[[Any, Any], Any], site: int, left: Any, right: Any) -> Any:
    """The result of `test`, which is `==`, `!=`, `is` or `is not`."""
    result = test(left, right)
    if type(left) is type(right) is int and abs(left) + abs(right) < LARGEST:
        operands: str | None = f"{left},{right}"
    elif type(result) is bool or (kind(result) is Array and result.ndim == 0):
        operands = _operands(left, right)
    else:
        return result
    if operands:
        same = "true" if bool(result) == (test in (operator.eq, operator.is_)) else "false"
        log.add(f'["equal",{site},{operands},{same}]')
    return result


def _operands(left: Any, right: Any) -> str | None:
    """Two whole numbers, two symbols or two lists of numbers, as JSON."""
    if type(left) is type(right) is str and len(left) + len(right) < LONGEST_SYMBOL:
        return f"{quoted(left)},{quoted(right)}"
    if is_plain(left) and is_plain(right):
        texts = symbol(left), symbol(right)
        are_numbers = describe(left)[1] and describe(right)[1]
        if are_numbers and all(text.lstrip("-").isdigit() and len(text) < 16 for text in texts):
            return ",".join(texts)
        return ",".join(map(quoted, texts))
    ours, theirs = describe(left)[1], describe(right)[1]
    return f"[{listed(ours)}],[{listed(theirs)}]" if min(len(ours), len(theirs)) > 1 else None


class Link:
    """One operand of a chain such as `r == c == n - 1`. Python walks the chain, and may stop."""

    def __init__(self, log: Log, site: int, thing: Any) -> None:
        self.log, self.site, self.thing = log, site, thing

    def __eq__(self, other: Any) -> Any:
        return compare(self.log, operator.eq, self.site, self.thing, other.thing)

    def __ne__(self, other: Any) -> Any:
        return compare(self.log, operator.ne, self.site, self.thing, other.thing)

    def __lt__(self, other: Link) -> Any:
        return self.thing < other.thing

    def __le__(self, other: Link) -> Any:
        return self.thing <= other.thing

    def __gt__(self, other: Link) -> Any:
        return self.thing > other.thing

    def __ge__(self, other: Link) -> Any:
        return self.thing >= other.thing

    def __contains__(self, other: Link) -> bool:
        return other.thing in self.thing
