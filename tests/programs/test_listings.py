"""Our own listings, watched as a student's program is."""

import random

import pytest

from tests.mazes import random_maze
from tests.programs.recorded import recorded
from tests.programs.recorded_java import recorded_java, saved_java
from webapp.listings import program
from webapp.maze import CLASSIC, ORDERS
from webapp.mistakes import MISTAKES
from webapp.programs.watching import study
from webapp.solvers import SOLVERS
from webapp.trace import solve

every_language = pytest.mark.parametrize("language", ["python", "java"])


def studied(name, language, maze, order="DRUL"):
    file, source = program(name, language, maze, order)
    java = language == "java"
    return study(recorded_java(saved_java(source, name=file)) if java else recorded(source))


def assert_seen_rightly(name, language, maze, order):
    seen, trace = studied(name, language, maze, order), solve(maze, SOLVERS[name], order)
    assert (seen.maze.walls, seen.maze.start, seen.maze.goal) == (maze.walls, maze.start, maze.goal)
    visited = list(trace.visited)
    if name == "bidirectional" and trace.route and visited[-1] not in (maze.start, maze.goal):
        visited.pop()  # The program marks the cell where the two meet, but never stands on it.
    assert (seen.search.visited, seen.reached) == (visited, bool(trace.route))
    assert not seen.findings
    assert seen.verdict is None or seen.verdict.correct


@every_language
@pytest.mark.parametrize("name", SOLVERS)
def test_a_correct_one_gives_its_solvers_visits_and_no_finding(name, language):
    assert_seen_rightly(name, language, CLASSIC, "DRUL")


@pytest.mark.parametrize("name", SOLVERS)
def test_so_it_does_on_any_maze_in_any_order(name):
    for seed in range(10):
        rng = random.Random(seed)
        longest = 4 if name == "exhaustive" else 7
        maze = random_maze(seed, rng.randint(3, longest), rng.randint(3, longest))
        if maze.start != maze.goal:
            assert_seen_rightly(name, "python", maze, rng.choice(ORDERS))


@every_language
@pytest.mark.parametrize(
    ("name", "findings"),
    [
        ("never-marks", ["endless"]),
        ("keeps-going", []),
        ("no-dead-ends", []),
        ("one-direction", ["gave-up"]),
        ("forgets-dead-ends", []),
        ("no-bounds-check", ["off-the-edge"]),
    ],
)
def test_a_classic_mistake_gives_a_finding_or_is_named_by_the_verdict(name, findings, language):
    seen = studied(name, language, MISTAKES[name].maze)
    assert [finding.name for finding in seen.findings] == findings
    if seen.recording.end.how == "finished":
        assert seen.verdict.mistake == name
