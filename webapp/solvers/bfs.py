"""Breadth-first search: visit the cells in order of their distance from the start."""

from collections import deque
from collections.abc import Sequence

from webapp.maze import DEFAULT_ORDER, GOAL, ROUTE, Maze
from webapp.solvers.base import CellList, Kind, Search, Solver, Steps

START, VISIT, PUSH, REACH, FOLLOW, SOLVED, NO_ROUTE = range(7)


def breadth_first(search: Search) -> Steps:
    """`came_by` begins as a copy of the board, and 0 there means road that is still unreached.

    As a cell joins the queue, the move that reached it replaces its 0. So it joins only once.
    """
    start, goal, moves = search.start, search.goal, search.moves
    came_by = list(search.board)
    came_by[start] = ROUTE
    queue = deque([start])
    yield START, start
    while queue:
        here = queue.popleft()
        if here == goal:
            yield from follow_back(search, came_by)
            return
        yield VISIT, here
        for move in moves:
            if not came_by[here + move]:
                neighbour = here + move
                came_by[neighbour] = move
                queue.append(neighbour)
                yield PUSH, neighbour
    yield NO_ROUTE, start


def follow_back(search: Search, came_by: Sequence[int]) -> Steps:
    """The route is the goal's branch: undo the move by which each cell was reached."""
    here, start = search.goal, search.start
    route = [here]
    yield REACH, here
    while here != start:
        here -= came_by[here]
        route.append(here)
        yield FOLLOW, here
    search.route = route[::-1]
    yield SOLVED, here


def shortest_moves(maze: Maze) -> int | None:
    """The shortest route's length, if there is a route. Each ring lies one move further out."""
    search = Search(maze, DEFAULT_ORDER)
    reached, goal, moves = search.board, search.goal, search.moves
    ring, distance = [search.start], 0
    reached[search.start] = ROUTE
    while ring and not reached[goal]:
        inner, ring = ring, []
        distance += 1
        for here in inner:
            for move in moves:
                if not reached[here + move]:
                    reached[here + move] = ROUTE
                    ring.append(here + move)
    return distance if reached[goal] else None


KINDS = {
    START: Kind(
        "start",
        "Queue {cell}",
        "Put the start, {cell}, in the queue.",
        push=("queue",),
    ),
    VISIT: Kind(
        "visit",
        "Visit {cell}",
        "{cell} has waited longest, so it leaves the queue, {moves} from the start. Mark it 2.",
        write=ROUTE,
        pop=("queue",),
        head="enter",
        looks="rest",
        asks="waiting",
    ),
    PUSH: Kind(
        "push",
        "Queue {cell}",
        "Look {way}: {cell} is new. It joins the queue, and remembers that it came from {head}.",
        push=("queue",),
        head="stay",
        looks="until",
        link=True,
    ),
    REACH: Kind(
        "goal",
        "Visit the goal",
        "The goal {cell} leaves the queue. Mark it 6. Now follow its branch back to the start.",
        write=GOAL,
        push=("route",),
        pop=("queue",),
        head="move",
        looks="rest",
        asks="waiting",
    ),
    FOLLOW: Kind(
        "follow",
        "Follow back to {cell}",
        "{from} came from {cell}, so {cell} is on the route.",
        push=("route",),
        head="move",
    ),
    SOLVED: Kind(
        "done",
        "The route is complete",
        "The goal’s branch is the route, and none is shorter. The other visited cells become 3.",
        effect="finish",
    ),
    NO_ROUTE: Kind(
        "empty",
        "The queue is empty",
        "The queue is empty: every cell that can be reached was visited, and none is the goal.",
        looks="rest",
        effect="finish",
    ),
}

BFS = Solver(
    name="bfs",
    title="Breadth-first",
    about="Spreads out evenly from the start with a queue, so its route is a shortest one.",
    search=breadth_first,
    kinds=KINDS,
    lists=(CellList("queue", "Queue", next="first", waiting=True), CellList("route")),
    thread="tree",
    peak="largest queue",
    quiz={
        "question": "Which cell does the search visit next?",
        "wall": "{guess} is a wall.",
        "visited": "{guess} was visited already.",
        "far": "{guess} is not in the queue yet.",
        "later": "{cell} joined the queue before {guess}, and the first cell in is the first out.",
    },
)
