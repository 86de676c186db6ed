"""Mud in files. It has no customary symbol, so only a file's own words or the user can name one."""

import re
from collections.abc import Iterable
from operator import add

from webapp.maze import Maze

MUD = 5
"""The digit that exports write for it, which is also what it costs."""
AS_DIGIT = bytes.maketrans(b"\1", bytes([MUD]))
MUD_WORDS = ("mud", "泥", "泥地")
LEGEND = re.compile(
    r"(?<![^\s(,;：])(\S) *+(?:[=:：]|is |means |表示|代表|[为是]) *+(?:mud\b|泥)", re.IGNORECASE
)


def muddy_map(maze: Maze) -> bytes:
    """The bare maze, with a digit for each cell: road, wall or mud."""
    return bytes(map(add, maze.walls, maze.mud.translate(AS_DIGIT))) if maze.mud else maze.walls


def called_mud(lines: Iterable[str]) -> frozenset[str]:
    """The symbols that words such as `5 is mud` or `'~' = mud` name."""
    starts = (line[:400] for line in lines)
    legends = (re.sub("[\t\"']", " ", line) for line in starts if re.search("(?i)mud|泥", line))
    return frozenset(symbol for line in legends for symbol in LEGEND.findall(line))
