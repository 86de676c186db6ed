"""Judge a map in any symbols, by how it differs from the maze.

Whatever is neither wall nor blank is a mark. The map is right if no mark is on a wall, and the
marks of one kind are a route. Marks of other kinds may be dead ends, or visits.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.other_maze import maze_of
from webapp.checking.judge.patches import (
    all_round,
    is_breadth_first,
    is_more_than_a_slip,
    is_one_route,
    loose_ends,
    spread,
)
from webapp.checking.judge.runs import Runs
from webapp.checking.legend import Legend
from webapp.checking.verdict import Verdict
from webapp.checking.walks import Fault, are_neighbours, around
from webapp.maze import DEAD_END, GOAL, ROUTE, WALL, Cell, Maze, label, quote

# A route may be drawn in several of these at once.
POINTER = re.compile(r"[-|+/\\^<>vVuUdDlLrRNSEW←-↙⬅-⬇➡\u2500-\u257f]+")
MANY = 4
"""So many kinds of mark are a numbering of the steps."""

SWAPPED = (
    "This may be the route as a mask of 1s, or only the maze with 0 and 1 swapped: on this maze "
    "they are the same. Print the route as a list of cells too."
)
OTHER_WALLS = "Some walls of the map differ from the maze, away from the route."
VISITS = "The map marks the cells that a search visits, but not its route. Print the route too."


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
    touch = maze.start == maze.goal or are_neighbours(maze.start, maze.goal)
    return touch and legend.start == legend.goal not in {legend.blank, *legend.walls}


def is_failed_attempt(legend: Legend) -> bool:
    """Whether its marks touch both ends, as a finished route does, yet cross a wall or break."""
    maze, marked = legend.maze, _cells(legend, set(legend.marks))
    if any(marked.isdisjoint(around(end)) for end in legend.ends) or legend.goal == legend.blank:
        return False
    joined = spread(maze.start, (marked | {maze.goal}).__contains__)
    return maze.goal not in joined or _crossing(legend) is not None


def judge_drawing(legend: Legend, runs: Runs, beside_answer: bool) -> Verdict:
    """Beside a right route, or a right "no route", a map may show only where the search went."""
    maze = legend.maze
    readings = list(_readings(legend))
    valid = (kinds for kinds in readings if is_one_route(maze, _cells(legend, kinds)))
    route = next((kinds for kinds in valid if _may_hold_the_ends(legend, kinds)), None)
    kinds = route if route is not None else max(readings, key=lambda k: _promise(legend, k))
    cells = _cells(legend, kinds)
    yours = _as_digits(legend, cells)
    places = {maze.index(cell) for cell in cells | {maze.start, maze.goal}}
    run = max(runs.all, key=lambda run: len(places.intersection(run.route)) - len(run.route) / 2)
    shown = Verdict(True, "Correct.", order=run.order, expected=run.final, yours=yours)
    if kinds:
        symbols = " ".join(map(quote, sorted(kinds))) if len(kinds) <= 2 * MANY else "a step"
        shown = replace(shown, notes=(f"The route was read from the cells that hold {symbols}.",))

    marked = len(legend.ends) + sum(map(len, legend.marks.values()))
    doubt, fault = "", _crossing(legend)
    if fault:
        shown = replace(shown, pasted_maze=maze_of(maze.split(yours), maze))
    elif route is not None:
        fault, doubt = _unmarked_end(legend)
        if not fault:
            orders = tuple(run.order for run in runs.all if set(run.route) == places)
            message = runs.praise(orders, len(places) - 1, "route", "it is a valid one")
            if legend.misfit:
                shown = replace(shown, notes=(*shown.notes, OTHER_WALLS))
            mask = legend.swapped and set(legend.on_roads) == {"1"} and not beside_answer
            return replace(shown, message=message, orders=orders, doubt=SWAPPED if mask else "")
    elif runs.shortest is None and _stays_on_its_side(legend):
        doubt = (
            "" if beside_answer else "The map shows no route. If there is none, print “No path”."
        )
        return replace(shown, message="Correct: this maze has no route.", doubt=doubt, notes=())
    elif beside_answer and _shows_visits(legend) and is_more_than_a_slip(marked, runs.shortest):
        return replace(shown, notes=())
    else:
        fault = _break(maze, cells)
        doubt = _doubt(legend, cells, beside_answer)
    step = runs.deciding_steps(run.order, {fault.cell}).get(fault.cell) if fault.cell else None
    return replace(
        shown, correct=False, message=fault.says, doubt=doubt, cell=fault.cell, step=step
    )


def _readings(legend: Legend) -> Iterator[set[str]]:
    """Each set of symbols that could stand for the route."""
    marks = legend.marks
    for symbol in sorted(marks, key=lambda symbol: -len(marks[symbol]))[:MANY]:
        yield {symbol}
    pointers = set(filter(POINTER.fullmatch, marks))
    if len(pointers) > 1:
        yield pointers
    if all(map(str.isalnum, marks)) and _may_be_steps(marks):
        yield set(marks)
    if legend.start == legend.goal and legend.start not in marks:
        yield set()


def _may_be_steps(marks: dict[str, set[Cell]]) -> bool:
    """Numbers that are each used once must be in order. Letters or last digits may come round."""
    if any(len(cells) > 1 for cells in marks.values()):
        return len(marks) >= MANY
    steps = [min(marks[symbol]) for symbol in sorted(marks, key=lambda s: (len(s), s))]
    return all(are_neighbours(*pair) for pair in pairwise(steps))


def _cells(legend: Legend, kinds: set[str]) -> set[Cell]:
    return {cell for symbol in kinds for cell in legend.marks[symbol]}


def _may_hold_the_ends(legend: Legend, kinds: set[str]) -> bool:
    """An end may have a symbol of its own, but not that of the dead ends."""
    return all(symbol in kinds or symbol not in legend.marks for symbol in legend.ends.values())


def _promise(legend: Legend, kinds: set[str]) -> tuple[bool, int, int]:
    """How much these marks look like an attempt at the route."""
    cells = _cells(legend, kinds)
    touched = sum(not cells.isdisjoint(around(end)) for end in legend.ends)
    return _may_hold_the_ends(legend, kinds), touched, len(cells)


def _as_digits(legend: Legend, route: set[Cell]) -> bytes:
    maze, unmarked = legend.maze, {legend.blank, *legend.walls}
    digits = bytearray(maze.walls)
    for cells in legend.marks.values():
        for cell in cells:
            digits[maze.index(cell)] = ROUTE if cell in route else DEAD_END
    for end, digit in ((maze.start, ROUTE), (maze.goal, GOAL)):
        if legend.ends[end] not in unmarked:
            digits[maze.index(end)] = digit
    for at, symbol in enumerate(legend.symbols):
        if symbol == legend.wall != legend.blank:
            digits[at] = WALL
    return bytes(digits)


def _crossing(legend: Legend) -> Fault | None:
    for symbol, cells in legend.marks.items():
        if walls := [cell for cell in cells if not legend.maze.is_road(cell)]:
            here = label(min(walls))
            says = f"The route crosses a wall: {here} is a wall, but holds {quote(symbol)}."
            return Fault(min(walls), says)
    return None


def _unmarked_end(legend: Legend) -> tuple[Fault | None, str]:
    """A program may draw only what lies between the ends. To leave out just one is suspect."""
    blank = [end for end, symbol in legend.ends.items() if symbol in {legend.blank, *legend.walls}]
    if len(blank) != 1:
        return None, ""
    end = f"the {'goal' if blank[0] == legend.maze.goal else 'start'} {label(blank[0])}"
    return (
        Fault(blank[0], f"The marks never reach {end}: they stop beside it."),
        f"The marks are a route but for {end}. Is that left out on purpose? Mark it too.",
    )


def _stays_on_its_side(legend: Legend) -> bool:
    """Whether every mark can be reached from the start."""
    reachable = spread(legend.maze.start, legend.maze.is_road)
    return _cells(legend, set(legend.marks)) <= reachable.keys()


def _shows_visits(legend: Legend) -> bool:
    """The textbook's notation is 3 visited, 6 entrance, 9 exit."""
    maze, marked = legend.maze, _cells(legend, set(legend.marks))
    if (legend.start, legend.goal, *legend.marks) == ("6", "9", "3"):
        return maze.goal in spread(maze.start, (marked | {maze.goal}).__contains__)
    one_kind = len(legend.marks) == 1 or len(legend.marks) >= MANY
    return one_kind and is_breadth_first(maze, marked)


def _break(maze: Maze, marked: set[Cell]) -> Fault:
    """Why marks that are all on road are no route."""
    cells = marked | {maze.start, maze.goal}
    joined = spread(maze.start, cells.__contains__)
    if maze.goal not in joined:
        last = list(joined)[-1]
        if maze.goal in spread(maze.start, cells.__contains__, all_round):
            says = f"The route has a gap after {label(last)}, or its moves are diagonal."
            return Fault(last, f"{says} Here a route moves only down, right, up and left.")
        says = (
            f"The marks from the start stop at {label(last)}, and never reach {label(maze.goal)}."
        )
        return Fault(last, says)
    for cell in [*loose_ends(maze, cells), *sorted(cells - joined.keys())]:
        says = f"{label(cell)} is marked as route, but leads nowhere."
        return Fault(cell, f"{says} Unmark a dead end as you leave it.")
    return Fault(None, "No single route from the start to the goal takes in all the marks.")


def _doubt(legend: Legend, route: set[Cell], beside_answer: bool) -> str:
    """Why marks that are no route may not be meant as one."""
    maze, marked = legend.maze, _cells(legend, set(legend.marks))
    if len(legend.marks) > 2 and all(symbol.lstrip("-").isdecimal() for symbol in legend.marks):
        return "The map's numbers are no route. Are they distances? Print the route too."
    if legend.misfit:
        return "The map's walls are not those of this maze. Is it a map of another?"
    if (legend.start == legend.blank and marked.isdisjoint(all_round(maze.start))) or (
        len(route) > 2 and not any(near in route for cell in route for near in _others(cell))
    ):
        return (
            "The map's marks are scattered, and are no route. Print the route as a list of cells."
        )
    joined = maze.goal in spread(maze.start, (route | {maze.goal}).__contains__)
    if _shows_visits(legend) or (joined and (beside_answer or len(legend.marks) >= MANY)):
        return VISITS
    return ""


def _others(cell: Cell) -> Iterator[Cell]:
    return (near for near in all_round(cell) if near != cell)
