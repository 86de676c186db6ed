"""Depth-first search with a stack of its own, and then the cutting of its detours."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.maze import GOAL, ROAD, ROUTE
from webapp.solvers.base import CellList, Kind, Search, Solver, Steps

START, PUSH, VISIT, DISCARD, REACH, KEEP, CUT, SOLVED, NO_ROUTE, ALREADY = range(10)


def search_then_cut(search: Search) -> Steps:
    """The visit list jumps wherever the search backtracked, so it is not yet a route."""
    board, here, goal, moves = search.board, search.start, search.goal, search.moves
    if here == goal:
        search.route = [goal]
        yield ALREADY, goal
        return

    beside_goal = {goal + move for move in moves}
    stack: list[int] = []
    visits = [here]
    board[here] = ROUTE
    yield START, here
    while here not in beside_goal:
        for move in moves:
            neighbour = here + move
            if board[neighbour] == ROAD:
                stack.append(neighbour)
                yield PUSH, neighbour
        while stack and board[stack[-1]] != ROAD:
            yield DISCARD, stack.pop()
        if not stack:
            yield NO_ROUTE, here
            return
        here = stack.pop()
        board[here] = ROUTE
        visits.append(here)
        yield VISIT, here
    visits.append(goal)
    yield REACH, goal
    yield from cut_detours(search, visits)


def cut_detours(search: Search, visits: Sequence[int]) -> Steps:
    """Walk back from the goal, always to the neighbour that stands earliest in the list."""
    place = [len(visits)] * len(search.board)
    for at, cell in enumerate(visits):
        place[cell] = at

    here = search.goal
    route = [here]
    while here != search.start:
        earliest = min([place[here + move] for move in search.moves])
        yield (KEEP if earliest == place[here] - 1 else CUT), visits[earliest]
        here = visits[earliest]
        route.append(here)
    search.route = route[::-1]
    yield SOLVED, here


KINDS = {
    START: Kind(
        "visit",
        "Start at {cell}",
        "Begin at {cell}. Mark it visited: it is the first cell of the visit list.",
        write=ROUTE,
        push=("visits",),
        head="enter",
    ),
    PUSH: Kind(
        "push",
        "Push {cell}",
        "Look {way}: {cell} is unvisited road. Push it, to try it later.",
        push=("stack",),
        head="stay",
        looks="until",
    ),
    VISIT: Kind(
        "visit",
        "Pop and visit {cell}",
        "Pop {cell}: the last cell pushed comes off first. Mark it visited and add it to the list.",
        write=ROUTE,
        push=("visits",),
        pop=("stack",),
        head="enter",
        looks="rest",
        asks="waiting",
    ),
    DISCARD: Kind(
        "discard",
        "Throw away {cell}",
        "Pop {cell}. It was pushed more than once and is visited already, so throw it away.",
        pop=("stack",),
        looks="rest",
    ),
    REACH: Kind(
        "goal",
        "Step onto the goal",
        "The goal {cell} is a neighbour. Step onto it and stop. Next, cut the list’s detours.",
        write=GOAL,
        push=("visits", "route"),
        head="move",
        asks="goal",
    ),
    KEEP: Kind(
        "keep",
        "Keep {cell}",
        "Of the neighbours of {from}, {cell} stands earliest in the list. Nothing lies between.",
        push=("route",),
        head="move",
        effect="cut",
    ),
    CUT: Kind(
        "cut",
        "Cut back to {cell}",
        "Of the neighbours of {from}, {cell} stands earliest in the list. Cut the {cut} between.",
        push=("route",),
        head="move",
        effect="cut",
    ),
    SOLVED: Kind(
        "done",
        "No detour is left",
        "The cutting has reached the start. What is left of the list is a route with no detour.",
        effect="finish",
    ),
    NO_ROUTE: Kind(
        "empty",
        "The stack is empty",
        "The stack is empty: every cell that can be reached was visited, and none is the goal.",
        looks="rest",
        effect="finish",
    ),
}
KINDS[ALREADY] = replace(
    KINDS[REACH],
    line="already",
    log="Start on the goal",
    says="The start is the goal, so there is nothing to search.",
    effect="finish",
    asks=None,
)

STACK = Solver(
    name="stack",
    title="Explicit stack",
    about="Keeps a stack of cells to try. Then it cuts the detours out of its list of visits.",
    search=search_then_cut,
    kinds=KINDS,
    lists=(
        CellList("stack", "Stack", waiting=True),
        CellList("visits", "Visit list", next="first"),
        CellList("route"),
    ),
    thread="visits",
    peak="largest stack",
    quiz={
        "question": "Which cell does the search visit next?",
        "wall": "{guess} is a wall.",
        "visited": "{guess} was visited already.",
        "far": "{guess} is not on the stack, so it cannot be popped.",
        "later": "{cell} was pushed after {guess}, and the last cell pushed comes off first.",
        "goal": "The goal is next to {head}, so the search steps onto it before it pops anything.",
    },
    textbook=True,
)
