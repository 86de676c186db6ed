"""A maze file on the command line: the flags that steer its reading, and the notes on it."""

from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO

import click

from webapp.formats import MAX_BYTES, ROLES, Question, Reading, Role, read
from webapp.formats.grid import listed
from webapp.maze import Maze, MazeError, parse_cell, quote

FLAGS = {
    "symbols": "--symbol SYMBOL=ROLE",
    "start": "--start R,C",
    "goal": "--goal R,C",
    "ends": "--start R,C --goal R,C",
    "ends or symbols": "--symbol SYMBOL=ROLE (such as --symbol 1=road), or --start R,C --goal R,C",
}


def maze_options(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command the flags whose values `read_maze` takes."""
    command = click.option(
        "--symbol",
        "roles",
        multiple=True,
        metavar="SYMBOL=ROLE",
        help="Read a symbol as wall, road, start or goal. 1=road flips 0 and 1. Repeatable.",
    )(command)
    for end in ("goal", "start"):
        meaning = f"The {end}'s row and column, counted from 0."
        command = click.option(f"--{end}", metavar="R,C", help=meaning)(command)
    return command


def read_maze(
    file: BinaryIO, start: str | None, goal: str | None, roles: Sequence[str] = ()
) -> Maze:
    """The maze in a file. Notes go to standard error, and a question becomes a MazeError."""
    ends = [None if cell is None else parse_cell(cell) for cell in (start, goal)]
    chosen = dict(map(_parse_role, roles))
    data = file.read(MAX_BYTES + 1)
    reading = read(data, chosen, *ends)
    texts = {symbol.text for symbol in reading.symbols}
    if not texts.issuperset(chosen):
        chosen = {_symbol_called(name, reading): role for name, role in chosen.items()}
        reading = read(data, chosen, *ends)
    if reading.question:
        raise MazeError(_with_flags(reading.question))
    assert reading.maze
    for note in _notes(reading):
        click.echo(f"note: {note}", err=True)
    return reading.maze


def _parse_role(text: str) -> tuple[str, Role]:
    symbol, equals, name = text.rpartition("=")
    for role in ROLES:
        if equals and role == name.strip().lower():
            return symbol, role
    raise MazeError(
        f"{quote(text)} is not SYMBOL=ROLE. A role is wall, road, start or goal, as in 1=road."
    )


def _symbol_called(name: str, reading: Reading) -> str:
    """The symbol that the user means, who may write `space` for one that is hard to type."""
    for symbol in reading.symbols:
        if name in (symbol.text, symbol.name):
            return symbol.text
    if name in ("0", "1") and any(symbol.text in ("0", "1") for symbol in reading.symbols):
        return name
    names = listed((f"'{each.name}'" for each in reading.symbols), len(reading.symbols), most=10)
    raise MazeError(f"The maze has no symbol {quote(name)}. It has {names}.")


def _with_flags(question: Question) -> str:
    if question.topic == "ends" and question.choices:
        answers = (
            " ".join(
                f"--{end} {cell[0]},{cell[1]}"
                for end, cell in (("start", choice.start), ("goal", choice.goal))
                if cell
            )
            for choice in question.choices
        )
        return f"{question.text} Answer with {' or with '.join(answers)}."
    return f"{question.text} Answer with {FLAGS[question.topic]}."


def _notes(reading: Reading) -> Iterator[str]:
    symbols = sorted(reading.symbols, key=lambda symbol: symbol.name)
    roles = ", ".join(f"'{symbol.name}' as {symbol.role}" for symbol in symbols)
    ones_are_walls = any((symbol.text, symbol.role) == ("1", "wall") for symbol in symbols)
    flip = " If 1 is road, add --symbol 1=road." * ones_are_walls
    yield f"Read {reading.rows}×{reading.cols} cells: {roles}.{flip}"
    if reading.set_aside:
        lines = (f"{number} {quote(text)}" for number, text in reading.set_aside)
        total = reading.set_aside_count
        yield f"Set aside line{'s' * (total > 1)} {listed(lines, total, most=4)}."
    yield from reading.notes
