"""Which classic mistake, under which order, prints exactly this map?"""

from collections.abc import Callable, Collection

from webapp.checking.judge.runs import Run, Runs
from webapp.maze import DEAD_END, DEFAULT_ORDER, ROAD, ROUTE, Maze, Order
from webapp.mistakes import MISTAKES
from webapp.mistakes.searches import AGAIN, CRASH
from webapp.solvers.search import Search

Prediction = Callable[[Maze, Run, bytes], bytes | None]
"""From the right run and the map in question: what a mistake prints, or None if not that map."""


def name_mistake(maps: Collection[bytes], runs: Runs) -> tuple[str | None, Order | None]:
    """The first mistake that prints one of these maps. They may differ only at the goal."""
    for name, prints in PREDICTIONS.items():
        for run in sorted(runs.all, key=lambda run: runs.orders.index(run.order)):
            runs.between_chunks()
            if prints(runs.maze_for("recursive", run.order), run, max(maps)) in maps:
                return name, run.order
    return None, None


def forgotten(final: bytes) -> bytes:
    """What `forgets-dead-ends` prints. It finds the same route, however much longer it takes."""
    return final.replace(bytes([DEAD_END]), bytes([ROAD]))


def _by_running(name: str, fatal: Collection[int] = ()) -> Prediction:
    """Run a mistake, but stop at a `fatal` kind of step, or at a mark that the map lacks."""
    solver = MISTAKES[name].solver

    def prints(maze: Maze, run: Run, digits: bytes) -> bytes | None:
        search = Search(maze, run.order)
        for kind, cell, *_ in solver.search(search):
            mine, theirs = search.board[cell], digits[cell]
            if kind in fatal or (mine != theirs and (theirs == ROAD or mine == DEAD_END)):
                return None
        return bytes(search.board)

    return prints


_keeps_going = _by_running("keeps-going")

PREDICTIONS: dict[str, Prediction] = {
    # Once it enters a cell again it is in a loop, and will never print.
    "never-marks": _by_running("never-marks", fatal=[AGAIN]),
    # It visits all that it can reach, so one order speaks for all.
    "keeps-going": lambda maze, run, digits: (
        _keeps_going(maze, run, digits) if run.order == DEFAULT_ORDER else None
    ),
    "no-dead-ends": lambda _maze, run, _digits: run.final.replace(
        bytes([DEAD_END]), bytes([ROUTE])
    ),
    "one-direction": _by_running("one-direction"),
    "forgets-dead-ends": lambda _maze, run, _digits: forgotten(run.final),
    "no-bounds-check": _by_running("no-bounds-check", fatal=[CRASH]),
}
