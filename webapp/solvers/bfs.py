"""Breadth-first search: visit the cells in order of their distance from the start."""

from collections import deque
from collections.abc import Sequence

from webapp.maze import DEFAULT_ORDER, GOAL, ROAD, ROUTE, WALL, Maze
from webapp.movement import FOUR, Movement
from webapp.runs.model import Legend, Panel, Question
from webapp.runs.operations import NOTHING, Add, Operation, Remove, Set
from webapp.solvers.base import (
    FINISH,
    GIVE_IN,
    LINK,
    MOVE_THERE,
    NO_OUTLINE,
    OUTLINE,
    PULL_THREAD,
    VISIT_DIGITS,
    Solver,
    StepKind,
    mark,
)
from webapp.solvers.search import Search, Steps
from webapp.translations import Phrase

START, VISIT, PUSH, REACH, FOLLOW, SOLVED, NO_ROUTE = range(7)


def breadth_first(search: Search) -> Steps:
    """A cell joins the queue once, when it is first seen, and remembers where it was seen from."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    came_from = search.for_each_cell(NOTHING)
    queue = deque([(start, 0)])
    yield START, start, 0
    while queue:
        here, cost = queue.popleft()
        if here == goal:
            yield from follow_back(search, came_from)
            return
        board[here] = ROUTE
        yield VISIT, here, cost
        for move in moves[here]:
            near = here + move
            if board[near] == ROAD and came_from[near] == NOTHING:
                came_from[near] = here
                queue.append((near, cost + 1))
                yield PUSH, near, cost + 1
    yield NO_ROUTE, start


def follow_back(search: Search, came_from: Sequence[int]) -> Steps:
    """The route is the goal's branch: go to where each cell came from, until the start."""
    here = search.goal
    route = [here]
    yield REACH, here
    while here != search.start:
        here = came_from[here]
        route.append(here)
        yield FOLLOW, here
    search.route = route[::-1]
    yield SOLVED, here


def shortest_moves(maze: Maze, movement: Movement = FOUR) -> int | None:
    """The shortest route's length, if there is a route. Each ring lies one move further out."""
    search = Search(maze, DEFAULT_ORDER, movement)
    reached, goal, moves = search.board, search.goal, search.moves
    ring, distance = [search.start], 0
    reached[search.start] = ROUTE
    while ring and not reached[goal]:
        inner, ring = ring, []
        distance += 1
        for here in inner:
            for move in moves[here]:
                if not reached[here + move]:
                    reached[here + move] = ROUTE
                    ring.append(here + move)
    return distance if reached[goal] else None


def visit(digit: int) -> tuple[Operation, ...]:
    """The cell leaves the queue, and the search stands on it."""
    return Remove("queue"), NO_OUTLINE, mark(digit), MOVE_THERE, PULL_THREAD


WAIT = (Add("queue"), OUTLINE, Set("number", "moves"))

WHICH_CELL = Question(
    Phrase("Which cell does the search visit next?"),
    holds={WALL: Phrase("{guess} is a wall."), ROUTE: Phrase("{guess} was visited already.")},
    rival=Phrase("{cell} joined the queue before {guess}, and the first cell in is the first out."),
    other=Phrase("{guess} is not in the queue yet."),
)

KINDS = {
    START: StepKind(
        "start", Phrase("Queue {cell}"), Phrase("Put the start, {cell}, in the queue."), WAIT
    ),
    VISIT: StepKind(
        "visit",
        Phrase("Visit {cell}"),
        Phrase(
            "{cell} has waited longest, so it leaves the queue, {moves:move} from the start. "
            "Mark it 2."
        ),
        visit(ROUTE),
        visits=True,
        looks="rest",
        asks=WHICH_CELL,
    ),
    PUSH: StepKind(
        "push",
        Phrase("Queue {cell}"),
        Phrase(
            "Look {way}: {cell} is new. It joins the queue, and remembers that it came from {head}."
        ),
        (*WAIT, LINK),
        looks="until",
    ),
    REACH: StepKind(
        "goal",
        Phrase("Visit the goal"),
        Phrase(
            "The goal {cell} leaves the queue. Mark it 6. Now follow its branch back to the start."
        ),
        visit(GOAL),
        visits=True,
        looks="rest",
        asks=WHICH_CELL,
    ),
    FOLLOW: StepKind(
        "follow",
        Phrase("Follow back to {cell}"),
        Phrase("{from} came from {cell}, so {cell} is on the route."),
        (MOVE_THERE,),
    ),
    SOLVED: StepKind(
        "done",
        Phrase("The route is complete"),
        Phrase(
            "The goal’s branch is the route, and none has fewer moves. The other visited cells "
            "become 3."
        ),
        FINISH,
    ),
    NO_ROUTE: StepKind(
        "empty",
        Phrase("The queue is empty"),
        Phrase(
            "The queue is empty: every cell that can be reached was visited, and none is the goal."
        ),
        GIVE_IN,
        looks="rest",
    ),
}

QUEUE = Panel("queue", Phrase("Queue"), Phrase("Oldest on top"), top="oldest", struck=(ROUTE, GOAL))
LEGEND = Legend(
    VISIT_DIGITS,
    outline=Phrase("in the queue"),
    parent=Phrase("came from"),
    number=Phrase("moves from the start"),
    numbers_on_request=True,
)

BFS = Solver(
    name="bfs",
    title=Phrase("Breadth-first"),
    about=Phrase("Spreads out evenly from the start with a queue, so its route is a shortest one."),
    search=breadth_first,
    facts=("moves",),
    kinds=KINDS,
    panels=(QUEUE,),
    peak=Phrase("largest queue"),
    legend=LEGEND,
    shortest=True,
)
