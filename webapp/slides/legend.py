"""The legend, in columns at the foot of the caption."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.maze import ROAD, ROUTE, WALL
from webapp.movement import MUD_COST
from webapp.runs.model import Symbol
from webapp.slides import colours, signs
from webapp.slides.layout import Area
from webapp.slides.lettering import width_of
from webapp.slides.scene import Scene
from webapp.slides.shapes import Box, Lines, Mark, Text
from webapp.translations import tr

WORDS, DIGIT = 20, 18
"""The sizes of its text."""
SWATCH, SPACE, ROW = 30, 10, 40


@dataclass(frozen=True)
class Key:
    """One entry of the legend. Each swatch is some marks round the origin."""

    swatches: list[list[Mark]]
    meaning: str
    at_end: str = ""

    @property
    def width(self) -> float:
        """It is the same at every step, so that the legend stands still in an animation."""
        words = max(width_of(self.meaning, WORDS), width_of(self.at_end, WORDS))
        return len(self.swatches) * SWATCH + 3 * SPACE + words


class Keys:
    """A scene's keys, set out in a caption's area."""

    def __init__(self, scene: Scene, area: Area) -> None:
        self.area, self.ended = area, scene.ended
        self.columns = _in_columns(list(_keys(scene)), area.width)
        self.top = area.bottom - len(self.columns[0]) * ROW + SPACE

    def draw(self) -> Iterator[Mark]:
        """The columns share the width that is left over."""
        spare = (self.area.width - sum(map(_width, self.columns))) / len(self.columns)
        x = float(self.area.left)
        for column in self.columns:
            for row, key in enumerate(column):
                yield from _entry(key, self.ended, round(x), self.top + row * ROW + SWATCH / 2)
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
    digit = Text(text, DIGIT, bold=colour not in (ROAD, WALL))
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
    words = Text((ended and key.at_end) or key.meaning, WORDS, "start")
    yield Mark(words, colours.INK, [(left + len(key.swatches) * SWATCH + SPACE, y)])
