"""The mazetrace command. Exit status 1 only ever means "wrong", "no route" or "a finding"."""

import io
import os
import sys
import traceback
from typing import TextIO

import click

from webapp.commands import check, run, serve, solve
from webapp.maze import MazeError

NO_ANSWER = 2
# A shell reports a program that a signal stopped as 128 plus the signal's number.
INTERRUPTED, PIPE_CLOSED = 130, 141


@click.group(
    commands={
        "serve": serve.command,
        "solve": solve.command,
        "check": check.command,
        "run": run.command,
    }
)
def mazetrace() -> None:
    """Draw a maze, watch a search backtrack through it, and share it.

    With no command, it serves the app.
    """


def main() -> None:
    """Run the command. Bad input of any sort gets one plain line and exit status 2."""
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words = ["serve", *words]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = mazetrace(words, prog_name="mazetrace", standalone_mode=False)
    except SystemExit as stop:
        # Our commands return their status. click exits with 1 when the reader of a pipe has gone.
        status = PIPE_CLOSED if stop.code == 1 else stop.code
    except click.Abort:
        status = INTERRUPTED
    except click.ClickException as error:
        status = _give_up(error.format_message())
    except MazeError as error:
        status = _give_up(str(error))
    except OSError as error:
        status = _give_up(f"A file could not be read or written: {error.strerror or error}.")
    except Exception:
        status = _give_up(f"This is a fault in Mazetrace.\n{traceback.format_exc()}")
    sys.exit(status)


def _give_up(problem: str) -> int:
    _write_or_drop(sys.stdout, "")
    _write_or_drop(sys.stderr, f"mazetrace: {problem}\n")
    return NO_ANSWER


def _write_or_drop(stream: TextIO, text: str) -> None:
    """Python would try a stream that cannot be written again as it exits, and change the status."""
    try:
        click.echo(text, stream, nl=False)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
