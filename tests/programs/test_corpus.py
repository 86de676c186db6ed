"""Programs in the styles that students write, against answers worked out without the watcher."""

import json
from functools import cache
from pathlib import Path

import pytest

from tests.programs.recorded import recorded
from tests.programs.recorded_java import recorded_java
from webapp.programs.watching import study

PROGRAMS = Path(__file__).parent.parent / "data" / "programs"
EXPECTED = json.loads((PROGRAMS / "expected.json").read_text(encoding="utf-8"))
# A budget that every program here stays under, unless it is endless.
SOONER = {"site": -1, "rows": [], "lines": 20_000}


@cache
def studied(name):
    path, entry = PROGRAMS / name, EXPECTED[name]
    arguments = entry.get("arguments", [])
    stdin = (path.parent / entry["stdin"]).read_text() if entry.get("stdin") else ""
    if path.suffix == ".java":
        return study(recorded_java(path, arguments, stdin, patch=SOONER))
    beside = [each for each in path.parent.iterdir() if each.is_file()]
    needed = [each for each in beside if each.suffix != ".py" or path.name == "main.py"]
    files = {each.name: each.read_bytes() for each in needed}
    return study(recorded(path.read_bytes(), arguments, stdin, files, SOONER))


# Students leave their files open.
@pytest.mark.filterwarnings("ignore::ResourceWarning")
@pytest.mark.parametrize("name", EXPECTED)
def test_the_maze_its_ends_and_the_findings_are_right(name):
    seen, expected = studied(name), EXPECTED[name]
    assert [finding.name for finding in seen.findings] == expected["findings"]
    maze = seen.maze
    if expected["walls"] is None:
        assert maze is None
        return
    assert maze.cols == len(expected["walls"][0])
    assert "".join(map(str, maze.walls)) == "".join(expected["walls"])
    assert [list(end) if end else None for end in (maze.start, maze.goal)] == [
        expected["start"],
        expected["goal"],
    ]
    # With no one goal, whether it was reached is rightly unknown.
    assert seen.reached == (expected["reached"] if expected["goal"] else None)


@pytest.mark.parametrize(
    ("name", "line", "cell", "says"),
    [
        ("bug_wraps.py", 6, (2, 0), "Line 6 asked for row -1. Python took that as the last row"),
        ("bug_forgets_left.py", 11, (3, 4), "It never went left from (3,4)"),
        ("BugNeverMarks.java", 13, (2, 1), "It goes between (2,1) and (3,1) for ever."),
        ("python/bug_no_bounds.py", 8, (4, 0), "row 5, but the rows of maze run from 0 to 4"),
        ("python/bug_no_wall_test.py", 20, (1, 3), "Line 20 marked (1,3), which is a wall."),
        ("python/bug_refuses_goal.py", 23, (4, 8), "It looked there, and turned away."),
        ("python/bug_name_error.py", 31, (6, 3), "NameError: name 'stak' is not defined"),
        ("python/bug_diagonal_left_out.py", 20, (3, 2), "It never looks up-right from any cell"),
        ("python/bug_typo_diagonal.py", 14, (1, 4), "It never looks left from any cell"),
        ("python/bug_syntax.py", 10, None, "SyntaxError: expected ':'"),
    ],
)
def test_a_finding_names_its_line_and_its_cell(name, line, cell, says):
    [finding] = studied(name).findings
    assert (finding.line, finding.cell) == (line, cell)
    assert says in finding.message


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("python/rat_down_right_misses.py", "only ever moves down and right"),
        ("python/no_route_raises.py", "said so by an exception"),
        ("python/no_route_prints.py", "This maze has no route"),
        ("python/flood_from_goal.py", "backwards"),
        ("python/two_solvers.py", "2 searches"),
        ("python/any_gap.py", "No single goal"),
        ("python/horowitz_sahni.py", "diagonally too, even between two walls"),
        ("python/callee_checks_corner.py", "was not seen to cut a corner"),
        ("python/not_both_corners.py", "even past the corner of a wall"),
        ("python/strict_no_route.py", "between two walls, such as down-right from (2,3)"),
        ("python/straight_diagonal.py", "too few to show eight directions"),
        ("python/two_ends_swapped.py", "from both ends"),
        ("python/two_ends_one_queue.py", "This maze has no route"),
        ("python/hand_on_wall_island.py", "follows the wall on its right"),
        ("python/left_hand_counted.py", "follows the wall on its left"),
    ],
)
def test_what_is_no_fault_is_only_noted(name, says):
    assert says in " ".join(studied(name).notes)
