"""What stands with the board: a heading, the step, the sentence and the legend."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.maze import ROAD, ROUTE, WALL
from webapp.movement import MUD_COST
from webapp.runs.model import Symbol
from webapp.slides import colours, signs
from webapp.slides.layout import Area
from webapp.slides.lettering import fitting, width_of, wrap
from webapp.slides.scene import Scene
from webapp.slides.shapes import Box, Lines, Mark, Text
from webapp.translations import tr

TITLE, SMALL, LEGEND = 26, 18, 20
SENTENCE_SIZES = range(32, 11, -2)
LEADING = 1.32
SWATCH, SPACE, LEGEND_ROW, SMALL_ROW = 30, 10, 40, 24
WIDE = 800
"""A caption wider than this has its heading on one line."""
FULL = 0.96
"""How much of a line is used. An SVG's reader may have a slightly wider font."""


@dataclass(frozen=True)
class Key:
    """One entry of the legend. Each swatch is some marks round the origin."""

    swatches: list[list[Mark]]
    meaning: str
    at_end: str = ""

    @property
    def width(self) -> float:
        """It is the same at every step, so that the legend stands still in an animation."""
        words = max(width_of(self.meaning, LEGEND), width_of(self.at_end, LEGEND))
        return len(self.swatches) * SWATCH + 3 * SPACE + words


def draw_caption(scene: Scene, area: Area) -> Iterator[Mark]:
    """The heading is at the top and the legend at the foot. The sentence has what is left."""
    columns = _in_columns(list(_keys(scene)), area.width)
    legend_top = area.bottom - len(columns[0]) * LEGEND_ROW + SPACE
    # An order of eight ways is too long for one line under the title.
    subtitle = wrap(scene.style.subtitle, SMALL, area.width * FULL)
    rule = area.top + (40 if area.width > WIDE else 76 + SMALL_ROW * len(subtitle[1:]))
    yield from _heading(scene, subtitle, area, rule)
    top = rule + (SPACE if area.width > WIDE else 4 * SPACE)
    yield from _sentence(scene, Area(area.left, top, area.width, legend_top - 2 * SPACE - top))
    spare = (area.width - sum(map(_width, columns))) / len(columns)
    x = float(area.left)
    for column in columns:
        for row, key in enumerate(column):
            y = legend_top + row * LEGEND_ROW + SWATCH / 2
            yield from _entry(key, scene.ended, round(x), y)
        x += _width(column) + spare


def _in_columns(keys: list[Key], width: int) -> list[list[Key]]:
    """With as few rows as the width allows."""
    for rows in range(1, len(keys)):
        columns = [keys[at : at + rows] for at in range(0, len(keys), rows)]
        if sum(map(_width, columns)) <= width:
            return columns
    return [keys]


def _width(column: list[Key]) -> float:
    return max(key.width for key in column)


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


def _keys(scene: Scene) -> Iterator[Key]:
    legend, origin = scene.legend, [(0, 0)]
    alike: dict[str, list[Symbol]] = {}
    for symbol in dict.fromkeys(legend.symbols.values()):
        alike.setdefault(symbol.meaning, []).append(symbol)
    for meaning, symbols in alike.items():
        if meaning:
            swatches = [_swatch(each.colour, each.text) for each in symbols]
            yield Key(swatches, str(meaning), str(symbols[0].at_end))
    if scene.maze.mud:
        tint = Mark(Box(SWATCH, SWATCH, 5), colours.MUDDY[ROAD], origin)
        grit = Mark(signs.grit(SWATCH), colours.GRIT, origin)
        yield Key([[tint, grit]], tr("mud, cost {cost}", cost=MUD_COST))
    if legend.facing:
        pointer = Lines((((-6, -7), (7, 0), (-6, 7), (-6, -7)),), 1, filled=True)
        yield Key([[*_swatch(ROAD), Mark(pointer, colours.FOCUS, origin)]], str(legend.facing))
    if legend.outline:
        dashes = Mark(signs.dashed_square(SWATCH - 7, 1.5), colours.FOCUS, origin)
        yield Key([[*_swatch(ROAD), dashes]], str(legend.outline))
    if legend.parent:
        line = Mark(Lines((((-10, 0), (10, 0)),), 2), colours.THREAD, origin)
        yield Key([[*_swatch(ROUTE), line]], str(legend.parent))
    if legend.number:
        seven = Mark(Text("7", 14, bold=True), colours.FOCUS, [(6, 6)])
        yield Key([[*_swatch(ROAD), seven]], str(legend.number))
    yield Key([[Mark(signs.dot(8), colours.START, origin)]], tr("start"))
    yield Key([[Mark(signs.flag(9), colours.GOAL, origin)]], tr("goal"))


def _swatch(colour: int, text: str = "") -> list[Mark]:
    digit = Text(text, SMALL, bold=colour not in (ROAD, WALL))
    return [
        Mark(Box(SWATCH, SWATCH, 5), colours.FILLS[colour], [(0, 0)]),
        Mark(Box(SWATCH - 1, SWATCH - 1, 4.5, 1), colours.RULE, [(0, 0)]),
        Mark(digit, colours.TEXTS[colour], [(0, 0)]),
    ]


def _entry(key: Key, ended: bool, left: float, y: float) -> Iterator[Mark]:
    for at, swatch in enumerate(key.swatches):
        x = left + (at + 0.5) * SWATCH
        for mark in swatch:
            yield Mark(mark.shape, mark.colour, [(x + dx, y + dy) for dx, dy in mark.places])
    words = Text((ended and key.at_end) or key.meaning, LEGEND, "start")
    yield Mark(words, colours.INK, [(left + len(key.swatches) * SWATCH + SPACE, y)])
