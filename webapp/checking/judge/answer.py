"""Judge all that was chosen, so that a right answer never hides a wrong one."""

from dataclasses import replace

from webapp.checking.answers import Answer, NoRoute, Route
from webapp.checking.choose import Choice
from webapp.checking.judge.other_movement import other_movement
from webapp.checking.judge.rivals import apply_the_rules
from webapp.checking.judge.routes import other_notation
from webapp.checking.judge.runs import Runs
from webapp.checking.judge.single import judge_single
from webapp.checking.rules import Notation
from webapp.checking.verdict import UnclearError, Verdict
from webapp.checking.walks import is_route
from webapp.translations import Phrase, sentences, tr
from webapp.translations.nouns import count

DISAGREE = Phrase(
    "One part of the output is right and another is not, and either could be the answer."
)
MAY_BE_LOG = Phrase(
    "This is no route, but it may be a log of the search, or only a piece of the answer."
)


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
        answer: judge_single(answer, runs, beside_answer=bool(valid) or gave_up)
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
            why = sentences(why, other_notation(maze, faulty[0].cells))
        if faulty:
            hint = other_movement(maze, lambda other: is_route(other, faulty[0].cells))
            why = sentences(why, hint)
        raise UnclearError(why)

    rests_on = [*others, *valid[:3]]
    if maze.rules.pick_a_route or maze.rules.any_exit:
        verdicts, valid, deciding = apply_the_rules(verdicts, valid, choice, answers, runs)
        rests_on = [deciding] if deciding else rests_on

    best = max(verdicts.values(), key=_says_most)
    notes = tuple(dict.fromkeys(note for verdict in verdicts.values() for note in verdict.notes))
    if len(valid) > 1:
        notes += (
            tr("The output holds {routes}, and each is valid.", routes=count(len(valid), "route")),
        )
    return replace(best, notes=notes), rests_on


def _says_most(verdict: Verdict) -> tuple[bool, bool]:
    """A map with its dead ends tells the orders apart better than a route does."""
    return bool(verdict.orders) and not verdict.route, bool(verdict.route)
