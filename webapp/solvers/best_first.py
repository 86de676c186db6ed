"""Best-first search: like breadth-first, but the cell with the lowest score goes first.

A* and greedy differ only in how they score a cell.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from webapp.maze import GOAL, ROAD, ROUTE
from webapp.runs.operations import NOTHING, Add, Paint, Remove, Set
from webapp.solvers import bfs
from webapp.solvers.base import FINISH, LINK, LOOKS, OUTLINE, Solver, StepKind
from webapp.solvers.bfs import FOLLOW, NO_ROUTE, PUSH, REACH, SOLVED, START, VISIT, follow_back
from webapp.solvers.priority_queue import PriorityQueue
from webapp.solvers.search import Search, Steps

IMPROVE, DISCARD = range(len(bfs.KINDS), len(bfs.KINDS) + 2)
UNSEEN = 10**9
"""Higher than any score."""


def a_star_score(moves: int, distance: int) -> int:
    """No route through the cell can be shorter than this."""
    return moves + distance


def greedy_score(moves: int, distance: int) -> int:
    """The moves so far count for nothing."""
    return distance


def best_first(search: Search, score_of: Callable[[int, int], int]) -> Steps:
    """A cell joins the queue again only with a lower score. Ties go to the smaller distance."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    distance = search.distances_to_goal()
    came_from = search.for_each_cell(NOTHING)
    cost_so_far = search.for_each_cell(0)
    score = search.for_each_cell(UNSEEN)
    queue = PriorityQueue()

    score[start] = score_of(0, distance[start])
    queue.push(start, (score[start], distance[start]))
    yield START, start, score[start], distance[start], 0
    while queue:
        here = queue.pop()
        if board[here] != ROAD:
            yield DISCARD, here
            continue
        if here == goal:
            yield from follow_back(search, came_from)
            return
        board[here] = ROUTE
        yield VISIT, here, score[here]
        cost = cost_so_far[here] + 1
        for move in moves[here]:
            near = here + move
            if board[near] != ROAD:
                continue
            new_score = score_of(cost, distance[near])
            if new_score < score[near]:
                kind = PUSH if score[near] == UNSEEN else IMPROVE
                came_from[near], cost_so_far[near], score[near] = here, cost, new_score
                queue.push(near, (new_score, distance[near]))
                yield kind, near, new_score, distance[near], cost
    yield NO_ROUTE, start


WAIT = (OUTLINE, Set("number", "score"))
NO_SCORE = Set("number", NOTHING)
GREEDY_ROW = Add("queue", "{cell} {distance} to go")
A_STAR_ROW = Add("queue", "{cell} {moves} + {distance} = {score}")

GREEDY_KINDS = {
    START: replace(bfs.KINDS[START], does=(GREEDY_ROW, *WAIT)),
    VISIT: replace(
        bfs.KINDS[VISIT],
        says="{cell} has {score} to go, and no cell in the queue is nearer. Mark it 2.",
        does=(*bfs.visit(ROUTE), NO_SCORE),
        asks=None,
    ),
    PUSH: replace(
        bfs.KINDS[PUSH],
        says="Look {way}: {cell} is new. It joins the queue, with {distance} to go.",
        does=(GREEDY_ROW, *WAIT, LINK),
    ),
    REACH: replace(bfs.KINDS[REACH], does=(*bfs.visit(GOAL), NO_SCORE), asks=None),
    FOLLOW: bfs.KINDS[FOLLOW],
    SOLVED: replace(
        bfs.KINDS[SOLVED],
        says="The goal’s branch is the route, though a shorter one may exist. The other visited "
        "cells become 3.",
        does=(*FINISH, Paint("number")),
    ),
    NO_ROUTE: bfs.KINDS[NO_ROUTE],
}

# Unlike a distance, the moves to a cell can get fewer. So only A* pushes a cell twice.
A_STAR_KINDS = GREEDY_KINDS | {
    START: replace(bfs.KINDS[START], does=(A_STAR_ROW, *WAIT)),
    VISIT: replace(
        GREEDY_KINDS[VISIT],
        says="No score in the queue is lower than the {score} of {cell}. Take it and mark it 2.",
    ),
    PUSH: replace(
        bfs.KINDS[PUSH],
        says="Look {way}: {cell} joins the queue. {moves:move} so far + at least {distance} to go "
        "= score {score}.",
        does=(A_STAR_ROW, *WAIT, LINK),
    ),
    SOLVED: replace(GREEDY_KINDS[SOLVED], says=bfs.KINDS[SOLVED].says),
    IMPROVE: replace(
        bfs.KINDS[PUSH],
        log="Queue {cell} again",
        says="Look {way}: {cell} is waiting, but this way to it is shorter. Push it again, with "
        "score {score}.",
        does=(A_STAR_ROW, *WAIT, LINK),
    ),
    DISCARD: StepKind(
        "discard",
        "Throw away {cell}",
        "{cell} was visited already, by a shorter way. Throw this old entry away.",
        (Remove("queue"),),
        looks="rest",
    ),
}

QUEUE = replace(bfs.QUEUE, sorted_by=("score", "distance"))

ASTAR = Solver(
    name="astar",
    title="A* search",
    about="Takes the cell with the lowest score: moves so far plus distance to the goal.",
    search=partial(best_first, score_of=a_star_score),
    facts=("score", "distance", "moves"),
    kinds=A_STAR_KINDS,
    panels=(replace(QUEUE, caption="Moves + distance"),),
    peak="largest queue",
    legend=replace(bfs.LEGEND, number="score", numbers_on_request=False),
    looks=LOOKS | {ROAD: "Look {look}: {cell} is waiting, and this way is no shorter."},
)

GREEDY = replace(
    ASTAR,
    name="greedy",
    title="Greedy best-first",
    about="Takes the cell that is nearest to the goal. Often quick, but its route can be long.",
    search=partial(best_first, score_of=greedy_score),
    kinds=GREEDY_KINDS,
    panels=(replace(QUEUE, caption="Nearest on top"),),
    legend=replace(ASTAR.legend, number="distance to the goal"),
    looks=LOOKS,
)
