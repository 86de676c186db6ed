"""A fixed order: is this the route that it gives, and if not, could another search explain it?

The order is that in which a search tries a cell's neighbours. With it, backtracking has one
answer. So has breadth-first search, which is the one meant where the route must be shortest.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from webapp.checking.judge.patches import is_breadth_first
from webapp.checking.judge.runs import Runs, given_by
from webapp.checking.task import Task
from webapp.checking.verdict import Verdict
from webapp.checking.walks import around
from webapp.maze import DEAD_END, MOVES, ROUTE, WALL, WORDS, Cell, Order
from webapp.trace import Trace

WAY = {move: WORDS[letter] for letter, move in MOVES.items()}
TURNED_ROUND = (
    "A stack of your own turns the order round, since the last cell pushed comes off first. With "
    "one, push the neighbours in the opposite order."
)
OTHER_DEAD_ENDS = "No fixed order gives them. Does your program mark other cells with 3 too?"


def model_run(runs: Runs) -> Trace:
    """The run that keeps the assignment's rules."""
    return runs.trace(runs.orders[0], "bfs" if runs.maze.rules.shortest else "recursive")


def judge_order(verdict: Verdict, runs: Runs) -> Verdict | None:
    """The verdict on a valid route that the assignment's order does not give, or else None."""
    maze, order = runs.maze, runs.maze.rules.order
    if order is None:
        return None
    model = model_run(runs)
    whole_map = verdict.backtracked and not maze.rules.shortest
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
        says += f" {TURNED_ROUND}" if order[::-1] in verdict.orders else ""
    step = runs.deciding_steps(order, {cell}).get(cell)
    return replace(verdict, correct=False, message=says, doubt=doubt, cell=cell, step=step)


def _fork(verdict: Verdict, model: Trace, maze: Task) -> tuple[Cell, str]:
    """The first wrong cell of another route, and where it leaves the right one."""
    kind = "a shortest route" if maze.rules.shortest else "a route"
    says = f"This is {kind}, but not the one that the order {model.order} gives."
    extra = verdict.taken.difference(model.route)
    for at, (here, there) in enumerate(pairwise(model.route), 1):
        if verdict.route[at] != there if verdict.route else there not in verdict.taken:
            way = WAY[there[0] - here[0], there[1] - here[1]]
            says += f" That one goes {way} from {maze.label(here)} to {maze.label(there)}."
            beside = (near for near in around(here) if near in extra)
            return verdict.route[at] if verdict.route else next(beside, there), says
    return min(extra), f"{says} That one does not take {maze.label(min(extra))}."


def _other_dead_end(verdict: Verdict, model: Trace, maze: Task) -> tuple[Cell, str]:
    """The first cell that is a dead end in only one of the two maps."""
    yours = verdict.yours or b""
    pairs = enumerate(zip(yours, model.final, strict=True))
    at = next(at for at, pair in pairs if pair.count(DEAD_END) == 1)
    return maze.cell(at), (
        f"The route is right, but the dead ends are not those of the order {model.order}. With it, "
        f"{maze.label(maze.cell(at))} would hold {model.final[at]}, not {yours[at]}."
    )


def _other_searches(verdict: Verdict, runs: Runs, order: Order) -> Iterator[str]:
    """The searches that give this answer although they were given the assignment's order."""
    maze, opposite = runs.maze, Order(order[::-1])
    # Where another order gives a map to its last dead end, the same route alone explains nothing.
    exact = verdict.yours if verdict.backtracked and verdict.orders else None

    def gives(trace: Trace) -> bool:
        dead_ends_fit = not exact or _holding(exact, DEAD_END) == _holding(trace.final, DEAD_END)
        return set(trace.route) == verdict.taken and dead_ends_fit

    if maze.rules.shortest:
        if set(runs.trace(order, "astar").route) == verdict.taken:
            yield "A*"
        return
    if set(runs.trace(order, "bfs").route) == verdict.taken:
        visited = {maze.cell(at) for at, digit in enumerate(exact or b"") if digit > WALL}
        if not exact or is_breadth_first(maze, visited):
            yield "breadth-first search"
    if gives(runs.trace(opposite, "stack")) or (
        not exact and _marking_as_it_pushes(maze, opposite) == verdict.taken
    ):
        yield "an explicit stack"
    if _looking_ahead(verdict, runs, exact):
        yield "a search that first looks for the goal beside it"
    # These do not try the first direction first, so they count only if no other order explains it.
    if not verdict.orders:
        if gives(runs.trace(order, "stack")) or _marking_as_it_pushes(maze, order) == verdict.taken:
            yield "an explicit stack, which turns the order round,"
        for solver, name in (("astar", "A*"), ("greedy", "greedy search")):
            if gives(runs.trace(order, solver)):
                yield name


def _holding(digits: bytes, digit: int) -> set[int]:
    return {at for at, held in enumerate(digits) if held == digit}


def _marking_as_it_pushes(maze: Task, order: Order) -> set[Cell]:
    """The route of breadth-first search with a stack for its queue, as many courses write it."""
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
    return route


def _looking_ahead(verdict: Verdict, runs: Runs, exact: bytes | None) -> bool:
    """Whether it is the right run, up to the first cell from which it can step onto a goal."""
    maze = runs.maze
    board = bytearray(maze.walls)
    for kind, cell in model_run(runs).steps():
        if kind.write is not None:
            board[maze.index(cell)] = kind.write
            if not maze.goals.isdisjoint(around(cell)):
                break
    route = set(map(maze.cell, _holding(bytes(board), ROUTE)))
    dead_ends_fit = not exact or _holding(exact, DEAD_END) == _holding(bytes(board), DEAD_END)
    return route == verdict.taken - maze.goals and dead_ends_fit
