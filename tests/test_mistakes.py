import re

import pytest
from hypothesis import given, settings

from tests.listings.programs import digits, execute
from tests.mazes import drawn, mazes, orders
from webapp.maze import CLASSIC
from webapp.mistakes import MISTAKES
from webapp.mistakes.searches import backtrack_badly
from webapp.solvers import SOLVERS
from webapp.solvers.search import Search
from webapp.trace import STEP_BUDGET, solve

every_mistake = pytest.mark.parametrize("name", MISTAKES)


def replay(trace):
    """The map and the calls, from the table of kinds alone."""
    board, calls = bytearray(trace.maze.walls), []
    for kind, cell in trace.steps():
        assert trace.maze.is_road(cell)
        if kind.write is not None:
            board[trace.maze.index(cell)] = kind.write
        if kind.calls:
            calls.append(cell)
        if kind.returns:
            assert calls.pop() == cell
    return board, calls


def last_sentence(trace):
    return trace.last.says


@every_mistake
@settings(max_examples=60)
@given(mazes(side=5), orders)
def test_a_replay_does_what_the_broken_listing_does(name, maze, order):
    output, array, error = execute(name, maze, order)
    with pytest.MonkeyPatch.context() as patch:
        if error is RecursionError:
            patch.setattr("webapp.trace.STEP_BUDGET", 500)  # It is in a loop long before that.
        trace = solve(maze, MISTAKES[name].solver, order)
    board, calls = replay(trace)
    assert trace.final == board == array
    assert digits(output) == (b"" if error else array)
    assert trace.complete == (error is not RecursionError)
    assert ("IndexError" in last_sentence(trace)) == (error is IndexError)
    assert bool(trace.route) == ("Found a route" in output)
    if not error:
        assert calls == []


@given(mazes(), orders)
def test_with_no_fault_the_broken_search_is_the_right_one(maze, order):
    right = solve(maze, SOLVERS["recursive"], order)
    search = Search(maze, order)
    assert list(backtrack_badly(search)) == list(zip(right.kinds, right.facts["cell"], strict=True))


@every_mistake
def test_its_maze_exposes_it(name):
    mistake = MISTAKES[name]
    right = solve(mistake.maze, SOLVERS["recursive"])
    assert solve(mistake.maze, mistake.solver).final != right.final


@pytest.mark.parametrize(
    ("name", "maze", "why"),
    [
        ("never-marks", CLASSIC, "overflows"),
        ("forgets-dead-ends", drawn("S.....#E" + "/......##" * 6), "exponentially"),
    ],
)
def test_a_runaway_ends_in_a_step_that_explains_it(name, maze, why):
    trace = solve(maze, MISTAKES[name].solver)
    assert len(trace) == STEP_BUDGET + 1
    assert why in last_sentence(trace)


def test_index_minus_one_wraps_round_to_a_route_that_is_not_there():
    mistake = MISTAKES["no-bounds-check"]
    assert not solve(mistake.maze, SOLVERS["bfs"]).route
    trace = solve(mistake.maze, mistake.solver)
    assert trace.route[5:10] == [(0, 1), (4, 1), (4, 2), (4, 3), (0, 3)]
    assert "no route" in last_sentence(trace)


def test_a_negative_index_does_not_know_the_goal():
    trace = solve(drawn("S#E/###"), MISTAKES["no-bounds-check"].solver)
    assert any("test for the goal fails" in kind.says for kind, _ in trace.steps())
    assert not trace.route


@every_mistake
def test_its_table_is_one_that_the_player_can_use(name):
    solver = MISTAKES[name].solver
    assert solver.name == name
    assert sorted(solver.kinds) == list(range(len(solver.kinds)))
    for kind in solver.kinds.values():
        assert set(re.findall(r"{(\w+)}", kind.log)) <= {"cell", "way"}
        assert set(re.findall(r"{(\w+)", kind.says)) <= {"cell", "way", "from", "head", "calls"}
        assert len(kind.says) <= 110
        assert kind.asks is None
