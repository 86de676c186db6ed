"""What the names of her variables say about the ends."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from webapp.maze import Cell
from webapp.programs.events import Assign, Call, Event, Numbers
from webapp.programs.watching.tracks import cell_in

GOAL_NAME = re.compile(
    r"goal|exit|target|dest|finish|终点|出口|(?<![a-z])end|(?-i:End)|^[egt]_?(r|c|x|y|i|j|row|col)$",
    re.I,
)
START_NAME = re.compile(r"start|begin|entr|source|src|起点|入口|^s_?(r|c|x|y|i|j|row|col)$", re.I)


def named_cell(
    name: re.Pattern[str], variables: Mapping[str, Numbers], column_first: bool
) -> Cell | None:
    """The cell in one variable such as `goal`, or in two such as `end_row` and `end_col`."""
    named = {each: numbers for each, numbers in variables.items() if name.search(each)}
    places = (1, 0) if column_first else (0, 1)
    for numbers in reversed(named.values()):
        if len(numbers) == 2:
            return cell_in(numbers, places)
    halves = [each for each in named if len(named[each]) == 1][-2:]
    if len(halves) < 2:
        return None
    if any(re.search(r"(col|(?<![a-z])c|^.c)$", each, re.I) for each in halves):
        places = (1, 0) if halves[0].lower().endswith(("c", "col")) else (0, 1)
    return cell_in(named[halves[0]] + named[halves[1]], places)


def variables_at(events: Sequence[Event], moment: int) -> dict[str, Numbers]:
    """The numbers that each name last had, in whichever function."""
    variables = {}
    for event in islice(events, moment + 1):
        if isinstance(event, Assign):
            variables[event.name] = event.value.numbers
        elif isinstance(event, Call):
            variables |= {name: value.numbers for name, value in event.arguments.items()}
    return variables


def number_in(text: str, variables: Mapping[str, Numbers]) -> int | None:
    """The value of `5`, `goal_col` or `goal[1]`."""
    if text.isdecimal():
        return int(text)
    name, _, index = text.removesuffix("]").partition("[")
    numbers = variables.get(name, ())
    if index.isdecimal() and int(index) < len(numbers):
        return numbers[int(index)]
    return numbers[0] if len(numbers) == 1 and not index else None
