"""Grade a class: a row for each output, whatever goes wrong with any one of them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from webapp.checking.checker import Checker
from webapp.checking.verdict import UnclearError
from webapp.formats.text import decode_text
from webapp.maze import Cell, MazeError, Order
from webapp.translations import Phrase, sentences, tr

Outcome = Literal["correct", "wrong", "unclear"]
OUTCOMES: tuple[Outcome, ...] = ("correct", "wrong", "unclear")
"""Each stands at the place of its exit status."""
FAULT = Phrase("Mazetrace failed on this output. That is a fault in Mazetrace, so mark it by hand.")


@dataclass(frozen=True)
class Grade:
    """A verdict with no maps, so that a whole class's take little memory."""

    file: str
    verdict: Outcome
    message: str
    shortest: int | None
    moves: int | None = None
    mistake: str | None = None
    orders: tuple[Order, ...] = ()
    cell: Cell | None = None
    brief: str = ""
    """A correct output's message, for a table whose next column says "Correct" already."""


def grade(checker: Checker, file: str, read: Callable[[], bytes]) -> Grade:
    """Judge the bytes that `read` gives. Any failure makes an unclear row that says why."""
    shortest = checker.runs.shortest
    try:
        found = checker.check(text_of(read()))
    except UnclearError as unclear:
        why = unclear.in_full
    except MazeError as error:
        why = str(error)
    except OSError as error:
        why = f"The file could not be read: {error.strerror or error}."
    except Exception:
        checker.runs.between_chunks()  # If this was the signal to stop, it comes again.
        logging.getLogger(__name__).exception("The check of %r failed.", file)
        why = str(FAULT)
    else:
        verdict: Outcome = "correct" if found.correct else "wrong"
        details = found.moves, found.mistake, found.orders, found.cell
        brief = sentences(found.reason, found.grounds) if found.correct else ""
        return Grade(file, verdict, found.in_full, shortest, *details, brief)
    return Grade(file, "unclear", why, shortest)


def text_of(data: bytes) -> str:
    """The text of a file that was handed in."""
    text = decode_text(data)
    if not text.strip():
        raise MazeError(tr("The file is empty."))
    return text
