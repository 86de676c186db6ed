"""The three rules for moving, and mud. What is right comes from networkx."""

import random
from itertools import product

import networkx as nx
import pytest

from tests.checking import students
from tests.checking.assignments import answer
from tests.checking.runs import printed
from tests.checking.students import CLOCKWISE, LISTS, MAPS, muddy_maze, roads
from webapp.checking import Checker, Rules
from webapp.checking.judge import covering_diagonally
from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.covering_diagonally import one_route_covers_diagonally
from webapp.maze import CLASSIC, ORDERS, Maze
from webapp.mistakes import MISTAKES
from webapp.movement import MOVEMENTS
from webapp.solvers import SOLVERS
from webapp.trace import solve

SEEDS = range(3)
every_rule = pytest.mark.parametrize("moves", MOVEMENTS)


def drawn(picture):
    """A maze from rows such as ".~#/...", from its first cell to its last."""
    rows, cells = picture.split("/"), picture.replace("/", "")
    walls, mud = (bytes(cell == symbol for cell in cells) for symbol in "#~")
    return Maze(len(rows), len(rows[0]), walls, (0, 0), (len(rows) - 1, len(rows[0]) - 1), mud)


def checker(maze, moves, **rules):
    return Checker(maze, Rules(movement=MOVEMENTS[moves], **rules))


def solvable(rng, moves):
    while True:
        maze = muddy_maze(rng, side=6)
        if nx.has_path(roads(maze, moves), maze.start, maze.goal):
            return maze


OPEN, SQUEEZE, CORNER = drawn(".../.../..."), drawn(".#./#../..."), drawn(".#./.../...")
SWAMP = drawn("..../#~#./#~#./#.#./#.../#.##/#...")
ROUND = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3), (4, 3), (4, 2), (4, 1)]
LAST = [(5, 1), (6, 1), (6, 2), (6, 3)]


@every_rule
@pytest.mark.parametrize("seed", SEEDS)
def test_a_right_program_is_correct_in_every_form_and_any_order(moves, seed):
    rng = random.Random(seed)
    maze = solvable(rng, moves)
    judge = checker(maze, moves)
    ways = [students.STRAIGHT_FIRST, students.ROW_BY_ROW, rng.sample(CLOCKWISE, 8)][seed % 3]
    route, visited = students.backtrack(maze, roads(maze, moves, ways))
    for name, printer in [*LISTS.items(), *MAPS.items()]:
        verdict = judge.check(printer(maze, route, visited))
        assert (verdict.correct, verdict.moves) == (True, len(route) - 1), name


@every_rule
@pytest.mark.parametrize("seed", SEEDS)
def test_a_route_is_judged_by_the_rule_that_is_set_and_either_kind_of_shortest(moves, seed):
    maze = solvable(random.Random(seed), "4")
    judge, graph = checker(maze, moves, shortest=True), roads(maze, moves)
    searches = students.backtrack, students.breadth_first, students.dijkstra
    for search, own in product(searches, MOVEMENTS):
        route, visited = search(maze, roads(maze, own))
        right = students.is_valid(maze, graph, route) and students.is_best(maze, moves, route)
        for form in ("cells", "compass", "arrows"):
            verdict = judge.check(LISTS[form](maze, route, visited))
            assert verdict.correct == right, (route, form)
        if right and own == moves and search is not students.backtrack:
            assert judge.check(MAPS["ours, with 5 for mud"](maze, route, visited)).correct


@every_rule
@pytest.mark.parametrize("seed", SEEDS)
def test_the_final_maps_of_the_newer_solvers_are_correct(moves, seed):
    rng = random.Random(seed)
    maze = muddy_maze(rng, side=7)
    judge = checker(maze, moves)
    for name in ("dijkstra", "bidirectional", "wall-follower"):
        trace = solve(maze, SOLVERS[name], rng.choice(ORDERS), MOVEMENTS[moves])
        if trace.route or name != "wall-follower":
            said = "Found a route.\n" if trace.route else "Found no route.\n"
            assert judge.check(said + printed(maze, trace.final)).correct, name


def test_a_search_from_both_ends_may_mark_the_goal_of_a_maze_with_no_route():
    maze = drawn("...#./...#./...#.")
    final = solve(maze, SOLVERS["bidirectional"]).final
    assert final[-1] == 3
    assert checker(maze, "4").check("Found no route.\n" + printed(maze, final)).correct


def test_going_round_in_circles_is_no_claim():
    maze = Maze(5, 5, bytes(25), (0, 0), (2, 2))
    final = solve(maze, SOLVERS["wall-follower"]).final
    got, said = answer(checker(maze, "4"), "It went round in circles.\n" + printed(maze, final))
    assert (got, "does not say that there is none" in said) == ("unclear", True)


@pytest.mark.parametrize(
    ("maze", "moves", "text", "expected", "words"),
    [
        (SQUEEZE, "8", "(0,0) (1,1) (2,2)", "correct", "2 moves"),
        (SQUEEZE, "8", "No path", "wrong", "“Four directions” (--moves 4)"),
        (SQUEEZE, "8-strict", "No path", "correct", "no route"),
        (SQUEEZE, "4", "(0,0) (1,1) (2,2)", "wrong", "“Eight directions” (--moves 8)"),
        (OPEN, "4", "2 0 0\n0 2 0\n0 0 6", "wrong", "--moves 8"),
        (CORNER, "4", "S#.\n.*.\n..E", "wrong", "--moves 8"),
        (OPEN, "4", "SE, S, E", "wrong", "--moves 8"),
        (OPEN, "4", "down-right\ndown-right", "wrong", "--moves 8"),
        (OPEN, "4", "↘↘", "wrong", "--moves 8"),
        (OPEN, "4", "DD RR", "correct", "4 moves"),
        (OPEN, "4", "down-right-down-right", "correct", "4 moves"),
        (OPEN, "4", "DR DR", "unclear", "in two ways"),
        (OPEN, "8", "DR DR", "correct", "2 moves"),
        (OPEN, "8", "DRDR", "correct", "4 moves"),
        (OPEN, "8", "右下 右下", "correct", "2 moves"),
        (OPEN, "8", "lower right, bottom-right", "correct", "2 moves"),
        (OPEN, "8", "Order: N NE E SE S SW W NW\nSE SE", "correct", "2 moves"),
        (OPEN, "8", "(0,0,down-right) (1,1,down-right) (2,2,end)", "correct", "2 moves"),
        (SQUEEZE, "8", "DRDR", "unclear", "in two ways"),
        (SQUEEZE, "8", "RRDD", "wrong", "crosses a wall"),
        (drawn("../.."), "8", "DR\nRD", "correct", "2 moves"),
        (CORNER, "8-strict", "DR D R", "wrong", "cuts the corner of the wall at (0,1)"),
        (CORNER, "8-strict", "DR DR", "unclear", "in two ways"),
        (CORNER, "8-strict", "2 1 0\n0 2 0\n0 0 6", "wrong", "cuts the corner"),
        (CORNER, "8-strict", "S#.\n.*.\n..E", "wrong", "cuts the corner"),
        (drawn(".#./..#/#../#.."), "8", "2 1 0\n2 2 1\n1 2 0\n1 2 6", "correct", "5 moves"),
        (drawn("..#./..../.##./.##."), "8", "2210\n2222\n3112\n3116", "correct", "7 moves"),
        (drawn(".#../.#../..#./#..."), "8", "2100\n2100\n2310\n1226", "wrong", "never finished"),
    ],
)
def test_an_output_gets_its_answer(maze, moves, text, expected, words):
    got, said = answer(checker(maze, moves), text)
    assert (got, words in said) == (expected, True), said


def test_letters_that_run_together_may_be_a_shortest_route():
    judge = checker(OPEN, "8", shortest=True)
    assert answer(judge, "DRDR")[0] == "unclear"
    assert answer(judge, "D, R, D, R")[0] == "wrong"


def test_a_verdict_says_which_kind_of_shortest_a_route_is():
    judge = checker(SWAMP, "4", shortest=True)
    fewest, cheapest = judge.check("RDDDDDDRR"), judge.check(str(ROUND + LAST))
    assert "none has fewer. The cheapest route costs 13, and yours costs 17." in fewest.message
    assert "the fewest possible is 9. It is a cheapest route: it costs 13." in cheapest.message
    assert (fewest.solver, cheapest.solver) == ("bfs", "dijkstra")
    assert (cheapest.moves, judge.runs.shortest, cheapest.run_on.mud) == (13, 9, SWAMP.mud)


def test_a_symbol_for_mud_is_no_mark_but_may_hide_one():
    judge, draw = checker(SWAMP, "4"), students.drawn("#", ".", "~", "*", None, "SE")
    through = [(0, 0), *((row, 1) for row in range(5)), *LAST]
    assert "unsolved maze" in answer(judge, draw(SWAMP, [], []))[1]
    assert answer(judge, draw(SWAMP, [], []) + f"\n{through}")[0] == "correct"
    assert answer(judge, draw(SWAMP, through, []).replace("S*", "S."))[0] != "correct"
    assert answer(judge, "S*..\n#~#.\n#~#.\n#*#.\n#*..\n#*##\n#**E")[0] == "unclear"
    assert answer(judge, "S***\n#~#*\n#~#*\n#.#*\n#***\n#*##\n#*.E")[0] == "wrong"


@pytest.mark.parametrize("moves", ["8", "8-strict"])
def test_a_fixed_order_has_its_diagonals_between_its_ways(moves):
    judge = checker(CLASSIC, moves, order="URDL")

    def said(ways):
        return answer(judge, str(students.backtrack(CLASSIC, roads(CLASSIC, moves, ways))[0]))

    assert said(CLOCKWISE)[0] == "correct"
    assert said(CLOCKWISE[4:] + CLOCKWISE[:4])[0] == "wrong"
    assert "turns the order round" in said(CLOCKWISE[::-1])[1]


def test_an_exit_may_be_reached_diagonally():
    maze = Maze.from_rows(["11111", "10011", "11101", "11110"], (1, 1), (1, 2))
    assert checker(maze, "8", any_exit=True).check("11111\n12211\n11121\n11116").moves == 3
    assert checker(maze, "8-strict", any_exit=True).check("No path").correct


@pytest.mark.parametrize("moves", ["8", "8-strict"])
@pytest.mark.parametrize("name", ["keeps-going", "no-dead-ends", "one-direction"])
def test_a_classic_mistake_is_named_with_diagonals(moves, name):
    maze = drawn("......./.#####./.#...../.#.####/.#.....")
    final = solve(maze, MISTAKES[name].solver, "DRUL", MOVEMENTS[moves]).final
    assert checker(maze, moves).check(printed(maze, final)).mistake == name


def test_an_else_if_chain_of_eight_is_named_but_has_no_step_in_our_replay_of_four():
    verdict = checker(drawn("...../.###./#.##./####."), "8").check("30000\n31110\n13110\n11110")
    assert (verdict.mistake, verdict.step) == ("one-direction", None)


def test_a_program_that_never_tries_a_diagonal_is_told_so_and_has_no_other_mistake():
    maze = drawn("...../.###./#.##./####.")
    verdict = checker(maze, "8").check("22222\n31112\n10112\n11116")
    assert (verdict.correct, verdict.mistake, "--moves 4" in verdict.message) == (False, None, True)


def test_a_slip_that_a_search_from_both_ends_would_print_needs_our_listings_words():
    maze = Maze.from_rows(["000", "010", "010"], (0, 0), (2, 2))
    judge, final = checker(maze, "4"), "2 2 2\n3 1 2\n0 1 6\n"
    assert printed(maze, solve(maze, SOLVERS["bidirectional"]).final) == final
    assert not judge.check(final).correct
    assert judge.check("Found a route.\n" + final).correct


def test_covering_agrees_with_walking_every_route():
    rng, answers = random.Random(1), []
    for _ in range(60):
        maze = Maze(3, 4, bytes([0, *(rng.random() < 0.2 for _ in range(11))]), (0, 0), (0, 0))
        graph = roads(maze, rng.choice(["8", "8-strict"]))
        cells = rng.sample(list(graph), min(len(graph), 8))
        routes = nx.all_simple_paths(graph.subgraph(cells).copy(), cells[0], cells[1:])
        ends = {route[-1] for route in routes if len(route) == len(cells)}
        for goal in cells:
            answers.append(one_route_covers_diagonally(cells, cells[0], goal, graph.neighbors))
            assert answers[-1] == (goal in ends), (cells, goal)
    assert 50 < answers.count(True) < len(answers) - 50


def test_covering_gives_up_rather_than_guess(monkeypatch):
    monkeypatch.setattr(covering_diagonally, "EFFORT", 5)
    monkeypatch.setattr(covering_diagonally, "EFFORT_PER_CELL", 0)
    graph = roads(OPEN, "8")
    with pytest.raises(UndecidedError):
        one_route_covers_diagonally(list(graph), (0, 0), (2, 2), graph.neighbors)
