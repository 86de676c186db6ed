"""Find the rectangle in a PNG image: each pixel, or each whole block of pixels, is a cell."""

from io import BytesIO
from math import gcd

from PIL import Image, ImageChops, ImageColor, PngImagePlugin

from webapp.formats import figure
from webapp.formats.grid import Grid
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, MazeError, check_size

SIGNATURE = b"\x89PNG\r\n\x1a\n"
MAX_PIXELS = 4096 * 4096
MAX_PIXELS_A_SIDE = 16_384

# Each pixel takes the name of the nearest of these shades, and the names are the symbols.
SHADES = {
    "black": ("#000000", figure.COLOURS[WALL], "#555555", "#787878"),
    "white": ("#ffffff", figure.COLOURS[ROAD], figure.COLOURS[DEAD_END], "#aaaaaa", "#888888"),
    "amber": (figure.COLOURS[ROUTE],),
    "brown": (figure.START_COLOUR,),
    "teal": (figure.COLOURS[GOAL],),
    "red": ("#ff0000", "#c02828"),
    "green": ("#00ff00", "#008000", "#30b040"),
    "blue": ("#0000ff", "#3070e0"),
    "yellow": ("#ffff00",),
    "pink": ("#ff00ff",),
    "cyan": ("#00ffff",),
}
NAMES = [name for name, shades in SHADES.items() for _ in shades]
FIRST_SHADE = bytes(map(NAMES.index, NAMES)).ljust(256, b"\0")
PALETTE = [part for shades in SHADES.values() for x in shades for part in ImageColor.getrgb(x)]


def find_in_image(data: bytes) -> Grid:
    """The maze in a PNG file, with the names of colours as its symbols."""
    picture, stated = _decode(data)
    palette = Image.new("P", (1, 1))
    palette.putpalette(PALETTE)
    shades = picture.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()
    named = Image.frombytes("L", picture.size, shades.translate(FIRST_SHADE))
    walls = named.point(lambda shade: shade == 0)
    outline = walls if walls.getbbox() else named

    notes = []
    block = stated or _block_size(outline)
    inner = walls.getbbox()
    if (
        not stated
        and inner
        and block < _block_size(walls.crop(inner))
        and _has_margin(walls, inner)
    ):
        named, block = named.crop(inner), _block_size(walls.crop(inner))
        notes.append("The light margin around the picture was left out.")
    rows, cols = named.height // block, named.width // block
    check_size(rows, cols)
    centres = named.resize((cols, rows), Image.Resampling.NEAREST).tobytes()
    notes.append(
        f"Each cell is {f'a block of {block}×{block} pixels' if block > 1 else 'a pixel'}."
    )
    return Grid(rows, cols, [NAMES[shade] for shade in centres], notes)


def _decode(data: bytes) -> tuple[Image.Image, int | None]:
    """The picture on white paper, and the size of a cell if it is one of our own exports."""
    try:
        with PngImagePlugin.PngImageFile(BytesIO(data)) as png:
            if png.width * png.height > MAX_PIXELS or max(png.size) > MAX_PIXELS_A_SIDE:
                raise MazeError(
                    f"An image of {png.width:,}×{png.height:,} pixels is past the limit of "
                    f"{MAX_PIXELS_A_SIDE:,} a side, and {MAX_PIXELS:,} in all."
                )
            # Converting 16-bit grey would clip it, not scale it.
            layer = (png.point(lambda x: x / 257) if png.mode == "I;16" else png).convert("RGBA")
            stated = int(png.info.get(figure.CELL_SIZE_KEY, 0))
    except MazeError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise MazeError("This PNG image is damaged or cut short. Save it again.") from None
    picture = Image.new("RGB", layer.size, "white")
    picture.paste(layer, mask=layer)
    return picture, stated if stated > 0 and gcd(*picture.size) % stated == 0 else None


def _has_margin(walls: Image.Image, inner: tuple[int, int, int, int]) -> bool:
    """A margin goes all the way round, and round more than a single block of wall."""
    left, top, right, bottom = inner
    around = left > 0 and top > 0 and right < walls.width and bottom < walls.height
    return around and walls.crop(inner).getextrema() == (0, 1)


def _block_size(picture: Image.Image) -> int:
    """The largest square that divides the picture with no change of colour inside it."""
    across, _ = ImageChops.difference(picture, ImageChops.offset(picture, 1, 0)).getprojection()
    _, down = ImageChops.difference(picture, ImageChops.offset(picture, 0, 1)).getprojection()
    edges = (at for changes in (across, down) for at, changed in enumerate(changes) if changed)
    return gcd(*picture.size, *edges)
