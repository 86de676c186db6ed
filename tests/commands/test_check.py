import json

import pytest
from click.testing import CliRunner

from webapp.commands import check, solve
from webapp.maze import MazeError

MAZE = "#####\n#S..#\n#.#.#\n#.#E#\n#####\n"
RIGHT = "11111\n12221\n13121\n13161\n11111\n"


@pytest.fixture
def maze(tmp_path):
    (tmp_path / "maze.txt").write_text(MAZE)
    return str(tmp_path / "maze.txt")


def run(command, *words, given=None):
    runner = CliRunner()
    return runner.invoke(command, words, given, standalone_mode=False, catch_exceptions=False)


def test_a_correct_map_exits_0(maze):
    result = run(check.command, maze, "-", given=RIGHT)
    assert result.return_value == 0
    assert result.stdout.startswith("Correct.")


def test_a_wrong_map_exits_1_beside_the_expected_one(maze):
    result = run(check.command, maze, "-", given=RIGHT.replace("13161", "10161"))
    assert result.return_value == 1
    assert "The first wrong cell is (3,1)." in result.stdout
    assert "1 0 1 6 1     1 3 1 6 1" in result.stdout


def test_json_holds_the_fixed_names(maze):
    result = run(check.command, maze, "-", "--json", given=RIGHT.replace("3", "2"))
    verdict = json.loads(result.stdout)
    assert "leads nowhere" in verdict.pop("message")
    assert (verdict.pop("moves"), verdict.pop("shortest")) == (None, 4)
    assert verdict == {"correct": False, "orders": [], "mistake": "no-dead-ends", "cell": [3, 1]}


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_the_output_of_solve_is_accepted(maze, flags):
    output = run(solve.command, maze, "--order", "LURD", *flags).stdout
    result = run(check.command, maze, "-", "--json", given=output)
    assert "LURD" in json.loads(result.stdout)["orders"]
    assert "note: " in result.stderr


def test_the_maze_may_come_from_standard_input_with_its_ends_and_symbols(tmp_path):
    output = tmp_path / "output.txt"
    output.write_text("(0,0) (0,1) (1,1)", encoding="utf-16")
    flags = ("--start", "0,0", "--goal", "1,1", "--symbol", "1=road")
    assert run(check.command, "-", str(output), *flags, given="1 1 0\n0 1 0\n").return_value == 0


def test_only_one_file_can_be_standard_input():
    with pytest.raises(MazeError, match="Only one"):
        run(check.command, "-", "-", given=MAZE)


def test_an_output_with_nothing_to_judge_is_bad_input(maze):
    with pytest.raises(MazeError, match="no map"):
        run(check.command, maze, "-", given="Hello, world")
