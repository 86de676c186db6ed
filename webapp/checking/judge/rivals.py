"""An output may hold several right answers. Which of them must keep the assignment's rules?"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from webapp.checking.answers import Answer, Map, Route
from webapp.checking.choose import Choice, is_candidate
from webapp.checking.judge.keeping import MAY_BE_VISITS, hold_to_the_rules, keeps_the_rules
from webapp.checking.judge.routes import judge_route
from webapp.checking.judge.runs import Runs
from webapp.checking.judge.single import judge_single
from webapp.checking.verdict import UnclearError, Verdict
from webapp.checking.walks import is_route
from webapp.maze import Cell
from webapp.translations import Phrase, sentences

SOME_KEEP = Phrase(
    "The output holds a route that keeps the assignment's rules and one that does not, and either "
    "could be the answer. Print only one."
)
MAY_BE_NO_ANSWER = Phrase("But these lines may not be meant as the answer.")
SHORTEST = re.compile(
    r"\b(?:shortest|cheapest|best|optimal|minimum|minimal|nearest|closest)\b|最短|最优|最優"
)
RUNNER_UP = re.compile(r"\b(?:longest|worst|second|not)\b|最长|最長")
MANY_MAPS = Phrase(
    "The route does not keep the assignment's rules, but the output holds too many maps to tell "
    "whether another does. Print only the final one."
)
FEW_MAPS, MOST_CELLS = 6, 50_000
"""A few maps are always searched for a route that keeps the rules, and more up to these cells."""

Verdicts = dict[Answer, Verdict]


def apply_the_rules(
    verdicts: Verdicts, valid: list[Route], choice: Choice, answers: list[Answer], runs: Runs
) -> tuple[Verdicts, list[Route], Answer | None]:
    """The verdicts and the routes that count under the rules, and any one answer that decides."""
    rivals = [] if choice.picked else answers
    verdicts = _other_maps(rivals, verdicts, runs) | verdicts
    if named := _called_shortest([*valid, *(a for a in verdicts if verdicts[a].taken)]):
        counts = partial(_counts_beside, named)
        valid, rivals = list(filter(counts, valid)), list(filter(counts, rivals))
        verdicts = {answer: verdicts[answer] for answer in filter(counts, verdicts)}
        choice = replace(choice, sure=[*choice.sure, named])
    verdicts = _under_the_rules(verdicts, valid, runs)
    if breaker := _sure_breaker(verdicts, choice, rivals, runs):
        return {breaker: verdicts[breaker]}, [], breaker
    return verdicts, valid, named


def _called_shortest(right: list[Answer]) -> Answer | None:
    """A program may print many routes, and then say which of them is the shortest."""
    named = (a for a in right if SHORTEST.search(a.title) and not RUNNER_UP.search(a.title))
    return max(named, key=lambda answer: answer.begin, default=None)


def _counts_beside(named: Answer, answer: Answer) -> bool:
    """To name the shortest settles all that came before. What follows may be the last word."""
    return answer is named or (answer.begin > named.begin and not RUNNER_UP.search(answer.title))


def _other_maps(answers: list[Answer], judged: Verdicts, runs: Runs) -> Verdicts:
    """Among the last few maps, the other routes, as when a program prints every solution."""
    maps = _maps_that_fit(answers, runs)
    others = [found for found in maps[-FEW_MAPS:] if len(maps) > 1 and found not in judged]
    return {
        found: verdict
        for found, verdict, held in _routes_on(others, runs)
        if not verdict.doubt and held.doubt != MAY_BE_VISITS
    }


def _maps_that_fit(answers: list[Answer], runs: Runs) -> list[Map]:
    return [answer for answer in answers if isinstance(answer, Map) and answer.fits(runs.maze)]


def _routes_on(maps: list[Map], runs: Runs) -> Iterator[tuple[Map, Verdict, Verdict]]:
    """Each map that shows a valid route, with its verdict before the rules and under them."""
    for found in maps:
        with suppress(UnclearError):
            verdict = judge_single(found, runs, beside_answer=False)
            if verdict.correct and verdict.taken:
                yield found, verdict, hold_to_the_rules(verdict, runs)


def _under_the_rules(verdicts: Verdicts, valid: list[Route], runs: Runs) -> Verdicts:
    """Hold right answers to the assignment's rules. One route that breaks them speaks for all."""
    judged: Verdicts = {a: v for a, v in verdicts.items() if not isinstance(a, Route)}
    for route in sorted(valid, key=lambda route: keeps_the_rules(route.cells, runs))[:1]:
        judged[route] = judge_route(runs.maze, route, runs)
    return {answer: _held(answer, verdict, runs) for answer, verdict in judged.items()}


def _held(answer: Answer, verdict: Verdict, runs: Runs) -> Verdict:
    if not isinstance(answer, Route):
        return hold_to_the_rules(verdict, runs)
    held = hold_to_the_rules(verdict, runs, listed=not answer.as_moves)
    return held if held.correct else replace(held, doubt=answer.ambiguity or held.doubt)


def _sure_breaker(
    verdicts: Verdicts, choice: Choice, rivals: list[Answer], runs: Runs
) -> Answer | None:
    """The answer that surely breaks a rule. Raises UnclearError if one only may."""
    broken = [answer for answer, verdict in verdicts.items() if not verdict.correct]
    if not broken:
        return None
    answer = min(
        broken, key=lambda answer: (bool(verdicts[answer].doubt), answer not in choice.sure)
    )
    verdict = verdicts[answer]
    if any(taken != verdict.taken for taken in _rightful_routes(rivals, runs)):
        raise UnclearError(SOME_KEEP)
    if verdict.doubt or answer not in choice.sure:
        raise UnclearError(sentences(verdict.reason, verdict.doubt or MAY_BE_NO_ANSWER))
    return answer


def _rightful_routes(answers: list[Answer], runs: Runs) -> Iterator[frozenset[Cell]]:
    """The routes that keep the rules, whether they were chosen or not."""
    maze = runs.maze
    for route in (answer for answer in answers if isinstance(answer, Route)):
        if (
            is_candidate(maze, route)
            and is_route(maze, route.cells)
            and keeps_the_rules(route.cells, runs)
        ):
            yield frozenset(route.cells)
    maps = _maps_that_fit(answers, runs)
    if len(maps) > max(FEW_MAPS, MOST_CELLS // len(maze.walls)):
        raise UnclearError(MANY_MAPS)
    for _, _, held in _routes_on(maps, runs):
        if held.correct and not held.doubt:
            yield held.taken
