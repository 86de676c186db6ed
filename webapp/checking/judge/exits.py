"""Where any gap in the edge is a goal: which one a map leads to, and a maze that has none."""

from collections.abc import Callable
from dataclasses import replace

from webapp.checking.answers import Map, Route
from webapp.checking.judge.patches import reachable
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.verdict import Verdict
from webapp.translations import Phrase

MOST_TRIED = 8
SEVERAL = Phrase(
    "The map marks several goals, and its route to one of them cannot be told. Print the route "
    "as a list of cells."
)
UNMARKED = Phrase(
    "The marks lead to no exit. Mark the start and the exit too, or list the route's cells."
)
NO_EXIT = Phrase("Correct: this maze has no route, because its edge has no gap to leave by.")
ROUTE_TO_NO_EXIT = Phrase(
    "Your program gives a route, but this maze has no route, because its edge has no gap to "
    "leave by."
)
NO_EXIT_SHOWN = Phrase(
    "The map does not show that this maze has no route, because its edge has no gap to leave by. "
    "Print “No path”."
)


def judge_towards_each_exit(legend: Legend, judge: Callable[[Legend], Verdict]) -> Verdict:
    """A map is right if it is a route to any one exit. Otherwise the likeliest says why not."""
    likeliest = judge(legend)
    if likeliest.correct and not _shows_nothing(legend, likeliest):
        return likeliest
    for goal in legend.exits[1:MOST_TRIED]:
        verdict = judge(other := Legend(legend.maze, legend.symbols, goal))
        if verdict.correct and verdict.taken and not _shows_nothing(other, verdict):
            return verdict
    if likeliest.correct:
        return Verdict(False, UNMARKED, doubt=UNMARKED)
    certain = len(legend.exits) <= MOST_TRIED or legend.is_ours
    if certain and not _marks_other_goals(legend):
        return likeliest
    return replace(likeliest, doubt=likeliest.doubt or SEVERAL)


def judge_with_no_exit(answer: Route | Map, maze: Task, beside_claim: bool) -> Verdict:
    """Only "no route" is right. A map may show the search that found none."""
    if isinstance(answer, Route):
        return Verdict(False, ROUTE_TO_NO_EXIT, doubt=answer.doubt)
    if answer.fits(maze):
        legend, reached = Legend(maze, answer.symbols), reachable(maze).keys()
        given_up = {maze.cell(at) for at, symbol in enumerate(answer.symbols) if symbol == "3"}
        searched = given_up == reached or (beside_claim and legend.marked <= reached)
        if searched and not legend.misfit:
            return Verdict(True, NO_EXIT)
    return Verdict(False, NO_EXIT_SHOWN, doubt=NO_EXIT_SHOWN)


def _shows_nothing(legend: Legend, verdict: Verdict) -> bool:
    """A map may leave both ends blank. Then any map at all fits an exit beside the start."""
    return verdict.moves == 1 and legend.goal == legend.blank


def _marks_other_goals(legend: Legend) -> bool:
    """Whether it may hold routes to several exits, or a goal's own symbol may hide the route."""
    maze = legend.maze
    others = maze.goals - {maze.goal}
    if legend.is_ours:
        return any(legend.symbols[maze.index(cell)] in ("2", "6") for cell in others)
    return bool(others & legend.marked) or any(
        legend.marked.intersection(maze.around(cell)) for cell in legend.signposts
    )
