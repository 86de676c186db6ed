"""The rules of backtracking, for a final map in our legend.

A map breaks no rule exactly when some depth-first run gives it, choosing its order afresh at each
cell. Such a run gives up a patch of 3s only when all that the patch touches is wall or route. And
any such patch can be explored from the last route cell that touches it, whichever route that is.
So the rules for the 3s are local, and what is left is whether one route takes in all the 2s.
"""

from collections.abc import Iterator, Mapping
from itertools import product

from webapp.checking.judge.patches import first_cut_corner, is_covered, spread
from webapp.checking.task import Task
from webapp.checking.walks import Fault
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, Cell
from webapp.translations import tr

LEGEND = (ROAD, WALL, ROUTE, DEAD_END, GOAL)
ON_ROUTE = (ROUTE, GOAL)
VISITED = (ROUTE, DEAD_END, GOAL)

Map = Mapping[Cell, int]


def map_faults(maze: Task, digits: bytes, backtracking: bool = True) -> list[Fault]:
    """The faults under the first rule that a map breaks. A reached goal must hold 6.

    Where either of two cells could be the wrong one, both are given. Other searches than
    backtracking may leave a dead end unfinished. May raise UndecidedError.
    """
    final = dict(zip(product(range(maze.rows), range(maze.cols)), digits, strict=True))
    for rule in RULES if backtracking else RULES_OF_ANY_SEARCH:
        if faults := list(rule(maze, final)):
            return faults
    return []


def _walls_stay(maze: Task, final: Map) -> Iterator[Fault]:
    for (cell, digit), wall in zip(final.items(), maze.walls, strict=True):
        if wall and digit in VISITED:
            yield Fault(
                cell,
                tr(
                    "A wall was crossed: {cell} is a wall, but holds {digit}.",
                    cell=maze.label(cell),
                    digit=digit,
                ),
            )
        elif wall and digit != WALL:
            yield Fault(
                cell,
                tr(
                    "A wall has changed: {cell} is a wall, but holds {digit}.",
                    cell=maze.label(cell),
                    digit=digit,
                ),
            )
        elif not wall and digit == WALL:
            yield Fault(
                cell, tr("A wall has changed: {cell} is road, but holds 1.", cell=maze.label(cell))
            )


def _digits_fit(maze: Task, final: Map) -> Iterator[Fault]:
    start, goal = maze.label(maze.start), maze.label(maze.goal)
    for cell, digit in final.items():
        if digit not in LEGEND:
            yield Fault(
                cell,
                tr(
                    "{cell} holds {digit}. A map holds only 0, 1, 2, 3 and 6.",
                    cell=maze.label(cell),
                    digit=digit,
                ),
            )
        elif digit == GOAL and cell != maze.goal:
            if maze.rules.any_exit:
                says = tr(
                    "{cell} holds 6, but the route does not end at an exit there.",
                    cell=maze.label(cell),
                )
            else:
                says = tr(
                    "{cell} holds 6, but the goal is {goal}.", cell=maze.label(cell), goal=goal
                )
            yield Fault(cell, says)
    if final[maze.start] == ROAD:
        yield Fault(
            maze.start, tr("The start {start} still holds 0. A search marks it first.", start=start)
        )
    if final[maze.goal] == DEAD_END:
        yield Fault(
            maze.goal, tr("The goal {goal} holds 3. A search that enters it writes 6.", goal=goal)
        )


def _corners_stay(maze: Task, final: Map) -> Iterator[Fault]:
    if fault := first_cut_corner(maze, {cell for cell in final if final[cell] in ON_ROUTE}):
        yield fault


def _marks_fit(maze: Task, final: Map) -> Iterator[Fault]:
    yield from _route_fits(maze, final)
    yield from _dead_ends_are_finished(maze, final)
    yield from _marks_are_joined(maze, final)


def _route_fits(maze: Task, final: Map) -> Iterator[Fault]:
    reached = final[maze.goal] == GOAL
    return _route_is_whole(maze, final) if reached else _no_route_is_left(maze, final)


def _marks_are_joined(maze: Task, final: Map) -> Iterator[Fault]:
    walked = _patch(maze, final, VISITED)
    for cell, digit in final.items():
        if digit in VISITED and cell not in walked:
            yield Fault(
                cell,
                tr(
                    "{cell} holds {digit}, but no visited cells lead to it.",
                    cell=maze.label(cell),
                    digit=digit,
                ),
            )


def _route_is_whole(maze: Task, final: Map) -> Iterator[Fault]:
    if final[maze.start] == DEAD_END:
        yield Fault(
            maze.start,
            tr(
                "The goal was reached, but the start {start} holds 3.", start=maze.label(maze.start)
            ),
        )
        return
    joined = _patch(maze, final, ON_ROUTE)
    for cell, digit in final.items():
        if digit in (ROAD, DEAD_END) and maze.goal not in joined:
            sides = {near in joined for near in maze.around(cell) if final.get(near) in ON_ROUTE}
            if len(sides) == 2:
                yield Fault(
                    cell,
                    tr(
                        "The route has a gap at {cell}, which holds {digit}.",
                        cell=maze.label(cell),
                        digit=digit,
                    ),
                )
    if maze.goal not in joined:
        end = list(joined)[-1]
        yield Fault(
            end,
            tr("The route has a gap: the 2s from the start stop at {cell}.", cell=maze.label(end)),
        )
    for cell in joined:
        ways = sum(near in joined for near in maze.around(cell))
        if ways < 2 and cell not in (maze.start, maze.goal):
            yield Fault(
                cell,
                tr(
                    "{cell} holds 2, but leads nowhere. A dead end must hold 3.",
                    cell=maze.label(cell),
                ),
            )


def _no_route_is_left(maze: Task, final: Map) -> Iterator[Fault]:
    if any(final.get(near) == ROUTE for near in maze.around(maze.goal)):
        yield Fault(
            maze.goal,
            tr("The goal {goal} still holds 0, with a 2 beside it.", goal=maze.label(maze.goal)),
        )
    for cell, digit in final.items():
        if digit == ROUTE:
            yield Fault(
                cell, tr("{cell} holds 2, but the goal was never reached.", cell=maze.label(cell))
            )


def _dead_ends_are_finished(maze: Task, final: Map) -> Iterator[Fault]:
    for cell in (cell for cell, digit in final.items() if digit == DEAD_END):
        for near in maze.around(cell):
            if near == maze.goal:
                yield Fault(
                    cell, tr("{cell} holds 3, but it is next to the goal.", cell=maze.label(cell))
                )
            elif final.get(near) == ROAD:
                says = tr(
                    "A dead end was never finished: {cell} holds 3, but {near} beside it still "
                    "holds 0.",
                    cell=maze.label(cell),
                    near=maze.label(near),
                )
                yield from (Fault(cell, says), Fault(near, says))


def _one_route(maze: Task, final: Map) -> Iterator[Fault]:
    route = [cell for cell, digit in final.items() if digit in ON_ROUTE]
    if route and not is_covered(maze, route):
        yield Fault(None, tr("No single route from the start to the goal takes in all the 2s."))


def _patch(maze: Task, final: Map, digits: tuple[int, ...]) -> dict[Cell, int]:
    """The cells joined to the start by cells with these digits, nearest first."""
    return spread(maze.start, lambda cell: final.get(cell) in digits, maze.around)


# Each rule may trust those before it.
RULES = (_walls_stay, _digits_fit, _corners_stay, _marks_fit, _one_route)
RULES_OF_ANY_SEARCH = (
    _walls_stay,
    _digits_fit,
    _corners_stay,
    _route_fits,
    _marks_are_joined,
    _one_route,
)
