from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given

from tests.mazes import graph, mazes, orders, random_maze, walled_room
from webapp.generators import generate
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve


def small_enough_for(name):
    return mazes(4 if name == "exhaustive" else 14)


@pytest.mark.parametrize("name", SOLVERS)
def test_a_route_is_a_valid_walk_and_is_found_whenever_there_is_one(name):
    @given(small_enough_for(name), orders)
    def check(maze, order):
        route, roads = solve(maze, SOLVERS[name], order).route, graph(maze)
        assert bool(route) == nx.has_path(roads, maze.start, maze.goal)
        if route:
            assert (route[0], route[-1]) == (maze.start, maze.goal)
            assert nx.is_simple_path(roads, route)

    check()


@pytest.mark.parametrize("name", ["bfs", "astar", "exhaustive"])
def test_the_route_is_shortest(name):
    @given(small_enough_for(name), orders)
    def check(maze, order):
        distances = nx.single_source_shortest_path_length(graph(maze), maze.start)
        assert solve(maze, SOLVERS[name], order).moves == distances.get(maze.goal)

    check()


@given(mazes(14))
def test_the_shortest_length_is_networkxs(maze):
    distances = nx.single_source_shortest_path_length(graph(maze), maze.start)
    assert shortest_moves(maze) == distances.get(maze.goal)


@given(mazes(4), orders)
def test_exhaustive_counts_the_simple_paths(maze, order):
    trace = solve(maze, SOLVERS["exhaustive"], order)
    assert trace.complete
    assert trace.routes == len(list(nx.all_simple_paths(graph(maze), maze.start, maze.goal)))


@given(mazes(14), orders)
def test_stack_leaves_no_detour(maze, order):
    route, roads = solve(maze, SOLVERS["stack"], order).route, graph(maze)
    for (i, here), (j, there) in combinations(enumerate(route), 2):
        assert roads.has_edge(here, there) == (j == i + 1)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_peak_of_a_long_run_is_the_largest_that_its_list_ever_was(name):
    for maze in [random_maze(3, 120, 120), generate("prim", 151, 151, seed=1), walled_room(120)]:
        trace = solve(maze, SOLVERS[name])
        memory, size, largest = trace.solver.panels[0].name, 0, 0
        for kind in map(trace.solver.kinds.get, trace.kinds):
            size += kind.adds(memory)
            largest = max(largest, size)
            size -= kind.removes(memory)
        assert trace.peak == largest
