"""What the lines around a plain maze say of it: its size, its ends and its legend."""

import re
from collections.abc import Set
from itertools import takewhile

from webapp.formats.grid import NO_MAZE, PADDING, Grid, Line
from webapp.formats.labels import counts_up
from webapp.formats.legends import read_legend
from webapp.formats.notations import END_MARKS
from webapp.formats.questions import Choice, Question
from webapp.formats.wording import describe_ends
from webapp.maze import END_WORDS, Cell, MazeError
from webapp.translations import tr

PAIR = re.compile(r'[(\[]?(\d{1,4})[ \t,;|"x×]+(\d{1,4})[)\]]?')

END_NAMES = {
    "start": "start|entrance|entry|begin|source|src|起点|起始点?|入口|qidian|rukou",
    "goal": "goal|end|exit|finish|target|destination|dest|终点|目标点?|出口|zhongdian|chukou",
}
LABEL = (
    r"(?<![a-z0-9_])(?:{})(?:[ _]?(?:position|pos|cell|point)|的?(?:坐标|位置))?"
    r"(?: +(?:at|is)|[为是在])?"
)
NUMBER = r"(-?\d{1,9}+)(?:\.0++)?"
AXES = ("row|r|i|行", "column|col|c|j|列", "x", "y")
ORDINALS = r"[ :=(\[]*+第? ?(\d{1,4}) ?行[ 的]*+第? ?(\d{1,4}) ?列"
"""Chinese for "the 2nd row, the 1st column", which programmers may count from 0 all the same."""
TWO_NUMBERS = r"(?![a-z])[^\d\n]{0,12}+\d++[^\d\n]{1,6}+\d"
BOTH_ENDS = re.compile("(?:{start})(?: and |[ /和与及])(?:{goal})".format_map(END_NAMES), re.I)
"""In `start and goal: (1, 1), (6, 5)`, the numbers next to "goal" are not the goal's."""


def without_numbers(block: list[Line], mud: Set[str]) -> tuple[list[Line], list[Cell]]:
    """Take off the size, start and goal that stand above or below the rows as bare numbers."""
    texts = [text.strip(PADDING) for _, text in block]
    widest = max(map(len, texts[len(texts) // 2 :]))
    # Where 1 is wall and a blank is road, a row with two walls reads as "1,1".
    middle = "".join(texts[len(texts) // 3 :][:50])
    ones_on_blank = "1" in middle and set(middle) <= {"1", *PADDING, *END_MARKS}

    # Where 5 is mud, "5 0" is a row of a maze that is two cells wide.
    has_mud_rows = bool(mud) and all(set(text) <= {*"0169", *PADDING, *mud} for text in texts)
    if has_mud_rows and len(set(map(len, texts))) == 1:
        return block, []

    def is_header(text: str) -> bool:
        if ones_on_blank and set(re.findall(r"\d+", text)) == {"1"}:
            return False
        if text.isascii() and text.isdigit() and len(text) < min(widest, 5):
            return bool(text.strip("01")) or (text[0] == "1" and 9 < int(text) <= len(texts))
        pair = PAIR.fullmatch(text)
        if pair and len(text) >= widest:
            # In "111 111", a wall with a gap, the digits are symbols.
            return bool(set(text) & set("2345789([")) or str(len(texts) - 1) in pair.groups()
        return bool(pair)

    firsts = [re.split(r"\D", text, maxsplit=1)[0] for text in texts[1:]]
    if len(firsts) > 2 and counts_up(firsts):
        # These rows are numbered, so "2,,," is a row with no wall in it.
        above, below = int(is_header(texts[0]) and not counts_up(["0", *firsts])), 0
    elif all(map(PAIR.fullmatch, texts)):
        # Every row of a maze with two columns looks like a header.
        sized = sorted(re.findall(r"\d+", texts[0])) == sorted(["2", str(len(texts) - 1)])
        above, below = int(sized and not set("".join(texts[1:])) & set("2369")), 0
    else:
        above = len(list(takewhile(is_header, texts[:4])))
        below = len(list(takewhile(is_header, texts[above:][:-3:-1])))
    end = len(block) - below
    if above >= end:
        raise MazeError(NO_MAZE)
    pairs = filter(None, map(PAIR.fullmatch, texts[:above] + texts[end:]))
    return block[above:end], [(int(pair[1]), int(pair[2])) for pair in pairs]


def read_header(grid: Grid, pairs: list[Cell]) -> None:
    """Give a grid what its lines set aside say. One pair is the size, two the ends, three both."""
    around = "\n".join(text[:100] for _, text in grid.set_aside[:100])
    read_legend(grid, around)
    labels = re.sub("[,;\t\"']", " ", around).replace("：", ":")
    single = BOTH_ENDS.sub("", labels)
    ends = {end: cell for end, names in END_NAMES.items() if (cell := _labelled(names, single))}
    ordinals = _in_ordinals(single)
    if ordinals:
        grid.doubts.append(_ask_how_counted(ordinals))

    size = sorted((grid.rows, grid.cols))
    if len(pairs) in (1, 3) or (pairs and sorted(pairs[0]) == size):
        said, *pairs = pairs
        if sorted(said) != size:
            grid.notes.append(
                tr(
                    "The header gives the size as {first} by {second}, but the rows make a maze "
                    "of {rows}×{cols}. Check that nothing is missing.",
                    first=said[0],
                    second=said[1],
                    rows=grid.rows,
                    cols=grid.cols,
                )
            )
    if pairs:
        grid.ends, grid.ends_may_be_xy = dict(zip(END_NAMES, pairs, strict=False)), True
    else:
        grid.ends = {end: cell for end, (cell, _) in ends.items()}
        grid.ends_may_be_xy = any(may_be_xy for _, may_be_xy in ends.values())
    for end, names in END_NAMES.items():
        is_read = end in grid.ends or end in ordinals
        if not is_read and re.search(LABEL.format(names) + TWO_NUMBERS, labels, re.IGNORECASE):
            grid.notes.append(
                tr(
                    "The file may give the {end} in numbers that could not be read. Check it.",
                    end=END_WORDS[end],
                )
            )


def _labelled(names: str, text: str) -> tuple[Cell, bool] | None:
    """An end such as `Start: (1, 2)` or `exit row 1, column 2`, and whether it could be x,y."""
    label = LABEL.format(names)

    def along(axis: str) -> int | None:
        other_axis = r"(?:(?:[a-z]{1,6}[ :=]++|[行列][ :=]*+)\d++ ++)?"
        pattern = rf"{label}[ _:=({{]*+{other_axis}(?:{axis})(?:[ :=]++|(?<=[行列])){NUMBER}"
        found = re.search(pattern, text, re.IGNORECASE)
        return int(found[1]) if found else None

    row, col, x, y = map(along, AXES)
    if row is not None and col is not None:
        return (row, col), False
    if x is not None and y is not None:
        return (x, y), True
    pair = re.search(rf"{label}[ :=(\[{{]++{NUMBER} ++{NUMBER}", text, re.IGNORECASE)
    return ((int(pair[1]), int(pair[2])), True) if pair else None


def _in_ordinals(text: str) -> dict[str, Cell]:
    return {
        end: (int(found[1]), int(found[2]))
        for end, names in END_NAMES.items()
        if (found := re.search(LABEL.format(names) + ORDINALS, text))
    }


def _ask_how_counted(ends: dict[str, Cell]) -> Question:
    choices = []
    for first in (1, 0):
        cells = {end: (row - first, col - first) for end, (row, col) in ends.items()}
        words = tr("From {first}: {ends}", first=first, ends=describe_ends(cells))
        if min(map(min, cells.values())) >= 0:
            choices.append(Choice(words, cells.get("start"), cells.get("goal")))
    text = tr("Does the file count its rows and columns from 1 or from 0?")
    return Question(text, tuple(choices))
