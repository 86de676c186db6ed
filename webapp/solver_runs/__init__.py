"""Make a run of a solver's trace."""

from array import array
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise

from webapp.columns import in_columns
from webapp.listings import LANGUAGES, listing
from webapp.maze import WORD_OF_MOVE
from webapp.movement import FOUR, Movement
from webapp.runs.model import Column, FactType, Quiz, Run, View
from webapp.runs.operations import NOTHING, Paint
from webapp.solver_runs.choices import quiz_of
from webapp.solver_runs.looks import look_kinds, with_branches, with_looks
from webapp.solvers.base import Solver
from webapp.trace import Trace

LAYERS = ("lines", "predict")
"""The switches that need more than the steps. Their layers cost more than the search does."""

FACT_TYPES: dict[str, FactType] = {
    "cell": "cell",
    "before": "cell",
    "way": "text",
    "look": "text",
    "turn": "text",
    "facing": "way",
    "faced": "way",
}


def view_of(solver: Solver, movement: Movement = FOUR) -> View:
    """A solver's legend, listings and panels."""
    tagged = with_branches if solver.unrolled else list
    followed = solver.moving(movement)
    sources = {name: tagged(listing(solver.name, name, followed)) for name in LANGUAGES}
    return View(
        f"{solver.name} {movement.name}",
        solver.legend,
        sources,
        solver.panels,
        solver.counts_routes,
        solver.textbook,
    )


def run_of(
    trace: Trace, layers: Collection[str] = (), between_chunks: Callable[[], None] = lambda: None
) -> Run:
    """The steps, and these of the LAYERS. `between_chunks` may raise to stop the work."""
    solver, movement = trace.solver, trace.search.movement
    kinds = {**solver.kinds, **solver.rounded} if movement.diagonals else solver.kinds
    painted = {op.map for op in trace.last.does if isinstance(op, Paint) and op.map}
    run = Run(
        view=view_of(solver, trace.movement),
        maze=trace.maze,
        kinds=[kinds[number] for number in range(len(kinds))],
        moments=trace.kinds,
        facts=trace.facts,
        types=FACT_TYPES,
        texts=solver.texts or [WORD_OF_MOVE[way] for way in movement.ways(trace.order)],
        maps={name: MAPS[name](trace) for name in sorted(painted)},
        quiz=quiz_of(trace, between_chunks) if "predict" in layers else Quiz(),
        lacks=tuple(layer for layer in LAYERS if layer not in layers),
        worth_watching=None if trace.complete else 2 * trace.visited_count,
        diagonals=movement.diagonals,
    )
    if "lines" not in layers or not solver.looks:
        return run
    types = "".join(column.typecode for column in trace.facts.values())
    moments, *columns = in_columns(with_looks(trace), f"B{types}i", between_chunks)
    facts = dict(zip((*trace.facts, "look"), columns, strict=True))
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
