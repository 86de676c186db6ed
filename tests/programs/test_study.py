import io
import json
import random

import pytest

from tests.programs.recorded import recorded, recording_text
from webapp.maze import MazeError
from webapp.programs.recording import read_recording
from webapp.programs.study import Corrections
from webapp.programs.watching import study

SOONER = {"site": -1, "rows": [], "lines": 5000}
FLOOD = """
maze = [[0, 0, 1, 0], [1, 0, 1, 0], [0, 0, 1, 0]]
seen = [[False] * 4 for _ in maze]
def fill(r, c):
    if 0 <= r < 3 and 0 <= c < 4 and maze[r][c] == 0 and not seen[r][c]:
        seen[r][c] = True
        for dr, dc in WAYS:
            fill(r + dr, c + dc)
fill(0, 0)
"""
ALL_WAYS = "WAYS = (1, 0), (0, 1), (-1, 0), (0, -1)"
NEVER_LEFT = "WAYS = (1, 0), (0, 1), (-1, 0)"


def names(seen):
    return [finding.name for finding in seen.findings]


def test_with_no_goal_nothing_is_said_about_reaching_it():
    seen = study(recorded(NEVER_LEFT + FLOOD))
    assert (seen.maze.variable, seen.variables) == ("maze", ["maze", "seen"])
    assert (seen.maze.goal, seen.reached, names(seen)) == (None, None, [])


@pytest.mark.parametrize(
    ("ways", "goal", "reached", "findings"),
    [
        (ALL_WAYS, (2, 0), True, []),
        (NEVER_LEFT, (2, 0), False, ["gave-up"]),
        (ALL_WAYS, (0, 3), False, []),
    ],
)
def test_she_can_name_the_goal(ways, goal, reached, findings):
    seen = study(recorded(ways + FLOOD), Corrections(goal=goal))
    assert (seen.maze.goal, seen.reached, names(seen)) == (goal, reached, findings)


def test_to_correct_one_of_two_symbols_swaps_them():
    seen = study(recorded(ALL_WAYS + FLOOD), Corrections(roles={"0": "wall"}))
    assert seen.maze.roles == {"0": "wall", "1": "road"}
    assert names(seen) == ["through-a-wall"]


def test_she_can_name_the_variable():
    assert study(recorded(ALL_WAYS + FLOOD), Corrections(variable="seen")).maze.variable == "seen"


@pytest.mark.parametrize(
    ("corrections", "says"),
    [
        (Corrections(variable="grid"), "no grid called 'grid'"),
        (Corrections(goal=(3, 0)), "outside the maze, which has 3 rows of 4"),
        (Corrections(start=(0, -1)), "outside the maze"),
    ],
)
def test_a_correction_that_does_not_fit_is_refused(corrections, says):
    with pytest.raises(MazeError, match=says):
        study(recorded(ALL_WAYS + FLOOD), corrections)


@pytest.mark.parametrize(
    ("source", "findings", "says"),
    [
        ("print(sum(range(5)))", [], "No maze was seen"),
        ("import no_such_module", [], "No module named 'no_such_module'"),
        ("import sys\nsys.exit('Name a file')", [], "It exited with the message: Name a file"),
        ("def solve(maze):\n    return maze[0][0]", [], "None of its functions was called"),
        ("n = int(input())", [], "input that it was not given, on line 1"),
        ("n = 0\nwhile n < 10**9:\n    n += 1", [], "cut off, after 5,000 lines"),
        ("n = 0\nwhile n < 9:\n    print(n)", ["endless"], "from line 2 to line 3 for ever"),
        ("def f(n):\n    return f(n + 1)\nf(0)", ["crash"], "RecursionError"),
        ("raise ValueError('bad')", ["crash"], "ValueError: bad"),
    ],
)
def test_a_program_with_no_maze_is_still_explained(source, findings, says):
    seen = study(recorded(source, patch=SOONER))
    assert (seen.maze, names(seen)) == (None, findings)
    assert says in " ".join([*seen.notes, *(finding.message for finding in seen.findings)])


def test_printing_a_maze_is_no_search():
    source = "m = ['#S#', '# #', '#E#']\nfor r in range(3):\n  for c in range(3): print(m[r][c])"
    seen = study(recorded(source))
    assert (seen.search, seen.maze.start, seen.maze.goal) == (None, (0, 1), (2, 1))
    assert seen.maze.walls == bytes([1, 0, 1] * 3)


def test_a_recursion_that_is_only_too_deep_is_not_endless():
    source = (
        (ALL_WAYS + FLOOD).replace("< 3", "< 40").replace("< 4 ", "< 40 ").replace("* 4", "* 40")
    )
    seen = study(
        recorded(source.replace("\nseen =", "\nmaze = [[0] * 40 for _ in range(40)]\nseen ="))
    )
    assert names(seen) == ["crash"]
    assert "not going round in circles" in seen.findings[0].message


def test_a_search_for_all_routes_that_is_cut_off_is_not_endless():
    source = """
maze = [[0] * 7 for _ in range(7)]
stack = [[(0, 0)]]
while stack:
    path = stack.pop()
    r, c = path[-1]
    if (r, c) == (6, 6):
        continue
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < 7 and 0 <= b < 7 and maze[a][b] == 0 and (a, b) not in path:
            stack.append(path + [(a, b)])
"""
    seen = study(recorded(source, patch=SOONER))
    assert (names(seen), seen.reached) == ([], True)


def test_any_recording_that_can_be_read_can_be_studied():
    source = (
        NEVER_LEFT + FLOOD + "todo = []\ntodo.append((1, 1))\nprint(todo[0] == (2, 0), maze[9][0])"
    )
    header, *events = map(json.loads, recording_text(source).splitlines())
    read = 0
    for seed in range(150):
        rng = random.Random(seed)
        damaged = json.loads(
            json.dumps([x for x in events if x[0] == "file" or rng.random() > 0.004])
        )
        for event in rng.sample(damaged, 12):
            numbers = [at for at, part in enumerate(event) if type(part) is int]
            if numbers and event[0] in ("read", "write", "set", "equal", "line"):
                event[numbers[-1]] = rng.choice(
                    [0, 1, 7, 10**6] + [-9, 10**30] * (event[0] != "line")
                )
            if event[0] == "grid":
                event[3] = rng.choice([[], [[]], [["0"], []], event[3][:2]])
        text = "".join(json.dumps(each) + "\n" for each in [header, *damaged])
        try:
            recording = read_recording(io.BytesIO(text.encode()))
        except MazeError:
            continue
        read += 1
        seen = study(recording)
        assert all(each.cell is None or seen.maze.holds(each.cell) for each in seen.findings)
    assert read > 50


def test_the_spare_room_of_an_array_is_no_road():
    source = """
a = [[0] * 20 for _ in range(20)]
for r, line in enumerate(["010", "010", "010"], 1):
    for c in range(1, 4):
        a[r][c] = int(line[c - 1])
def walk(r, c):
    if r == 3 and c == 3:
        return True
    if not (1 <= r <= 3 and 1 <= c <= 3) or a[r][c]:
        return False
    a[r][c] = 2
    return walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1)
walk(1, 1)
"""
    seen = study(recorded(source))
    assert seen.maze.walls == bytes(map(int, "1111" + "1010" * 3))
    assert (seen.maze.goal, seen.reached, names(seen)) == ((3, 3), False, [])
