"""Judge all that was chosen, so that a right answer never hides a wrong one."""

from dataclasses import replace

from webapp.checking.answers import Answer, Map, NoRoute, Route
from webapp.checking.choose import Choice
from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.digits import judge_digits, judge_size
from webapp.checking.judge.drawings import judge_drawing
from webapp.checking.judge.routes import judge_claim, judge_route
from webapp.checking.judge.runs import Runs
from webapp.checking.legend import Legend
from webapp.checking.verdict import UnclearError, Verdict
from webapp.checking.walks import is_route

UNDECIDED = (
    "This map cannot be judged. No fixed order gives it, and its marks touch in too many ways to "
    "tell whether they are one route. Print the route as a list of cells, and check that."
)
DISAGREE = "One part of the output is right and another is not, and either could be the answer."
MAY_BE_LOG = "This is no route, but it may be a log of the search, or only a piece of the answer."


def judge_all(choice: Choice, runs: Runs) -> tuple[Verdict, list[Answer]]:
    """The verdict, and what it rests on."""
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
        raise UnclearError(doubts[0] if doubts else DISAGREE if disagree else MAY_BE_LOG)

    best = max(verdicts.values(), key=_says_most)
    notes = tuple(dict.fromkeys(note for verdict in verdicts.values() for note in verdict.notes))
    if len(valid) > 1:
        notes += (f"The output holds {len(valid):,} routes, and each is valid.",)
    return replace(best, notes=notes), [*others, *valid[:3]]


def _says_most(verdict: Verdict) -> tuple[bool, bool]:
    """A map with its dead ends tells the orders apart better than a route does."""
    return bool(verdict.orders) and not verdict.route, bool(verdict.route)


def _judge(answer: Answer, runs: Runs, beside_answer: bool) -> Verdict:
    if isinstance(answer, Route):
        return judge_route(runs.maze, answer, runs)
    if isinstance(answer, NoRoute):
        return judge_claim(runs.maze, runs)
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
    legend = Legend(runs.maze, found.symbols)
    if legend.is_ours or found.is_untouched(runs.maze):
        return judge_digits(legend, runs, beside_answer)
    return judge_drawing(legend, runs, beside_answer)
