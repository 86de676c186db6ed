"""Maze files of any size, ordinary and awkward. Each shape gives about that many characters.

Some are refused, and some become a question. All must take time in proportion to their length.
"""

import random
from collections.abc import Callable
from math import isqrt

FIRST_CJK, CJK_COUNT = 0x4E00, 20_000
FIRST_BEYOND = 0x20000
"""From here on there are over 900,000 code points, the first of them more CJK characters."""


def rows(size, wall, road, between=""):
    """The lines of a square maze with scattered walls, and road in its last cell."""
    side = max(3, isqrt(2 * size // (len(wall) + len(road) + 2 * len(between))))
    rng = random.Random(side)
    cells = [rng.choices((wall, road), (1, 2), k=side) for _ in range(side)]
    cells[-1][-1] = road
    return [between.join(row) for row in cells]


def table(wall, road, between="", end="\n"):
    return lambda size: end.join(rows(size, wall, road, between))


def repeated(piece, before="", after=""):
    return lambda size: before + piece * (size // len(piece)) + after


def many_lines(line, before="", after=""):
    """Lines that grow longer as they grow in number, so that they stay within the limit."""

    def make(size):
        side = isqrt(size)
        return before + (line * max(1, side // len(line)) + "\n") * side + after

    return make


def pandas(size):
    lines = rows(size, "1", "0", ",")
    heading = "".join(f",{at}" for at in range(len(lines)))
    return "\n".join([heading, *(f"{at},{line}" for at, line in enumerate(lines))])


def markdown(size):
    first, *rest = (f"| {line} |" for line in rows(size, "1", "0", " | "))
    return "\n".join([first, "|---" * (len(rest) + 1) + "|", *rest])


def thin_walls(size):
    side = isqrt(size // 6)
    return ("+--" * side + "+\n" + "|  " * side + "|\n") * side + "+--" * side + "+"


def marked_room(size):
    """A solver's marks in every cell, with no 6 to say that they are marks."""
    side = isqrt(size)
    return "1" * side + "\n" + ("2" * side + "\n") * (side - 1)


def trimmed_corridors(size):
    side = isqrt(size)
    return "\n\n".join([" " + "#" * side, "#" * side] * (side // 2))


def wide_among_short(size):
    return "#" * size + "\n\n# ##" * min(size // 500, 2000)


def different_characters(size):
    codes = (
        FIRST_CJK + at if at < CJK_COUNT else FIRST_BEYOND + at % 900_000 for at in range(size)
    )
    return "".join(map(chr, codes))


def different_words(size):
    """One wide heading above many short rows."""
    side = isqrt(size)
    heading = ",".join(chr(FIRST_CJK + at) for at in range(side))
    return heading + "\n" + ("0," * (side // 2) + "1\n") * side


def log_then_maze(size):
    lines = min(size // 40, 15_000)
    line = "visiting cell (12, 34) from the left".ljust(size // lines - 1, ".")
    return f"{line}\n" * lines + "1 1 1\n0 0 0\n1 1 1\n"


SHAPES: dict[str, Callable[[int], str]] = {
    "digits": table("1", "0"),
    "digits and spaces": table("1", "0", " "),
    "CSV": table("1", "0", ",", "\r\n"),
    "CSV, blank for road": table("1", "", ","),
    "quoted CSV, blank for road, no last newline": table('"1"', '""', ","),
    "CSV in single quotes": table("'1'", "''", ","),
    "floats": table("1.000000e+00", "0.000000e+00", " "),
    "words": table("wall", "path", ","),
    "unknown words": table("hedge", "lawn", " "),
    "Chinese words": table("墙壁", "通路", "，"),
    "two spaces to a wide wall": table("■", "  "),
    "pandas": pandas,
    "Markdown": markdown,
    "drawing": table("#", " "),
    "double-spaced drawing": table("#", ".", end="\n\n"),
    "trimmed corridors": trimmed_corridors,
    "one wide row among short ones": wide_among_short,
    "thin walls": thin_walls,
    "2 for wall": table("2", "0"),
    "marks in every cell": marked_room,
    "a goal in most cells": table("#", "E"),
    "a log before the maze": log_then_maze,
    "prose between rows": lambda size: "".join(
        f"{row}\nnot a row\n" for row in rows(size, "1", "0")
    ),
    "prose": many_lines("the start is not a wall, "),
    "different headings": different_words,
    "one line of different characters": different_characters,
    "one line of digits": repeated("10"),
    "one long number": repeated("1", before="0,1\n1,", after="x"),
    "one long word": repeated("maze", after="\n010\n010"),
    "one line of commas": repeated(",", before="1,0\n0,1\n"),
    "one line of spaces": repeated(" ", before="start", after="x\n010\n010"),
    "one line of quotes": repeated('"', before="1,0\n0,1\n1,"),
    "one line of dashes": repeated("-", before="| 1 | 0 |\n|", after="x|\n| 0 | 1 |"),
    "blank rows around a table": many_lines(",", before="1,,1\n,1,\n"),
    "an HTML table": many_lines("<td>1</td>", before="<table>\n"),
    "XML comments": repeated("<!-- -->", before="<?xml?>"),
}
