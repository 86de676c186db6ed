"""Which classic mistake, under which order, prints exactly this map?"""

from collections.abc import Callable, Collection

from webapp.checking.judge.patches import holding, is_one_trail
from webapp.checking.judge.runs import Run, Runs
from webapp.checking.task import Task
from webapp.maze import DEAD_END, DEFAULT_ORDER, GOAL, ROAD, ROUTE, Order
from webapp.mistakes import MISTAKES
from webapp.mistakes.searches import AGAIN, CRASH
from webapp.solvers.search import Search
from webapp.translations import Phrase

LEFT_IN = Phrase(
    "One route could take in all the marks, but the classic mistake “{title}” gives exactly this "
    "map too. Are dead ends left marked as route? Print the route as a list of cells too.",
    title=MISTAKES["no-dead-ends"].solver.title,
)

Prediction = Callable[[Task, Run, bytes], bytes | None]
"""From the right run and the map in question: what a mistake prints, or None if not that map."""


def name_mistake(maps: Collection[bytes], runs: Runs) -> tuple[str | None, Order | None]:
    """The first mistake that prints one of these maps. They may differ only at the goal."""
    # Where they do no harm, the mistakes that keep to four directions give a right map of four.
    right_in_four = runs.maze.movement.diagonals and any(
        run.final in maps for run in runs.in_four.all
    )
    for name, prints in PREDICTIONS.items():
        if right_in_four and not MISTAKES[name].solver.diagonals:
            continue
        for run in sorted(runs.all, key=lambda run: runs.orders.index(run.order)):
            runs.between_chunks()
            if prints(runs.maze_for("recursive", run.order), run, max(maps)) in maps:
                return name, run.order
    return None, None


def forgotten(final: bytes) -> bytes:
    """What `forgets-dead-ends` prints. It finds the same route, however much longer it takes."""
    return final.replace(bytes([DEAD_END]), bytes([ROAD]))


def _with_dead_ends_left_in(final: bytes) -> bytes:
    """What `no-dead-ends` prints."""
    return final.replace(bytes([DEAD_END]), bytes([ROUTE]))


def keeps_its_dead_ends(digits: bytes, runs: Runs) -> bool:
    """Whether `no-dead-ends` gives this map, in some order."""
    return any(_with_dead_ends_left_in(run.final) == digits for run in runs.all)


def may_keep_its_dead_ends(maze: Task, digits: bytes, runs: Runs) -> bool:
    """Whether `no-dead-ends` explains a valid map better than any right run with a fixed order.

    With diagonals, one route can often wind through a search's dead ends too.
    """
    if not (maze.movement.diagonals and keeps_its_dead_ends(digits, runs)):
        return False
    return not is_one_trail(maze, holding(maze, digits, ROUTE, GOAL))


def _by_running(name: str, fatal: Collection[int] = ()) -> Prediction:
    """Run a mistake, but stop at a `fatal` kind of step, or at a mark that the map lacks."""
    solver = MISTAKES[name].solver

    def prints(maze: Task, run: Run, digits: bytes) -> bytes | None:
        # Our listing of a mistake may keep to four directions. A student's program need not.
        movements = dict.fromkeys((solver.moving(maze.movement), maze.movement))
        finals = [run_out(Search(maze, run.order, movement), digits) for movement in movements]
        return digits if digits in finals else finals[0]

    def run_out(search: Search, digits: bytes) -> bytes | None:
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
    "no-dead-ends": lambda _maze, run, _digits: _with_dead_ends_left_in(run.final),
    "one-direction": _by_running("one-direction"),
    "forgets-dead-ends": lambda _maze, run, _digits: forgotten(run.final),
    "no-bounds-check": _by_running("no-bounds-check", fatal=[CRASH]),
}
