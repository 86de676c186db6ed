"""Give each pixel of a picture the name of a colour."""

from PIL import Image, ImageColor

from webapp.formats.figures.colours import COLOURS, SPECK_COLOUR, START_COLOUR
from webapp.formats.image.tones import Tones
from webapp.maze import (
    DEAD_END,
    GOAL,
    ROAD,
    ROUTE,
    WALL,
)
from webapp.translations import Phrase

# Each pixel takes the name of the nearest of these shades.
SHADES = {
    Phrase("black"): ("#000000", COLOURS[WALL], "#555555", "#787878"),
    Phrase("white"): (
        "#ffffff",
        COLOURS[ROAD],
        COLOURS[DEAD_END],
        "#aaaaaa",
        "#888888",
    ),
    Phrase("amber"): (COLOURS[ROUTE],),
    Phrase("brown"): (START_COLOUR,),
    Phrase("teal"): (COLOURS[GOAL],),
    Phrase("red"): ("#ff0000", "#c02828"),
    Phrase("green"): ("#00ff00", "#008000", "#30b040"),
    Phrase("blue"): ("#0000ff", "#3070e0"),
    Phrase("yellow"): ("#ffff00",),
    Phrase("pink"): ("#ff00ff",),
    Phrase("cyan"): ("#00ffff",),
}
COLOUR_WORDS = {each.message: each for each in (*SHADES, Phrase("mud"))}
"""Each symbol, which is English, and its word for showing.

Mud has no shades: a colour is only mud if it is exactly that of our exports.
"""
NAMES = list(COLOUR_WORDS)
MOST_COLOURS_OF_AN_EXPORT = 1024
BLACK, WHITE = NAMES.index("black"), NAMES.index("white")
NAME_OF_SHADE = bytes(NAMES.index(x) for x in SHADES for _ in SHADES[x]).ljust(256, b"\0")
PALETTE = [part for shades in SHADES.values() for x in shades for part in ImageColor.getrgb(x)]


def name_colours(picture: Image.Image) -> Image.Image:
    """The picture with each pixel's place in NAMES for its value."""
    palette = Image.new("P", (1, 1))
    palette.putpalette(PALETTE)
    shades = picture.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()
    named = Image.frombytes("L", picture.size, shades.translate(NAME_OF_SHADE))
    speck = ImageColor.getrgb(SPECK_COLOUR)
    if any(colour == speck for _, colour in picture.getcolors(MOST_COLOURS_OF_AN_EXPORT) or ()):
        matches = picture.point([255 * (level == part) for part in speck for level in range(256)])
        named.paste(NAMES.index("mud"), mask=matches.convert("L").point(lambda x: 255 * (x == 255)))
    return named


def tones_of(named: Image.Image, grey: Image.Image, is_crisp: bool) -> Tones:
    """Tell the walls and the ink from the paper."""
    counts = named.histogram()
    # With little or no black, the walls are in the commonest colour that is not the paper's.
    colour = max((name for name in range(len(SHADES)) if name != WHITE), key=counts.__getitem__)
    wall = BLACK if counts[BLACK] * 4 > counts[colour] else colour
    return Tones(
        walls=named.point(lambda name: 255 * (name == wall)),
        ink=named.point(lambda name: 255 * (name != WHITE)),
        faint=grey.point(lambda level: 255 * (level < 232)),
        is_crisp=is_crisp,
    )
