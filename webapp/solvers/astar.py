"""A*: like breadth-first, but the cell that looks closest to a short route goes first."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.maze import ROAD, ROUTE
from webapp.solvers import bfs
from webapp.solvers.base import BLOCKED, CellList, Kind, Search, Solver, Steps
from webapp.solvers.bfs import NO_ROUTE, PUSH, START, VISIT, follow_back

IMPROVE, DISCARD = range(len(bfs.KINDS), len(bfs.KINDS) + 2)


def a_star(search: Search) -> Steps:
    """The queue sorts by score, then by distance to the goal, then by who was pushed first.

    A move towards the goal keeps the score, and any other adds 2. So only two scores ever wait,
    and two piles do the work of a heap: `now` for the lower, next cell on top, and `later`.
    """
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    distance, unseen = distances_to_goal(search), len(board)
    came_by = [0] * len(board)
    fewest = [unseen if digit == ROAD else 0 for digit in board]  # No way into a wall is shorter.
    fewest[start] = 0
    now = [start]
    later: list[int] = []
    yield START, start
    while now or later:
        if not now:
            now, later = sorted(later, key=distance.__getitem__)[::-1], []
        here = now.pop()
        if here == goal:
            yield from follow_back(search, came_by)
            return
        if board[here] != ROAD:
            yield DISCARD, here
            continue
        board[here] = ROUTE
        yield VISIT, here
        so_far, top = fewest[here] + 1, len(now)
        for move in moves:
            if so_far < fewest[here + move]:
                neighbour = here + move
                yield (PUSH if fewest[neighbour] == unseen else IMPROVE), neighbour
                fewest[neighbour], came_by[neighbour] = so_far, move
                if distance[neighbour] < distance[here]:
                    now.insert(top, neighbour)  # Above all older cells: it is closer than they are.
                else:
                    later.append(neighbour)
    yield NO_ROUTE, start


def distances_to_goal(search: Search) -> Sequence[int]:
    """For each place on the board, the moves to the goal if there were no walls."""
    width, height = search.width, len(search.board) // search.width
    goal_row, goal_col = divmod(search.goal, width)
    numbers = list(range(width + height))
    distances = []
    for row in range(height):
        # Along a row they count down to the goal's column, and then up again.
        least = abs(row - goal_row)
        distances += numbers[least + goal_col : least : -1]
        distances += numbers[least : least + width - goal_col]
    return distances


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
