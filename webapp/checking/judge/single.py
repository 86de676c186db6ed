"""Judge one answer by itself: hand it to the judge of its kind."""

from dataclasses import replace

from webapp.checking.answers import Answer, Map, NoRoute, Route
from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.digits import judge_digits, judge_size
from webapp.checking.judge.drawings import judge_drawing
from webapp.checking.judge.exits import judge_towards_each_exit, judge_with_no_exit
from webapp.checking.judge.routes import judge_claim, judge_route
from webapp.checking.judge.runs import Runs
from webapp.checking.legend import Legend
from webapp.checking.verdict import UnclearError, Verdict

UNDECIDED = (
    "This map cannot be judged. No fixed order gives it, and its marks touch in too many ways to "
    "tell whether they are one route. Print the route as a list of cells, and check that."
)


def judge_single(answer: Answer, runs: Runs, beside_answer: bool) -> Verdict:
    """`beside_answer` says that the output also holds a right route, or a right "no route"."""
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
