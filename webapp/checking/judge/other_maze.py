"""The maze that a map shows, where it is not the one being checked."""

from dataclasses import replace
from operator import gt

from webapp.checking.judge.runs import LARGEST_MAZE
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
