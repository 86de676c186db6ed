import csv
import io
import json
import os
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from webapp.checking import Checker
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


@pytest.mark.parametrize(("moves", "status"), [("4", 1), ("8", 0), ("8-strict", 1)])
def test_moves_sets_the_rule_for_diagonals(maze, moves, status):
    result = run(check.command, maze, "-", "--moves", moves, "--json", given="E SE S")
    verdict = json.loads(result.stdout)
    assert (result.return_value, "--moves 8)" in verdict["message"]) == (status, bool(status))
    assert (verdict["moves"], verdict["shortest"]) == ((None, 4) if status else (3, 3))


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


@pytest.mark.parametrize(
    ("flags", "right", "wrong"),
    [
        (["--shortest"], "RR", "DDRRUU"),
        (["--order", "rdul"], "RR", "DDRRUU"),
        (["--count-from", "1"], "(2,2) (2,3) (2,4)", "(1,1) (1,2) (1,3)"),
        (["--xy"], "(1,1) (2,1) (3,1)", "(1,1) (1,2) (1,3)"),
        (["--any-exit"], "DDD", "RR"),
    ],
)
def test_each_rule_is_a_flag(tmp_path, flags, right, wrong):
    (ring := tmp_path / "ring.txt").write_text("#####\n#...#\n#.#.#\n#...#\n#.###\n")
    words = (check.command, str(ring), "-", "--start", "1,1", "--goal", "1,3")
    assert run(*words, given=wrong).return_value == 0
    assert [run(*words, *flags, given=text).return_value for text in (right, wrong)] == [0, 1]


def test_words_name_cells_as_the_student_does_and_json_as_ever(maze):
    words = (check.command, maze, "-", "--xy", "--count-from", "1")
    assert "The first wrong cell is (3,4)." in run(*words, given="DDR").stdout
    assert json.loads(run(*words, "--json", given="DDR").stdout)["cell"] == [3, 2]


def test_with_any_exit_several_marked_goals_are_no_question(tmp_path):
    (maze := tmp_path / "maze.txt").write_text("#E###\n#.S.E\n#####\n")
    with pytest.raises(MazeError, match="Which one"):
        run(check.command, str(maze), "-", given="RR")
    result = run(check.command, str(maze), "-", "--any-exit", given="RR")
    assert result.return_value == 0
    assert "may end at: (0,1) and (1,4)" in result.stderr


@pytest.mark.parametrize(
    ("flags", "words"), [(["--order", "DDUL"], "not an order"), (["--json", "--csv"], "one of")]
)
def test_bad_flags_are_named(maze, flags, words):
    with pytest.raises(MazeError, match=words):
        run(check.command, maze, "-", *flags, given=RIGHT)


def table(result):
    return list(csv.DictReader(io.StringIO(result.stdout_bytes.decode(), newline="")))


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, data in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_bytes(data)
        return list(files)

    return write


def test_no_bad_file_stops_the_rest(maze, hand_in, monkeypatch):
    real = Checker.check
    monkeypatch.setattr(Checker, "check", lambda self, t: 1 / 0 if t == "boom" else real(self, t))
    bad = {"empty": b"", "binary": bytes(range(256)), "huge": b"R" * 9_000_000, "fault": b"boom"}
    good = {"b/out.txt": "RRDD".encode("utf-16"), "a/out.txt": RIGHT.replace("3", "2").encode()}
    names = [*hand_in(bad), "missing", "a", *hand_in(good)]
    result = run(check.command, maze, *names, "--csv")
    rows = table(result)
    assert result.return_value == 2
    assert result.stdout.startswith("file,verdict,moves,shortest,mistake,message\n")
    assert [row["file"] for row in rows] == names
    causes = ["empty", "not plain text", "8 MB", "fault in Mazetrace", "No such file", "be read"]
    for row, cause in zip(rows[:6], causes, strict=True):
        assert (row["verdict"], row["moves"], row["shortest"]) == ("unclear", "", "4")
        assert cause in row["message"]
    assert [list(row.values())[1:5] for row in rows[6:]] == [
        ["correct", "4", "4", ""],
        ["wrong", "", "4", "no-dead-ends"],
    ]


def test_any_name_survives_in_one_cell(maze, hand_in):
    names = hand_in(dict.fromkeys(['李, "明"\r\n.txt', "=1+1", os.fsdecode(b"\xff.txt")], b"RRDD"))
    result = run(check.command, maze, *names, "--csv")
    assert [row["file"] for row in table(result)] == [names[0], "'=1+1", "\\xff.txt"]
    assert len(run(check.command, maze, *names).stdout.splitlines()) == len(names) + 2


def test_several_outputs_give_a_table_or_lines_of_json_and_the_highest_status(maze, hand_in):
    hand_in({"b[1].out": b"No path", "a.out": b"RRDD", "c.log": b"Hello"})
    result = run(check.command, maze, "*.out")
    assert result.return_value == 1
    assert result.stdout.startswith("a.out     correct  4 moves\n")
    assert result.stdout.endswith("\n2 files: 1 correct, 1 wrong, 0 unclear.\n")
    lines = run(check.command, maze, "b[1].*", "c.log", "-", "--json", given="RRDD").stdout
    verdicts = [(each["file"], each["correct"]) for each in map(json.loads, lines.splitlines())]
    assert verdicts == [("b[1].out", False), ("c.log", None), ("-", True)]


def test_a_lone_output_that_is_missing_is_bad_input_except_in_a_table(maze):
    with pytest.raises(click.BadParameter, match="No such file"):
        run(check.command, maze, "missing")
    assert table(run(check.command, maze, "missing", "--csv"))[0]["verdict"] == "unclear"
