"""Line by line: the looks at neighbours that a solver made between its steps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from webapp.maze import WALL
from webapp.runs.model import Kind, Line
from webapp.runs.operations import NOTHING, Local
from webapp.solvers.base import Solver
from webapp.trace import Trace
from webapp.translations import Phrase

TRYING = Local("way", Phrase("trying {look}"))


def look_kinds(solver: Solver) -> list[Kind]:
    """A kind for each thing that a look can find. They are numbered after the solver's own."""
    does = (TRYING,) if solver.panels[0].name == "calls" else ()
    branch = "{branch}" if solver.unrolled else ""
    return [
        Kind(("call" if found == "call" else "look") + branch, "", says, does, pace="line")
        for found, says in solver.looks.items()
    ]


def with_branches(lines: Sequence[Line]) -> list[Line]:
    """Tag the first look "look0", the second "look1" and so on, and the calls likewise."""
    counters = {"look": count(), "call": count()}
    tagged = []
    for line in lines:
        numbered = (f"{tag}{next(counters[tag])}" for tag in line.tags if tag in counters)
        tagged.append(replace(line, tags=(*line.tags, *numbered)))
    return tagged


def with_looks(trace: Trace) -> Iterator[tuple[float, ...]]:
    """The trace's moments with the looks among them. A look's way is a place in the order."""
    maze, solver, movement = trace.maze, trace.solver, trace.search.movement
    number_of = {found: len(solver.kinds) + at for at, found in enumerate(solver.looks)}
    order = [(way, *move) for way, move in enumerate(movement.ways(trace.order))]
    ways_taken = trace.facts["way"] if solver.can_leap else None
    no_facts = (0,) * len(solver.facts)
    board = bytearray(maze.walls)
    lookers: list[tuple[int, Iterator[tuple[int, int, int]]]] = []
    """The cells that are looking round, each with the ways that it has not tried."""

    for at, moment in enumerate(zip(trace.kinds, *trace.facts.values(), strict=True)):
        kind, cell = solver.kinds[moment[0]], moment[1]
        if kind.looks != "none" and lookers:
            here, untried = lookers[-1]
            row, col = divmod(here, maze.cols)
            for way, down, right in untried:
                inside = 0 <= row + down < maze.rows and 0 <= col + right < maze.cols
                near = here + down * maze.cols + right if inside else NOTHING
                if kind.looks == "until" and (
                    way == ways_taken[at] if ways_taken else near == cell
                ):
                    if kind.calls:
                        yield number_of["call"], cell, *no_facts, way
                    break
                found = board[near] if inside else "outside"
                if movement.strict and inside and found != WALL:
                    cuts = movement.cuts_corner(maze, (row, col), (row + down, col + right))
                    found = "corner" if cuts else found
                yield number_of[found], near, *no_facts, way
        yield moment

        if kind.write is not None:
            board[cell] = kind.write
        if kind.calls:
            lookers.append((cell, iter(order)))
        elif kind.visits:
            lookers = [(cell, iter(order))]
        if kind.returns:
            lookers.pop()
