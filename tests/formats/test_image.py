"""Pictures drawn elsewhere."""

import struct
import zlib
from io import BytesIO
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageDraw, ImageOps

from tests.formats.test_reading import check_reading_or_refusal
from tests.mazes import random_maze
from webapp.formats import EXPORTS, read
from webapp.generators import generate
from webapp.maze import CLASSIC, MazeError

FORMATS = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
MAZES = [CLASSIC, generate("prim", 7, 7, 1, 0), generate("backtracker", 15, 21, 2, 10)]


def picture(block=1, maze=CLASSIC):
    pixels = bytes(0 if wall else 255 for wall in maze.walls)
    small = Image.frombytes("L", (maze.cols, maze.rows), pixels)
    size = round(maze.cols * block), round(maze.rows * block)
    return small.resize(size, Image.Resampling.NEAREST)


def ruled(maze, block, grey, width):
    image = ImageOps.expand(picture(block, maze), (0, 0, width, width))
    pen = ImageDraw.Draw(image)
    for line in range(max(maze.rows, maze.cols) + 1):
        at = round(line * block)
        pen.rectangle((at, 0, at + width - 1, image.height), grey)
        pen.rectangle((0, at, image.width, at + width - 1), grey)
    return image


def uneven(maze, sides):
    """A picture whose rows and columns take their sizes in turn from `sides`."""
    at = [0, *accumulate(sides * max(maze.rows, maze.cols))]
    image = Image.new("L", (at[maze.cols], at[maze.rows]), 255)
    for index, wall in enumerate(maze.walls):
        row, col = divmod(index, maze.cols)
        image.paste(0 if wall else 255, (at[col], at[row], at[col + 1], at[row + 1]))
    return image


def titled(maze):
    image = ImageOps.expand(picture(23.4, maze), 41, fill=255)
    ImageDraw.Draw(image).text((50, 12), "My maze", 0)
    return image


def numbered(maze):
    image = picture(24, maze)
    for index, wall in enumerate(maze.walls):
        row, col = divmod(index, maze.cols)
        place = col * 24 + 12, row * 24 + 12
        ImageDraw.Draw(image).text(place, str(wall), 255 * wall, anchor="mm")
    return image


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def png(image):
    return saved(image, "PNG")


@pytest.mark.parametrize("block", [1, 2, 7])
@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_a_pixel_or_a_block_is_a_cell(mode, block):
    assert read(png(picture(block).convert(mode))).maze == CLASSIC


def test_sixteen_bit_grey_is_scaled():
    image = picture().convert("I").point(lambda x: x * 200 + 9000).convert("I;16")
    assert read(png(image)).maze == CLASSIC


def test_transparent_is_road():
    image = Image.new("RGBA", picture().size, "black")
    image.putalpha(ImageOps.invert(picture()))
    assert read(png(image)).maze == CLASSIC


def test_a_margin_is_left_out():
    assert read(png(ImageOps.expand(picture(10), 3, fill=255))).maze == CLASSIC


def test_a_coloured_cell_is_asked_about():
    image = picture().convert("RGB")
    image.putpixel((2, 1), (230, 20, 20))
    assert "'red' at (1,2)" in read(png(image)).question.text
    assert read(png(image), roles={"red": "goal"}).maze.goal == (1, 2)


def test_a_huge_image_is_refused_from_its_header_alone():
    header = png(Image.new("1", (5000, 5000)))[:60]
    with pytest.raises(MazeError, match="5,000×5,000 pixels"):
        read(header)


def test_an_image_that_is_cut_short_is_refused():
    with pytest.raises(MazeError, match="cut short"):
        read(png(picture(9))[:70])


DRAWN = {
    "250 pixels": lambda maze: picture(250 / maze.cols, maze),
    "small cells": lambda maze: picture(3.4, maze),
    "smoothed": lambda maze: picture(40, maze).resize((250, 250 * maze.rows // maze.cols)),
    "stretched": lambda maze: picture(1, maze).resize((500, 170), Image.Resampling.NEAREST),
    "grey lines": lambda maze: ruled(maze, 20, 200, 1),
    "black lines": lambda maze: ruled(maze, 20, 0, 1),
    "thick lines": lambda maze: ruled(maze, 30, 0, 4),
    "lines, scaled": lambda maze: ruled(maze, 17.3, 0, 2),
    "uneven margin": lambda maze: ImageOps.expand(picture(17.3, maze), (9, 30, 0, 4), fill=255),
    "margin of a cell": lambda maze: ImageOps.expand(picture(10, maze), 10, fill=255),
    "lines and margin": lambda maze: ImageOps.expand(ruled(maze, 21.5, 190, 1), 33, fill=240),
    "title": titled,
    "digits in the cells": numbered,
}


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("draw", DRAWN.values(), ids=DRAWN)
def test_the_cells_are_found_however_they_were_drawn(draw, kind):
    for maze in MAZES:
        reading = read(saved(draw(maze), kind))
        assert (reading.rows, reading.walls, reading.question) == (maze.rows, maze.walls, None)


def test_grid_lines_show_where_a_maze_with_no_outer_wall_ends():
    maze = random_maze(5, 9, 12, 0.2)
    image = ImageOps.expand(ruled(maze, 21.5, 190, 1), 33, fill=255)
    assert read(png(image)).walls == maze.walls


def test_thin_walls_become_cells():
    maze = MAZES[-1]
    assert read(png(ImageOps.expand(uneven(maze, [2, 15]), 7, fill=255))).walls == maze.walls


@pytest.mark.parametrize("density", [0.002, 0.05, 0.4])
@pytest.mark.parametrize("block", [1, 2])
def test_a_large_map_with_tiny_cells_is_no_question(block, density):
    maze = random_maze(3, 90, 120, density)
    assert read(png(picture(block, maze))).maze.walls == maze.walls


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_opens_with_its_marks(kind):
    maze = random_maze(2, 9, 12)
    image = Image.open(BytesIO(EXPORTS["png"].write(maze, None)))
    assert read(saved(image.resize((500, 375)), kind)).maze == maze


def test_a_photo_is_turned_upright():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert read(saved(picture(16).rotate(90, expand=True), "JPEG", exif=exif)).maze == CLASSIC


def test_cells_that_cannot_be_counted_are_asked_for():
    image = uneven(CLASSIC, [37, 23, 31, 41, 19])
    assert read(png(image)).question.topic == "size"
    assert read(png(image), size=(8, 7)).maze == CLASSIC


@pytest.mark.parametrize(
    "draw",
    [
        lambda maze: uneven(maze, [61, 13, 18, 47, 22, 15, 39]),
        lambda maze: ImageOps.expand(picture(21.5, maze), (70, 9, 33, 50), fill=20),
    ],
    ids=["unequal cells", "dark margin"],
)
def test_given_its_size_a_picture_is_read_by_its_edges(draw):
    maze = MAZES[-1]
    assert read(png(draw(maze)), size=(maze.rows, maze.cols)).walls == maze.walls


def test_a_digit_in_a_cell_does_not_change_it():
    assert read(png(numbered(MAZES[-1])), size=(15, 21)).walls == MAZES[-1].walls


def test_more_cells_than_pixels_are_refused():
    with pytest.raises(MazeError, match="cannot hold 9 rows"):
        read(png(picture()), size=(9, 7))


def test_an_empty_colour_profile_after_the_pixels_is_damage():
    file = png(picture())
    chunk = struct.pack(">I4sI", 0, b"iCCP", zlib.crc32(b"iCCP"))
    with pytest.raises(MazeError, match="PNG image is damaged"):
        read(file[:-12] + chunk + file[-12:])


@pytest.mark.parametrize("kind", FORMATS)
@settings(max_examples=60)
@given(st.integers(0, 400), st.integers(0, 9), st.binary(max_size=3))
def test_a_damaged_picture_gives_a_reading_or_our_error(kind, at, lost, junk):
    file = saved(picture(3), kind)
    check_reading_or_refusal(file[:at] + junk + file[at + lost :])
