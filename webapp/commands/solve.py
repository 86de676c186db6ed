"""`mazetrace solve`: read a maze from a file, solve it, and print the result."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

import click

from webapp.commands.language import ui_option
from webapp.commands.maze_file import maze_options, moves_option, read_maze
from webapp.commands.saved_file import refuse_to_replace, save_option
from webapp.formats.exports import digit_lines, textbook_map
from webapp.link import link
from webapp.maze import DEAD_END, DEFAULT_ORDER, WORD_OF_MOVE, MazeError, label, parse_order
from webapp.movement import Movement, amount, way_between
from webapp.solvers import SOLVERS
from webapp.trace import STEP_BUDGET, Trace, solve
from webapp.translations.nouns import count

SOLVED, NO_ROUTE = 0, 1
LEGEND = "0 road, 1 wall, 2 route, 3 {}, 6 goal"
TEXTBOOK_LEGEND = "0 road, 1 wall, 3 visited, 6 entrance, 9 exit"
ONLY_FOUR = "This result is for four directions, which are all that this solver uses."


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
@moves_option
@maze_options
@click.option(
    "--notation",
    type=click.Choice(["textbook"], case_sensitive=False),
    help="Print the stack solver's maps with 3 visited, 6 entrance, 9 exit.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@save_option(
    [".html", ".gif", ".svg", ".png"],
    "Also save the replay as one web page, the run as an animation, or its last step as a slide.",
)
@ui_option
def command(
    file: BinaryIO,
    solver: str,
    order: str,
    movement: Movement,
    start: str | None,
    goal: str | None,
    roles: Sequence[str],
    notation: str | None,
    as_json: bool,
    save: Path | None,
    ui: str,
) -> int:
    """Solve the maze in FILE, or - for standard input.

    Exit status: 0 solved, 1 no route found, 2 bad input.
    """
    textbook = notation is not None
    if textbook and not SOLVERS[solver].textbook:
        able = " or ".join(f"--solver {each.name}" for each in SOLVERS.values() if each.textbook)
        raise MazeError(f"The {solver} solver has no textbook notation. Use it with {able}.")
    directions = parse_order(order)
    if save:
        refuse_to_replace(save, file)
    trace = solve(read_maze(file, start, goal, roles), SOLVERS[solver], directions, movement)
    if as_json and trace.kept_to_four:
        click.echo(f"note: {ONLY_FOUR}", err=True)
    if save:
        # Templates, listings and fonts take a while to load, and only saving needs them.
        from webapp.commands.solve_saving import save_replay

        save_replay(trace, save, textbook, ui)
    final = textbook_map(trace.maze, trace.final) if textbook else trace.final
    click.echo(_as_json(trace, final) if as_json else "\n".join(_report(trace, final, textbook)))
    return SOLVED if trace.route else NO_ROUTE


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
        "cost": None if trace.cost is None else round(trace.cost, 8),
        "visited": trace.visited,
        "final": [list(row) for row in maze.split(final)],
        "link": link(maze, solver=trace.solver.name, order=trace.order, moves=trace.movement.name),
    }
    if trace.solver.counts_routes:
        result["routes"] = trace.routes
    if not trace.solver.always_settles:
        result["complete"] = trace.complete and not trace.circled
    return json.dumps(result)


def _report(trace: Trace, final: bytes, textbook: bool) -> Iterator[str]:
    maze = trace.maze
    yield f"The maze, from {label(maze.start)} to {label(maze.goal)}:"
    yield from digit_lines(maze, textbook_map(maze, None) if textbook else maze.walls, "\t")
    if maze.mud:
        yield f"Mud, which holds 0, covers {count(maze.mud.count(1), 'cell')}."
    yield ""
    movement = trace.search.movement
    rule = f" {movement.title}: {movement.in_words(trace.order)}." if movement.diagonals else ""
    yield f"{trace.solver.title}, order {trace.order}.{rule}"
    yield from _outcome(trace)
    yield ""
    legend = LEGEND.format(trace.solver.legend.symbols[DEAD_END].meaning)
    yield f"The final map ({TEXTBOOK_LEGEND if textbook else legend}):"
    yield from digit_lines(maze, final, "\t")


def _outcome(trace: Trace) -> Iterator[str]:
    if trace.kept_to_four:
        yield ONLY_FOUR
    if not trace.complete:
        found = f"{count(trace.routes, 'route')} so far" if trace.routes else "no route yet"
        yield (
            f"Incomplete: the search stopped at its limit of {STEP_BUDGET:,} steps, with {found}. "
            "Others may exist."
        )
    elif trace.circled:
        yield "It went round in circles, which does not tell whether there is a route."
        yield (
            "In fact there is none."
            if trace.shortest is None
            else f"There is one, of {count(trace.shortest, 'move')}."
        )
    elif trace.moves is None:
        yield f"There is no route. The search visited {count(trace.visited_count, 'cell')}."
    elif trace.solver.counts_routes:
        yield f"It found {count(trace.routes, 'route')} in all."
    if trace.moves == 0:
        yield "The start is the goal: solved in 0 moves."
    elif trace.moves:
        ways = (WORD_OF_MOVE[way_between(*move)] for move in pairwise(trace.route))
        yield f"Solved in {count(trace.moves, 'move')}: {', '.join(ways)}."
        if trace.shortest is not None and trace.shortest < trace.moves:
            yield f"The shortest possible route has {count(trace.shortest, 'move')}."
        if trace.costs_vary and trace.cost is not None and trace.cheapest is not None:
            cheaper = f"The cheapest costs {amount(trace.cheapest)}."
            best = cheaper if trace.cheapest < trace.cost else "None is cheaper."
            yield f"The route costs {amount(trace.cost)}. {best}"
