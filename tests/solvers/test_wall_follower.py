import pytest
from hypothesis import given

from tests.mazes import drawn, graph, mazes, movements, orders
from webapp.generators import generate
from webapp.maze import CLASSIC, ORDERS
from webapp.solvers import SOLVERS
from webapp.trace import solve

FOLLOWER = SOLVERS["wall-follower"]
FACING = {"D": 1, "R": 1j, "U": -1, "L": -1j}
"""A cell is row + column × i, so that a turn to the right is a product with -i."""


def walk(maze, order):
    """Each cell that it stands on, and its route, as docs/solvers.md words them."""
    roads = {complex(*cell): cell for cell in graph(maze)}
    here, facing = complex(*maze.start), FACING[order[0]]
    walked, route, stood = [maze.start], [maze.start], set()
    while roads[here] != maze.goal:
        open_ways = [facing * turn for turn in (-1j, 1, 1j, -1) if here + facing * turn in roads]
        if (here, facing) in stood or not open_ways:
            return walked, []
        stood.add((here, facing))
        here, facing = here + open_ways[0], open_ways[0]
        walked.append(roads[here])
        route = route[: route.index(roads[here])] if roads[here] in route else route
        route.append(roads[here])
    return walked, route


@given(mazes(10), orders, movements)
def test_it_walks_with_its_right_hand_on_the_wall_whatever_the_rule(maze, order, movement):
    trace = solve(maze, FOLLOWER, order, movement)
    moves = [cell for kind, cell in trace.steps() if kind.walks]
    assert ([maze.start, *moves], trace.route) == walk(maze, order)
    assert trace.circled == (bool(moves) and not trace.route)


@pytest.mark.parametrize("name", ["backtracker", "prim", "division"])
def test_it_solves_any_perfect_maze_by_its_one_route(name):
    for seed, order in enumerate(ORDERS[::3]):
        maze = generate(name, 13, 17, seed)
        assert solve(maze, FOLLOWER, order).route == solve(maze, SOLVERS["bfs"]).route


def test_going_round_in_circles_is_not_the_same_as_no_route():
    circling = solve(drawn("S..../...../..E../...../....."), FOLLOWER)
    assert (circling.circled, circling.moves, circling.shortest) == (True, None, 4)
    walled_in = solve(drawn("S#E"), FOLLOWER)
    assert (walled_in.circled, walled_in.moves, walled_in.shortest) == (False, None, None)


def test_it_blames_no_island_when_it_never_met_a_wall():
    assert "never met a wall" in solve(CLASSIC, FOLLOWER, "URDL").last.says
    assert "never met a wall" not in solve(drawn("S../.E./..."), FOLLOWER).last.says
