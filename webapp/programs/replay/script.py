"""The moments of a run as they are written down, and which of them are steps."""

from array import array
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Literal, NamedTuple

from webapp.maze import MazeError
from webapp.runs.model import Column, FactType, Kind
from webapp.runs.operations import NOTHING, Operation
from webapp.translations import Phrase, tr

Pace = Literal["step", "line", "silent"]
Deed = Literal["", "enter", "mark", "push", "unmark", "leave", "other"]

FACTS = ("line", "cell", "name", "value", "detail", "other", "number")
TYPES: dict[str, FactType] = {
    "cell": "cell", "other": "cell", "name": "text", "value": "text", "detail": "text"
}  # fmt: skip
WIDTH = 1 + len(FACTS)
MOST_MOMENTS = 4_000_000
LONGEST_TEXT = 1000

ONE_STEP = {
    ("enter", "mark"), ("mark", "enter"), ("mark", "push"), ("push", "mark"),
    ("unmark", "leave"), ("leave", "unmark"),
}  # fmt: skip
"""Two deeds that are one step, as in our solvers, when they follow each other at one cell."""


@dataclass(frozen=True, eq=False)
class Saying:
    """A kind of moment, whatever its pace."""

    says: str = ""
    log: str = ""
    deed: Deed = ""
    """What happens to a cell. With a deed, it makes a step."""
    then: str = ""
    """What it says as the second half of a step."""
    rank: int = 9
    """Of all that a line does, the last of the highest rank is told."""
    does: tuple[Operation, ...] = ()
    faulty: bool = False


class Said(NamedTuple):
    """A saying with its facts. Marks use `name` and `value`, and the other deeds the rest."""

    saying: Saying
    cell: int = NOTHING
    name: str = ""
    value: str = ""
    detail: str = ""
    other: int = NOTHING
    number: int = 0


class Script:
    """Changes are written at once, as silent moments. Then a stop tells the chief of them."""

    def __init__(self, every_line_is_a_step: bool) -> None:
        self.line = 0
        self.steps = 0
        self.folded = True
        """While this is so, deeds make no steps."""
        self.said: Said | None = None
        """What the next stop will tell."""
        self._plain_pace: Pace = "step" if every_line_is_a_step else "line"
        self._rows = array("i")
        self._kinds: dict[tuple[Saying, Pace], int] = defaultdict(count().__next__)
        self._texts: dict[str, int] = defaultdict(count().__next__)
        self._half: tuple[int, Said] | None = None
        """The last step and its place in the rows, if it could take a second half."""

    def do(
        self,
        saying: Saying,
        cell: int = NOTHING,
        name: str = "",
        value: str = "",
        detail: str = "",
        other: int = NOTHING,
        number: int = 0,
        pace: Pace = "silent",
    ) -> None:
        """Write one moment."""
        kind, texts = self._kinds[saying, pace], self._texts
        # A Phrase is translated first, or it would share its place with an equal text of hers.
        places = texts[str(name)], texts[str(value)], texts[str(detail)]
        self._rows.fromlist([kind, self.line, cell, *places, other, number])
        if len(self._rows) > MOST_MOMENTS * WIDTH:
            raise MazeError(tr("This run changes too much to be replayed. Try a smaller maze."))

    def say(self, said: Said) -> None:
        """Offer something for the next stop to tell."""
        if not self.said or said.saying.rank >= self.said.saying.rank:
            self.said = said

    def stop(self, said: Said) -> None:
        """Write a moment at which the replay can stand."""
        self.said = None
        if said.saying.deed and not self.folded:
            self._step_or_half(said)
        else:
            self.do(*said, self._plain_pace)
            self.steps += self._plain_pace == "step"

    def step(self, said: Said) -> None:
        """Write a step that stands alone, folded or not."""
        self.do(*said, "step")
        self.steps += 1
        self._half = None

    def _step_or_half(self, said: Said) -> None:
        place, first = self._half or (0, None)
        if first and first.cell == said.cell and (first.saying.deed, said.saying.deed) in ONE_STEP:
            self._rows[place] = self._kinds[first.saying, "line"]
            self.steps -= 1
            mark, move = (first, said) if first.saying.deed.endswith("mark") else (said, first)
            both = _joined(first.saying, said.saying)
            self.step(Said(both, said.cell, mark.name, mark.value, move.detail, move.other))
        else:
            self.step(said)
            self._half = len(self._rows) - WIDTH, said

    @property
    def kinds(self) -> list[Kind]:
        """The kinds that were used."""
        return [
            Kind("{line}", each.log or each.says, each.says, each.does, pace, each.faulty)
            for each, pace in self._kinds
        ]

    @property
    def moments(self) -> Column:
        """The kind of each moment."""
        return self._rows[::WIDTH]

    @property
    def facts(self) -> dict[str, Column]:
        """A column for each of FACTS."""
        return {name: self._rows[place::WIDTH] for place, name in enumerate(FACTS, 1)}

    @property
    def texts(self) -> list[str]:
        """Every text that a fact names."""
        return [cut(text, LONGEST_TEXT) for text in self._texts]


@cache
def _joined(first: Saying, second: Saying) -> Saying:
    """It holds Phrases, which are translated only when shown, so it serves every language."""
    log = second.log if first.deed.endswith("mark") else first.log
    return replace(
        second, says=Phrase("{sentence} {next}", sentence=first.says, next=second.then), log=log
    )


def cut(text: str, longest: int) -> str:
    """A text that is no longer than this."""
    return text if len(text) <= longest else text[: longest - 1] + "…"
