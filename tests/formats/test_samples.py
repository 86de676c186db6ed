"""Other people's files, where a folder of them lies beside the checkout."""

from dataclasses import replace
from pathlib import Path

import networkx as nx
import pytest

from tests.mazes import graph
from webapp.formats import read
from webapp.maze import parse_order
from webapp.movement import EIGHT_STRICT
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve

SAMPLES = Path(__file__).parents[3] / "shared/samples"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample files are not here")


def opened(name, **answers):
    return read((SAMPLES / name).read_bytes(), **answers)


def answer(maze):
    try:
        return maze.rows, maze.cols, nx.shortest_path_length(graph(maze), maze.start, maze.goal)
    except nx.NetworkXNoPath:
        return maze.rows, maze.cols, None


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("cs50/maze1.txt", (6, 7, 10)),
        ("cs50/maze2.txt", (16, 29, 30)),
        ("pacman/tinyMaze.lay", (7, 7, 8)),
        ("pacman/mediumMaze.lay", (18, 36, 68)),
        ("cs106b/5x7.maze", (5, 7, 10)),
        ("cs106b/21x23.maze", (21, 23, 54)),
        ("runestone/maze2.txt", (11, 22, 21)),
        ("hash-grid/se-maze.txt", (5, 5, 10)),
        ("hash-grid/sg-maze1.txt", (6, 6, 11)),
        ("hash-grid/baeldung-maze1.txt", (12, 10, 20)),
        ("hash-grid/mcmaster-direct.maz.txt", (7, 8, 11)),
        ("binary-header/rc-maze.txt", (5, 5, 16)),
        ("binary-header/wh-input.txt", (5, 5, 4)),
        ("png/tiny.png", (10, 10, 15)),
        ("png/normal.png", (41, 41, 308)),
    ],
)
def test_opens_by_itself(name, listed):
    assert answer(opened(name).maze) == listed


@pytest.mark.parametrize(
    ("name", "answers", "listed"),
    [
        ("hash-grid/spaced-maze3.txt", {"roles": {"R": "start", "C": "goal"}}, (5, 11, 18)),
        ("binary-header/oneopen-grid.txt", {"roles": {"1": "road"}}, (14, 7, 18)),
        ("binary-header/csv-maze3.txt", {"roles": {"200": "start", "201": "goal"}}, (7, 12, 31)),
        (
            "plus-dash/dfs-maze3.txt",
            {"roles": {"b": "start", "c": "goal", "O": "road"}},
            (11, 15, 20),
        ),
        ("micromouse/alljapan-001-1980.txt", {"goal": (17, 17)}, (33, 33, 58)),
        ("micromouse/001.txt", {"goal": (17, 17)}, (33, 33, None)),
    ],
)
def test_opens_after_one_question(name, answers, listed):
    assert opened(name).question
    assert answer(opened(name, **answers).maze) == listed


@pytest.mark.parametrize(
    ("name", "start", "goal", "listed"),
    [
        ("movingai/arena.map", (3, 1), (45, 47), (49, 49, 88)),
        ("movingai/maze512-32-9.map", (1, 1), (510, 510), (512, 512, 1838)),
    ],
)
def test_opens_with_the_ends_given(name, start, goal, listed):
    maze = opened(name, start=start, goal=goal).maze
    assert (maze.rows, maze.cols, shortest_moves(maze)) == listed


def test_the_stray_symbol_is_named_with_its_place():
    assert "'#' at (2,4)" in opened("cs106b/malformed.maze").question.text


@pytest.mark.parametrize(("order", "moves"), [("LRDU", 130), ("UDRL", 246)])
def test_the_published_depth_first_lengths(order, moves):
    maze = opened("pacman/mediumMaze.lay").maze
    assert solve(maze, SOLVERS["recursive"], parse_order(order)).moves == moves


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_the_published_costs_of_a_moving_ai_map(name):
    scenarios = (SAMPLES / "movingai/arena.map.scen").read_text().splitlines()[1:]
    arena = opened("movingai/arena.map", start=(11, 1), goal=(12, 1)).maze
    assert len(scenarios) == 160
    for scenario in scenarios:
        *_, x, y, goal_x, goal_y, cost = scenario.split()
        maze = replace(arena, start=(int(y), int(x)), goal=(int(goal_y), int(goal_x)))
        trace = solve(maze, SOLVERS[name], movement=EIGHT_STRICT)
        # The file gives six significant digits.
        assert trace.cost == pytest.approx(float(cost), rel=5e-6), scenario
