"""Judge what a student's own solver printed. The rules are in docs/checker.md."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import eq, ne

from webapp.maze import (
    GOAL,
    MAX_SIDE,
    ORDERS,
    ROAD,
    ROUTE,
    WALL,
    Cell,
    Maze,
    MazeError,
    Order,
    count,
    label,
)
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.teaching.covering import UndecidedError, around
from webapp.teaching.diagnosis import forgotten, name_mistake
from webapp.teaching.mistakes import MISTAKES
from webapp.teaching.paste import ONLY_WALLS, PastedRoute, read_paste
from webapp.teaching.rules import Fault, map_faults, route_fault
from webapp.trace import Trace, solve

# A check makes 24 runs or more. Up to here, too, a mistake that ends can be replayed to its end.
LARGEST_MAZE = 100_000

FLIP = bytes.maketrans(b"\0\1", b"\1\0")
FLIPPED = "Your map has 1 for road and 0 for wall, so it is read and shown with the two swapped."
UNDECIDED = (
    "This map cannot be judged. No fixed order gives it, and its 2s touch in too many ways to "
    "tell whether they are one route. Print the route as a list of cells, and check that."
)
TEXTBOOK = (
    "This map has 6 for the entrance and 9 for the exit, so it does not tell the route from the "
    "dead ends. Print 2 for the route, 3 for dead ends and 6 for the goal, or a list of cells."
)
MISREADINGS: dict[str, Callable[[Sequence[Cell]], Sequence[Cell]]] = {
    "it is written goal first. Print it from the start": lambda cells: cells[::-1],
    "its cells are (x,y). Print each as (row,column)": lambda cells: [c[::-1] for c in cells],
    "its cells are (x,y), goal first. Print (row,column), from the start": (
        lambda cells: [cell[::-1] for cell in reversed(cells)]
    ),
    "it counts from 1. Count rows and columns from 0": (
        lambda cells: [(row - 1, col - 1) for row, col in cells]
    ),
}


@dataclass(frozen=True)
class Verdict:
    """The answer to one check."""

    correct: bool
    message: str
    order: Order
    """The order whose run is nearest to the output, and is shown as expected."""
    expected: bytes
    """The final map of `recursive` under `order`."""
    yours: bytes | None = None
    """The output, as a digit from 0 to 9 for each cell. None if it is of another size."""
    orders: tuple[Order, ...] = ()
    """The orders that give exactly this output."""
    mistake: str | None = None
    mistake_order: Order | None = None
    cell: Cell | None = None
    """The first wrong cell. It is always inside the maze."""
    step: int | None = None
    """The step, from 1, at which the expected run decides that cell."""
    pasted_maze: Maze | None = None
    """The maze of the output, if its walls or its size differ."""
    notes: tuple[str, ...] = ()
    """What was assumed in reading the output."""


def check(maze: Maze, text: str) -> Verdict:
    """Judge a program's output. Raises MazeError if it holds nothing that can be judged."""
    if len(maze.walls) > LARGEST_MAZE:
        raise MazeError(
            f"The checker takes mazes of up to {LARGEST_MAZE:,} cells, and this one has "
            f"{len(maze.walls):,}. Try your program on a smaller maze."
        )
    paste = read_paste(maze, text)
    runs = [solve(maze, SOLVERS["recursive"], order) for order in ORDERS]
    if isinstance(paste, PastedRoute):
        verdict = _judge_route(maze, paste.cells, runs)
    elif (len(paste.rows), len(paste.rows[0])) == (maze.rows, maze.cols):
        verdict = _judge_map(maze, b"".join(paste.rows), runs)
    else:
        message = (
            f"Your map has {count(len(paste.rows), 'row')} of {len(paste.rows[0]):,}, but this "
            f"maze has {count(maze.rows, 'row')} of {maze.cols:,}. Is it another, or cut short?"
        )
        other = _maze_of(paste.rows, maze)
        verdict = Verdict(False, message, runs[0].order, runs[0].final, pasted_maze=other)
    return replace(verdict, notes=paste.notes + verdict.notes)


def _judge_map(maze: Maze, yours: bytes, runs: Sequence[Trace]) -> Verdict:
    goal = maze.index(maze.goal)
    if yours[goal] == 9 and yours[maze.index(maze.start)] == 6:
        raise MazeError(TEXTBOOK)
    flipped = yours.translate(FLIP)
    # A single swapped digit is a wrong cell, not another notation.
    if flipped.translate(ONLY_WALLS) == maze.walls and sum(map(ne, flipped, yours)) > 1:
        verdict = _judge_map(maze, flipped, runs)
        return replace(verdict, notes=(FLIPPED, *verdict.notes))
    digits = yours[:goal] + bytes([GOAL]) + yours[goal + 1 :] if yours[goal] == ROUTE else yours
    run = min(runs, key=lambda run: sum(map(ne, run.final, digits)))
    orders = tuple(run.order for run in runs if run.final == digits)
    try:
        faults = [] if orders else map_faults(maze, digits)
    except UndecidedError:
        raise MazeError(UNDECIDED) from None
    if not faults:
        moves = digits.count(ROUTE) if digits[goal] == GOAL else None
        message = _praise(maze, orders, moves, "map", "it breaks no rule of backtracking")
        if not orders and any(forgotten(run.final) == digits for run in runs):
            message += " It shows no dead ends. If your program erases them, keep them as 3."
        return Verdict(True, message, run.order, run.final, yours, orders)

    steps = _deciding_steps(run)
    cell, message = _blame(run, steps, digits, faults)
    mistake, mistake_order = name_mistake({yours, digits}, runs)
    if mistake:
        known = MISTAKES[mistake]
        message += (
            f" The classic mistake “{known.solver.title}” gives exactly this map. {known.fix}"
        )
    same_walls = yours.translate(ONLY_WALLS) == maze.walls
    return Verdict(
        False,
        message,
        run.order,
        run.final,
        yours,
        mistake=mistake,
        mistake_order=mistake_order,
        cell=cell,
        step=steps.get(cell),
        pasted_maze=None if same_walls else _maze_of(maze.split(yours), maze),
        notes=_other_solver(run, digits),
    )


def _judge_route(maze: Maze, cells: list[Cell], runs: Sequence[Trace]) -> Verdict:
    run = max(runs, key=lambda run: [*map(eq, run.route, cells), False].index(False))
    yours = bytearray(maze.walls)
    for row, col in cells:
        if 0 <= row < maze.rows and 0 <= col < maze.cols:
            yours[maze.index((row, col))] = ROUTE
    fault = route_fault(maze, cells)
    if fault is None:
        orders = tuple(run.order for run in runs if run.route == cells)
        message = _praise(maze, orders, len(cells) - 1, "route", "it is a valid one")
        return Verdict(True, message, run.order, run.final, bytes(yours), orders)

    message = fault.says
    for cause, reread in MISREADINGS.items():
        if route_fault(maze, reread(cells)) is None:
            message += f" The list would be a route, but {cause}."
            break
    step = _deciding_steps(run).get(fault.cell) if fault.cell else None
    return Verdict(False, message, run.order, run.final, bytes(yours), cell=fault.cell, step=step)


def _praise(maze: Maze, orders: Sequence[Order], moves: int | None, what: str, but: str) -> str:
    if len(orders) == len(ORDERS):
        source = f"Every order gives exactly this {what}."
    elif len(orders) > 1:
        source = f"The orders {', '.join(orders[:-1])} and {orders[-1]} give exactly this {what}."
    elif orders:
        source = f"The order {orders[0]} gives exactly this {what}."
    else:
        source = f"No fixed order gives this {what}, but {but}."
    if moves is None:
        return f"Correct: this maze has no route. {source}"
    shortest = shortest_moves(maze)
    beside = "and none is shorter" if moves == shortest else f"and the shortest has {shortest:,}"
    return f"Correct. {source} Your route has {count(moves, 'move')}, {beside}."


def _blame(
    run: Trace, steps: dict[Cell, int], digits: bytes, faults: list[Fault]
) -> tuple[Cell, str]:
    """The first wrong cell and its rule. A cell that differs from the run is the likeliest."""
    cols = run.maze.cols
    differing = {divmod(at, cols) for at, digit in enumerate(digits) if digit != run.final[at]}

    def when(cell: Cell) -> tuple[int, Cell]:
        return steps.get(cell, len(run) + 1), cell

    likely = [(cell, says) for cell, says in faults if cell is not None and cell in differing]
    if likely:
        return min(likely, key=lambda fault: when(fault[0]))
    cell, says = faults[0]
    if cell is None or len(differing) == 1:
        cell = min(differing, key=when)
        at = run.maze.index(cell)
        says += (
            f" With the order {run.order}, {label(cell)} would hold {run.final[at]}, "
            f"not {digits[at]}."
        )
    return cell, says


def _deciding_steps(run: Trace) -> dict[Cell, int]:
    """The step that last writes each cell, or else the first that enters a neighbour of it."""
    written: dict[Cell, int] = {}
    passed: dict[Cell, int] = {}
    for step, (kind, cell) in enumerate(run.steps(), 1):
        if kind.write is not None:
            written[cell] = step
        if kind.write == ROUTE:
            for near in around(cell):
                passed.setdefault(near, step)
    return passed | written


def _other_solver(run: Trace, digits: bytes) -> tuple[str, ...]:
    """A note if the map is right for a search that is not backtracking."""
    for name in ("bfs", "astar", "stack"):
        for order in dict.fromkeys((ORDERS[0], run.order)):
            if solve(run.maze, SOLVERS[name], order).final == digits:
                return (
                    f"“{SOLVERS[name].title}” gives exactly this map, but maps are judged as "
                    "recursive backtracking. For another search, check its list of cells.",
                )
    return ()


def _maze_of(rows: list[bytes], current: Maze) -> Maze | None:
    """The maze that a map shows. Its marks decide the ends where the present ones do not fit."""
    if len(rows) * len(rows[0]) > LARGEST_MAZE or max(len(rows), len(rows[0])) > MAX_SIDE:
        return None
    digit = {(r, c): d for r, row in enumerate(rows) for c, d in enumerate(row) if d != WALL}
    if not digit:
        return None
    route = [cell for cell in digit if digit[cell] in (ROUTE, GOAL)]
    tips = [c for c in route if sum(digit.get(near) in (ROUTE, GOAL) for near in around(c)) < 2]
    marked = route or [cell for cell in digit if digit[cell] != ROAD] or list(digit)
    sixes = [cell for cell in route if digit[cell] == GOAL]
    goals = sixes or ([current.goal] if current.goal in digit else tips or list(digit))
    goal = current.goal if current.goal in goals else goals[-1]
    starts = [cell for cell in tips if cell != goal] or marked
    start = current.start if current.start in marked else starts[0]
    return Maze.from_rows([row.translate(ONLY_WALLS) for row in rows], start, goal)
