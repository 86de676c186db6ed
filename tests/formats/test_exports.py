"""What is written opens again, and means the same to other programs."""

import csv
import shutil
import subprocess
from io import BytesIO
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from PIL import Image

from tests.mazes import drawn, mazes, random_maze
from webapp.formats import EXPORTS, read
from webapp.formats.reopening import lost_ends
from webapp.maze import CLASSIC
from webapp.solvers import SOLVERS
from webapp.trace import solve

FINAL = solve(CLASSIC, SOLVERS["recursive"]).final
ROWS = [list(row) for row in CLASSIC.split(CLASSIC.walls)]
SVG = "{http://www.w3.org/2000/svg}"


def finals(maze):
    return None, solve(maze, SOLVERS["recursive"]).final


@pytest.mark.parametrize("name", ["python", "java", "c"])
@settings(max_examples=60)
@given(mazes())
def test_a_literal_opens_again_with_its_ends(name, maze):
    for final in finals(maze):
        assert read(EXPORTS[name].write(maze, final)).maze == maze


@pytest.mark.parametrize("name", ["digits", "csv"])
@given(mazes())
def test_a_plain_table_opens_again_with_its_walls(name, maze):
    for final in finals(maze):
        assert read(EXPORTS[name].write(maze, final), None, maze.start, maze.goal).maze == maze


@pytest.mark.parametrize("name", ["textbook", "png"])
@settings(max_examples=40)
@given(mazes().filter(lambda maze: maze.start != maze.goal))
def test_marked_ends_open_again(name, maze):
    for final in finals(maze):
        assert read(EXPORTS[name].write(maze, final)).maze == maze


@pytest.mark.parametrize("name", sorted(set(EXPORTS) - {"svg"}))
@pytest.mark.parametrize("size", [(2048, 3), (3, 2048), (150, 150)])
def test_large_mazes_open_again(name, size):
    maze = random_maze(1, *size)
    reading = read(EXPORTS[name].write(maze, None))
    assert (reading.rows, reading.cols, reading.walls) == (*size, maze.walls)


@pytest.mark.parametrize("name", ["digits", "csv", "textbook", "png"])
@settings(max_examples=40)
@given(mazes(4))
def test_a_warning_comes_exactly_when_the_ends_would_be_lost(name, maze):
    file = EXPORTS[name].write(maze, None)
    warning = lost_ends(EXPORTS[name], maze, file)
    if warning:
        (better,) = (each for each in EXPORTS.values() if f"“{each.title}”" in warning)
        assert read(better.write(maze, None)).maze == maze
    if maze.start != maze.goal or name in ("digits", "csv"):
        assert (warning is None) == (read(file).maze == maze)
    else:
        assert warning


def test_the_warning_gives_the_ends_that_would_come_back():
    maze = drawn(".S./.E.")
    assert "from (0,0) to (1,2)" in lost_ends(EXPORTS["csv"], maze, b"0,0,0\n0,0,0\n")


def test_a_png_opens_again_after_another_program_saved_it():
    file = BytesIO()
    Image.open(BytesIO(EXPORTS["png"].write(CLASSIC, None))).save(file, "PNG")
    assert read(file.getvalue()).maze == CLASSIC


def test_csv_and_python_are_what_they_claim():
    table = csv.reader(EXPORTS["csv"].write(CLASSIC, None).decode().splitlines())
    assert [list(map(int, row)) for row in table] == ROWS
    names = {}
    exec(EXPORTS["python"].write(CLASSIC, None), names)
    assert (names["maze"], names["start"], names["goal"]) == (ROWS, (1, 1), (6, 5))


@pytest.mark.parametrize(
    ("name", "compiler", "around"),
    [("c", ["gcc", "-c", "-Wall", "-Werror"], b"%s"), ("java", ["javac"], b"class Lab {\n%s}")],
)
def test_the_literal_compiles(name, compiler, around, tmp_path):
    if not shutil.which(compiler[0]):
        pytest.skip(f"needs {compiler[0]}")
    export = EXPORTS[name]
    (tmp_path / export.filename).write_bytes(around % export.write(CLASSIC, None))
    assert subprocess.run([*compiler, export.filename], cwd=tmp_path).returncode == 0


def test_the_png_of_a_solution_has_the_legend_colours():
    image = Image.open(BytesIO(EXPORTS["png"].write(CLASSIC, FINAL))).convert("RGB")
    size = image.width // CLASSIC.cols
    cells = [(1, 5), (0, 0), (1, 2), (3, 1), (6, 5)]
    colours = [bytes(image.getpixel((c * size + 5, r * size + 5))).hex() for r, c in cells]
    assert colours == ["fffdf8", "23252f", "f7b64a", "cfc9de", "0b7a75"]


def test_a_small_svg_shows_each_digit():
    figure = ElementTree.fromstring(EXPORTS["svg"].write(CLASSIC, FINAL))
    texts = [text.text for text in figure.iter(f"{SVG}text")]
    assert texts[: len(FINAL)] == list(map(str, FINAL))
    assert {"start", "3 dead end"} <= set(texts)


@pytest.mark.parametrize("side", [160, 1024])
def test_a_large_svg_stays_small(side):
    file = EXPORTS["svg"].write(random_maze(1, side, side, 0.5), None)
    assert len(file) < 1_000_000
    assert f"{side}×{side}" in ElementTree.fromstring(file).find(f"{SVG}title").text
