"""The mazetrace command."""

import sys

import click

from webapp.commands import check, serve, solve
from webapp.maze import MazeError

BAD_INPUT = 2
INTERRUPTED = 130


@click.group(commands={"serve": serve.command, "solve": solve.command, "check": check.command})
def mazetrace() -> None:
    """Draw a maze, watch a search backtrack through it, and share it.

    With no command, it serves the app.
    """


def main() -> None:
    """Run the command. Bad input of any sort gets one plain line and exit status 2."""
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words = ["serve", *words]
    try:
        sys.exit(mazetrace(words, prog_name="mazetrace", standalone_mode=False))
    except click.Abort:
        sys.exit(INTERRUPTED)
    except click.ClickException as error:
        click.echo(f"mazetrace: {error.format_message()}", err=True)
    except MazeError as error:
        click.echo(f"mazetrace: {error}", err=True)
    sys.exit(BAD_INPUT)
