"""The maze that a map shows, where it is not the one being checked."""

from dataclasses import replace
from operator import gt

from webapp.checking.answers import Answer, Map
from webapp.checking.find.maps import find_maps
from webapp.checking.judge.marks import shows_a_search
from webapp.checking.judge.runs import LARGEST_MAZE
from webapp.checking.legend import Legend
from webapp.checking.output import Output
from webapp.checking.rules import NO_RULES
from webapp.checking.task import Task
from webapp.maze import GOAL, MAX_SIDE, ROAD, ROUTE, WALL, Maze
from webapp.movement import EIGHT, FOUR


def maze_of(rows: list[bytes], current: Task) -> Maze | None:
    """The map's marks decide the ends where the present ones do not fit."""
    if len(rows) * len(rows[0]) > LARGEST_MAZE or max(len(rows), len(rows[0])) > MAX_SIDE:
        return None
    digit = {(r, c): d for r, row in enumerate(rows) for c, d in enumerate(row) if d != WALL}
    if not digit:
        return None
    route = [cell for cell in digit if digit[cell] in (ROUTE, GOAL)]
    on_route = set(route)
    # The walls of the present maze say nothing about this one's corners.
    around = current.moving(EIGHT if current.movement.diagonals else FOUR).around
    tips = [cell for cell in route if len(on_route.intersection(around(cell))) < 2]
    marked = route or [cell for cell in digit if digit[cell] != ROAD] or list(digit)
    sixes = [cell for cell in route if digit[cell] == GOAL]
    goals = sixes or ([current.goal] if current.goal in digit else tips or list(digit))
    goal = current.goal if current.goal in goals else goals[-1]
    starts = [cell for cell in tips if cell != goal] or marked
    start = current.start if current.start in marked else starts[0]
    maze = Maze.from_rows([[d == WALL for d in row] for row in rows], start, goal)
    if (maze.rows, maze.cols) != (current.rows, current.cols):
        return maze
    return replace(maze, mud=bytes(map(gt, current.mud, maze.walls)))  # Mud stays where road does.


def ran_on(
    other: Maze, current: Task, output: Output, answers: list[Answer], judged: Answer
) -> bool:
    """Whether the output shows the other maze unsolved, beside the judged map, and not this one."""
    if any(_is_unsolved(current, answer) for answer in answers):
        return False
    task = Task.of(other, NO_RULES)
    maps = find_maps(task, output)
    apart = (found for found in maps if found.end <= judged.begin or found.begin >= judged.end)
    return any(_is_unsolved(task, found) for found in apart)


def _is_unsolved(maze: Task, answer: Answer) -> bool:
    if not (isinstance(answer, Map) and answer.fits(maze)):
        return False
    legend = Legend(maze, answer.symbols)
    return not legend.misfit and not shows_a_search(legend)
