"""Every route that repeats no cell: backtracking that frees each cell on the way back."""

from dataclasses import replace

from webapp.maze import GOAL, ROAD, ROUTE
from webapp.solvers.base import BLOCKED, CellList, Kind, Search, Solver, Steps

START, ENTER, FREE, FOUND, BEST, ALREADY, LEAVE, SOLVED, NO_ROUTE, OUT_OF_STEPS = range(10)


def try_every_route(search: Search) -> Steps:
    """A freed cell holds 0 again, so each call must remember which moves it has not tried."""
    board, start, goal, moves = search.board, search.start, search.goal, search.moves
    if start == goal:
        search.route = [goal]
        yield ALREADY, goal
        yield LEAVE, goal
        yield SOLVED, goal
        return

    path, untried = [start], [iter(moves)]
    board[start] = ROUTE
    yield START, start
    while path:
        for move in untried[-1]:
            neighbour = path[-1] + move
            if neighbour == goal:
                shorter = not search.route or len(path) + 1 < len(search.route)
                if shorter:
                    search.route = [*path, goal]
                yield (BEST if shorter else FOUND), goal
                yield LEAVE, goal
            elif board[neighbour] == ROAD:
                board[neighbour] = ROUTE
                path.append(neighbour)
                untried.append(iter(moves))
                yield ENTER, neighbour
                break
        else:
            untried.pop()
            board[path[-1]] = ROAD
            yield FREE, path.pop()
    yield (SOLVED if search.route else NO_ROUTE), start


KINDS = {
    START: Kind(
        "enter",
        "Start at {cell}",
        "Begin at {cell} and mark it 2. This search will not stop at the first route.",
        write=ROUTE,
        push=("calls",),
        head="enter",
    ),
    ENTER: Kind(
        "enter",
        "Go {way} to {cell}",
        "Go {way} to {cell}: it is not on the present route. Mark it 2.",
        write=ROUTE,
        push=("calls",),
        head="enter",
        looks="until",
    ),
    FREE: Kind(
        "free",
        "Free {cell}",
        "Every way on from {cell} has been tried. Free it again: another route may need it.",
        write=ROAD,
        pop=("calls",),
        head="back",
        looks="rest",
    ),
    FOUND: Kind(
        "goal",
        "Reach the goal",
        "Route {routes} reaches the goal in {moves}. That does not beat the best so far, {best}.",
        write=GOAL,
        push=("calls",),
        head="move",
        looks="until",
        effect="branch",
    ),
    LEAVE: Kind(
        "free",
        "Leave the goal",
        "Free the goal and go back, to look for other routes.",
        write=ROAD,
        pop=("calls",),
        head="back",
    ),
    SOLVED: Kind(
        "done",
        "Every route is tried",
        "Every route has been tried. The shortest branch of the tree, {best}, is the answer.",
        effect="finish",
    ),
}
KINDS[BEST] = replace(
    KINDS[FOUND],
    line="best",
    log="Reach the goal: best so far",
    says="Route {routes} reaches the goal in {moves}. It is the best so far, so keep a copy.",
    effect="best",
)
KINDS[ALREADY] = replace(
    KINDS[BEST], says="The start is the goal: that is the only route.", looks="none"
)
KINDS[NO_ROUTE] = replace(KINDS[SOLVED], says="Every way has been tried. None reaches the goal.")
KINDS[OUT_OF_STEPS] = replace(
    KINDS[SOLVED],
    log="Out of steps",
    says="The replay stops here, with routes still untried. Their number grows exponentially.",
)

EXHAUSTIVE = Solver(
    name="exhaustive",
    title="All routes",
    about="Frees each cell on the way back, so it finds every route. Best on small mazes.",
    search=try_every_route,
    kinds=KINDS,
    lists=(CellList("calls", "Call stack", row="explore{cell}"), CellList("route")),
    thread="calls",
    peak="deepest stack",
    out_of_steps=OUT_OF_STEPS,
    blocked=BLOCKED | {"2": "Look {way}: {cell} is on the present route."},
)
