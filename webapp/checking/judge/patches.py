"""What a set of marked cells can be: one route, or all that a search visited."""

from collections.abc import Callable, Iterable
from itertools import product

from webapp.checking.judge.covering import one_route_covers
from webapp.maze import Cell, Maze, around


def spread(
    first: Cell, may_enter: Callable[[Cell], bool], near: Callable[[Cell], Iterable[Cell]] = around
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


def reaches_the_goal(maze: Maze, marked: set[Cell]) -> bool:
    """Whether these cells lead from the start to the goal, with or without side branches."""
    return maze.goal in spread(maze.start, (marked | {maze.goal}).__contains__)


def loose_ends(maze: Maze, cells: set[Cell]) -> list[Cell]:
    """The cells, other than the start and the goal, that have no way on."""
    inner = cells - {maze.start, maze.goal}
    return sorted(cell for cell in inner if sum(near in cells for near in around(cell)) < 2)


def is_one_route(maze: Maze, marked: set[Cell]) -> bool:
    """Whether one route takes in the start, the goal and just these. May raise UndecidedError."""
    cells = marked | {maze.start, maze.goal}
    joined = len(spread(maze.start, cells.__contains__)) == len(cells)
    return joined and not loose_ends(maze, cells) and one_route_covers(cells, maze.start, maze.goal)


def is_more_than_a_slip(visited: int, shortest: int | None) -> bool:
    """A cell or two beside a route could be all that a search visited, or a dead end left in."""
    return shortest is not None and visited > shortest + 3


def is_breadth_first(maze: Maze, marked: set[Cell]) -> bool:
    """Whether these are the cells nearest to the start, out to the goal, and more than a route."""
    moves, cells = spread(maze.start, maze.is_road), marked | {maze.start}
    if maze.goal not in moves or not cells <= moves.keys():
        return False
    furthest = max(moves[cell] for cell in cells)
    left_out = [moves[cell] for cell in moves.keys() - cells - {maze.goal}]
    wider = len(cells | {maze.goal}) > moves[maze.goal] + 1
    return wider and moves[maze.goal] - 1 <= furthest <= min(left_out, default=furthest)
