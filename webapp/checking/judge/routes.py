"""Judge a list of cells, or the claim that there is no route."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import eq

from webapp.checking.answers import Route
from webapp.checking.judge.runs import Run, Runs
from webapp.checking.verdict import Verdict
from webapp.checking.walks import is_route, is_search_order, route_fault
from webapp.maze import DEFAULT_ORDER, GOAL, ROUTE, Cell, Maze, count, label

GOAL_FIRST = "The route is written goal first. It was read backwards."
MISREADINGS: dict[str, Callable[[Cell], Cell]] = {
    "its cells are (x,y). Print each as (row,column)": lambda cell: (cell[1], cell[0]),
    "it counts from 1. Count rows and columns from 0": lambda cell: (cell[0] - 1, cell[1] - 1),
    "its cells are (x,y), counted from 1. Print each as (row,column), counted from 0": (
        lambda cell: (cell[1] - 1, cell[0] - 1)
    ),
}


def judge_route(maze: Maze, route: Route, runs: Runs) -> Verdict:
    """A route goes from start to goal, or from goal to start."""
    cells = route.cells
    backwards = cells[0] != maze.start and (cells[0] == maze.goal or cells[-1] == maze.start)
    if backwards:
        cells = cells[::-1]
    inside = list(takewhile(lambda c: 0 <= c[0] < maze.rows and 0 <= c[1] < maze.cols, cells))
    places = list(map(maze.index, inside))
    yours = bytearray(maze.walls)
    for place in places:
        yours[place] = GOAL if place == maze.index(maze.goal) else ROUTE
    run = max(runs.all, key=lambda run: _shared_beginning(run, places))
    fault = route_fault(maze, cells, "route" if route.as_moves else "list")
    orders = () if fault else tuple(run.order for run in runs.all if list(run.route) == places)
    if fault is None:
        message = runs.praise(orders, len(cells) - 1, "route", "it is a valid one")
    else:
        message = fault.says + ("" if route.as_moves else _likely_cause(maze, cells))
    cell = fault.cell if fault else None
    return Verdict(
        fault is None,
        message,
        doubt=route.doubt if fault else "",
        order=run.order,
        expected=run.final,
        yours=bytes(yours),
        route=inside,
        orders=orders,
        cell=cell,
        step=runs.deciding_steps(run.order, {cell}).get(cell) if cell else None,
        notes=(GOAL_FIRST,) if backwards else (),
    )


def judge_claim(maze: Maze, runs: Runs) -> Verdict:
    """Judge the claim that there is no route."""
    if runs.shortest is None:
        return Verdict(True, "Correct: this maze has no route, as your program says.")
    return Verdict(
        False,
        f"Your program says that there is no route, but a route exists from {label(maze.start)} "
        f"to {label(maze.goal)}. The shortest has {count(runs.shortest, 'move')}.",
        order=DEFAULT_ORDER,
        expected=runs.trace(DEFAULT_ORDER).final,
    )


def _shared_beginning(run: Run, places: list[int]) -> int:
    return [*map(eq, run.route, places), False].index(False)


def _likely_cause(maze: Maze, cells: Sequence[Cell]) -> str:
    for cause, reread in MISREADINGS.items():
        if is_route(maze, list(map(reread, cells))):
            return f" The list would be a route, but {cause}."
    if cells[-1] == maze.goal and is_search_order(maze, cells):
        return " These are the cells that a search visits. Take each dead end out as you leave it."
    return ""
