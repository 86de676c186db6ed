"""The work of `mazetrace run`: record, study, hunt for a breaking maze, and save the replay."""

import os
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

import click

from webapp.commands.saved_file import write_whole
from webapp.formats import Role
from webapp.formats.grid import listed
from webapp.maze import Cell, MazeError, quote
from webapp.programs import watching
from webapp.programs.breaking import Hunt
from webapp.programs.java import java_trials, record_java
from webapp.programs.local import python_trials, record_python
from webapp.programs.recording import Recording, read_recording
from webapp.programs.study import Corrections, Study
from webapp.translations import speaking, spoken
from webapp.translations.catalogues import ENGLISH

NO_FINDING, A_FINDING, NO_ANSWER = 0, 1, 2
LANGUAGES = {
    ".py": (record_python, python_trials),
    ".pyw": (record_python, python_trials),
    ".java": (record_java, java_trials),
}
# A hunt bounds its own work, but not what a program does between its lines.
HUNT_SECONDS = 60
HER_OWN_MAZE = {"site": -1, "rows": []}
SYMBOL_NAMES = {" ": "space", "\t": "tab"}


@dataclass(frozen=True)
class Result:
    """Her program on her own maze, and with --break, on others."""

    study: Study
    hunt: Hunt | None = None
    broken: Study | None = None
    """Its run on the maze that breaks it."""
    obstacle: str = ""
    """Why there was no hunt, though she asked for one."""

    @property
    def status(self) -> int:
        """The command's exit status."""
        if self.study.findings or self.broken:
            return A_FINDING
        hunted_in_vain = self.obstacle or (self.hunt and not self.hunt.tried)
        return (
            NO_FINDING
            if self.study.could_run and self.study.maze and not hunted_in_vain
            else NO_ANSWER
        )


def run(
    program: Path,
    arguments: Sequence[str],
    roles: Mapping[str, Role],
    ends: Sequence[Cell | None],
    hunts: bool,
    echoes: bool,
) -> Result:
    """Raises MazeError if the program cannot be recorded, or a correction does not fit."""
    suffix = program.suffix.lower()
    if suffix == ".mazetrace":
        if hunts:
            raise MazeError("--break has to run the program. Give it that, and not a recording.")
        with program.open("rb") as file:
            return Result(_study(read_recording(file), roles, ends))
    if suffix not in LANGUAGES:
        raise MazeError(
            f"`mazetrace run` takes Python (.py), Java (.java) or a recording (.mazetrace), and "
            f"{program.name} is none of those. For another language, such as C, save what your "
            "program prints, and use `mazetrace check MAZE OUTPUT`."
        )
    record, trials = LANGUAGES[suffix]
    with _listening_in(hunts) as (stdin, typed):
        recording = record(program, arguments, stdin, sys.stdout if echoes else None)
    if echoes and recording.output:
        click.echo("" if recording.output.endswith("\n") else "\n")
    study = _study(recording, roles, ends)
    if not hunts:
        return Result(study)
    try:
        hunt = Hunt.begin(study)
    except MazeError as error:
        return Result(study, obstacle=str(error))
    click.echo("note: Trying other mazes. Ctrl-C stops.", err=True)
    deadline = time.monotonic() + HUNT_SECONDS
    with suppress(KeyboardInterrupt), trials(program, arguments, bytes(typed)) as trial:
        while time.monotonic() < deadline and (patches := hunt.patches()):
            hunt = hunt.after(map(trial, patches))
    broken = study if hunt.breaks_on else None
    with trials(program, arguments, bytes(typed)) as trial:
        if hunt.breaks_on and (hunt.has_other_walls or not study.findings):
            broken = hunt.study(trial(hunt.breaking_patch()))
        if recording.end.how == "finished":
            trial(HER_OWN_MAZE)  # Any file that it writes is then as she would expect.
    return Result(study, hunt, broken)


@contextmanager
def _listening_in(needed: bool) -> Iterator[tuple[BinaryIO | None, bytearray]]:
    """Her standard input, and a copy of what passes through it, for the trials to read again."""
    typed = bytearray()
    if not needed:
        yield None, typed
        return
    reader, writer = os.pipe()

    def pass_on() -> None:
        with suppress(OSError), os.fdopen(writer, "wb") as pipe:
            while chunk := os.read(0, 2**16):
                typed.extend(chunk)
                pipe.write(chunk)
                pipe.flush()

    threading.Thread(target=pass_on, daemon=True).start()
    with os.fdopen(reader, "rb", buffering=0) as stdin:
        yield stdin, typed


def _study(recording: Recording, roles: Mapping[str, Role], ends: Sequence[Cell | None]) -> Study:
    symbols = {name: symbol for symbol, name in SYMBOL_NAMES.items()}
    roles = {symbols.get(name, name): role for name, role in roles.items()}
    study = watching.study(recording, Corrections(None, roles, *ends))
    if study.maze and (unknown := roles.keys() - study.maze.roles.keys()):
        known = [f"'{SYMBOL_NAMES.get(symbol, symbol)}'" for symbol in study.maze.roles if symbol]
        names = listed(known, len(known), most=10)
        raise MazeError(f"The maze has no symbol {quote(min(unknown))}. It has {names}.")
    return study


def show(result: Result, path: Path | None, language: str, opens: bool) -> None:
    """Save the replay, in a temporary file if she named none, and open it."""
    try:
        with speaking(language):
            page = _replay(result)
    except MazeError:
        # The terminal speaks English, so the same error is raised again in that.
        page = _replay(result)
    path = path or Path(tempfile.mkdtemp(prefix="mazetrace-"), "replay.html")
    write_whole(path, page)
    click.echo(f"note: Saved the replay as {path}", err=True)
    if opens:
        webbrowser.open(path.resolve().as_uri())


def _replay(result: Result) -> bytes:
    # Templates take a while to load, and --json may need none.
    from webapp.programs.replay import saved_page

    study = result.broken or result.study
    if spoken() != ENGLISH:
        # A study holds sentences. Its recording is enough to word them anew, so nothing runs.
        study = watching.study(study.recording, study.corrections)
    if result.broken and result.hunt:
        study = replace(study, notes=[result.hunt.summary, *study.notes])
    return saved_page(study)
