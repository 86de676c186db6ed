"""Explain a crash."""

from webapp.checking.find.crashes import Crash
from webapp.checking.verdict import Verdict
from webapp.maze import DEFAULT_ORDER, Maze

PYTHONS_DEPTH = 1000
"""So many calls may wait at once in Python, unless a program asks for more."""
DEEP = (
    "A right search can overflow too on a maze this large. In Python, raise the limit with "
    "sys.setrecursionlimit."
)


def judge_crash(maze: Maze, crash: Crash) -> Verdict:
    """A classic mistake is named only if this maze leaves room for no innocent cause."""
    cause = crash.cause
    message, mistake = f"{cause.headline}. {cause.advice}", cause.mistake
    if mistake == "never-marks" and maze.walls.count(0) > 0.9 * PYTHONS_DEPTH:
        message, mistake = f"{message} {DEEP}", None
    if mistake == "no-bounds-check" and not _is_open_at_the_far_edges(maze):
        mistake = None
    order = DEFAULT_ORDER if mistake else None
    return Verdict(False, message, headline=cause.headline, mistake=mistake, mistake_order=order)


def _is_open_at_the_far_edges(maze: Maze) -> bool:
    return 0 in maze.walls[-maze.cols :] + maze.walls[maze.cols - 1 :: maze.cols]
