"""The few shapes that a slide is made of. `svg` and `raster` each write all of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from PIL import Image

Point = tuple[float, float]

WIDTH, HEIGHT = 1280, 720
"""A slide's size in its own units, which are as large as a CSS pixel is on the page."""


@dataclass(frozen=True)
class Box:
    """A rectangle round the origin. With a `line`, only its edge is drawn, as thick as that."""

    width: float
    height: float
    radius: float = 0
    line: float = 0


@dataclass(frozen=True)
class Lines:
    """Lines through points, with round ends and corners."""

    lines: tuple[tuple[Point, ...], ...]
    width: float
    filled: bool = False


@dataclass(frozen=True)
class Text:
    """One line of text. The origin is half way up its digits."""

    text: str
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False

    @property
    def baseline(self) -> float:
        """How far below the origin its letters stand."""
        return self.size * 0.35


Shape = Box | Lines | Text


@dataclass(frozen=True)
class Mark:
    """One shape in one colour, with its origin at each of these places."""

    shape: Shape
    colour: str
    places: Sequence[Point]


@dataclass(frozen=True)
class Cells:
    """A picture with a palette and one pixel for each cell, stretched over a rectangle."""

    picture: Image.Image
    left: int
    top: int
    width: int
    height: int


Drawing = Sequence[Mark | Cells]
"""Each part lies over those before it."""


def circle(radius: float, line: float = 0) -> Box:
    """A disc, or with a `line` a ring."""
    return Box(2 * radius, 2 * radius, radius, line)
