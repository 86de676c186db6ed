"""Judge all that was chosen, so that a right answer never hides a wrong one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from webapp.checking.answers import Answer, Map, NoRoute, Route
from webapp.checking.choose import Choice
from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.digits import judge_digits, judge_size
from webapp.checking.judge.drawings import judge_drawing
from webapp.checking.judge.exits import judge_towards_each_exit, judge_with_no_exit
from webapp.checking.judge.keeping import hold_to_the_rules, keeps_the_rules
from webapp.checking.judge.routes import judge_claim, judge_route, other_notation
from webapp.checking.judge.runs import Runs
from webapp.checking.legend import Legend
from webapp.checking.rules import Notation
from webapp.checking.verdict import UnclearError, Verdict
from webapp.checking.walks import is_route
from webapp.maze import Cell

UNDECIDED = (
    "This map cannot be judged. No fixed order gives it, and its marks touch in too many ways to "
    "tell whether they are one route. Print the route as a list of cells, and check that."
)
DISAGREE = "One part of the output is right and another is not, and either could be the answer."
MAY_BE_LOG = "This is no route, but it may be a log of the search, or only a piece of the answer."
SOME_KEEP = (
    "The output holds a route that keeps the assignment's rules and one that does not, and either "
    "could be the answer. Print only one."
)
MAY_BE_NO_ANSWER = "But these lines may not be meant as the answer."
SHORTEST = re.compile(r"\b(?:shortest|best|optimal|minimum|minimal)\b|最短|最优|最優")
MOST_MAPS = 12
"""So many of the last maps are searched for a route that keeps the rules."""


def judge_all(choice: Choice, answers: list[Answer], runs: Runs) -> tuple[Verdict, list[Answer]]:
    """The verdict on what was chosen among the answers, and what it rests on."""
    maze, chosen = runs.maze, choice.sure + choice.doubtful
    routes = [answer for answer in chosen if isinstance(answer, Route)]
    valid = [route for route in routes if is_route(maze, route.cells)]
    faulty = [route for route in routes if not is_route(maze, route.cells)]
    sure = set(choice.sure)
    faulty.sort(key=lambda route: (route not in sure, bool(route.doubt)))
    others = [answer for answer in chosen if not isinstance(answer, Route)]
    gave_up = any(isinstance(answer, NoRoute) for answer in others) and runs.shortest is None

    # Of many routes, one faulty and one valid speak for all.
    verdicts = {
        answer: _judge(answer, runs, beside_answer=bool(valid) or gave_up)
        for answer in [*faulty[:1], *others, *valid[:1]]
    }
    wrong = [answer for answer, verdict in verdicts.items() if not verdict.correct]
    for answer in wrong:
        if answer in sure and (choice.picked or not verdicts[answer].doubt):
            return verdicts[answer], [answer]
    doubts = [verdict.doubt for verdict in verdicts.values() if verdict.doubt]
    if not choice.picked and (doubts or wrong):
        disagree = len(wrong) < len(verdicts)
        why = doubts[0] if doubts else DISAGREE if disagree else MAY_BE_LOG
        if faulty and not faulty[0].as_moves and maze.rules.notation != Notation():
            why += other_notation(maze, faulty[0].cells)
        raise UnclearError(why)

    rests_on = [*others, *valid[:3]]
    if maze.rules.pick_a_route or maze.rules.any_exit:
        named = _called_shortest(valid) if maze.rules.shortest else None
        if named:
            valid, verdicts, rests_on = [named], {}, [named]
        rivals = [] if named or choice.picked else answers
        verdicts = _under_the_rules(verdicts, valid, runs)
        if breaker := _breaker(verdicts, choice, rivals, runs):
            return verdicts[breaker], [breaker]

    best = max(verdicts.values(), key=_says_most)
    notes = tuple(dict.fromkeys(note for verdict in verdicts.values() for note in verdict.notes))
    if len(valid) > 1:
        notes += (f"The output holds {len(valid):,} routes, and each is valid.",)
    return replace(best, notes=notes), rests_on


def _called_shortest(valid: list[Route]) -> Route | None:
    """A program may print many routes, and then say which of them is the shortest."""
    return next((route for route in reversed(valid) if SHORTEST.search(route.label)), None)


def _under_the_rules(
    verdicts: dict[Answer, Verdict], valid: list[Route], runs: Runs
) -> dict[Answer, Verdict]:
    """Hold right answers to the assignment's rules. One route that breaks them speaks for all."""
    judged: dict[Answer, Verdict] = {a: v for a, v in verdicts.items() if not isinstance(a, Route)}
    for route in sorted(valid, key=lambda route: keeps_the_rules(route.cells, runs))[:1]:
        judged[route] = judge_route(runs.maze, route, runs)
    return {answer: hold_to_the_rules(verdict, runs) for answer, verdict in judged.items()}


def _breaker(
    verdicts: dict[Answer, Verdict], choice: Choice, rivals: list[Answer], runs: Runs
) -> Answer | None:
    """The answer that surely breaks a rule. Raises UnclearError if one only may."""
    broken = [answer for answer, verdict in verdicts.items() if not verdict.correct]
    if not broken:
        return None
    answer = min(broken, key=lambda answer: bool(verdicts[answer].doubt))
    verdict = verdicts[answer]
    if any(taken != verdict.taken for taken in _rightful_routes(rivals, runs)):
        raise UnclearError(SOME_KEEP)
    if verdict.doubt or answer not in choice.sure:
        raise UnclearError(f"{verdict.message} {verdict.doubt or MAY_BE_NO_ANSWER}")
    return answer


def _rightful_routes(answers: list[Answer], runs: Runs) -> Iterator[frozenset[Cell]]:
    """The routes that keep the rules, whether they were chosen or not."""
    maze = runs.maze
    for route in (answer for answer in answers if isinstance(answer, Route)):
        if is_route(maze, route.cells) and keeps_the_rules(route.cells, runs):
            yield frozenset(route.cells)
    maps = [answer for answer in answers if isinstance(answer, Map) and answer.fits(maze)]
    for found in maps[-MOST_MAPS:]:
        with suppress(UnclearError):
            verdict = hold_to_the_rules(_judge(found, runs, beside_answer=False), runs)
            if verdict.correct and verdict.taken and not verdict.doubt:
                yield verdict.taken


def _says_most(verdict: Verdict) -> tuple[bool, bool]:
    """A map with its dead ends tells the orders apart better than a route does."""
    return bool(verdict.orders) and not verdict.route, bool(verdict.route)


def _judge(answer: Answer, runs: Runs, beside_answer: bool) -> Verdict:
    if isinstance(answer, NoRoute):
        return judge_claim(runs.maze, runs)
    if not runs.maze.goals:
        return judge_with_no_exit(answer, runs.maze, beside_answer)
    if isinstance(answer, Route):
        return judge_route(runs.maze, answer, runs)
    try:
        verdict = _judge_map(answer, runs, beside_answer)
    except UndecidedError:
        raise UnclearError(UNDECIDED) from None
    notes = (answer.note, *verdict.notes) if answer.note else verdict.notes
    doubt = verdict.doubt or ("" if verdict.correct else answer.doubt)
    return replace(verdict, notes=notes, doubt=doubt)


def _judge_map(found: Map, runs: Runs, beside_answer: bool) -> Verdict:
    if not found.fits(runs.maze):
        digits = bytes(map(int, found.symbols))
        rows = [digits[at : at + found.cols] for at in range(0, len(digits), found.cols)]
        return judge_size(runs.maze, rows)

    def judge(legend: Legend) -> Verdict:
        if legend.is_ours or found.is_untouched(runs.maze):
            return judge_digits(legend, runs, beside_answer)
        return judge_drawing(legend, runs, beside_answer)

    legend = Legend(runs.maze, found.symbols)
    return judge_towards_each_exit(legend, judge) if runs.maze.rules.any_exit else judge(legend)
