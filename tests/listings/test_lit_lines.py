"""The lines that a step lights are the lines that the program really runs then."""

import random
from itertools import combinations

import pytest

from tests.listings.programs import Case, digits, ending, rules_of, said
from tests.listings.watching import watch
from tests.mazes import drawn, muddied, random_maze
from webapp.listings import LANGUAGES, listing
from webapp.maze import CLASSIC, ORDERS
from webapp.mistakes import MISTAKES
from webapp.movement import EIGHT_STRICT, FOUR
from webapp.replayable import REPLAYABLE
from webapp.solvers import SOLVERS

BUDGET = 300
"""Runs that may never end are compared for so many steps."""

# Between them these light every tag. They have borders, which `no-bounds-check` needs in C.
ON_THE_GOAL = drawn("###/#.#/###", start=(1, 1), goal=(1, 1))
# There is no route. A* finds a shorter way to a waiting cell, and throws the old entry away.
NO_ROUTE = drawn("######/#..#E#/#...##/#S..##/######")
# There are corners to keep clear of, and Dijkstra too throws an entry away.
CORNERS = drawn("######/#S..##/#..~.#/##.#E#/######")
# Here even a mistake arrives.
CORRIDOR = drawn("#####/#S.##/##..#/###E#/#####")
CHOSEN = [
    *(Case(name, maze) for name in REPLAYABLE for maze in (CLASSIC, NO_ROUTE)),
    *(Case(name, ON_THE_GOAL) for name in SOLVERS),
    *(
        Case(name, CORNERS, "DRUL", EIGHT_STRICT if solver.diagonals else FOUR)
        for name, solver in REPLAYABLE.items()
    ),
    Case("wall-follower", drawn("S#E")),
    *(Case(name, CORRIDOR, "RDLU") for name in MISTAKES),
]


def seeded(name, seed):
    rng = random.Random(seed)
    maze = muddied(random_maze(seed, 2 + seed % 5, 2 + seed % 7, 0.25), seed, seed % 2 * 0.3)
    return Case(name, maze, rng.choice(ORDERS), rng.choice([FOUR, *rules_of(name)]))


every_solver = pytest.mark.parametrize("name", REPLAYABLE)


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def runs(language, tmp_path_factory):
    """For each solver: its traces, each with what the listing did on that maze, and its tags."""
    cases = list(CHOSEN)
    if language == "python":  # The others take a compiler's time for each maze.
        cases += [seeded(name, seed) for name in REPLAYABLE for seed in range(30)]
        cases += [Case(name, ON_THE_GOAL) for name in MISTAKES]
        cases += [Case(name, mistake.maze) for name, mistake in MISTAKES.items()]
    watched = watch(language, cases, tmp_path_factory.mktemp(language))
    found = {name: [] for name in REPLAYABLE}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("webapp.trace.STEP_BUDGET", BUDGET)
        for case, run in zip(cases, watched, strict=True):
            tags = [line.tags for line in listing(case.name, language, case.movement)]
            found[case.name].append((case.solve(), run, tags))
    return found


def steps_of_trace(trace):
    """The tag and the cell of each step, with what a program must do on the way to it."""
    steps = list(trace.steps())
    if not trace.complete:
        steps.pop()  # "Out of steps" is the replay's own: the program goes on.
    recursive = any(kind.calls for kind in trace.solver.kinds.values())
    expected = []
    for kind, cell in steps:
        if recursive and expected and kind.line in ("enter", "goal", "best"):
            expected.append(("call", None))
        if kind.line == "best":
            expected.append(("goal", cell))
        expected.append((kind.line, None if kind.line in ("done", "empty") else cell))
    if trace.solver.name == "wall-follower" and trace.moves == 0:
        expected.append(("done", None))  # With nowhere to go, one step says both.
    return expected


def steps_of_program(run, tags, with_looks=False):
    """A step is taken as soon as all the lines with its tag have run since the step before."""
    lines_of = {}
    for place, line_tags in enumerate(tags):
        for tag in line_tags:
            lines_of.setdefault(tag, set()).add(place)
    # A look is no step. A call is any one of its lines, as `one-direction` has four.
    if not with_looks:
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
def test_each_step_lights_the_lines_that_run_then_for_its_cell(name, runs):
    for trace, run, tags in runs[name]:
        taken, expected = both(trace, run, tags)
        assert taken == expected, (trace.maze, trace.order, trace.movement.name)
        if trace.complete and not run.crashed:
            assert digits(run.output) == trace.final
            assert said(run.output)[0] == ending(trace)


def test_the_wall_follower_looks_just_when_its_program_does(runs):
    for trace, run, tags in runs["wall-follower"]:
        expected = []
        for kind in map(trace.solver.kinds.get, trace.kinds):
            expected += ["look"] * kind.walks  # The look that finds the way open is the move.
            expected += [kind.line] * (kind.pace != "silent")
        taken = [tag for tag, _ in steps_of_program(run, tags, with_looks=True)]
        assert taken == expected + ["done"] * (trace.moves == 0), (trace.maze, trace.order)


@every_solver
def test_swapping_any_two_tags_would_be_noticed(name, runs):
    def noticed(swap):
        for trace, run, tags in runs[name]:
            swapped = [[swap.get(tag, tag) for tag in line] for line in tags]
            taken, expected = both(trace, run, swapped)
            if [tag for tag, _ in taken] != [tag for tag, _ in expected]:
                return True
        return False

    assert not noticed({})
    every_tag = {tag for _, _, tags in runs[name] for line in tags for tag in line}
    for one, other in combinations(sorted(every_tag), 2):
        assert noticed({one: other, other: one}), (one, other)
