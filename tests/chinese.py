"""Find the English that is left in what a Chinese student reads."""

import re
from html.parser import HTMLParser

TWO_WORDS = re.compile(r"\b[A-Za-z][a-z’]*[ ,]+[a-z]{2,}\b")
READ_ALOUD = {"title", "aria-label", "placeholder", "alt", "label"}
NOT_PROSE = {"script", "style", "code", "pre", "kbd", "samp", "textarea"}


def english_in(text):
    """Each pair of English words. One alone may be a name, such as Python, true or DRUL."""
    return TWO_WORDS.findall(re.sub(r"\{[^{}]*\}", "…", str(text)))


def readable(html):
    """A page's prose, a piece on each line, with that of its attributes and without its code."""
    reader = _Reader()
    reader.feed(str(html))
    return "\n".join(filter(None, map(str.strip, reader.pieces)))


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.pieces, self.inside = [], []

    def handle_starttag(self, tag, attrs):
        self.pieces += [value or "" for name, value in attrs if name in READ_ALOUD]
        if tag in NOT_PROSE:
            self.inside.append(tag)

    def handle_endtag(self, tag):
        if self.inside[-1:] == [tag]:
            self.inside.pop()

    def handle_data(self, data):
        if not self.inside:
            self.pieces.append(data)
