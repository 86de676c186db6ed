"""Paint shapes with Pillow.

Pillow's edges are jagged, so each shape is drawn large, once, and shrunk to a smooth stencil. The
colour then goes through that stencil at each of the shape's places.

A scene for painting is made and painted while `speaking(painted_language())`: see `fonts`.
"""

from functools import lru_cache
from io import BytesIO
from math import ceil, floor

from PIL import Image, ImageColor, ImageDraw, PngImagePlugin

from webapp.formats.saved import CODE_FIELD
from webapp.link import encode
from webapp.slides import colours
from webapp.slides.fonts import font
from webapp.slides.layout import SMALLEST_SHARP
from webapp.slides.scene import Scene
from webapp.slides.shapes import HEIGHT, WIDTH, Box, Cells, Drawing, Lines, Mark, Point, Shape, Text
from webapp.slides.slide import draw

PNG_SCALE = 2
FINE = 4
"""How many times too large a shape is drawn."""
BOLDNESS = 0.02
"""The font has one weight, so bold letters get an outline of this share of their size."""
ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def png(scene: Scene, scale: int = PNG_SCALE) -> bytes:
    """The slide as a file. It carries its maze's code, so that it opens again."""
    fields, file = PngImagePlugin.PngInfo(), BytesIO()
    fields.add_text(CODE_FIELD, encode(scene.maze), zip=True)
    Painter(scale).paint(draw(scene)).save(file, "PNG", pnginfo=fields)
    return file.getvalue()


class Painter:
    """Paints at `scale` pixels to a unit, and keeps its stencils from one drawing to the next."""

    def __init__(self, scale: int) -> None:
        self.scale = scale
        self._stencil = lru_cache(maxsize=2048)(_stencil)

    def paint(self, drawing: Drawing) -> Image.Image:
        """A whole slide."""
        picture = Image.new("RGB", (WIDTH * self.scale, HEIGHT * self.scale), colours.PAPER)
        for part in drawing:
            if isinstance(part, Cells):
                corner = part.left * self.scale, part.top * self.scale
                picture.paste(stretched(part, self.scale), corner)
            else:
                self._stamp(picture, part)
        return picture

    def _stamp(self, picture: Image.Image, mark: Mark) -> None:
        colour, zoom = ImageColor.getrgb(mark.colour)[:3], self.scale * FINE
        opacity = round(255 * colours.opacity(mark.colour))
        for x, y in mark.places:
            left, fine_x = divmod(round(x * zoom), FINE)
            top, fine_y = divmod(round(y * zoom), FINE)
            stencil, dx, dy = self._stencil(mark.shape, zoom, fine_x, fine_y, opacity)
            picture.paste(colour, (left + dx, top + dy), stencil)


def stretched(cells: Cells, scale: int) -> Image.Image:
    """The cells at their size on the slide."""
    picture, size = cells.picture, (cells.width * scale, cells.height * scale)
    if size[0] % picture.width == size[1] % picture.height == 0 and size[0] > picture.width:
        return picture.resize(size, Image.Resampling.NEAREST).convert("RGB")
    # In most mazes, rows of wall and of road take turns. Where there are too few pixels to follow
    # them, the two would beat into false bands. Pairs of rows have no such rhythm.
    picture = picture.convert("RGB")
    across, down = size[0] / picture.width, size[1] / picture.height
    picture = picture.reduce((1 + (across < SMALLEST_SHARP), 1 + (down < SMALLEST_SHARP)))
    # Cells that are large enough keep their edges, which are only smoothed.
    times = [ceil(pixels) if pixels >= SMALLEST_SHARP else 1 for pixels in (across, down)]
    larger = picture.width * times[0], picture.height * times[1]
    return picture.resize(larger, Image.Resampling.NEAREST).resize(size, Image.Resampling.BILINEAR)


def _stencil(shape: Shape, zoom: int, x: int, y: int, opacity: int) -> tuple[Image.Image, int, int]:
    """A stencil, and its corner's place, for an origin `x` and `y` FINEths into a pixel."""
    left, top, right, bottom = _bounds(shape, zoom)
    dx, dy = floor(left / FINE) - 1, floor(top / FINE) - 1
    size = (ceil(right / FINE) + 2 - dx) * FINE, (ceil(bottom / FINE) + 2 - dy) * FINE
    large = Image.new("L", size)
    pen, origin = ImageDraw.Draw(large), (x - dx * FINE, y - dy * FINE)
    match shape:
        case Box():
            _draw_box(pen, origin, shape, zoom, opacity)
        case Lines():
            _draw_lines(pen, origin, shape, zoom, opacity)
        case Text():
            _draw_text(pen, origin, shape, zoom, opacity)
    return large.reduce(FINE), dx, dy


def _bounds(shape: Shape, zoom: int) -> tuple[float, float, float, float]:
    match shape:
        case Box(width, height, _, line):
            x, y = (width + line) * zoom / 2, (height + line) * zoom / 2
            return -x, -y, x, y
        case Lines(lines, width):
            xs, ys = zip(*(point for line in lines for point in line), strict=True)
            left, top = (min(xs) - width) * zoom, (min(ys) - width) * zoom
            return left, top, (max(xs) + width) * zoom, (max(ys) + width) * zoom
        case Text(text, size, anchor):
            length = font(size * zoom).getlength(text)
            left = {"start": 0, "middle": -length / 2, "end": -length}[anchor]
            spare = size * zoom * 0.7
            return left - spare / 4, -spare, left + length + spare / 4, spare


def _draw_box(pen: ImageDraw.ImageDraw, origin: Point, box: Box, zoom: int, ink: int) -> None:
    """An edge is a larger box with a smaller one taken out of it."""
    x, y = origin
    for grown, fill in ((box.line, ink), (-box.line, 0)) if box.line else ((0, ink),):
        across, down = (box.width + grown) * zoom / 2, (box.height + grown) * zoom / 2
        # Pillow counts the last row and column in.
        corners = round(x - across), round(y - down), round(x + across) - 1, round(y + down) - 1
        pen.rounded_rectangle(corners, max(round((box.radius + grown / 2) * zoom), 0), fill)


def _draw_lines(pen: ImageDraw.ImageDraw, origin: Point, lines: Lines, zoom: int, ink: int) -> None:
    width = round(lines.width * zoom)
    for line in lines.lines:
        # Pillow's whole numbers name the middles of pixels, and ours their corners.
        points = [(origin[0] + x * zoom - 0.5, origin[1] + y * zoom - 0.5) for x, y in line]
        if lines.filled:
            pen.polygon(points, ink)
        pen.line(points, ink, width)
        for point in points:
            pen.circle(point, (width - 1) / 2, ink)


def _draw_text(pen: ImageDraw.ImageDraw, origin: Point, text: Text, zoom: int, ink: int) -> None:
    size, place = text.size * zoom, (origin[0], origin[1] + text.baseline * zoom)
    outline = size * BOLDNESS if text.bold else 0
    pen.text(place, text.text, ink, font(size), ANCHORS[text.anchor], stroke_width=outline)
