"""A fixed order: is this the route that it gives, and if not, could another search explain it?

The order is that in which a search tries a cell's neighbours. With it, backtracking has one
answer. So has breadth-first search, which is the one meant where the route must be shortest. If
moves differ in cost, Dijkstra's search may be meant as well.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from webapp.checking.judge.patches import holding, is_breadth_first
from webapp.checking.judge.praise import THIS_MAP, THIS_ROUTE, given_by
from webapp.checking.judge.runs import Runs
from webapp.checking.task import Task
from webapp.checking.verdict import Verdict
from webapp.maze import DEAD_END, DEFAULT_ORDER, ROAD, ROUTE, WORD_OF_MOVE, Cell, Order
from webapp.movement import Movement, Way, way_between
from webapp.solvers import SOLVERS
from webapp.trace import Trace, solve
from webapp.translations import Phrase, sentences, tr

Searched = tuple[set[Cell], set[Cell]]
"""The cells of a search's route, and those that it marked."""

ANOTHER = {
    "recursive": Phrase("This is a route, but not the one that the order {order} gives."),
    "bfs": Phrase("This is a shortest route, but not the one that the order {order} gives."),
    "dijkstra": Phrase("This is a cheapest route, but not the one that the order {order} gives."),
}
GUIDED = {"astar": Phrase("A*"), "greedy": Phrase("greedy search")}
TURNED_ROUND = Phrase(
    "Do you keep a stack of your own? It turns the order round, since the last cell pushed comes "
    "off first. So push the neighbours in the opposite order."
)
SWAPPED = Phrase("The list would be right with each cell's numbers swapped. Print each as {axes}.")
OTHER_DEAD_ENDS = Phrase(
    "No fixed order gives them. Does your program mark other cells with 3 too?"
)


class TurnedRound(Movement):
    """Each order backwards. Of eight ways, that is none of our 24."""

    def ways(self, order: Order = DEFAULT_ORDER) -> list[Way]:
        """The last way first."""
        return super().ways(order)[::-1]


def model_runs(runs: Runs) -> Iterator[Trace]:
    """The runs that keep the assignment's rules."""
    maze, order = runs.maze, runs.orders[0]
    yield runs.trace(order, "bfs" if maze.rules.shortest else "recursive")
    if maze.rules.shortest and maze.costs_vary:
        yield runs.trace(order, "dijkstra")


def model_run(runs: Runs, verdict: Verdict) -> Trace:
    """The one of them that an answer is nearest to."""
    first, *others = model_runs(runs)
    if not others or not verdict.taken or verdict.taken == set(first.route):
        return first
    only_cheapest = verdict.moves != runs.shortest and runs.is_cheapest(verdict.cells)
    return others[0] if only_cheapest or verdict.taken == set(others[0].route) else first


def judge_order(verdict: Verdict, runs: Runs, listed: bool) -> Verdict | None:
    """The verdict on a valid route that the assignment's order does not give, or else None."""
    maze, order = runs.maze, runs.maze.rules.order
    if order is None:
        return None
    model = model_run(runs, verdict)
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
        doubt = tr(
            "But {search} gives it with that order. Does the assignment allow that search?",
            search=search,
        )
    elif same_route and not verdict.orders:
        doubt = OTHER_DEAD_ENDS
    elif verdict.orders and not maze.rules.shortest:
        says = sentences(says, given_by(verdict.orders, THIS_MAP if whole_map else THIS_ROUTE))
        if order[::-1] in verdict.orders or _a_stack_gives(verdict, runs, order):
            says = sentences(says, TURNED_ROUND)
    elif maze.movement.diagonals and not maze.rules.shortest:
        backwards = _turned_round(runs, order, "recursive")
        says = sentences(says, TURNED_ROUND if _gives(verdict, backwards) else "")
    if listed and [cell[::-1] for cell in verdict.route] == model.route:
        says = sentences(says, tr(SWAPPED, axes=maze.rules.notation.axes))
    step = runs.deciding_steps(order, {cell}).get(cell)
    return replace(verdict, correct=False, reason=says, doubt=doubt, cell=cell, step=step)


def _fork(verdict: Verdict, model: Trace, maze: Task) -> tuple[Cell, str]:
    """The first wrong cell of another route, and where it leaves the right one."""
    says = tr(ANOTHER[model.solver.name], order=model.order)
    extra = verdict.taken.difference(model.route)
    for at, (here, there) in enumerate(pairwise(model.route), 1):
        if verdict.route[at] != there if verdict.route else there not in verdict.taken:
            way = WORD_OF_MOVE[way_between(here, there)]
            fork = tr(
                "That one goes {way} from {here} to {there}.",
                way=way,
                here=maze.label(here),
                there=maze.label(there),
            )
            beside = (near for near in maze.around(here) if near in extra)
            return verdict.route[at] if verdict.route else next(beside, there), sentences(
                says, fork
            )
    cell = min(extra)
    return cell, sentences(says, tr("That one does not take {cell}.", cell=maze.label(cell)))


def _other_dead_end(verdict: Verdict, model: Trace, maze: Task) -> tuple[Cell, str]:
    """The first cell that is a dead end in only one of the two maps."""
    cell = min(verdict.dead_ends ^ holding(maze, model.final, DEAD_END))
    right, yours = (ROAD, DEAD_END) if cell in verdict.dead_ends else (DEAD_END, ROAD)
    return cell, (
        tr(
            "The route is right, but the dead ends are not those of the order {order}. With it, "
            "{cell} would hold {right}, not {yours}.",
            order=model.order,
            cell=maze.label(cell),
            right=right,
            yours=yours,
        )
    )


def _other_searches(verdict: Verdict, runs: Runs, order: Order) -> Iterator[str]:
    """The searches that give this answer although they were given the assignment's order."""
    maze, taken = runs.maze, verdict.taken
    if maze.rules.shortest:
        if set(runs.trace(order, "astar").route) == taken:
            yield GUIDED["astar"]
        if runs.is_cheapest(verdict.cells):
            yield tr("Dijkstra's search, if it settles ties in its own way,")
        return
    dead_ends = _telling_dead_ends(verdict)
    same_route = set(runs.trace(order, "bfs").route) == taken
    if same_route and (not dead_ends or is_breadth_first(maze, {*taken, *dead_ends})):
        yield tr("breadth-first search")
    pushed_backwards = _marking_as_it_pushes(maze, maze.movement.ways(order)[::-1])
    if _gives(verdict, pushed_backwards) or _gives(verdict, _turned_round(runs, order, "stack")):
        yield tr("an explicit stack")
    if _gives(verdict, _looking_ahead(maze, runs.trace(order))):
        yield tr("a search that first looks for the goal beside it")
    # These do not try the first direction first, so they count only if no other order explains it.
    if not verdict.orders:
        if _a_stack_gives(verdict, runs, order):
            yield tr("an explicit stack, which turns the order round,")
        for solver, name in GUIDED.items():
            if _gives(verdict, _searched(runs.trace(order, solver))):
                yield name
        if maze.costs_vary and _gives(verdict, _searched(runs.trace(order, "dijkstra"))):
            yield tr("Dijkstra's search")


def _telling_dead_ends(verdict: Verdict) -> frozenset[Cell]:
    """Where another order gives a map to its last 3, the same route alone explains nothing."""
    return verdict.dead_ends if verdict.orders else frozenset()


def _gives(verdict: Verdict, searched: Searched) -> bool:
    (route, marked), dead_ends = searched, _telling_dead_ends(verdict)
    return route == verdict.taken and (not dead_ends or marked - route == dead_ends)


def _a_stack_gives(verdict: Verdict, runs: Runs, pushing: Order) -> bool:
    ways = runs.maze.movement.ways(pushing)
    searches = _searched(runs.trace(pushing, "stack")), _marking_as_it_pushes(runs.maze, ways)
    return any(_gives(verdict, searched) for searched in searches)


def _turned_round(runs: Runs, order: Order, solver: str) -> Searched:
    maze = runs.maze
    if not maze.movement.diagonals:
        return _searched(runs.trace(Order(order[::-1]), solver))
    turned = maze.moving(TurnedRound(**vars(maze.movement))).as_searched(solver, order)
    return _searched(solve(turned, SOLVERS[solver], order, turned.movement, runs.between_chunks))


def _searched(trace: Trace) -> Searched:
    return set(trace.route), set(trace.visited)


def _marking_as_it_pushes(maze: Task, ways: list[Way]) -> Searched:
    """Breadth-first search with a stack for its queue, as many courses write it."""
    came_from, stack = {maze.start: maze.start}, [maze.start]
    while (here := stack.pop()) not in maze.goals:
        for down, right in ways:
            near = here[0] + down, here[1] + right
            if maze.is_road(near) and maze.is_move(here, near) and near not in came_from:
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
        if not maze.goals.isdisjoint(maze.around(cell)):
            break
    route = {*holding(maze, board, ROUTE), maze.goal_beside(cell)}
    return route, {*holding(maze, board, DEAD_END)}
