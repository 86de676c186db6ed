"""What a sequence of cells can be: a route, or the order in which a search went."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from webapp.checking.task import Task
from webapp.maze import Cell
from webapp.movement import beside_diagonal
from webapp.translations import Phrase, tr

THE_LIST, THE_ROUTE = Phrase("The list"), Phrase("The route")


class Fault(NamedTuple):
    """A broken rule. It has no cell if no one cell of the maze is to blame."""

    cell: Cell | None
    says: str


def route_fault(maze: Task, cells: Sequence[Cell], what: str = THE_LIST) -> Fault | None:
    """The first place at which a list of cells is not a route from the start to the goal."""
    before, seen = None, set()
    goal = next((cell for cell in (cells[-1], *cells) if cell in maze.goals), None)
    for cell in cells:
        if not maze.holds(cell):
            return Fault(None, tr("{cell} is outside the maze.", cell=maze.label(cell)))
        if before is None and cell != maze.start:
            start = maze.label(maze.start)
            return Fault(
                cell,
                tr(
                    "{what} begins at {cell}, not at the start {start}.",
                    what=what,
                    cell=maze.label(cell),
                    start=start,
                ),
            )
        if not maze.is_road(cell):
            return Fault(cell, tr("The route crosses a wall at {cell}.", cell=maze.label(cell)))
        if cell in seen and goal is None:
            break
        if cell in seen:
            return Fault(cell, _repeated(maze, cell, before))
        if goal is not None and before == goal:
            return Fault(
                cell,
                tr(
                    "{what} goes on to {cell} after it has reached the goal.",
                    what=what,
                    cell=maze.label(cell),
                ),
            )
        if before is not None and not maze.is_move(before, cell):
            return Fault(cell, _no_move(maze, cells, before, cell))
        before = cell
        seen.add(cell)
    if goal is None:
        last = cells[-1] if maze.is_road(cells[-1]) else before
        return Fault(last, _unfinished(maze, cells[-1], what))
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
        tr(
            "The move from {here} to {there} cuts the corner of the wall at {wall}. Here a "
            "diagonal move needs both cells beside it to be open.",
            here=maze.label(here),
            there=maze.label(there),
            wall=maze.label(wall),
        ),
    )


def _unfinished(maze: Task, last: Cell, what: str) -> str:
    if maze.rules.any_exit:
        return tr(
            "{what} never reaches an exit. It ends at {cell}.", what=what, cell=maze.label(last)
        )
    return tr(
        "{what} never reaches {goal}, the goal. It ends at {cell}.",
        what=what,
        goal=maze.label(maze.goal),
        cell=maze.label(last),
    )


def _repeated(maze: Task, cell: Cell, before: Cell | None) -> str:
    if cell == before:
        return tr("{cell} is in the route twice in a row.", cell=maze.label(cell))
    return tr("{cell} is in the route twice. Take dead ends out of it.", cell=maze.label(cell))


def _no_move(maze: Task, cells: Sequence[Cell], before: Cell, cell: Cell) -> str:
    if maze.touch(before, cell):
        return cut_corner(maze, before, cell).says
    if all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(cells)):
        return tr(
            "The move from {before} to {cell} is diagonal, but here a route moves only down, "
            "right, up and left. Does it cut corners, or is a cell missing?",
            before=maze.label(before),
            cell=maze.label(cell),
        )
    return tr(
        "The route has a gap: it jumps from {before} to {cell}.",
        before=maze.label(before),
        cell=maze.label(cell),
    )
