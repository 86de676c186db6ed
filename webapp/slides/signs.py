"""The signs that the board and its legend both draw."""

from math import atan2, cos, sin, tau

from webapp.movement import Way
from webapp.slides.shapes import Box, Lines, Point, circle

GRIT = ((-36, -16), (-18, -37), (14, -33), (37, -13), (-33, 20), (-14, 36), (33, 12), (12, 39))
"""Where mud's specks lie, in hundredths of a side from the middle of a cell."""


def dot(unit: float) -> Box:
    """The start."""
    return circle(unit * 0.9)


def flag(unit: float) -> Lines:
    """The goal."""
    corners = ((-0.6, 1.1), (-0.6, -1), (1, -0.35), (-0.6, 0.3))
    return Lines((tuple((x * unit, y * unit) for x, y in corners),), unit * 0.3, filled=True)


def grit(side: float) -> Lines:
    """Mud's texture. A line of no length is a speck."""
    specks = ((right * side / 100, down * side / 100) for right, down in GRIT)
    return Lines(tuple((speck, speck) for speck in specks), max(side * 0.06, 1.7))


def nose(radius: float, way: Way) -> tuple[Point, ...]:
    """The corners of a point on the head's ring, which shows the way that it faces."""
    ahead = atan2(*way)
    corners = ((-0.5, radius), (0, radius * 1.65), (0.5, radius), (-0.5, radius))
    return tuple((cos(ahead + turn) * far, sin(ahead + turn) * far) for turn, far in corners)


def dashed_square(side: float, width: float) -> Lines:
    """A square with a dash round each corner, and more between them if there is room."""
    half, bend = side / 2, side * 0.1
    turns = [at / 16 * tau for at in range(5)]
    corner = [(half - bend + bend * cos(turn), half - bend + bend * sin(turn)) for turn in turns]
    between = 3 if side > 40 else 1
    dash = (side - 2 * bend) / (2 * between + 1)
    starts = [bend - half + (2 * at + 1) * dash for at in range(between)]
    quarter = [corner, *([(x, half), (x + dash, half)] for x in starts)]
    return Lines(tuple(_turned(line, times) for times in range(4) for line in quarter), width)


def _turned(line: list[Point], quarters: int) -> tuple[Point, ...]:
    for _ in range(quarters):
        line = [(-y, x) for x, y in line]
    return tuple(line)
