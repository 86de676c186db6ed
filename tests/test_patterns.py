"""Before Python 3.11.5, `(?:ab)*+` can keep the half of a repeat that failed. `(?>ab)*+` cannot.

Debian 12 has such a Python, and there the checker misread routes.
"""

import re

from webapp import PACKAGE

ESCAPE_OR_SET = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]")
BRACKET = re.compile(r"\((\?>)?|\)((?:[*+?]|\{+[\d,]+\}+)\+)?")


def is_safe(line):
    """Whether each group with a possessive repeat is atomic."""
    atomic = []
    for bracket in BRACKET.finditer(ESCAPE_OR_SET.sub("x", line)):
        if bracket[0].startswith("("):
            atomic.append(bool(bracket[1]))
        elif not (atomic and atomic.pop()) and bracket[2]:
            return False
    return True


def test_a_group_with_a_possessive_repeat_is_atomic():
    assert [is_safe(line) for line in ("(?>a(b))*+", "(?:a[(](?>b)){2,}+")] == [True, False]
    lines = [line for path in PACKAGE.rglob("*.py") for line in path.read_text("utf-8").split("\n")]
    assert [line for line in lines if not is_safe(line)] == []
