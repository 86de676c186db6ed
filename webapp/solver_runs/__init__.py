"""Make a run of a solver's trace."""

from array import array
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise

from webapp.columns import in_columns
from webapp.listings import LANGUAGES, listing
from webapp.maze import WORDS
from webapp.runs.model import Column, Quiz, Run, View
from webapp.runs.operations import NOTHING, Paint
from webapp.solver_runs.choices import quiz_of
from webapp.solver_runs.looks import look_kinds, with_branches, with_looks
from webapp.solvers.base import Solver
from webapp.trace import Trace

LAYERS = ("lines", "predict")
"""The switches that need more than the steps. Their layers cost more than the search does."""


def view_of(solver: Solver) -> View:
    """A solver's legend, listings and panels."""
    tagged = with_branches if solver.unrolled else list
    sources = {language: tagged(listing(solver.name, language)) for language in LANGUAGES}
    return View(
        solver.name, solver.legend, sources, solver.panels, solver.counts_routes, solver.textbook
    )


def run_of(
    trace: Trace, layers: Collection[str] = (), between_chunks: Callable[[], None] = lambda: None
) -> Run:
    """The steps, and these of the LAYERS. `between_chunks` may raise to stop the work."""
    solver = trace.solver
    painted = {op.map for op in trace.last.does if isinstance(op, Paint) and op.map}
    run = Run(
        view=view_of(solver),
        maze=trace.maze,
        kinds=[solver.kinds[number] for number in range(len(solver.kinds))],
        moments=trace.kinds,
        facts=trace.facts,
        types={"cell": "cell", "way": "text", "look": "text"},
        texts=[WORDS[letter] for letter in trace.order],
        maps={name: MAPS[name](trace) for name in sorted(painted)},
        quiz=quiz_of(trace, between_chunks) if "predict" in layers else Quiz(),
        lacks=tuple(layer for layer in LAYERS if layer not in layers),
        worth_watching=None if trace.complete else 2 * trace.visited_count,
    )
    if "lines" not in layers:
        return run
    names = (*trace.facts, "look")
    moments, *columns = in_columns(with_looks(trace), "B" + "i" * len(names), between_chunks)
    facts = dict(zip(names, columns, strict=True))
    if solver.unrolled:
        facts["branch"] = facts["look"]  # The same place in the order, as a number.
    return replace(run, kinds=[*run.kinds, *look_kinds(solver)], moments=moments, facts=facts)


def _parents_along_route(trace: Trace) -> Column:
    parents = array("i", [NOTHING]) * len(trace.maze.walls)
    for parent, cell in pairwise(trace.search.route):
        parents[cell] = parent
    return parents


MAPS: dict[str, Callable[[Trace], Column]] = {
    "final": lambda trace: trace.final,
    "route": _parents_along_route,
}
