"""What a student reads, in her language. It is English unless `speaking` says otherwise.

A message is written in English, as a whole sentence, with {blanks} for whatever varies.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Self

from webapp.translations.catalogues import ENGLISH, catalogue

BLANK = re.compile(r"\{(\w+)(?::([^{}]*))?\}")

_spoken = ContextVar("spoken", default=ENGLISH)


def spoken() -> str:
    """The reader's language, such as "zh". A cache of anything that is read has it in its key."""
    return _spoken.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into this language for a while, in this thread alone."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def tr(message: str, /, **values: object) -> str:
    """A message, translated now. Blanks with no value stay, for the player to fill."""
    return _fill(catalogue(spoken()).gettext(message), values)


def plural(one: str, many: str, n: int, /, **values: object) -> str:
    """The form of a message that suits a number, which fills its blank {n}."""
    return _fill(catalogue(spoken()).ngettext(one, many, n), {"n": f"{n:,}", **values})


class Phrase(str):
    """A message in a table, which is built before any reader is known.

    To the code it is its English text. It is translated when it is shown: by `str`, in a blank or
    an f-string, by a template, or in a packed run. `+` and `join` would keep the English.
    """

    message: str
    values: dict[str, object]

    def __new__(cls, message: str, /, **values: object) -> Self:
        with speaking(ENGLISH):
            phrase = super().__new__(cls, _fill(message, values))
        phrase.message, phrase.values = message, values
        return phrase

    def __str__(self) -> str:
        return tr(self.message, **self.values)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def sentences(*parts: str) -> str:
    """One sentence after another. Empty ones are left out."""
    return _join(filter(None, parts), tr("{sentence} {next}"))


def series(items: Iterable[object]) -> str:
    """As in "a, b, c"."""
    return _join(items, tr("{item}, {next}"))


def one_of(items: Iterable[object]) -> str:
    """As in "a, b or c"."""
    *first, last = items
    return tr("{some} or {last}", some=series(first), last=last) if first else str(last)


def _join(items: Iterable[object], pair: str) -> str:
    """Put between the items what stands between the blanks of a pair."""
    return BLANK.sub("", pair).join(map(str, items))


def _fill(text: str, values: dict[str, object]) -> str:
    def filled(blank: re.Match[str]) -> str:
        name, spec = blank.groups("")
        return format(values[name], spec) if name in values else blank[0]

    return BLANK.sub(filled, text)
