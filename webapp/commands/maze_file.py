"""A maze file on the command line: the flags that steer its reading, and the notes on it."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import BinaryIO

import click

from webapp.formats import MAX_BYTES, ROLES, Choice, Question, Reading, Role, read
from webapp.formats.grid import listed
from webapp.maze import ROAD, Maze, MazeError, parse_cell, quote
from webapp.movement import FOUR, MOVEMENTS

HOW_TO_ANSWER = {
    "symbols": "Answer with --symbol SYMBOL=ROLE",
    "start": "Answer with --start R,C",
    "goal": "Answer with --goal R,C",
    "ends": "Answer with --start R,C --goal R,C",
    "ends or symbols": "Answer with --symbol SYMBOL=ROLE, or with --start R,C --goal R,C",
    "size": "Answer in Open on the page and export the maze, or scale it to one pixel a cell",
}


def maze_options(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command the flags that say how to read a maze."""
    command = click.option(
        "--symbol",
        "roles",
        multiple=True,
        metavar="SYMBOL=ROLE",
        help="Read a symbol as wall, road, mud, start or goal. 1=road flips 0 and 1. Repeatable.",
    )(command)
    for end in ("goal", "start"):
        meaning = f"The {end}'s row and column, counted from 0."
        command = click.option(f"--{end}", metavar="R,C", help=meaning)(command)
    return command


def moves_option(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command --moves, as its argument `movement`."""
    return click.option(
        "--moves",
        "movement",
        type=click.Choice(list(MOVEMENTS), case_sensitive=False),
        default=FOUR.name,
        show_default=True,
        callback=lambda context, option, name: MOVEMENTS[name],
        help="8 allows diagonals, even between two walls. 8-strict allows none that cuts a corner.",
    )(command)


def read_maze(
    file: BinaryIO,
    start: str | None,
    goal: str | None,
    roles: Sequence[str] = (),
    needs_goal: bool = True,
) -> Maze:
    """The maze in a file. Notes go to standard error, and a question becomes a MazeError.

    Without `needs_goal`, a question about only the goal is settled with any cell.
    """
    ends = [None if cell is None else parse_cell(cell) for cell in (start, goal)]
    chosen = dict(map(parse_role, roles))
    data = file.read(MAX_BYTES + 1)
    reading = read(data, chosen, *ends)
    texts = {symbol.text for symbol in reading.symbols}
    if not texts.issuperset(chosen):
        chosen = {_symbol_called(name, reading): role for name, role in chosen.items()}
        reading = read(data, chosen, *ends)
    if reading.question and reading.question.topic == "goal" and not (needs_goal or goal):
        offered = (choice.goal for choice in reading.question.choices if choice.goal)
        any_road = divmod(reading.walls.rindex(ROAD), reading.cols)
        reading = read(data, chosen, ends[0], next(offered, any_road))
    if reading.question:
        names = {symbol.text: symbol.name for symbol in reading.symbols}
        raise MazeError(_with_flags(reading.question, names))
    assert reading.maze
    for note in _notes(reading):
        click.echo(f"note: {note}", err=True)
    return reading.maze


def parse_role(text: str) -> tuple[str, Role]:
    """Read the value of a --symbol flag."""
    symbol, equals, name = text.rpartition("=")
    for role in ROLES:
        if equals and role == name.strip().lower():
            return symbol, role
    raise MazeError(
        f"{quote(text)} is not SYMBOL=ROLE. A role is wall, road, mud, start or goal, as in 1=road."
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


def _with_flags(question: Question, names: Mapping[str, str]) -> str:
    """A question, and how to answer it. `names` holds what each symbol is called."""
    answers = [_flags(choice, names) for choice in question.choices]
    if question.topic in ("start", "goal", "size") or not answers:
        others = (f", or with {_flags(each, names)}" for each in question.choices if each.roles)
        return f"{question.text} {HOW_TO_ANSWER[question.topic]}{''.join(others)}."
    # With no full stop, the flags can be copied as they stand.
    return f"{question.text} Answer with {' or with '.join(answers)}"


def _flags(choice: Choice, names: Mapping[str, str]) -> str:
    roles = (f"{names.get(symbol, symbol)}={role}" for symbol, role in choice.roles.items())
    flags = [f"--symbol {shlex.quote(role)}" for role in roles]
    flags += [f"--{end} {row},{col}" for end, (row, col) in choice.ends.items()]
    return " ".join(flags)


def _notes(reading: Reading) -> Iterator[str]:
    symbols = sorted(reading.symbols, key=lambda symbol: symbol.name)
    roles = ", ".join(f"'{symbol.name}' as {symbol.role}" for symbol in symbols)
    assumed = {symbol.text: symbol.role for symbol in symbols if symbol.assumed}
    flip = " If 1 is road, add --symbol 1=road." * (assumed.get("1") == "wall" and "0" in assumed)
    yield f"Read {reading.rows}×{reading.cols} cells: {roles}.{flip}"
    if reading.set_aside:
        lines = (f"{number} {quote(text)}" for number, text in reading.set_aside)
        total = reading.set_aside_count
        yield f"Set aside line{'s' * (total > 1)} {listed(lines, total, most=4)}."
    yield from reading.notes
