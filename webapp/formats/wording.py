"""The words that the readers' notes and questions share."""

from collections.abc import Mapping

from webapp.formats.questions import Role
from webapp.maze import Cell, label
from webapp.translations import Phrase, tr

ROLE_WORDS: Mapping[Role, str] = {
    "wall": Phrase("wall"),
    "road": Phrase("road"),
    "mud": Phrase("mud"),
    "start": Phrase("start"),
    "goal": Phrase("goal"),
}
"""A role is a key, which forms and flags carry in English. This is the word that is shown."""
NAMED: Mapping[Role, str] = {**ROLE_WORDS, "start": Phrase("the start"), "goal": Phrase("the goal")}
"""The same in a sentence."""

THIN_WALLS = Phrase("These are thin walls: each post, wall and room became one cell.")


def symbol_is(symbol: str, role: str) -> str:
    """As in "2 is the goal"."""
    return tr("{symbol} is {role}", symbol=symbol, role=role)


def describe_ends(ends: Mapping[str, Cell]) -> str:
    """As in "start (1,1) and goal (6,5)"."""
    cells = {end: label(cell) for end, cell in ends.items()}
    if len(ends) == 2:
        return tr("start {start} and goal {goal}", **cells)
    return tr("start {start}", **cells) if "start" in ends else tr("goal {goal}", **cells)
