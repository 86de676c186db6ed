"""What a set of marked cells can be: one route, or all that a search visited."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import product

from webapp.checking.judge.costs import Costs
from webapp.checking.judge.covering import one_route_covers
from webapp.checking.judge.covering_diagonally import one_route_covers_diagonally, some_order_walks
from webapp.checking.task import Task
from webapp.checking.walks import Fault, cut_corner
from webapp.maze import Cell, Maze

ROUNDING = 1.02
"""A program that rounds √2 may be out by this factor in a cost."""


def spread(
    first: Cell, may_enter: Callable[[Cell], bool], near: Callable[[Cell], Iterable[Cell]]
) -> dict[Cell, int]:
    """The moves from `first` to each cell that can be reached, nearest first."""
    moves, queue = {first: 0}, [first]
    for cell in queue:
        for neighbour in near(cell):
            if neighbour not in moves and may_enter(neighbour):
                moves[neighbour] = moves[cell] + 1
                queue.append(neighbour)
    return moves


def holding(maze: Maze, digits: bytes | bytearray, *wanted: int) -> frozenset[Cell]:
    """The cells of a map that hold one of these digits."""
    return frozenset(maze.cell(at) for at, digit in enumerate(digits) if digit in wanted)


def all_round(cell: Cell) -> Iterable[Cell]:
    """The neighbours of a cell, with the diagonal ones."""
    return product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))


def reaches_the_goal(maze: Task, marked: set[Cell]) -> bool:
    """Whether these cells lead from the start to the goal, with or without side branches."""
    return maze.goal in spread(maze.start, (marked | {maze.goal}).__contains__, maze.around)


def reachable(maze: Task) -> dict[Cell, int]:
    """The fewest moves to each cell that can be reached from the start."""
    return spread(maze.start, maze.is_road, maze.around)


def first_cut_corner(maze: Task, cells: Collection[Cell]) -> Fault | None:
    """Where these cells lead from the start to the goal only by cutting a corner."""
    if not maze.movement.strict:
        return None
    joined = spread(maze.start, cells.__contains__, maze.around)
    if maze.goal in joined or maze.goal not in spread(maze.start, cells.__contains__, all_round):
        return None
    beyond = spread(maze.goal, lambda cell: cell in cells and cell not in joined, all_round)
    cuts = ((here, there) for here in joined for there in all_round(here) if there in beyond)
    return cut_corner(maze, *next(cuts))


def loose_ends(maze: Task, cells: set[Cell]) -> list[Cell]:
    """The cells, other than the start and the goal, that have no way on."""
    inner = cells - {maze.start, maze.goal}
    return sorted(cell for cell in inner if sum(near in cells for near in maze.around(cell)) < 2)


def is_one_route(maze: Task, marked: set[Cell]) -> bool:
    """Whether one route takes in the start, the goal and just these. May raise UndecidedError."""
    cells = marked | {maze.start, maze.goal}
    joined = len(spread(maze.start, cells.__contains__, maze.around)) == len(cells)
    return joined and not loose_ends(maze, cells) and is_covered(maze, cells)


def is_covered(maze: Task, cells: Collection[Cell]) -> bool:
    """The same for cells that are known to be joined, and to hold both ends."""
    if maze.movement.diagonals:
        return one_route_covers_diagonally(cells, maze.start, maze.goal, maze.around)
    return one_route_covers(cells, maze.start, maze.goal)


def is_one_trail(maze: Task, cells: Collection[Cell]) -> bool:
    """Whether backtracking in some fixed order goes through just these, and meets no dead end."""
    return some_order_walks(cells, maze.start, maze.goal, partial(maze.movement.neighbours, maze))


def is_more_than_a_slip(visited: int, shortest: int | None) -> bool:
    """A cell or two beside a route could be all that a search visited, or a dead end left in."""
    return shortest is not None and visited > shortest + 3


def is_breadth_first(maze: Task, marked: set[Cell]) -> bool:
    """Whether these are the cells nearest to the start, out to the goal, and more than a route."""
    moves, cells = reachable(maze), marked | {maze.start}
    if maze.goal not in moves or not cells <= moves.keys():
        return False
    furthest = max(moves[cell] for cell in cells)
    left_out = [moves[cell] for cell in moves.keys() - cells - {maze.goal}]
    wider = len(cells | {maze.goal}) > moves[maze.goal] + 1
    return wider and moves[maze.goal] - 1 <= furthest <= min(left_out, default=furthest)


def is_cheapest_first(maze: Task, marked: set[Cell]) -> bool:
    """The same for Dijkstra's search. It may mark the cells that still wait in its queue too."""
    if not maze.costs_vary:
        return False
    costs, cells = Costs(maze).to, marked | {maze.start, maze.goal}
    if not cells <= costs.keys() or len(cells) <= reachable(maze)[maze.goal] + 1:
        return False
    surely = {cell for cell in costs if costs[cell] * ROUNDING < costs[maze.goal]}
    perhaps = {cell for cell in cells if costs[cell] <= costs[maze.goal] * ROUNDING}
    waiting = (not perhaps.isdisjoint(maze.around(cell)) for cell in cells - perhaps)
    return surely <= cells and all(waiting)


def is_flood(maze: Task, marked: set[Cell]) -> bool:
    """Whether these are the cells that a search visits as it spreads evenly from the start."""
    return is_breadth_first(maze, marked) or is_cheapest_first(maze, marked)
