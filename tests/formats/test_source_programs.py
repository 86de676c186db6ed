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


def warnings(reading):
    return [note for note in reading.notes if note.startswith(("Left out", "Nothing calls"))]


@pytest.mark.parametrize(("name", "picture"), MISREAD.items())
def test_a_program_opens_as_it_would_run(name, picture):
    reading = read((DATA / "reading" / name).read_bytes())
    assert reading.maze == drawn(picture)
    assert not warnings(reading)


@pytest.mark.parametrize("path", sorted(DATA.glob("reading/04*")), ids=lambda path: path.name)
def test_a_program_with_no_maze_says_so(path):
    with pytest.raises(MazeError, match=r"No maze is written in this program.*open what it reads"):
        read(path.read_bytes())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("solver", SOLVERS)
def test_our_own_listings_open_again(solver, language):
    for maze in (CLASSIC, random_maze(3, 5, 9), random_maze(1, 65, 70)):
        reading = read(program(solver, language, maze, parse_order("DRUL"))[1])
        assert (reading.maze, reading.guessed, warnings(reading)) == (maze, (), [])
