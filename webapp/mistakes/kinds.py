"""The kinds of step that the broken searches yield: those of `recursive`, and some of their own."""

from collections.abc import Mapping
from dataclasses import replace

from webapp.mistakes.searches import (
    ABANDON,
    ABANDON_START,
    AGAIN,
    CRASH,
    FOOLED,
    IGNORE,
    MISS,
    OUT_OF_STEPS,
    UNWRAP,
    WRAP,
    WRAPPED,
)
from webapp.runs.operations import Call, Operation
from webapp.solvers import recursive
from webapp.solvers.base import StepKind
from webapp.solvers.recursive import (
    CALL,
    ENTER,
    GIVE_UP,
    GO_BACK,
    NO_ROUTE,
    REACH,
    SOLVED,
    START,
    TRYING,
)
from webapp.translations import Phrase

RIGHT = {number: replace(kind, asks=None) for number, kind in recursive.KINDS.items()} | {
    OUT_OF_STEPS: StepKind(
        "call",
        Phrase("Out of steps"),
        Phrase(
            "The replay has used all its steps, so it stops here. "
            "Try the mistake on a smaller maze."
        ),
    )
}
BADLY = RIGHT | {
    AGAIN: replace(RIGHT[ENTER], log=Phrase("Go {way} to {cell} again")),
    IGNORE: StepKind(
        "return",
        Phrase("Ignore the goal"),
        Phrase(
            "solve{head} does not look at the answer, true. It carries on as if nothing was found."
        ),
        GO_BACK,
    ),
    ABANDON: replace(RIGHT[GIVE_UP], log=Phrase("Give up {cell}")),
    ABANDON_START: replace(RIGHT[NO_ROUTE], log=Phrase("Give up {cell}")),
}
INDEXED = RIGHT | {
    n: replace(
        RIGHT[n],
        does=tuple(Call("solve({row},{col})") if op == CALL else op for op in RIGHT[n].does),
    )
    for n in (START, ENTER, REACH)
}
"""A frame shows the indexes that it was called with, which are not always its cell's."""
UNCHECKED = INDEXED | {
    WRAP: replace(INDEXED[ENTER], log=Phrase("Wrap round to {cell}")),
    WRAPPED: INDEXED[ENTER],
    UNWRAP: replace(INDEXED[ENTER], log=Phrase("Wrap back to {cell}")),
    MISS: replace(INDEXED[ENTER], log=Phrase("Walk over the goal")),
    FOOLED: RIGHT[SOLVED],
    CRASH: StepKind(
        "look",
        Phrase("IndexError at {cell}"),
        Phrase(
            "Look {way}, past the end: Python stops with IndexError. "
            "Java throws too; C reads stray memory."
        ),
        (TRYING,),
        looks="until",
    ),
}


def doing(changes: Mapping[int, tuple[Operation, ...]]) -> dict[int, StepKind]:
    """The kinds of `backtrack_badly`, some of which do something else."""
    return BADLY | {n: replace(BADLY[n], does=does) for n, does in changes.items()}
