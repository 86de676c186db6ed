"""The mazetrace command."""

import sys

import click

from webapp.maze import MazeError

BAD_INPUT = 2


@click.group()
def mazetrace() -> None:
    """Draw a maze, watch a search backtrack through it, and share it."""


def main() -> None:
    """Run the command. Bad input of any sort gets one plain line and exit status 2."""
    try:
        sys.exit(mazetrace(standalone_mode=False))
    except click.ClickException as error:
        click.echo(f"mazetrace: {error.format_message()}", err=True)
    except MazeError as error:
        click.echo(f"mazetrace: {error}", err=True)
    sys.exit(BAD_INPUT)
