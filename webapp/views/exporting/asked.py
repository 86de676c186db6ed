"""What a request asks to export, as far as several forms need it."""

from flask import request

from webapp.trace import Trace, solve
from webapp.views import params
from webapp.views.jobs import stop_if_cancelled, turn


def with_solution() -> bool:
    """Whether the dialog's switch asks for the end of the run."""
    return "solved" in request.form


def trace_of(link: params.Link) -> Trace:
    """The link's search, run in its turn."""
    with turn(len(link.maze.walls)):
        return solve(link.maze, link.solver, link.order, link.movement, stop_if_cancelled)


def stem_of(link: params.Link) -> str:
    """How a file's name begins."""
    return f"maze-{(link.build or link.solver).name}"


def size_of(trace: Trace) -> int:
    """A small maze can have a long run, and a step in full costs more than a cell does to solve."""
    return max(len(trace.maze.walls), len(trace))
