"""Find the rectangle in a picture. Its symbols are the names of colours."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageFile, ImageOps
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from webapp.formats.figures.png import CELL_SIZE_KEY
from webapp.formats.grid import Grid
from webapp.formats.image.colours import BLACK, COLOUR_WORDS, NAMES, WHITE, name_colours, tones_of
from webapp.formats.image.fitting import find_lattice, lay_lattice
from webapp.formats.image.lattice import Lattice
from webapp.formats.image.tones import Tones
from webapp.formats.image.uneven import uneven_cells
from webapp.formats.questions import Choice, Question, Size
from webapp.formats.saved import find_in_slide
from webapp.formats.wording import THIN_WALLS
from webapp.maze import MAX_CELLS, MAX_SIDE, MazeError, check_size
from webapp.translations import tr

MAX_PIXELS = 4096 * 4096
MAX_PIXELS_A_SIDE = 16_384
THUMBNAIL = (160, 160)

# `Image.open` would try every format that Pillow knows, and has a size limit of its own.
DECODERS: dict[bytes, type[ImageFile.ImageFile]] = {
    rb"\x89PNG": PngImageFile,
    rb"\xff\xd8\xff": JpegImageFile,
    rb"GIF8[79]a": GifImageFile,
    rb"BM...\0": BmpImageFile,
    rb"RIFF....WEBP": WebPImageFile,
}


def is_picture(data: bytes) -> bool:
    """Whether a file begins as a picture of a kind that opens."""
    return _decoder(data) is not None


def count_pixels(data: bytes) -> int:
    """A picture's pixels, from its header alone. Any other file has none."""
    if not is_picture(data):
        return 0
    with _opened(data) as file:
        return file.width * file.height


def find_in_image(data: bytes, size: Size | None = None) -> Grid:
    """The maze in a picture. `size` is its rows and columns, if the user has given them."""
    with _opened(data) as file:
        if slide := find_in_slide(file.info):
            return slide
    named, tones, block = _look_at(data)
    if size and (size[0] > named.height or size[1] > named.width):
        raise MazeError(
            tr(
                "A picture {width:,} pixels wide and {height:,} high cannot hold "
                "{rows:,} rows of {cols:,} cells.",
                width=named.width,
                height=named.height,
                rows=size[0],
                cols=size[1],
            )
        )
    if size:
        lattice: Lattice | None = lay_lattice(tones, *size)
    elif block and named.width % block == named.height % block == 0:
        lattice = Lattice((0, 0, *named.size), named.height // block, named.width // block)
    else:
        lattice = find_lattice(tones)
    if not lattice:
        return _ask_for_size(tones.walls)
    check_size(lattice.rows, lattice.cols)

    cells, notes = _cells(named, lattice), [lattice.describe()]
    if lattice.has_margin(named.size):
        notes.append(tr("The margin around the maze was left out."))
    if thickened := _thin_walls(named, tones.walls, lattice):
        cells = thickened
        notes = [str(THIN_WALLS), *notes[1:]]
    elif size and (uneven := uneven_cells(named, tones.walls, lattice)):
        cells, notes = uneven, [tr("The cells differ in size, so they were found by their edges.")]
    symbols = [NAMES[name] for name in cells.tobytes()]
    return Grid(cells.height, cells.width, symbols, notes, names=COLOUR_WORDS)


def _decoder(data: bytes) -> type[ImageFile.ImageFile] | None:
    return next(
        (kind for start, kind in DECODERS.items() if re.match(start, data, re.DOTALL)), None
    )


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile.ImageFile]:
    """A picture within the size limit, not yet decoded."""
    decoder = _decoder(data)
    assert decoder
    try:
        with decoder(BytesIO(data)) as file:
            if file.width * file.height > MAX_PIXELS or max(file.size) > MAX_PIXELS_A_SIDE:
                raise MazeError(
                    tr(
                        "An image of {width:,}×{height:,} pixels is past the limit of "
                        "{side:,} a side, and {pixels:,} in all.",
                        width=file.width,
                        height=file.height,
                        side=MAX_PIXELS_A_SIDE,
                        pixels=MAX_PIXELS,
                    )
                )
            yield file
    except (MazeError, MemoryError):
        raise
    except Exception:
        # Pillow has no one error for bad data: it also raises IndexError, struct.error and more.
        message = tr(
            "This {format} image is damaged or cut short. Save it again.", format=decoder.format
        )
        raise MazeError(message) from None


def _look_at(data: bytes) -> tuple[Image.Image, Tones, int]:
    """All that is needed of a picture, so that its full colours need not stay in memory."""
    picture, block = _decode(data)
    named, grey, is_crisp = name_colours(picture), picture.convert("L"), bool(picture.getcolors(16))
    del picture
    return named, tones_of(named, grey, is_crisp), block


def _decode(data: bytes) -> tuple[Image.Image, int]:
    """The picture upright on white paper, and a cell's size if it is one of our own exports."""
    with _opened(data) as file:
        ImageOps.exif_transpose(file, in_place=True)
        # Converting 16-bit grey would clip it, not scale it.
        layer = (file.point(lambda x: x / 257) if file.mode == "I;16" else file).convert("RGBA")
        block = int(file.info.get(CELL_SIZE_KEY, 0))
        file.close()
    picture = Image.new("RGB", layer.size, "white")
    picture.paste(layer, mask=layer)
    return picture, max(block, 0)


def _cells(named: Image.Image, lattice: Lattice) -> Image.Image:
    """A cell is the colour at its centre, or else black or white by the most of it."""
    size = lattice.cols, lattice.rows
    centres = named.resize(size, Image.Resampling.NEAREST, lattice.box)
    if lattice.pitch < 6:
        return centres
    # So a digit written in a cell does not make it a wall, or a road.
    black = named.point(lambda name: 255 * (name == BLACK))
    shares = lattice.inner_shares(black)
    plain = shares.point(lambda share: BLACK if share > 127 else WHITE)
    return Image.composite(plain, centres, centres.point(lambda x: 255 * (x in (BLACK, WHITE))))


def _thin_walls(named: Image.Image, walls: Image.Image, lattice: Lattice) -> Image.Image | None:
    """A cell for each post, wall and room, if the walls are lines between the cells."""
    rows, cols = 2 * lattice.rows + 1, 2 * lattice.cols + 1
    if lattice.pitch < 4 or not lattice.slack or not lattice.has_thin_walls(walls):
        return None
    check_size(rows, cols)
    cells = lattice.half_steps(named, fill=WHITE)
    colour = named.tobytes()[walls.tobytes().index(255)]
    cells.paste(colour, mask=lattice.lines(walls))
    return cells


def _ask_for_size(walls: Image.Image) -> Grid:
    """A small copy of the picture, to show beside the question."""
    cols, rows = walls.size
    fits = max(rows, cols) <= MAX_SIDE and rows * cols <= MAX_CELLS
    question = Question(
        tr("The cells of this picture cannot be counted. How many rows and columns does it have?"),
        (Choice(tr("Each pixel is a cell"), size=(rows, cols)),) * fits,
        "size",
    )
    small = walls.copy()
    small.thumbnail(THUMBNAIL, Image.Resampling.BOX)
    cells = ["black" if share > 100 else "white" for share in small.tobytes()]
    return Grid(small.height, small.width, cells, doubts=[question], names=COLOUR_WORDS)
