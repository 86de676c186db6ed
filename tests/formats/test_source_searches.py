"""Wall followers, and searches that go diagonally, weigh costs or begin at both ends."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.mazes import drawn
from webapp.formats import read

_, *PARTS = re.split(r"\n=== (.+)\n", Path(__file__).with_name("searches.txt").read_text())
PROGRAMS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))
MAZE = drawn("#######/#...#E#/#.#...#/#.###.#/#S..#.#/#######")
MUDDY = drawn("#######/#.~~#E#/#.#~..#/#.###.#/#S..#.#/#######")
NAME_THEIR_MUD = ("costs_named.py", "costs_scan.c")
ROOM = "maze = [[1] * 7] + [[1, 0, 0, 0, 0, 0, 1] for _ in range(4)] + [[1] * 7]\n"


@pytest.mark.parametrize("name", sorted(PROGRAMS.keys() - {"costs_high.c", "hand_robot.py"}))
def test_a_search_opens_as_the_maze_that_it_holds(name):
    reading = read(PROGRAMS[name])
    assert (reading.maze, reading.guessed) == (MUDDY if name in NAME_THEIR_MUD else MAZE, ())
    # This one marks both ends before it sets out.
    if name != "both_marks.py":
        assert not [x for x in reading.notes if x.startswith(("Left out", "Also changed"))]


@pytest.mark.parametrize("name", ["hand_fills.py", "hand_swaps.py", "HandExit.java"])
def test_a_walker_shows_that_one_is_road(name):
    flipped = re.sub(
        r"(?m)^ +[\[{][01, ]{19}|\] ==? [01]\b",
        lambda found: found[0].translate(str.maketrans("01", "10")),
        PROGRAMS[name],
    )
    reading = read(flipped)
    assert reading.maze == MAZE
    assert "The code takes 0 for wall and 1 for road." in reading.notes


def test_a_wall_that_is_only_a_high_cost_is_asked_about():
    code = PROGRAMS["costs_high.c"]
    assert "'999'" in read(code).question.text
    assert read(code, {"999": "wall", "1": "road", "3": "mud"}).maze == MUDDY


def test_ends_that_only_methods_move_between_are_marked_as_guesses():
    reading = read(PROGRAMS["hand_robot.py"])
    assert reading.guessed == ("start", "goal")
    assert replace(reading.maze, start=MAZE.start, goal=MAZE.goal) == MAZE


@pytest.mark.parametrize(
    "code",
    [
        "cell = (1, 3)\nwhile cell != (4, 3):\n"
        "    maze[cell[0]][cell[1]] = 1\n    cell = (cell[0] + 1, cell[1])",
        "r, c, dr, dc = 1, 2, 1, 0\nfor _ in range(5):\n    maze[r][c] = 1\n"
        "    if maze[r + 2 * dr][c + 2 * dc] == 1:\n        dr, dc = -dc, dr\n"
        "    r += dr\n    c += dc",
        "for c in (2, 4):\n    r = 1\n    while r < 6:\n        if maze[r + 1][c] == 1:\n"
        "            break\n        maze[r][c] = 1\n        r += 1",
        "r = c = 1\nfor mark in '.#....#.#....#......':\n"
        "    if mark == '#' and maze[r][c] == 0:\n        maze[r][c] = 1\n"
        "    c += 1\n    if c == 6:\n        r, c = r + 1, 1",
    ],
    ids=["to a cell", "spiral", "until a wall", "from a string"],
)
def test_a_loop_that_draws_walls_is_still_followed(code):
    ran = {}
    exec(ROOM + code, ran)
    assert read(ROOM + code).walls == bytes(cell for row in ran["maze"] for cell in row)
