"""Assignments at random, and the programs of a class that does them. None uses our solvers."""

import random
from collections import deque

import networkx as nx

from tests.mazes import graph
from webapp.checking import Notation, Rules, UnclearError
from webapp.maze import ORDERS, Maze

STEP = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}


def answer(checker, text):
    """Which of the three answers an output gets, and its message."""
    try:
        verdict = checker.check(text)
    except UnclearError as unclear:
        return "unclear", str(unclear)
    return "correct" if verdict.correct else "wrong", verdict.message


def assignment(seed):
    """A walled maze with up to four gaps, in one of which it may start, and any set of rules."""
    rng = random.Random(seed)
    rows, cols = rng.randint(5, 8), rng.randint(5, 8)
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    inner = [(r, c) for r, c in cells if 0 < r < rows - 1 and 0 < c < cols - 1]
    gaps = rng.sample([cell for cell in cells if cell not in inner], rng.randrange(5))
    start, goal = rng.sample(inner, 2)
    start = gaps[0] if gaps and rng.random() < 0.4 else start
    roads = {start, goal, *gaps, *(cell for cell in inner if rng.random() > 0.2)}
    maze = Maze(rows, cols, bytes(cell not in roads for cell in cells), start, goal)
    shortest, ordered, from_one, xy, any_exit = (rng.random() < 0.5 for _ in range(5))
    order = rng.choice(ORDERS) if ordered else None
    rules = Rules(shortest, order, Notation(int(from_one), xy), any_exit)
    way_in = nx.node_connected_component(graph(maze).subgraph({start, *gaps}), start)
    if start in inner or any(r in (0, rows - 1) and c in (0, cols - 1) for r, c in way_in):
        way_in = {start}
    return maze, rules, set(gaps) - way_in if any_exit else {goal}


def fewest_moves(maze, goals):
    moves = nx.single_source_shortest_path_length(graph(maze), maze.start)
    return min((moves[goal] for goal in goals if goal in moves), default=None)


def neighbours(maze, cell, order):
    beside = ((cell[0] + STEP[way][0], cell[1] + STEP[way][1]) for way in order)
    return filter(maze.is_road, beside)


def backtrack(maze, goals, order):
    """The route, which may be empty, and the other cells that were visited."""
    route, seen = [], set()

    def solve(cell):
        route.append(cell)
        seen.add(cell)
        ways = neighbours(maze, cell, order)
        if cell in goals or any(near not in seen and solve(near) for near in ways):
            return True
        route.pop()
        return False

    solve(maze.start)
    return route, seen - set(route)


def with_a_frontier(maze, goals, order, take=deque.popleft):
    """The same for a search that marks a cell as it joins the queue, or the stack."""
    routes, frontier = {maze.start: [maze.start]}, deque([maze.start])
    while frontier:
        if (cell := take(frontier)) in goals:
            return routes[cell], routes.keys() - set(routes[cell])
        for near in neighbours(maze, cell, order):
            if near not in routes:
                routes[near] = [*routes[cell], near]
                frontier.append(near)
    return [], set(routes)


def written(cells, notation):
    pairs = [(r + notation.count_from, c + notation.count_from) for r, c in cells]
    return [(c, r) for r, c in pairs] if notation.xy else pairs
