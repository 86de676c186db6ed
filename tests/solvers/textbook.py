"""Breadth-first, greedy and A* as solvers.md words them, with a plain list for a queue."""

from typing import NamedTuple

from webapp.maze import MOVES


class Entry(NamedTuple):
    cell: tuple[int, int]
    moves: int
    distance: int


FIRST_OUT = {
    "bfs": lambda entry: 0,
    "greedy": lambda entry: entry.distance,
    "astar": lambda entry: (entry.moves + entry.distance, entry.distance),
}


def queue_search(name, maze, order):
    """Each thing that it does until the goal leaves: a word, an entry, and the queue afterwards."""

    def entry(cell, moves):
        return Entry(cell, moves, abs(cell[0] - maze.goal[0]) + abs(cell[1] - maze.goal[1]))

    queue, fewest, visited = [entry(maze.start, 0)], {maze.start: 0}, set()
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
        for way in order:
            near = here.cell[0] + MOVES[way][0], here.cell[1] + MOVES[way][1]
            again = name == "astar" and here.moves + 1 < fewest.get(near, 0)
            if maze.is_road(near) and (near not in fewest or again):
                fewest[near] = here.moves + 1
                pushed = entry(near, here.moves + 1)
                queue = sorted([*queue, pushed], key=FIRST_OUT[name])
                yield "again" if again else "push", pushed, list(queue)
