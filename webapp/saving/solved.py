"""A solver's trace as a saved page, with its heading and its result."""

from collections.abc import Callable

from webapp.maze import WORDS, Order
from webapp.mistakes import MISTAKES
from webapp.movement import Movement
from webapp.saving.page import Opening, subtitle_of, web_page
from webapp.solver_runs import LAYERS, run_of
from webapp.solvers.base import Solver
from webapp.templating import render
from webapp.trace import Trace
from webapp.translations import sentences, tr

MOST_STEPS_IN_FULL = 250_000
"""A run in full takes several times as long to make, and packs to about twice the size."""


def title_of(solver: Solver) -> str:
    """A heading for a file. It says so if the search is broken on purpose."""
    if solver.name in MISTAKES:
        return tr("Classic mistake: {mistake}", mistake=solver.title)
    return str(solver.title)


def looking(solver: Solver, order: Order, movement: Movement) -> str:
    """How a search looks round, in words: looking down, right, up, left."""
    followed = solver.moving(movement)
    ways = followed.in_words(order) + followed.proviso
    return tr(solver.looking, first=WORDS[order[0]], ways=ways)


def left_out(trace: Trace) -> str:
    """What the page of this trace will lack, and why. It is empty if the page has it all."""
    if len(trace) <= MOST_STEPS_IN_FULL:
        return ""
    too_long = tr("This run has more than {most:,} steps.", most=MOST_STEPS_IN_FULL)
    if trace.solver.has_questions:
        lack = tr("Its saved page shows them all, but has no Line by line or Predict.")
    else:
        lack = tr("Its saved page shows them all, but has no Line by line.")
    return sentences(too_long, lack)


def solved_page(
    trace: Trace, opening: Opening, between_chunks: Callable[[], None] = lambda: None
) -> bytes:
    """The file. `between_chunks` may raise to stop the work."""
    solver, lack = trace.solver, left_out(trace)
    mistake = MISTAKES.get(solver.name)
    return web_page(
        run_of(trace, () if lack else LAYERS, between_chunks),
        title=title_of(solver),
        subtitle=subtitle_of(trace.maze, looking(solver, trace.order, trace.movement)),
        about=render("partials/introduction.html", solver=solver, mistake=mistake, lack=lack),
        result=render("partials/result.html", trace=trace),
        opening=opening,
    )
