"""Lists that do not print all of their route: they name an end apart, or leave something out."""

import re
from dataclasses import replace

from webapp.checking.answers import Route
from webapp.checking.find.cells import Spot
from webapp.checking.output import Output
from webapp.checking.task import Task
from webapp.checking.walks import is_route, mostly_steps
from webapp.translations import tr

START_WORD = re.compile(r"(?:\b(?:start|entrance|s)|起点|入口)\W{0,3}[>→] ?$", re.IGNORECASE)
GOAL_WORD = re.compile(r" ?-?-?[>→] ?(goal|exit|finish|end|[eg]|终点|出口)\W*+$", re.IGNORECASE)
ELLIPSIS = re.compile(r"\.\.\.|…")
CUT_OFF = re.compile(r"[\s,\])>→-]*+(?:\.\.|…)")


def with_ends_beside(maze: Task, route: Route, above: Spot | None, below: Spot | None) -> Route:
    """Lines such as "Move to (2,1)" may have "Start: (1,1)" above them, and the goal below."""
    goal_first = route.cells[-1] == maze.start or route.cells[0] in maze.goals
    start = frozenset([maze.start])
    first, last = (maze.goals, start) if goal_first else (start, maze.goals)
    whole = route
    if above and above.cell in first and route.cells[0] not in first:
        whole = replace(whole, begin=above.begin, cells=[above.cell, *whole.cells])
    if below and below.cell in last and route.cells[-1] not in last and len(whole.cells) > 1:
        whole = replace(whole, end=below.end, cells=[*whole.cells, below.cell])
    if route.label or whole is route:
        return whole
    # Beside bare cells, such a line may just repeat the question.
    doubt = tr("The list is a route only with the line beside it. Print both ends in the list.")
    return replace(route, doubt=doubt) if is_route(maze, whole.cells) else route


def with_ends_in_words(maze: Task, output: Output, route: Route) -> Route:
    """As in "Start -> (1,2) -> Exit". A lone "End" may be only the end of the list."""
    cells = route.cells
    starts = START_WORD.search(output.before(route.begin)[-16:]) and cells[0] != maze.start
    ends = GOAL_WORD.match(output.after(route.end)) if cells[-1] not in maze.goals else None
    if starts:
        cells = [maze.start, *cells]
    if ends and (starts or ends[1].lower() != "end"):
        cells = [*cells, maze.goal_beside(cells[-1])]
    return replace(route, cells=cells)


def with_doubt(maze: Task, output: Output, route: Route, directed: bool) -> Route:
    """Say why a list that is no route may still come from a right program."""
    cells, text, doubt = route.cells, output.text, route.doubt
    if doubt or is_route(maze, cells):
        return route
    goal = maze.goal_beside(cells[-1])
    if CUT_OFF.match(output.text, route.end, route.end + 16) or (
        not route.one_by_one and ELLIPSIS.search(text, route.begin, route.end)
    ):
        doubt = tr("The list is shortened with '...'. Print every cell.")
    elif (
        text.endswith("{", 0, route.begin)
        and text[route.begin] == "("
        and not mostly_steps(maze, cells)
    ):
        doubt = tr("This is a set, which keeps no order. Print the route as a list.")
    elif is_route(maze, [maze.start, *cells]) or is_route(maze, [maze.start, *cells, goal]):
        doubt = tr(
            "The list lacks the start, {start}. Is that on purpose? Print both ends in the list.",
            start=maze.label(maze.start),
        )
    elif directed and is_route(maze, [*cells, goal]):
        doubt = tr(
            "The list lacks the goal, but its last direction may lead there. Print the goal too."
        )
    return replace(route, doubt=doubt)
