"""Backtracking with a fault in it: the searches that replay the classic mistakes."""

from collections.abc import Iterator
from operator import sub

from webapp.maze import DEAD_END, GOAL, MOVES, ROAD, ROUTE, Cell
from webapp.solvers.base import Search, Steps
from webapp.solvers.recursive import (
    ALREADY,
    ENTER,
    GIVE_UP,
    KINDS,
    NO_ROUTE,
    REACH,
    RETURN,
    SOLVED,
    START,
)

# Each search adds kinds of its own after those of `recursive`, so their numbers overlap.
OUT_OF_STEPS = len(KINDS)
AGAIN, IGNORE, ABANDON, ABANDON_START = range(OUT_OF_STEPS + 1, OUT_OF_STEPS + 5)
WRAP, WRAPPED, UNWRAP, MISS, FOOLED = range(OUT_OF_STEPS + 1, OUT_OF_STEPS + 6)
CRASH = {way: FOOLED + 1 + place for place, way in enumerate(MOVES)}


def leaps(search: Search) -> bool:
    """Whether its route jumps, as one that wraps round the edge does."""
    return not set(search.moves).issuperset(map(sub, search.route[1:], search.route))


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
        yield from _start_on_goal(search)
        return

    calls, untried, seen = [start], [iter(moves)], {start}
    wronged = 0  # So many of the oldest calls will give up because of the mistake.
    board[start] = entered
    yield START, start
    while calls:
        here = calls[-1]
        neighbour = next((here + move for move in untried[-1] if board[here + move] == ROAD), None)
        if neighbour is None:
            untried.pop()
            board[calls.pop()] = given_up
            if len(calls) < wronged:
                wronged = len(calls)
                yield (ABANDON if calls else ABANDON_START), here
            else:
                yield (GIVE_UP if calls else NO_ROUTE), here
        elif neighbour == goal:
            board[goal] = GOAL
            yield REACH, goal
            if stops_at_goal:
                yield from _unwind(search, calls, SOLVED)
                return
            wronged = len(calls)
            yield IGNORE, goal
        else:
            if not tries_all:
                untried[-1], wronged = iter(()), len(calls)
            board[neighbour] = entered
            calls.append(neighbour)
            untried.append(iter(moves))
            yield (AGAIN if neighbour in seen else ENTER), neighbour
            seen.add(neighbour)


def backtrack_unchecked(search: Search) -> Steps:
    """As Python runs it with no bounds check: `calls` holds indexes, which may be negative."""
    board, rows, cols = search.board, len(search.board) // search.width - 2, search.width - 2
    letters = {dr * search.width + dc: way for way, (dr, dc) in MOVES.items()}
    order = [letters[move] for move in search.moves]
    start, goal = search.cell(search.start), search.cell(search.goal)
    if start == goal:
        yield from _start_on_goal(search)
        return

    def place(index: Cell) -> int:
        return search.number((index[0] % rows, index[1] % cols))

    calls = [start]
    untried: list[Iterator[str]] = [iter(order)]
    board[search.start] = ROUTE
    yield START, search.start
    while calls:
        here = calls[-1]
        for way in untried[-1]:
            index = here[0] + MOVES[way][0], here[1] + MOVES[way][1]
            if not (-rows <= index[0] < rows and -cols <= index[1] < cols):
                yield CRASH[way], place(here)
                return
            if board[place(index)] == ROAD:
                break
        else:
            untried.pop()
            board[place(calls.pop())] = DEAD_END
            yield (GIVE_UP if calls else NO_ROUTE), place(here)
            continue
        if index == goal:
            board[search.goal] = GOAL
            yield REACH, search.goal
            last = FOOLED if min(map(min, calls)) < 0 else SOLVED
            yield from _unwind(search, list(map(place, calls)), last)
            return
        board[place(index)] = ROUTE
        calls.append(index)
        untried.append(iter(order))
        yield (MISS if place(index) == search.goal else _entry(here, index)), place(index)


def _entry(here: Cell, index: Cell) -> int:
    """The kind of a move, by how many of its indexes are negative before and after."""
    before, after = (here[0] < 0) + (here[1] < 0), (index[0] < 0) + (index[1] < 0)
    if before != after:
        return WRAP if after > before else UNWRAP
    return WRAPPED if after else ENTER


def _start_on_goal(search: Search) -> Steps:
    search.board[search.goal] = GOAL
    search.route = [search.goal]
    yield ALREADY, search.goal


def _unwind(search: Search, calls: list[int], last: int) -> Steps:
    search.route = [*calls, search.goal]
    while calls:
        here = calls.pop()
        yield (RETURN if calls else last), here
