"""Words and short lists that the readers' notes and questions share."""

from collections.abc import Mapping

from webapp.formats.questions import Role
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
