"""Write shapes as SVG. Text stays text, so that it can be edited, searched and read aloud."""

import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from io import BytesIO

from webapp.slides import colours
from webapp.slides.raster import PNG_SCALE, stretched
from webapp.slides.scene import Scene
from webapp.slides.shapes import HEIGHT, WIDTH, Box, Cells, Lines, Mark, Point, Text
from webapp.slides.slide import draw
from webapp.translations import sentences, spoken, tr
from webapp.translations.catalogues import ENGLISH

FONTS = "Aileron, Helvetica, Arial, 'Liberation Sans', sans-serif"
"""The lines were broken for the first. The others are about as wide."""
MOST_VECTOR_CELLS = 160 * 160
SAME_COLOUR = re.compile(rb"(.)\1*", re.DOTALL)


def svg(scene: Scene) -> bytes:
    """The slide as a file. Open knows it for one of ours by how its title begins."""
    size = tr("A maze of {rows}×{cols}.", rows=scene.maze.rows, cols=scene.maze.cols)
    # A viewer chooses its font by this, as Japanese has other forms of the same characters.
    language = "" if spoken() == ENGLISH else f' xml:lang="{spoken().replace("_", "-")}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{FONTS}" stroke-linecap="round" '
        f'stroke-linejoin="round"{language}>',
        f"<title>{escape(sentences(size, scene.sentence))}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{colours.PAPER}"/>',
    ]
    for part in draw(scene):
        lines += _cells(part) if isinstance(part, Cells) else _mark(part)
    return "\n".join([*lines, "</svg>\n"]).encode()


def _cells(cells: Cells) -> Iterator[str]:
    """A path for each colour. Past what viewers draw quickly, one embedded picture."""
    cols, rows = cells.picture.size
    if rows * cols > MOST_VECTOR_CELLS or cells.width % cols or cells.height % rows:
        file = BytesIO()
        stretched(cells, PNG_SCALE).save(file, "PNG")
        yield (
            f'<image x="{cells.left}" y="{cells.top}" width="{cells.width}" '
            f'height="{cells.height}" href="data:image/png;base64,'
            f'{b64encode(file.getvalue()).decode()}"/>'
        )
        return
    paths: dict[int, list[str]] = {}
    pixels = cells.picture.tobytes()
    for row in range(rows):
        for same in SAME_COLOUR.finditer(pixels[row * cols : (row + 1) * cols]):
            strip = f"M{same.start()} {row}H{same.end()}v1H{same.start()}z"
            paths.setdefault(same[0][0], []).append(strip)
    yield (
        f'<g transform="translate({cells.left} {cells.top}) scale({cells.width // cols} '
        f'{cells.height // rows})" shape-rendering="crispEdges">'
    )
    for colour, strips in paths.items():
        yield f'<path d="{"".join(strips)}" fill="{colours.CELL_FILLS[colour]}"/>'
    yield "</g>"


def _mark(mark: Mark) -> Iterator[str]:
    if not mark.places:
        return
    fill, stroke = _paint("fill", mark.colour), _paint("stroke", mark.colour)
    match shape := mark.shape:
        case Box():
            look = f'fill="none" {stroke} stroke-width="{_n(shape.line)}"' if shape.line else fill
            elements = [_box(shape, place) for place in mark.places]
        case Lines():
            inside = fill if shape.filled else 'fill="none"'
            look = f'{inside} {stroke} stroke-width="{_n(shape.width)}"'
            elements = [f'<path d="{"".join(_path(shape, place) for place in mark.places)}"/>']
        case Text():
            look = f'{fill} font-size="{_n(shape.size)}" text-anchor="{shape.anchor}"'
            look += ' font-weight="600"' if shape.bold else ""
            elements = [_text(shape, place) for place in mark.places]
    yield f"<g {look}>{''.join(elements)}</g>"


def _paint(part: str, colour: str) -> str:
    """Some slide programs cannot read a colour of eight digits."""
    opacity = colours.opacity(colour)
    solid = f'{part}="{colour[:7]}"'
    return solid if opacity == 1 else f'{solid} {part}-opacity="{_n(opacity)}"'


def _box(box: Box, place: Point) -> str:
    x, y = place[0] - box.width / 2, place[1] - box.height / 2
    size = f'width="{_n(box.width)}" height="{_n(box.height)}"'
    return f'<rect x="{_n(x)}" y="{_n(y)}" {size} rx="{_n(box.radius)}"/>'


def _path(lines: Lines, place: Point) -> str:
    return "".join(
        "M" + "L".join(f"{_n(place[0] + x)} {_n(place[1] + y)}" for x, y in line)
        for line in lines.lines
    )


def _text(text: Text, place: Point) -> str:
    return f'<text x="{_n(place[0])}" y="{_n(place[1] + text.baseline)}">{escape(text.text)}</text>'


def _n(number: float) -> str:
    return f"{round(number, 2):g}"
