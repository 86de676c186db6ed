"""Whole programs, in which the ends and the meaning of the digits must be worked out."""

from pathlib import Path

import pytest

from tests.mazes import drawn, random_maze
from webapp.formats import read
from webapp.listings import LANGUAGES, program
from webapp.maze import CLASSIC, MazeError, parse_order
from webapp.solvers import SOLVERS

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
SMALL = "#######/#...#.#/#.#...#/#.###.#/#...#.#/#######"
OPEN = "..#.../.##.#./....#./.##.../...##."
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
    "article.txt": (SMALL, (1, 1), (3, 5)),
    "copied_rows.c": (SMALL, (1, 1), (3, 5)),
    "dedented.py": (SMALL, (4, 1), (1, 5)),
    "eight_ways.cpp": (".../##./##.", (0, 0), (2, 2)),
    "filled.cpp": (ROOM, (1, 1), (6, 5)),
    "filtered.js": (SMALL, (4, 1), (1, 5)),
    "numbered.txt": (SMALL, (1, 1), (3, 5)),
    "question.txt": (SMALL, (1, 1), (3, 5)),
    "RatMaze.cs": (".###/..#./#.##/....", (0, 0), (3, 3)),
    "roomy.c": (ROOM, (1, 1), (6, 5)),
    "SetWay.cs": (ROOM, (1, 1), (6, 5)),
    "shell.txt": (OPEN, (0, 1), (3, 4)),
    "unblocked.cpp": (OPEN, (4, 0), (0, 1)),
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


LITERAL = "maze = [[0, 0, 1], [0, 0, 0], [1, 0, 0]]\n"
C_LITERAL = "int m[3][3] = {{0, 0, 1}, {0, 0, 0}, {1, 0, 0}};\n"


@pytest.mark.parametrize(
    "code",
    [
        LITERAL + "maze[1][1] = 2",
        LITERAL + "maze[0][0] = 2\nmaze[2][2] = 3",
        LITERAL + "for r, c in [(0, 0), (1, 0), (1, 1)]:\n    maze[r][c] = '*'",
        LITERAL + "def solve(r, c)\n  return false if maze[r][c] == 1\nend",
        LITERAL + "walls = [(r, c) for r in range(3) for c in range(3) if maze[r][c] == 1]",
        LITERAL + "WALL_COLOR = 0\nstyle = [WALL_COLOR]",
        C_LITERAL + "bool collides(int r, int c) { return m[r][c] == 1; }",
        C_LITERAL + "bool cannotGo(int r, int c) { return m[r][c] == 1; }",
        C_LITERAL + "bool isImpassable(int r, int c) { return m[r][c] == 1; }",
        C_LITERAL + "bool notWall(int r, int c) { return m[r][c] == 0; }",
    ],
    ids=lambda code: code.split("\n")[1],
)
def test_marks_and_negated_names_leave_the_walls_alone(code):
    assert read(code).maze == drawn("S.#/.../#.E")


@pytest.mark.parametrize(
    "code",
    [
        LITERAL + "start = (1, 2)\nstart = time.time()",
        LITERAL + "def run(maze, start=(1, 2)):\n    pass",
        LITERAL + "lib.run(maze, start=(1, 2))  # start = (0, 1)",
        f"Input: {LITERAL.strip()}, entrance = [1,2]\nOutput: 1",
    ],
)
def test_a_named_start_is_found_though_no_variable_ends_up_with_it(code):
    reading = read(code)
    assert (reading.maze.start, reading.guessed) == ((1, 2), ("goal",))


def test_two_columns_are_a_maze_unless_they_are_moves():
    assert read("import sys\nlevel = [[0, 1], [0, 0], [1, 0]]").maze == drawn("S#/../#E")
    with pytest.raises(MazeError, match="No maze"):
        read("import sys\nsteps = [[0, 1], [1, 0], [1, 1]]")


@pytest.mark.parametrize(
    ("code", "note"),
    [
        ("int m[20][20]; m[1][1] = m[2][3] = m[3][0] = 1;", "uses only 4×4"),
        ("mat = [[1, 0, 0], [1, 1, 0], [0, 1, 1]]", "Is it road?"),
    ],
)
def test_a_reading_that_may_be_wrong_is_noted(code, note):
    assert note in " ".join(read(code).notes)


def test_prose_that_calls_one_a_path_is_asked_about():
    assert read("In my grid 1 is a path and 0 is a wall:\n" + LITERAL).question.topic == "symbols"


def test_a_flat_list_is_refused_with_advice():
    with pytest.raises(MazeError, match="line 2 is one flat list"):
        read("import pygame\nmaze = [1, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1]")


def test_a_case_outside_any_switch_is_passed_over():
    assert read(C_LITERAL + "void f() { case 0: i++; break; }").maze == drawn("S.#/.../#.E")
