"""The searches with a queue as docs/solvers.md words them, with a plain list for the queue.

Costs are decimals with 28 digits, so they owe nothing to the solvers' binary fraction for √2.
"""

from decimal import Decimal
from typing import NamedTuple

from tests.mazes import priced_graph
from webapp.movement import MOVEMENTS

ROOT_TWO = round(Decimal(2).sqrt(), 20)


class Entry(NamedTuple):
    cell: tuple[int, int]
    cost: Decimal | int
    distance: Decimal | int


FIRST_OUT = {
    "bfs": lambda entry: 0,
    "dijkstra": lambda entry: entry.cost,
    "greedy": lambda entry: entry.distance,
    "astar": lambda entry: (entry.cost + entry.distance, entry.distance),
}


def queue_search(name, maze, order, moves="4"):
    """Each thing that it does until the goal leaves: a word, an entry, and the queue afterwards."""

    def entry(cell, cost):
        less, more = sorted([abs(cell[0] - maze.goal[0]), abs(cell[1] - maze.goal[1])])
        return Entry(cell, cost, less + more if moves == "4" else more + less * (ROOT_TWO - 1))

    roads = priced_graph(maze, moves)
    queue, least, visited = [entry(maze.start, 0)], {maze.start: 0}, set()
    yield "start", queue[0], list(queue)
    while queue:
        here = queue.pop(0)
        if here.cell in visited:
            yield "discard", here, list(queue)
            continue
        visited.add(here.cell)
        yield "goal" if here.cell == maze.goal else "visit", here, list(queue)
        if here.cell == maze.goal:
            return
        for down, right in MOVEMENTS[moves].ways(order):
            near = here.cell[0] + down, here.cell[1] + right
            if not roads.has_edge(here.cell, near):
                continue
            cost = here.cost + (5 if maze.is_mud(near) else 1) * (ROOT_TWO if down and right else 1)
            again = name in ("astar", "dijkstra") and cost < least.get(near, 0)
            if near not in least or again:
                least[near] = cost
                pushed = entry(near, cost)
                queue = sorted([*queue, pushed], key=FIRST_OUT[name])
                yield "again" if again else "push", pushed, list(queue)
