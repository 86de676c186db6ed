"""Backtracking: go on while a neighbour holds 0, and go back when none does."""

from dataclasses import replace

from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE
from webapp.solvers.base import CellList, Kind, Search, Solver, Steps

START, ENTER, GIVE_UP, REACH, RETURN, SOLVED, NO_ROUTE, ALREADY = range(8)


def backtrack(search: Search) -> Steps:
    """`calls` stands in for the call stack, so that no maze is too deep."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    if start == goal:
        board[goal] = GOAL
        search.route = [goal]
        yield ALREADY, goal
        return

    calls = [start]
    board[start] = ROUTE
    yield START, start
    while calls:
        here = calls[-1]
        for move in moves:
            neighbour = here + move
            if board[neighbour] == ROAD:
                break
        else:
            board[calls.pop()] = DEAD_END
            yield (GIVE_UP if calls else NO_ROUTE), here
            continue
        if neighbour == goal:
            board[goal] = GOAL
            search.route = [*calls, goal]
            yield REACH, goal
            break
        board[neighbour] = ROUTE
        calls.append(neighbour)
        yield ENTER, neighbour

    while calls:
        here = calls.pop()
        yield (RETURN if calls else SOLVED), here


KINDS = {
    START: Kind(
        "enter",
        "Start at {cell}",
        "The first call is solve{cell}. Mark the start 2, so that it is never entered again.",
        write=ROUTE,
        push=("calls", "path"),
        head="enter",
    ),
    ENTER: Kind(
        "enter",
        "Go {way} to {cell}",
        "Go {way} to {cell}: it is the first neighbour that holds 0. Mark it 2.",
        write=ROUTE,
        push=("calls", "path"),
        head="enter",
        looks="until",
        asks="neighbour",
    ),
    GIVE_UP: Kind(
        "dead",
        "Dead end at {cell}",
        "{cell} is a dead end: nothing is left to try. Mark it 3, go back to {head}.",
        write=DEAD_END,
        pop=("calls", "path"),
        head="back",
        looks="rest",
        asks="back",
    ),
    REACH: Kind(
        "goal",
        "Go {way} to the goal",
        "Go {way} to {cell}. It is the goal! Mark it 6 and return true. That ends only this call.",
        write=GOAL,
        push=("calls", "path"),
        pop=("calls",),
        head="move",
        looks="until",
        asks="neighbour",
    ),
    RETURN: Kind(
        "return",
        "Return from {cell}",
        "solve{cell} hears that the goal was reached, so it returns true too. Its 2 stays.",
        pop=("calls",),
        head="move",
    ),
}
KINDS[SOLVED] = replace(
    KINDS[RETURN], says="The first call, solve{cell}, returns true. The 2s are the route."
)
KINDS[NO_ROUTE] = replace(
    KINDS[GIVE_UP], says="Nothing is left to try, even at the start. Mark it 3 and return false."
)
KINDS[ALREADY] = replace(
    KINDS[REACH],
    log="Start on the goal",
    says="The start is the goal. Mark it 6 and return true.",
    looks="none",
    asks=None,
)

RECURSIVE = Solver(
    name="recursive",
    title="Backtracking",
    about="Goes as deep as it can, and backs out of dead ends. Its route need not be the shortest.",
    search=backtrack,
    kinds=KINDS,
    lists=(CellList("calls", "Call stack", row="solve{cell}"), CellList("path")),
    thread="path",
    peak="deepest stack",
    quiz={
        "question": "The search stands on {head}. Which cell is next, or is this a dead end?",
        "back": "Dead end, go back",
        "wall": "{guess} is a wall.",
        "visited": "{guess} holds {digit}, and the search enters only cells that hold 0.",
        "far": "{guess} is not next to {head}. The search moves one cell at a time.",
        "later": "{Way} comes before {guessWay}, and {cell} still holds 0.",
        "open": "{head} is no dead end yet: {cell} still holds 0.",
    },
)
