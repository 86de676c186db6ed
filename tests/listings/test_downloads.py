"""A download prints what the solver found."""

from functools import cache

import networkx as nx
import pytest
from hypothesis import given, settings

from tests.listings.programs import RUNNERS, Case, digits, ending, execute, rules_of, said
from tests.mazes import (
    drawn,
    movements,
    muddied,
    muddy_mazes,
    orders,
    priced_graph,
    random_maze,
    serpentine,
)
from webapp.listings import LANGUAGES, PROGRAMS, program
from webapp.maze import CLASSIC, Maze
from webapp.mistakes import MISTAKES
from webapp.movement import EIGHT, EIGHT_STRICT
from webapp.replayable import REPLAYABLE
from webapp.solvers import SOLVERS

every_language = pytest.mark.parametrize("language", LANGUAGES)

NO_BORDER = drawn("..#../.S.~./#.~#./....E")
# Many cells wait at once here, so a fault in a heap or in its ties would show.
CROWDED = random_maze(7, 30, 30, 0.25)
WAITING = [name for name in SOLVERS if name not in ("recursive", "exhaustive", "wall-follower")]
SMALL = [
    *(Case(name, NO_BORDER, "LURD", rules_of(name)[-1]) for name in SOLVERS),
    *(Case(name, CROWDED, "ULDR") for name in [*WAITING, "wall-follower"]),
    *(Case(name, muddied(CROWDED), "UDLR", EIGHT) for name in WAITING),
    Case("astar", muddied(CROWDED), "RDLU", EIGHT_STRICT),
    *(Case(name, drawn("S./#./.E"), "RULD", EIGHT) for name in ("recursive", "exhaustive")),
    *(Case(name, drawn("#####/#S.##/##..#/###E#/#####"), "RDLU") for name in MISTAKES),
]
LARGE = [
    Case("recursive", serpentine(601)),
    Case("recursive", Maze(64, 64, bytes(64 * 64), (0, 0), (0, 63)), "DURL"),  # The largest array.
    Case("exhaustive", serpentine(201)),
    # These make no deep calls, so it is enough that the maze is written as strings.
    *(Case(name, muddied(serpentine(65))) for name in [*WAITING, "wall-follower"]),
]
CRASHES = {
    "never-marks": "StackOverflowError",
    "no-bounds-check": "ArrayIndexOutOfBoundsException",
}


@pytest.fixture(scope="module")
def outputs_in(tmp_path_factory):
    return cache(lambda language: run_all(language, tmp_path_factory.mktemp(language)))


def run_all(language, folder):
    """What each case's download prints, and each file by its name. One compiler does them all."""
    written_in = LANGUAGES[language]
    cases = SMALL + LARGE
    if language == "java":
        cases += [Case(name, MISTAKES[name].maze) for name in CRASHES]
    programs = {case: case.program(language) for case in cases}
    for name in REPLAYABLE:
        if name not in written_in.faults:
            file = PROGRAMS / language / written_in.file_of(name)
            programs[name] = file.name, file.read_text()
    return dict(zip(programs, RUNNERS[language](programs.values(), folder), strict=True))


@cache
def expected(case):
    """The final map and the sentences. Each language asks for the same."""
    trace, maze = case.solve(), case.maze
    sentences = [ending(trace)]
    if case.name in ("dijkstra", "astar") and trace.route and trace.costs_vary:
        roads = priced_graph(maze, case.movement.name)
        cost = nx.dijkstra_path_length(roads, maze.start, maze.goal)
        sentences.append(f"Cost: {cost:.2f}" if case.movement.diagonals else f"Cost: {cost:.0f}")
    return trace.final, sentences


def assert_prints_rightly(case, output):
    assert (digits(output), said(output)) == expected(case), (case, output[:200])


@every_language
def test_each_file_runs_as_it_stands(language, outputs_in):
    for name in REPLAYABLE.keys() - LANGUAGES[language].faults:
        assert_prints_rightly(Case(name, CLASSIC), outputs_in(language)[name])


@every_language
def test_the_downloads_print_the_final_map(language, outputs_in):
    for case in SMALL:
        assert_prints_rightly(case, outputs_in(language)[case])


@every_language
def test_a_large_maze_is_neither_too_deep_nor_too_long_to_compile(language, outputs_in):
    for case in LARGE:
        assert_prints_rightly(case, outputs_in(language)[case])


def test_java_crashes_where_the_replays_say_that_it_would(outputs_in):
    for name, crash in CRASHES.items():
        assert crash in outputs_in("java")[Case(name, MISTAKES[name].maze)]


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=40)
@given(muddy_mazes(), orders, movements)
def test_python_listings_agree_with_the_solvers_on_any_maze(name, maze, order, movement):
    if name == "exhaustive":
        side = 3 if movement.diagonals else 4
        maze = random_maze(maze.walls, min(maze.rows, side), min(maze.cols, side))
    case = Case(name, maze, order, SOLVERS[name].moving(movement))
    assert_prints_rightly(case, execute(*case)[0])


@every_language
def test_a_download_holds_its_mud_or_says_that_it_does_not(language):
    for name in REPLAYABLE:
        _, source = program(name, language, NO_BORDER, "DRUL")
        uses_mud = name in ("dijkstra", "astar")
        assert ("0, 0, 0, 5, 0" in source) == ("5 is mud" in source) == uses_mud
        assert ("This search ignores mud" in source) != uses_mud
        assert "ignores mud" not in program(name, language, CLASSIC, "DRUL")[1]


def test_a_small_maze_is_a_plain_array():
    sources = {language: program("bfs", language, CLASSIC, "DRUL")[1] for language in LANGUAGES}
    assert "[1, 0, 0, 1, 0, 0, 1]," in sources["python"]
    assert "{1, 0, 0, 1, 0, 0, 1}," in sources["java"]
    assert "{1, 0, 0, 1, 0, 0, 1}," in sources["c"]
