"""What a reader asks when a file could mean more than one thing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from webapp.maze import Cell

Role = Literal["wall", "road", "mud", "start", "goal"]
Topic = Literal["symbols", "start", "goal", "ends", "ends or symbols", "size"]
Size = tuple[int, int]
"""Rows and columns."""


@dataclass(frozen=True)
class Choice:
    """A ready answer: read the file again with these. None leaves an end as it was."""

    label: str
    start: Cell | None = None
    goal: Cell | None = None
    roles: Mapping[str, Role] = field(default_factory=dict)
    size: Size | None = None

    @property
    def ends(self) -> dict[str, Cell]:
        """The ends that it places."""
        return {end: cell for end, cell in (("start", self.start), ("goal", self.goal)) if cell}


@dataclass(frozen=True)
class Question:
    """Something that only the user can settle. `topic` says what sort of answer does it."""

    text: str
    choices: tuple[Choice, ...] = ()
    topic: Topic = "ends"

    def is_answered(self, roles: Mapping[str, Role], ends: Mapping[str, Cell]) -> bool:
        """Whether the user has chosen what it asks about."""
        if self.topic in ("start", "goal"):
            return self.topic in ends
        symbols = {symbol for choice in self.choices for symbol in choice.roles}
        if symbols & {"0", "1"}:
            symbols |= {"0", "1"}
        if "symbols" in self.topic and (symbols & roles.keys() if symbols else roles):
            return True
        asked = {end for choice in self.choices for end in choice.ends} or {"start", "goal"}
        return "ends" in self.topic and asked <= ends.keys()
