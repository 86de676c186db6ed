"""Her source files as one listing, numbered and coloured."""

import time
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup
from pygments import format as format_tokens
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.token import Text

from webapp.maze import MazeError
from webapp.programs.recording import Recording
from webapp.programs.replay.script import cut
from webapp.runs.model import Line
from webapp.translations import tr

MOST_LINES, LONGEST_LINE = 20_000, 2000
LONGEST_COLOURED, COLOURING_SECONDS = 500, 0.5
"""Some texts take a lexer quadratic time. So a long line stays plain, as does what comes late."""


def listing_of(recording: Recording) -> list[Line]:
    """A line for each that the recording counts. Raises MazeError if they are too many."""
    if sum(file.text.count("\n") + 1 for file in recording.files) > MOST_LINES:
        raise MazeError(
            tr("This program has more than {most:,} lines, too many to show.", most=MOST_LINES)
        )
    lexer, formatter = get_lexer_by_name(recording.language), HtmlFormatter(nowrap=True)
    deadline = time.monotonic() + COLOURING_SECONDS
    lines = []
    for file in recording.files:
        # A browser would show a carriage return as one more line.
        texts = file.text.replace("\r", "").split("\n")
        short = "".join(f"{text[:LONGEST_COLOURED]}\n" for text in texts)
        html = format_tokens(_tokens(lexer, short, deadline), formatter)
        heading = cut(file.name, 80) if len(recording.files) > 1 else ""
        pairs = zip(texts, html.split("\n"), strict=False)
        for number, (plain, coloured) in enumerate(pairs, 1):
            too_long = len(plain) > LONGEST_COLOURED
            shown = Markup.escape(cut(plain, LONGEST_LINE)) if too_long else Markup(coloured)
            lines.append(Line(shown, number=number, heading=heading if number == 1 else ""))
        if file.text.endswith("\n"):
            lines[-1] = Line(Markup())
    return lines


def _tokens(lexer: Any, text: str, deadline: float) -> Iterator[tuple[Any, str]]:
    done = 0
    for _, kind, word in lexer.get_tokens_unprocessed(text):
        # A lexer may also drop a piece of a text that is not valid, which would shift the lines.
        if time.monotonic() > deadline or not text.startswith(word, done):
            break
        done += len(word)
        yield kind, word
    yield Text, text[done:]
