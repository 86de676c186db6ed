from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import drawn, graph, mazes, orders, random_maze, walled_room
from tests.solvers.textbook import FIRST_OUT, queue_search
from webapp.generators import generate
from webapp.maze import ORDERS
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.solvers.priority_queue import PriorityQueue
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


@pytest.mark.parametrize("name", FIRST_OUT)
def test_a_search_with_a_queue_takes_the_textbooks_steps(name):
    seen = set()
    for seed, order in enumerate(ORDERS * 3):
        maze = random_maze(seed, 12, 15, 0.25)
        expected = [(word, entry.cell) for word, entry, _ in queue_search(name, maze, order)]
        taken = [
            ("again" if "again" in kind.log else kind.line, cell)
            for kind, cell in solve(maze, SOLVERS[name], order).steps()
            if kind.line not in ("follow", "done", "empty")
        ]
        assert taken == expected
        seen |= {word for word, _ in expected}
    assert ({"again", "discard"} <= seen) == (name == "astar")


def test_greedy_can_miss_the_shortest_route():
    maze = drawn("......./.#####./S....#E/####.#./####.#./####...")
    assert solve(maze, SOLVERS["greedy"]).moves > shortest_moves(maze)


@given(st.lists(st.none() | st.tuples(st.integers(0, 3), st.integers(0, 2))))
def test_the_priority_queue_is_a_stable_sort(actions):
    queue, waiting = PriorityQueue(), []
    for cell, priority in enumerate(actions):
        assert bool(queue) == bool(waiting)
        if priority:
            queue.push(cell, priority)
            waiting = sorted([*waiting, (priority, cell)])
        elif waiting:
            assert queue.pop() == waiting.pop(0)[1]
