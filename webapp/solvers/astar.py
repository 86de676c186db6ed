"""A*: like breadth-first, but the cell that looks closest to a short route goes first."""

from dataclasses import replace
from heapq import heappop, heappush

from webapp.maze import ROAD, ROUTE
from webapp.solvers import bfs
from webapp.solvers.base import BLOCKED, CellList, Kind, Search, Solver, Steps
from webapp.solvers.bfs import NO_ROUTE, PUSH, START, VISIT, follow_back

IMPROVE, DISCARD = range(len(bfs.KINDS), len(bfs.KINDS) + 2)


def a_star(search: Search) -> Steps:
    """The queue sorts by score, then by distance to the goal, then by who was pushed first."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    width, unseen = search.width, len(board)
    goal_row, goal_col = divmod(goal, width)
    came_by = [0] * len(board)
    fewest = [unseen] * len(board)
    fewest[start] = pushes = 0
    queue = [(0, 0, pushes, start)]
    yield START, start
    while queue:
        here = heappop(queue)[-1]
        if here == goal:
            yield from follow_back(search, came_by)
            return
        if board[here] != ROAD:
            yield DISCARD, here
            continue
        board[here] = ROUTE
        yield VISIT, here
        so_far = fewest[here] + 1
        for move in moves:
            neighbour = here + move
            if board[neighbour] == ROAD and so_far < fewest[neighbour]:
                yield (PUSH if fewest[neighbour] == unseen else IMPROVE), neighbour
                fewest[neighbour], came_by[neighbour] = so_far, move
                distance = abs(neighbour // width - goal_row) + abs(neighbour % width - goal_col)
                pushes += 1
                heappush(queue, (so_far + distance, distance, pushes, neighbour))
    yield NO_ROUTE, start


KINDS = bfs.KINDS | {
    VISIT: replace(
        bfs.KINDS[VISIT],
        says="No score in the queue is lower than the {score} of {cell}. Take it and mark it 2.",
    ),
    PUSH: replace(
        bfs.KINDS[PUSH],
        says="Look {way}: {cell} joins the queue. {moves} so far + at least {distance} to go "
        "= score {score}.",
    ),
    IMPROVE: replace(
        bfs.KINDS[PUSH],
        log="Queue {cell} again",
        says="Look {way}: {cell} is waiting, but this way to it is shorter. Push it again, with "
        "score {score}.",
    ),
    DISCARD: Kind(
        "discard",
        "Throw away {cell}",
        "{cell} was visited already, by a shorter way. Throw this old entry away.",
        pop=("queue",),
        looks="rest",
    ),
}

ASTAR = Solver(
    name="astar",
    title="A* search",
    about="Takes the cell with the lowest score: moves so far plus distance to the goal.",
    search=a_star,
    kinds=KINDS,
    lists=(
        CellList("queue", "Queue", next="lowest", row="{cell} {sum}", waiting=True),
        CellList("route"),
    ),
    thread="tree",
    peak="largest queue",
    blocked=BLOCKED | {"waiting": "Look {way}: {cell} is waiting, and this way is no shorter."},
)
