"""What the lessons claim in words, checked against the solvers or networkx."""

from dataclasses import replace

import networkx as nx
import pytest

from tests.mazes import graph
from webapp.lessons import LESSONS
from webapp.maze import ORDERS
from webapp.solvers import SOLVERS
from webapp.trace import solve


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
    walls = bytearray(maze.walls)
    walls[maze.index(cell)] = 1
    assert not nx.has_path(graph(replace(maze, walls=bytes(walls))), maze.start, maze.goal)


def test_any_order_that_begins_with_right_goes_straight_to_the_goal():
    maze = LESSONS["order"].maze
    lengths = {solve(maze, SOLVERS["recursive"], o).moves for o in ORDERS if o.startswith("R")}
    assert lengths == {1}


def test_there_is_no_seventh_lesson(client):
    assert client.get("/learn/seventh").status_code == 404
