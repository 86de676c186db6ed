"""`mazetrace check`: judge what a student's program printed, or grade a whole class."""

import json
import sys
from collections.abc import Iterator, Sequence
from typing import BinaryIO

import click

from webapp.checking import Checker, Notation, Rules, UnclearError, Verdict
from webapp.checking.task import Task
from webapp.commands.grades import expand, print_grades, read_output
from webapp.commands.maze_file import maze_options, moves_option, read_maze
from webapp.formats.exports import digit_lines
from webapp.formats.grid import listed
from webapp.formats.text import decode_text
from webapp.maze import MazeError, label, parse_order
from webapp.movement import Movement

CORRECT, WRONG = 0, 1
WIDEST_SHOWN = 40


@click.command("check")
@click.argument("maze_file", metavar="MAZE", type=click.File("rb"))
@click.argument("outputs", metavar="OUTPUT...", nargs=-1, required=True)
@maze_options
@click.option(
    "--shortest", is_flag=True, help="The route must have the fewest moves, or cost least."
)
@click.option("--order", metavar="DRUL", help="The search must try directions in this order.")
@click.option(
    "--count-from",
    type=click.Choice(["0", "1"]),
    default="0",
    help="The number that outputs give the first row and column.",
)
@click.option("--xy", is_flag=True, help="Outputs write a cell as (x,y): column, then row.")
@click.option("--any-exit", is_flag=True, help="Any gap in the edge but the start's is a goal.")
@moves_option
@click.option("--json", "as_json", is_flag=True, help="Print each verdict as a line of JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a table for a spreadsheet.")
def command(
    maze_file: BinaryIO,
    outputs: Sequence[str],
    start: str | None,
    goal: str | None,
    roles: Sequence[str],
    shortest: bool,
    order: str | None,
    count_from: str,
    xy: bool,
    any_exit: bool,
    movement: Movement,
    as_json: bool,
    as_csv: bool,
) -> int:
    """Check each OUTPUT, what a program printed, against MAZE. One may be - for standard input.

    Exit status: 0 correct, 1 not correct, 2 unclear or bad input. Of several, the highest.
    """
    if as_json and as_csv:
        raise MazeError("Choose one of --json and --csv.")
    if "-" in outputs and (outputs.count("-") > 1 or maze_file is sys.stdin.buffer):
        raise MazeError("Only one of MAZE and OUTPUT can be -. Put the other in a file.")
    fixed = None if order is None else parse_order(order)
    rules = Rules(shortest, fixed, Notation(int(count_from), xy), any_exit, movement)
    names = expand(outputs)
    only = None if as_csv or len(names) > 1 else _read_only_output(names[0])
    checker = Checker(read_maze(maze_file, start, goal, roles, needs_goal=not any_exit), rules)
    if any_exit:
        click.echo(f"note: {_about_exits(checker.maze)}", err=True)
    if only is not None:
        return _check_one(checker, decode_text(only), as_json)
    return print_grades(checker, names, "csv" if as_csv else "json" if as_json else "table")


def _read_only_output(name: str) -> bytes:
    try:
        return read_output(name)
    except OSError as error:
        problem = f"'{click.format_filename(name)}': {error.strerror}"
        raise click.BadParameter(problem, param_hint="'OUTPUT'") from None


def _about_exits(maze: Task) -> str:
    """Like the other notes on the maze's file, this gives cells as --start takes them."""
    if not maze.goals:
        return "The edge has no gap to leave by, so with --any-exit only “no path” is correct."
    exits = listed(map(label, sorted(maze.goals)), len(maze.goals))
    return f"With --any-exit the maze's own goal is not used. A route may end at: {exits}."


def _check_one(checker: Checker, text: str, as_json: bool) -> int:
    try:
        verdict = checker.check(text)
    except UnclearError as unclear:
        raise MazeError(f"Unclear. {unclear.in_full}") from None
    for note in verdict.notes:
        click.echo(f"note: {note}", err=True)
    if as_json:
        facts = {name: getattr(verdict, name) for name in ("correct", "orders", "mistake", "cell")}
        lengths = {"moves": verdict.moves, "shortest": checker.runs.shortest}
        click.echo(json.dumps(facts | {"message": verdict.in_full} | lengths))
    else:
        click.echo("\n".join(_report(checker.maze, verdict)))
    return CORRECT if verdict.correct else WRONG


def _report(maze: Task, verdict: Verdict) -> Iterator[str]:
    if verdict.correct:
        yield verdict.in_full
        return
    yield f"Not correct. {verdict.in_full}"
    if verdict.cell:
        yield f"The first wrong cell is {maze.label(verdict.cell)}."
    if verdict.yours and verdict.expected and maze.cols <= WIDEST_SHOWN:
        kind = "breadth-first map" if verdict.solver == "bfs" else "map"
        yield f"\nYours, and beside it the {kind} for the order {verdict.order}:"
        maps = (digit_lines(maze, digits, " ") for digits in (verdict.yours, verdict.expected))
        yield from map("     ".join, zip(*maps, strict=True))
