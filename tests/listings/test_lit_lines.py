"""The lines that a step lights are the lines that the program really runs then."""

import random
from itertools import combinations

import pytest

from tests.listings.programs import digits
from tests.listings.watching import watch
from tests.mazes import drawn, random_maze
from webapp.listings import LANGUAGES, listing
from webapp.maze import CLASSIC, ORDERS
from webapp.mistakes import MISTAKES
from webapp.replayable import REPLAYABLE
from webapp.trace import solve

BUDGET = 300
"""Runs that may never end are compared for so many steps."""

# Between them these light every tag. They have borders, which `no-bounds-check` needs in C.
CHOSEN = [
    (CLASSIC, "DRUL"),
    (drawn("###/#.#/###", start=(1, 1), goal=(1, 1)), "DRUL"),
    (drawn("#####/#S.##/##..#/###E#/#####"), "RDLU"),
    # There is no route. A* finds a shorter way to a waiting cell, and throws the old entry away.
    (drawn("######/#..#E#/#...##/#S..##/######"), "DRUL"),
]
SEEDED = [
    (random_maze(seed, 2 + seed % 5, 2 + seed % 7, 0.25), random.Random(seed).choice(ORDERS))
    for seed in range(30)
]

every_solver = pytest.mark.parametrize("name", REPLAYABLE)


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def runs(language, tmp_path_factory):
    """For each solver: its traces, each with what the listing did on that maze."""
    cases = [(name, *case) for name in REPLAYABLE for case in CHOSEN]
    if language == "python":  # The others take a compiler's time for each maze.
        cases += [(name, *case) for name in REPLAYABLE for case in SEEDED]
        cases += [(name, mistake.maze, "DRUL") for name, mistake in MISTAKES.items()]
    watched = watch(language, cases, tmp_path_factory.mktemp(language))
    found = {name: [] for name in REPLAYABLE}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("webapp.trace.STEP_BUDGET", BUDGET)
        for (name, maze, order), run in zip(cases, watched, strict=True):
            found[name].append((solve(maze, REPLAYABLE[name], order), run))
    return found


def steps_of_trace(trace):
    """The tag and the cell of each step, with what a program must do on the way to it."""
    steps = list(trace.steps())
    if not trace.complete:
        steps.pop()  # "Out of steps" is the replay's own: the program goes on.
    recursive = any(kind.line == "enter" for kind in trace.solver.kinds.values())
    expected = []
    for kind, cell in steps:
        if recursive and expected and kind.line in ("enter", "goal", "best"):
            expected.append(("call", None))
        if kind.line == "best":
            expected.append(("goal", cell))
        expected.append((kind.line, None if kind.line in ("done", "empty") else cell))
    return expected


def steps_of_program(run, tags):
    """A step is taken as soon as all the lines with its tag have run since the step before."""
    lines_of = {}
    for place, line_tags in enumerate(tags):
        for tag in line_tags:
            lines_of.setdefault(tag, set()).add(place)
    # A look is no step. A call is any one of its lines, as `one-direction` has four.
    del lines_of["look"]
    calls = lines_of.pop("call", ())
    steps, since = [], set()
    for place, cell in run.ran:
        since.add(place)
        if place in calls:
            steps.append(("call", None))
        if taken := [tag for tag, lines in lines_of.items() if lines <= since]:
            # A cut runs the lines of "keep", and more.
            steps.append((max(taken, key=lambda tag: len(lines_of[tag])), cell))
            since.clear()
    if run.crashed:
        place, cell = run.ran[-1]
        steps += [(tag, cell) for tag in tags[place]]
    return steps


def both(trace, run, tags):
    """The steps of the program and of the trace, as far as the trace goes."""
    taken, expected = steps_of_program(run, tags), steps_of_trace(trace)
    return taken if trace.complete else taken[: len(expected)], expected


@every_solver
def test_each_step_lights_the_lines_that_run_then_for_its_cell(name, language, runs):
    tags = [line.tags for line in listing(name, language)]
    for trace, run in runs[name]:
        taken, expected = both(trace, run, tags)
        assert taken == expected, (trace.maze, trace.order)
        if trace.complete and not run.crashed:
            assert digits(run.output) == trace.final
            assert ("Found a route." if trace.route else "Found no route.") in run.output


@every_solver
def test_swapping_any_two_tags_would_be_noticed(name, language, runs):
    def noticed(tags):
        pairs = (both(trace, run, tags) for trace, run in runs[name])
        return any([t for t, _ in taken] != [t for t, _ in expected] for taken, expected in pairs)

    tags = [line.tags for line in listing(name, language)]
    assert not noticed(tags)
    for one, other in combinations(sorted({tag for line in tags for tag in line}), 2):
        swap = {one: other, other: one}
        assert noticed([[swap.get(tag, tag) for tag in line] for line in tags]), (one, other)
