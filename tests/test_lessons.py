"""What the lessons claim in words, checked against the solvers or networkx."""

from dataclasses import replace

import networkx as nx
import pytest

from tests.mazes import graph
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


def test_there_is_no_seventh_lesson(client):
    assert client.get("/learn/seventh").status_code == 404
