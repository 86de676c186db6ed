"""Depth-first runs that choose their order afresh at each cell, made with none of our solvers."""

import random

from tests.mazes import graph
from webapp.checking import UnclearError, check


def answer(maze, text):
    """Which of the three answers an output gets."""
    try:
        return "correct" if check(maze, text).correct else "wrong"
    except UnclearError:
        return "unclear"


def printed(maze, digits, between=" "):
    return "\n".join(between.join(map(str, row)) for row in maze.split(digits)) + "\n"


def final_map(maze, route, dead):
    digits = bytearray(maze.walls)
    for cell in [*route, *dead]:
        digits[maze.index(cell)] = 3 if cell in dead else 6 if cell == maze.goal else 2
    return bytes(digits)


def every_final_map(maze):
    """Try every choice at every cell."""
    roads, finals = graph(maze), set()
    todo = [((maze.start,), frozenset())]
    seen = set(todo)
    while todo:
        route, dead = todo.pop()
        if not route or route[-1] == maze.goal:
            finals.add(final_map(maze, route, dead))
            continue
        ways = [near for near in roads[route[-1]] if near not in route and near not in dead]
        states = {((*route, near), dead) for near in ways} or {(route[:-1], dead | {route[-1]})}
        todo += states - seen
        seen |= states
    return finals


def shuffled_final_map(maze, seed):
    """What a student's program prints when it shuffles its directions in every call."""
    roads, rng = graph(maze), random.Random(seed)
    route, seen = [maze.start], {maze.start}
    while route and route[-1] != maze.goal:
        if ways := [near for near in roads[route[-1]] if near not in seen]:
            route.append(rng.choice(ways))
            seen.add(route[-1])
        else:
            route.pop()
    return final_map(maze, route, seen - set(route))
