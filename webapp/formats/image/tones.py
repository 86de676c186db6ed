"""Masks of a picture, and the parts of it that could be the maze."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

Rectangle = tuple[int, int, int, int]
"""Left, top, right and bottom, in whole pixels."""

SMALLEST_WITH_TEXT = 128
"""A picture with fewer pixels a side has no room for a title."""


@dataclass(frozen=True)
class Tones:
    """Masks of a picture, in which 255 means yes."""

    walls: Image.Image
    ink: Image.Image
    """The walls, and anything else that is dark or in colour."""
    faint: Image.Image
    """All that is not paper, light grid lines too."""
    is_crisp: bool
    """Whether it has only a few colours, with no blur or noise."""

    def boxes(self) -> Iterator[Rectangle]:
        """The parts that could be the maze, the likeliest first."""
        whole = (0, 0, *self.walls.size)
        inked, ruled = self.ink.getbbox() or whole, self.faint.getbbox() or whole
        if _is_frame(self.ink, inked):
            yield inked
        if _is_frame(self.faint, ruled):
            yield ruled
        yield whole
        all_round = all(inner != outer for inner, outer in zip(inked, whole, strict=True))
        if all_round and self.ink.crop(inked).getextrema() == (0, 255):
            yield inked
        # A title, or the numbers on a plot's axes, may stand outside the outer wall.
        left, right = _long_lines(self.ink)
        top, bottom = _long_lines(self.ink.transpose(Image.Transpose.TRANSPOSE))
        framed = left, top, right, bottom
        holds_most = _area(self.ink.crop(framed)) > 0.8 * _area(self.ink)
        if max(whole) >= SMALLEST_WITH_TEXT and holds_most and _is_frame(self.ink, framed):
            yield framed

    def thinnest_wall(self, box: Rectangle) -> int:
        """The shortest run of wall that is not rare, in some of the rows of a box."""
        left, top, right, bottom = box
        heights = range(top, bottom, (bottom - top) // 50 + 1)
        rows = (self.walls.crop((left, y, right, y + 1)).tobytes() for y in heights)
        runs = sorted(len(run) for row in rows for run in re.findall(b"\xff+", row))
        return runs[len(runs) // 5] if runs else 0


def column_counts(mask: Image.Image) -> list[int]:
    """How many pixels of each column a mask covers."""
    columns = mask.transpose(Image.Transpose.TRANSPOSE).tobytes()
    return [columns.count(255, at, at + mask.height) for at in range(0, len(columns), mask.height)]


def _is_frame(mask: Image.Image, box: Rectangle) -> bool:
    """Whether a mask runs nearly all the way round the rim of a box, and does not fill it."""
    part = mask.crop(box)
    if min(part.size) < 3 or part.getextrema() != (0, 255):
        return False
    width, height = part.size
    rim = _area(part) - _area(part.crop((1, 1, width - 1, height - 1)))
    return rim >= 0.85 * (2 * width + 2 * height - 4)


def _long_lines(mask: Image.Image) -> tuple[int, int]:
    """From the first to the last column that is at least half as full as the fullest."""
    counts = column_counts(mask)
    half = max(counts) / 2
    full = [at for at, count in enumerate(counts) if count >= half]
    return full[0], full[-1] + 1


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]
