"""Backtracking: go on while a neighbour holds 0, and go back when none does."""

from dataclasses import replace

from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL
from webapp.runs.model import Legend, Panel, Question
from webapp.runs.operations import Call, Local, Point, Return
from webapp.solvers.base import DIGITS, LINK, MOVE_THERE, PULL_THREAD, Solver, StepKind, mark
from webapp.solvers.search import Search, Steps
from webapp.translations import Phrase

START, ENTER, GIVE_UP, REACH, RETURN, SOLVED, NO_ROUTE, ALREADY = range(8)


def backtrack(search: Search) -> Steps:
    """`calls` stands in for the call stack, so that no maze is too deep."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    if start == goal:
        yield from start_on_goal(search)
        return

    calls = [start]
    board[start] = ROUTE
    yield START, start
    while calls:
        here = calls[-1]
        for move in moves[here]:
            near = here + move
            if board[near] == ROAD:
                break
        else:
            board[calls.pop()] = DEAD_END
            yield (GIVE_UP if calls else NO_ROUTE), here
            continue
        if near == goal:
            board[goal] = GOAL
            yield REACH, goal
            yield from unwind(search, calls)
            return
        board[near] = ROUTE
        calls.append(near)
        yield ENTER, near


def start_on_goal(search: Search) -> Steps:
    """The first call is the last."""
    search.board[search.goal] = GOAL
    search.route = [search.goal]
    yield ALREADY, search.goal


def unwind(search: Search, calls: list[int], last: int = SOLVED) -> Steps:
    """The waiting calls are the route. Each of them has to return for itself."""
    search.route = [*calls, search.goal]
    while calls:
        here = calls.pop()
        yield (RETURN if calls else last), here


TRYING = Local("way", Phrase("trying {way}"))
CALL = Call("solve{cell}")
TRUE, FALSE = Return(Phrase("returns true")), Return(Phrase("returns false"))
GO_ON = (LINK, MOVE_THERE, PULL_THREAD)
GO_BACK = (Point("head", "caller"), Point("tip", "caller"))

WHICH_WAY = Question(
    Phrase("The search stands on {from}. Which cell is next, or is this a dead end?"),
    holds={
        WALL: Phrase("{guess} is a wall."),
        ROUTE: Phrase("{guess} holds 2, and the search enters only cells that hold 0."),
        DEAD_END: Phrase("{guess} holds 3, and the search enters only cells that hold 0."),
    },
    rival=Phrase("{way} comes before {guess_way}, and {cell} still holds 0."),
    other=Phrase("{guess} is not one move from {from}. The search moves one cell at a time."),
    back=Phrase("Dead end, go back"),
    not_back=Phrase("{from} is no dead end yet: {cell} still holds 0."),
)

KINDS = {
    START: StepKind(
        "enter",
        Phrase("Start at {cell}"),
        Phrase(
            "The first call is solve{cell}. Mark the start 2, so that it is never entered again."
        ),
        (CALL, mark(ROUTE), *GO_ON),
        visits=True,
    ),
    ENTER: StepKind(
        "enter",
        Phrase("Go {way} to {cell}"),
        Phrase("Go {way} to {cell}: it is the first neighbour that holds 0. Mark it 2."),
        (TRYING, CALL, mark(ROUTE), *GO_ON),
        visits=True,
        looks="until",
        asks=WHICH_WAY,
    ),
    GIVE_UP: StepKind(
        "dead",
        Phrase("Dead end at {cell}"),
        Phrase("{cell} is a dead end: nothing is left to try. Mark it 3, go back to {head}."),
        (mark(DEAD_END), FALSE, *GO_BACK),
        looks="rest",
        asks=WHICH_WAY,
    ),
    REACH: StepKind(
        "goal",
        Phrase("Go {way} to the goal"),
        Phrase(
            "Go {way} to {cell}. It is the goal! Mark it 6 and return true. "
            "That ends only this call."
        ),
        (TRYING, CALL, mark(GOAL), *GO_ON, TRUE),
        visits=True,
        looks="until",
        asks=WHICH_WAY,
    ),
    RETURN: StepKind(
        "return",
        Phrase("Return from {cell}"),
        Phrase("solve{cell} hears that the goal was reached, so it returns true too. Its 2 stays."),
        (MOVE_THERE, TRUE),
    ),
    ALREADY: StepKind(
        "goal",
        Phrase("Start on the goal"),
        Phrase("The start is the goal. Mark it 6 and return true."),
        (CALL, mark(GOAL), *GO_ON, TRUE),
        visits=True,
    ),
}
KINDS[SOLVED] = replace(
    KINDS[RETURN], says=Phrase("The first call, solve{cell}, returns true. The 2s are the route.")
)
KINDS[NO_ROUTE] = replace(
    KINDS[GIVE_UP],
    says=Phrase("Nothing is left to try, even at the start. Mark it 3 and return false."),
)

CALLS = Panel("calls", Phrase("Call stack"), Phrase("Newest on top"), top="newest")

RECURSIVE = Solver(
    name="recursive",
    title=Phrase("Backtracking"),
    about=Phrase(
        "Goes as deep as it can, and backs out of dead ends. Its route need not be the shortest."
    ),
    search=backtrack,
    kinds=KINDS,
    panels=(CALLS,),
    peak=Phrase("deepest stack"),
    legend=Legend(DIGITS),
)
