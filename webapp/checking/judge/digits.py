"""Judge a map in our own legend: 0 road, 1 wall, 2 route, 3 dead end, 6 goal."""

from dataclasses import replace
from operator import ne

from webapp.checking.judge.backtracking import map_faults
from webapp.checking.judge.diagnosis import LEFT_IN, forgotten, may_keep_its_dead_ends, name_mistake
from webapp.checking.judge.following import ITS_WALK, is_a_followers_trail
from webapp.checking.judge.other_maze import maze_of
from webapp.checking.judge.other_movement import other_movement
from webapp.checking.judge.other_solvers import other_solver
from webapp.checking.judge.patches import (
    holding,
    is_breadth_first,
    is_cheapest_first,
    is_flood,
    is_more_than_a_slip,
)
from webapp.checking.judge.praise import praise_map, praise_other_search
from webapp.checking.judge.runs import Run, Runs
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.verdict import CORRECT, UnclearError, Verdict
from webapp.checking.walks import Fault
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, Cell, quote
from webapp.mistakes import MISTAKES
from webapp.trace import Trace
from webapp.translations import Phrase, sentences, tr
from webapp.translations.nouns import count

SWAP = bytes.maketrans(b"\0\1", b"\1\0")
SWAPPED = Phrase(
    "Your map has 1 for road and 0 for wall, so it is read and shown with the two swapped."
)
NOT_BACKTRACKING = Phrase(
    "Its 2s are a route, but a map alone is judged as recursive backtracking. For another search, "
    "print the route too."
)
VISITS = Phrase(
    "The map marks the cells that a breadth-first search visits, but not its route. Print the "
    "route too."
)
ALL_DEAD = Phrase(
    "Every marked cell holds 3, and so does the goal. If 3 is a dead end, your program walked over "
    "the goal without noticing, so check its test for it. If 3 means visited, print the route too."
)
NO_DEAD_ENDS = Phrase("It shows no dead ends. If your program erases them, keep them as 3.")
MAY_BE_GUIDED = Phrase(
    "The map's 2s are a route, but its 3s are not those of backtracking. Is it a map of another "
    "search, such as A*? Print the route too."
)


def judge_digits(legend: Legend, runs: Runs, beside_route: bool, announced: bool) -> Verdict:
    """Beside a right route, a map need not be one of backtracking."""
    maze = legend.maze
    for at, symbol in enumerate(legend.symbols):
        if symbol not in "0123456789" or len(symbol) > 1:
            cell = maze.label(maze.cell(at))
            raise UnclearError(
                tr(
                    "The map holds {symbol} at {cell}, not a single digit.",
                    symbol=quote(symbol),
                    cell=cell,
                )
            )
    yours = bytes(map(int, legend.symbols))
    if not legend.swapped:
        return _DigitMap(maze, yours, runs, beside_route, announced).judge()
    verdict = _DigitMap(maze, yours.translate(SWAP), runs, beside_route, announced).judge()
    return replace(verdict, notes=(SWAPPED, *verdict.notes))


def judge_size(maze: Task, rows: list[bytes]) -> Verdict:
    """A map of another size cannot be right for this maze."""
    says = tr(
        "Your map has {your_rows} of {your_cols:,}, but this maze has {rows} of {cols:,}. Is it "
        "another, or cut short?",
        your_rows=count(len(rows), "row"),
        your_cols=len(rows[0]),
        rows=count(maze.rows, "row"),
        cols=maze.cols,
    )
    return Verdict(False, says, pasted_maze=maze_of(rows, maze))


class _DigitMap:
    """A map in our legend, beside the run of backtracking that is nearest to it."""

    def __init__(
        self, maze: Task, yours: bytes, runs: Runs, beside_route: bool, announced: bool
    ) -> None:
        self.maze, self.yours, self.runs = maze, yours, runs
        self.beside_route, self.announced = beside_route, announced
        goal = maze.index(maze.goal)
        reached = yours[goal] in (ROUTE, GOAL)
        self.digits = yours[:goal] + bytes([GOAL]) + yours[goal + 1 :] if reached else yours
        """As `yours`, but a goal that was reached holds 6."""
        self.taken = holding(maze, self.digits, ROUTE, GOAL) if reached else frozenset()
        self.orders = tuple(run.order for run in runs.all if run.final == self.digits)
        self.nearest = min(runs.allowed, key=self._differences)

    def judge(self) -> Verdict:
        """It may be right for backtracking, for another search, or as the visits beside a route."""
        maze, digits = self.maze, self.digits
        if self.orders:
            return self._of_backtracking()
        # With diagonals, one route can wind through almost any patch of visits.
        if maze.movement.diagonals and self._is_an_aside():
            return self._right(CORRECT)
        faults = map_faults(maze, digits)
        if not faults:
            return self._of_backtracking()

        mistake, order = name_mistake({self.yours, digits}, self.runs)
        has_route = bool(self.taken) and not map_faults(maze, digits, backtracking=False)
        # An assignment that asks for a shortest route does not ask for backtracking.
        routed = has_route and (maze.rules.shortest or not mistake)
        if has_route and (search := self._other_search(routed)):
            return self._right(praise_other_search(self.runs, search, self.taken), self.taken)
        if not mistake and self._is_an_aside():
            return self._right(CORRECT)
        run = next((run for run in self.runs.all if run.order == order), self.nearest)
        return self._wrong(faults, run, mistake, routed)

    def _right(self, reason: str, taken: frozenset[Cell] = frozenset()) -> Verdict:
        run = self.nearest
        shown = Verdict(True, reason, order=run.order, expected=run.final, yours=self.yours)
        return replace(shown, orders=self.orders, taken=taken)

    def _of_backtracking(self) -> Verdict:
        maze, digits, runs = self.maze, self.digits, self.runs
        reason, doubt = praise_map(runs, self.orders, self.taken), ""
        if not self.orders:
            if any(forgotten(run.final) == digits for run in runs.all):
                reason = sentences(reason, NO_DEAD_ENDS)
            elif self.taken and not self.beside_route:
                doubt = LEFT_IN if may_keep_its_dead_ends(maze, digits, runs) else ""
        dead_ends = holding(maze, digits, DEAD_END)
        return replace(self._right(reason, self.taken), doubt=doubt, dead_ends=dead_ends)

    def _other_search(self, routed: bool) -> str | None:
        """The name of a search that may leave this map, whose 2s are a route."""
        if not (routed or self.announced):
            return None
        maze, runs, visited = self.maze, self.runs, self._visited()
        if len(self.taken) - 1 == runs.shortest and is_breadth_first(maze, visited):
            return tr("breadth-first search")
        if runs.is_cheapest(self.taken) and is_cheapest_first(maze, visited):
            return tr("Dijkstra's search")
        widely = not self._is_a_slip()
        if ours := other_solver(runs, self.digits, self.nearest.order, widely, self.announced):
            return ours
        any_will_do = routed and (self.beside_route or maze.rules.shortest)
        return tr("a search other than backtracking") if any_will_do else None

    def _wrong(self, faults: list[Fault], run: Run, mistake: str | None, routed: bool) -> Verdict:
        """`routed` says that its 2s are a route, so that only its 3s can be at fault."""
        maze, runs, digits = self.maze, self.runs, self.digits
        cell, reason, step = _blame(runs, run, digits, faults)
        hint = ""
        if mistake:
            step = self._first_wrong_step(runs.mistaken(run.order, mistake))
            known = MISTAKES[mistake]
            named = tr(
                "The classic mistake “{title}” gives exactly this map.", title=known.solver.title
            )
            reason = sentences(reason, named, known.fix)
        else:
            of_dead_ends = routed or not self.taken
            hint = other_movement(maze, lambda other: not map_faults(other, digits, of_dead_ends))
        doubt = self._doubt(mistake, may_be_guided=routed and not hint)
        return Verdict(
            False,
            sentences(reason, hint),
            doubt=doubt and sentences(doubt, hint),
            order=run.order,
            expected=run.final,
            yours=self.yours,
            mistake=mistake,
            cell=cell,
            step=step,
            notes=(NOT_BACKTRACKING,) if routed else (),
            pasted_maze=None if self._has_our_walls() else maze_of(maze.split(self.yours), maze),
        )

    def _doubt(self, mistake: str | None, may_be_guided: bool) -> str:
        """Why a map that breaks a rule of backtracking may be right for what it is."""
        maze, taken = self.maze, self.taken
        # Where moves differ in cost, students' own A* searches differ too much to be matched.
        if may_be_guided and maze.costs_vary and not self._is_a_slip() and self.runs.is_best(taken):
            return MAY_BE_GUIDED
        if (self.beside_route or not mistake) and mistake != "keeps-going" and self._is_a_flood():
            return ALL_DEAD if self.digits[maze.index(maze.goal)] == DEAD_END else VISITS
        only_a_trail = set(self.digits) <= {ROAD, WALL, ROUTE, GOAL} and self._has_our_walls()
        if taken and only_a_trail and not mistake and is_a_followers_trail(maze, taken):
            return ITS_WALK
        return ""

    def _differences(self, run: Run) -> int:
        return sum(map(ne, run.final, self.digits))

    def _is_a_slip(self) -> bool:
        """One cell from a right run is likelier a slip, unless one of our listings announces it."""
        return self._differences(self.nearest) == 1 and not self.announced

    def _has_our_walls(self) -> bool:
        return bytes(digit == WALL for digit in self.digits) == self.maze.walls

    def _visited(self) -> set[Cell]:
        return {self.maze.cell(at) for at, digit in enumerate(self.digits) if digit > WALL}

    def _is_a_flood(self) -> bool:
        """Whether one digit marks all that a search visits as it spreads evenly."""
        one_digit = len(set(self.digits) - {ROAD, WALL, GOAL}) == 1
        return one_digit and self._has_our_walls() and is_flood(self.maze, self._visited())

    def _is_an_aside(self) -> bool:
        """Whether it only shows, beside a right route, the many cells that were visited."""
        if not self.beside_route:
            return False
        return is_more_than_a_slip(len(self._visited()), self.runs.shortest) and self._is_a_flood()

    def _first_wrong_step(self, replay: Trace) -> int | None:
        """A replay that keeps to four directions has no step to show for a map of eight."""
        moves_alike = replay.search.movement == self.maze.movement
        is_this_run = moves_alike or replay.final in (self.yours, self.digits)
        return self.runs.first_wrong_step(replay) if is_this_run else None


def _blame(
    runs: Runs, run: Run, digits: bytes, faults: list[Fault]
) -> tuple[Cell, str, int | None]:
    """The first wrong cell, its rule and its step. One that differs from the run is likeliest."""
    maze = runs.maze
    differing = {maze.cell(at) for at, digit in enumerate(digits) if digit != run.final[at]}
    cell, says = faults[0]
    steps = runs.deciding_steps(run.order, differing | {cell} if cell else differing)

    def when(cell: Cell) -> tuple[bool, int, Cell]:
        return cell not in steps, steps.get(cell, 0), cell

    likely = [(cell, says) for cell, says in faults if cell is not None and cell in differing]
    if likely:
        cell, says = min(likely, key=lambda fault: when(fault[0]))
    elif cell is None or len(differing) == 1:
        cell = min(differing, key=when)
        at = maze.index(cell)
        instead = tr(
            "With the order {order}, {cell} would hold {right}, not {yours}.",
            order=run.order,
            cell=maze.label(cell),
            right=run.final[at],
            yours=digits[at],
        )
        says = sentences(says, instead)
    return cell, says, steps.get(cell)
