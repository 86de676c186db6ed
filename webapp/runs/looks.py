"""Line by line: the looks at neighbours that a solver made between its steps."""

from collections.abc import Iterator

from webapp.maze import MOVES, ROAD, WAYS, Maze
from webapp.runs.model import Kind
from webapp.runs.operations import NOTHING, Local
from webapp.solvers.base import Solver
from webapp.solvers.search import Steps
from webapp.trace import Trace

TRYING = Local("way", "trying {look}")


def look_kinds(solver: Solver) -> list[Kind]:
    """A kind for each thing that a look can find. They are numbered after the solver's own."""
    does = (TRYING,) if solver.panels[0].name == "calls" else ()
    return [
        Kind("call" if found == "call" else "look", "", says, does, pace="line")
        for found, says in solver.looks.items()
    ]


def with_looks(trace: Trace) -> Steps:
    """The trace's moments with the looks among them. A look's last fact is its way."""
    maze, solver = trace.maze, trace.solver
    numbers = {found: len(solver.kinds) + at for at, found in enumerate(solver.looks)}
    order = [WAYS.index(way) for way in trace.order]
    no_facts = [0] * len(solver.facts)
    board = bytearray(maze.walls)
    lookers: list[tuple[int, Iterator[int]]] = []
    """The cells that are looking round, each with the ways that it has not tried."""

    for at, moment in enumerate(zip(trace.kinds, *trace.facts.values(), strict=True)):
        kind, cell = solver.kinds[moment[0]], moment[1]
        if kind.looks != "none" and lookers:
            here, untried = lookers[-1]
            taken = _way_taken(trace, at, here) if kind.looks == "until" else None
            for way in untried:
                if way == taken:
                    break
                near = _neighbour(maze, here, way)
                yield numbers[_found(board, near)], near, *no_facts, way
            if kind.calls and taken is not None:
                yield numbers["call"], cell, *no_facts, taken
        yield moment

        if kind.write is not None:
            board[cell] = kind.write
        if kind.calls:
            lookers.append((cell, iter(order)))
        elif kind.visits:
            lookers = [(cell, iter(order))]
        if kind.returns:
            lookers.pop()


def _way_taken(trace: Trace, at: int, here: int) -> int:
    """A search that can leap says which way it went. For any other, the two cells tell."""
    if "way" in trace.facts:
        return trace.facts["way"][at]
    cell = trace.facts["cell"][at]
    return next(way for way in range(len(WAYS)) if _neighbour(trace.maze, here, way) == cell)


def _neighbour(maze: Maze, cell: int, way: int) -> int:
    (row, col), (down, right) = divmod(cell, maze.cols), MOVES[WAYS[way]]
    near = row + down, col + right
    return maze.index(near) if maze.holds(near) else NOTHING


def _found(board: bytearray, near: int) -> str:
    if near == NOTHING:
        return "outside"
    return "waiting" if board[near] == ROAD else str(board[near])
