"""A scene as a whole slide: the board and its caption."""

from dataclasses import replace

from webapp.slides.board import Board
from webapp.slides.caption import draw_caption
from webapp.slides.layout import SMALLEST_DETAIL, SMALLEST_DIGIT, SMALLEST_NUMBER, layout_of
from webapp.slides.scene import Scene
from webapp.slides.shapes import Cells, Drawing, Text
from webapp.translations import tr


def draw(scene: Scene) -> Drawing:
    """What the cells are too small to show is left out of the board and the legend alike."""
    layout, legend = layout_of(scene.maze), scene.legend
    if layout.cell < SMALLEST_NUMBER:
        legend = replace(legend, number="")
    if layout.cell < SMALLEST_DETAIL:
        legend = replace(legend, outline="", parent="")
    scene = replace(scene, legend=legend)
    parts = [*Board(scene, layout).draw(), *draw_caption(scene, layout.caption)]
    return [
        part
        for part in parts
        if isinstance(part, Cells) or not isinstance(part.shape, Text) or part.shape.text.strip()
    ]


def too_small(scene: Scene) -> str:
    """A sentence on the numbers that were asked for and have no room, if there are any."""
    cell = layout_of(scene.maze).cell
    if scene.style.digits and cell < SMALLEST_DIGIT:
        return tr("The cells are too small for their digits.")
    if scene.legend.number and cell < SMALLEST_NUMBER:
        return tr("The cells are too small for their small numbers.")
    return ""
