"""The table of classic mistakes: what each one does, says, and shows on a maze of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from webapp.maze import CLASSIC, ROAD, ROUTE, Maze
from webapp.mistakes.kinds import BADLY, UNCHECKED, doing
from webapp.mistakes.searches import (
    ABANDON,
    ABANDON_START,
    AGAIN,
    FOOLED,
    MISS,
    OUT_OF_STEPS,
    UNWRAP,
    WRAP,
    WRAPPED,
    backtrack_badly,
    backtrack_unchecked,
)
from webapp.solvers.base import LOOKS, MOVE_THERE, Looks, Solver, StepKind, mark
from webapp.solvers.recursive import (
    CALL,
    ENTER,
    FALSE,
    GIVE_UP,
    GO_BACK,
    GO_ON,
    NO_ROUTE,
    RECURSIVE,
    RETURN,
    SOLVED,
    START,
    TRYING,
)
from webapp.solvers.search import Search, Steps


@dataclass(frozen=True)
class Mistake:
    """A broken version of `recursive`."""

    solver: Solver
    maze: Maze
    """A small maze on which it goes wrong with the order DRUL."""
    symptom: str
    fix: str


def _solver(
    name: str,
    title: str,
    about: str,
    search: Callable[[Search], Steps],
    kinds: Mapping[int, StepKind],
    says: Mapping[int, str],
    looks: Looks = LOOKS,
    facts: tuple[str, ...] = (),
    unrolled: bool = False,
    diagonals: bool = True,
) -> Solver:
    """`recursive` with another search, and other sentences where its own would be untrue."""
    return replace(
        RECURSIVE,
        name=name,
        title=title,
        about=about,
        search=search,
        kinds={n: replace(kind, says=says.get(n, kind.says)) for n, kind in kinds.items()},
        out_of_steps=OUT_OF_STEPS,
        looks=looks,
        facts=facts,
        unrolled=unrolled,
        diagonals=diagonals,
    )


NEVER_MARKS = Mistake(
    _solver(
        "never-marks",
        "Never marks",
        "Does not write 2, so it walks back into cells it came from and recurses for ever.",
        partial(backtrack_badly, entered=ROAD),
        # The thread stays where it is once the search goes round in circles.
        doing(
            {
                START: (CALL, *GO_ON),
                ENTER: (TRYING, CALL, *GO_ON),
                AGAIN: (TRYING, CALL, MOVE_THERE),
            }
        ),
        {
            START: "The first call is solve{cell}. Nothing writes 2, so the start still holds 0.",
            ENTER: "Go {way} to {cell}: it holds 0. Nothing marks it, so it still looks new.",
            AGAIN: "{cell} still holds 0, so go {way} into it again. {calls:call} are waiting, "
            "and none will return.",
            RETURN: "solve{cell} hears that the goal was reached, and returns true. It left no 2.",
            SOLVED: "By luck it never turned back, so it reached the goal. But no 2s show the way.",
            OUT_OF_STEPS: "This never ends, so the replay stops {calls:call} deep. A real program "
            "crashes: its stack overflows.",
        },
    ),
    CLASSIC,
    symptom="It steps to and fro until the stack overflows.",
    fix="Write 2 in a cell before trying its neighbours.",
)

KEEPS_GOING = Mistake(
    _solver(
        "keeps-going",
        "Keeps going",
        "Does not return when a call has reached the goal, so the route is overwritten with 3.",
        partial(backtrack_badly, stops_at_goal=False),
        BADLY,
        {
            ABANDON: "{cell} led to the goal, but its call never returned true. Its 2 is "
            "overwritten with 3.",
            ABANDON_START: "Even the start becomes 3, and the answer is false. The goal was "
            "reached, but the route is lost.",
        },
    ),
    Maze.from_rows(
        ["1111111", "1000001", "1011101", "1000101", "1110101", "1000001", "1111111"],
        start=(1, 1),
        goal=(5, 5),
    ),
    symptom="The goal holds 6, but the whole route has turned to 3.",
    fix="Return true as soon as a call returns true.",
)

NO_DEAD_ENDS = Mistake(
    _solver(
        "no-dead-ends",
        "No dead ends",
        "Does not write 3, so dead ends look like part of the route.",
        partial(backtrack_badly, given_up=ROUTE),
        doing(dict.fromkeys((GIVE_UP, NO_ROUTE), (FALSE, *GO_BACK))),
        {
            GIVE_UP: "{cell} is a dead end, but nothing writes 3. Its 2 stays as the search goes "
            "back to {head}.",
            NO_ROUTE: "Nothing is left to try, so the answer is false. Yet the map is full of 2s.",
            SOLVED: "The first call returns true. But any dead end still holds 2, just as the "
            "route does.",
        },
    ),
    CLASSIC,
    symptom="The route has branches that lead nowhere.",
    fix="Write 3 in a cell before returning false.",
)

ONE_DIRECTION = Mistake(
    _solver(
        "one-direction",
        "One direction",
        "An else-if chain tries only the first open neighbour, so one dead end ends the search.",
        partial(backtrack_badly, tries_all=False),
        BADLY | {n: replace(BADLY[n], looks="none") for n in (ABANDON, ABANDON_START)},
        {
            ABANDON: "The call from {cell} failed, and the else-if chain skips any other "
            "neighbour. Mark it 3, go back.",
            ABANDON_START: "The start tries no second neighbour either. The answer is false after "
            "just one dead end.",
        },
        unrolled=True,
        diagonals=False,
    ),
    CLASSIC,
    symptom="It gives up at the first dead end, though there is a route.",
    fix="Try each neighbour with an if of its own, or in a loop.",
)

FORGETS_DEAD_ENDS = Mistake(
    _solver(
        "forgets-dead-ends",
        "Forgets dead ends",
        "Writes 0 for 3, so it explores the same dead ends again and again.",
        partial(backtrack_badly, given_up=ROAD),
        doing(dict.fromkeys((GIVE_UP, NO_ROUTE), (mark(ROAD), FALSE, *GO_BACK))),
        {
            ENTER: "Go {way} to {cell}: it is the next neighbour that holds 0. Mark it 2.",
            AGAIN: "Go {way} to {cell} again. It was a dead end before, but it holds 0, so the "
            "search cannot know.",
            GIVE_UP: "{cell} is a dead end, but it gets 0, not 3. The search forgets it and goes "
            "back to {head}.",
            NO_ROUTE: "Nothing is left to try. Every cell holds 0 again, as if the search had "
            "never run.",
            OUT_OF_STEPS: "The replay stops here, unfinished. Forgetting dead ends can make the "
            "work grow exponentially.",
        },
    ),
    # With a route, this mistake is only slow. With none, its map is wrong as well.
    Maze.from_rows(
        ["1111111", "1000101", "1000101", "1000101", "1111001", "1000001", "1111111"],
        start=(1, 1),
        goal=(5, 5),
    ),
    symptom="It is very slow, and its map shows no dead ends.",
    fix="Write 3 in a dead end, not 0.",
)

NO_BOUNDS_CHECK = Mistake(
    _solver(
        "no-bounds-check",
        "No bounds check",
        "Walks off a maze with no border. In Python, index -1 wraps round to the far side.",
        backtrack_unchecked,
        UNCHECKED,
        {
            WRAP: "Go {way} to index -1. Python wraps round to {cell}. Java would throw; C would "
            "read stray memory.",
            WRAPPED: "Go {way} to {cell} and mark it 2. The call still has a negative index, which "
            "counts from the far side.",
            UNWRAP: "Go {way}, from index -1 to index 0: the search jumps back across the maze to "
            "{cell}.",
            MISS: "{cell} is the goal, but the call has a negative index, so the test for the goal "
            "fails. Mark it 2.",
            RETURN: "The call on {cell} hears that the goal was reached, so it returns true too.",
            FOOLED: "The first call returns true. But these 2s are no route: they leave the maze "
            "and come back in.",
        },
        LOOKS | {"outside": "Look {look}: Python wraps round, to a cell that does not hold 0."},
        facts=("way", "row", "col"),
        diagonals=False,
    ),
    Maze.from_rows(
        ["0010001", "0010101", "0010100", "1111111", "1000111"], start=(1, 1), goal=(2, 5)
    ),
    symptom="It jumps across the maze, or crashes at the edge.",
    fix="Check the row and the column before reading the cell.",
)

MISTAKES = {
    mistake.solver.name: mistake
    for mistake in (
        NEVER_MARKS,
        KEEPS_GOING,
        NO_DEAD_ENDS,
        ONE_DIRECTION,
        FORGETS_DEAD_ENDS,
        NO_BOUNDS_CHECK,
    )
}
