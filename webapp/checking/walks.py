"""What a sequence of cells can be: a route, or the order in which a search went."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from webapp.checking.task import Task
from webapp.maze import Cell
from webapp.movement import beside_diagonal

AN_EXIT = "an exit"


class Fault(NamedTuple):
    """A broken rule. It has no cell if no one cell of the maze is to blame."""

    cell: Cell | None
    says: str


def route_fault(maze: Task, cells: Sequence[Cell], what: str = "list") -> Fault | None:
    """The first place at which a list of cells is not a route from the start to the goal."""
    before, seen = None, set()
    goal = next((cell for cell in (cells[-1], *cells) if cell in maze.goals), None)
    for cell in cells:
        if not (0 <= cell[0] < maze.rows and 0 <= cell[1] < maze.cols):
            return Fault(None, f"{maze.label(cell)} is outside the maze.")
        if before is None and cell != maze.start:
            start = maze.label(maze.start)
            return Fault(
                cell, f"The {what} begins at {maze.label(cell)}, not at the start {start}."
            )
        if not maze.is_road(cell):
            return Fault(cell, f"The route crosses a wall at {maze.label(cell)}.")
        if cell in seen and goal is None:
            break
        if cell in seen:
            return Fault(cell, _repeated(maze, cell, before))
        if goal is not None and before == goal:
            return Fault(
                cell, f"The {what} goes on to {maze.label(cell)} after it has reached the goal."
            )
        if before is not None and not maze.is_move(before, cell):
            return Fault(cell, _no_move(maze, cells, before, cell))
        before = cell
        seen.add(cell)
    if goal is None:
        last = cells[-1] if maze.is_road(cells[-1]) else before
        missed = AN_EXIT if maze.rules.any_exit else f"{maze.label(maze.goal)}, the goal"
        return Fault(
            last, f"The {what} never reaches {missed}. It ends at {maze.label(cells[-1])}."
        )
    return None


def is_route(maze: Task, cells: Sequence[Cell]) -> bool:
    """Whether the cells are a route, from either end."""
    forwards = cells if cells[0] == maze.start else cells[::-1]
    return joins_the_ends(maze, cells) and route_fault(maze, forwards) is None


def joins_the_ends(maze: Task, cells: Sequence[Cell]) -> bool:
    """Whether the first and the last cell are the start and a goal, in either order."""
    first, last = cells[0], cells[-1]
    return (first == maze.start and last in maze.goals) or (
        last == maze.start and first in maze.goals
    )


def mostly_steps(maze: Task, cells: Sequence[Cell]) -> bool:
    """Whether at least half of the cells are next to the one before."""
    return 2 * sum(maze.touch(*pair) for pair in pairwise(cells)) >= len(cells) - 1


def is_search_order(maze: Task, cells: Sequence[Cell], least_turns: int = 2) -> bool:
    """Whether it turns back or jumps as a search does: always to, or beside, a cell it has seen."""
    if cells[0] != maze.start:
        return False
    seen, turns = {cells[0]}, 0
    for before, cell in pairwise(cells):
        if cell not in seen and seen.isdisjoint(maze.around(cell)):
            return False
        if cell in seen or not maze.is_move(before, cell):
            # One jump from a cell that had a way on, or one stutter, is just a route with a slip.
            stuck = all(near in seen or not maze.is_road(near) for near in maze.around(before))
            if cell != before and (stuck or cell in seen):
                turns += 2
            elif not maze.touch(before, cell):
                turns += 1
        seen.add(cell)
    return turns >= least_turns


def are_neighbours(a: Cell, b: Cell) -> bool:
    """Whether two cells share a side."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def cut_corner(maze: Task, here: Cell, there: Cell) -> Fault:
    """The fault of a diagonal move that has a wall beside it."""
    wall = next(cell for cell in beside_diagonal(here, there) if not maze.is_road(cell))
    return Fault(
        there,
        f"The move from {maze.label(here)} to {maze.label(there)} cuts the corner of the wall at "
        f"{maze.label(wall)}. Here a diagonal move needs both cells beside it to be open.",
    )


def _repeated(maze: Task, cell: Cell, before: Cell | None) -> str:
    if cell == before:
        return f"{maze.label(cell)} is in the route twice in a row."
    return f"{maze.label(cell)} is in the route twice. Take dead ends out of it."


def _no_move(maze: Task, cells: Sequence[Cell], before: Cell, cell: Cell) -> str:
    if maze.touch(before, cell):
        return cut_corner(maze, before, cell).says
    if all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(cells)):
        return (
            f"The move from {maze.label(before)} to {maze.label(cell)} is diagonal, but here a "
            "route moves only down, right, up and left. Does it cut corners, or is a cell missing?"
        )
    return f"The route has a gap: it jumps from {maze.label(before)} to {maze.label(cell)}."
