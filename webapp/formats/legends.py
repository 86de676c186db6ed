"""Read a legend, such as `1 = road, 0 = wall`, in English or Chinese."""

import re
from collections.abc import Set

from webapp.formats.questions import Role

MEANINGS: dict[Role, str] = {
    "wall": r"(?:wall|block(?:ed)?|obstacle)s?\b|围?墙壁?|障碍物?|路障|挡板",
    "road": r"(?:road|path|open|free|empty|floor|passage|corridor)s?\b"
    r"|[通道]?路(?!障)|通道|空地|(?:可以?|能)[走通]",
}
CANNOT = "走?不(?:通|可|能)"
"""Said of 0 or 1, this is a wall. Said of 3, it is a dead end."""

# As in "1 is a wall", "1表示墙" and "墙用1表示".
SENTENCES = (
    r"(?<![^\s(])(\S) *+(?:=|is |means ) *+(?:an? |the )?(?:{words})",
    r"(?<![a-z0-9.])(\S) *+(?:表示|代表|为|是)(?:的是)? *+(?>{words})(?!用)",
    r"(?:{words})用 *+(\S) *+(?:表示|代表)",
)
# As in "1: wall" and "wall: 1".
LABELS = (
    r"(?<![a-z0-9.])(\S) *+[:：] *+(?:{words})",
    r"(?:{words}) *+[:：=为是] *+(\S)(?! *+[0-9])",
)
"""A title can look like these, as in `Maze 1: open room`. So they count only for both roles."""


def read_legend(text: str, symbols: Set[str]) -> dict[str, Role]:
    """The roles that a text gives to any of these symbols."""
    text = re.sub("[,;\t\"']", " ", text)
    labelled = _roles(LABELS, text, symbols)
    return (labelled if len(set(labelled.values())) > 1 else {}) | _roles(SENTENCES, text, symbols)


def _roles(forms: tuple[str, ...], text: str, symbols: Set[str]) -> dict[str, Role]:
    def said_to_be(words: str) -> set[str]:
        patterns = (form.format(words=words) for form in forms)
        return {x for each in patterns for x in re.findall(each, text, re.I) if x in symbols}

    roles: dict[str, Role] = dict.fromkeys(sorted(said_to_be(CANNOT) & {"0", "1"}), "wall")
    for role, words in MEANINGS.items():
        roles |= dict.fromkeys(sorted(said_to_be(words)), role)
    return roles
