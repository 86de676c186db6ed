"""The forms that show a run with its sentence: a slide, and an animation."""

from base64 import b64encode
from dataclasses import dataclass

from flask import Response, render_template

from webapp.building import run_of_build
from webapp.runs.model import Run
from webapp.saving.built import built_style
from webapp.saving.slides import SlideForm, bare_scene, headed, solved_scene
from webapp.slides.fonts import painted_language
from webapp.slides.gif import gif
from webapp.slides.pacing import pacing_of
from webapp.slides.playhead import Playhead
from webapp.slides.raster import png
from webapp.slides.scene import Scene, Style, scene_at
from webapp.slides.slide import too_small
from webapp.solver_runs import run_of
from webapp.trace import Trace
from webapp.translations import speaking, spoken
from webapp.views import params
from webapp.views.exporting.asked import size_of, stem_of, trace_of, with_solution
from webapp.views.jobs import LARGE, stop_if_cancelled, turn
from webapp.views.replay import attachment


@dataclass(frozen=True)
class Slide:
    """The page's moment, or with its solution the last step. With no run it is the bare maze."""

    ending: str
    form: SlideForm

    def preview(self) -> str:
        """The file itself, and which moment it shows."""
        scene, file = self._made(params.link())
        return render_template(
            "partials/exported-slide.html",
            scene=scene,
            picture=_data_url(self.form.mimetype, file),
            too_small=too_small(scene),
            in_english=self.form.language() != spoken(),
        )

    def download(self) -> Response:
        """The file. Its name has the step in it, since a lecture needs several."""
        link = params.link()
        scene, file = self._made(link)
        moment = f"step-{scene.step}" if scene.total else "slide"
        name = f"{stem_of(link)}-{moment}.{self.ending}"
        return attachment(name, self.form.mimetype, file)

    def _made(self, link: params.Link) -> tuple[Scene, bytes]:
        write = self.form.write
        with speaking(self.form.language()):
            if link.build:
                playhead = Playhead(run_of_build(link.build))
                step = playhead.total if with_solution() else link.step or 0
                scene = scene_at(playhead, _style(link), step)
                return scene, write(scene)
            if link.step is None and not with_solution():
                with turn(len(link.maze.walls)):
                    scene = bare_scene(link.maze, link.solver, _style(link))
                    return scene, write(scene)
            trace = trace_of(link)
            with turn(size_of(trace)):
                scene = _searched_scene(link, trace)
                return scene, write(scene)


class Animation:
    """The whole run as a GIF. Even a small maze's is a large job."""

    def preview(self) -> str:
        """How it is paced. It plays, unless that would be slow to make or give Predict away."""
        link = params.link()
        secret = link.predict and link.solver.has_questions
        plays = not secret and len(link.maze.walls) <= LARGE
        with speaking(painted_language()):
            run, style = _run(link), _style(link)
            with turn(LARGE + 1):
                playhead = Playhead(run, stop_if_cancelled)
                still = png(scene_at(playhead, style, 0 if secret else playhead.total), scale=1)
                moving = gif(run, style, stop_if_cancelled) if plays else None
                pacing = pacing_of(run)
        return render_template(
            "partials/exported-animation.html",
            title=_style(link).title,
            in_english=painted_language() != spoken(),
            pacing=pacing,
            secret=secret,
            still=_data_url("image/png", still),
            moving=moving and _data_url("image/gif", moving),
        )

    def download(self) -> Response:
        """The file."""
        link = params.link()
        with speaking(painted_language()):
            run = _run(link)
            with turn(LARGE + 1):
                file = gif(run, _style(link), stop_if_cancelled)
        return attachment(f"{stem_of(link)}.gif", "image/gif", file)


def _searched_scene(link: params.Link, trace: Trace) -> Scene:
    step = len(trace) if link.step is None or with_solution() else link.step
    look = link.look if link.line_by_line and step < len(trace) else 0
    return solved_scene(trace, _style(link), step, look, link.predict, stop_if_cancelled)


def _run(link: params.Link) -> Run:
    if link.build:
        return run_of_build(link.build)
    trace = trace_of(link)
    with turn(len(link.maze.walls)):
        return run_of(trace)


def _style(link: params.Link) -> Style:
    switches = Style(textbook=link.textbook, distances=link.distances, digits=link.digits)
    if link.build:
        return built_style(switches, link.build)
    return headed(switches, link.solver, link.order, link.movement)


def _data_url(mimetype: str, file: bytes) -> str:
    """The server keeps nothing, and a large maze fits in no address, so a preview comes inline."""
    return f"data:{mimetype};base64,{b64encode(file).decode()}"
