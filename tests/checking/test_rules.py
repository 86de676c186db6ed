"""An assignment's rules: at random against searches of the tests' own, and then case by case."""

import random
from collections import deque
from dataclasses import replace

import pytest

from tests.checking.assignments import (
    answer,
    assignment,
    backtrack,
    fewest_moves,
    with_a_frontier,
    written,
)
from tests.checking.printers import FORMS
from tests.checking.runs import final_map, printed
from tests.mazes import drawn
from webapp.checking import Checker, Notation, Rules, UnclearError
from webapp.maze import CLASSIC, ORDERS

SEEDS = range(60)
# These call their numbers row and column, which (x,y) does not change.
BY_NAME = ("list: named", "list: records")


def outputs(maze, rules, route, visited, rng):
    """The route in a few forms, and as a final map in our legend."""
    towards = replace(maze, goal=route[-1])
    for name in rng.sample(sorted(FORMS), 4):
        notation = replace(rules.notation, xy=False) if name in BY_NAME else rules.notation
        yield FORMS[name](towards, written(route, notation) if "list:" in name else route)
    yield printed(maze, final_map(towards, route, visited))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_program_that_keeps_the_rules_is_correct(seed):
    maze, rules, goals = assignment(seed)
    checker, rng = Checker(maze, rules), random.Random(seed)
    search = with_a_frontier if rules.shortest else backtrack
    route, visited = search(maze, goals, rules.order or rng.choice(ORDERS))
    assert checker.runs.shortest == fewest_moves(maze, goals)
    assert answer(checker, "No path")[0] == ("wrong" if route else "correct")
    if not route:
        assert answer(checker, printed(maze, final_map(maze, [], visited)))[0] == "correct"
    for text in outputs(maze, rules, route, visited, rng) if route else ():
        verdict, message = answer(checker, text)
        # A move or two can be too little to tell from a word, or from the unsolved maze.
        assert verdict == "correct" or (verdict == "unclear" and len(route) <= 3), (text, message)
        assert verdict != "correct" or checker.check(text).moves == len(route) - 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_route_that_breaks_a_rule_is_never_correct(seed):
    maze, rules, goals = assignment(seed)
    rules = replace(rules, shortest=rules.shortest or not rules.order)
    checker, rng = Checker(maze, rules), random.Random(seed)
    search = with_a_frontier if rules.shortest else backtrack
    right = rules.order and search(maze, goals, rules.order)[0]
    for order in rng.sample(ORDERS, 3):
        route, visited = backtrack(maze, goals, order)
        too_long = rules.shortest and route and len(route) - 1 > fewest_moves(maze, goals)
        if too_long or (right and set(route) != set(right)):
            for text in outputs(maze, rules, route, visited, rng):
                assert answer(checker, text)[0] != "correct", text
        if too_long:
            assert answer(checker, str(written(route, rules.notation)))[0] == "wrong"


@pytest.mark.parametrize("seed", SEEDS)
def test_another_search_that_tries_directions_in_the_order_is_never_wrong(seed):
    maze, rules, goals = assignment(seed)
    rules = replace(rules, shortest=False, order=rules.order or ORDERS[0])
    checker = Checker(maze, rules)
    for order, take in [(rules.order, deque.popleft), (rules.order[::-1], deque.pop)]:
        route, _ = with_a_frontier(maze, goals, order, take)
        text = str(written(route, rules.notation)) if route else "No path"
        assert answer(checker, text)[0] != "wrong", text


RING = drawn("#####/#S.E#/#.#.#/#...#/#####")
ROOM = drawn("S../.../..E")
FORK = drawn("##.###/#S..E#/#.####/#.####/#.####/#..###/######")
GAPS = drawn("#S####/#...../#.##E#/#.####/#.####")
CLOSED = drawn("#S##/#.E#/####")
DOOR = drawn("#S.##/#.###/#...#/###E#")
ACROSS, ROUND = "#####/#S*E#/#.#.#/#...#/#####", "#####/#S.E#/#*#*#/#***#/#####"
WIDE = drawn("#####/#S.E#/#..##")
SHORTEST, ANY_EXIT = Rules(shortest=True), Rules(any_exit=True)
DRUL, RDUL = Rules(order="DRUL"), Rules(order="RDUL")
FROM_1, XY = Rules(notation=Notation(1)), Rules(notation=Notation(xy=True))
BOTH = Rules(notation=Notation(1, xy=True))

CASES = [
    (RING, SHORTEST, "DDRRUU", "wrong", "has 6 moves, and the shortest has 2"),
    (RING, SHORTEST, "DFS: DDRRUU/BFS: RR", "unclear", "Print only one"),
    (RING, SHORTEST, "DDRRUU/RR/Shortest: RR", "correct", "none is shorter"),
    (RING, SHORTEST, "Best so far: RR/Final path: DDRRUU", "unclear", "Print only one"),
    (RING, SHORTEST, "Best path: DDRRUU/Second best path: RR", "wrong", "a shortest one"),
    (RING, SHORTEST, "Path 1: DDRRUU/Path 2: RR/The shortest path is:/RR", "correct", "2 moves"),
    (RING, SHORTEST, "Path 1: RR/Path 2: DDRRUU/Shortest path: DDRRUU", "wrong", "6 moves"),
    (RING, SHORTEST, f"Shortest path: RR/{ROUND}", "unclear", "Print only one"),
    (RING, SHORTEST, f"Shortest path:/{ACROSS}/Longest path:/{ROUND}", "correct", "2 moves"),
    (RING, SHORTEST, f"Shortest path:/{ROUND}/Longest path:/{ACROSS}", "wrong", "6 moves"),
    (RING, SHORTEST, f"{ROUND}//{ACROSS}", "unclear", "Print only one"),
    (RING, DRUL, f"{ACROSS}//{ROUND}", "unclear", "Print only one"),
    (drawn("S../.#./..E"), FROM_1, "3 3/1 1/2 1/3 1/3 2/3 3", "correct", "4 moves"),
    (RING, XY, "y x/1 1/1 2/1 3", "correct", ""),
    (GAPS, ANY_EXIT, "(0,1) (1,1) (2,1) (3,1) (4,1) -> exit at (4,1)", "correct", ""),
    (CLOSED, ANY_EXIT, "No way out from (0,1)", "correct", ""),
    (CLOSED, ANY_EXIT, 'if not solve():/    print("No path found")', "unclear", ""),
    (DOOR, Rules(True, any_exit=True), "DDRRD", "correct", "5 moves"),
    (DOOR, Rules(True, any_exit=True), "(0,1) (0,2)", "unclear", "that it came in by"),
    (RING, SHORTEST, "BFS: RR/DFS, not the shortest: DDRRUU", "unclear", "Print only one"),
    (RING, SHORTEST, "#####/#S.E#/#*#*#/#***#/#####//" * 3, "wrong", "a shortest one"),
    (ROOM, Rules(order="DRUL"), "(0,0) (0,1) (0,2) (1,2) (2,2)", "wrong", "numbers swapped"),
    (
        RING,
        SHORTEST,
        "#####/#S*E#/#.#.#/#...#/#####//#####/#S.E#/#*#*#/#***#/#####",
        "unclear",
        "Print only one",
    ),
    (RING, SHORTEST, "#####/#S*E#/#x#x#/#xxx#/#####", "correct", "2 moves"),
    (FORK, SHORTEST, "110111/122261/131111/101111/101111/100111/111111", "correct", "3 moves"),
    (RING, SHORTEST, "RecursionError: too deep/DDRRUU", "wrong", "ran out of stack"),
    (drawn("S.E/.../#.#"), SHORTEST, "SvE/.>^/#.#", "wrong", "4 moves"),
    (RING, RDUL, "DDRRUU", "wrong", "goes right from (1,1) to (1,2)"),
    (RING, DRUL, "RR", "unclear", "breadth-first search gives it"),
    (
        CLASSIC,
        DRUL,
        "RRRRDDDDD",
        "wrong",
        "The orders RDUL, RDLU, RUDL and URDL give exactly this route.",
    ),
    (RING, Rules(order="RLUD"), "DDRRUU", "wrong", "It turns the order round"),
    (ROOM, Rules(True, "DRUL"), "DDRR", "correct", "the order DRUL gives"),
    (ROOM, Rules(True, "DRUL"), "RRDD", "wrong", "goes down from (0,0)"),
    (
        FORK,
        RDUL,
        "110111/122261/131111/131111/131111/133111/111111",
        "wrong",
        "(2,1) would hold 0, not 3",
    ),
    (FORK, DRUL, "110111/122261/101111/101111/101111/100111/111111", "correct", "the order DRUL"),
    (
        drawn("####/#SE#/#.##/#.##/#.##/####"),
        DRUL,
        "1111/1261/1011/1011/1011/1111",
        "correct",
        "1 move",
    ),
    (drawn("S.../.#E./...."), Rules(order="RDLU"), "RRD", "unclear", "Does the assignment allow"),
    (RING, FROM_1, "(1,1) (1,2) (1,3)", "wrong", "it counts from 0. Count rows and columns from 1"),
    (RING, XY, "(1,1) (1,2) (1,3)", "wrong", "its cells are (row,column). Print each as (x,y)"),
    (
        RING,
        BOTH,
        "(1,1) (1,2) (1,3)",
        "wrong",
        "are (row,column), counted from 0. Print each as (x,y), counted from 1",
    ),
    (RING, BOTH, "RD", "wrong", "crosses a wall at (3,3)"),
    (RING, BOTH, "No path", "wrong", "from (2,2) to (4,2)"),
    (RING, BOTH, "11111/12361/12101/12201/11111", "wrong", "gap at (3,2)"),
    (RING, XY, "x=1 y=1/x=2 y=1/x=3 y=1", "correct", ""),
    (RING, XY, "y=1 x=1/y=1 x=2/y=1 x=3", "correct", ""),
    (RING, BOTH, "row col/2 2/2 3/2 4", "correct", ""),
    (RING, BOTH, "[(1, 0), (0, 1), (-1, 0), (0, -1)]/(2,2) (3,2) (4,2)", "correct", ""),
    (ROOM, FROM_1, "(1,1)/(1,2)/(1,3)/(2,3)/(3,3)", "correct", ""),
    (GAPS, ANY_EXIT, "DRRRR", "correct", "the shortest has 4"),
    (GAPS, ANY_EXIT, "DRRRD", "wrong", "never reaches an exit. It ends at (2,4)"),
    (GAPS, Rules(True, any_exit=True), "DRRRR", "wrong", "the shortest has 4"),
    (GAPS, ANY_EXIT, "DDDD/DRRRR", "correct", ""),
    (GAPS, ANY_EXIT, "[(0,1), (1,5), (4,1)]/DDDD", "correct", ""),
    (GAPS, ANY_EXIT, "DDDDD", "unclear", "steps out of the maze"),
    (GAPS, ANY_EXIT, "#S####/#*...E/#*##.#/#*####/#E####", "correct", "4 moves"),
    (GAPS, ANY_EXIT, "#S####/#....E/#.##E#/#.####/#E####/Path: DDDD", "correct", ""),
    (
        GAPS,
        ANY_EXIT,
        "121111/122226/131101/131111/131111",
        "wrong",
        "(4,1) is an exit, but holds 3",
    ),
    (GAPS, ANY_EXIT, "121111/122220/101161/101111/101111", "wrong", "(2,4) holds 6"),
    (drawn("#S##/#.#./#E##"), ANY_EXIT, "No path to (1,3)", "unclear", ""),
    (DOOR, ANY_EXIT, "#..##/#*###/#*..#/###.#", "unclear", "that it came in by"),
    (DOOR, ANY_EXIT, "(0,1) (1,1) (2,1)", "wrong", "never reaches an exit"),
    (
        drawn("#.###/#S###/#.###/#...#/###E#"),
        ANY_EXIT,
        "#.###/#.###/#*###/#*..#/###.#",
        "unclear",
        "no exit",
    ),
    (DOOR, ANY_EXIT, "#..##/#*###/#***#/###.#", "correct", "5 moves"),
    (WIDE, ANY_EXIT, "Path: DR", "unclear", "reaches the exit (2,1), but goes on"),
    (CLOSED, ANY_EXIT, "No path", "correct", "no route"),
    (CLOSED, ANY_EXIT, "Path: DR", "wrong", "no gap"),
    (CLOSED, ANY_EXIT, "1211/1261/1111", "unclear", "no gap"),
    (CLOSED, ANY_EXIT, "RecursionError: too deep", "wrong", "ran out of stack"),
]


@pytest.mark.parametrize(("maze", "rules", "output", "verdict", "words"), CASES)
def test_case(maze, rules, output, verdict, words):
    found, message = answer(Checker(maze, rules), output.replace("/", "\n"))
    assert found == verdict, message
    assert words in message


def test_the_cell_that_scripts_read_stays_row_and_column_from_0():
    assert Checker(RING, BOTH).check("RD").cell == (2, 2)
    assert Checker(RING, BOTH).check("Path: RU").cell == (0, 2)


def test_picking_settles_which_route_is_meant_but_not_whether_a_search_is_allowed():
    checker = Checker(RING, SHORTEST)
    assert [checker.check("DDRRUU\nRR", pick).correct for pick in (0, 1)] == [False, True]
    with pytest.raises(UnclearError, match="allow that search"):
        Checker(RING, DRUL).check("RR", 0)


@pytest.mark.parametrize("output", ["RD", "No path", "DDRRUU"])
def test_the_run_beside_a_wrong_output_keeps_the_rules(output):
    for rules in (SHORTEST, RDUL):
        assert Checker(RING, rules).check(output).expected.count(2) == 2
