import re
from html import unescape

import pytest
from hypothesis import given, settings

from tests.listings.programs import RUNNERS, digits, execute, run_java
from tests.mazes import drawn, mazes, orders, random_maze, serpentine
from webapp.listings import LANGUAGES, listing, program
from webapp.maze import CLASSIC, Maze
from webapp.mistakes import MISTAKES
from webapp.solvers import SOLVERS
from webapp.trace import solve

ALL = SOLVERS | {name: mistake.solver for name, mistake in MISTAKES.items()}

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_solver = pytest.mark.parametrize("name", ALL)


def text(line):
    return unescape(re.sub("<[^>]*>", "", str(line.html)))


def compare(language, runs, folder):
    programs = [program(name, language, maze, order) for name, maze, order in runs]
    for (name, maze, order), output in zip(runs, RUNNERS[language](programs, folder), strict=True):
        trace = solve(maze, ALL[name], order)
        assert digits(output) == trace.final, (name, maze, order, output[:200])
        assert ("Found a route" in output) == bool(trace.route)


@every_language
@every_solver
def test_every_step_has_a_line_to_light(name, language):
    needed = {kind.line for kind in ALL[name].kinds.values()} | {"look"}
    if name == "recursive" or name in MISTAKES:
        needed.add("call")
    assert needed <= {tag for line in listing(name, language) for tag in line.tags}


@every_language
@every_solver
def test_the_shown_lines_are_narrow_and_are_those_of_the_program(name, language):
    shown = [text(line) for line in listing(name, language)]
    _, source = program(name, language, CLASSIC, "DRUL")
    assert max(map(len, shown)) <= 48
    assert " ".join("\n".join(shown).split()) in " ".join(source.split())
    assert not re.search("@|!!", source)
    assert not any("style=" in line.html for line in listing(name, language))


@every_language
@every_solver
def test_only_a_mistake_has_faulty_lines(name, language):
    lines = listing(name, language)
    assert any(line.faulty for line in lines) == (name in MISTAKES)
    assert all(line.faulty == bool(line.fix) for line in lines)


@every_language
def test_the_programs_print_the_final_map(language, tmp_path):
    small = [
        (CLASSIC, "DRUL"),
        (drawn("..#../.S.../#..#./....E"), "LURD"),
        (drawn("S.#./..#E"), "RULD"),
        (drawn("..", start=(0, 1), goal=(0, 1)), "DRUL"),
    ]
    runs = [(name, maze, order) for name in SOLVERS for maze, order in small]
    # A* finds shorter ways to waiting cells here, and the stack throws duplicates away.
    runs += [(name, random_maze(7, 30, 30, 0.25), "ULDR") for name in ("stack", "bfs", "astar")]
    compare(language, runs, tmp_path)


@every_language
def test_the_broken_programs_print_the_final_map(language, tmp_path):
    lucky = drawn("#####/#S.##/##..#/###E#/#####")
    runs = [(name, lucky, "RDLU") for name in MISTAKES]
    runs += [("no-bounds-check", CLASSIC, "DRUL")]
    ending = ("keeps-going", "no-dead-ends", "one-direction", "forgets-dead-ends")
    runs += [(name, MISTAKES[name].maze, "DRUL") for name in ending]
    compare(language, runs, tmp_path)


@every_language
def test_a_large_maze_is_neither_too_deep_nor_too_long_to_compile(language, tmp_path):
    largest_array = Maze(64, 64, bytes(64 * 64), (0, 0), (0, 63))
    runs = [("recursive", serpentine(601), "DRUL"), ("recursive", largest_array, "DURL")]
    runs += [(name, serpentine(201), "DRUL") for name in SOLVERS if name != "recursive"]
    compare(language, runs, tmp_path)


def test_java_crashes_where_the_replays_say_that_it_would(tmp_path):
    names = ("never-marks", "no-bounds-check")
    programs = [program(name, "java", MISTAKES[name].maze, "DRUL") for name in names]
    overflow, outside = run_java(programs, tmp_path)
    assert "StackOverflowError" in overflow
    assert "ArrayIndexOutOfBoundsException" in outside


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=40)
@given(mazes(), orders)
def test_python_listings_agree_with_the_solvers_on_any_maze(name, maze, order):
    if name == "exhaustive":
        maze = random_maze(maze.walls, min(maze.rows, 4), min(maze.cols, 4))
    output, _, _ = execute(name, maze, order)
    assert digits(output) == solve(maze, SOLVERS[name], order).final


@pytest.mark.parametrize("name", MISTAKES)
def test_the_fixes_mend_a_mistake(name):
    maze = MISTAKES[name].maze
    _, source = program(name, "python", maze, "DRUL")
    for line in listing(name, "python"):
        if line.faulty:
            source = source.replace(text(line).strip(), line.fix)
    variables = {"print": lambda *_: None}
    exec(source, variables)
    mended = bytes(digit for row in variables["maze"] for digit in row)
    assert mended == solve(maze, SOLVERS["recursive"]).final


def test_a_small_maze_is_a_plain_array():
    sources = {language: program("bfs", language, CLASSIC, "DRUL")[1] for language in LANGUAGES}
    assert "[1, 0, 0, 1, 0, 0, 1]," in sources["python"]
    assert "{1, 0, 0, 1, 0, 0, 1}," in sources["java"]
    assert "{1, 0, 0, 1, 0, 0, 1}," in sources["c"]
