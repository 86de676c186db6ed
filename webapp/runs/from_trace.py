"""Make a run of a solver's trace."""

from array import array
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from webapp.listings import LANGUAGES, listing
from webapp.maze import WORDS
from webapp.runs.choices import quiz_of
from webapp.runs.looks import look_kinds, with_looks
from webapp.runs.model import Column, Run, View
from webapp.runs.operations import NOTHING, Paint
from webapp.solvers.base import Solver
from webapp.trace import Trace, in_columns

LONGEST_IN_FULL = 5000
"""A run of more steps is abridged, unless its lines or its quiz are asked for."""


def view_of(solver: Solver) -> View:
    """A solver's legend, listings and panels."""
    sources = {language: listing(solver.name, language) for language in LANGUAGES}
    return View(
        solver.name, solver.legend, sources, solver.panels, solver.counts_routes, solver.textbook
    )


def run_of(
    trace: Trace, in_full: bool = False, between_chunks: Callable[[], None] = lambda: None
) -> Run:
    """All that the player needs. `between_chunks` may raise to stop the work."""
    solver = trace.solver
    painted = {op.map for op in trace.last.does if isinstance(op, Paint) and op.map}
    run = Run(
        view=view_of(solver),
        maze=trace.maze,
        kinds=[solver.kinds[number] for number in range(len(solver.kinds))],
        moments=trace.kinds,
        facts=trace.facts,
        types={"cell": "cell", "way": "text", "look": "text"},
        texts=tuple(WORDS.values()),
        maps={name: MAPS[name](trace) for name in sorted(painted)},
        abridged=True,
        worth_watching=None if trace.complete else 2 * trace.visited_count,
    )
    if len(trace) > LONGEST_IN_FULL and not in_full:
        return run
    moments, facts = in_columns(with_looks(trace), (*trace.facts, "look"), between_chunks)
    return replace(
        run,
        kinds=[*run.kinds, *look_kinds(solver)],
        moments=moments,
        facts=facts,
        quiz=quiz_of(trace),
        abridged=False,
    )


def _parents_along_route(trace: Trace) -> Column:
    parents = array("i", [NOTHING]) * len(trace.maze.walls)
    for parent, cell in pairwise(trace.search.route):
        parents[cell] = parent
    return parents


MAPS: dict[str, Callable[[Trace], Column]] = {
    "final": lambda trace: trace.final,
    "route": _parents_along_route,
}
