"""Step two: of all that was found, which is the program's answer, and which is only its log?"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from webapp.checking.answers import Answer, Map, NoRoute, Route
from webapp.checking.judge.marks import is_failed_attempt, shows_a_search
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.walks import is_route, is_search_order, joins_the_ends, mostly_steps

RESULT = re.compile(r"[^:\d]{1,24}: \D*+$")
OUR_CLAIM = "Found no route."
"""Our listings print this above their final map, so that map counts even if it has no marks."""


@dataclass
class Choice:
    """What is to be judged. All else is log."""

    sure: list[Answer] = field(default_factory=list)
    """If one of these is wrong, the output is wrong."""
    doubtful: list[Answer] = field(default_factory=list)
    """If one of these is wrong, the output is unclear: it may be log."""
    picked: bool = False
    """The student chose, which settles any doubt."""


def choose(maze: Task, answers: Sequence[Answer]) -> Choice:
    """Every route that is offered as one, the final map, and a last word that there is none."""
    choice = Choice()
    _choose_map(maze, [a for a in answers if isinstance(a, Map)], choice)
    routes = [a for a in answers if isinstance(a, Route)]
    claim = next((a for a in answers if isinstance(a, NoRoute)), None)
    _choose_routes(maze, routes, claim, choice)
    if claim:
        _choose_claim(claim, choice)
    if claim and claim.words == OUR_CLAIM and not choice.sure[:-1]:
        choice.sure[:0] = [a for a in answers[-1:] if isinstance(a, Map) and a.is_untouched(maze)]
    # With nothing beside it, any map is the answer.
    if not choice.sure and len(choice.doubtful) == 1 and isinstance(choice.doubtful[0], Map):
        return Choice(sure=choice.doubtful)
    return choice


def is_candidate(maze: Task, answer: Answer) -> bool:
    """Whether a student could mean this as her answer. The unsolved maze is none."""
    if isinstance(answer, Map):
        return not answer.fits(maze) or shows_a_search(Legend(maze, answer.symbols))
    return answer.voice != "fact"


def _choose_map(maze: Task, maps: list[Map], choice: Choice) -> None:
    """The last map that a search has marked. Those before it are steps, or other routes."""
    legends = {found: Legend(maze, found.symbols) for found in maps if found.fits(maze)}
    marked = [
        found
        for found, legend in legends.items()
        if shows_a_search(legend)
        and (found.voice not in ("log", "fact") or (legend.is_ours and not legend.misfit))
    ]
    if marked:
        # Almost any line can be read as a map of one row, and any pairs as one of two columns.
        last = legends[marked[-1]]
        telling = marked[-1].voice == "answer" or (last.is_ours and not last.misfit)
        slight = (maze.rows == 1 or maze.cols <= 2) and not telling
        (choice.doubtful if slight else choice.sure).append(marked[-1])
        choice.doubtful += islice((m for m in marked[:-1] if is_failed_attempt(legends[m])), 1)
        return
    if others := [found for found in maps if not found.fits(maze) and found.voice != "log"]:
        choice.doubtful.append(others[-1])


def _choose_routes(maze: Task, routes: list[Route], claim: NoRoute | None, choice: Choice) -> None:
    """A valid route is an answer. A faulty one may be an answer, log, or either."""
    offered = [r for r in routes if r.voice != "log" and is_candidate(maze, r)]
    offered = list(_without_progress(maze, offered))
    valid = [route for route in offered if is_route(maze, route.cells)]
    faulty = [route for route in offered if not is_route(maze, route.cells)]
    company = bool(choice.sure or claim) or len(offered) > 1
    if claim:  # Before it gave up, the search may have printed where it went.
        faulty = [route for route in faulty if not maze.goals.isdisjoint(route.cells)]
    if valid and valid[-1].voice == "answer" and maze.movement.diagonals:
        # The visits that found a route can be a route themselves.
        last = set(valid[-1].cells)
        valid = [route for route in valid if route.voice == "answer" or not last < set(route.cells)]
    if valid:
        faulty = [route for route in faulty if not _goes_with(maze, route, valid[-1])]
    faulty = [route for route in faulty if not _is_log(maze, route, company)]

    alone = not choice.sure and len(faulty) + len(valid) == 1
    pieces = {route for route in faulty if not joins_the_ends(maze, route.cells)}
    choice.sure += valid
    for route in faulty:
        wrapped = len(pieces) > 1 and route in pieces and all(map(maze.is_road, route.cells))
        certain = _is_offered_as_a_route(maze, route, valid, alone) and (route.label or not wrapped)
        (choice.sure if certain else choice.doubtful).append(route)


def _without_progress(maze: Task, routes: list[Route]) -> Iterator[Route]:
    """A program that prints its route at every step begins with one move. Skip those steps."""
    series = defaultdict(list)
    for route in routes:
        series[route.label, route.as_moves].append(route)
    for alike in series.values():
        first = alike[0].cells
        grows = len(alike) > 2 and len(first) <= 2 and not joins_the_ends(maze, first)
        yield from (route for route in alike if not grows or joins_the_ends(maze, route.cells))


def _goes_with(maze: Task, route: Route, valid: Route) -> bool:
    """Whether a list that is no route only tells more about one that is."""
    cells = route.cells
    if valid.as_moves and valid.cells[1 : len(cells) + 2] == cells:
        return True  # The cells that its moves lead to.
    if route.voice == "answer":
        return False
    if not joins_the_ends(maze, cells):
        return route.voice == "other" and valid.voice == "answer"  # A stack, beside "Path:".
    once_each = len(set(cells)) == len(cells) or route.voice == "other"
    takes_it_in = set(cells).issuperset(valid.cells[: len(cells) + 1])
    # The visits that found it. With diagonals, most of their jumps look like moves.
    least_turns = 0 if maze.movement.diagonals else 2
    return once_each and takes_it_in and is_search_order(maze, cells, least_turns)


def _is_log(maze: Task, route: Route, company: bool) -> bool:
    """Whether a list that is no route is plainly not meant as one. Company is any other answer."""
    cells = route.cells
    whole = joins_the_ends(maze, cells)
    if route.in_prose and route.doubt and route.voice != "answer":
        return company
    if route.one_by_one and route.label:
        return is_search_order(maze, cells) or (route.voice == "other" and company and not whole)
    if maze.is_start_and_goal(cells):
        return company
    is_walk = is_search_order(maze, cells) or (len(cells) > 2 and mostly_steps(maze, cells))
    if route.voice == "answer" or whole or is_walk:
        return False
    has_an_end = maze.start in cells or not maze.goals.isdisjoint(cells)
    return company or route.voice != "plain" or not has_an_end


def _is_offered_as_a_route(maze: Task, route: Route, valid: list[Route], alone: bool) -> bool:
    """Whether a list that is no route is surely meant as one."""
    whole = joins_the_ends(maze, route.cells)
    if route.voice == "answer":
        # Beside a right route, one that stops short may be a trail that was given up.
        return whole or not valid or route.begin > valid[-1].begin
    if route.in_prose and not alone:
        return False
    if is_search_order(maze, route.cells):
        return alone and not route.one_by_one and route.voice == "plain"
    if route.voice != "plain":
        return whole and not route.one_by_one and (alone or not valid)
    logged = route.one_by_one and route.label and all(map(maze.is_road, route.cells))
    return whole or (alone and not logged)


def _choose_claim(claim: NoRoute, choice: Choice) -> None:
    """A claim that a route follows was log, unless it is a result, as in "DFS: no path"."""
    routes = [answer for answer in choice.sure if isinstance(answer, Route)]
    if any(route.begin > claim.begin for route in routes) and not RESULT.match(claim.words):
        return
    if claim.voice == "other" and choice.sure:  # A stray None or False.
        return
    certain = claim.voice != "other" and not choice.sure
    (choice.sure if certain else choice.doubtful).append(claim)
