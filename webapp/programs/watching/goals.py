"""Where a search is trying to get to: by the tests that it makes, or failing those by names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from webapp.maze import Cell
from webapp.programs.events import Access, Assign, Call, Equal, Event, Numbers, Operand
from webapp.programs.recording import Recording
from webapp.programs.study import Stay
from webapp.programs.watching.tracks import MOSTLY, Track, cell_in

GOAL_NAME = re.compile(
    r"goal|exit|target|dest|finish|(?<![a-z])end|(?-i:End)|^[egt]_?(r|c|x|y|i|j|row|col)$", re.I
)
START_NAME = re.compile(r"start|begin|entr|source|src|^s_?(r|c|x|y|i|j|row|col)$", re.I)
CHAIN = re.compile(r"== *\w+ *==")
SECOND_TEST = re.compile(
    r"[=!]=.*?(?:\band\b|\bor\b|&&|\|\|).*?[=!]= *([\w.]+(?:\[\d\]|\(.*?\))?[\w.]*)( *- *\d+)?"
)


class GoalTest(NamedTuple):
    """A comparison of where the search stands with one fixed cell."""

    cell: Cell
    came_true: int | None
    """The first moment at which they were the same."""


class _Comparison(NamedTuple):
    moment: int
    stay: Stay
    event: Equal


def goal_tests(track: Track, recording: Recording, size: Cell) -> Iterator[GoalTest]:
    """Those of the form `cell == goal`, and then those of the form `r == 3 and c == 5`."""
    events = recording.events
    comparisons = [
        _Comparison(moment, stay, event)
        for moment, stay, event in track.deeds
        if isinstance(event, Equal) and not isinstance(events[moment - 1], Access)
    ]
    by_site: dict[int, list[_Comparison]] = defaultdict(list)
    for each in comparisons:
        by_site[each.event.site].append(each)
    # A search tests for its goal at every step, and not just once before or after.
    fewest = min(2, len(track.went_on) - 1)
    regular = {
        site: all_ for site, all_ in by_site.items() if len({x.stay for x in all_}) >= fewest
    }
    for at_one_site in regular.values():
        if test := _of_whole_cells(at_one_site, track):
            yield test
    followers: dict[int, set[int | None]] = defaultdict(set)
    for one, after in pairwise([*comparisons, None]):
        if one and one.event.same:
            follows = after and after.moment <= one.moment + 2
            followers[one.event.site].add(after.event.site if after and follows else None)
    for site, firsts in regular.items():
        if not all(
            isinstance(x, int) for each in firsts for x in (each.event.left, each.event.right)
        ):
            continue
        second = next(iter(followers[site])) if len(followers[site]) == 1 else None
        if second not in (None, site) and len(by_site[second]) == sum(x.event.same for x in firsts):
            chained = bool(CHAIN.search(_source_line(recording, firsts[0].moment)))
            yield from _of_two_numbers(firsts, by_site[second], track, chained)
        elif not followers[site]:
            yield from _of_half_a_test(firsts, track, recording, size)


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


def _sides(comparisons: Sequence[_Comparison]) -> Iterator[tuple[Operand, list[Operand]]]:
    """Each side that never changes, with the other's values. The right is the likelier."""
    lefts, rights = ([getattr(x.event, side) for x in comparisons] for side in ("left", "right"))
    for fixed, others in ((rights, lefts), (lefts, rights)):
        if len(set(fixed)) == 1:
            yield fixed[0], others


def _came_true(comparisons: Sequence[_Comparison]) -> int | None:
    return next((each.moment for each in comparisons if each.event.same), None)


def _of_whole_cells(comparisons: Sequence[_Comparison], track: Track) -> GoalTest | None:
    for fixed, others in _sides(comparisons):
        values = [
            (x, at.stay) for x, at in zip(others, comparisons, strict=True) if isinstance(x, tuple)
        ]
        places = track.places_in(values) if values else None
        if isinstance(fixed, tuple) and places and (cell := cell_in(fixed, places)):
            return GoalTest(cell, _came_true(comparisons))
    return None


def _closeness(numbers: Sequence[Operand], comparisons: Sequence[_Comparison], axis: int) -> float:
    """From 0 to 2: how well these numbers follow the cursor's row, or its column."""
    pairs = zip(numbers, comparisons, strict=True)
    away = [abs(x - each.stay.cell[axis]) if isinstance(x, int) else 2 for x, each in pairs]
    return sum(max(2 - each, 0) for each in away) / len(away)


def _axes(track: Track) -> tuple[int, int]:
    return (1, 0) if track.cursor.column_first else (0, 1)


def _of_two_numbers(
    firsts: Sequence[_Comparison], seconds: Sequence[_Comparison], track: Track, chained: bool
) -> Iterator[GoalTest]:
    tests = []
    for other, followers in _sides(seconds):
        if chained and isinstance(other, int):
            yield GoalTest((other, other), _came_true(seconds))
            return
        for one, leaders in _sides(firsts):
            for axis in _axes(track):
                fits = _closeness(leaders, firsts, axis), _closeness(followers, seconds, 1 - axis)
                if isinstance(one, int) and isinstance(other, int) and min(fits) >= MOSTLY:
                    tests.append((sum(fits), (other, one) if axis else (one, other)))
    if tests:
        yield GoalTest(max(tests, key=lambda test: test[0])[1], _came_true(seconds))


def _of_half_a_test(
    firsts: Sequence[_Comparison], track: Track, recording: Recording, size: Cell
) -> Iterator[GoalTest]:
    """If `r == 3` never held, `c == 5` was never tried. The 5 is then read off the line."""
    line = _source_line(recording, firsts[0].moment)
    written = SECOND_TEST.search(line)
    if not written or len(re.findall("[=!]=", line)) != 2:
        return
    for one, leaders in islice(_sides(firsts), 1):
        axis = max(_axes(track), key=lambda axis: _closeness(leaders, firsts, axis))
        if not isinstance(one, int) or _closeness(leaders, firsts, axis) < MOSTLY:
            return
        less = int(written[2].replace(" ", "")) if written[2] else 0
        other = _number_in(written[1], variables_at(recording.events, firsts[0].moment))
        if other is None and less and one == size[axis] + less:
            other = size[1 - axis]
        if other is not None:
            yield GoalTest((other + less, one) if axis else (one, other + less), None)


def _source_line(recording: Recording, moment: int) -> str:
    file, number = recording.place_of(recording.line_at(moment))
    return "".join(file.text.split("\n")[number - 1 : number])[:200]


def _number_in(text: str, variables: Mapping[str, Numbers]) -> int | None:
    """The value of `5`, `goal_col` or `goal[1]`."""
    if text.isdecimal():
        return int(text)
    name, index = re.fullmatch(r"(.*?)(?:\[(\d)\])?", text).groups()  # type: ignore[union-attr]
    numbers = variables.get(name, ())
    if index is None:
        return numbers[0] if len(numbers) == 1 else None
    return numbers[int(index)] if int(index) < len(numbers) else None
