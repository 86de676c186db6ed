"""Find the rows of numbers in a program's output, whatever language printed them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from webapp.formats.text import check_length, tidy
from webapp.maze import MazeError

MAX_ROWS = 200_000

# Every repeat in these patterns is bounded or possessive, so no text can make them slow.
NUMBER = r"-?[0-9]++"
GROUP = re.compile(r"[\[({]([-0-9\s,;'\"]*+)[\])}]")
PAIR = re.compile(rf"(?<![0-9-])({NUMBER}), ?({NUMBER})")
BARE_PAIRS = re.compile(rf"(?:{NUMBER}, ?{NUMBER}(?:[\s;>=→-]++|$)){{2,}}+")
BARE_ROW = re.compile(rf"[\s,;|\"]*+(?:{NUMBER}[\s,;|\"]*+)++")
RULER = re.compile(r"[\s+=|:_*~,;\[\]{}()\"-]*+")
LINKING_WORDS = re.compile(
    r"\b(?:to|then|down|right|up|left|array|list|java|awt|point|cell|pos|position|coord|node)\b"
    r"|[\W\d_]++",
    re.IGNORECASE,
)
AXIS = r"\s*+['\"]?(?:row|col|column|[rcxyij])['\"]?\s*+[=:]\s*+"
NAMED_CELL = re.compile(rf"[\[({{]{AXIS}({NUMBER}),{AXIS}({NUMBER})\s*+[\])}}]")
PLAINER = {
    re.compile(r"\x1b\[[0-9;]{0,20}m"): "",  # A terminal's colours
    re.compile(r"\.(?<=[0-9]\.)0*+(?:[eE]\+00?)?(?=[\s,;\])}])(?! ?[(A-Za-z])"): "",  # 2.0 and 2.
    re.compile(r"np\.\w{1,10}+\(([0-9]{1,7})\)"): r"\1",  # np.int64(2)
    NAMED_CELL: r"(\1,\2)",  # Cell[row=1, col=2]
    re.compile(r"\[(?<![\d\]]\[)(-?[0-9]{1,7})\]\[(-?[0-9]{1,7})\](?!\[)"): r"(\1,\2)",  # [1][2]
}


class Row(NamedTuple):
    """Numbers that were printed together: a row of a map, or a cell."""

    numbers: list[str]
    line: int
    label: str
    """The words before it on its line, if it is the first there. Numbers are left out."""
    bracketed: bool
    after: str
    """What parts it from the row before: "" for nothing, "blank" lines, or "words"."""


def scan(text: str) -> list[Row]:
    """Every row of numbers in a text, in order."""
    rows: list[Row] = []
    after = "words"
    for number, line in _lines(text):
        if RULER.fullmatch(line):
            after = after or "blank"
            continue
        count = len(rows)
        for row in _rows(line, number, after):
            rows.append(row)
            _check_count(len(rows))
        after = "" if len(rows) > count and not line.endswith(":") else "words"
    return rows


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines, made plain. A bracket that numpy wrapped onto the next line is joined up."""
    check_length(text)
    lines = tidy(text).splitlines()
    _check_count(len(lines))
    text = "\n".join(lines) + "\n"
    for pattern, plain in PLAINER.items():
        text = pattern.sub(plain, text)
    number = 1
    for line in GROUP.sub(lambda group: group[0].replace("\n", "\r"), text).split("\n"):
        yield number, line.strip()
        number += 1 + line.count("\r")


def _rows(line: str, number: int, after: str) -> Iterator[Row]:
    label, colon, rest = line.rpartition(":")
    if BARE_PAIRS.fullmatch(rest.strip()):
        _check_count(rest.count(","))
        line = label + colon + PAIR.sub(r"(\1,\2)", rest)
    end = 0
    for group in GROUP.finditer(line):
        numbers = re.findall(NUMBER, group[1])
        if not numbers:
            continue
        between = line[end : group.start()]
        words = _words(between)
        if end:
            after = "words" if words or ":" in between else ""
        if "'" in group[1] or '"' in group[1]:
            strings = [[digits] for digits in numbers if len(digits) > 2]
        else:
            strings = []
        for row in strings or [numbers]:
            yield Row(row, number, "" if end else words, True, after)
            after, end = "", group.end()
    if not end and BARE_ROW.fullmatch(rest):
        yield Row(re.findall(NUMBER, rest), number, _words(label), False, after)


def _words(text: str) -> str:
    return LINKING_WORDS.sub("", text[-200:]).lower()


def _check_count(count: int) -> None:
    if count > MAX_ROWS:
        raise MazeError(
            f"The output has over {MAX_ROWS:,} lines or cells, which is past the limit. "
            "Give only its end, with the final map."
        )
