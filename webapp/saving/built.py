"""A build as a saved page, and the heading of its slides."""

from dataclasses import replace

from webapp.building import Build, run_of_build
from webapp.saving.page import Opening, subtitle_of, web_page
from webapp.slides.playhead import steps_of
from webapp.slides.scene import Style
from webapp.templating import render
from webapp.translations import sentences, tr


def built_style(style: Style, build: Build) -> Style:
    """A style with a heading that names the build."""
    generator = build.generator
    task = sentences(tr("{generator} builds a maze.", generator=generator.title), generator.about)
    return replace(style, title=build.title, subtitle=build.recipe.capitalize(), task=task)


def built_page(build: Build, at_end: bool, digits: bool) -> bytes:
    """The file. It opens at the start or at the end, with its digits shown or hidden."""
    run = run_of_build(build)
    return web_page(
        run,
        title=build.title,
        subtitle=subtitle_of(run.maze, build.recipe),
        about=build.generator.about,
        result=render("partials/built.html", build=build),
        opening=Opening(step=len(steps_of(run)) - 1 if at_end else 0, digits=digits),
    )
