"""Every route that repeats no cell: backtracking that frees each cell on the way back."""

from dataclasses import replace

from webapp.maze import GOAL, ROAD, ROUTE
from webapp.runs.model import Legend
from webapp.runs.operations import Branch, Call, Paint, Return
from webapp.solvers.base import (
    DIGITS,
    FINAL_MAP,
    LOOKS,
    PULL_THREAD,
    STEP_OFF,
    VISIT_DIGITS,
    Solver,
    StepKind,
    mark,
)
from webapp.solvers.recursive import CALLS, GO_BACK, GO_ON, TRYING
from webapp.solvers.search import Search, Steps
from webapp.translations import Phrase

START, ENTER, FREE, FOUND, BEST, ALREADY, LEAVE, SOLVED, NO_ROUTE, OUT_OF_STEPS = range(10)


def try_every_route(search: Search) -> Steps:
    """A freed cell holds 0 again, so each call must remember which moves it has not tried."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    if start == goal:
        search.route = [goal]
        yield ALREADY, goal
        yield LEAVE, goal
        yield SOLVED, goal, 0
        return

    path, untried = [start], [iter(moves[start])]
    routes = 0
    board[start] = ROUTE
    yield START, start
    while path:
        for move in untried[-1]:
            near = path[-1] + move
            if near == goal:
                routes += 1
                shorter = not search.route or len(path) + 1 < len(search.route)
                if shorter:
                    search.route = [*path, goal]
                yield (BEST if shorter else FOUND), goal, len(search.route) - 1, len(path), routes
                yield LEAVE, goal
            elif board[near] == ROAD:
                board[near] = ROUTE
                path.append(near)
                untried.append(iter(moves[near]))
                yield ENTER, near
                break
        else:
            untried.pop()
            board[path[-1]] = ROAD
            yield FREE, path.pop()
    yield (SOLVED if search.route else NO_ROUTE), goal, len(search.route) - 1


CALL = Call("explore{cell}")
LET_GO = (mark(ROAD), Return(Phrase("returns")), *GO_BACK)
SHOW_BEST = (FINAL_MAP, Paint("parent", "route"), PULL_THREAD, STEP_OFF)

KINDS = {
    START: StepKind(
        "enter",
        Phrase("Start at {cell}"),
        Phrase("Begin at {cell} and mark it 2. This search will not stop at the first route."),
        (CALL, mark(ROUTE), *GO_ON),
        visits=True,
    ),
    ENTER: StepKind(
        "enter",
        Phrase("Go {way} to {cell}"),
        Phrase("Go {way} to {cell}: it is not on the present route. Mark it 2."),
        (TRYING, CALL, mark(ROUTE), *GO_ON),
        visits=True,
        looks="until",
    ),
    FREE: StepKind(
        "free",
        Phrase("Free {cell}"),
        Phrase(
            "Every way on from {cell} has been tried. Free it again: another route may need it."
        ),
        LET_GO,
        looks="rest",
    ),
    FOUND: StepKind(
        "goal",
        Phrase("Reach the goal"),
        Phrase(
            "Route {route} reaches the goal in {moves:move}. That does not beat the best so far, "
            "{best:move}."
        ),
        (TRYING, CALL, mark(GOAL), *GO_ON, Branch()),
        visits=True,
        looks="until",
    ),
    BEST: StepKind(
        "best",
        Phrase("Reach the goal: best so far"),
        Phrase(
            "Route {route} reaches the goal in {moves:move}. It is the best so far, so keep a copy."
        ),
        (TRYING, CALL, mark(GOAL), *GO_ON, Branch(best=True)),
        visits=True,
        looks="until",
    ),
    ALREADY: StepKind(
        "best",
        Phrase("Reach the goal: best so far"),
        Phrase("The start is the goal: that is the only route."),
        (CALL, mark(GOAL), *GO_ON, Branch(best=True)),
        visits=True,
    ),
    LEAVE: StepKind(
        "free",
        Phrase("Leave the goal"),
        Phrase("Free the goal and go back, to look for other routes."),
        LET_GO,
    ),
    SOLVED: StepKind(
        "done",
        Phrase("Every route is tried"),
        Phrase(
            "Every route has been tried. The shortest branch of the tree, "
            "{best:move}, is the answer."
        ),
        SHOW_BEST,
    ),
}
KINDS[NO_ROUTE] = replace(
    KINDS[SOLVED], says=Phrase("Every way has been tried. None reaches the goal.")
)
KINDS[OUT_OF_STEPS] = replace(
    KINDS[SOLVED],
    log=Phrase("Out of steps"),
    says=Phrase(
        "The replay stops here, with routes still untried. Their number grows exponentially."
    ),
)

EXHAUSTIVE = Solver(
    name="exhaustive",
    title=Phrase("All routes"),
    about=Phrase("Frees each cell on the way back, so it finds every route. Best on small mazes."),
    search=try_every_route,
    facts=("best", "moves", "route"),
    kinds=KINDS,
    panels=(CALLS,),
    peak=Phrase("deepest stack"),
    legend=Legend(VISIT_DIGITS | {ROUTE: DIGITS[ROUTE]}),
    out_of_steps=OUT_OF_STEPS,
    looks=LOOKS | {ROUTE: Phrase("Look {look}: {cell} is on the present route.")},
)
