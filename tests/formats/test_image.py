"""PNG files drawn elsewhere."""

from io import BytesIO

import pytest
from PIL import Image, ImageOps

from webapp.formats import read
from webapp.maze import CLASSIC, MazeError


def picture(block=1):
    pixels = bytes(0 if wall else 255 for wall in CLASSIC.walls)
    small = Image.frombytes("L", (CLASSIC.cols, CLASSIC.rows), pixels)
    return small.resize((small.width * block, small.height * block), Image.Resampling.NEAREST)


def png(image):
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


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
