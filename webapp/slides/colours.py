"""The light theme's colours, read from the page's own stylesheet so that the two cannot differ."""

import re

from webapp import ROOT

_LIGHT_THEME = (ROOT / "static/css/theme.css").read_text(encoding="utf-8").partition("}")[0]
THEME: dict[str, str] = dict(re.findall(r"--([\w-]+): (#\w+);", _LIGHT_THEME))

FILLS = {int(name[4:]): THEME[name] for name in THEME if re.fullmatch(r"fill\d+", name)}
"""A cell's colour, by the `colour` of its symbol."""
MUDDY = {colour: THEME.get(f"muddy{colour}", fill) for colour, fill in FILLS.items()}
IN_MUD = max(FILLS) + 1
CELL_FILLS = FILLS | {colour + IN_MUD: fill for colour, fill in MUDDY.items()}
"""Both in one palette."""
TEXTS = {colour: THEME[f"text{colour}"] for colour in FILLS}

PAPER = THEME["fill0"]
INK, MUTED, LINE, RULE = THEME["ink"], THEME["muted"], THEME["line"], THEME["rule"]
THREAD, FOCUS, WRONG, LOUD = THEME["thread"], THEME["focus"], THEME["wrong"], THEME["loud"]
START, GOAL, GRIT = THEME["number"], THEME["fill6"], THEME["grit"]


def opacity(colour: str) -> float:
    """From 0 to 1. A colour of eight digits has it in its last two."""
    return int(colour[7:] or "ff", 16) / 255
