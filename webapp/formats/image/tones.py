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
        may_have_text = max(whole) >= SMALLEST_WITH_TEXT and not self.is_crisp
        if may_have_text and (framed := _beside_text(self.ink)):
            yield framed
        yield whole
        all_round = all(inner != outer for inner, outer in zip(inked, whole, strict=True))
        if all_round and self.ink.crop(inked).getextrema() == (0, 255):
            yield inked

    def thinnest_wall(self, box: Rectangle) -> int:
        """The shortest run of wall that is not rare, in some of the rows of a box."""
        left, top, right, bottom = box
        heights = range(top, bottom, (bottom - top) // 50 + 1)
        rows = (self.walls.crop((left, y, right, y + 1)).tobytes() for y in heights)
        runs = sorted(len(run) for row in rows for run in re.findall(b"\xff+", row))
        return runs[len(runs) // 5] if runs else 0


def columns(mask: Image.Image) -> Iterator[bytes]:
    """The pixels of each column."""
    pixels = mask.transpose(Image.Transpose.TRANSPOSE).tobytes()
    return (pixels[at : at + mask.height] for at in range(0, len(pixels), mask.height))


def _is_frame(mask: Image.Image, box: Rectangle) -> bool:
    """Whether a mask runs nearly all the way round the rim of a box, and does not fill it."""
    part = mask.crop(box)
    return min(part.size) > 2 and part.getextrema() == (0, 255) and _rim_share(part) >= 0.85


def _beside_text(ink: Image.Image) -> Rectangle | None:
    """An outer wall that stands clear of a title, or of the numbers on a plot's axes."""
    left, right = _long_lines(ink)
    top, bottom = _long_lines(ink.transpose(Image.Transpose.TRANSPOSE))
    box = left, top, right, bottom
    is_clear = _rim_share(ink.crop((left - 3, top - 3, right + 3, bottom + 3))) < 0.05
    holds_most = _area(ink.crop(box)) > 0.8 * _area(ink)
    return box if is_clear and holds_most and _is_frame(ink, box) else None


def _rim_share(mask: Image.Image) -> float:
    width, height = mask.size
    inside = mask.crop((1, 1, width - 1, height - 1))
    return (_area(mask) - _area(inside)) / (2 * width + 2 * height - 4)


def _long_lines(mask: Image.Image) -> tuple[int, int]:
    """From the first to the last column that is at least half as full as the fullest."""
    counts = [column.count(255) for column in columns(mask)]
    half = max(counts) / 2
    full = [at for at, count in enumerate(counts) if count >= half]
    return full[0], full[-1] + 1


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]
