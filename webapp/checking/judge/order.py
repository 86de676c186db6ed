"""A fixed order: is this the route that it gives, and if not, could another search explain it?

The order is that in which a search tries a cell's neighbours. With it, backtracking has one
answer. So has breadth-first search, which is the one meant where the route must be shortest.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from webapp.checking.judge.patches import holding, is_breadth_first
from webapp.checking.judge.runs import Runs, given_by
from webapp.checking.task import Task
from webapp.checking.verdict import Verdict
from webapp.maze import DEAD_END, MOVES, ROAD, ROUTE, WORD_OF_MOVE, Cell, Order, around
from webapp.trace import Trace

Searched = tuple[set[Cell], set[Cell]]
"""The cells of a search's route, and those that it marked."""

GUIDED = {"astar": "A*", "greedy": "greedy search"}
TURNED_ROUND = (
    "Do you keep a stack of your own? It turns the order round, since the last cell pushed comes "
    "off first. So push the neighbours in the opposite order."
)
OTHER_DEAD_ENDS = "No fixed order gives them. Does your program mark other cells with 3 too?"


def model_run(runs: Runs) -> Trace:
    """The run that keeps the assignment's rules."""
    return runs.trace(runs.orders[0], "bfs" if runs.maze.rules.shortest else "recursive")


def judge_order(verdict: Verdict, runs: Runs, listed: bool) -> Verdict | None:
    """The verdict on a valid route that the assignment's order does not give, or else None."""
    maze, order = runs.maze, runs.maze.rules.order
    if order is None:
        return None
    model = model_run(runs)
    whole_map = bool(verdict.dead_ends) and not maze.rules.shortest
    listed_alike = not verdict.route or list(verdict.route) == model.route
    same_route = verdict.taken == set(model.route) and listed_alike
    if same_route and (not whole_map or order in verdict.orders):
        return None

    cell, says = (
        _other_dead_end(verdict, model, maze) if same_route else _fork(verdict, model, maze)
    )
    doubt = ""
    if search := next(_other_searches(verdict, runs, order), None):
        doubt = f"But {search} gives it with that order. Does the assignment allow that search?"
    elif same_route and not verdict.orders:
        doubt = OTHER_DEAD_ENDS
    elif verdict.orders and not maze.rules.shortest:
        says += f" {given_by(verdict.orders, 'map' if whole_map else 'route')}"
        if order[::-1] in verdict.orders or _a_stack_gives(verdict, runs, order):
            says += f" {TURNED_ROUND}"
    if listed and [cell[::-1] for cell in verdict.route] == model.route:
        axes = maze.rules.notation.axes
        says += f" The list would be right with each cell's numbers swapped. Print each as {axes}."
    step = runs.deciding_steps(order, {cell}).get(cell)
    return replace(verdict, correct=False, message=says, doubt=doubt, cell=cell, step=step)


def _fork(verdict: Verdict, model: Trace, maze: Task) -> tuple[Cell, str]:
    """The first wrong cell of another route, and where it leaves the right one."""
    kind = "a shortest route" if maze.rules.shortest else "a route"
    says = f"This is {kind}, but not the one that the order {model.order} gives."
    extra = verdict.taken.difference(model.route)
    for at, (here, there) in enumerate(pairwise(model.route), 1):
        if verdict.route[at] != there if verdict.route else there not in verdict.taken:
            way = WORD_OF_MOVE[there[0] - here[0], there[1] - here[1]]
            says += f" That one goes {way} from {maze.label(here)} to {maze.label(there)}."
            beside = (near for near in around(here) if near in extra)
            return verdict.route[at] if verdict.route else next(beside, there), says
    return min(extra), f"{says} That one does not take {maze.label(min(extra))}."


def _other_dead_end(verdict: Verdict, model: Trace, maze: Task) -> tuple[Cell, str]:
    """The first cell that is a dead end in only one of the two maps."""
    cell = min(verdict.dead_ends ^ holding(maze, model.final, DEAD_END))
    right, yours = (ROAD, DEAD_END) if cell in verdict.dead_ends else (DEAD_END, ROAD)
    return cell, (
        f"The route is right, but the dead ends are not those of the order {model.order}. With it, "
        f"{maze.label(cell)} would hold {right}, not {yours}."
    )


def _other_searches(verdict: Verdict, runs: Runs, order: Order) -> Iterator[str]:
    """The searches that give this answer although they were given the assignment's order."""
    maze, taken = runs.maze, verdict.taken
    if maze.rules.shortest:
        if set(runs.trace(order, "astar").route) == taken:
            yield "A*"
        return
    dead_ends = _telling_dead_ends(verdict)
    same_route = set(runs.trace(order, "bfs").route) == taken
    if same_route and (not dead_ends or is_breadth_first(maze, {*taken, *dead_ends})):
        yield "breadth-first search"
    if _a_stack_gives(verdict, runs, Order(order[::-1])):
        yield "an explicit stack"
    if _gives(verdict, _looking_ahead(maze, model_run(runs))):
        yield "a search that first looks for the goal beside it"
    # These do not try the first direction first, so they count only if no other order explains it.
    if not verdict.orders:
        if _a_stack_gives(verdict, runs, order):
            yield "an explicit stack, which turns the order round,"
        for solver, name in GUIDED.items():
            if _gives(verdict, _searched(runs.trace(order, solver))):
                yield name


def _telling_dead_ends(verdict: Verdict) -> frozenset[Cell]:
    """Where another order gives a map to its last 3, the same route alone explains nothing."""
    return verdict.dead_ends if verdict.orders else frozenset()


def _gives(verdict: Verdict, searched: Searched) -> bool:
    (route, marked), dead_ends = searched, _telling_dead_ends(verdict)
    return route == verdict.taken and (not dead_ends or marked - route == dead_ends)


def _a_stack_gives(verdict: Verdict, runs: Runs, pushing: Order) -> bool:
    searches = _searched(runs.trace(pushing, "stack")), _marking_as_it_pushes(runs.maze, pushing)
    return any(_gives(verdict, searched) for searched in searches)


def _searched(trace: Trace) -> Searched:
    return set(trace.route), set(trace.visited)


def _marking_as_it_pushes(maze: Task, order: Order) -> Searched:
    """Breadth-first search with a stack for its queue, as many courses write it."""
    came_from, stack = {maze.start: maze.start}, [maze.start]
    while (here := stack.pop()) not in maze.goals:
        for down, right in map(MOVES.__getitem__, order):
            near = here[0] + down, here[1] + right
            if maze.is_road(near) and near not in came_from:
                came_from[near] = here
                stack.append(near)
    route = {here}
    while here != maze.start:
        here = came_from[here]
        route.add(here)
    return route, set(came_from)


def _looking_ahead(maze: Task, model: Trace) -> Searched:
    """The right run, up to the first cell from which it can step onto a goal."""
    board = bytearray(maze.walls)
    for kind, cell in model.steps():
        if kind.write is not None:
            board[maze.index(cell)] = kind.write
        if not maze.goals.isdisjoint(around(cell)):
            break
    route = {*holding(maze, board, ROUTE), maze.goal_beside(cell)}
    return route, {*holding(maze, board, DEAD_END)}
