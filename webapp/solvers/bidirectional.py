"""Two breadth-first searches, from the start and from the goal, that meet in the middle."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, pairwise

from webapp.maze import GOAL, ROAD, ROUTE
from webapp.runs.model import Panel
from webapp.runs.operations import NOTHING, Add, Remove, Set
from webapp.solvers import bfs
from webapp.solvers.base import (
    FINISH,
    GIVE_IN,
    LINK,
    MOVE_THERE,
    NO_OUTLINE,
    OUTLINE,
    PULL_THREAD,
    Solver,
    StepKind,
    mark,
)
from webapp.solvers.search import Search, Steps

SIDES = ("start", "goal")
FROM_START, FROM_GOAL = range(len(SIDES))
BEGIN, VISIT, PUSH, MEET, NO_ROUTE = range(0, 10, len(SIDES))
"""Each of these is two kinds: add the side."""
FOLLOW, ONWARD, SOLVED, ALREADY = range(10, 14)


def from_both_ends(search: Search) -> Steps:
    """The two take turns. In a turn, one visits a whole ring: all that waits in its queue."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    if start == goal:
        search.route = [goal]
        yield ALREADY, goal
        return

    came_from, seen_by = search.for_each_cell(NOTHING), search.for_each_cell(NOTHING)
    queues = deque([start]), deque([goal])
    for side, end in enumerate((start, goal)):
        seen_by[end] = side
        yield BEGIN + side, end, 0
    for turn in count():
        ring, side = divmod(turn, len(SIDES))
        queue, other = queues[side], 1 - side
        for _ in range(len(queue)):
            here = queue.popleft()
            board[here] = ROUTE
            yield VISIT + side, here, ring
            for move in moves[here]:
                near = here + move
                if seen_by[near] == other:
                    yield MEET + side, near
                    tips = (here, near) if side == FROM_START else (near, here)
                    yield from join_branches(search, came_from, *tips)
                    return
                if board[near] == ROAD and seen_by[near] == NOTHING:
                    came_from[near], seen_by[near] = here, side
                    queue.append(near)
                    yield PUSH + side, near, ring + 1
        if not queue:
            yield NO_ROUTE + side, start
            return


def join_branches(search: Search, came_from: Sequence[int], of_start: int, of_goal: int) -> Steps:
    """The route is two branches whose tips touch: one of each search's tree."""

    def branch(cell: int) -> list[int]:
        cells = []
        while cell != NOTHING:
            cells.append(cell)
            cell = came_from[cell]
        return cells

    back, onward = branch(of_start), branch(of_goal)
    for cell in back:
        yield FOLLOW, cell
    for before, cell in pairwise([of_start, *onward]):
        yield ONWARD, cell, 0, before
    search.route = back[::-1] + onward
    yield SOLVED, search.goal


def _kinds_of(side: int) -> dict[int, StepKind]:
    """Each side has its own queue, and names itself."""
    end, other = SIDES[side], SIDES[1 - side]
    wait = (Add(f"{end}_queue"), OUTLINE, Set("number", "moves"))
    visit = (NO_OUTLINE, mark(ROUTE))
    # The thread is to run from the start's tip, which the goal's search has only looked at.
    pull = (PULL_THREAD,) if side == FROM_GOAL else ()
    return {
        BEGIN + side: StepKind(
            f"from-{end}", "Queue {cell}", f"Put the {end}, {{cell}}, in a queue of its own.", wait
        ),
        VISIT + side: replace(
            bfs.KINDS[bfs.VISIT],
            says=f"It is the {end}’s turn. {{cell}} leaves its queue, {{moves:move}} from the "
            f"{end}. Mark it 2.",
            does=(Remove(f"{end}_queue"), *visit, MOVE_THERE, PULL_THREAD),
            asks=replace(
                bfs.WHICH_CELL,
                rival=f"The two take turns, a whole ring each. It is the {end}’s turn, and "
                "{cell} is first in its queue.",
                other="{guess} is in neither queue yet.",
            ),
        ),
        PUSH + side: replace(
            bfs.KINDS[bfs.PUSH],
            says=f"Look {{way}}: {{cell}} is new. It joins the {end}’s queue, and remembers that "
            "it came from {head}.",
            does=(*wait, LINK),
        ),
        MEET + side: StepKind(
            "meet",
            "Meet at {cell}",
            f"Look {{way}}: the {other}’s search has seen {{cell}} already. The two have met! "
            "Mark it 2.",
            (Remove(f"{other}_queue"), *visit, *pull),
            visits=True,
            looks="until",
        ),
        NO_ROUTE + side: StepKind(
            "empty",
            f"The {end}’s queue is empty",
            f"The {end}’s queue is empty: it has visited all that it can reach, and never met the "
            "other search.",
            GIVE_IN,
            looks="rest",
        ),
    }


KINDS = {
    **_kinds_of(FROM_START),
    **_kinds_of(FROM_GOAL),
    FOLLOW: StepKind(
        "follow",
        "Follow back to {cell}",
        "Follow the start’s branch back from where they met: {cell} is on the route.",
        (MOVE_THERE,),
    ),
    ONWARD: StepKind(
        "follow",
        "Follow on to {cell}",
        "Follow the goal’s branch on from where they met: {cell} is on the route.",
        (Set("parent", "before"), MOVE_THERE, PULL_THREAD),
    ),
    SOLVED: replace(
        bfs.KINDS[bfs.SOLVED],
        says="The two branches are the route, and none has fewer moves. The goal becomes 6, and "
        "the other visited cells 3.",
    ),
    ALREADY: StepKind(
        "already",
        "Start on the goal",
        "The start is the goal, so there is nothing to search.",
        (mark(GOAL), MOVE_THERE, *FINISH),
        visits=True,
    ),
}

BIDIRECTIONAL = Solver(
    name="bidirectional",
    title="Bidirectional",
    about="Spreads out from the start and from the goal in turn, until the two searches meet.",
    search=from_both_ends,
    facts=("moves", "before"),
    kinds=KINDS,
    panels=tuple(
        Panel(f"{end}_queue", f"The {end}’s queue", f"From {end}", top="oldest") for end in SIDES
    ),
    memories=len(SIDES),
    peak="most in the queues",
    legend=replace(bfs.LEGEND, outline="in a queue", number="moves from its end"),
)
