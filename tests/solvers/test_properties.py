from itertools import combinations

import networkx as nx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.mazes import (
    drawn,
    mazes,
    movements,
    muddied,
    muddy_mazes,
    orders,
    priced_graph,
    random_maze,
    walled_room,
)
from tests.solvers.textbook import FIRST_OUT, queue_search
from webapp.generators import generate
from webapp.maze import ORDERS
from webapp.movement import MOVEMENTS
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.solvers.priority_queue import PriorityQueue
from webapp.trace import solve


def small_enough_for(name):
    return muddy_mazes(3 if name == "exhaustive" else 12)


@pytest.mark.parametrize("name", SOLVERS)
def test_a_route_is_a_valid_walk_with_its_true_cost_beside_the_best(name):
    @given(small_enough_for(name), orders, movements)
    def check(maze, order, movement):
        trace = solve(maze, SOLVERS[name], order, movement)
        roads = priced_graph(maze, "4" if name == "wall-follower" else movement.name)
        ends = maze.start, maze.goal
        if not nx.has_path(roads, *ends):
            assert (trace.route, trace.cost, trace.shortest, trace.cheapest) == ([], *[None] * 3)
            return
        assert trace.shortest == nx.shortest_path_length(roads, *ends)
        assert trace.cheapest == pytest.approx(nx.dijkstra_path_length(roads, *ends))
        if trace.circled:
            return
        assert (trace.route[0], trace.route[-1]) == ends
        assert nx.is_simple_path(roads, trace.route)
        assert trace.cost == pytest.approx(nx.path_weight(roads, trace.route, "weight"))
        if name in ("bfs", "bidirectional", "exhaustive"):
            assert trace.moves == trace.shortest

    check()


@pytest.mark.parametrize("name", SOLVERS)
def test_the_final_map_is_the_route_and_the_other_visited_cells(name):
    @settings(max_examples=40)
    @given(small_enough_for(name), orders, movements)
    def check(maze, order, movement):
        trace = solve(maze, SOLVERS[name], order, movement)
        expected = dict.fromkeys(trace.visited, 3) | dict.fromkeys(trace.route, 2)
        expected |= dict.fromkeys(trace.route[-1:], 6)
        assert {maze.cell(at): d for at, d in enumerate(trace.final) if d > 1} == expected
        assert trace.visited_count == len(expected)

    check()


@given(mazes(12), orders)
def test_with_no_mud_or_diagonals_dijkstra_is_breadth_first(maze, order):
    dijkstra, bfs = (solve(maze, SOLVERS[name], order) for name in ("dijkstra", "bfs"))
    assert (dijkstra.visited, dijkstra.route) == (bfs.visited, bfs.route)


@given(mazes(4), orders, movements)
def test_exhaustive_counts_the_simple_paths(maze, order, movement):
    assume(len(maze.walls) <= 9 or not movement.diagonals)
    trace = solve(maze, SOLVERS["exhaustive"], order, movement)
    paths = nx.all_simple_paths(priced_graph(maze, movement.name), maze.start, maze.goal)
    assert trace.complete
    assert trace.routes == len(list(paths))


@given(mazes(12), orders, movements)
def test_stack_leaves_no_detour(maze, order, movement):
    route = solve(maze, SOLVERS["stack"], order, movement).route
    roads = priced_graph(maze, movement.name)
    for (i, here), (j, there) in combinations(enumerate(route), 2):
        assert roads.has_edge(here, there) == (j == i + 1)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_peak_of_a_long_run_is_the_largest_that_its_list_ever_was(name):
    for maze in [random_maze(3, 120, 120), generate("prim", 151, 151, seed=1), walled_room(120)]:
        trace = solve(maze, SOLVERS[name])
        kinds, memory, size, largest = trace.solver.kinds, trace.solver.memory, 0, 0
        changes = {
            number: (sum(map(kind.adds, memory)), sum(map(kind.removes, memory)))
            for number, kind in kinds.items()
        }
        for added, removed in map(changes.get, trace.kinds):
            largest = max(largest, size + added)
            size += added - removed
        assert trace.peak == largest


@pytest.mark.parametrize("moves", MOVEMENTS)
@pytest.mark.parametrize("name", FIRST_OUT)
def test_a_search_with_a_queue_takes_the_textbooks_steps(name, moves):
    seen = set()
    for seed, order in enumerate(ORDERS):
        maze = muddied(random_maze(seed, 10, 12, 0.2), seed, share=seed % 2 * 0.3)
        expected = [(word, at.cell) for word, at, _ in queue_search(name, maze, order, moves)]
        taken = [
            ("again" if "again" in kind.log else kind.line, cell)
            for kind, cell in solve(maze, SOLVERS[name], order, MOVEMENTS[moves]).steps()
            if kind.line not in ("follow", "done", "empty")
        ]
        assert taken == expected
        seen |= {word for word, _ in expected}
    # With four directions, the first way that Dijkstra finds into a cell is its cheapest.
    pushes_twice = name == "astar" or (name == "dijkstra" and moves != "4")
    assert ({"again", "discard"} <= seen) == pushes_twice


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
