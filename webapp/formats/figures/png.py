"""A maze as a plain PNG, which opens again."""

from io import BytesIO

from PIL import Image, ImageChops, ImageColor, ImageDraw, PngImagePlugin

from webapp.formats.figures.colours import (
    COLOURS,
    RULE_COLOUR,
    SPECK_COLOUR,
    SPECKS,
    START_COLOUR,
    WITH_MUD,
    tinted_map,
)
from webapp.maze import GOAL, ROAD, WALL, Maze

CELL_SIZE_KEY = "Cell size"
"""The PNG text field that tells the reader how many pixels a cell is wide."""
LONGEST_PNG_SIDE = 2048


def draw_png(maze: Maze, final: bytes | None) -> bytes:
    """A whole block of pixels to a cell and nothing around them, so that it opens again."""
    size = min(64, LONGEST_PNG_SIDE // max(maze.rows, maze.cols))
    if maze.mud:
        size = max(size, 2)  # One pixel has no room for both a speck and the search's colour.
    picture = _blocks(maze, tinted_map(maze, final), size)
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
