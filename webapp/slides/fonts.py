"""The font that pictures are painted in.

English has the one that comes with Pillow, which is the same on every machine. That has ASCII,
curly quotes and little else, so another language's catalogue names fonts that a computer may have.
"""

from contextlib import suppress
from functools import cache, lru_cache

from PIL import ImageFont

from webapp.translations import Phrase, speaking, spoken
from webapp.translations.catalogues import ENGLISH

# Translators: give no text, but the font files that have your letters, best first and with ;
# between them. After the name of a collection (.ttc), #2 chooses the face of that index.
BUILT_IN = Phrase("Pillow's own font")


def painted_language() -> str:
    """The reader's language, or English if this computer would paint its letters as boxes."""
    return spoken() if _found(spoken()) else ENGLISH


def font_files(language: str) -> list[str]:
    """The files that a language can be painted with. One is enough."""
    return [name for name, _ in _wanted(language)]


def font(size: float) -> ImageFont.FreeTypeFont:
    """The font of the painted language, at a size in pixels."""
    return _at_size(painted_language(), size)


@lru_cache(maxsize=64)
def _at_size(language: str, size: float) -> ImageFont.FreeTypeFont:
    found = _found(language)
    assert found, "Only a language that has a font is painted"
    return found.font_variant(size=size)


@cache
def _found(language: str) -> ImageFont.FreeTypeFont | None:
    for name, face in _wanted(language):
        if name == BUILT_IN:
            own = ImageFont.load_default()
            assert isinstance(own, ImageFont.FreeTypeFont), "Pillow's wheels all have FreeType"
            return own
        # Pillow looks through the system's folders of fonts for the name.
        with suppress(OSError):
            return ImageFont.truetype(name, index=face)
    return None


def _wanted(language: str) -> list[tuple[str, int]]:
    with speaking(language):
        entries = [entry.strip().partition("#") for entry in str(BUILT_IN).split(";")]
    return [(name, int(face or 0)) for name, _, face in entries]
