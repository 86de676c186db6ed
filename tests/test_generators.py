import json
from collections import Counter
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mazes import graph
from webapp import generators
from webapp.generators import GENERATORS, generate
from webapp.link import encode
from webapp.maze import MazeError
from webapp.solvers.bfs import shortest_moves

PERFECT = sorted(set(GENERATORS) - {"scatter"})
sides, seeds = st.integers(1, 14), st.integers(0, 2**40)
# Release 405d572 made these mazes. Lines may be added, never changed.
RELEASED = json.loads((Path(__file__).parent / "data/seeds.json").read_text())


@pytest.mark.parametrize("name", GENERATORS)
def test_a_seed_gives_the_maze_that_it_always_gave(name):
    cases = [case for case in RELEASED if case["generator"] == name]
    assert cases
    for case in cases:
        maze = generate(name, case["rows"], case["cols"], case["seed"], case["loops"])
        assert encode(maze) == case["code"], case


@pytest.mark.parametrize("name", GENERATORS)
@settings(max_examples=50)
@given(sides, sides, seeds, st.integers(0, 100))
def test_any_size_has_a_route(name, rows, cols, seed, loops):
    maze = generate(name, rows, cols, seed, loops)
    assert (maze.rows, maze.cols) == (rows, cols)
    assert nx.has_path(graph(maze), maze.start, maze.goal)
    assert maze.start != maze.goal or rows * cols == 1


@pytest.mark.parametrize("name", PERFECT)
@settings(max_examples=30)
@given(st.integers(3, 14), st.integers(3, 14), seeds)
def test_without_loops_the_roads_are_a_tree_and_no_wall_is_thick(name, rows, cols, seed):
    roads = graph(generate(name, rows, cols, seed))
    assert nx.is_tree(roads)
    for r in range(rows - 1):
        for c in range(cols - 1):
            assert any(cell in roads for cell in [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)])


@pytest.mark.parametrize("name", GENERATORS)
def test_more_loops_give_more_cycles(name):
    cycles = [len(nx.cycle_basis(graph(generate(name, 21, 21, 1, x)))) for x in (0, 20, 60, 100)]
    assert cycles == sorted(set(cycles))


@pytest.mark.parametrize("name", GENERATORS)
def test_a_seed_gives_one_maze_through_the_only_stable_method(name, monkeypatch):
    maze = generate(name, 15, 16, 7, 10)

    class Stable:
        def __init__(self, seed):
            self.random = Random(seed).random

    monkeypatch.setattr(generators, "Random", Stable)
    assert generate(name, 15, 16, 7, 10) == maze != generate(name, 15, 16, 8, 10)


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("size", [(2048, 1), (3, 2048)])
def test_the_thinnest_mazes_have_a_route(name, size):
    assert shortest_moves(generate(name, *size, seed=1)) >= 2046


def test_wilson_makes_every_tree_about_equally_often():
    made = Counter(generate("wilson", 5, 7, seed).walls for seed in range(3000))
    assert len(made) == len(list(nx.SpanningTreeIterator(nx.grid_2d_graph(2, 3))))
    assert max(made.values()) < 1.4 * min(made.values())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("eller", 5, 5, 1), "backtracker"),
        (("prim", 0, 5, 1), "limit"),
        (("prim", 2048, 2048, 1), "limit"),
        (("prim", 5, 5, -1), "seed"),
        (("prim", 5, 5, 1, 101), "percentage"),
    ],
)
def test_bad_values_are_refused(arguments, cause):
    with pytest.raises(MazeError, match=cause):
        generate(*arguments)
