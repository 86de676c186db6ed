"""The bidirectional search, against rings that networkx measures."""

import networkx as nx
from hypothesis import given

from tests.mazes import drawn, mazes, movements, orders, priced_graph
from webapp.solvers import SOLVERS
from webapp.trace import solve

BIDIRECTIONAL = SOLVERS["bidirectional"]


@given(mazes(12), orders, movements)
def test_the_two_take_turns_a_whole_ring_each(maze, order, movement):
    trace, roads = solve(maze, BIDIRECTIONAL, order, movement), priced_graph(maze, movement.name)
    layers = [list(nx.bfs_layers(roads, end)) for end in (maze.start, maze.goal)]
    rings = [set(ring) for pair in zip(*layers, strict=False) for ring in pair]
    rings += [set(ring) for ring in layers[0][len(layers[1]) :]]
    visits = [cell for kind, cell in trace.steps() if kind.line == "visit"]
    turns = 0
    while visits:
        ring = rings[turns]
        taken, visits = set(visits[: len(ring)]), visits[len(ring) :]
        assert taken == ring if visits or not trace.route else taken <= ring
        turns += 1
    # Each turn but the last brings the two a move nearer, and the last makes them touch.
    assert turns == trace.moves or not trace.route


def test_a_walled_in_goal_is_soon_known_to_be_so():
    trace = solve(drawn("S......./......../.......#/......#E"), BIDIRECTIONAL)
    assert (trace.route, trace.visited) == ([], [(0, 0), (3, 7)])
    assert "goal’s queue is empty" in trace.last.says
