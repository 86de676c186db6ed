import random
from itertools import product

import networkx as nx
import pytest

from webapp.checking.judge import covering
from webapp.checking.judge.covering import UndecidedError, one_route_covers


def ends_of_covering_routes(cells, start):
    """Walk every route from the start."""
    roads = nx.grid_2d_graph(7, 7).subgraph(cells).copy()
    ends, todo = set(), [(start,)]
    while todo:
        route = todo.pop()
        if len(route) == len(cells):
            ends.add(route[-1])
        todo += [(*route, near) for near in roads[route[-1]] if near not in route]
    return ends


def test_it_agrees_with_walking_every_route():
    rng, answers = random.Random(1), []
    for _ in range(150):
        grid = list(product(range(rng.randint(3, 4)), range(rng.randint(4, 6))))
        cells = rng.sample(grid, len(grid) - rng.randint(1, 5))
        ends = ends_of_covering_routes(cells, cells[0])
        for goal in cells:
            answers.append(one_route_covers(cells, cells[0], goal))
            assert answers[-1] == (goal in ends), (cells, goal)
    assert answers.count(True) > 100


@pytest.mark.parametrize(
    ("rows", "cols", "holes", "start"),
    [(5, 5, {(1, 2), (2, 0), (4, 4)}, (2, 1)), (4, 7, {(0, 6), (2, 1), (3, 4)}, (0, 2))],
)
def test_patches_where_a_choice_must_be_taken_back(rows, cols, holes, start):
    cells = set(product(range(rows), range(cols))) - holes
    ends = {goal for goal in cells if one_route_covers(cells, start, goal)}
    assert ends == ends_of_covering_routes(cells, start)


def test_a_loop_that_hangs_by_one_link_cannot_be_joined():
    corridor = [(0, col) for col in range(5)]
    beside = [(1, 2), (1, 3), (2, 2), (2, 3)]
    assert one_route_covers(corridor + beside, (0, 0), (0, 4))
    bend = [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (0, 3)]
    hanging = [(2, 3), (2, 4), (3, 3), (3, 4)]
    assert one_route_covers(bend, (0, 0), (0, 3))
    assert not one_route_covers(bend + hanging, (0, 0), (0, 3))


def test_it_gives_up_rather_than_guess(monkeypatch):
    monkeypatch.setattr(covering, "EFFORT", 10)
    monkeypatch.setattr(covering, "EFFORT_PER_CELL", 0)
    with pytest.raises(UndecidedError):
        one_route_covers(list(product(range(5), range(5))), (0, 0), (4, 4))
