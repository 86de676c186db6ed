"""Mazes for tests: drawn by hand, or at random."""

import math
import random
from dataclasses import replace

import networkx as nx
from hypothesis import strategies as st

from webapp.maze import ORDERS, Maze
from webapp.movement import MOVEMENTS


def drawn(picture, start=None, goal=None):
    """A maze from rows such as "S.#/.~E", where ~ is mud."""
    rows = picture.split("/")
    marks = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    walls = [[mark == "#" for mark in row] for row in rows]
    maze = Maze.from_rows(walls, start or marks["S"], goal or marks["E"])
    return replace(maze, mud=bytes(mark == "~" for row in rows for mark in row))


def random_maze(seed, rows, cols, density=0.3):
    """Scattered walls, with both ends anywhere. It may have no route."""
    rng = random.Random(seed)
    walls = bytearray(rng.random() < density for _ in range(rows * cols))
    start, goal = rng.randrange(rows * cols), rng.randrange(rows * cols)
    walls[start] = walls[goal] = 0
    return Maze(rows, cols, bytes(walls), divmod(start, cols), divmod(goal, cols))


def muddied(maze, seed=0, share=0.3):
    """The same maze, with mud on some of its road. The ends get their share."""
    rng = random.Random(seed)
    return replace(maze, mud=bytes(not wall and rng.random() < share for wall in maze.walls))


def serpentine(side):
    """One corridor that winds from corner to corner."""
    gaps = {1: side - 1, 3: 0}
    rows = [[r % 2 == 1 and c != gaps[r % 4] for c in range(side)] for r in range(side)]
    rows[-1][-1] = False
    return Maze.from_rows(rows, (0, 0), (side - 1, side - 1))


def walled_room(side):
    """An open room whose goal is walled off, so that a search visits every other cell."""
    walls = bytearray(side * side)
    walls[-2] = walls[-1 - side] = 1
    return Maze(side, side, bytes(walls), (0, 0), (side - 1, side - 1))


def hardest_for(solver, side):
    """A maze of this side in which the solver visits all the road, or nearly, under any rule."""
    if solver == "bidirectional":  # It would see at once that a goal is walled off.
        return Maze(side, side, bytes(side * side), (0, 0), (side - 1, side - 1))
    maze = serpentine(side) if solver == "wall-follower" else walled_room(side)
    walls = bytearray(maze.walls)
    walls[-1], walls[-2], walls[-1 - side], walls[-2 - side] = 0, 1, 1, 1
    return replace(maze, walls=bytes(walls))


def mazes(side=9):
    sides = st.integers(1, side)
    density = st.sampled_from([0.3, 0.2, 0.4, 0.0])
    return st.builds(random_maze, st.integers(0, 2**32), sides, sides, density)


def muddy_mazes(side=9):
    return st.builds(muddied, mazes(side), st.integers(0, 2**32), st.sampled_from([0.3, 0.6, 0.0]))


# The same characters as st.text()'s own, which it finds in a new checkout by encoding every one.
characters = st.characters(exclude_categories=["Cs"])
orders = st.sampled_from(ORDERS)
movements = st.sampled_from(list(MOVEMENTS.values()))


def graph(maze):
    """The roads of a maze as a networkx graph, for answers that owe nothing to our solvers."""
    roads = nx.grid_2d_graph(maze.rows, maze.cols)
    roads.remove_nodes_from([(r, c) for r, c in list(roads) if maze.walls[r * maze.cols + c]])
    return roads


def priced_graph(maze, moves):
    """The moves that the rule of this name allows, each with its cost as its weight."""
    roads = graph(maze).to_directed()
    for r, c in list(roads) if moves != "4" else []:
        for to_r, to_c in [(r + 1, c + 1), (r + 1, c - 1), (r - 1, c + 1), (r - 1, c - 1)]:
            has_room = (r, to_c) in roads and (to_r, c) in roads
            if (to_r, to_c) in roads and (moves == "8" or has_room):
                roads.add_edge((r, c), (to_r, to_c))
    for here, there, edge in roads.edges(data=True):
        muddy = maze.mud and maze.mud[there[0] * maze.cols + there[1]]
        edge["weight"] = math.dist(here, there) * (5 if muddy else 1)
    return roads
