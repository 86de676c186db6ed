"""Whole programs, in which the ends and the meaning of the digits must be worked out."""

from pathlib import Path

import pytest

from tests.mazes import drawn, random_maze
from webapp.formats import read
from webapp.maze import CLASSIC, MazeError, parse_order
from webapp.solvers import SOLVERS
from webapp.teaching.listings import LANGUAGES, program

DATA = Path(__file__).parents[1] / "data"
WINDING = "#######/#...#E#/#.#.#.#/#.#...#/#.###.#/#..S#.#/#######"

MISREAD = {
    "02-one-is-road.py": "S.#/#.#/#.E",
    "03a-ends-in-call.py": "S../##E/...",
    "03b-ends-after-json.txt": ".S./##./E..",
    "03c-ends-as-arguments.java": WINDING,
    "03d-ends-and-constructor.java": WINDING,
    "03e-ends-in-goal-test.java": "#######/#....E#/#.....#/#.#...#/#S....#/#######",
    "03f-ends-as-marks.java": "#######/#....E#/#.#...#/#.#...#/#S....#/#######",
    "03g-point.java": WINDING,
    "05a-backslashes.py": "####/#S.#/##E#/####",
    "05b-row-by-row.py": "####/#S.#/##E#/####",
    "05c-size-by-parameter.java": "S../.#./..E",
    "05d-short-initialiser.c": "S#./.#./..E",
    "05e-never-called.java": WINDING,
    "05f-fill.java": "#######/#S....#/#.#...#/#.....#/#....E#/#######",
    "10-false-warning.c": "S.#/#.#/#.E",
}

FIELD = "..#.../#.#.#./....#./.##.../...#.#"
SQUARE = ".#.../...#./#.#../...#./.#..."
WALLED = "#######/#...#.#/#.#...#/###.#.#/#...#.#/#.#...#/#...#.#/#######"
ROOM = "#######/#.....#/#.....#/###...#/#.....#/#.....#/#.....#/#######"
STYLES = {
    "array_queue.c": (SQUARE, (0, 0), (4, 2)),
    "astar.py": (FIELD, (2, 0), (0, 5)),
    "bfs_objects.js": (FIELD, (0, 3), (4, 0)),
    "malloc.c": (ROOM, (1, 1), (6, 2)),
    "marks_with_one.py": (SQUARE, (0, 0), (4, 4)),
    "Menu.java": (ROOM, (1, 1), (4, 5)),
    "named_tuple.py": (SQUARE, (2, 1), (0, 4)),
    "numpy_slices.py": (ROOM, (5, 1), (1, 4)),
    "one_based.cpp": (FIELD, (0, 1), (3, 3)),
    "own_letters.py": ("#####/#...#/#.#.#/#...#/###.#", (1, 1), (4, 3)),
    "page.html": (WALLED, (1, 1), (4, 3)),
    "PointStack.java": (WALLED, (6, 2), (1, 3)),
    "Program.cs": (FIELD, (0, 0), (4, 4)),
    "rat.cpp": (SQUARE, (0, 0), (4, 4)),
    "rat.js": (SQUARE, (0, 0), (4, 4)),
    "rat.py": (SQUARE, (0, 0), (4, 4)),
    "robot.py": (WALLED, (6, 3), (1, 1)),
    "Rolling.java": (FIELD, (0, 4), (4, 2)),
    "SetWay.java": (ROOM, (1, 1), (6, 4)),
    "solver_class.py": (WALLED, (6, 1), (1, 5)),
    "stack.c": (WALLED, (1, 1), (6, 3)),
    "structs.cpp": (FIELD, (0, 1), (3, 4)),
    "traverse.js": ("..#./#.../..#./#...", (0, 1), (2, 0)),
    "two_is_wall.c": (WALLED, (1, 1), (5, 5)),
    "vectors.cpp": (ROOM, (6, 1), (1, 5)),
    "x_and_y.py": (FIELD, (0, 1), (4, 2)),
}


def walls(picture):
    return bytes(cell == "#" for cell in picture.replace("/", ""))


def warnings(reading):
    return [note for note in reading.notes if note.startswith(("Left out", "Nothing calls"))]


@pytest.mark.parametrize(("name", "picture"), MISREAD.items())
def test_a_program_opens_as_it_would_run(name, picture):
    reading = read((DATA / "reading" / name).read_bytes())
    assert reading.maze == drawn(picture)
    assert not warnings(reading)


@pytest.mark.parametrize("name", STYLES)
def test_the_ends_and_the_roles_come_from_the_search(name):
    picture, start, goal = STYLES[name]
    reading = read((DATA / "programs" / name).read_bytes())
    assert (reading.walls, reading.guessed, warnings(reading)) == (walls(picture), (), [])
    assert (reading.maze.start, reading.maze.goal) == (start, goal)


def test_a_hint_that_one_is_road_is_asked_about():
    code = (DATA / "programs/graph.py").read_bytes()
    one_is_road, _ = read(code).question.choices
    assert read(code, one_is_road.roles).walls == walls(FIELD)


def test_counting_routes_in_place_does_not_change_the_maze():
    assert read((DATA / "programs/CountRoutes.java").read_bytes()).walls == walls(SQUARE)


@pytest.mark.parametrize(
    "path",
    sorted([*DATA.glob("reading/04*"), *DATA.glob("programs/no_maze*")]),
    ids=lambda path: path.name,
)
def test_a_program_with_no_maze_says_so(path):
    with pytest.raises(MazeError, match=r"No maze is written in this program.*open what it reads"):
        read(path.read_bytes())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("solver", SOLVERS)
def test_our_own_listings_open_again(solver, language):
    # A large maze is written as strings, which the program turns into numbers.
    for maze in (CLASSIC, random_maze(1, 65, 70) if solver == "bfs" else random_maze(7, 1, 6)):
        reading = read(program(solver, language, maze, parse_order("DRUL"))[1])
        assert (reading.maze, reading.guessed, warnings(reading)) == (maze, (), [])
