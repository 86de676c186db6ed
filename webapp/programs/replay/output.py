"""Her output, which grows as she prints."""

import re

from webapp.programs.events import Print
from webapp.programs.replay import sayings
from webapp.programs.replay.script import Said, Script, cut
from webapp.translations import tr

MOST_ROWS, WIDEST_ROW = 50_000, 500
FOR_A_TERMINAL = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]|\r")


class Output:
    """A row of the panel for each line. A very long line takes several."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.rows = 0
        self._width: int | None = None
        """That of the last row, while its line has not ended."""
        self._told = ""

    def print(self, event: Print, moment: int) -> None:
        """Show some more text."""
        text = FOR_A_TERMINAL.sub("", event.text)
        for piece in re.finditer(rf"(?=.|\n)(.{{0,{WIDEST_ROW}}})(\n?)", text):
            if self.rows > MOST_ROWS:
                break
            self._write(piece[1])
            if piece[2]:
                self._width = None
        self._tell(text)

    def _write(self, text: str) -> None:
        if self._width is not None and self._width + len(text) <= WIDEST_ROW:
            self._width += len(text)
            if text:
                self.script.do(sayings.SAME_LINE, value=text)
            return
        self.rows += 1
        self._width = len(text)
        if self.rows > MOST_ROWS:
            text = tr("… Only the first {most:,} lines are shown.", most=MOST_ROWS)
        self.script.do(sayings.NEW_LINE, value=text)

    def _tell(self, text: str) -> None:
        """One line of code may print in several pieces."""
        said = self.script.said
        goes_on = said and said.saying.rank == sayings.PRINTS.rank
        self._told = ((self._told if goes_on else "") + text)[:200]
        if words := " ".join(self._told.split()):
            self.script.say(Said(sayings.PRINTS, value=cut(words, 60)))
        elif self._told:
            self.script.say(Said(sayings.ENDS_LINE if "\n" in self._told else sayings.PRINTS_SPACE))
