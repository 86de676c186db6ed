import json
from pathlib import Path

import pytest

from tests.mazes import drawn, serpentine
from webapp.maze import CLASSIC, ORDERS, Maze
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.trace import STEP_BUDGET, solve

CASES = json.loads((Path(__file__).parents[1] / "data/solvers.json").read_text())
every_solver = pytest.mark.parametrize("solver", SOLVERS.values(), ids=SOLVERS)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['name']}: {case['solver']}")
def test_known_answers(case):
    maze = Maze.from_rows(case["maze"], tuple(case["start"]), tuple(case["goal"]))
    trace = solve(maze, SOLVERS[case["solver"]], case["order"])
    assert [list(cell) for cell in trace.route] == case["route"]
    assert [list(cell) for cell in trace.visited] == case["visited"]
    assert [list(row) for row in maze.split(trace.final)] == case["final"]
    assert (trace.moves is not None) == case["solved"]
    assert trace.visited_count == len(case["visited"])
    assert trace.dead_ends == sum(row.count(3) for row in case["final"])
    assert trace.routes == case.get("routes", 0)
    assert trace.complete


def test_the_classic_maze_shows_every_entry_dead_end_and_return():
    trace = solve(CLASSIC, SOLVERS["recursive"])
    lines = [kind.line for kind, _ in trace.steps()]
    assert lines == ["enter"] * 5 + ["dead"] * 3 + ["enter"] * 9 + ["goal"] + ["return"] * 11
    assert (trace.moves, shortest_moves(CLASSIC), trace.peak) == (11, 9, 12)


def test_the_orders_give_ten_maps_of_the_classic_maze():
    traces = [solve(CLASSIC, SOLVERS["recursive"], order) for order in ORDERS]
    lengths = sorted(trace.moves for trace in traces)
    assert (len({trace.final for trace in traces}), lengths[0], lengths[-1]) == (10, 9, 17)


@every_solver
@pytest.mark.parametrize(
    ("maze", "moves"),
    [
        pytest.param(serpentine(61), 1920, id="deeper than Python's recursion limit"),
        pytest.param(drawn("S../##./E.."), 6, id="no outer wall"),
        pytest.param(drawn("S#E"), None, id="index -1 is not the far side"),
        pytest.param(drawn("S#/../#./E."), 5, id="rows are not columns"),
        pytest.param(drawn("../..", (0, 0), (0, 0)), 0, id="start is goal"),
    ],
)
def test_pitfalls(solver, maze, moves):
    assert solve(maze, solver).moves == moves


@every_solver
def test_a_cut_off_goal_ends_after_three_cells(solver):
    trace = solve(drawn("S.#/.#./#.E"), solver)
    visited = 4 if solver.name == "bidirectional" else 3  # That one visits the goal too.
    assert (trace.visited_count, trace.route, trace.complete) == (visited, [], True)


@every_solver
def test_a_run_leaves_no_marks_for_the_next(solver):
    maze = drawn("S../.#./..E")
    assert list(solve(maze, solver).steps()) == list(solve(maze, solver).steps())


def test_exhaustive_stops_at_the_budget_and_keeps_its_best():
    trace = solve(Maze(8, 8, bytes(64), (0, 0), (7, 7)), SOLVERS["exhaustive"])
    assert not trace.complete
    assert len(trace) == STEP_BUDGET + 1
    assert trace.routes > 0
    assert trace.final.count(2) == trace.moves


@every_solver
def test_kinds_are_numbered_without_gaps(solver):
    assert sorted(solver.kinds) == list(range(len(solver.kinds)))
