"""Programs of a class that moves in up to eight directions, over mud. None uses our solvers."""

import heapq
from collections import deque
from itertools import pairwise, product
from math import dist

import networkx as nx

from webapp.maze import Maze

CLOCKWISE = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
STRAIGHT_FIRST = CLOCKWISE[::2] + CLOCKWISE[1::2]
ROW_BY_ROW = sorted(CLOCKWISE)


def muddy_maze(rng, side=9, mud=0.25):
    """Scattered walls and mud, with the ends in opposite corners. It may have no route."""
    rows, cols, density = rng.randint(5, side), rng.randint(5, side), rng.uniform(0.15, 0.42)
    walls = [0, *(rng.random() < density for _ in range(rows * cols - 2)), 0]
    wet = bytes(not wall and rng.random() < mud for wall in walls)
    return Maze(rows, cols, bytes(walls), (0, 0), (rows - 1, cols - 1), wet)


def roads(maze, moves, ways=CLOCKWISE, diagonal=2**0.5):
    """The moves that a rule allows, as a graph whose edges are in the order of `ways`."""
    graph = nx.DiGraph()
    graph.add_nodes_from(filter(maze.is_road, product(range(maze.rows), range(maze.cols))))
    for (row, col), (down, right) in product(list(graph), ways):
        near, open_sides = (row + down, col + right), {(row + down, col), (row, col + right)}
        allowed = {"4": False, "8": True, "8-strict": all(map(maze.is_road, open_sides))}[moves]
        if maze.is_road(near) and (allowed or not (down and right)):
            cost = (5 if maze.is_mud(near) else 1) * (diagonal if down and right else 1)
            graph.add_edge((row, col), near, weight=cost)
    return graph


def is_valid(maze, graph, route):
    ends = route[0] == maze.start and route[-1] == maze.goal
    return ends and nx.is_simple_path(graph, route)


def is_best(maze, moves, route):
    """Whether a valid route has the fewest moves, or is cheapest at √2 or at 10 and 14."""
    measures = [(None, 1), ("weight", 2**0.5), ("weight", 1.4)]
    for weight, diagonal in measures:
        graph = roads(maze, moves, diagonal=diagonal)
        own = nx.path_weight(graph, route, weight) if weight else len(route) - 1
        if own < nx.shortest_path_length(graph, maze.start, maze.goal, weight) + 1e-6:
            return True
    return False


def backtrack(maze, graph, shuffle=None):
    """The route, which may be empty, and the cells in the order visited."""
    route, seen = [maze.start], {maze.start: None}
    while route and route[-1] != maze.goal:
        if ways := [near for near in graph[route[-1]] if near not in seen]:
            route.append(shuffle.choice(ways) if shuffle else ways[0])
            seen[route[-1]] = None
        else:
            route.pop()
    return route, list(seen)


def breadth_first(maze, graph):
    routes, queue, visited = {maze.start: [maze.start]}, deque([maze.start]), []
    while queue:
        visited.append(here := queue.popleft())
        if here == maze.goal:
            return routes[here], visited
        for near in graph[here]:
            if near not in routes:
                routes[near] = [*routes[here], near]
                queue.append(near)
    return [], visited


def dijkstra(maze, graph, guided=False):
    """Guided by the straight line to the goal, it is A*."""
    queue, visited = [(0, 0, [maze.start])], {}
    while queue:
        _, cost, route = heapq.heappop(queue)
        if (here := route[-1]) in visited:
            continue
        visited[here] = None
        if here == maze.goal:
            return route, list(visited)
        for near, edge in graph[here].items():
            total = cost + edge["weight"]
            heapq.heappush(queue, (total + guided * dist(near, maze.goal), total, [*route, near]))
    return [], list(visited)


def spelled(names, between, before="Path: "):
    """Names go clockwise from north."""
    spelling = dict(zip(CLOCKWISE, names.replace("~", "\0").split(), strict=True))

    def printer(maze, route, visited):
        said = (spelling[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(route))
        return before + between.join(said).replace("\0", " ")

    return printer


def drawn(wall, road, mud, on_route, dead_end=None, ends=None, between=""):
    """`on_route` is a symbol, or one for each way. With no `dead_end`, dead ends are erased."""

    def printer(maze, route, visited):
        symbol = dict.fromkeys(visited if dead_end else (), dead_end)
        for a, b in pairwise([*route, *route[-2:-1]]):
            symbol[a] = on_route[CLOCKWISE.index((b[0] - a[0], b[1] - a[1])) % len(on_route)]
        if ends and route:
            symbol[maze.start], symbol[maze.goal] = ends

        def at(cell):
            ground = mud if maze.is_mud(cell) else road if maze.is_road(cell) else wall
            return symbol.get(cell, ground)

        rows = ([at((row, col)) for col in range(maze.cols)] for row in range(maze.rows))
        return "\n".join(map(between.join, rows))

    return printer


def listed(maze, route, visited):
    return f"Path: {route}"


def logged(maze, route, visited):
    return "".join(f"{cell}\n" for cell in visited) + f"Path: {route}\nCost: 12.73"


def with_ways(maze, route, visited):
    ways = spelled("N NE E SE S SW W NW", " ", "")(maze, route, visited).split()
    return "\n".join(f"{cell} {way}" for cell, way in zip(route, [*ways, ""], strict=True))


WORDS = "up up-right right down-right down down-left left up-left"
LISTS = {
    "cells": listed,
    "cells below a log": logged,
    "cells with their ways": with_ways,
    "compass": spelled("N NE E SE S SW W NW", " "),
    "compass, one to a line": spelled("N NE E SE S SW W NW", "\n", ""),
    "letters": spelled("U UR R DR D DL L UL", ", "),
    "words": spelled(WORDS, " "),
    "words with arrows between": spelled(WORDS, " -> "),
    "two words": spelled(WORDS.replace("-", "~"), ", "),
    "two words to a line": spelled(WORDS.replace("-", "~"), "\nMove ", "Move "),
    "constants": spelled(WORDS.upper().replace("-", "_"), ", "),
    "one word": spelled("north northeast east southeast south southwest west northwest", " "),
    "arrows": spelled("↑ ↗ → ↘ ↓ ↙ ← ↖", ""),
    "Chinese": spelled("北 东北 东 东南 南 西南 西 西北", " ", ""),
}
MAPS = {
    "ours": drawn("1", "0", "0", "2", "3", "26", " "),
    "ours, with 5 for mud": drawn("1", "0", "5", "2", "3", "26", " "),
    "ours, with 4 for mud": drawn("1", "0", "4", "2", "3", "26"),
    "stars": drawn("#", ".", "~", "*", None, "SE"),
    "stars and dead ends": drawn("#", ".", "w", "*", "x", "SE", " "),
    "arrows": drawn("#", ".", "%", "↑↗→↘↓↙←↖", None, "SE"),
    "a mask": drawn("0", "0", "0", "1", None, None, " "),
}
