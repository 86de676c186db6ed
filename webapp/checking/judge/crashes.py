"""Explain a crash."""

from dataclasses import replace

from webapp.checking.find.crashes import Crash
from webapp.checking.judge.runs import Runs
from webapp.checking.verdict import Verdict
from webapp.maze import DEAD_END, Maze
from webapp.trace import Trace
from webapp.translations import Phrase, sentences

PYTHONS_DEPTH = 1000
"""So many calls may wait at once in Python, unless a program asks for more."""
DEEP = Phrase(
    "A right search can overflow too on a maze this large. In Python, raise the limit with "
    "sys.setrecursionlimit."
)


def judge_crash(crash: Crash, runs: Runs) -> Verdict:
    """A classic mistake is named only if this maze leaves room for no innocent cause."""
    maze, cause = runs.maze, crash.cause
    advice, mistake = cause.advice, cause.mistake
    if mistake == "never-marks" and maze.walls.count(0) > 0.9 * PYTHONS_DEPTH:
        advice, mistake = sentences(advice, DEEP), None
    if mistake == "no-bounds-check" and not _is_open_at_the_far_edges(maze):
        mistake = None
    verdict = Verdict(False, advice, headline=cause.headline)
    if not mistake or not maze.goals:
        return verdict
    traces = (runs.mistaken(order, mistake) for order in runs.orders)
    shown = next(filter(_crashes, traces), None) or runs.mistaken(runs.orders[0], mistake)
    return replace(verdict, mistake=mistake, order=shown.order, step=runs.first_wrong_step(shown))


def _crashes(trace: Trace) -> bool:
    """A run that ends as it should has either found a route or given up its start."""
    return not trace.route and trace.final[trace.maze.index(trace.maze.start)] != DEAD_END


def _is_open_at_the_far_edges(maze: Maze) -> bool:
    return 0 in maze.walls[-maze.cols :] + maze.walls[maze.cols - 1 :: maze.cols]
