"""Read a picture of a known size whose rows or columns are not evenly spaced."""

from bisect import insort
from itertools import pairwise
from statistics import median

from PIL import Image

from webapp.formats.image.fitting import Axis, axes_of
from webapp.formats.image.lattice import Lattice


def uneven_cells(named: Image.Image, walls: Image.Image, lattice: Lattice) -> Image.Image | None:
    """A pixel for each cell, if the edges give the lattice's size but lie off its lines."""
    left, top, right, bottom = map(round, lattice.box)
    across, down = axes_of(walls, (left, top, right, bottom))
    xs, ys = _lines(across, lattice.cols), _lines(down, lattice.rows)
    if not xs or not ys or (_are_even(xs, across) and _are_even(ys, down)):
        return None
    pixels, columns = named.tobytes(), _centres(xs, across)
    cells = bytes(pixels[y * named.width + x] for y in _centres(ys, down) for x in columns)
    return Image.frombytes("L", (lattice.cols, lattice.rows), cells)


def _lines(axis: Axis, cells: int) -> list[int]:
    """Where the lines between the cells are, if nearly all show as edges."""
    near = (axis.high - axis.low) / cells / 6
    lines: list[tuple[int, int]] = []
    for at, length in sorted((at, length) for length, at in axis.edges if length > near):
        # The two sides of a grid line are one line.
        if (lines[-1][0] if lines else axis.low) + near < at < axis.high - near:
            lines.append((at, length))
    # Against a dark margin, the outer end of a gap in the wall is an edge too, and a short one.
    while 2 < cells <= len(lines) <= cells + 1:
        lines.pop(0 if lines[0][1] < lines[-1][1] else -1)
    places = [at for at, _ in lines]
    # Between two rows that are alike there is no edge. They are likely in the widest gap.
    while max(2, 0.8 * (cells - 1)) <= len(places) < cells - 1:
        before, after = max(pairwise(places), key=lambda gap: gap[1] - gap[0])
        insort(places, (before + after) // 2)
    return places if len(places) == cells - 1 > 1 else []


def _are_even(lines: list[int], axis: Axis) -> bool:
    pitch = (axis.high - axis.low) / (len(lines) + 1)
    return all(abs(at - axis.low - line * pitch) < pitch / 5 for line, at in enumerate(lines, 1))


def _centres(lines: list[int], axis: Axis) -> list[int]:
    """The outer cells may run on into a margin, so they are taken to be of the usual size."""
    usual = median(after - before for before, after in pairwise(lines))
    bounds = [max(axis.low, lines[0] - usual), *lines, min(axis.high, lines[-1] + usual)]
    return [int((before + after) / 2) for before, after in pairwise(bounds)]
