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
from webapp.translations import Phrase

SIDES = ("start", "goal")
ENDS = (Phrase("start"), Phrase("goal"))
"""The sides, as the sentences name them."""
QUEUES = ("start_queue", "goal_queue")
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
    end, queue = ENDS[side], QUEUES[side]
    wait = (Add(queue), OUTLINE, Set("number", "moves"))
    visit = (NO_OUTLINE, mark(ROUTE))
    # The thread is to run from the start's tip, which the goal's search has only looked at.
    pull = (PULL_THREAD,) if side == FROM_GOAL else ()
    return {
        BEGIN + side: StepKind(
            f"from-{SIDES[side]}",
            Phrase("Queue {cell}"),
            Phrase("Put the {end}, {cell}, in a queue of its own.", end=end),
            wait,
        ),
        VISIT + side: replace(
            bfs.KINDS[bfs.VISIT],
            says=Phrase(
                "It is the {end}’s turn. {cell} leaves its queue, {moves:move} from the {end}. "
                "Mark it 2.",
                end=end,
            ),
            does=(Remove(queue), *visit, MOVE_THERE, PULL_THREAD),
            asks=replace(
                bfs.WHICH_CELL,
                rival=Phrase(
                    "The two take turns, a whole ring each. It is the {end}’s turn, and {cell} is "
                    "first in its queue.",
                    end=end,
                ),
                other=Phrase("{guess} is in neither queue yet."),
            ),
        ),
        PUSH + side: replace(
            bfs.KINDS[bfs.PUSH],
            says=Phrase(
                "Look {way}: {cell} is new. It joins the {end}’s queue, and remembers that it came "
                "from {head}.",
                end=end,
            ),
            does=(*wait, LINK),
        ),
        MEET + side: StepKind(
            "meet",
            Phrase("Meet at {cell}"),
            Phrase(
                "Look {way}: the {end}’s search has seen {cell} already. The two have met! "
                "Mark it 2.",
                end=ENDS[1 - side],
            ),
            (Remove(QUEUES[1 - side]), *visit, *pull),
            visits=True,
            looks="until",
        ),
        NO_ROUTE + side: StepKind(
            "empty",
            Phrase("The {end}’s queue is empty", end=end),
            Phrase(
                "The {end}’s queue is empty: it has visited all that it can reach, and never met "
                "the other search.",
                end=end,
            ),
            GIVE_IN,
            looks="rest",
        ),
    }


KINDS = {
    **_kinds_of(FROM_START),
    **_kinds_of(FROM_GOAL),
    FOLLOW: StepKind(
        "follow",
        Phrase("Follow back to {cell}"),
        Phrase("Follow the start’s branch back from where they met: {cell} is on the route."),
        (MOVE_THERE,),
    ),
    ONWARD: StepKind(
        "follow",
        Phrase("Follow on to {cell}"),
        Phrase("Follow the goal’s branch on from where they met: {cell} is on the route."),
        (Set("parent", "before"), MOVE_THERE, PULL_THREAD),
    ),
    SOLVED: replace(
        bfs.KINDS[bfs.SOLVED],
        says=Phrase(
            "The two branches are the route, and none has fewer moves. The goal becomes 6, and "
            "the other visited cells 3."
        ),
    ),
    ALREADY: StepKind(
        "already",
        Phrase("Start on the goal"),
        Phrase("The start is the goal, so there is nothing to search."),
        (mark(GOAL), MOVE_THERE, *FINISH),
        visits=True,
    ),
}

BIDIRECTIONAL = Solver(
    name="bidirectional",
    title=Phrase("Bidirectional"),
    about=Phrase(
        "Spreads out from the start and from the goal in turn, until the two searches meet."
    ),
    search=from_both_ends,
    facts=("moves", "before"),
    kinds=KINDS,
    panels=(
        Panel(QUEUES[FROM_START], Phrase("The start’s queue"), Phrase("From start"), top="oldest"),
        Panel(QUEUES[FROM_GOAL], Phrase("The goal’s queue"), Phrase("From goal"), top="oldest"),
    ),
    memories=len(SIDES),
    peak=Phrase("most in the queues"),
    legend=replace(bfs.LEGEND, outline=Phrase("in a queue"), number=Phrase("moves from its end")),
    shortest=True,
)
