"""What the lessons claim in words, checked against the solvers or networkx."""

from dataclasses import replace
from itertools import combinations

import networkx as nx
import pytest

from tests.mazes import graph, priced_graph
from webapp.lessons import LESSONS
from webapp.maze import ORDERS
from webapp.replayable import REPLAYABLE
from webapp.solvers import SOLVERS
from webapp.trace import solve


def with_wall(maze, cell):
    walls = bytearray(maze.walls)
    walls[maze.index(cell)] = 1
    return replace(maze, walls=bytes(walls))


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("array", "8 rows and 7 columns"),
        ("backtracking", "give up 3 cells"),
        ("backtracking", "12 calls are on the stack"),
        ("order", "1 move away"),
        ("stack", "here 15 cells"),
        ("stack", "Right, to (1,2)"),
        ("shortest", "only 16 cells, yet it has 184 routes"),
        ("cost", "it visits just 9 cells"),
        ("cost", "takes 6 moves more"),
        ("wall", "only 13 moves away"),
    ],
)
def test_a_figure_in_the_text(client, name, claim):
    assert claim in client.get(f"/learn/{name}").text


@pytest.mark.parametrize("cell", [(1, 3), (1, 4)])
def test_one_wall_cuts_the_goal_off(cell):
    maze = LESSONS["array"].maze
    assert not nx.has_path(graph(with_wall(maze, cell)), maze.start, maze.goal)


def test_any_order_that_begins_with_right_goes_straight_to_the_goal():
    maze = LESSONS["order"].maze
    lengths = {solve(maze, SOLVERS["recursive"], o).moves for o in ORDERS if o.startswith("R")}
    assert lengths == {1}


def test_the_last_lessons_maze_hides_no_dead_ends_until_it_gets_the_answers_wall(client):
    def maps(maze):
        return [solve(maze, REPLAYABLE[name]).final for name in ("recursive", "no-dead-ends")]

    text, maze = client.get("/learn/mistakes").text, LESSONS["mistakes"].maze
    assert "On this maze its map is right all the same" in text
    right, its = maps(maze)
    assert its == right

    assert "A wall at (5,4)" in text
    right, its = maps(with_wall(maze, (5, 4)))
    assert its != right
    assert its == bytes(right).replace(b"\3", b"\2")


def test_only_dijkstra_and_a_star_go_round_the_mud_and_a_star_visits_fewer():
    maze = LESSONS["cost"].maze
    runs = {name: solve(maze, SOLVERS[name]) for name in ("bfs", "dijkstra", "greedy", "astar")}
    cheapest = nx.dijkstra_path_length(priced_graph(maze, "4"), maze.start, maze.goal)
    for name, trace in runs.items():
        goes_round = name in ("dijkstra", "astar")
        assert (trace.cost == cheapest) == goes_round != any(map(maze.is_mud, trace.route))
    assert runs["greedy"].visited_count < runs["astar"].visited_count
    assert runs["astar"].visited_count < 0.6 * runs["dijkstra"].visited_count


def test_dijkstra_crosses_one_cell_of_mud_but_not_two_whichever_are_dried():
    maze = LESSONS["cost"].maze
    between = [(4, col) for col in range(4, 9)]
    for left in [*combinations(between, 1), *combinations(between, 2)]:
        dried = {maze.index(cell) for cell in between if cell not in left}
        mud = bytes(wet and at not in dried for at, wet in enumerate(maze.mud))
        route = solve(replace(maze, mud=mud), SOLVERS["dijkstra"]).route
        assert (set(between) <= set(route)) == (len(left) == 1)


def test_the_wall_follower_circles_the_island_until_it_gets_the_answers_wall(client):
    maze, follower = LESSONS["wall"].maze, SOLVERS["wall-follower"]
    assert all(solve(maze, follower, order).circled for order in ORDERS)
    assert (7, 5) in solve(maze, follower).visited  # The cell before the door.
    assert "Put it at (5,9)" in client.get("/learn/wall").text
    assert solve(with_wall(maze, (5, 9)), follower).route


def test_a_lesson_that_does_not_exist_is_not_found(client):
    assert client.get("/learn/seventh").status_code == 404
