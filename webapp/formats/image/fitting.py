"""Find the lattice of a picture.

Walls begin and end on the lines between cells. So the lattice is the one whose lines come closer
to all the edges in the picture than chance would explain.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import gcd, inf, log

from PIL import Image, ImageChops, ImageStat

from webapp.formats.image.lattice import Lattice
from webapp.formats.image.tones import Rectangle, Tones, columns
from webapp.maze import MAX_SIDE

CONVINCING = log(500)
"""The least evidence that is believed: odds of 500 to 1 against chance."""
SMALL = 64
"""Up to this many blocks a side, a picture is too coarse to be anything but cells."""


@dataclass(frozen=True)
class Division:
    """One way to divide an axis into cells."""

    cells: int
    pitch: float
    slack: float
    lines_used: int
    """How many of the lines between its cells have an edge on them."""

    @property
    def evidence(self) -> float:
        """The log of the odds against chance, which puts an edge near a line now and then."""
        return self.lines_used * log(self.pitch / (2 * self.slack)) - log(self.cells)


@dataclass(frozen=True)
class Axis:
    """A box's extent along one axis, and where its walls begin or end."""

    low: float
    high: float
    edges: list[tuple[int, int]]
    """The longest unbroken edge at each place that has one, and the place. Longest first."""
    changes: int
    """The length of all its edges together."""

    def divisions(self, side: float) -> Iterator[Division]:
        """Each way to divide it with a line near every edge that is half of `side` or longer."""
        longest = self.edges[0][0] if self.edges else 0
        for cells in range(1, min(MAX_SIDE, int((self.high - self.low) / 2)) + 1):
            pitch = (self.high - self.low) / cells
            # Specks, rounded corners and digits written in the cells have short edges.
            shortest = min(side, pitch, longest) / 2
            most, slack, lines = _most_slack(pitch), 0.5, set()
            for length, at in self.edges:
                if length < shortest or slack > most:
                    break
                line = round((at - self.low) / pitch)
                slack = max(slack, abs(at - self.low - line * pitch))
                lines.add(line)
            if slack <= most:
                yield Division(cells, pitch, slack, len(lines - {0, cells}))

    def inset(self, by: float) -> "Axis":
        """The same edges in a shorter extent."""
        return replace(self, low=self.low + by, high=self.high - by)


def find_lattice(tones: Tones) -> Lattice | None:
    """The cells of a picture, or None if they cannot be told."""
    axes = {box: axes_of(tones.walls, box) for box in dict.fromkeys(tones.boxes())}
    exact = {_blocks(box, *axes[box]): box for box in axes}
    blocks = _coarsest(list(exact))
    # Corridors a few blocks wide are cells as they stand. Wider ones are rooms between lines.
    roomy = 5 * blocks.pitch
    fits = []
    for box, (across, down) in axes.items():
        fit = _fit(across, down, tones)
        if fit and (fit.pitch >= roomy or (blocks.pitch == 1 and fit.slack < 1)):
            fits.append(fit)
        # If the maze is drawn with lines, its cells begin in the middle of the outer ones.
        half = tones.thinnest_wall(box) / 2
        fit = _fit(across.inset(half), down.inset(half), tones)
        if fit and fit.pitch >= max(roomy, 5 * half):
            fits.append(fit)
    if fits:
        return _coarsest(fits)
    return blocks if _are_cells(blocks, *axes[exact[blocks]], tones) else None


def lay_lattice(tones: Tones, rows: int, cols: int) -> Lattice:
    """A lattice of a given size, in the box where its cells are the most even."""
    boxes = [box for box in tones.boxes() if box[2] - box[0] >= cols and box[3] - box[1] >= rows]

    def unevenness(box: Rectangle) -> int:
        """In coarse steps, so that of boxes that do about as well the likeliest is taken."""
        shares = tones.walls.resize((cols, rows), Image.Resampling.BOX, box)
        return int(ImageStat.Stat(shares.point(lambda x: min(x, 255 - x))).mean[0] / 12)

    box = min(boxes, key=unevenness)
    return Lattice(box, rows, cols, slack=Lattice(box, rows, cols).pitch // 5)


def _most_slack(pitch: float) -> float:
    """How far an edge may lie off its line: by rounding, by blur, or by half a drawn line."""
    return max(0.7, min(pitch / 4, 2.6), pitch / 12)


def axes_of(walls: Image.Image, box: Rectangle) -> tuple[Axis, Axis]:
    """The edges in a box, across it and down it."""

    def across(mask: Image.Image, low: int) -> Axis:
        changes = ImageChops.difference(mask, ImageChops.offset(mask, 1, 0))
        edges, total = [], 0
        for at, column in enumerate(columns(changes)):
            if at and (runs := list(map(len, column.replace(b"\0", b" ").split()))):
                edges.append((max(runs), low + at))
                total += sum(runs)
        return Axis(low, low + mask.width, sorted(edges, reverse=True), total)

    part = walls.crop(box)
    return across(part, box[0]), across(part.transpose(Image.Transpose.TRANSPOSE), box[1])


def _blocks(box: Rectangle, across: Axis, down: Axis) -> Lattice:
    """The largest squares that divide a box with no edge inside any of them."""
    left, top, right, bottom = box
    places = [at - left for _, at in across.edges] + [at - top for _, at in down.edges]
    side = gcd(right - left, bottom - top, *places)
    return Lattice(box, (bottom - top) // side, (right - left) // side)


def _fit(across: Axis, down: Axis, tones: Tones) -> Lattice | None:
    """The likeliest lattice, if it is convincing."""
    # Which edges are too short to count depends on a cell's side, so a first try finds that.
    side = 0 if tones.is_crisp else inf
    for _ in range(2):
        widths, heights = list(across.divisions(side)), list(down.divisions(side))
        if not widths or not heights:
            return None
        x, y = _likeliest(widths), _likeliest(heights)
        side = min(side, x.pitch, y.pitch)
    x, y = _squared(x, widths, y.pitch), _squared(y, heights, x.pitch)
    # A fine lattice comes near any edge, but most of its lines then have none.
    lines = x.cells + y.cells - 2
    too_fine = lines > 16 and x.lines_used + y.lines_used < 0.55 * lines
    if too_fine or x.evidence + y.evidence < CONVINCING:
        return None
    box = across.low, down.low, across.high, down.high
    lattice = Lattice(box, y.cells, x.cells, max(x.slack, y.slack))
    mixed = sum(lattice.inner_shares(tones.walls).histogram()[50:205])
    return lattice if mixed <= 0.1 * x.cells * y.cells else None


def _likeliest(divisions: list[Division]) -> Division:
    """The best supported, unless it only splits the cells of one that is well supported too."""
    best = max(divisions, key=lambda each: each.evidence)
    coarser = (each for each in divisions if best.cells % each.cells == 0)
    return next((each for each in coarser if each.evidence > best.evidence / 2), best)


def _squared(best: Division, divisions: list[Division], pitch: float) -> Division:
    """The division that makes the cells square, unless the edges speak clearly for the best."""
    square = min(divisions, key=lambda each: abs(each.pitch - pitch))
    is_square = abs(square.pitch - pitch) < 0.15 + pitch / 100
    plausible = best.evidence - square.evidence < CONVINCING / 2 + log(square.cells / best.cells)
    return square if pitch < best.pitch and is_square and plausible else best


def _coarsest(lattices: list[Lattice]) -> Lattice:
    """The one with the largest cells. Of several alike, the first that fits about as well."""
    largest = max(lattice.pitch for lattice in lattices)
    alike = [lattice for lattice in lattices if lattice.pitch > 0.75 * largest]
    least = min(lattice.slack for lattice in alike)
    return next(lattice for lattice in alike if lattice.slack <= least + 1)


def _are_cells(blocks: Lattice, across: Axis, down: Axis, tones: Tones) -> bool:
    """Whether a picture's equal blocks are its cells, and not just the pixels of larger shapes."""
    rows, cols, side = blocks.rows, blocks.cols, blocks.pitch
    if side >= 4 or max(rows, cols) <= SMALL:
        return True
    if not tones.is_crisp:
        # Compression blurs even a picture with a pixel to a cell, but that has edges everywhere.
        return (across.changes + down.changes) / side > 0.4 * rows * cols
    if len(across.edges) + len(down.edges) > (rows + cols) / 3:
        return True
    # An open map has walls one block thick. So have grid lines, but they run from side to side.
    full = sum(0 not in column for column in columns(tones.walls))
    return tones.thinnest_wall((0, 0, *tones.walls.size)) <= side and full <= 3 * side
