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
from webapp.translations import Phrase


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
        Phrase("Never marks"),
        Phrase("Does not write 2, so it walks back into cells it came from and recurses for ever."),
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
            START: Phrase(
                "The first call is solve{cell}. Nothing writes 2, so the start still holds 0."
            ),
            ENTER: Phrase(
                "Go {way} to {cell}: it holds 0. Nothing marks it, so it still looks new."
            ),
            AGAIN: Phrase(
                "{cell} still holds 0, so go {way} into it again. {calls:call} are waiting, "
                "and none will return."
            ),
            RETURN: Phrase(
                "solve{cell} hears that the goal was reached, and returns true. It left no 2."
            ),
            SOLVED: Phrase(
                "By luck it never turned back, so it reached the goal. But no 2s show the way."
            ),
            OUT_OF_STEPS: Phrase(
                "This never ends, so the replay stops {calls:call} deep. A real program "
                "crashes: its stack overflows."
            ),
        },
    ),
    CLASSIC,
    symptom=Phrase("It steps to and fro until the stack overflows."),
    fix=Phrase("Write 2 in a cell before trying its neighbours."),
)

KEEPS_GOING = Mistake(
    _solver(
        "keeps-going",
        Phrase("Keeps going"),
        Phrase(
            "Does not return when a call has reached the goal, so the route is overwritten with 3."
        ),
        partial(backtrack_badly, stops_at_goal=False),
        BADLY,
        {
            ABANDON: Phrase(
                "{cell} led to the goal, but its call never returned true. Its 2 is "
                "overwritten with 3."
            ),
            ABANDON_START: Phrase(
                "Even the start becomes 3, and the answer is false. The goal was "
                "reached, but the route is lost."
            ),
        },
    ),
    Maze.from_rows(
        ["1111111", "1000001", "1011101", "1000101", "1110101", "1000001", "1111111"],
        start=(1, 1),
        goal=(5, 5),
    ),
    symptom=Phrase("The goal holds 6, but the whole route has turned to 3."),
    fix=Phrase("Return true as soon as a call returns true."),
)

NO_DEAD_ENDS = Mistake(
    _solver(
        "no-dead-ends",
        Phrase("No dead ends"),
        Phrase("Does not write 3, so dead ends look like part of the route."),
        partial(backtrack_badly, given_up=ROUTE),
        doing(dict.fromkeys((GIVE_UP, NO_ROUTE), (FALSE, *GO_BACK))),
        {
            GIVE_UP: Phrase(
                "{cell} is a dead end, but nothing writes 3. Its 2 stays as the search goes "
                "back to {head}."
            ),
            NO_ROUTE: Phrase(
                "Nothing is left to try, so the answer is false. Yet the map is full of 2s."
            ),
            SOLVED: Phrase(
                "The first call returns true. But any dead end still holds 2, just as the "
                "route does."
            ),
        },
    ),
    CLASSIC,
    symptom=Phrase("The route has branches that lead nowhere."),
    fix=Phrase("Write 3 in a cell before returning false."),
)

ONE_DIRECTION = Mistake(
    _solver(
        "one-direction",
        Phrase("One direction"),
        Phrase(
            "An else-if chain tries only the first open neighbour, so one dead end ends the search."
        ),
        partial(backtrack_badly, tries_all=False),
        BADLY | {n: replace(BADLY[n], looks="none") for n in (ABANDON, ABANDON_START)},
        {
            ABANDON: Phrase(
                "The call from {cell} failed, and the else-if chain skips any other "
                "neighbour. Mark it 3, go back."
            ),
            ABANDON_START: Phrase(
                "The start tries no second neighbour either. The answer is false after "
                "just one dead end."
            ),
        },
        unrolled=True,
        diagonals=False,
    ),
    CLASSIC,
    symptom=Phrase("It gives up at the first dead end, though there is a route."),
    fix=Phrase("Try each neighbour with an if of its own, or in a loop."),
)

FORGETS_DEAD_ENDS = Mistake(
    _solver(
        "forgets-dead-ends",
        Phrase("Forgets dead ends"),
        Phrase("Writes 0 for 3, so it explores the same dead ends again and again."),
        partial(backtrack_badly, given_up=ROAD),
        doing(dict.fromkeys((GIVE_UP, NO_ROUTE), (mark(ROAD), FALSE, *GO_BACK))),
        {
            ENTER: Phrase("Go {way} to {cell}: it is the next neighbour that holds 0. Mark it 2."),
            AGAIN: Phrase(
                "Go {way} to {cell} again. It was a dead end before, but it holds 0, so the "
                "search cannot know."
            ),
            GIVE_UP: Phrase(
                "{cell} is a dead end, but it gets 0, not 3. The search forgets it and goes "
                "back to {head}."
            ),
            NO_ROUTE: Phrase(
                "Nothing is left to try. Every cell holds 0 again, as if the search had never run."
            ),
            OUT_OF_STEPS: Phrase(
                "The replay stops here, unfinished. Forgetting dead ends can make the "
                "work grow exponentially."
            ),
        },
    ),
    # With a route, this mistake is only slow. With none, its map is wrong as well.
    Maze.from_rows(
        ["1111111", "1000101", "1000101", "1000101", "1111001", "1000001", "1111111"],
        start=(1, 1),
        goal=(5, 5),
    ),
    symptom=Phrase("It is very slow, and its map shows no dead ends."),
    fix=Phrase("Write 3 in a dead end, not 0."),
)

NO_BOUNDS_CHECK = Mistake(
    _solver(
        "no-bounds-check",
        Phrase("No bounds check"),
        Phrase("Walks off a maze with no border. In Python, index -1 wraps round to the far side."),
        backtrack_unchecked,
        UNCHECKED,
        {
            WRAP: Phrase(
                "Go {way} to index -1. Python wraps round to {cell}. Java would throw; C would "
                "read stray memory."
            ),
            WRAPPED: Phrase(
                "Go {way} to {cell} and mark it 2. The call still has a negative index, which "
                "counts from the far side."
            ),
            UNWRAP: Phrase(
                "Go {way}, from index -1 to index 0: the search jumps back across the maze to "
                "{cell}."
            ),
            MISS: Phrase(
                "{cell} is the goal, but the call has a negative index, so the test for the goal "
                "fails. Mark it 2."
            ),
            RETURN: Phrase(
                "The call on {cell} hears that the goal was reached, so it returns true too."
            ),
            FOOLED: Phrase(
                "The first call returns true. But these 2s are no route: they leave the maze "
                "and come back in."
            ),
        },
        LOOKS
        | {"outside": Phrase("Look {look}: Python wraps round, to a cell that does not hold 0.")},
        facts=("way", "row", "col"),
        diagonals=False,
    ),
    Maze.from_rows(
        ["0010001", "0010101", "0010100", "1111111", "1000111"], start=(1, 1), goal=(2, 5)
    ),
    symptom=Phrase("It jumps across the maze, or crashes at the edge."),
    fix=Phrase("Check the row and the column before reading the cell."),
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
