"""What a reader asks when a file could mean more than one thing."""

from dataclasses import dataclass
from typing import Literal

from webapp.maze import Cell

Topic = Literal["symbols", "start", "goal", "ends", "ends or symbols"]


@dataclass(frozen=True)
class Choice:
    """A ready answer: read the file again with these ends. None leaves an end as it was."""

    label: str
    start: Cell | None = None
    goal: Cell | None = None


@dataclass(frozen=True)
class Question:
    """Something that only the user can settle. `topic` says what sort of answer does it."""

    text: str
    choices: tuple[Choice, ...] = ()
    topic: Topic = "ends"
