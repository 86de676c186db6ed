"""A program's output as plain text, and what stands around a place in it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import accumulate, pairwise
from typing import Self

from webapp.formats.text import NARROW, check_length, tidy
from webapp.maze import MazeError
from webapp.translations import Phrase, tr

MAX_ITEMS, CHUNK = 200_000, 4096
TOO_MANY = Phrase(
    "The output has over {most:,} lines or cells, which is past the limit. Give only its end, "
    "with the final map or the route."
)
NEAR = 160
"""Words further from a place than this many characters say nothing about it."""

PLAIN = str.maketrans(NARROW) | str.maketrans("：〔〖「〈《⟨〕〗」〉》⟩。−\t", ":[[[<<<]]]>>>.- ")  # noqa: RUF001
COLOUR = re.compile(r"\x1b\[[0-9;?]{0,20}[A-Za-z]")
NUMPY_NUMBER = re.compile(r"np\.\w{1,10}+\((-?[0-9.]{1,9})\)")
POWER = r"[eE]\+0?[0-6]"
DECIMAL = re.compile(
    rf"(?<![\w.#*])[0-9]{{1,7}}(?:\.[0-9]{{1,20}}+(?:{POWER})?|{POWER})(?![^\s,;|\"')\]}}])"
)


class Output:
    """A place in `text` is an index into it. Its lines are those that the student sees."""

    def __init__(self, printed: str, between_chunks: Callable[[], None]) -> None:
        self.between_chunks = between_chunks
        check_length(printed)
        text = tidy(printed)
        self.tally(text.count("\n"))
        # A file ends in a line break and a paste seldom does. Either way no line follows it.
        text = text.removesuffix("\n") + "\n"
        text = NUMPY_NUMBER.sub(r"\1", COLOUR.sub("", text.translate(PLAIN)))
        self.text = DECIMAL.sub(_as_whole_number, text)
        self.starts = [0, *accumulate(len(line) + 1 for line in self.text[:-1].split("\n"))]

    def tally(self, count: int) -> None:
        """Refuse too many lines, rows, cells or moves. Now and then, let the work be stopped."""
        if count > MAX_ITEMS:
            raise MazeError(tr(TOO_MANY, most=MAX_ITEMS))
        if count % CHUNK == CHUNK - 1:
            self.between_chunks()

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line, with the place where it begins."""
        for count, (begin, end) in enumerate(pairwise(self.starts)):
            self.tally(count)
            yield begin, self.text[begin : end - 1]

    def line(self, number: int) -> str:
        """A line by its number, from 1. It is empty if there is no such line."""
        if not 0 < number < len(self.starts):
            return ""
        return self.text[self.starts[number - 1] : self.starts[number] - 1]

    def line_at(self, place: int) -> int:
        """The number, from 1, of the line that holds a place."""
        return bisect_right(self.starts, place)

    def before(self, place: int, since: int = 0) -> str:
        """The text that leads up to a place on its line."""
        return self.text[max(place - NEAR, since, self.starts[self.line_at(place) - 1]) : place]

    def after(self, place: int) -> str:
        """The text that follows a place on its line."""
        return self.text[place : min(place + NEAR, self.starts[self.line_at(place)] - 1)]

    def above(self, place: int) -> str:
        """The nearest line above a place that holds more than brackets and rulers."""
        begin = self.starts[self.line_at(place) - 1]
        return self.text[max(begin - NEAR, 0) : begin].rstrip(" \n[({-=").rpartition("\n")[2]

    def excerpt(self, first: int, last: int) -> str:
        """These lines, cut down to what a page can show at a glance."""
        lines = [self.line(number) for number in range(first, min(last, first + 11) + 1)]
        if last > first + 11:
            lines[-2:] = ["…", self.line(last)]
        return "\n".join(line if len(line) <= 240 else line[:240] + "…" for line in lines)

    def without(self, stretches: Iterable[tuple[int, int]]) -> Self:
        """The same output with these stretches, which are in order, blotted out."""
        pieces, done = [], 0
        for begin, end in stretches:
            pieces += [self.text[done:begin], re.sub(".", "?", self.text[begin:end])]
            done = end
        rest = copy(self)
        rest.text = "".join([*pieces, self.text[done:]])
        return rest


def _as_whole_number(decimal: re.Match[str]) -> str:
    """2 for 2.0, and 12 for 1.2e+01."""
    number = float(decimal[0])
    return str(int(number)) if number.is_integer() else decimal[0]
