"""The wall follower: keep the right hand on the wall, and remember nothing.

The walker needs only to know which way it faces. It is we who keep its route, and who notice
when it goes round in circles.
"""

from dataclasses import replace

from webapp.maze import DEAD_END, DEFAULT_ORDER, GOAL, MOVES, ROUTE, WALL
from webapp.movement import FOUR
from webapp.runs.model import Legend, Panel, Question
from webapp.runs.operations import NOTHING, Add, Point, Remove, Set
from webapp.solvers.base import (
    DIGITS,
    FINISH,
    GIVE_IN,
    LINK,
    MOVE_THERE,
    PULL_THREAD,
    VISIT_DIGITS,
    Solver,
    StepKind,
    mark,
)
from webapp.solvers.neighbours import by_cell
from webapp.solvers.search import Search, Steps
from webapp.translations import Phrase

START, BLOCKED, ENTER, BACK, CROSS, DROP, CUT, REACH = range(8)
SOLVED, CIRCLES, SPINS, NO_ROUTE, ALREADY = range(8, 13)

WAYS = list(MOVES.values())
"""Down, right, up, left: each is a left turn from the one before."""
TURNS = {
    Phrase("to its right"): -1,
    Phrase("straight on"): 0,
    Phrase("to its left"): 1,
    Phrase("behind it"): 2,
}
"""In the order in which it tries them."""


def follow_wall(search: Search) -> Steps:
    """To stand on a cell facing a way that it has faced there before is to begin all over again."""
    maze, board, here = search.maze, search.board, search.start
    facing = DEFAULT_ORDER.index(search.order[0])
    if here == search.goal:
        search.route = [here]
        yield ALREADY, here, facing
        return

    offsets, inside = list(map(maze.index, WAYS)), by_cell(maze, DEFAULT_ORDER, FOUR, WAYS.index)
    has_faced = [bytearray(len(board)) for _ in WAYS]
    route, met_a_wall = [here], False
    board[here] = ROUTE
    yield START, here, facing
    while not has_faced[facing][here]:
        has_faced[facing][here] = True
        for turn, quarters in enumerate(TURNS.values()):
            way = (facing + quarters) % len(WAYS)
            near = here + offsets[way] if way in inside[here] else NOTHING
            if near != NOTHING and board[near] != WALL:
                break
            met_a_wall = True
            yield BLOCKED, near, facing, facing, turn
        else:
            yield NO_ROUTE, here, facing
            return
        facts = way, facing, turn
        here, facing = near, way
        if here == search.goal:
            search.route = [*route, here]
            yield REACH, here, *facts
            yield SOLVED, here, facing
            return
        if board[here] == ROUTE:
            yield from take_out_loop(board, route, here, facts)
        else:
            board[here] = ROUTE
            route.append(here)
            yield ENTER, here, *facts
    yield (CIRCLES if met_a_wall else SPINS), here, facing


def take_out_loop(
    board: bytearray, route: list[int], here: int, facts: tuple[int, int, int]
) -> Steps:
    """The walk is back on a cell of its route, so all that followed it was for nothing."""
    loop = []
    while route[-1] != here:
        loop.append(route.pop())
        board[loop[-1]] = DEAD_END
    if len(loop) == 1:
        yield BACK, here, *facts
        return
    yield CROSS, here, *facts
    for cell in loop:
        yield DROP, cell
    yield CUT, here, *facts, len(loop)


WHICH_WAY = Question(
    Phrase("It stands on {from}, facing {faced}. Which cell is next?"),
    holds={WALL: Phrase("{guess} is a wall.")},
    rival=Phrase(
        "It tries its right, then straight on, its left, and back. The first open way is {turn}."
    ),
    other=Phrase("{guess} is not one move from {from}. It goes one cell down, right, up or left."),
)
JOIN_ROUTE = (Add("route"), LINK, MOVE_THERE, PULL_THREAD)
MOVE = StepKind("", Phrase("Go {way} to {cell}"), "", asks=WHICH_WAY, walks=True)

KINDS = {
    START: StepKind(
        "enter",
        Phrase("Start at {cell}"),
        Phrase("Stand on {cell}, facing {facing}, with the right hand held out. Mark it 2."),
        (mark(ROUTE), *JOIN_ROUTE),
        visits=True,
    ),
    BLOCKED: StepKind("look", "", Phrase("Facing {facing}, it finds a wall {turn}."), pace="line"),
    ENTER: replace(
        MOVE,
        line="enter",
        says=Phrase(
            "Facing {faced}, the first open way is {turn}. Go {way} to {cell} and mark it 2."
        ),
        does=(mark(ROUTE), *JOIN_ROUTE),
        visits=True,
    ),
    BACK: replace(
        MOVE,
        line="back",
        log=Phrase("Go {way}, back to {cell}"),
        says=Phrase(
            "Facing {faced}, the first open way is {turn}. "
            "That leads back to {cell}, so {from} is off the route."
        ),
        does=(Set("symbol", DEAD_END, "from"), Remove("route", "from"), MOVE_THERE, PULL_THREAD),
    ),
    CROSS: replace(
        MOVE,
        line="cross",
        says=Phrase(
            "Facing {faced}, the first open way is {turn}. "
            "Go {way} to {cell}, which is on the route already."
        ),
        does=(MOVE_THERE,),
    ),
    DROP: StepKind("", "", "", (mark(DEAD_END), Remove("route")), pace="silent"),
    CUT: StepKind(
        "cut",
        Phrase("Take out a loop"),
        Phrase("The walk has closed a loop at {cell}. Take its other {cut:cell} out of the route."),
        (PULL_THREAD,),
    ),
    REACH: replace(
        MOVE,
        line="goal",
        log=Phrase("Go {way} to the goal"),
        says=Phrase(
            "Facing {faced}, the first open way is {turn}. "
            "Go {way} to {cell}. It is the goal! Mark it 6."
        ),
        does=(mark(GOAL), *JOIN_ROUTE),
        visits=True,
    ),
    SOLVED: StepKind(
        "done",
        Phrase("The route is complete"),
        Phrase("The route is the walk, with its loops taken out."),
        FINISH,
    ),
    CIRCLES: StepKind(
        "circles",
        Phrase("Round in circles"),
        Phrase(
            "It has stood on {cell} facing {facing} before, so it would do the same "
            "again for ever. Stop."
        ),
        (*FINISH, Point("tip", NOTHING)),
    ),
    NO_ROUTE: StepKind(
        "stuck",
        Phrase("Walled in"),
        Phrase("There is wall on all four sides, so it cannot move at all."),
        GIVE_IN,
    ),
    ALREADY: StepKind(
        "goal",
        Phrase("Start on the goal"),
        Phrase("The start is the goal, so there is nowhere to go."),
        (*JOIN_ROUTE, *FINISH),
        visits=True,
    ),
}
KINDS[SPINS] = replace(
    KINDS[CIRCLES],
    says=Phrase(
        "Its hand never met a wall, so it would turn right for ever. Let it begin with a wall on "
        "its right."
    ),
)

WALL_FOLLOWER = Solver(
    name="wall-follower",
    title=Phrase("Wall follower"),
    about=Phrase(
        "Keeps its right hand on the wall and remembers nothing, so it can go round in circles."
    ),
    search=follow_wall,
    facts=("facing", "faced", "turn", "cut"),
    texts=tuple(TURNS),
    kinds=KINDS,
    panels=(
        Panel("route", Phrase("Route"), Phrase("Newest on top"), top="newest", struck=(DEAD_END,)),
    ),
    peak=Phrase("longest route kept"),
    legend=Legend(VISIT_DIGITS | {ROUTE: DIGITS[ROUTE]}, facing=Phrase("facing")),
    circles=(CIRCLES, SPINS),
    looks={},
    diagonals=False,
    looking=Phrase("facing {first} at first"),
)
