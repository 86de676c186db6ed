"""Right programs that print something other than backtracking's route are never called wrong."""

import pytest

from tests.checking.assignments import answer
from tests.checking.test_diagonals import checker, drawn
from tests.listings.programs import execute
from webapp.maze import ORDERS, Maze

BRANCH = drawn("...#.../.#.#.#./.#...#./.#####./...#...")
WINDING = drawn("..#..##/##.##.#/#.###.#/.####.#/#.#.###/##.#...")
STEPS = drawn("...#/.#../#..#/.#../....")
RIGHT_HAND = "DDDDRRLLUUUURRDDRRUURRDDDD"


@pytest.mark.parametrize("name", ["stack", "greedy", "astar"])
def test_our_downloads_are_correct_in_every_order(name):
    rows = ["000000", "000000", "000110", "000000", "010001", "000001"]
    maze = Maze.from_rows(rows, (0, 1), (5, 3))
    judge = checker(maze, "4")
    for order in ORDERS:
        assert judge.check(execute(name, maze, order)[0]).correct, order


def test_our_listings_words_count_above_a_cost_too():
    judge, final = checker(drawn(".../.#./.#."), "4"), "2 2 2\n3 1 2\n0 1 6\n"
    assert judge.check("Found a route.\nCost: 4\n" + final).correct
    assert not judge.check("Cost: 4\n" + final).correct


def test_our_wall_follower_may_be_walled_in_where_a_diagonal_leads_nowhere():
    maze = drawn(".##./#.#./###.")
    output = execute("wall-follower", maze, "DRUL")[0]
    assert checker(maze, "8").check(output).correct
    assert not checker(drawn(".##./#.../###."), "8").check(output.replace("1 0 1", "1 0 0")).correct


@pytest.mark.parametrize(
    ("maze", "moves", "text"),
    [
        (BRANCH, "4", RIGHT_HAND),
        (drawn(".../.#."), "4", "Path: (0,0) (1,0) (1,0) (0,0) (0,1) (0,2) (1,2)"),
        (WINDING, "8", "E SE NE E SE S S N N NW W SW SW SW SE SE NE SE E E"),
        (STEPS, "4", "S**#\n*#**\n#.*#\n.#**\n...E"),
        (STEPS, "4", "2221\n2122\n1021\n0122\n0006"),
    ],
)
def test_the_walk_of_a_wall_follower_is_unclear_unless_it_must_be_short(maze, moves, text):
    assert answer(checker(maze, moves, shortest=True), text)[0] != "correct"
    got, said = answer(checker(maze, moves), text)
    assert (got, "wall follower" in said) == ("unclear", True), said


def test_a_walk_that_keeps_no_hand_on_the_wall_is_wrong():
    assert answer(checker(BRANCH, "4"), "DU" + RIGHT_HAND[12:])[0] == "wrong"
    assert answer(checker(BRANCH, "4", shortest=True), RIGHT_HAND)[0] == "wrong"


@pytest.mark.parametrize("stack", ["0,0,2\n0,1,4\n", "0 0 2\n0 1 4\n", "(0, 0, 2)\n(0, 1, 4)\n"])
def test_a_textbooks_stack_may_end_in_plain_pairs(stack):
    judge = checker(drawn("..#/#.#/#.."), "8")
    assert judge.check(stack + "1 1\n2 2\n").moves == 3
    assert answer(judge, stack + "2 1\n2 2\n")[0] != "correct"


def test_a_table_of_distances_is_no_route():
    judge = checker(drawn("..#./#.#./...."), "8")
    table = "0 1 -1 4\n-1 1 -1 3\n2 2 2 3\n"
    got, said = answer(judge, table)
    assert (got, "distances" in said) == ("unclear", True), said
    assert judge.check(table + "Path: (0,0) (1,1) (2,2) (2,3)").moves == 3
