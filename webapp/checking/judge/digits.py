"""Judge a map in our own legend: 0 road, 1 wall, 2 route, 3 dead end, 6 goal."""

from dataclasses import replace
from operator import ne

from webapp.checking.judge.backtracking import map_faults
from webapp.checking.judge.diagnosis import forgotten, name_mistake
from webapp.checking.judge.other_maze import maze_of
from webapp.checking.judge.patches import holding, is_breadth_first, is_more_than_a_slip
from webapp.checking.judge.runs import Run, Runs
from webapp.checking.legend import Legend
from webapp.checking.task import Task
from webapp.checking.verdict import UnclearError, Verdict
from webapp.checking.walks import Fault
from webapp.maze import DEAD_END, GOAL, ORDERS, ROUTE, WALL, Cell, count, quote
from webapp.mistakes import MISTAKES
from webapp.solvers import SOLVERS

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


def judge_digits(legend: Legend, runs: Runs, beside_route: bool) -> Verdict:
    """Beside a right route, a map need not be one of backtracking."""
    maze = legend.maze
    for at, symbol in enumerate(legend.symbols):
        if symbol not in "0123456789" or len(symbol) > 1:
            where = maze.label(divmod(at, maze.cols))
            raise UnclearError(f"The map holds {quote(symbol)} at {where}, not a single digit.")
    yours = bytes(map(int, legend.symbols))
    if legend.swapped:
        verdict = _judge(maze, yours.translate(SWAP), runs, beside_route)
        return replace(verdict, notes=(SWAPPED, *verdict.notes))
    return _judge(maze, yours, runs, beside_route)


def _judge(maze: Task, yours: bytes, runs: Runs, beside_route: bool) -> Verdict:
    goal = maze.index(maze.goal)
    digits = yours[:goal] + bytes([GOAL]) + yours[goal + 1 :] if yours[goal] == ROUTE else yours
    moves = digits.count(ROUTE) if digits[goal] == GOAL else None
    run = min(runs.allowed, key=lambda run: sum(map(ne, run.final, digits)))
    orders = tuple(run.order for run in runs.all if run.final == digits)
    right = Verdict(True, "", order=run.order, expected=run.final, yours=yours, orders=orders)
    taken = frozenset() if moves is None else holding(maze, digits, ROUTE, GOAL)
    faults = [] if orders else map_faults(maze, digits)
    if not faults:
        message = runs.praise(orders, moves, "map", "it breaks no rule of backtracking")
        if not orders and any(forgotten(run.final) == digits for run in runs.all):
            message += " It shows no dead ends. If your program erases them, keep them as 3."
        dead_ends = holding(maze, digits, DEAD_END)
        return replace(right, message=message, taken=taken, dead_ends=dead_ends)

    mistake, mistake_order = name_mistake({yours, digits}, runs)
    visited = {divmod(at, maze.cols) for at, digit in enumerate(digits) if digit > WALL}
    flood = _same_walls(maze, digits) and is_breadth_first(maze, visited)
    # An assignment that asks for a shortest route does not ask for backtracking.
    any_search = maze.rules.shortest
    routed = (
        moves is not None
        and (any_search or not mistake)
        and not map_faults(maze, digits, backtracking=False)
    )
    if routed:
        search = "breadth-first search" if flood and moves == runs.shortest else None
        search = search or _other_solver(runs, run, digits)
        if search or beside_route or any_search:
            search = search or "a search other than backtracking"
            but = f"it is right for {search}, which may leave a dead end unfinished"
            return replace(right, message=runs.praise((), moves, "map", but), taken=taken)
    only_visits = flood and len(set(digits) - {0, WALL, GOAL}) == 1
    plainly = is_more_than_a_slip(len(visited), runs.shortest)
    if only_visits and plainly and beside_route and not mistake:
        return replace(right, message="Correct.")

    run = next((theirs for theirs in runs.all if theirs.order == mistake_order), run)
    cell, message, step = _blame(runs, run, digits, faults)
    if mistake:
        step = runs.first_wrong_step(runs.mistaken(run.order, mistake))
        known = MISTAKES[mistake]
        message += (
            f" The classic mistake “{known.solver.title}” gives exactly this map. {known.fix}"
        )
    may_be_right = only_visits and (beside_route or not mistake) and mistake != "keeps-going"
    return replace(
        right,
        correct=False,
        message=message,
        doubt=VISITS if may_be_right else "",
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


def _other_solver(runs: Runs, run: Run, digits: bytes) -> str | None:
    """The title of one of our other searches that gives exactly this map."""
    for name in ("astar", "greedy", "stack"):
        for order in dict.fromkeys((ORDERS[0], run.order)):
            if runs.trace(order, name).final == digits:
                return f"“{SOLVERS[name].title}”"
    return None
