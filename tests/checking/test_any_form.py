"""Random routes on random mazes, in every form, among random log lines. networkx is the judge."""

import random

import networkx as nx
import pytest

from tests.checking.printers import FORMS, log_lines
from tests.checking.runs import answer
from tests.mazes import drawn, graph, random_maze

ROUNDS = 25


def random_route(rng):
    """A maze, and a route of two moves or more that need not be a shortest one."""
    while True:
        maze = random_maze(rng.random(), rng.randint(2, 9), rng.randint(2, 9), rng.random() * 0.4)
        roads = graph(maze)
        nx.set_edge_attributes(roads, {edge: rng.random() ** 4 for edge in roads.edges}, "weight")
        if nx.has_path(roads, maze.start, maze.goal):
            route = nx.shortest_path(roads, maze.start, maze.goal, "weight")
            if len(route) > 3:
                return maze, route


def with_one_fault(maze, route, form, rng):
    """The route through a wall, cut short, or with a cell left out. None if that is no fault."""
    fault = rng.choice(["wall", "short"] if form.startswith("moves") else ["wall", "short", "gap"])
    if fault == "wall":
        floor = nx.grid_2d_graph(maze.rows, maze.cols)
        nx.set_edge_attributes(floor, {edge: rng.random() for edge in floor.edges}, "weight")
        cells = nx.shortest_path(floor, maze.start, maze.goal, "weight")
        return None if all(map(maze.is_road, cells)) else cells
    at = rng.randrange(1, len(route) - 1)
    cells = route[: at + 1] if fault == "short" else route[:at] + route[at + 1 :]
    # A drawing has no order, so what is left of it may be another route.
    marked = graph(maze).subgraph({*cells, maze.goal})
    return None if form.startswith("map") and nx.has_path(marked, maze.start, maze.goal) else cells


def among_log(maze, rng, *answers):
    lines = log_lines(maze, rng)
    for text in answers:
        lines += [text, *log_lines(maze, rng), "--"]
    return "\n".join(lines)


def leaves_no_doubt(maze, route):
    """A drawing needs walls to line it up. One of all the road may be the unsolved maze."""
    return maze.walls.count(1) >= 3 and len(route) < maze.walls.count(0)


def is_plain_to_see(maze, cells):
    """A faulty route is still known for one if it has some length, and leaves most walls whole."""
    crossed = sum(not maze.is_road(cell) for cell in cells)
    return len(cells) > 3 and maze.walls.count(1) > 2 * crossed + 2


@pytest.mark.parametrize("form", FORMS)
def test_a_valid_route_is_correct(form):
    rng = random.Random(form)
    for _ in range(ROUNDS):
        maze, route = random_route(rng)
        text = among_log(maze, rng, FORMS[form](maze, route))
        allowed = ["correct"] if leaves_no_doubt(maze, route) else ["correct", "unclear"]
        assert answer(maze, text) in allowed, f"{maze} {maze.split(maze.walls)}\n{text}"


@pytest.mark.parametrize("form", FORMS)
def test_a_route_with_one_fault_is_never_correct(form):
    rng = random.Random(form)
    for _ in range(2 * ROUNDS):
        maze, route = random_route(rng)
        if cells := with_one_fault(maze, route, form, rng):
            text = among_log(maze, rng, FORMS[form](maze, cells))
            certain = is_plain_to_see(maze, cells) and not all(map(maze.is_road, cells))
            allowed = ["wrong"] if certain else ["wrong", "unclear"]
            assert answer(maze, text) in allowed, f"{maze} {maze.split(maze.walls)}\n{text}"


@pytest.mark.parametrize("seed", range(4))
def test_of_a_map_and_a_route_neither_hides_the_other(seed):
    rng = random.Random(seed)
    for _ in range(2 * ROUNDS):
        maze, route = random_route(rng)
        forms = [rng.choice([f for f in FORMS if f.startswith("map") == m]) for m in (True, False)]
        rng.shuffle(forms)
        right = [FORMS[form](maze, route) for form in forms]
        text = among_log(maze, rng, *right)
        assert answer(maze, text) != "wrong", f"{maze} {maze.split(maze.walls)}\n{text}"
        cells = with_one_fault(maze, route, forms[0], rng)
        if cells and is_plain_to_see(maze, cells):
            text = among_log(maze, rng, *rng.sample([FORMS[forms[0]](maze, cells), right[1]], 2))
            assert answer(maze, text) != "correct", f"{maze} {maze.split(maze.walls)}\n{text}"


@pytest.mark.parametrize("end", ["", "\n"])
def test_a_last_line_of_log_is_no_part_of_the_route_above_it(end):
    text = f"(0,0)\n(0,1)\n(0,2)\n(1,2)\n(1,0) is a dead end{end}"
    assert answer(drawn("S../.#E"), text) == "correct"


def test_the_last_line_break_begins_no_blank_row_of_a_map():
    assert answer(drawn("../ES"), "1 1\n0 1\n--\n") == "unclear"


def test_one_kind_of_arrow_does_not_excuse_the_others():
    maze = drawn("######/#S..E#/#....#/#....#/######")
    assert answer(maze, "######\n#S>>E#\n#    #\n#    #\n######") == "correct"
    assert answer(maze, "######\n#S>>E#\n#v  ^#\n#v  ^#\n######") == "unclear"
