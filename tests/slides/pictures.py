"""Read a slide back, as someone who looks at it would."""

from contextlib import contextmanager
from io import BytesIO
from unittest.mock import patch
from xml.etree import ElementTree

from PIL import Image, ImageFont

from webapp.movement import FOUR
from webapp.replayable import REPLAYABLE
from webapp.saving.slides import headed, solved_scene
from webapp.slides import fonts
from webapp.slides.layout import layout_of
from webapp.slides.scene import Style
from webapp.trace import solve

SVG = "{http://www.w3.org/2000/svg}"
# The legend's colours, as theme.css gave them when they were first released.
DIGIT_OF = {(255, 253, 248): 0, (35, 37, 47): 1, (247, 182, 74): 2, (207, 201, 222): 3}
DIGIT_OF[11, 122, 117] = 6


def scene_of(maze, solver, step, look=0, predict=False, movement=FOUR, **switches):
    trace = solve(maze, REPLAYABLE[solver], movement=movement)
    style = headed(Style(**switches), trace.solver, trace.order, trace.movement)
    return solved_scene(trace, style, step, look, predict)


@contextmanager
def without_fonts():
    """As on a computer that has none of the font files that a catalogue names."""
    truetype = ImageFont.truetype

    def look_in_vain(font, *arguments, **options):
        missing = f"missing-{font}" if isinstance(font, str) else font
        return truetype(missing, *arguments, **options)

    fonts._found.cache_clear()
    try:
        with patch.object(ImageFont, "truetype", look_in_vain):
            yield
    finally:
        fonts._found.cache_clear()


def words(file, maze):
    """An SVG's text: its cells' digits row after row, their small numbers, and its caption."""
    layout, digits, numbers, caption = layout_of(maze), {}, {}, []
    board, beside = layout.board, layout.caption
    for text in ElementTree.fromstring(file).iter(f"{SVG}text"):
        x, y = float(text.get("x")), float(text.get("y"))
        if board.left < x < board.right and board.top < y < board.bottom:
            (col, across), row = divmod(x - board.left, layout.cell), (y - board.top) // layout.cell
            in_middle = abs(across - layout.cell / 2) < 0.1
            (digits if in_middle else numbers)[maze.index((int(row), int(col)))] = text.text
        elif x >= beside.left and y > beside.top:
            caption.append(text.text)
    return "".join(digits[cell] for cell in sorted(digits)), numbers, " ".join(caption)


def colours(picture, maze):
    """The digit whose colour each cell has, in the corner that nothing is drawn on."""
    picture = (Image.open(BytesIO(picture)) if isinstance(picture, bytes) else picture).convert(
        "RGB"
    )
    layout, scale = layout_of(maze), picture.width / 1280
    corners = (
        ((x - layout.cell * 0.34) * scale, (y + layout.cell * 0.34) * scale)
        for x, y in map(layout.centre, range(len(maze.walls)))
    )
    return bytes(DIGIT_OF[picture.getpixel((int(x), int(y)))] for x, y in corners)
