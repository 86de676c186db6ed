import re
from functools import cache

import pytest
from hypothesis import given, settings

from tests.listings.programs import RUNNERS, digits, execute, run_java, text
from tests.mazes import drawn, mazes, orders, random_maze, serpentine
from webapp.listings import LANGUAGES, PROGRAMS, listing, program
from webapp.maze import CLASSIC, Maze
from webapp.mistakes import MISTAKES
from webapp.replayable import REPLAYABLE
from webapp.solvers import SOLVERS
from webapp.trace import solve

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_solver = pytest.mark.parametrize("name", REPLAYABLE)


@cache
def outcome(name, maze, order):
    """The final map, and whether there is a route. Each language asks for the same."""
    trace = solve(maze, REPLAYABLE[name], order)
    return trace.final, bool(trace.route)


def compare(language, runs, folder):
    programs = [program(name, language, maze, order) for name, maze, order in runs]
    for (name, maze, order), output in zip(runs, RUNNERS[language](programs, folder), strict=True):
        final, has_route = outcome(name, maze, order)
        assert digits(output) == final, (name, maze, order, output[:200])
        assert ("Found a route" in output) == has_route


@every_language
@every_solver
def test_every_step_has_a_line_to_light(name, language):
    needed = {kind.line for kind in REPLAYABLE[name].kinds.values() if kind.line} | {"look"}
    if name == "recursive" or name in MISTAKES:
        needed.add("call")
    assert needed <= {tag for line in listing(name, language) for tag in line.tags}


@every_language
@every_solver
def test_a_look_lights_the_test_of_the_neighbour(name, language):
    lines = listing(name, language)
    tests = [line for line in lines if re.search(r"if .*is_?open\((?!cell)", text(line), re.I)]
    assert tests
    assert all(line.tags == ("look",) for line in tests)
    looks = [text(line).split()[0] for line in lines if "look" in line.tags]
    assert set(looks) <= {"if", "elif", "else", "&&"}


@every_language
@every_solver
def test_the_shown_lines_are_narrow_and_are_those_of_the_program(name, language):
    shown = [text(line) for line in listing(name, language)]
    _, source = program(name, language, CLASSIC, "DRUL")
    assert max(map(len, shown)) <= 48
    assert " ".join("\n".join(shown).split()) in " ".join(source.split())
    assert not re.search("@|The listing", source)
    assert not any("style=" in line.html for line in listing(name, language))


@every_language
@every_solver
def test_only_a_mistake_has_faulty_lines(name, language):
    lines = listing(name, language)
    assert any(line.faulty for line in lines) == (name in MISTAKES)
    if faults := LANGUAGES[language].faults.get(name):
        assert [line.fix for line in lines if line.faulty] == [fault.right for fault in faults]
    assert all(line.faulty == bool(line.fix) for line in lines)


@every_language
def test_each_file_runs_as_it_stands(language, tmp_path):
    names = [name for name in REPLAYABLE if name not in LANGUAGES[language].faults]
    files = [PROGRAMS / language / LANGUAGES[language].file_of(name) for name in names]
    outputs = RUNNERS[language]([(file.name, file.read_text()) for file in files], tmp_path)
    for name, output in zip(names, outputs, strict=True):
        assert digits(output) == solve(CLASSIC, REPLAYABLE[name]).final


@every_language
def test_the_downloads_print_the_final_map(language, tmp_path):
    runs = [(name, drawn("..#../.S.../#..#./....E"), "LURD") for name in SOLVERS]
    # Many cells wait at once here, so a fault in a heap or in its ties would show.
    waiting = [name for name in SOLVERS if name not in ("recursive", "exhaustive")]
    runs += [(name, random_maze(7, 30, 30, 0.25), "ULDR") for name in waiting]
    runs += [(name, drawn("#####/#S.##/##..#/###E#/#####"), "RDLU") for name in MISTAKES]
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
