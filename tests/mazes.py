"""Mazes for tests: drawn by hand, or at random."""

import random

import networkx as nx
from hypothesis import strategies as st

from webapp.maze import ORDERS, Maze


def drawn(picture, start=None, goal=None):
    """A maze from rows such as "S.#/..E"."""
    rows = picture.split("/")
    marks = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    walls = [[mark == "#" for mark in row] for row in rows]
    return Maze.from_rows(walls, start or marks["S"], goal or marks["E"])


def random_maze(seed, rows, cols, density=0.3):
    """Scattered walls, with both ends anywhere. It may have no route."""
    rng = random.Random(seed)
    walls = bytearray(rng.random() < density for _ in range(rows * cols))
    start, goal = rng.randrange(rows * cols), rng.randrange(rows * cols)
    walls[start] = walls[goal] = 0
    return Maze(rows, cols, bytes(walls), divmod(start, cols), divmod(goal, cols))


def serpentine(side):
    """One corridor that winds from corner to corner."""
    gaps = {1: side - 1, 3: 0}
    rows = [[r % 2 == 1 and c != gaps[r % 4] for c in range(side)] for r in range(side)]
    return Maze.from_rows(rows, (0, 0), (side - 1, side - 1))


def walled_room(side):
    """An open room whose goal is walled off, so that a search visits every other cell."""
    walls = bytearray(side * side)
    walls[-2] = walls[-1 - side] = 1
    return Maze(side, side, bytes(walls), (0, 0), (side - 1, side - 1))


def mazes(side=9):
    sides = st.integers(1, side)
    density = st.sampled_from([0.3, 0.2, 0.4, 0.0])
    return st.builds(random_maze, st.integers(0, 2**32), sides, sides, density)


orders = st.sampled_from(ORDERS)


def graph(maze):
    """The roads of a maze as a networkx graph, for answers that owe nothing to our solvers."""
    roads = nx.grid_2d_graph(maze.rows, maze.cols)
    roads.remove_nodes_from([(r, c) for r, c in list(roads) if maze.walls[r * maze.cols + c]])
    return roads
