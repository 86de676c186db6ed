"""What stands with the board: a heading, the step, the sentence and the legend."""

from collections.abc import Iterator

from webapp.slides import colours
from webapp.slides.layout import Area
from webapp.slides.legend import Keys
from webapp.slides.lettering import fitting, width_of, wrap
from webapp.slides.scene import Scene
from webapp.slides.shapes import Box, Mark, Text
from webapp.translations import tr

TITLE, SMALL = 26, 18
SENTENCE_SIZES = range(32, 11, -2)
LEADING = 1.32
SPACE, SMALL_ROW = 10, 24
WIDE = 800
"""A caption wider than this has its heading on one line."""
FULL = 0.96
"""How much of a line is used. An SVG's reader may have a slightly wider font."""


def draw_caption(scene: Scene, area: Area) -> Iterator[Mark]:
    """The heading is at the top and the legend at the foot. The sentence has what is left."""
    keys = Keys(scene, area)
    # An order of eight ways is too long for one line under the title.
    subtitle = wrap(scene.style.subtitle, SMALL, area.width * FULL)
    rule = area.top + (40 if area.width > WIDE else 76 + SMALL_ROW * len(subtitle[1:]))
    yield from _heading(scene, subtitle, area, rule)
    top = rule + (SPACE if area.width > WIDE else 4 * SPACE)
    yield from _sentence(scene, Area(area.left, top, area.width, keys.top - 2 * SPACE - top))
    yield from keys.draw()


def _heading(scene: Scene, subtitle: list[str], area: Area, rule: int) -> Iterator[Mark]:
    """The title and the counter, over a rule that fills as the run goes on."""
    style, y = scene.style, area.top + TITLE / 2
    size = TITLE * min(area.width * FULL / max(width_of(style.title, TITLE), 1), 1)
    yield Mark(Text(style.title, size, "start", bold=True), colours.INK, [(area.left, y)])
    counter = _counter(scene.step, scene.total) if scene.total else ""
    if area.width > WIDE:
        left = area.left + width_of(style.title, size) * 1.1 + 2 * SPACE
        room = area.right - left - width_of(_counter(scene.total, scene.total), SMALL)
        text = Text(style.subtitle, fitting(style.subtitle, SMALL, room * FULL), "start")
        yield Mark(text, colours.MUTED, [(left, y + 3)])
        counter_at = area.right, y + 3
    else:
        for row, line in enumerate(subtitle):
            place = area.left, y + 34 + row * SMALL_ROW
            yield Mark(Text(line, SMALL, "start"), colours.MUTED, [place])
        counter_at = area.right, rule + 20
    yield Mark(Text(counter, SMALL, "end"), colours.MUTED, [counter_at])
    done = round(area.width * scene.step / max(scene.total, 1))
    for width, colour in ((area.width, colours.LINE), (done, colours.LOUD)):
        if width:
            yield Mark(Box(width, 4, min(width / 2, 2)), colour, [(area.left + width / 2, rule)])


def _counter(step: int, total: int) -> str:
    return tr("Step {step:,} of {total:,}", step=step, total=total)


def _sentence(scene: Scene, area: Area) -> Iterator[Mark]:
    """In the largest size that fits."""
    for size in SENTENCE_SIZES:
        lines = wrap(scene.sentence, size, area.width * FULL)
        if len(lines) * size * LEADING <= area.height:
            break
    colour = colours.WRONG if scene.faulty else colours.FOCUS if scene.asking else colours.INK
    for at, line in enumerate(lines):
        place = area.left, area.top + (at + 0.5) * size * LEADING + SPACE
        yield Mark(Text(line, size, "start"), colour, [place])
