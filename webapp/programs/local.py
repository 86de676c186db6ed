"""Record a Python program on this computer, as if she had run it herself."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO, TextIO

from webapp import ROOT
from webapp.maze import MazeError
from webapp.programs.events import End
from webapp.programs.recording import Recording, read_recording
from webapp.translations import Phrase

RECORDER = Path(__file__).parent / "recorders" / "python" / "__main__.py"
IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 8))"
# The budget counts lines, and cannot stop a trial that waits, or that is lost inside a library.
TRIAL_SECONDS = 20
SECONDS_TO_STOP = 1


def record_python(
    program: Path, arguments: Sequence[str], stdin: BinaryIO | None, echo: TextIO | None
) -> Recording:
    """Really run a program, and show its output on `echo`. With no `stdin`, it reads ours.

    Ctrl-C ends the recording as `stopped`. Raises MazeError if nothing can be recorded.
    """
    with TemporaryDirectory(prefix="mazetrace-") as scratch:
        file = Path(scratch, "recording")
        command = [her_python(), str(RECORDER), str(file), "", str(program), *arguments]
        stdout = echo or subprocess.DEVNULL
        python = subprocess.Popen(command, stdin=stdin, stdout=stdout, env=her_environment())
        try:
            python.wait()
        except KeyboardInterrupt:
            _stop(python)
        return _read(file, python.returncode)


def _stop(python: subprocess.Popen[bytes]) -> None:
    """At a terminal it has had the Ctrl-C too, and is finishing the recording."""
    with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
        python.wait(SECONDS_TO_STOP)
    if os.name == "posix":
        python.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
            python.wait(SECONDS_TO_STOP)
    python.kill()
    python.wait()


def _read(file: Path, status: int | None) -> Recording:
    if not file.exists():
        raise MazeError("Python stopped before the program began, so nothing was recorded.")
    with file.open("rb") as opened:
        recording = read_recording(opened)
    if status == -signal.SIGSEGV and recording.end.how == "stopped":
        # Before Python 3.11, this is how a recursion ends if its limit was set too high.
        line = recording.line_at(len(recording.events) - 2)
        end = End(
            "stack", Phrase("Python itself crashed, as it does when its stack overflows"), line
        )
        return replace(recording, events=[*recording.events[:-1], end])
    return recording


@contextmanager
def python_trials(
    program: Path, arguments: Sequence[str], stdin: bytes
) -> Iterator[Callable[[Mapping[str, Any]], Recording]]:
    """Yields a function that silently records the program on a patch's walls, in one process."""
    with TemporaryDirectory(prefix="mazetrace-") as scratch:
        file, typed = Path(scratch, "recording"), Path(scratch, "input")
        typed.write_bytes(stdin)
        command = [her_python(), str(RECORDER), str(file), str(typed), str(program), *arguments]
        python: subprocess.Popen[bytes] | None = None

        def trial(patch: Mapping[str, Any]) -> Recording:
            nonlocal python
            pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
            python = python or subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=nowhere, env=her_environment()
            )
            status = None
            if not _answers(python, json.dumps(patch)):
                python.communicate()
                status, python = python.returncode, None
            return _read(file, status)

        try:
            yield trial
        finally:
            if python:
                python.kill()
                python.communicate()


def _answers(python: subprocess.Popen[bytes], line: str) -> bool:
    """Send a line and wait for one. If none comes, the process has ended."""
    assert python.stdin
    assert python.stdout
    watchdog = threading.Timer(TRIAL_SECONDS, python.kill)
    watchdog.start()
    try:
        with suppress(OSError):
            python.stdin.write(f"{line}\n".encode())
            python.stdin.flush()
        return bool(python.stdout.readline())
    finally:
        watchdog.cancel()


@cache
def her_python() -> str:
    """The Python that she would get by typing its name, since her modules are installed there."""
    for python in filter(None, map(shutil.which, ("python3", "python"))):
        with suppress(OSError):
            command, nowhere = [python, "-I", "-S", "-c", IS_NEW_ENOUGH], subprocess.DEVNULL
            if subprocess.call(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) == 0:
                return python
    return sys.executable


def her_environment() -> dict[str, str]:
    """Ours, less the PYTHONPATH by which scripts/run finds Mazetrace."""
    environment = dict(os.environ)
    if environment.get("PYTHONPATH") == str(ROOT):
        del environment["PYTHONPATH"]
    if hers := environment.pop("MAZETRACE_HER_PYTHONPATH", ""):
        environment["PYTHONPATH"] = hers
    return environment
