"""Draw a maze or its solution as a figure. The start is a disc, and the goal a diamond."""

import re
from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO

from PIL import Image, ImageChops, ImageColor, ImageDraw, PngImagePlugin

from webapp.formats.mud import MUD, muddy_map
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, Maze, label
from webapp.movement import MUD_COST

COLOURS = {ROAD: "#fffdf8", WALL: "#23252f", ROUTE: "#f7b64a", DEAD_END: "#cfc9de", GOAL: "#0b7a75"}
WITH_MUD = COLOURS | {MUD: "#e6d3b3"}
SPECK_COLOUR = "#a0601e"
"""Mud's texture. A PNG's reader knows mud by this very colour, at the centre of a cell."""
SPECKS = ((0.22, 0.22), (0.78, 0.22), (0.22, 0.78), (0.78, 0.78))
START_COLOUR = "#9a5400"
RULE_COLOUR = "#e4dfd3"
DIGIT_COLOURS = {ROAD: "#6f6c66", WALL: "#9b9eae", GOAL: COLOURS[ROAD]}
MEANINGS = {ROAD: "road", WALL: "wall", ROUTE: "route", DEAD_END: "dead end", GOAL: "goal"}

CELL_SIZE_KEY = "Cell size"
"""The PNG text field that tells the reader how many pixels a cell is wide."""
LONGEST_PNG_SIDE = 2048
LARGEST_WITH_DIGITS = 32
MOST_VECTOR_CELLS = 160 * 160
UNIT = 20
"""The side of a cell in the SVG's own coordinates."""


def draw_png(maze: Maze, final: bytes | None) -> bytes:
    """A whole block of pixels to a cell and nothing around them, so that it opens again."""
    size = min(64, LONGEST_PNG_SIDE // max(maze.rows, maze.cols))
    if maze.mud:
        size = max(size, 2)  # One pixel has no room for both a speck and the search's colour.
    picture = _blocks(maze, _tinted(maze, final), size)
    if size >= 16 or maze.mud:
        picture = picture.convert("RGB")
    if size >= 16:
        _rule(picture, maze, final or maze.walls, size)
    if maze.mud:
        picture.paste(SPECK_COLOUR, mask=_specks(maze, size))
    ends = ((maze.start, START_COLOUR, 48), (maze.goal, COLOURS[GOAL], 4))
    for (row, col), colour, corners in ends:
        box = (col * size, row * size, (col + 1) * size, (row + 1) * size)
        if size < 16:
            ImageDraw.Draw(picture).rectangle((*box[:2], box[2] - 1, box[3] - 1), colour)
        elif not (final and final[maze.index((row, col))] == GOAL):
            picture.paste(colour, box, _mark(size, corners))
    fields = PngImagePlugin.PngInfo()
    fields.add_text(CELL_SIZE_KEY, str(size))
    file = BytesIO()
    picture.save(file, "PNG", pnginfo=fields)
    return file.getvalue()


def _tinted(maze: Maze, final: bytes | None) -> bytes:
    """A map in which mud has a colour of its own, until a search gives it another."""
    bare = muddy_map(maze)
    if not (final and maze.mud):
        return final or bare
    return bytes(digit or under for digit, under in zip(final, bare, strict=True))


def _specks(maze: Maze, size: int) -> Image.Image:
    """The mask of all the mud's texture. The ends need their cells for their own marks."""
    mud = Image.frombytes("L", (maze.cols, maze.rows), maze.mud).point(lambda is_mud: 255 * is_mud)
    for row, col in (maze.start, maze.goal):
        mud.putpixel((col, row), 0)
    tile = _speckled_cell(size).tobytes()
    strip = b"".join(tile[at : at + size] * maze.cols for at in range(0, len(tile), size))
    tiles = Image.frombytes("L", (maze.cols * size, maze.rows * size), strip * maze.rows)
    return ImageChops.darker(tiles, mud.resize(tiles.size, Image.Resampling.NEAREST))


def _speckled_cell(size: int) -> Image.Image:
    """A speck at the centre, and more round it if there is room."""
    if size < 16:
        cell, rim = Image.new("L", (size, size)), (size + 2) // 4
        far = max(size - rim, size // 2 + 1)
        cell.paste(255, (rim, rim, far, far))
        return cell
    side = size * 4
    cell = Image.new("L", (side, side))
    pen = ImageDraw.Draw(cell)
    pen.circle((side / 2, side / 2), max(side * 0.1, 12), 255)
    for x, y in SPECKS:
        pen.circle((x * side, y * side), side * 0.06, 255)
    return cell.reduce(4)


def _blocks(maze: Maze, digits: bytes, size: int) -> Image.Image:
    picture = Image.frombytes("P", (maze.cols, maze.rows), digits)
    # The palette is part of the file, so mud is in it only if the maze has some.
    fills = WITH_MUD if maze.mud else COLOURS
    colours = [fills.get(digit, COLOURS[ROAD]) for digit in range(GOAL + 1)]
    picture.putpalette([part for colour in colours for part in ImageColor.getrgb(colour)])
    return picture.resize((maze.cols * size, maze.rows * size), Image.Resampling.NEAREST)


def _rule(picture: Image.Image, maze: Maze, digits: bytes, size: int) -> None:
    """A faint line between open cells, so that they can be counted."""
    pen = ImageDraw.Draw(picture)
    for at, digit in enumerate(digits):
        if digit != WALL:
            row, col = divmod(at, maze.cols)
            x, y = col * size, row * size
            if col and digits[at - 1] != WALL:
                pen.line((x, y, x, y + size - 1), RULE_COLOUR)
            if row and digits[at - maze.cols] != WALL:
                pen.line((x, y, x + size - 1, y), RULE_COLOUR)


def _mark(size: int, corners: int) -> Image.Image:
    """The mask of an end's mark. It is drawn large and shrunk, for a smooth edge."""
    mask = Image.new("L", (size * 4, size * 4))
    radius = size * (1.5 if corners == 4 else 1.15)
    ImageDraw.Draw(mask).regular_polygon((size * 2, size * 2, radius), corners, 45, fill=255)
    return mask.reduce(4)


def draw_svg(maze: Maze, final: bytes | None) -> bytes:
    """A figure with a legend. A small maze also has its digits, and row and column numbers."""
    digits = final or maze.walls
    small = max(maze.rows, maze.cols) <= LARGEST_WITH_DIGITS
    width, height = maze.cols * UNIT, maze.rows * UNIT
    # The frame, legend and end marks keep their size on the page while the cells shrink.
    zoom = 1 if small else max(width, height) // 400
    named = sorted({ROAD, WALL, *digits}) + [MUD] * bool(maze.mud)
    legend_width = max(width // zoom, 6 * UNIT)
    legend, legend_height = _legend(named, small, legend_width)
    margin = UNIT * zoom
    page = max(width, legend_width * zoom) + 2 * margin, height + 3 * margin + legend_height * zoom
    shown = 2 if max(page) < 600 else 1.5 / zoom
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{page[0] * shown:.0f}" '
        f'height="{page[1] * shown:.0f}" viewBox="{-margin} {-margin} {page[0]} {page[1]}" '
        'font-family="system-ui, Helvetica, Arial, sans-serif" font-size="8">',
        f"<title>A maze of {maze.rows}×{maze.cols}, from {label(maze.start)} to "
        f"{label(maze.goal)}</title>",
        f'<rect x="{-margin}" y="{-margin}" width="{page[0]}" height="{page[1]}" '
        f'fill="{COLOURS[ROAD]}"/>',
        *[TEXTURE] * bool(maze.mud),
        *_cells(maze, digits),
        f'<rect width="{width}" height="{height}" fill="none" stroke="{COLOURS[WALL]}" '
        f'stroke-width="{zoom}"/>',
        *(
            f'<g transform="translate({(col + 0.5) * UNIT} {(row + 0.5) * UNIT}) '
            f'scale({max(1, zoom / 2)})">{mark}</g>'
            for (row, col), mark in ((maze.start, DISC), (maze.goal, DIAMOND))
        ),
        *(_digits(maze, digits) if small else ()),
        f'<g transform="translate(0 {height + margin}) scale({zoom})">{legend}</g>',
        "</svg>\n",
    ]
    return "\n".join(parts).encode()


DISC = f'<circle r="7" fill="{START_COLOUR}"/>'
DIAMOND = f'<path d="M-9 0L0-9L9 0L0 9z" fill="{COLOURS[GOAL]}" stroke="{COLOURS[ROAD]}"/>'
TEXTURE = (
    f'<defs><pattern id="mud" width="{UNIT}" height="{UNIT}" patternUnits="userSpaceOnUse">'
    + "".join(
        f'<circle cx="{x * UNIT:g}" cy="{y * UNIT:g}" r="1.4" fill="{SPECK_COLOUR}"/>'
        for x, y in SPECKS
    )
    + "</pattern></defs>"
)
TEXTURE_SWATCH = (
    f'<rect width="{UNIT}" height="{UNIT}" transform="translate(-7 -7) scale(.7)" '
    'fill="url(#mud)"/>'
)


def _cells(maze: Maze, digits: bytes) -> Iterator[str]:
    """A path for each colour. Past what viewers draw quickly, one embedded picture."""
    width, height = maze.cols * UNIT, maze.rows * UNIT
    if len(digits) > MOST_VECTOR_CELLS:
        yield (
            f'<image width="{width}" height="{height}" style="image-rendering:pixelated" '
            f'href="data:image/png;base64,{b64encode(draw_png(maze, digits)).decode()}"/>'
        )
        return
    tinted = _tinted(maze, digits)
    for digit in (MUD, ROUTE, DEAD_END, GOAL, ROAD, WALL):
        if digit == ROAD:
            # Road is the paper. The rules go here, over the marks and under the walls.
            rules = [f"M0 {y}h{width}" for y in range(UNIT, height, UNIT)]
            rules += [f"M{x} 0v{height}" for x in range(UNIT, width, UNIT)]
            yield f'<path d="{"".join(rules)}" stroke="{RULE_COLOUR}" stroke-width=".5"/>'
        elif digit in tinted:
            yield f'<path d="{_outline(maze, tinted, digit)}" fill="{WITH_MUD[digit]}"/>'
    if maze.mud:
        yield f'<path d="{_outline(maze, maze.mud, 1)}" fill="url(#mud)"/>'


def _outline(maze: Maze, digits: bytes, digit: int) -> str:
    """A path round all the cells that hold a digit."""
    return "".join(
        f"M{run.start() * UNIT} {row * UNIT}H{run.end() * UNIT}v{UNIT}H{run.start() * UNIT}z"
        for row, line in enumerate(maze.split(digits))
        for run in re.finditer(b"%c+" % digit, line)
    )


def _digits(maze: Maze, digits: bytes) -> Iterator[str]:
    def text(row: float, col: float, number: int, colour: str) -> str:
        x, y = (col + 0.5) * UNIT, (row + 0.5) * UNIT + 2.9
        return f'<text x="{x:g}" y="{y:g}" fill="{colour}">{number}</text>'

    yield '<g text-anchor="middle">'
    for at, digit in enumerate(digits):
        cell = divmod(at, maze.cols)
        on_mark = cell in (maze.start, maze.goal)
        yield text(
            *cell, digit, COLOURS[ROAD] if on_mark else DIGIT_COLOURS.get(digit, COLOURS[WALL])
        )
    yield '</g><g text-anchor="middle" font-size="6.5">'
    yield from (text(row, -0.9, row, DIGIT_COLOURS[ROAD]) for row in range(maze.rows))
    yield from (text(-0.9, col, col, DIGIT_COLOURS[ROAD]) for col in range(maze.cols))
    yield "</g>"


def _legend(digits: list[int], numbered: bool, width: int) -> tuple[str, int]:
    """The legend, wrapped to a width, and how far down its last line stands."""
    swatch = '<rect x="-7" y="-7" width="14" height="14" fill="{}" stroke="{}"/>'
    keys = [
        (swatch.format(COLOURS[x], DIGIT_COLOURS[ROAD]), f"{x} " * numbered + MEANINGS[x])
        for x in digits
        if x not in (GOAL, MUD)
    ]
    if MUD in digits:
        tint = swatch.format(WITH_MUD[MUD], DIGIT_COLOURS[ROAD])
        keys.append((tint + TEXTURE_SWATCH, f"mud, cost {MUD_COST}"))
    keys += [(DISC, "start"), (DIAMOND, "6 goal" if numbered and GOAL in digits else "goal")]
    parts, x, y = [], 0, 0
    for mark, words in keys:
        room = 11 + len(words) * 9 // 2
        if x + room > width:
            x, y = 0, y + 13
        parts.append(
            f'<g transform="translate({x + 4} {y}) scale(.55)">{mark}</g>'
            f'<text x="{x + 11}" y="{y + 3}" fill="{COLOURS[WALL]}">{words}</text>'
        )
        x += room + 7
    return "".join(parts), y
