"""A solver's trace as a slide or an animation, under the solver's name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from webapp.maze import Maze, Order
from webapp.movement import Movement
from webapp.runs.model import Run
from webapp.saving.solved import looking, title_of
from webapp.slides.fonts import painted_language
from webapp.slides.playhead import Playhead
from webapp.slides.raster import png
from webapp.slides.scene import Scene, Style, question_at, scene_at
from webapp.slides.svg import svg
from webapp.solver_runs import run_of, view_of
from webapp.solvers.base import Solver
from webapp.trace import Trace
from webapp.translations import spoken


@dataclass(frozen=True)
class SlideForm:
    """One form of file for a single moment."""

    mimetype: str
    write: Callable[[Scene], bytes]
    language: Callable[[], str]
    """The language to speak while it is made. An SVG is shown in its reader's own fonts."""


SLIDE_FORMS = {
    "png": SlideForm("image/png", png, painted_language),
    "svg": SlideForm("image/svg+xml", svg, spoken),
}
"""By the ending of the file's name."""


def headed(style: Style, solver: Solver, order: Order, movement: Movement) -> Style:
    """A style with a heading that names the search."""
    subtitle = looking(solver, order, movement).capitalize()
    return replace(style, title=title_of(solver), subtitle=subtitle)


def bare_scene(maze: Maze, solver: Solver, style: Style) -> Scene:
    """The maze before there is a run, with the legend that its run would have."""
    run = Run(view_of(solver), maze, kinds=(), moments=b"", facts={"cell": b""})
    return scene_at(Playhead(run), style, step=0)


def solved_scene(
    trace: Trace,
    style: Style,
    step: int,
    look: int = 0,
    predict: bool = False,
    between_chunks: Callable[[], None] = lambda: None,
) -> Scene:
    """A moment as the page shows it. `between_chunks` may raise to stop the work."""
    layers = [name for name, wanted in (("lines", look), ("predict", predict)) if wanted]
    playhead = Playhead(run_of(trace, layers, between_chunks), between_chunks)
    return question_at(playhead, style, step) or scene_at(playhead, style, step, look)
