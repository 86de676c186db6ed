"""Where a search is trying to get to, by the comparisons that it makes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from webapp.maze import Cell
from webapp.programs.events import Access, Equal, Operand
from webapp.programs.recording import Recording
from webapp.programs.study import Stay
from webapp.programs.watching.names import number_in, variables_at
from webapp.programs.watching.tracks import MOSTLY, Track, cell_in

MOST_SITES = 20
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
    regular = [each for each in by_site.values() if len({x.stay for x in each}) >= fewest]
    yield from filter(None, (_of_whole_cells(each, track) for each in regular[:MOST_SITES]))
    followers = _followers(comparisons)
    for firsts in regular[:MOST_SITES]:
        if not isinstance(firsts[0].event.left, int):
            continue
        seconds = followers[firsts[0].event.site]
        if not seconds:
            yield from _of_half_a_test(firsts, track, recording, size)
        elif seconds[0] and seconds == by_site[seconds[0].event.site]:
            chained = bool(CHAIN.search(_source_line(recording, firsts[0].moment)))
            yield from _of_two_numbers(firsts, by_site[seconds[0].event.site], track, chained)


def _followers(comparisons: Sequence[_Comparison]) -> dict[int, list[_Comparison | None]]:
    """For each site, what came straight after it each time that it held, as `and` would have it."""
    followers = defaultdict(list)
    for one, after in zip_longest(comparisons, comparisons[1:]):
        if one.event.same:
            follows = after and after.moment <= one.moment + 2
            followers[one.event.site].append(after if follows else None)
    return followers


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
        other = number_in(written[1], variables_at(recording.events, firsts[0].moment))
        if other is None and less and one == size[axis] + less:
            other = size[1 - axis]
        if other is not None:
            yield GoalTest((other + less, one) if axis else (one, other + less), None)


def _source_line(recording: Recording, moment: int) -> str:
    file, number = recording.place_of(recording.line_at(moment))
    return "".join(file.text.split("\n")[number - 1 : number])[:200]
