"""An answer may be wrong only because its program moves by another rule than the assignment's."""

from collections.abc import Callable
from contextlib import suppress

from webapp.checking.judge.covering import UndecidedError
from webapp.checking.task import Task
from webapp.movement import EIGHT, EIGHT_STRICT, FOUR

# Four directions go first: what they explain, "no cut corners" often explains too, but less well.
# And a route that fails even with cut corners cannot pass without them.
OTHERS = {FOUR: (EIGHT,), EIGHT: (FOUR, EIGHT_STRICT), EIGHT_STRICT: (FOUR, EIGHT)}
IF = {
    FOUR: "with no diagonal moves",
    EIGHT: "with eight directions, where a move may cut a corner",
    EIGHT_STRICT: "if no move could cut a corner",
}


def other_movement(maze: Task, is_valid: Callable[[Task], bool]) -> str:
    """A sentence to add, if an answer would be valid under another rule for moving."""
    for other in OTHERS[maze.movement]:
        with suppress(UndecidedError):
            if is_valid(maze.moving(other)):
                return (
                    f" This answer would be valid {IF[other]}. If that is the assignment, set its "
                    f"rules to “{other.title}” (--moves {other.name})."
                )
    return ""
