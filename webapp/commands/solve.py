"""`mazetrace solve`: read a maze from a file, solve it, and print the result."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import BinaryIO

import click

from webapp.formats import MAX_BYTES, ROLES, Question, Reading, Role, read
from webapp.formats.exports import digit_lines, textbook_map
from webapp.formats.grid import listed
from webapp.link import link
from webapp.maze import (
    DEFAULT_ORDER,
    MOVES,
    WORDS,
    Maze,
    MazeError,
    count,
    label,
    parse_cell,
    parse_order,
    quote,
)
from webapp.solvers import SOLVERS
from webapp.solvers.base import STEP_BUDGET
from webapp.trace import Trace, shortest_moves, solve

SOLVED, NO_ROUTE = 0, 1
WAYS = {move: WORDS[way] for way, move in MOVES.items()}
LEGEND = "0 road, 1 wall, 2 route, 3 dead end, 6 goal"
TEXTBOOK_LEGEND = "0 road, 1 wall, 3 visited, 6 entrance, 9 exit"
FLAGS = {
    "symbols": "--symbol SYMBOL=ROLE",
    "start": "--start R,C",
    "goal": "--goal R,C",
    "ends": "--start R,C --goal R,C",
    "ends or symbols": "--symbol SYMBOL=ROLE (such as --symbol 1=road), or --start R,C --goal R,C",
}


@click.command("solve")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--solver",
    type=click.Choice(list(SOLVERS), case_sensitive=False),
    default="recursive",
    show_default=True,
    help="The search to run.",
)
@click.option(
    "--order",
    default=DEFAULT_ORDER,
    metavar="DRUL",
    help="The order in which to look down, right, up and left.",
)
@click.option("--start", metavar="R,C", help="The start's row and column, counted from 0.")
@click.option("--goal", metavar="R,C", help="The goal's row and column, counted from 0.")
@click.option(
    "--symbol",
    "roles",
    multiple=True,
    metavar="SYMBOL=ROLE",
    help="Read a symbol as wall, road, start or goal. 1=road flips 0 and 1. Repeatable.",
)
@click.option(
    "--notation",
    type=click.Choice(["textbook"], case_sensitive=False),
    help="Print the stack solver's maps with 3 visited, 6 entrance, 9 exit.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    file: BinaryIO,
    solver: str,
    order: str,
    start: str | None,
    goal: str | None,
    roles: Sequence[str],
    notation: str | None,
    as_json: bool,
) -> int:
    """Solve the maze in FILE, or - for standard input.

    Exit status: 0 solved, 1 no route found, 2 bad input.
    """
    textbook = notation is not None
    if textbook and not SOLVERS[solver].textbook:
        able = " or ".join(f"--solver {each.name}" for each in SOLVERS.values() if each.textbook)
        raise MazeError(f"The {solver} solver has no textbook notation. Use it with {able}.")
    directions = parse_order(order)
    trace = solve(read_maze(file, start, goal, roles), SOLVERS[solver], directions)
    final = textbook_map(trace.maze, trace.final) if textbook else trace.final
    click.echo(_as_json(trace, final) if as_json else "\n".join(_report(trace, final, textbook)))
    return SOLVED if trace.route else NO_ROUTE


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


def _as_json(trace: Trace, final: bytes) -> str:
    maze = trace.maze
    result = {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "goal": maze.goal,
        "solver": trace.solver.name,
        "order": trace.order,
        "solved": bool(trace.route),
        "route": trace.route,
        "visited": trace.visited,
        "final": [list(row) for row in maze.split(final)],
        "link": link(maze, solver=trace.solver.name, order=trace.order),
    }
    if trace.solver.counts_routes:
        result |= {"routes": trace.routes, "complete": trace.complete}
    return json.dumps(result)


def _report(trace: Trace, final: bytes, textbook: bool) -> Iterator[str]:
    maze = trace.maze
    yield f"The maze, from {label(maze.start)} to {label(maze.goal)}:"
    yield from digit_lines(maze, textbook_map(maze, None) if textbook else maze.walls, "\t")
    yield ""
    yield f"{trace.solver.title}, order {trace.order}."
    yield from _outcome(trace)
    yield ""
    yield f"The final map ({TEXTBOOK_LEGEND if textbook else LEGEND}):"
    yield from digit_lines(maze, final, "\t")


def _outcome(trace: Trace) -> Iterator[str]:
    if not trace.complete:
        found = f"{count(trace.routes, 'route')} so far" if trace.routes else "no route yet"
        yield (
            f"Incomplete: the search stopped at its limit of {STEP_BUDGET:,} steps, with {found}. "
            "Others may exist."
        )
    elif trace.moves is None:
        yield f"There is no route. The search visited {count(trace.visited_count, 'cell')}."
    elif trace.solver.counts_routes:
        yield f"It found {count(trace.routes, 'route')} in all."
    if trace.moves == 0:
        yield "The start is the goal: solved in 0 moves."
    elif trace.moves:
        ways = (WAYS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(trace.route))
        yield f"Solved in {count(trace.moves, 'move')}: {', '.join(ways)}."
        shortest = shortest_moves(trace.maze)
        if shortest is not None and shortest < trace.moves:
            yield f"The shortest possible route has {count(shortest, 'move')}."
