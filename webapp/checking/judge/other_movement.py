"""An answer may be wrong only because its program moves by another rule than the assignment's."""

from collections.abc import Callable
from contextlib import suppress

from webapp.checking.judge.covering import UndecidedError
from webapp.checking.task import Task
from webapp.movement import EIGHT, EIGHT_STRICT, FOUR
from webapp.translations import Phrase, sentences, tr

# Four directions go first: what they explain, "no cut corners" often explains too, but less well.
# And a route that fails even with cut corners cannot pass without them.
OTHERS = {FOUR: (EIGHT,), EIGHT: (FOUR, EIGHT_STRICT), EIGHT_STRICT: (FOUR, EIGHT)}
VALID_IF = {
    FOUR: Phrase("This answer would be valid with no diagonal moves."),
    EIGHT: Phrase(
        "This answer would be valid with eight directions, where a move may cut a corner."
    ),
    EIGHT_STRICT: Phrase("This answer would be valid if no move could cut a corner."),
}
SET_IT = Phrase("If that is the assignment, set its rules to “{title}” (--moves {name}).")


def other_movement(maze: Task, is_valid: Callable[[Task], bool]) -> str:
    """A sentence to add, if an answer would be valid under another rule for moving."""
    for other in OTHERS[maze.movement]:
        with suppress(UndecidedError):
            if is_valid(maze.moving(other)):
                return sentences(VALID_IF[other], tr(SET_IT, title=other.title, name=other.name))
    return ""
