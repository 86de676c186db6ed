"""What the marks on a map in any symbols show: nothing, a route, or a search's visits."""

import re
from collections.abc import Iterator
from itertools import pairwise

from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.patches import is_flood, is_one_route, reaches_the_goal
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.walks import Fault
from webapp.maze import Cell, quote
from webapp.translations import tr

# A route may be drawn in several of these at once.
POINTER = re.compile(r"[-|+/\\^<>vVuUdDlLrRNSEW←-↙⬅-⬋➡\u2500-\u257f]+")
MANY = 4
"""So many kinds of mark are a numbering of the steps."""
LONGEST_NUMBER = 20


def shows_a_search(legend: Legend) -> bool:
    """False for the unsolved maze, in any symbols, with or without its two ends marked."""
    maze, ours = legend.maze, legend.is_ours
    if legend.marks and legend.all_road_alike and not ours:
        try:
            return is_one_route(maze, *legend.marks.values())
        except UndecidedError:
            return False
    if legend.marks:
        return True
    if ours and (legend.goal == "6" or (legend.start == "3" and legend.goal != "2")):
        return True
    touch = maze.start == maze.goal or maze.is_move(maze.start, maze.goal)
    return touch and legend.start == legend.goal not in {legend.blank, *legend.walls}


def is_failed_attempt(legend: Legend) -> bool:
    """Whether its marks touch both ends, as a finished route does, yet cross a wall or break."""
    maze, marked = legend.maze, legend.marked
    if (
        any(marked.isdisjoint(maze.around(end)) for end in legend.ends)
        or legend.goal == legend.blank
    ):
        return False
    return not reaches_the_goal(maze, marked) or crossing(legend) is not None


def read_route(legend: Legend) -> tuple[set[str], bool]:
    """The symbols that stand for the route, and whether they are one. May raise UndecidedError."""
    readings = list(_readings(legend))
    for kinds in readings:
        if _may_hold_the_ends(legend, kinds) and is_one_route(legend.maze, cells_of(legend, kinds)):
            return kinds, True
    return max(readings, key=lambda kinds: _promise(legend, kinds), default=set()), False


def shows_visits(legend: Legend) -> bool:
    """Whether it marks a search that spreads evenly, or has 3 visited, 6 entrance and 9 exit."""
    maze, marked = legend.maze, legend.marked
    if (legend.start, legend.goal, *legend.marks) == ("6", "9", "3"):
        return reaches_the_goal(maze, marked)
    one_kind = len(legend.marks) == 1 or len(legend.marks) >= MANY
    return one_kind and is_flood(maze, marked)


def _readings(legend: Legend) -> Iterator[set[str]]:
    """Each set of symbols that could stand for the route."""
    marks = legend.marks
    commonest = sorted(marks, key=lambda symbol: -len(marks[symbol]))[:MANY]
    alone = [{symbol} for symbol in commonest]
    pointers = set(filter(POINTER.fullmatch, marks))
    together = [pointers] if len(pointers) > 1 else []
    if all(map(str.isalnum, marks)) and _may_be_steps(legend.maze, marks):
        together.append(set(marks))
    if legend.maze.movement.diagonals:
        # Now part of a route is often a route too, and so is almost any patch of visits.
        yield from together
        alone.reverse()
    elif legend.maze.rules.pick_a_route:
        # Now it matters which of two routes is read. One kind of arrow may be a short cut across
        # a detour, which takes three kinds. And a search's other visits may be a longer route.
        yield from (kinds for kinds in together if len(kinds) > 2)
        alone.reverse()
    yield from alone + together
    if legend.start == legend.goal and legend.start not in marks:
        yield set()


def _may_be_steps(maze: Task, marks: dict[str, set[Cell]]) -> bool:
    """Numbers that are each used once must be in order. Letters or last digits may come round."""
    if any(len(cells) > 1 for cells in marks.values()):
        return len(marks) >= MANY and not _are_distances(maze, marks)
    steps = [min(marks[symbol]) for symbol in sorted(marks, key=lambda s: (len(s), s))]
    return all(maze.is_move(*pair) for pair in pairwise(steps))


def _are_distances(maze: Task, marks: dict[str, set[Cell]]) -> bool:
    """Whether each is a number that lies beside the start or beside a smaller one."""
    if not all(symbol.isdecimal() and len(symbol) < LONGEST_NUMBER for symbol in marks):
        return False
    number = {cell: int(symbol) for symbol, cells in marks.items() for cell in cells}
    number[maze.start] = -1
    return all(
        any(number.get(near, own) < own for near in maze.around(cell))
        for cell, own in number.items()
        if cell != maze.start
    )


def _may_hold_the_ends(legend: Legend, kinds: set[str]) -> bool:
    """An end may have a symbol of its own, but not that of the dead ends."""
    return all(symbol in kinds or symbol not in legend.marks for symbol in legend.ends.values())


def _promise(legend: Legend, kinds: set[str]) -> tuple[bool, int, int]:
    """How much these marks look like an attempt at the route."""
    cells = cells_of(legend, kinds)
    touched = sum(not cells.isdisjoint(legend.maze.around(end)) for end in legend.ends)
    return _may_hold_the_ends(legend, kinds), touched, len(cells)


def crossing(legend: Legend) -> Fault | None:
    """A mark that stands on a wall."""
    for symbol, cells in legend.marks.items():
        if walls := [cell for cell in cells if not legend.maze.is_road(cell)]:
            cell = legend.maze.label(min(walls))
            says = tr(
                "The route crosses a wall: {cell} is a wall, but holds {symbol}.",
                cell=cell,
                symbol=quote(symbol),
            )
            return Fault(min(walls), says)
    return None


def cells_of(legend: Legend, kinds: set[str]) -> set[Cell]:
    """The cells that hold one of these symbols."""
    return {cell for symbol in kinds for cell in legend.marks[symbol]}
