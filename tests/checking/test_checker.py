from dataclasses import replace
from itertools import product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checking.runs import answer, every_final_map, printed, shuffled_final_map
from tests.listings.programs import digits, execute
from tests.mazes import drawn, graph, mazes, orders, random_maze
from webapp.checking import check
from webapp.checking.judge import covering
from webapp.checking.judge.backtracking import map_faults
from webapp.checking.task import Task
from webapp.maze import CLASSIC, ORDERS, Maze, MazeError
from webapp.mistakes import MISTAKES
from webapp.solvers import SOLVERS
from webapp.trace import solve

RIGHT = solve(CLASSIC, SOLVERS["recursive"])
TINY = [random_maze(seed, 3, 3 + seed % 2, 0.15) for seed in range(24)]


def changed(maze, final, cell, digit):
    at = maze.index(cell)
    return final[:at] + bytes([digit]) + final[at + 1 :]


def check_changed(cell, digit):
    return check(CLASSIC, printed(CLASSIC, changed(CLASSIC, RIGHT.final, cell, digit)))


@settings(max_examples=25)
@given(mazes())
def test_all_24_orders_are_accepted_and_named(maze):
    finals = {order: solve(maze, SOLVERS["recursive"], order).final for order in ORDERS}
    for final in set(finals.values()):
        verdict = check(maze, printed(maze, final))
        assert (verdict.correct, verdict.mistake, verdict.cell) == (True, None, None)
        assert verdict.orders == tuple(order for order in ORDERS if finals[order] == final)
        assert verdict.expected == verdict.yours == final


@pytest.mark.parametrize("maze", TINY)
def test_the_rules_allow_exactly_the_maps_that_some_run_gives(maze):
    possible = every_final_map(maze)
    cells = list(product(range(maze.rows), range(maze.cols)))
    nearby = {
        changed(maze, m, cell, d) for m in possible for cell in cells for d in (0, 1, 2, 3, 6)
    }
    for final in nearby:
        if final[maze.index(maze.goal)] != 2:
            assert (not map_faults(Task.of(maze), final)) == (final in possible), printed(
                maze, final
            )


@pytest.mark.parametrize("picture", ["S../..E", ".S./.E.", "S.#/.#E", "SE/../.."])
def test_of_all_conceivable_maps_only_those_of_a_run_are_correct(picture):
    maze = drawn(picture)
    choices = [(1,) if wall else (0, 2, 3) for wall in maze.walls]
    choices[maze.index(maze.goal)] = (0, 3, 6)
    task = Task.of(maze)
    allowed = {bytes(final) for final in product(*choices) if not map_faults(task, bytes(final))}
    assert allowed == every_final_map(maze)


@settings(max_examples=150)
@given(mazes(side=4), orders, st.integers(0, 15), st.sampled_from([0, 1, 2, 3, 6]))
def test_one_changed_cell_is_rejected_unless_some_run_gives_it(maze, order, at, digit):
    cell = divmod(at % len(maze.walls), maze.cols)
    final = changed(maze, solve(maze, SOLVERS["recursive"], order).final, cell, digit)
    text = printed(maze, final, between="")
    if final[maze.index(maze.goal)] == 2:
        final = changed(maze, final, maze.goal, 6)
    if final in every_final_map(maze):
        assert answer(maze, text) == "correct"
    elif answer(maze, text) == "correct":
        # It is right in another legend, or for another search: the marks of one kind are a route.
        cells = {
            c for c in graph(maze) if final[maze.index(c)] in (final[maze.index(maze.start)], 6)
        }
        marked = graph(maze).subgraph(cells | {maze.goal})
        assert any(
            len(p) == len(marked) for p in nx.all_simple_paths(marked, maze.start, maze.goal)
        )
    elif answer(maze, text) == "wrong" and digit > 1:  # With a wall changed, it may be a mask.
        verdict = check(maze, text)
        assert changed(maze, final, verdict.cell, verdict.expected[maze.index(verdict.cell)]) == (
            verdict.expected
        )


@pytest.mark.parametrize("density", [0, 0.1, 0.25])
@pytest.mark.parametrize("seed", range(4))
def test_a_program_that_shuffles_its_directions_is_correct(seed, density):
    maze = random_maze(seed, 30, 30, density)
    assert check(maze, printed(maze, shuffled_final_map(maze, seed))).correct


def test_a_map_that_no_fixed_order_gives_is_told_so():
    maze = drawn("S../.../..E")
    verdict = check(maze, "220\n022\n006")
    assert (verdict.correct, verdict.orders) == (True, ())
    assert "No fixed order" in verdict.message
    assert "4 moves, and none is shorter" in verdict.message


def test_a_map_that_cannot_be_decided_gets_no_verdict(monkeypatch):
    monkeypatch.setattr(covering, "EFFORT", 0)
    monkeypatch.setattr(covering, "EFFORT_PER_CELL", 0)
    with pytest.raises(MazeError, match="cannot be judged"):
        check(drawn("S../.../..E"), "220\n022\n006")


def test_the_goal_may_hold_2():
    verdict = check_changed(CLASSIC.goal, 2)
    assert verdict.correct
    assert "DRUL" in verdict.orders
    assert "11 moves, and the shortest has 9" in verdict.message


@pytest.mark.parametrize(
    ("cell", "digit", "rule", "step"),
    [
        ((1, 3), 0, "gap", 11),
        ((1, 3), 3, "gap", 11),
        ((2, 3), 2, "wall was crossed", 9),
        ((2, 3), 0, "wall has changed", 9),
        ((1, 5), 1, "wall has changed", 12),
        ((5, 1), 0, "never finished", 6),
        ((3, 1), 2, "leads nowhere", 8),
        ((6, 5), 0, "still holds 0", 18),
        ((6, 2), 3, "never finished", None),
        ((1, 5), 6, "the goal is (6,5)", 12),
        ((1, 5), 7, "only 0, 1, 2, 3 and 6", 12),
    ],
)
def test_a_wrong_cell_is_found_with_its_rule_and_its_step(cell, digit, rule, step):
    verdict = check_changed(cell, digit)
    assert (verdict.correct, verdict.cell, verdict.order) == (False, cell, "DRUL")
    assert rule in verdict.message
    assert verdict.step == step


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_is_named_from_what_its_listing_prints(name):
    # On its own maze never-marks crashes, and prints nothing.
    maze = drawn("S#/../#E") if name == "never-marks" else MISTAKES[name].maze
    order = "RDUL" if name == "never-marks" else "DRUL"
    verdict = check(maze, execute(name, maze, order)[0])
    assert (verdict.correct, verdict.mistake) == (False, name)
    assert MISTAKES[name].fix in verdict.message


@pytest.mark.parametrize("name", MISTAKES)
@settings(max_examples=40)
@given(mazes(side=4), orders)
def test_a_wrong_map_from_a_listing_gets_a_mistake_that_prints_it(name, maze, order):
    output, final, error = execute(name, maze, order)
    if error:
        return
    if answer(maze, output) == "unclear":  # Every road is marked, as after any flood.
        assert final.count(0) == 0
        return
    verdict = check(maze, output)
    assert (verdict.mistake is None) == verdict.correct
    if verdict.mistake:
        theirs = digits(execute(verdict.mistake, maze, verdict.order)[0])
        at_goal = changed(maze, final, maze.goal, 6) if final[maze.index(maze.goal)] == 2 else final
        assert theirs in (digits(output), at_goal)


def test_no_mistake_is_named_for_a_map_that_none_prints():
    assert check_changed((5, 1), 0).mistake is None


def test_erased_dead_ends_are_correct_with_a_warning():
    verdict = check(CLASSIC, execute("forgets-dead-ends", CLASSIC, "DLUR")[0])
    assert (verdict.correct, verdict.mistake) == (True, None)
    assert verdict.orders or "keep them as 3" in verdict.message


@pytest.mark.parametrize("name", ["bfs", "astar", "greedy", "stack"])
def test_the_map_of_another_search_is_correct(name):
    verdict = check(CLASSIC, printed(CLASSIC, solve(CLASSIC, SOLVERS[name]).final))
    assert verdict.correct


def test_changed_walls_are_offered_with_the_same_ends():
    other = replace(CLASSIC, walls=changed(CLASSIC, CLASSIC.walls, (4, 4), 1))
    verdict = check(CLASSIC, printed(other, solve(other, SOLVERS["recursive"]).final))
    assert (verdict.correct, verdict.pasted_maze) == (False, other)
    assert check_changed((5, 1), 0).pasted_maze is None


def test_a_maze_of_another_size_is_offered_with_the_ends_that_it_shows():
    other = drawn("S#../.#.#/...E")
    text = printed(other, other.walls) + printed(other, solve(other, SOLVERS["recursive"]).final)
    verdict = check(CLASSIC, text)
    assert (verdict.correct, verdict.yours, verdict.pasted_maze) == (False, None, other)
    assert "3 rows of 4" in verdict.message
    assert check(other, text).correct


@given(mazes())
@settings(max_examples=40)
def test_a_shortest_path_from_networkx_is_a_correct_list(maze):
    if nx.has_path(graph(maze), maze.start, maze.goal):
        verdict = check(maze, str(nx.shortest_path(graph(maze), maze.start, maze.goal)))
        assert verdict.correct
        assert "none is shorter" in verdict.message


@pytest.mark.parametrize(
    ("cells", "cell", "cause"),
    [
        (RIGHT.route[2:], (2, 2), "not at the start"),
        (RIGHT.route[:-1], (6, 4), "never reaches (6,5)"),
        (RIGHT.route[:3] + RIGHT.route[4:], (1, 3), "diagonal"),
        (RIGHT.route[:7] + RIGHT.route[8:], (4, 4), "jumps from (2,4) to (4,4)"),
        (RIGHT.visited, (2, 2), "the cells that a search visits"),
        ([*RIGHT.route[:3], (2, 3), (2, 4)], (2, 3), "crosses a wall"),
        ([(1, 1), (2, 1), (3, 1), *RIGHT.route[1:]], (2, 1), "twice"),
        ([*RIGHT.route, (5, 5)], (5, 5), "after it has reached the goal"),
        ([(1, 1), (-1, 1)], None, "outside"),
        ([(col, row) for row, col in RIGHT.route], (4, 2), "(x,y)"),
        ([(row + 1, col + 1) for row, col in RIGHT.route], (2, 2), "counts from 1"),
    ],
)
def test_a_list_that_is_no_route_gets_its_cause(cells, cell, cause):
    verdict = check(CLASSIC, str(cells))
    assert (verdict.correct, verdict.mistake) == (False, None)
    assert cause in verdict.message
    assert verdict.cell == cell


def test_a_maze_past_the_limit_is_refused():
    with pytest.raises(MazeError, match="100,000 cells"):
        check(Maze(400, 400, bytes(160_000), (0, 0), (0, 1)), "(0,0) (0,1)")


def test_a_map_with_1_for_road_is_read_with_a_note():
    flipped = RIGHT.final.translate(bytes.maketrans(b"\0\1", b"\1\0"))
    verdict = check(CLASSIC, printed(CLASSIC, flipped))
    assert verdict.correct
    assert "1 for road" in verdict.notes[-1]


def test_a_map_of_nothing_but_dead_ends_is_asked_about_its_goal():
    flooded = bytes(wall or 3 for wall in CLASSIC.walls)
    with pytest.raises(MazeError, match="walked over the goal without noticing"):
        check(CLASSIC, printed(CLASSIC, flooded))
