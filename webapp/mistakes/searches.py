"""Backtracking with a fault in it: the searches that replay the classic mistakes."""

from webapp.maze import DEAD_END, GOAL, MOVES, ROAD, ROUTE, Cell
from webapp.solvers.recursive import (
    ENTER,
    GIVE_UP,
    KINDS,
    NO_ROUTE,
    REACH,
    SOLVED,
    START,
    start_on_goal,
    unwind,
)
from webapp.solvers.search import Search, Steps

# Each search adds kinds of its own after those of `recursive`, so their numbers overlap.
OUT_OF_STEPS = len(KINDS)
AGAIN, IGNORE, ABANDON, ABANDON_START = range(OUT_OF_STEPS + 1, OUT_OF_STEPS + 5)
WRAP, WRAPPED, UNWRAP, MISS, FOOLED, CRASH = range(OUT_OF_STEPS + 1, OUT_OF_STEPS + 7)


def backtrack_badly(
    search: Search,
    entered: int = ROUTE,
    given_up: int = DEAD_END,
    stops_at_goal: bool = True,
    tries_all: bool = True,
) -> Steps:
    """With its defaults this is `recursive`. Each other value is one mistake."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    if start == goal:
        yield from start_on_goal(search)
        return

    calls, untried, seen = [start], [iter(moves[start])], {start}
    wronged = 0  # So many of the oldest calls will give up because of the mistake.
    board[start] = entered
    yield START, start
    while calls:
        here = calls[-1]
        near = next((here + move for move in untried[-1] if board[here + move] == ROAD), None)
        if near is None:
            untried.pop()
            board[calls.pop()] = given_up
            if len(calls) < wronged:
                wronged = len(calls)
                yield (ABANDON if calls else ABANDON_START), here
            else:
                yield (GIVE_UP if calls else NO_ROUTE), here
        elif near == goal:
            board[goal] = GOAL
            yield REACH, goal
            if stops_at_goal:
                yield from unwind(search, calls)
                return
            wronged = len(calls)
            yield IGNORE, goal
        else:
            if not tries_all:
                untried[-1], wronged = iter(()), len(calls)
            board[near] = entered
            calls.append(near)
            untried.append(iter(moves[near]))
            yield (AGAIN if near in seen else ENTER), near
            seen.add(near)


def backtrack_unchecked(search: Search) -> Steps:
    """As Python runs it with no bounds check: `calls` holds indexes, which may be negative.

    Two cells do not tell which way a leap went, so its steps say, and they give the indexes too.
    """
    board, maze = search.board, search.maze
    rows, cols = maze.rows, maze.cols
    if maze.start == maze.goal:
        yield from start_on_goal(search)
        return

    def place(index: Cell) -> int:
        return maze.index((index[0] % rows, index[1] % cols))

    calls, untried = [maze.start], [enumerate(search.order)]
    board[search.start] = ROUTE
    yield START, search.start, 0, *maze.start
    while calls:
        here = calls[-1]
        for way, letter in untried[-1]:
            index = here[0] + MOVES[letter][0], here[1] + MOVES[letter][1]
            if not (-rows <= index[0] < rows and -cols <= index[1] < cols):
                yield CRASH, place(here), way
                return
            if board[place(index)] == ROAD:
                break
        else:
            untried.pop()
            board[place(calls.pop())] = DEAD_END
            yield (GIVE_UP if calls else NO_ROUTE), place(here)
            continue
        if index == maze.goal:
            board[search.goal] = GOAL
            yield REACH, search.goal, way, *index
            last = FOOLED if min(map(min, calls)) < 0 else SOLVED
            yield from unwind(search, list(map(place, calls)), last)
            return
        board[place(index)] = ROUTE
        calls.append(index)
        untried.append(enumerate(search.order))
        kind = MISS if place(index) == search.goal else _entry(here, index)
        yield kind, place(index), way, *index


def _entry(here: Cell, index: Cell) -> int:
    """The kind of a move, by how many of its indexes are negative before and after."""
    before, after = (here[0] < 0) + (here[1] < 0), (index[0] < 0) + (index[1] < 0)
    if before != after:
        return WRAP if after > before else UNWRAP
    return WRAPPED if after else ENTER
