"""Programs with diagonals, mud, two ends or a hand on the wall: judged, replayed and hunted."""

import json
from itertools import combinations
from random import Random

import networkx
import pytest

from tests.programs.recorded import recorded
from tests.programs.replay.played import PROGRAMS, studied, watched
from tests.programs.test_breaking import hunted
from webapp.maze import MazeError
from webapp.programs.breaking import Hunt
from webapp.programs.replay import replay_of
from webapp.programs.study import Corrections
from webapp.programs.watching import study

EIGHT = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
PROGRAM = """\
maze = {rows}
def solve(r, c):
    if (r, c) == (5, 5):
        maze[r][c] = 6
        return True
    maze[r][c] = 2
    for dr, dc in {ways}:
        if maze[r + dr][c + dc] != 0:
            continue
        if dr and dc and [maze[r + dr][c], maze[r][c + dc]].count(1) > {corners}:
            continue
        if solve(r + dr, c + dc):
            return True
    maze[r][c] = 3
    return False
solve(1, 1)
"""
WINDING = "1111111/1011011/1010101/1101101/1111011/1111101/1111111"


def program(picture, ways=EIGHT, corners=2):
    rows = [list(map(int, row)) for row in picture.split("/")]
    return PROGRAM.format(rows=rows, ways=ways, corners=corners)


def random_picture(seed):
    chance = Random(seed)
    inside = [(r, c) for r in range(1, 6) for c in range(1, 6)]
    road = {(1, 1), (5, 5), *(cell for cell in inside if chance.random() < 0.55)}
    return "/".join("".join("10"[(r, c) in road] for c in range(7)) for r in range(7))


def has_route(picture, corners):
    rows = picture.split("/")
    road = [(r, c) for r in range(7) for c in range(7) if rows[r][c] == "0"]
    graph = networkx.empty_graph(road)
    for (r, c), (a, b) in combinations(road, 2):
        if max(abs(r - a), abs(c - b)) == 1 and (rows[r][b] + rows[a][c]).count("1") <= corners:
            graph.add_edge((r, c), (a, b))
    return networkx.has_path(graph, (1, 1), (5, 5))


@pytest.mark.parametrize("corners", [0, 1, 2])
def test_all_that_is_said_of_a_right_program_is_true_under_its_rule(corners):
    outcomes = set()
    for picture in map(random_picture, range(8)):
        seen, truth = studied(program(picture, corners=corners)), has_route(picture, corners)
        assert (seen.findings, seen.reached) == ([], truth)
        assert seen.has_route in (truth, None)
        assert not seen.verdict or seen.verdict.correct
        assert seen.in_doubt or seen.has_route is not None
        outcomes.add(seen.has_route)
    assert {True, False} <= outcomes


def test_a_rule_that_the_run_leaves_open_is_not_called_right():
    assert "Nothing went wrong" in replay_of(studied(program(WINDING))).findings
    shown = replay_of(studied(program(WINDING, corners=0))).findings
    assert "If your rule forbids that, there is no route" in shown
    assert "Nothing went wrong" not in shown


def test_the_final_map_is_judged_under_her_rule_or_not_at_all():
    assert studied(program(WINDING)).verdict.correct
    room = "/".join(["1111111", *["1000001"] * 5, "1111111"])
    straight_first = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
    for ways, is_judged in ((straight_first[:4], True), (straight_first, False)):
        assert bool(studied(f"WAYS = {ways}\n" + program(room, "WAYS")).verdict) == is_judged


def test_a_way_that_is_left_out_is_not_taken_for_an_else_if_chain():
    forked = "1111111/1001001/1110111/1101111/1110111/1111001/1111111"
    seen = studied(program(forked, [way for way in EIGHT if way != (1, -1)]))
    assert ([finding.name for finding in seen.findings], seen.verdict) == (["gave-up"], None)
    chain = program(forked).replace("    maze[r][c] = 3", "        break\n    maze[r][c] = 3")
    assert studied(chain).verdict.mistake == "one-direction"


def test_four_directions_with_a_slip_do_not_pass_for_eight():
    picture = "1111111/1011111/1000111/1110011/1111001/1111101/1111111"
    seen = studied(program(picture, [(-1, 0), (0, -1), (1, 1), (1, 0)], corners=2))
    assert seen.reached
    assert "down-right is a slip" in " ".join(seen.notes)
    assert "Nothing went wrong" not in replay_of(seen).findings


def test_a_diagonal_move_is_named_and_is_no_jump():
    said = " ".join(step.says for step in watched(program(WINDING)))
    assert "Go down-right to (3,2)" in said
    assert "Go up-right to (2,3)" in said
    assert replay_of(studied(program(WINDING))).run.diagonals


def test_a_queue_in_four_directions_is_never_said_to_go_diagonally():
    assert not replay_of(studied("python/bfs_levels.py")).run.diagonals
    said = " ".join(step.says for step in watched("python/bfs_levels.py"))
    assert "down-" not in said
    assert "up-" not in said


def test_the_hunt_finds_a_diagonal_that_her_own_maze_does_not_need():
    ways = [way for way in EIGHT if way != (1, -1)]
    source = program(WINDING.replace("1111011/", "1111101/"), ways)
    assert studied(source).reached
    hunt = Hunt.begin(studied(source))
    while not (hunt.failing or hunt.done):
        hunt = hunt.after([recorded(source, patch=patch) for patch in hunt.patches()])
    picture = "/".join("".join(map(str, row)) for row in hunt.breaks_on)
    assert has_route(picture, corners=2)
    assert studied(program(picture, ways)).findings[0].name == "gave-up"


@pytest.mark.parametrize(
    "name", ["octile_astar", "astar_skirts_mud", "two_ends_swapped", "hand_on_wall_island"]
)
def test_the_hunt_breaks_no_right_program(name):
    hunt = hunted((PROGRAMS / f"python/{name}.py").read_text(), every=27)
    assert (hunt.breaks_on, hunt.tried) == (None, 5)


def test_the_hunt_needs_a_wall_among_costs():
    with pytest.raises(MazeError, match="put a wall in this one"):
        Hunt.begin(studied("python/cost_grid.py"))


def test_a_wall_follower_that_never_stops_is_told_why():
    source = (PROGRAMS / "python/left_hand_counted.py").read_text().replace("(60)", "(10**6)")
    [finding] = studied(source, patch={"site": -1, "rows": [], "lines": 2000}).findings
    assert finding.name == "endless"
    assert "It follows the wall on its left" in finding.message


def test_a_search_from_both_ends_reaches_its_goal_only_when_they_meet():
    steps = watched("python/two_ends_helper.py")
    assert any(step.says.startswith("A second search begins at (4,5)") for step in steps)
    assert ["6" in step.colours for step in steps[-2:]] == [False, True]
    source = (PROGRAMS / "python/two_ends_helper.py").read_text()
    stops_early = studied(source.replace("while q1 and q2", "for turn in range(3)"))
    assert [finding.name for finding in stops_early.findings] == ["gave-up"]


def test_what_she_calls_mud_is_drawn_as_mud():
    recording = recorded((PROGRAMS / "python/astar_skirts_mud.py").read_text())
    seen = study(recording, Corrections(roles={"5": "mud"}))
    assert replay_of(seen).run.maze.mud == bytes(map(int, "01110" + "00000" * 2 + "00100"))
    assert json.loads(Hunt.begin(seen).to_json())["roles"]["5"] == "mud"


def test_a_negative_index_in_a_queue_is_not_the_goal():
    source = (PROGRAMS / "python/push_all_eight.py").read_text()
    assert studied(source.replace('"..#.#."', '"..#.##"')).reached is False
