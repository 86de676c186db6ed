"""Each example makes the point that it claims."""

import networkx as nx

from tests.mazes import graph
from webapp.examples import EXAMPLES
from webapp.maze import CLASSIC, DEFAULT_ORDER, parse_order
from webapp.solvers import SOLVERS
from webapp.trace import solve


def run(name, solver="recursive", order=DEFAULT_ORDER):
    return solve(EXAMPLES[name].maze, SOLVERS[solver], parse_order(order))


def shortest(name):
    maze = EXAMPLES[name].maze
    return nx.shortest_path_length(graph(maze), maze.start, maze.goal)


def test_the_classic_comes_first():
    first = next(iter(EXAMPLES.values()))
    assert first.maze == CLASSIC
    assert f"{run('classic').moves} moves. The shortest has {shortest('classic')}." in first.point


def test_the_whole_spiral_is_a_dead_end():
    trace = run("dead-end")
    assert set(trace.visited) == set(graph(trace.maze))
    assert trace.dead_ends > 4 * trace.moves


def test_the_goal_next_door_is_reached_the_long_way_round():
    assert shortest("next-door") == run("next-door", order="RDUL").moves == 1
    assert f"takes {run('next-door').moves}." in EXAMPLES["next-door"].point


def test_with_no_route_every_search_from_the_start_tries_every_cell_in_reach():
    maze = EXAMPLES["no-route"].maze
    for solver in SOLVERS.keys() - {"bidirectional", "wall-follower"}:
        trace = run("no-route", solver)
        assert trace.moves is None
        assert set(trace.visited) == nx.node_connected_component(graph(maze), maze.start)


def test_with_no_border_the_search_meets_every_edge():
    trace = run("no-border")
    rows, cols = map(set, zip(*trace.visited, strict=True))
    assert trace.route
    assert {0, trace.maze.rows - 1} <= rows
    assert {0, trace.maze.cols - 1} <= cols


def test_a_star_fills_the_cup_and_still_finds_a_shortest_route():
    trace = run("trap", "astar")
    cup = {(row, col) for row in range(3, 8) for col in range(4, 10)}
    assert cup <= set(trace.visited) - set(trace.route)
    assert trace.moves == shortest("trap")


def test_the_room_has_as_many_routes_as_it_says():
    trace = run("room", "exhaustive")
    roads = graph(trace.maze)
    routes = len(list(nx.all_simple_paths(roads, trace.maze.start, trace.maze.goal)))
    assert (trace.complete, trace.routes) == (True, routes)
    assert f"{len(roads)} cells, and already {routes} routes" in EXAMPLES["room"].point
