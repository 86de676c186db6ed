"""The few words that a recorder adds to her texts. It writes English, and they are translated here.

The watcher reads the recording as it is. Only what is shown comes this way.
"""

import re

from webapp.translations import Phrase, plural, spoken, tr
from webapp.translations.catalogues import ENGLISH

WAITS = (
    Phrase("get() on an empty Queue waits for an item"),
    Phrase("put() on a full Queue waits for room"),
)
IN_A_VALUE = re.compile(
    r"""
      '(?:\\.|[^'])*'? | "(?:\\.|[^"])*"?  # A text of hers, whose end may be cut off.
    | (?P<rows>\b\d+)\ rows\ of\ (?P<cols>\d+)
    | …\ (?P<more>\d+)\ more
    | \{(?P<items>\d{1,9})\ items?\}
    | (?P<huge>a\ huge\ number)
    | \[array\ of\ (?P<shape>[\d×]+)\]
    """,
    re.VERBOSE,
)


def reason_to_wait(message: str) -> str:
    """Why a recorder stopped a program that would have waited for ever."""
    return next((str(reason) for reason in WAITS if reason == message), message)


def worded(value: str) -> str:
    """The text of a value, in which a recorder has summed up whatever was too long."""
    return value if spoken() == ENGLISH else IN_A_VALUE.sub(_translated, value)


def _translated(found: re.Match[str]) -> str:
    if found["rows"]:
        return tr("{height} rows of {width}", height=found["rows"], width=found["cols"])
    if found["more"]:
        return tr("… {number} more", number=found["more"])
    if found["items"]:
        return "{" + plural("{n} item", "{n} items", int(found["items"])) + "}"
    if found["huge"]:
        return tr("a huge number")
    if found["shape"]:
        return tr("[array of {shape}]", shape=found["shape"])
    return found[0]
