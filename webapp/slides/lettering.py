"""How wide a text is, and where its lines are broken."""

from itertools import pairwise
from unicodedata import category, east_asian_width

from webapp.slides.fonts import font

LONELY = 3
MEASURED_AT = 200
"""Small letters are rounded to whole pixels, so text is measured large and scaled."""
# Unicode's kinds of punctuation: opening brackets and quotes, then closing ones, stops and commas.
ENDS_NO_LINE, BEGINS_NO_LINE = ("Ps", "Pi"), ("Pe", "Pf", "Po")


def width_of(text: str, size: float) -> float:
    """How wide a line is. Chinese characters are square, so they are measured with no font."""
    narrow = "".join(letter for letter in text if not _is_wide(letter))
    squares = len(text) - len(narrow)
    return font(MEASURED_AT).getlength(narrow) * size / MEASURED_AT + squares * size


def fitting(text: str, size: float, room: float) -> float:
    """The size, or a smaller one at which the text is no wider than its room."""
    return size * room / max(width_of(text, size), room)


def wrap(text: str, size: float, width: float) -> list[str]:
    """Break a text into lines that fit a width."""
    lines: list[list[str]] = []
    for word in _words(text):
        if lines and width_of(_line([*lines[-1], word]), size) <= width:
            lines[-1].append(word)
        else:
            lines.append([word])
    # A last line of only "2." looks lost, so it gets a word for company.
    if len(lines) > 1 and len(_line(lines[-1])) <= LONELY and len(lines[-2]) > 1:
        lines[-1].insert(0, lines[-2].pop())
    return list(map(_line, lines))


def _line(words: list[str]) -> str:
    return "".join(words).rstrip()


def _words(text: str) -> list[str]:
    """The pieces that a line may end with. Each keeps the space that follows it."""
    words: list[str] = []
    for before, letter in pairwise(" " + " ".join(text.split())):
        if not words or _may_break(before, letter):
            words.append("")
        words[-1] += letter
    return words


def _may_break(before: str, after: str) -> bool:
    """After a space. Chinese has none, and breaks wherever that parts no mark from its text."""
    if " " in (before, after):
        return before == " "
    is_held = category(before) in ENDS_NO_LINE or category(after) in BEGINS_NO_LINE
    return (_is_wide(before) or _is_wide(after)) and not is_held


def _is_wide(letter: str) -> bool:
    return east_asian_width(letter) in ("W", "F")
