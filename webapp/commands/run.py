"""`mazetrace run`: run a student's program, say what it did, and open its replay."""

from collections.abc import Sequence
from pathlib import Path

import click

from webapp.commands.language import ui_option
from webapp.commands.maze_file import maze_options, parse_role
from webapp.commands.saved_file import refuse_to_replace, save_option
from webapp.maze import parse_cell


@click.command("run")
@click.argument("program", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("arguments", nargs=-1, metavar="[-- ARGUMENTS...]")
@maze_options
@click.option(
    "--break",
    "hunts",
    is_flag=True,
    help="Run it again and again on other walls, to find a maze that breaks it.",
)
@save_option([".html"], "Also save the replay as one web page, which needs no server.")
@ui_option
@click.option("--no-browser", is_flag=True, help="Do not open the replay.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    program: Path,
    arguments: Sequence[str],
    start: str | None,
    goal: str | None,
    roles: Sequence[str],
    hunts: bool,
    save: Path | None,
    ui: str,
    no_browser: bool,
    as_json: bool,
) -> int:
    """Run PROGRAM, in Python or Java, and replay its search through its maze.

    This really runs the program, just as if you had run it yourself: it can do anything that you
    can. Use it only on a program that you trust. Ctrl-C stops it, and keeps the replay so far.
    PROGRAM may also be a recording, which ends in .mazetrace and is replayed without running.

    Exit status: 0 no finding, 1 a finding, 2 it could not be run or no maze was seen.
    """
    # These take a while to load, and no other command needs them.
    from webapp.commands import run_report, running

    ends = [None if cell is None else parse_cell(cell) for cell in (start, goal)]
    chosen = dict(map(parse_role, roles))
    if save:
        with program.open("rb") as source:
            refuse_to_replace(save, source)
    result = running.run(program, arguments, chosen, ends, hunts=hunts, echoes=not as_json)
    click.echo(run_report.as_json(result) if as_json else "\n".join(run_report.in_words(result)))
    for note in run_report.notes(result) if as_json else ():
        click.echo(f"note: {note}", err=True)
    if save or not as_json:
        running.show(result, save, ui, opens=not no_browser)
    return result.status
