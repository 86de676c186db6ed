"""What a moment of a run can do. The player applies these, and nothing else."""

from dataclasses import dataclass
from typing import Literal

NOTHING = -1
"""No cell, no number, no outline."""

Value = int | str
"""A number, or the name of one of the moment's facts. "from" is where the head stood before it."""

Layer = Literal["symbol", "outline", "number", "parent"]


@dataclass(frozen=True)
class Set:
    """Put a value in one cell of a layer."""

    layer: Layer
    value: Value
    cell: Value = "cell"


@dataclass(frozen=True)
class Paint:
    """Set every cell of a layer, from one of the run's maps. With no map, empty the layer."""

    layer: Layer
    map: str | None = None


@dataclass(frozen=True)
class Point:
    """Move a cursor. The search stands on `head`. The thread runs back from `tip`, by parents.

    The cell "caller" is that of the frame on top of the call stack.
    """

    cursor: Literal["head", "tip"]
    cell: Value = "cell"


@dataclass(frozen=True)
class Add:
    """Add a row to a panel."""

    panel: str
    text: str = "{cell}"
    name: Value = "cell"


@dataclass(frozen=True)
class Remove:
    """Take out the newest row of this name. If an older one may go first, name rows apart."""

    panel: str
    name: Value = "cell"


@dataclass(frozen=True)
class Call:
    """Put a frame on the panel "calls". `in_full` is for a view that shows variables."""

    text: str
    in_full: str = ""


@dataclass(frozen=True)
class Local:
    """Show this text in the top frame, in place of the last text of the same name."""

    name: str
    """It may have blanks, as the text may."""
    text: str


@dataclass(frozen=True)
class Return:
    """End the top frame, which shows this text as it goes."""

    text: str


@dataclass(frozen=True)
class Print:
    """Add a line to the panel "output", or with `joins` add to its last line."""

    text: str
    joins: bool = False


@dataclass(frozen=True)
class Branch:
    """The cells of the frames join the tree of routes."""

    best: bool = False


Operation = Set | Paint | Point | Add | Remove | Call | Local | Return | Print | Branch
