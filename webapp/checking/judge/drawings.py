"""Judge a map in any symbols, by how it differs from the maze.

Whatever is neither wall nor blank is a mark. The map is right if no mark is on a wall, and the
marks of one kind are a route. Marks of other kinds may be dead ends, or visits.
"""

from dataclasses import replace
from functools import cached_property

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
from webapp.checking.judge.praise import NO_ROUTE, praise_route
from webapp.checking.judge.runs import Run, Runs
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.verdict import CORRECT, Verdict
from webapp.checking.walks import Fault
from webapp.maze import DEAD_END, GOAL, ROUTE, WALL, Cell, quote
from webapp.translations import Phrase, sentences, tr

SWAPPED = Phrase(
    "This may be the route as a mask of 1s, or only the maze with 0 and 1 swapped: on this maze "
    "they are the same. Print the route as a list of cells too."
)
SHOWS_NONE = Phrase("The map shows no route. If there is none, print “No path”.")
OTHER_WALLS = Phrase("Some walls of the map differ from the maze, away from the route.")
STRAY_ARROWS = Phrase("Some of the map's arrows are a route, but not all. Draw only the route.")
SLANTING = frozenset("↖↗↘↙")
ARROWS = frozenset("←↑→↓<^>v") | SLANTING
VISITS = Phrase(
    "The map marks the cells that a search visits, but not its route. Print the route too."
)
NOT_A_TRAIL = Phrase(
    "The map's marks are no trail from the start. Print the route as a list of cells."
)


def judge_drawing(legend: Legend, runs: Runs, beside_answer: bool) -> Verdict:
    """Beside a right route, or a right "no route", a map may show only where the search went."""
    return _Drawing(legend, runs, beside_answer).judge()


class _Drawing:
    """A map in any symbols, with the marks that are likeliest to be its route."""

    def __init__(self, legend: Legend, runs: Runs, beside_answer: bool) -> None:
        self.maze, self.legend, self.runs = legend.maze, legend, runs
        self.beside_answer = beside_answer
        # With diagonals, one route can wind through almost any patch of visits.
        is_aside = self.maze.movement.diagonals and beside_answer and self._shows_only_visits
        self.kinds, self.is_route = (set[str](), False) if is_aside else read_route(legend)
        self.cells = cells_of(legend, self.kinds)
        self.yours = _as_digits(legend, self.cells)
        self.places = set(map(self.maze.index, {*self.cells, *legend.ends}))
        self.nearest = max(runs.allowed, key=self._likeness)

    def judge(self) -> Verdict:
        """Marks that are no route are still right if they only show where the search went."""
        maze, legend = self.maze, self.legend
        if fault := crossing(legend):
            return replace(self._wrong(fault), pasted_maze=maze_of(maze.split(self.yours), maze))
        if self.is_route:
            unmarked = _unmarked_end(legend)
            return self._wrong(*unmarked) if unmarked else self._of_a_route()
        if self.runs.shortest is None and _stays_on_its_side(legend):
            return replace(self._right(NO_ROUTE), doubt="" if self.beside_answer else SHOWS_NONE)
        if self.beside_answer and self._shows_only_visits:
            return self._right(CORRECT)
        return self._of_a_broken_route()

    def _right(self, reason: str) -> Verdict:
        run = self.nearest
        return Verdict(True, reason, order=run.order, expected=run.final, yours=self.yours)

    def _wrong(self, fault: Fault, doubt: str = "") -> Verdict:
        cell, says = fault
        step = self.runs.deciding_steps(self.nearest.order, {cell}).get(cell) if cell else None
        wrong = replace(self._right(says), correct=False, cell=cell, step=step)
        return replace(wrong, doubt=doubt, notes=self._notes())

    def _of_a_route(self) -> Verdict:
        taken = frozenset(map(self.maze.cell, self.places))
        orders = tuple(run.order for run in self.runs.all if set(run.route) == self.places)
        return replace(
            self._right(praise_route(self.runs, orders, taken)),
            taken=taken,
            orders=orders,
            doubt=self._may_be_chance(taken, is_expected=bool(orders)),
            notes=(*self._notes(), OTHER_WALLS) if self.legend.misfit else self._notes(),
        )

    def _may_be_chance(self, taken: frozenset[Cell], is_expected: bool) -> str:
        """Why marks that are a route may not be meant as one."""
        maze, legend = self.maze, self.legend
        if legend.swapped and set(legend.on_roads) == {"1"} and not self.beside_answer:
            return SWAPPED
        if _has_stray_arrows(legend, self.kinds):
            return STRAY_ARROWS
        if is_expected or self.beside_answer or not maze.movement.diagonals or len(self.kinds) != 1:
            return ""
        if may_keep_its_dead_ends(maze, self.yours, self.runs):
            return LEFT_IN
        return VISITS if self._shows_only_visits and not is_one_trail(maze, taken) else ""

    def _of_a_broken_route(self) -> Verdict:
        maze, cells = self.maze, self.cells
        cell, says = _break(maze, cells)
        # With diagonals, dead ends that were left in often pass for a route. That is no hint.
        left_in = keeps_its_dead_ends(self.yours, self.runs)
        hint = "" if left_in else other_movement(maze, self._is_a_route_of)
        plainly_meant = hint and self.kinds & SLANTING
        doubt = "" if plainly_meant else _doubt(self.legend, cells, self.beside_answer)
        if not (doubt or left_in) and is_a_followers_trail(maze, cells):
            doubt = ITS_WALK
        return self._wrong(Fault(cell, sentences(says, hint)), doubt and sentences(doubt, hint))

    def _is_a_route_of(self, other: Task) -> bool:
        return read_route(Legend(other, self.legend.symbols, self.maze.goal))[1]

    def _likeness(self, run: Run) -> float:
        """Each cell of the run's route counts for it if it is marked, and against it if not."""
        return len(self.places.intersection(run.route)) - len(run.route) / 2

    def _notes(self) -> tuple[str, ...]:
        if len(self.kinds) > 2 * MANY:
            return (tr("The route was read from the cells that hold a step."),)
        symbols = " ".join(map(quote, sorted(self.kinds)))
        return (
            (tr("The route was read from the cells that hold {symbols}.", symbols=symbols),)
            if symbols
            else ()
        )

    @cached_property
    def _shows_only_visits(self) -> bool:
        visited = len(self.legend.ends) + len(self.legend.marked)
        return is_more_than_a_slip(visited, self.runs.shortest) and shows_visits(self.legend)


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
    cell = maze.label(blank[0])
    end = (
        tr("the goal {cell}", cell=cell)
        if blank[0] == maze.goal
        else tr("the start {cell}", cell=cell)
    )
    return (
        Fault(blank[0], tr("The marks never reach {end}: they stop beside it.", end=end)),
        tr(
            "The marks are a route but for {end}. Is that left out on purpose? Mark it too.",
            end=end,
        ),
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
            says = tr(
                "The route has a gap after {cell}, or its moves are diagonal. Here a route "
                "moves only down, right, up and left.",
                cell=maze.label(last),
            )
        elif maze.rules.any_exit:
            says = tr(
                "The marks from the start stop at {cell}, and never reach an exit.",
                cell=maze.label(last),
            )
        else:
            says = tr(
                "The marks from the start stop at {cell}, and never reach {goal}.",
                cell=maze.label(last),
                goal=maze.label(maze.goal),
            )
        return Fault(last, says)
    if astray := loose_ends(maze, cells) or sorted(cells - joined.keys()):
        cell = astray[0]
        return Fault(
            cell,
            tr(
                "{cell} is marked as route, but leads nowhere. Unmark a dead end as you leave it.",
                cell=maze.label(cell),
            ),
        )
    return Fault(None, tr("No single route from the start to the goal takes in all the marks."))


def _doubt(legend: Legend, route: set[Cell], beside_answer: bool) -> str:
    """Why marks that are no route may not be meant as one."""
    maze, marked = legend.maze, legend.marked
    numbers = (symbol.lstrip("-").replace(".", "").isdecimal() for symbol in legend.marks)
    if len(legend.marks) > 2 and all(numbers):
        return tr("The map's numbers are no route. Are they distances? Print the route too.")
    if legend.misfit:
        return tr("The map's walls are not those of this maze. Is it a map of another?")
    adrift = legend.start == legend.blank and marked.isdisjoint(all_round(maze.start))
    touching = (len(route.intersection(all_round(cell))) > 1 for cell in route)
    if adrift or (len(route) > 2 and not any(touching)):
        return NOT_A_TRAIL
    joined = reaches_the_goal(maze, route)
    if shows_visits(legend) or (joined and (beside_answer or len(legend.marks) >= MANY)):
        return VISITS
    return ""
