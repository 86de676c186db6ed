from itertools import accumulate
from math import sqrt

import pytest

from tests.mazes import drawn, priced_graph, random_maze
from webapp.maze import MAX_CELLS, ORDERS
from webapp.movement import DIAGONAL, EIGHT, MOVEMENTS, MUD_COST, amount, cost_of
from webapp.solvers.search import Search


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("URDL", "up up-right right down-right down down-left left up-left"),
        ("DRUL", "down down-right right up-right up up-left left down-left"),
        ("DURL", "down up up-right right left down-left down-right up-left"),
        ("LRDU", "left right down-right down up up-left up-right down-left"),
    ],
)
def test_diagonals_stand_between_right_angles_and_the_rest_come_last(order, words):
    assert EIGHT.in_words(order) == ", ".join(words.split())


def test_each_order_has_all_eight_ways_and_no_two_are_alike():
    orders = {tuple(EIGHT.ways(order)) for order in ORDERS}
    assert len(orders) == 24
    assert {(len(ways), len(set(ways))) for ways in orders} == {(8, 8)}


@pytest.mark.parametrize("movement", MOVEMENTS.values(), ids=MOVEMENTS)
@pytest.mark.parametrize("size", [(1, 1), (1, 5), (5, 1), (2, 2), (6, 2), (2, 6), (7, 8)])
def test_a_cells_moves_are_the_rules_even_in_a_narrow_maze(movement, size):
    for seed, order in enumerate(ORDERS[::4]):
        maze = random_maze(seed, *size)
        moves, roads = Search(maze, order, movement).moves, priced_graph(maze, movement.name)
        for cell in roads:
            here = maze.index(cell)
            around = [maze.cell(here + move) for move in moves[here] if not maze.walls[here + move]]
            assert around == list(movement.neighbours(maze, cell, order))
            assert sorted(around) == sorted(roads[cell])


def test_mud_costs_only_on_the_way_in():
    maze = drawn("~~./..~", start=(0, 0), goal=(1, 2))
    assert cost_of(maze, [(0, 0), (1, 0)]) == 1
    assert cost_of(maze, [(0, 0), (0, 1), (1, 2)]) == pytest.approx(5 + 5 * sqrt(2))


def test_the_dearest_route_of_the_largest_maze_still_adds_up_exactly():
    most = MAX_CELLS * MUD_COST * DIAGONAL
    assert list(accumulate([most, DIAGONAL, -most]))[-1] == DIAGONAL
    assert pytest.approx(sqrt(2), abs=1e-10) == DIAGONAL


def test_a_cost_has_decimals_only_if_it_needs_them():
    assert [amount(cost) for cost in (0, 1200.0, 9 * DIAGONAL)] == ["0", "1,200", "12.73"]
