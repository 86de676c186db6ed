"""Depth-first search with a stack of its own, and then the cutting of its detours."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL
from webapp.runs.model import Legend, Panel, Question
from webapp.runs.operations import Add, Remove, Set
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

START, PUSH, VISIT, DISCARD, REACH, KEEP, DROP, CUT, SOLVED, NO_ROUTE, ALREADY = range(11)


def search_then_cut(search: Search) -> Steps:
    """The visit list jumps wherever the search backtracked, so it is not yet a route."""
    board, here, goal, moves = search.board, search.start, search.goal, search.moves
    if here == goal:
        search.route = [goal]
        yield ALREADY, goal
        return

    beside_goal = {goal + move for move in moves[goal]}
    stack: list[int] = []
    visits = [here]
    board[here] = ROUTE
    yield START, here
    while here not in beside_goal:
        for move in moves[here]:
            near = here + move
            if board[near] == ROAD:
                stack.append(near)
                yield PUSH, near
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
    place = search.for_each_cell(len(visits))
    for at, cell in enumerate(visits):
        place[cell] = at

    here = search.goal
    route = [here]
    while here != search.start:
        earliest = min([place[here + move] for move in search.moves[here]])
        detour = visits[earliest + 1 : place[here]]
        for cell in detour:
            yield DROP, cell
        here = visits[earliest]
        route.append(here)
        yield (CUT if detour else KEEP), here, len(detour)
    search.route = route[::-1]
    yield SOLVED, here


JOIN_LIST = (Add("visits"), NO_OUTLINE, LINK, MOVE_THERE, PULL_THREAD)

WHICH_CELL = Question(
    Phrase("Which cell does the search visit next?"),
    holds={WALL: Phrase("{guess} is a wall."), ROUTE: Phrase("{guess} was visited already.")},
    rival=Phrase("{cell} was pushed after {guess}, and the last cell pushed comes off first."),
    other=Phrase("{guess} is not on the stack, so it cannot be popped."),
)
GOAL_FIRST = Phrase(
    "The goal is next to {from}, so the search steps onto it before it pops anything."
)

KINDS = {
    START: StepKind(
        "visit",
        Phrase("Start at {cell}"),
        Phrase("Begin at {cell}. Mark it visited: it is the first cell of the visit list."),
        (mark(ROUTE), *JOIN_LIST),
        visits=True,
    ),
    PUSH: StepKind(
        "push",
        Phrase("Push {cell}"),
        Phrase("Look {way}: {cell} is unvisited road. Push it, to try it later."),
        (Add("stack"), OUTLINE),
        looks="until",
    ),
    VISIT: StepKind(
        "visit",
        Phrase("Pop and visit {cell}"),
        Phrase(
            "Pop {cell}: the last cell pushed comes off first. "
            "Mark it visited and add it to the list."
        ),
        (Remove("stack"), mark(ROUTE), *JOIN_LIST),
        visits=True,
        looks="rest",
        asks=WHICH_CELL,
    ),
    DISCARD: StepKind(
        "discard",
        Phrase("Throw away {cell}"),
        Phrase(
            "Pop {cell}. It was pushed more than once and is visited already, so throw it away."
        ),
        (Remove("stack"),),
        looks="rest",
    ),
    REACH: StepKind(
        "goal",
        Phrase("Step onto the goal"),
        Phrase(
            "The goal {cell} is a neighbour. Step onto it and stop. Next, cut the list’s detours."
        ),
        (mark(GOAL), *JOIN_LIST),
        visits=True,
        asks=replace(WHICH_CELL, rival=GOAL_FIRST, other=GOAL_FIRST),
    ),
    KEEP: StepKind(
        "keep",
        Phrase("Keep {cell}"),
        Phrase(
            "Of the neighbours of {from}, {cell} stands earliest in the list. Nothing lies between."
        ),
        (MOVE_THERE,),
    ),
    DROP: StepKind("", "", "", (mark(DEAD_END),), pace="silent"),
    CUT: StepKind(
        "cut",
        Phrase("Cut back to {cell}"),
        Phrase(
            "Of the neighbours of {from}, {cell} stands earliest in the list. Cut the {cut:cell} "
            "between."
        ),
        (Set("parent", "cell", cell="from"), MOVE_THERE),
    ),
    SOLVED: StepKind(
        "done",
        Phrase("No detour is left"),
        Phrase(
            "The cutting has reached the start. What is left of the list is a route with no detour."
        ),
        FINISH,
    ),
    NO_ROUTE: StepKind(
        "empty",
        Phrase("The stack is empty"),
        Phrase(
            "The stack is empty: every cell that can be reached was visited, and none is the goal."
        ),
        GIVE_IN,
        looks="rest",
    ),
    ALREADY: StepKind(
        "already",
        Phrase("Start on the goal"),
        Phrase("The start is the goal, so there is nothing to search."),
        (*JOIN_LIST, *FINISH),
        visits=True,
    ),
}

STACK = Solver(
    name="stack",
    title=Phrase("Explicit stack"),
    about=Phrase(
        "Keeps a stack of cells to try. Then it cuts the detours out of its list of visits."
    ),
    search=search_then_cut,
    facts=("cut",),
    kinds=KINDS,
    panels=(
        Panel(
            "stack", Phrase("Stack"), Phrase("Stack"), top="newest", struck=(ROUTE, DEAD_END, GOAL)
        ),
        Panel(
            "visits",
            Phrase("Visit list"),
            Phrase("Visit list"),
            top="oldest",
            lit="head",
            struck=(DEAD_END,),
        ),
    ),
    peak=Phrase("largest stack"),
    legend=Legend(VISIT_DIGITS, outline=Phrase("on the stack")),
    textbook=True,
)
