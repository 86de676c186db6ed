"""The outline of a program in Java, C, JavaScript or Python: statements, and what they hold."""

import re
from collections import deque
from dataclasses import dataclass, field
from itertools import islice

from webapp.maze import MazeError

MAX_STATEMENTS = 50_000
MAX_DEPTH = 40
TOO_DEEP = f"This code is nested deeper than the limit of {MAX_DEPTH} levels."

PARENS = r"\((?:[^()]|\((?:[^()]|\([^()]{0,200}+\)){0,200}+\)){0,400}+\)"
STATEMENT = re.compile(
    r"(?:for|if|elif|else|while|def)\b[^\n;{}]{0,300}:(?=\s)"
    rf"|(?:for|if|while|switch) ?{PARENS}"
    r"|else\b|[{}]|[^\s;{}][^\n;{}]*+"
)
BRANCHES = ("if", "elif")
CONTROL = re.compile(r"(for|if|elif|else|while|switch|def|do)\b")


@dataclass
class Statement:
    """A line such as `map[3][1] = 1`, or the head of a loop, branch or function with its body."""

    text: str
    line: int
    column: int
    body: list["Statement"] = field(default_factory=list)
    jumps: bool = False
    """It is a loop that may be left early, so its turns cannot simply be counted."""


def outline(code: str) -> list[Statement]:
    """The statements at the top level. A paste may lack some of its braces."""
    waiting: deque[Statement] = deque()
    line, margin, seen = 1, 0, 0
    for found in islice(STATEMENT.finditer(code), MAX_STATEMENTS + 1):
        line += code.count("\n", seen, found.start())
        margin = max(margin, code.rfind("\n", seen, found.start()) + 1)
        seen = found.start()
        waiting.append(Statement(found[0].rstrip(), line, seen - margin))
    if len(waiting) > MAX_STATEMENTS:
        raise MazeError(f"This code is past the limit of {MAX_STATEMENTS:,} statements.")
    program = []
    while waiting:
        program.append(_take(waiting, 0))
    return program


def _take(waiting: deque[Statement], depth: int) -> Statement:
    """The next statement, with all that belongs to it."""
    if depth > MAX_DEPTH:
        raise MazeError(TOO_DEEP)
    head = waiting.popleft()
    if head.text == "{":
        while waiting and waiting[0].text != "}":
            head.body.append(_take(waiting, depth + 1))
        if waiting:
            waiting.popleft()
    elif head.text.endswith(":"):
        while waiting and waiting[0].column > head.column and waiting[0].text != "}":
            head.body.append(_take(waiting, depth + 1))
    elif waiting and waiting[0].text != "}":
        if head.text == "else" and waiting[0].text.startswith("if"):
            waiting[0].text = "el" + waiting[0].text
            return _take(waiting, depth)
        if CONTROL.match(head.text) or (head.text.endswith(")") and waiting[0].text == "{"):
            head.body.append(_take(waiting, depth + 1))
            # Without braces, an `else` belongs to the nearest `if`.
            while waiting and waiting[0].text == "else" and head.body[-1].text.startswith(BRANCHES):
                head.body.append(_take(waiting, depth + 1))
    return head
