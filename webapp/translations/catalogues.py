"""The languages. Each but English is one catalogue in this folder, compiled when first needed."""

from functools import cache
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

ENGLISH = "en"
FILES = {
    path.parts[-3]: path for path in sorted(Path(__file__).parent.glob("*/LC_MESSAGES/messages.po"))
}
SPOKEN = (ENGLISH, *FILES)


@cache
def catalogue(language: str) -> NullTranslations:
    """A language's translations. A message that has none stays English."""
    if language == ENGLISH:
        return NullTranslations()
    # Babel is imported late, so that a command that speaks English starts without it.
    from babel.messages.mofile import write_mo
    from babel.support import Translations

    compiled = BytesIO()
    write_mo(compiled, entries(language))
    compiled.seek(0)
    return Translations(compiled)


@cache
def entries(language: str) -> "Catalog":
    """A catalogue as it is written: each message, its translation, and the files that use it."""
    from babel.messages.pofile import read_po

    with FILES[language].open("rb") as file:
        return read_po(file, abort_invalid=True)


def choose(wishes: list[str]) -> str:
    """The first of these tags, such as "zh-CN", whose language is spoken. Or else English."""
    known = {language.lower(): language for language in SPOKEN}
    for wish in wishes:
        tag = wish.strip().lower().replace("-", "_")
        if found := known.get(tag) or known.get(tag.partition("_")[0]):
            return found
    return ENGLISH
