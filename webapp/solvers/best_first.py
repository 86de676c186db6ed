"""Best-first search: like breadth-first, but the cell with the lowest score goes first.

Dijkstra, A* and greedy differ only in how they score a cell.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from webapp.maze import DEFAULT_ORDER, GOAL, ROAD, ROUTE, Maze
from webapp.movement import Movement, cost_of
from webapp.runs.operations import NOTHING, Add, Paint, Remove, Set
from webapp.solvers import bfs
from webapp.solvers.base import FINISH, LINK, LOOKS, OUTLINE, Solver, StepKind
from webapp.solvers.bfs import FOLLOW, NO_ROUTE, PUSH, REACH, SOLVED, START, VISIT, follow_back
from webapp.solvers.priority_queue import PriorityQueue
from webapp.solvers.search import Search, Steps
from webapp.translations import Phrase

IMPROVE, DISCARD = range(len(bfs.KINDS), len(bfs.KINDS) + 2)
UNSEEN = 10**9
"""Higher than any score."""


def a_star_score(cost: float, distance: float) -> float:
    """No route through the cell can be cheaper than this."""
    return cost + distance


def greedy_score(cost: float, distance: float) -> float:
    """The cost so far counts for nothing."""
    return distance


def best_first(
    search: Search, score_of: Callable[[float, float], float] = a_star_score, guided: bool = True
) -> Steps:
    """A cell joins the queue again only with a lower score. Ties go to the smaller distance.

    Dijkstra's search is A* unguided: it takes every distance to be 0.
    """
    board, start, goal = search.board, search.start, search.goal
    moves, toll = search.moves_and_lengths(), search.tolls()
    distance = search.distances_to_goal() if guided else search.cost_of_each_cell(0)
    came_from = search.for_each_cell(NOTHING)
    cost_so_far = search.cost_of_each_cell(0)
    score = search.cost_of_each_cell(UNSEEN)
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
        for move, length in moves[here]:
            near = here + move
            if board[near] != ROAD:
                continue
            cost = cost_so_far[here] + length * toll[near]
            new_score = score_of(cost, distance[near])
            if new_score < score[near]:
                kind = PUSH if score[near] == UNSEEN else IMPROVE
                came_from[near], cost_so_far[near], score[near] = here, cost, new_score
                queue.push(near, (new_score, distance[near]))
                yield kind, near, new_score, distance[near], cost
    yield NO_ROUTE, start


def cheapest_cost(maze: Maze, movement: Movement) -> float | None:
    """The cheapest route's cost, if there is a route."""
    search = Search(maze, DEFAULT_ORDER, movement)
    for _ in best_first(search):
        pass
    return cost_of(maze, list(map(maze.cell, search.route))) if search.route else None


WAIT = (OUTLINE, Set("number", "score"))
NO_SCORE = Set("number", NOTHING)
GREEDY_ROW = Add("queue", Phrase("{cell} {distance} to go"))
A_STAR_ROW = Add("queue", "{cell} {cost} + {distance} = {score}")
ROUNDED_ROW = Add("queue", "{cell} {score} ≈ {cost} + {distance}")
"""Decimals make a row long, so the score comes before what a narrow panel may cut off."""
DIJKSTRA_ROW = Add("queue", Phrase("{cell} cost {score}"))
CHEAPEST = Phrase(
    "The goal’s branch is the route, and none is cheaper. The other visited cells become 3."
)

GREEDY_KINDS = {
    START: replace(bfs.KINDS[START], does=(GREEDY_ROW, *WAIT)),
    VISIT: replace(
        bfs.KINDS[VISIT],
        says=Phrase("{cell} has {score} to go, and no cell in the queue is nearer. Mark it 2."),
        does=(*bfs.visit(ROUTE), NO_SCORE),
        asks=None,
    ),
    PUSH: replace(
        bfs.KINDS[PUSH],
        says=Phrase("Look {way}: {cell} is new. It joins the queue, with {distance} to go."),
        does=(GREEDY_ROW, *WAIT, LINK),
    ),
    REACH: replace(bfs.KINDS[REACH], does=(*bfs.visit(GOAL), NO_SCORE), asks=None),
    FOLLOW: bfs.KINDS[FOLLOW],
    SOLVED: replace(
        bfs.KINDS[SOLVED],
        says=Phrase(
            "The goal’s branch is the route, though a shorter one may exist. The other visited "
            "cells become 3."
        ),
        does=(*FINISH, Paint("number")),
    ),
    NO_ROUTE: bfs.KINDS[NO_ROUTE],
}

# Unlike a distance, the cost of a cell can fall. So greedy alone never pushes a cell twice.
A_STAR_KINDS = GREEDY_KINDS | {
    START: replace(bfs.KINDS[START], does=(A_STAR_ROW, *WAIT)),
    VISIT: replace(
        GREEDY_KINDS[VISIT],
        says=Phrase(
            "No score in the queue is lower than the {score} of {cell}. Take it and mark it 2."
        ),
    ),
    PUSH: replace(
        bfs.KINDS[PUSH],
        says=Phrase(
            "Look {way}: {cell} joins the queue. Cost {cost} so far + at least {distance} to go "
            "= score {score}."
        ),
        does=(A_STAR_ROW, *WAIT, LINK),
    ),
    SOLVED: replace(GREEDY_KINDS[SOLVED], says=CHEAPEST),
    IMPROVE: replace(
        bfs.KINDS[PUSH],
        log=Phrase("Queue {cell} again"),
        says=Phrase(
            "Look {way}: {cell} is waiting, but this way to it is cheaper. Push it again, with "
            "score {score}."
        ),
        does=(A_STAR_ROW, *WAIT, LINK),
    ),
    DISCARD: StepKind(
        "discard",
        Phrase("Throw away {cell}"),
        Phrase("{cell} was visited already, by a cheaper way. Throw this old entry away."),
        (Remove("queue"),),
        looks="rest",
    ),
}

# Rounded numbers need not add up: 4.2 + 4.2 is about 8.5.
ROUNDED_KINDS = {
    START: replace(A_STAR_KINDS[START], does=(ROUNDED_ROW, *WAIT)),
    PUSH: replace(
        A_STAR_KINDS[PUSH],
        says=Phrase(
            "Look {way}: {cell} joins the queue. Cost {cost} so far + at least {distance} to go "
            "is a score of about {score}."
        ),
        does=(ROUNDED_ROW, *WAIT, LINK),
    ),
    IMPROVE: replace(A_STAR_KINDS[IMPROVE], does=(ROUNDED_ROW, *WAIT, LINK)),
}

WHICH_IS_CHEAPEST = replace(
    bfs.WHICH_CELL,
    rival=Phrase(
        "The lowest cost goes first, and in a tie the earlier push. So {cell} is before {guess}."
    ),
)

# A visited cell keeps its number, which is then the cost of the cheapest way to it.
DIJKSTRA_KINDS = {
    START: replace(bfs.KINDS[START], does=(DIJKSTRA_ROW, *WAIT)),
    VISIT: replace(
        bfs.KINDS[VISIT],
        says=Phrase(
            "{cell} costs {score} to reach, and no cell in the queue costs less. Mark it 2."
        ),
        asks=WHICH_IS_CHEAPEST,
    ),
    PUSH: replace(
        bfs.KINDS[PUSH],
        says=Phrase(
            "Look {way}: {cell} is new. It joins the queue, at a cost of {score} from the start."
        ),
        does=(DIJKSTRA_ROW, *WAIT, LINK),
    ),
    REACH: replace(bfs.KINDS[REACH], asks=WHICH_IS_CHEAPEST),
    FOLLOW: bfs.KINDS[FOLLOW],
    SOLVED: replace(bfs.KINDS[SOLVED], says=CHEAPEST),
    NO_ROUTE: bfs.KINDS[NO_ROUTE],
    IMPROVE: replace(
        A_STAR_KINDS[IMPROVE],
        says=Phrase(
            "Look {way}: {cell} is waiting, but this way to it costs only {score}. Push it again."
        ),
        does=(DIJKSTRA_ROW, *WAIT, LINK),
    ),
    DISCARD: A_STAR_KINDS[DISCARD],
}

QUEUE = replace(bfs.QUEUE, sorted_by=("score", "distance"))

ASTAR = Solver(
    name="astar",
    title=Phrase("A* search"),
    about=Phrase("Takes the cell with the lowest score: cost so far plus distance to the goal."),
    search=best_first,
    facts=("score", "distance", "cost"),
    kinds=A_STAR_KINDS,
    rounded=ROUNDED_KINDS,
    panels=(replace(QUEUE, caption=Phrase("Cost + distance")),),
    peak=Phrase("largest queue"),
    legend=replace(bfs.LEGEND, number=Phrase("score"), numbers_on_request=False),
    looks=LOOKS | {ROAD: Phrase("Look {look}: {cell} is waiting, and this way is no cheaper.")},
    cheapest=True,
)

DIJKSTRA = replace(
    ASTAR,
    name="dijkstra",
    title=Phrase("Dijkstra"),
    about=Phrase(
        "Takes the cell that is cheapest to reach. With no mud or diagonals, that is breadth-first."
    ),
    search=partial(best_first, guided=False),
    kinds=DIJKSTRA_KINDS,
    rounded={},
    panels=(replace(QUEUE, caption=Phrase("Cheapest on top")),),
    legend=replace(ASTAR.legend, number=Phrase("cost from the start")),
    when_costs_are_equal=Phrase("Every move costs 1, so it visited just what breadth-first does."),
)

GREEDY = replace(
    ASTAR,
    name="greedy",
    title=Phrase("Greedy best-first"),
    about=Phrase(
        "Takes the cell that is nearest to the goal. Often quick, but its route can be long."
    ),
    search=partial(best_first, score_of=greedy_score),
    kinds=GREEDY_KINDS,
    rounded={},
    panels=(replace(QUEUE, caption=Phrase("Nearest on top")),),
    legend=replace(ASTAR.legend, number=Phrase("distance to the goal")),
    looks=LOOKS,
    cheapest=False,
)
