"""Judge a list of cells, or the claim that there is no route."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq

from webapp.checking.answers import Route
from webapp.checking.judge.following import ITS_WALK, is_a_followers_walk
from webapp.checking.judge.other_movement import other_movement
from webapp.checking.judge.patches import reachable
from webapp.checking.judge.praise import praise_route
from webapp.checking.judge.runs import Run, Runs
from webapp.checking.task import Task
from webapp.checking.verdict import Verdict
from webapp.checking.walks import THE_LIST, THE_ROUTE, is_route, is_search_order, route_fault
from webapp.maze import DEFAULT_ORDER, GOAL, ROUTE, Cell
from webapp.translations import Phrase, sentences, tr
from webapp.translations.nouns import count

GOAL_FIRST = Phrase("The route is written goal first. It was read backwards.")
OTHER_AXES = Phrase("The list would be a route, but its cells are {used}. Print each as {axes}.")
OTHER_COUNT = Phrase(
    "The list would be a route, but it counts from {used_from}. Count rows and columns from "
    "{count_from}."
)
OTHER_IN_BOTH = Phrase(
    "The list would be a route, but its cells are {used}, counted from {used_from}. Print each as "
    "{axes}, counted from {count_from}."
)
VISITS = Phrase("These are the cells that a search visits. Take each dead end out as you leave it.")
STEPS_OUT = Phrase(
    "The route reaches an exit, and then steps out of the maze. Is that on purpose? End it on the "
    "exit."
)


def judge_route(maze: Task, route: Route, runs: Runs) -> Verdict:
    """A route goes from start to goal, or from goal to start."""
    cells = route.cells
    backwards = cells[0] != maze.start and (cells[0] in maze.goals or cells[-1] == maze.start)
    if backwards:
        cells = cells[::-1]
    inside = list(takewhile(maze.holds, cells))
    places = list(map(maze.index, inside))
    yours = bytearray(maze.walls)
    for cell in inside:
        yours[maze.index(cell)] = GOAL if cell in maze.goals else ROUTE
    run = max(runs.allowed, key=lambda run: _shared_beginning(run, places))
    fault = route_fault(maze, cells, THE_ROUTE if route.as_moves else THE_LIST)
    orders = () if fault else tuple(run.order for run in runs.all if list(run.route) == places)
    if fault is None:
        reason = praise_route(runs, orders, cells)
    else:
        cause = "" if route.as_moves else _likely_cause(maze, cells)
        hint = other_movement(maze, lambda other: is_route(other, cells))
        reason = sentences(fault.says, cause, hint)
    wrong = fault.cell if fault else None
    doubt = STEPS_OUT if _steps_out(maze, cells) else route.doubt
    if fault and not doubt and is_a_followers_walk(maze, cells):
        doubt = ITS_WALK
    return Verdict(
        fault is None,
        reason,
        doubt=doubt if fault else "",
        order=run.order,
        expected=run.final,
        yours=bytes(yours),
        route=inside,
        taken=frozenset(() if fault else cells),
        orders=orders,
        cell=wrong,
        step=runs.deciding_steps(run.order, {wrong}).get(wrong) if wrong else None,
        notes=tuple(filter(None, [route.note, GOAL_FIRST if backwards else ""])),
    )


def judge_claim(maze: Task, runs: Runs) -> Verdict:
    """Judge the claim that there is no route."""
    if runs.shortest is None:
        return Verdict(True, tr("Correct: this maze has no route, as your program says."))
    hint = ""
    if maze.movement.diagonals:
        hint = other_movement(maze, lambda other: other.goals.isdisjoint(reachable(other)))
    exists = tr(
        "Your program says that there is no route, but a route exists from {start} to {goal}. "
        "The shortest has {moves}.",
        start=maze.label(maze.start),
        goal=maze.label(maze.goal),
        moves=count(runs.shortest, "move"),
    )
    return Verdict(
        False,
        sentences(exists, hint),
        order=DEFAULT_ORDER,
        expected=runs.trace(DEFAULT_ORDER).final,
    )


def other_notation(maze: Task, cells: Sequence[Cell]) -> str:
    """A sentence to add, if the list would be a route with its cells written in another way."""
    asked = maze.rules.notation
    swapped = replace(asked, xy=not asked.xy)
    shifted = replace(asked, count_from=1 - asked.count_from)
    both = replace(shifted, xy=swapped.xy)
    for used, cause in ((swapped, OTHER_AXES), (shifted, OTHER_COUNT), (both, OTHER_IN_BOTH)):
        if is_route(maze, [used.read(asked.write(cell)) for cell in cells]):
            return tr(
                cause,
                used=used.axes,
                used_from=used.count_from,
                axes=asked.axes,
                count_from=asked.count_from,
            )
    return ""


def _steps_out(maze: Task, cells: Sequence[Cell]) -> bool:
    """Some programs know an exit by the move that leaves the maze."""
    if not maze.rules.any_exit or len(cells) < 2 or maze.holds(cells[-1]):
        return False
    return maze.touch(cells[-2], cells[-1]) and is_route(maze, cells[:-1])


def _shared_beginning(run: Run, places: list[int]) -> int:
    return [*map(eq, run.route, places), False].index(False)


def _likely_cause(maze: Task, cells: Sequence[Cell]) -> str:
    if cause := other_notation(maze, cells):
        return cause
    if cells[-1] in maze.goals and is_search_order(maze, cells):
        return VISITS
    return ""
