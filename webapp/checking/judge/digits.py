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
from webapp.checking.judge.runs import Run, Runs
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.verdict import UnclearError, Verdict
from webapp.checking.walks import Fault
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, Cell, quote
from webapp.mistakes import MISTAKES
from webapp.trace import Trace
from webapp.translations.nouns import count

SWAP = bytes.maketrans(b"\0\1", b"\1\0")
SWAPPED = "Your map has 1 for road and 0 for wall, so it is read and shown with the two swapped."
NOT_BACKTRACKING = (
    "Its 2s are a route, but a map alone is judged as recursive backtracking. For another search, "
    "print the route too."
)
VISITS = (
    "The map marks the cells that a breadth-first search visits, but not its route. Print the "
    "route too."
)
MAY_BE_GUIDED = (
    "The map's 2s are a route, but its 3s are not those of backtracking. Is it a map of another "
    "search, such as A*? Print the route too."
)


def judge_digits(legend: Legend, runs: Runs, beside_route: bool, announced: bool) -> Verdict:
    """Beside a right route, a map need not be one of backtracking."""
    maze = legend.maze
    for at, symbol in enumerate(legend.symbols):
        if symbol not in "0123456789" or len(symbol) > 1:
            where = maze.label(divmod(at, maze.cols))
            raise UnclearError(f"The map holds {quote(symbol)} at {where}, not a single digit.")
    yours = bytes(map(int, legend.symbols))
    if legend.swapped:
        verdict = _judge(maze, yours.translate(SWAP), runs, beside_route, announced)
        return replace(verdict, notes=(SWAPPED, *verdict.notes))
    return _judge(maze, yours, runs, beside_route, announced)


def _judge(maze: Task, yours: bytes, runs: Runs, beside_route: bool, announced: bool) -> Verdict:
    goal = maze.index(maze.goal)
    digits = yours[:goal] + bytes([GOAL]) + yours[goal + 1 :] if yours[goal] == ROUTE else yours
    moves = digits.count(ROUTE) if digits[goal] == GOAL else None
    run = min(runs.allowed, key=lambda run: sum(map(ne, run.final, digits)))
    orders = tuple(run.order for run in runs.all if run.final == digits)
    right = Verdict(True, "", order=run.order, expected=run.final, yours=yours, orders=orders)
    taken = frozenset() if moves is None else holding(maze, digits, ROUTE, GOAL)
    # With diagonals, one route can wind through almost any patch of visits.
    may_be_aside = maze.movement.diagonals and beside_route and not orders
    if may_be_aside and _plainly_visits(maze, digits, runs):
        return replace(right, message="Correct.")
    faults = [] if orders else map_faults(maze, digits)
    if not faults:
        message = runs.praise(orders, taken, "map", "it breaks no rule of backtracking")
        if not orders and any(forgotten(run.final) == digits for run in runs.all):
            message += " It shows no dead ends. If your program erases them, keep them as 3."
        elif taken and not (orders or beside_route) and may_keep_its_dead_ends(maze, digits, runs):
            right = replace(right, doubt=LEFT_IN)
        dead_ends = holding(maze, digits, DEAD_END)
        return replace(right, message=message, taken=taken, dead_ends=dead_ends)

    mistake, mistake_order = name_mistake({yours, digits}, runs)
    # An assignment that asks for a shortest route does not ask for backtracking.
    any_search = maze.rules.shortest
    has_route = moves is not None and not map_faults(maze, digits, backtracking=False)
    routed = has_route and (any_search or not mistake)
    # One cell from a right run is likelier a slip, unless one of our listings seems to speak.
    is_a_slip = sum(map(ne, run.final, digits)) == 1 and not announced
    if routed or (has_route and announced):
        search = _flooding_search(maze, digits, runs)
        search = search or other_solver(runs, digits, run.order, not is_a_slip, announced)
        if search or (routed and (beside_route or any_search)):
            search = search or "a search other than backtracking"
            but = f"it is right for {search}, which may leave a dead end unfinished"
            return replace(right, message=runs.praise((), taken, "map", but), taken=taken)
    if beside_route and not mistake and _plainly_visits(maze, digits, runs):
        return replace(right, message="Correct.")

    run = next((theirs for theirs in runs.all if theirs.order == mistake_order), run)
    cell, message, step = _blame(runs, run, digits, faults)
    hint = ""
    if mistake:
        step = _first_wrong_step(runs, runs.mistaken(run.order, mistake), {yours, digits})
        known = MISTAKES[mistake]
        message += (
            f" The classic mistake “{known.solver.title}” gives exactly this map. {known.fix}"
        )
    else:
        about_dead_ends = routed or moves is None
        hint = other_movement(maze, lambda other: not map_faults(other, digits, about_dead_ends))
    may_be_right = (beside_route or not mistake) and mistake != "keeps-going"
    doubt = VISITS if may_be_right and _only_visits(maze, digits) else ""
    # Where moves differ in cost, students' own A* searches differ too much to be matched.
    if routed and maze.costs_vary and not (hint or is_a_slip) and runs.is_best(taken):
        doubt = MAY_BE_GUIDED
    only_a_trail = set(digits) <= {ROAD, WALL, ROUTE, GOAL} and _same_walls(maze, digits)
    if taken and only_a_trail and not (mistake or doubt) and is_a_followers_trail(maze, taken):
        doubt = ITS_WALK
    return replace(
        right,
        correct=False,
        message=message + hint,
        doubt=doubt and doubt + hint,
        order=run.order,
        expected=run.final,
        mistake=mistake,
        cell=cell,
        step=step,
        notes=(NOT_BACKTRACKING,) if routed else (),
        pasted_maze=None if _same_walls(maze, yours) else maze_of(maze.split(yours), maze),
    )


def judge_size(maze: Task, rows: list[bytes]) -> Verdict:
    """A map of another size cannot be right for this maze."""
    return Verdict(
        False,
        f"Your map has {count(len(rows), 'row')} of {len(rows[0]):,}, but this maze has "
        f"{count(maze.rows, 'row')} of {maze.cols:,}. Is it another, or cut short?",
        pasted_maze=maze_of(rows, maze),
    )


def _same_walls(maze: Task, digits: bytes) -> bool:
    return bytes(digit == WALL for digit in digits) == maze.walls


def _first_wrong_step(runs: Runs, replay: Trace, maps: set[bytes]) -> int | None:
    """A replay that keeps to four directions has no step to show for a map of eight."""
    is_another_run = replay.search.movement != runs.maze.movement and replay.final not in maps
    return None if is_another_run else runs.first_wrong_step(replay)


def _visited(maze: Task, digits: bytes) -> set[Cell]:
    return {maze.cell(at) for at, digit in enumerate(digits) if digit > WALL}


def _only_visits(maze: Task, digits: bytes) -> bool:
    """Whether one digit marks all that a flood visits."""
    one_digit = len(set(digits) - {0, WALL, GOAL}) == 1
    return one_digit and _same_walls(maze, digits) and is_flood(maze, _visited(maze, digits))


def _plainly_visits(maze: Task, digits: bytes, runs: Runs) -> bool:
    many = is_more_than_a_slip(len(_visited(maze, digits)), runs.shortest)
    return many and _only_visits(maze, digits)


def _flooding_search(maze: Task, digits: bytes, runs: Runs) -> str | None:
    """The search that visits just these cells, and finds as good a route."""
    route, visited = holding(maze, digits, ROUTE, GOAL), _visited(maze, digits)
    if len(route) - 1 == runs.shortest and is_breadth_first(maze, visited):
        return "breadth-first search"
    if runs.is_cheapest(route) and is_cheapest_first(maze, visited):
        return "Dijkstra's search"
    return None


def _blame(
    runs: Runs, run: Run, digits: bytes, faults: list[Fault]
) -> tuple[Cell, str, int | None]:
    """The first wrong cell, its rule and its step. One that differs from the run is likeliest."""
    maze = runs.maze
    differing = {divmod(at, maze.cols) for at, digit in enumerate(digits) if digit != run.final[at]}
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
        says += (
            f" With the order {run.order}, {maze.label(cell)} would hold {run.final[at]}, "
            f"not {digits[at]}."
        )
    return cell, says, steps.get(cell)
