"""The font that comes with Pillow, which is the same on every machine, and how wide its text is.

It has ASCII, curly quotes and little else. A test holds every solver's words to that.
"""

from functools import lru_cache

from PIL import ImageFont

LONELY = 3
MEASURED_AT = 200
"""Small letters are rounded to whole pixels, so text is measured large and scaled."""


@lru_cache(maxsize=64)
def font(size: float) -> ImageFont.FreeTypeFont:
    """The font at a size in pixels."""
    loaded = ImageFont.load_default(size)
    assert isinstance(loaded, ImageFont.FreeTypeFont), "Pillow's wheels all have FreeType"
    return loaded


def width_of(text: str, size: float) -> float:
    """How wide a line of text is."""
    return font(MEASURED_AT).getlength(text) * size / MEASURED_AT


def fitting(text: str, size: float, room: float) -> float:
    """The size, or a smaller one at which the text is no wider than its room."""
    return size * room / max(width_of(text, size), room)


def wrap(text: str, size: float, width: float) -> list[str]:
    """Break a text at its spaces, into lines that fit a width."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    # A last line of only "2." looks lost, so it gets a word for company.
    if len(lines) > 1 and len(lines[-1]) <= LONELY and " " in lines[-2]:
        lines[-2], _, word = lines[-2].rpartition(" ")
        lines[-1] = f"{word} {lines[-1]}"
    return lines
