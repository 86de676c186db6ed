"""Judge a map in any symbols, by how it differs from the maze.

Whatever is neither wall nor blank is a mark. The map is right if no mark is on a wall, and the
marks of one kind are a route. Marks of other kinds may be dead ends, or visits.
"""

from dataclasses import replace
from functools import cache

from webapp.checking.judge.diagnosis import LEFT_IN, keeps_its_dead_ends, may_keep_its_dead_ends
from webapp.checking.judge.following import ITS_WALK, is_a_followers_trail
from webapp.checking.judge.marks import MANY, cells_of, crossing, read_route, shows_visits
from webapp.checking.judge.other_maze import maze_of
from webapp.checking.judge.other_movement import other_movement
from webapp.checking.judge.patches import (
    all_round,
    first_cut_corner,
    is_more_than_a_slip,
    is_one_route,
    is_one_trail,
    loose_ends,
    reachable,
    reaches_the_goal,
    spread,
)
from webapp.checking.judge.runs import Runs
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.verdict import Verdict
from webapp.checking.walks import AN_EXIT, Fault
from webapp.maze import DEAD_END, GOAL, ROUTE, WALL, Cell, quote

SWAPPED = (
    "This may be the route as a mask of 1s, or only the maze with 0 and 1 swapped: on this maze "
    "they are the same. Print the route as a list of cells too."
)
NO_ROUTE = "The map shows no route. If there is none, print “No path”."
OTHER_WALLS = "Some walls of the map differ from the maze, away from the route."
STRAY_ARROWS = "Some of the map's arrows are a route, but not all. Draw only the route."
SLANTING = frozenset("↖↗↘↙")
ARROWS = frozenset("←↑→↓<^>v") | SLANTING
VISITS = "The map marks the cells that a search visits, but not its route. Print the route too."


def judge_drawing(legend: Legend, runs: Runs, beside_answer: bool) -> Verdict:
    """Beside a right route, or a right "no route", a map may show only where the search went."""
    maze = legend.maze
    visited = len(legend.ends) + len(legend.marked)
    only_visits = cache(
        lambda: is_more_than_a_slip(visited, runs.shortest) and shows_visits(legend)
    )
    # With diagonals, one route can wind through almost any patch of visits.
    is_aside = maze.movement.diagonals and beside_answer and only_visits()
    kinds, is_route = (set(), False) if is_aside else read_route(legend)
    cells = cells_of(legend, kinds)
    yours = _as_digits(legend, cells)
    places = {maze.index(cell) for cell in cells | {maze.start, maze.goal}}
    run = max(
        runs.allowed, key=lambda run: len(places.intersection(run.route)) - len(run.route) / 2
    )
    right = Verdict(True, "Correct.", order=run.order, expected=run.final, yours=yours)
    symbols = " ".join(map(quote, sorted(kinds))) if len(kinds) <= 2 * MANY else "a step"
    notes = [f"The route was read from the cells that hold {symbols}."] if kinds else []

    def wrong(fault: Fault, doubt: str = "") -> Verdict:
        cell, says = fault
        step = runs.deciding_steps(run.order, {cell}).get(cell) if cell else None
        found = replace(right, correct=False, message=says, cell=cell, step=step)
        return replace(found, doubt=doubt, notes=tuple(notes))

    if fault := crossing(legend):
        return replace(wrong(fault), pasted_maze=maze_of(maze.split(yours), maze))
    if is_route and (unmarked := _unmarked_end(legend)):
        return wrong(*unmarked)
    if is_route:
        taken = frozenset(map(maze.cell, places))
        orders = tuple(run.order for run in runs.all if set(run.route) == places)
        message = runs.praise(orders, taken, "route", "it is a valid one")
        notes += [OTHER_WALLS] if legend.misfit else []
        is_echo = legend.swapped and set(legend.on_roads) == {"1"} and not beside_answer
        doubt = SWAPPED if is_echo else STRAY_ARROWS if _has_stray_arrows(legend, kinds) else ""
        if maze.movement.diagonals and len(kinds) == 1 and not (doubt or orders or beside_answer):
            left_in = may_keep_its_dead_ends(maze, yours, runs)
            floods = only_visits() and not is_one_trail(maze, taken)
            doubt = LEFT_IN if left_in else VISITS if floods else ""
        routed = replace(right, taken=taken, orders=orders)
        return replace(routed, message=message, doubt=doubt, notes=tuple(notes))
    if runs.shortest is None and _stays_on_its_side(legend):
        doubt = "" if beside_answer else NO_ROUTE
        return replace(right, message="Correct: this maze has no route.", doubt=doubt)
    if beside_answer and only_visits():
        return right
    cell, says = _break(maze, cells)
    doubt, hint = _doubt(legend, cells, beside_answer), _other_movement(legend, cells, runs)
    if hint and kinds & SLANTING:  # Then the marks are plainly meant as a route.
        doubt = ""
    if not doubt and not keeps_its_dead_ends(yours, runs) and is_a_followers_trail(maze, cells):
        doubt = ITS_WALK
    return wrong(Fault(cell, says + hint), doubt and doubt + hint)


def _other_movement(legend: Legend, route: set[Cell], runs: Runs) -> str:
    """With diagonals, dead ends that were left in often pass for a route. That is no hint."""
    maze = legend.maze
    if keeps_its_dead_ends(_as_digits(legend, route), runs):
        return ""
    return other_movement(
        maze, lambda other: read_route(Legend(other, legend.symbols, maze.goal))[1]
    )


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


def _unmarked_end(legend: Legend) -> tuple[Fault, str] | None:
    """A program may draw only what lies between the ends. To leave out just one is suspect."""
    blank = [end for end, symbol in legend.ends.items() if symbol in {legend.blank, *legend.walls}]
    if len(blank) != 1:
        return None
    maze = legend.maze
    end = f"the {'goal' if blank[0] == maze.goal else 'start'} {maze.label(blank[0])}"
    return (
        Fault(blank[0], f"The marks never reach {end}: they stop beside it."),
        f"The marks are a route but for {end}. Is that left out on purpose? Mark it too.",
    )


def _has_stray_arrows(legend: Legend, kinds: set[str]) -> bool:
    """Arrows of one kind may be a route by chance, across a detour that the others leave broken."""
    arrows = ARROWS.intersection(legend.marks)
    return (
        bool(kinds)
        and kinds < arrows
        and not is_one_route(legend.maze, cells_of(legend, {*arrows}))
    )


def _stays_on_its_side(legend: Legend) -> bool:
    """Whether every mark can be reached from the start."""
    return legend.marked <= reachable(legend.maze).keys()


def _break(maze: Task, marked: set[Cell]) -> Fault:
    """Why marks that are all on road are no route."""
    cells = marked | {maze.start, maze.goal}
    if fault := first_cut_corner(maze, cells):
        return fault
    joined = spread(maze.start, cells.__contains__, maze.around)
    if maze.goal not in joined:
        last = list(joined)[-1]
        if maze.goal in spread(maze.start, cells.__contains__, all_round):
            says = f"The route has a gap after {maze.label(last)}, or its moves are diagonal."
            return Fault(last, f"{says} Here a route moves only down, right, up and left.")
        missed = AN_EXIT if maze.rules.any_exit else maze.label(maze.goal)
        says = f"The marks from the start stop at {maze.label(last)}, and never reach {missed}."
        return Fault(last, says)
    for cell in [*loose_ends(maze, cells), *sorted(cells - joined.keys())]:
        says = f"{maze.label(cell)} is marked as route, but leads nowhere."
        return Fault(cell, f"{says} Unmark a dead end as you leave it.")
    return Fault(None, "No single route from the start to the goal takes in all the marks.")


def _doubt(legend: Legend, route: set[Cell], beside_answer: bool) -> str:
    """Why marks that are no route may not be meant as one."""
    maze, marked = legend.maze, legend.marked
    numbers = (symbol.lstrip("-").replace(".", "").isdecimal() for symbol in legend.marks)
    if len(legend.marks) > 2 and all(numbers):
        return "The map's numbers are no route. Are they distances? Print the route too."
    if legend.misfit:
        return "The map's walls are not those of this maze. Is it a map of another?"
    adrift = legend.start == legend.blank and marked.isdisjoint(all_round(maze.start))
    touching = (len(route.intersection(all_round(cell))) > 1 for cell in route)
    if adrift or (len(route) > 2 and not any(touching)):
        return "The map's marks are no trail from the start. Print the route as a list of cells."
    joined = reaches_the_goal(maze, route)
    if shows_visits(legend) or (joined and (beside_answer or len(legend.marks) >= MANY)):
        return VISITS
    return ""
