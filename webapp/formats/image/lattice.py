"""An even lattice of cells over a picture, and what lies in its cells and on its lines."""

from dataclasses import dataclass
from itertools import product
from math import ceil

from PIL import Image, ImageChops

from webapp.translations import tr

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels."""


@dataclass(frozen=True)
class Lattice:
    """A box divided evenly into cells. Edges lie up to `slack` pixels off its lines."""

    box: Box
    rows: int
    cols: int
    slack: float = 0

    @property
    def steps(self) -> tuple[float, float]:
        """A cell's width and height in pixels."""
        left, top, right, bottom = self.box
        return (right - left) / self.cols, (bottom - top) / self.rows

    @property
    def pitch(self) -> float:
        """A cell's shorter side."""
        return min(self.steps)

    def describe(self) -> str:
        """A note on the size of its cells."""
        width, height = self.steps
        if width == height == 1:
            return tr("Each cell is a pixel.")
        size = f"{round(width, 1):g}×{round(height, 1):g}"
        if width % 1 == height % 1 == 0:
            return tr("Each cell is a block of {size} pixels.", size=size)
        return tr("Each cell is about {size} pixels.", size=size)

    def has_margin(self, size: tuple[int, int]) -> bool:
        """Whether it leaves out more of a picture than half of a line."""
        left, top, right, bottom = self.box
        return max(left, top, size[0] - right, size[1] - bottom) > self.slack

    def inner_shares(self, mask: Image.Image) -> Image.Image:
        """How much of each cell a mask covers, from 0 to 255, by nine points clear of its rim."""
        width, height = self.steps
        shares = Image.new("L", (self.cols, self.rows))
        for x, y in product((0.28, 0.5, 0.72), repeat=2):
            first = self.box[0] + x * width, self.box[1] + y * height
            points = _sample(mask, shares.size, self.steps, first)
            shares = ImageChops.add(shares, points.point(lambda value: value // 9))
        return shares

    def half_steps(self, image: Image.Image, fill: int = 0, x: int = 0, y: int = 0) -> Image.Image:
        """The pixel at each corner, middle of a side and centre of a cell, or x and y from it."""
        width, height = self.steps
        size = 2 * self.cols + 1, 2 * self.rows + 1
        first = self.box[0] + x, self.box[1] + y
        return _sample(image, size, (width / 2, height / 2), first, fill)

    def lines(self, mask: Image.Image) -> Image.Image:
        """Which of the half steps have a pixel of the mask within the slack."""
        found = self.half_steps(mask)
        for far, x, y in product(range(1, ceil(self.slack) + 1), (-1, 1), (-1, 1)):
            found = ImageChops.lighter(found, self.half_steps(mask, x=far * x, y=far * y))
        return found

    def has_thin_walls(self, mask: Image.Image) -> bool:
        """Whether the cells are empty, with a line between some of them and none between others."""
        lines, width = self.lines(mask).tobytes(), 2 * self.cols + 1
        rows = [lines[at : at + width] for at in range(width, len(lines) - width, width)]
        rooms = b"".join(row[1::2] for row in rows[::2])
        sides = b"".join([*(row[2:-1:2] for row in rows[::2]), *(row[1::2] for row in rows[1::2])])
        empty = rooms.count(255) <= 0.03 * len(rooms)
        return empty and 4 * rooms.count(255) < sides.count(255) < 0.95 * len(sides)


def _sample(
    image: Image.Image,
    size: tuple[int, int],
    steps: tuple[float, float],
    first: tuple[float, float],
    fill: int = 0,
) -> Image.Image:
    """The pixels at even steps from a first point."""
    # Pillow samples at the centre of each new pixel, which is half a step in.
    matrix = steps[0], 0, first[0] - steps[0] / 2, 0, steps[1], first[1] - steps[1] / 2
    return image.transform(size, Image.Transform.AFFINE, matrix, fillcolor=fill)
