"""What `mazetrace solve --save` writes. The file speaks `--ui`, and the terminal English."""

from pathlib import Path

import click

from webapp.commands.saved_file import write_whole
from webapp.saving.page import Opening
from webapp.saving.slides import SLIDE_FORMS, headed, solved_scene
from webapp.saving.solved import left_out, solved_page
from webapp.slides.fonts import font_files, painted_language
from webapp.slides.gif import gif
from webapp.slides.pacing import pacing_of
from webapp.slides.scene import Style
from webapp.solver_runs import run_of
from webapp.trace import Trace
from webapp.translations import one_of, speaking


def save_replay(trace: Trace, path: Path, textbook: bool, ui: str) -> None:
    """Write the form that the name's ending asks for, and say so."""
    ending = path.suffix.lower().removeprefix(".")
    save = {"html": _save_page, "gif": _save_animation}.get(ending, _save_slide)
    for note in filter(None, save(trace, path, textbook, ui)):
        click.echo(f"note: {note}", err=True)


def _save_page(trace: Trace, path: Path, textbook: bool, ui: str) -> list[str]:
    with speaking(ui):
        file = solved_page(trace, Opening(textbook=textbook))
    write_whole(path, file)
    return [f"Saved the replay as {path}", left_out(trace)]


def _save_slide(trace: Trace, path: Path, textbook: bool, ui: str) -> list[str]:
    form = SLIDE_FORMS[path.suffix.lower().removeprefix(".")]
    with speaking(ui), speaking(language := form.language()):
        file = form.write(solved_scene(trace, _style(trace, textbook), len(trace)))
    write_whole(path, file)
    return [f"Saved a slide of the last step as {path}", _why_english(ui, language)]


def _save_animation(trace: Trace, path: Path, textbook: bool, ui: str) -> list[str]:
    with speaking(ui), speaking(language := painted_language()):
        run = run_of(trace)
        file = gif(run, _style(trace, textbook))
    write_whole(path, file)
    return [f"Saved the animation as {path}", pacing_of(run).describe(), _why_english(ui, language)]


def _style(trace: Trace, textbook: bool) -> Style:
    return headed(Style(textbook=textbook), trace.solver, trace.order, trace.movement)


def _why_english(ui: str, language: str) -> str:
    if language == ui:
        return ""
    return (
        f"It is in English, because this computer has no font for --ui {ui}. "
        f"Save it as .svg or .html, or install {one_of(font_files(ui))}."
    )
