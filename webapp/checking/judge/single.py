"""Judge one answer by itself: hand it to the judge of its kind."""

from dataclasses import replace

from webapp.checking.answers import Answer, Map, NoRoute, Route
from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.digits import judge_digits, judge_size
from webapp.checking.judge.drawings import judge_drawing
from webapp.checking.judge.exits import judge_towards_each_exit, judge_with_no_exit
from webapp.checking.judge.other_solvers import is_walled_in, met_from_both_ends
from webapp.checking.judge.patches import holding, reaches_the_goal
from webapp.checking.judge.routes import judge_claim, judge_route
from webapp.checking.judge.runs import Runs
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.verdict import UnclearError, Verdict
from webapp.maze import DEAD_END, GOAL, ROUTE
from webapp.translations import Phrase

UNDECIDED = Phrase(
    "This map cannot be judged. No fixed order gives it, and its marks touch in too many ways to "
    "tell whether they are one route. Print the route as a list of cells, and check that."
)
UNDER_MUD = Phrase(
    "The map does not show what the search did in the mud, which is road. Mark those cells as you "
    "mark the others, or print only the route, as a list of cells."
)
BOTH_ENDS = Phrase("Correct: this maze has no route. The map is that of a search from both ends.")
WALLED_IN = Phrase(
    "Correct: this maze has no route. The map is that of a wall follower that cannot move."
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
    if not (doubt or verdict.correct) and answer.mud_may_hide and _is_at_mud(verdict, runs.maze):
        doubt = UNDER_MUD
    return replace(verdict, notes=notes, doubt=doubt)


def _is_at_mud(verdict: Verdict, maze: Task) -> bool:
    """Whether what lies under the mud could mend a wrong map. It cannot mend a crossed wall."""
    cell = verdict.cell
    if verdict.pasted_maze or not verdict.yours:
        return False
    if cell is None or any(map(maze.is_mud, [cell, *maze.around(cell)])):
        return True
    route, mud = {*holding(maze, verdict.yours, ROUTE, GOAL)}, holding(maze, maze.mud, True)
    return not reaches_the_goal(maze, route) and reaches_the_goal(maze, route | mud)


def _judge_map(found: Map, runs: Runs, beside_answer: bool) -> Verdict:
    if not found.fits(runs.maze):
        digits = bytes(map(int, found.symbols))
        rows = [digits[at : at + found.cols] for at in range(0, len(digits), found.cols)]
        return judge_size(runs.maze, rows)

    if set(found.symbols) <= set("013"):
        digits = bytes(map(int, found.symbols))
        if digits[runs.maze.index(runs.maze.goal)] == DEAD_END and met_from_both_ends(runs, digits):
            return Verdict(True, BOTH_ENDS, yours=digits)
        if digits.count(DEAD_END) == 1 and is_walled_in(runs, digits):
            return Verdict(True, WALLED_IN, yours=digits)

    def judge(legend: Legend) -> Verdict:
        if legend.is_ours or found.is_untouched(runs.maze):
            return judge_digits(legend, runs, beside_answer, found.announced)
        return judge_drawing(legend, runs, beside_answer)

    legend = Legend(runs.maze, found.symbols)
    return judge_towards_each_exit(legend, judge) if runs.maze.rules.any_exit else judge(legend)
