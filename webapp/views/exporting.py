"""The Export dialog: a preview of each form, and its file."""

from base64 import b64encode
from dataclasses import dataclass
from typing import Protocol

from flask import Blueprint, Response, render_template, request

from webapp.building import run_of_build
from webapp.formats import EXPORTS, Export
from webapp.formats.reopening import lost_ends, lost_mud
from webapp.maze import Maze
from webapp.runs.model import Run
from webapp.saving.built import built_page, built_style
from webapp.saving.page import Opening
from webapp.saving.slides import SLIDE_FORMS, bare_scene, headed, solved_scene
from webapp.saving.solved import left_out, solved_page
from webapp.slides.gif import gif
from webapp.slides.pacing import pacing_of
from webapp.slides.playhead import Playhead
from webapp.slides.raster import png
from webapp.slides.scene import Scene, Style, scene_at
from webapp.slides.slide import too_small_for
from webapp.solver_runs import run_of
from webapp.trace import Trace, solve
from webapp.views import params
from webapp.views.jobs import LARGE, stop_if_cancelled, turn
from webapp.views.replay import attachment

blueprint = Blueprint("exporting", __name__, url_prefix="/partials")

LONGEST_PREVIEW = 200_000


class Form(Protocol):
    """One entry of the dialog's menu. It reads what it needs from the request."""

    def preview(self) -> str:
        """What the dialog shows."""

    def download(self) -> Response:
        """The file."""


@dataclass(frozen=True)
class Map:
    """The bare maze or its final map, as text or as a plain picture."""

    export: Export

    def preview(self) -> str:
        """The text, to copy, or else a word on what it is."""
        maze = params.maze()
        with turn(len(maze.walls)):
            file = self._file(maze) if self.export.is_text else None
            losses = lost_mud(self.export, maze, _solved()), lost_ends(self.export, maze, file)
        text = None if file is None else file.decode()
        too_long = len(text or "") > LONGEST_PREVIEW
        return render_template(
            "partials/exported.html", text=text, too_long=too_long, losses=losses, solved=_solved()
        )

    def download(self) -> Response:
        """The file."""
        maze = params.maze()
        with turn(len(maze.walls)):
            return attachment(self.export.filename, self.export.mimetype, self._file(maze))

    def _file(self, maze: Maze) -> bytes:
        if not _solved():
            return self.export.write(maze, None)
        trace = solve(maze, params.solver(), params.order(), params.movement(), stop_if_cancelled)
        return self.export.write(maze, trace.final)


@dataclass(frozen=True)
class Slide:
    """The page's moment, or with its solution the last step. With no run it is the bare maze."""

    ending: str

    def preview(self) -> str:
        """The file itself, and which moment it shows."""
        scene, file = self._made(params.link())
        return render_template(
            "partials/exported-slide.html",
            scene=scene,
            picture=_data_url(SLIDE_FORMS[self.ending].mimetype, file),
            too_small_for=too_small_for(scene),
        )

    def download(self) -> Response:
        """The file. Its name has the step in it, since a lecture needs several."""
        link = params.link()
        scene, file = self._made(link)
        moment = f"step-{scene.step}" if scene.total else "slide"
        name = f"{_stem(link)}-{moment}.{self.ending}"
        return attachment(name, SLIDE_FORMS[self.ending].mimetype, file)

    def _made(self, link: params.Link) -> tuple[Scene, bytes]:
        write = SLIDE_FORMS[self.ending].write
        if link.build:
            playhead = Playhead(run_of_build(link.build))
            scene = scene_at(
                playhead, _style(link), playhead.total if _solved() else link.step or 0
            )
            return scene, write(scene)
        if link.step is None and not _solved():
            with turn(len(link.maze.walls)):
                scene = bare_scene(link.maze, link.solver, _style(link))
                return scene, write(scene)
        trace = _trace(link)
        step = len(trace) if link.step is None or _solved() else link.step
        look = link.look if link.line_by_line and step < len(trace) else 0
        with turn(_size(trace)):
            scene = solved_scene(trace, _style(link), step, look, link.predict, stop_if_cancelled)
            return scene, write(scene)


class Animation:
    """The whole run as a GIF. Even a small maze's is a large job."""

    def preview(self) -> str:
        """How it is paced. It plays, unless that would be slow to make or give Predict away."""
        link = params.link()
        run, style = _run(link), _style(link)
        secret = link.predict and link.solver.has_questions
        plays = not secret and len(link.maze.walls) <= LARGE
        with turn(LARGE + 1):
            playhead = Playhead(run, stop_if_cancelled)
            still = png(scene_at(playhead, style, 0 if secret else playhead.total), scale=1)
            moving = gif(run, style, stop_if_cancelled) if plays else None
            pacing = pacing_of(run)
        return render_template(
            "partials/exported-animation.html",
            title=style.title,
            pacing=pacing,
            secret=secret,
            still=_data_url("image/png", still),
            moving=moving and _data_url("image/gif", moving),
        )

    def download(self) -> Response:
        """The file."""
        link = params.link()
        run = _run(link)
        with turn(LARGE + 1):
            file = gif(run, _style(link), stop_if_cancelled)
        return attachment(f"{_stem(link)}.gif", "image/gif", file)


class WebPage:
    """The whole run with its player."""

    def preview(self) -> str:
        """How it will open."""
        link = params.link()
        lack = "" if link.build else left_out(_trace(link))
        return render_template(
            "partials/exported-page.html",
            title=link.build.title if link.build else link.solver.title,
            lack=lack,
            solved=_solved(),
            exercise=link.predict and link.solver.has_questions and not lack,
        )

    def download(self) -> Response:
        """The file."""
        link = params.link()
        return attachment(f"{_stem(link)}.html", "text/html", self._page(link))

    def _page(self, link: params.Link) -> bytes:
        if link.build:
            return built_page(link.build, at_end=_solved(), digits=link.digits)
        trace = _trace(link)
        opening = Opening(
            language=link.language,
            step=len(trace) if _solved() else 0,
            predict=link.predict,
            textbook=link.textbook,
            distances=link.distances,
            line_by_line=link.line_by_line,
            digits=link.digits,
        )
        with turn(_size(trace)):
            return solved_page(trace, opening, stop_if_cancelled)


FORMS: dict[str, Form] = {
    **{name: Map(export) for name, export in EXPORTS.items()},
    **{f"slide-{ending}": Slide(ending) for ending in SLIDE_FORMS},
    "gif": Animation(),
    "html": WebPage(),
}


@blueprint.post("/export")
def preview() -> str:
    """What the chosen form holds."""
    return params.choice("format", FORMS).preview()


@blueprint.post("/download")
def download() -> Response:
    """The chosen form as a file."""
    return params.choice("format", FORMS).download()


def _solved() -> bool:
    return "solved" in request.form


def _trace(link: params.Link) -> Trace:
    with turn(len(link.maze.walls)):
        return solve(link.maze, link.solver, link.order, link.movement, stop_if_cancelled)


def _run(link: params.Link) -> Run:
    if link.build:
        return run_of_build(link.build)
    trace = _trace(link)
    with turn(len(link.maze.walls)):
        return run_of(trace)


def _stem(link: params.Link) -> str:
    """How a file's name begins."""
    return f"maze-{(link.build or link.solver).name}"


def _size(trace: Trace) -> int:
    """A small maze can have a long run, and a step in full costs more than a cell does to solve."""
    return max(len(trace.maze.walls), len(trace))


def _style(link: params.Link) -> Style:
    switches = Style(textbook=link.textbook, distances=link.distances, digits=link.digits)
    if link.build:
        return built_style(switches, link.build)
    return headed(switches, link.solver, link.order, link.movement)


def _data_url(mimetype: str, file: bytes) -> str:
    """The server keeps nothing, and a large maze fits in no address, so a preview comes inline."""
    return f"data:{mimetype};base64,{b64encode(file).decode()}"
