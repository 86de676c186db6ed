"""`mazetrace check`: judge what a student's program printed, for a grading script."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

import click

from webapp.checking import Passage, UnclearError, Verdict, check
from webapp.commands.maze_file import maze_options, read_maze
from webapp.formats import MAX_BYTES, decode_text
from webapp.formats.exports import digit_lines
from webapp.maze import Maze, MazeError, label

CORRECT, WRONG = 0, 1
WIDEST_SHOWN = 40


@click.command("check")
@click.argument("maze_file", metavar="MAZE", type=click.File("rb"))
@click.argument("output", type=click.File("rb"))
@maze_options
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
def command(
    maze_file: BinaryIO,
    output: BinaryIO,
    start: str | None,
    goal: str | None,
    roles: Sequence[str],
    as_json: bool,
) -> int:
    """Check OUTPUT, what a program printed, against MAZE. Either may be - for standard input.

    Exit status: 0 correct, 1 not correct, 2 unclear or bad input.
    """
    if maze_file is output:
        raise MazeError("Only one of MAZE and OUTPUT can be -. Put the other in a file.")
    maze = read_maze(maze_file, start, goal, roles)
    try:
        verdict = check(maze, decode_text(output.read(MAX_BYTES + 1)))
    except UnclearError as unclear:
        found = f" It holds {_listed(unclear.candidates)}." if unclear.candidates else ""
        raise MazeError(f"Unclear. {unclear}{found}") from None
    verdict = replace(verdict, message=f"{verdict.message} Judged: {_listed(verdict.judged)}.")
    for note in verdict.notes:
        click.echo(f"note: {note}", err=True)
    click.echo(_as_json(verdict) if as_json else "\n".join(_report(maze, verdict)))
    return CORRECT if verdict.correct else WRONG


def _listed(passages: Sequence[Passage]) -> str:
    return "; ".join(map(str, passages))


def _as_json(verdict: Verdict) -> str:
    names = ("correct", "orders", "mistake", "cell", "message")
    return json.dumps({name: getattr(verdict, name) for name in names})


def _report(maze: Maze, verdict: Verdict) -> Iterator[str]:
    if verdict.correct:
        yield verdict.message
        return
    yield f"Not correct. {verdict.message}"
    if verdict.cell:
        yield f"The first wrong cell is {label(verdict.cell)}."
    if verdict.yours and verdict.expected and maze.cols <= WIDEST_SHOWN:
        yield f"\nYours, and beside it the map for the order {verdict.order}:"
        maps = (digit_lines(maze, digits, " ") for digits in (verdict.yours, verdict.expected))
        yield from map("     ".join, zip(*maps, strict=True))
