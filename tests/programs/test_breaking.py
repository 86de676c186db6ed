"""Find a maze that breaks it: a faulty program is broken, and a correct one never is."""

import json

import networkx
import pytest

from tests.programs.recorded import recorded
from webapp import ROOT
from webapp.maze import MazeError
from webapp.programs import breaking, trials
from webapp.programs.breaking import Hunt
from webapp.programs.trial_mazes import SOLVABLE, UNSOLVABLE, plot_of, trial_walls
from webapp.programs.watching import study

HIDDEN = (ROOT / "tests/data/programs/bug_hidden.py").read_text()
CORRECT = """
maze = [list(row) for row in ["######", "#S#  #", "#   ##", "### E#", "######"]]
def walk(r, c):
    if maze[r][c] == "E":
        return [(r, c)]
    maze[r][c] = "o"
    for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if maze[a][b] in " E" and (rest := walk(a, b)):
            return [(r, c)] + rest
route = walk(1, 1)
"""


def hunted(source, batch=1, every=1):
    """As the page does it, with the hunt as text between steps. It may skip some of the mazes."""
    hunt = Hunt.begin(study(recorded(source)))
    while patches := hunt.patches(batch):
        hunt = hunt.after([recorded(source, patch=patch) for patch in patches])
        state = json.loads(hunt.to_json())
        hunt = Hunt.from_json(json.dumps(state | {"made": hunt.made + every - 1}))
    return hunt


def has_route(rows, start, goal):
    graph = networkx.grid_2d_graph(len(rows), len(rows[0]))
    graph.remove_nodes_from([(r, c) for r, c in list(graph) if rows[r][c]])
    return networkx.has_path(graph, start, goal)


def test_a_hidden_fault_is_found_and_every_wall_left_is_needed():
    def succeeds(rows):
        return recorded(f"maze = {rows}\nstart{HIDDEN.partition('start')[2]}").output == "True\n"

    hunt = hunted(HIDDEN)
    rows = hunt.breaks_on
    assert has_route(rows, (1, 1), (3, 4))
    assert not succeeds(rows)
    for wall in [(r, c) for r in range(1, 4) for c in range(1, 5) if rows[r][c]]:
        assert succeeds([[rows[r][c] * ((r, c) != wall) for c in range(6)] for r in range(5)])
    replayed = hunt.study(recorded(HIDDEN, patch=hunt.breaking_patch()))
    assert [finding.name for finding in replayed.findings] == ["gave-up"]
    assert hunted(HIDDEN, batch=4).breaks_on == rows


def test_a_program_that_fails_on_its_own_maze_has_that_shrunk():
    hunt = hunted(CORRECT.replace('maze[r][c] = "o"', "assert r < 3 or 1 / 0"))
    assert (hunt.tried, hunt.finding, hunt.breaks_on[1:4]) == (0, "crash", [[1, 0, 0, 0, 0, 1]] * 3)


@pytest.mark.parametrize(
    "source",
    [
        CORRECT + "print(len(route))",
        CORRECT + "assert not route or (2, 1) in route",
        CORRECT.replace("def walk", "old = [''.join(row) for row in maze]\ndef walk").replace(
            '" E" and', '" E" and "".join(old)[a * 6 + b] != "#" and'
        ),
    ],
    ids=["takes a route for granted", "checks its answer", "goes by a copy of its own walls too"],
)
def test_a_correct_program_is_not_broken(source):
    hunt = hunted(source, every=7)
    assert hunt.breaks_on is None
    assert f"tried {hunt.tried} mazes" in hunt.summary
    assert hunt.tried > 10
    assert ("goes wrong on line 11" in hunt.summary) == ("print" in source)


@pytest.mark.parametrize("name", ["wall_follower", "several_mazes"])
def test_nor_is_one_of_another_style(name):
    hunt = hunted((ROOT / f"tests/data/programs/python/{name}.py").read_text(), every=50)
    assert (hunt.breaks_on, hunt.tried) == (None, 3)


def test_a_trial_that_is_cut_off_is_no_failure_and_the_work_is_bounded(monkeypatch):
    monkeypatch.setattr(trials, "MOST_WORK", 15_000)
    monkeypatch.setattr(breaking, "LEAST_LINES", 500)
    monkeypatch.setattr(breaking, "LINES_PER_CELL", 0)
    hunt = hunted(CORRECT + "for turn in range(1000): pass")
    assert hunt.breaks_on is None
    assert 0 < hunt.cut_off == hunt.tried < 5


def test_trial_mazes_keep_her_frame_her_ends_and_her_symbols():
    seen = study(recorded(CORRECT))
    plot = plot_of(seen.maze, (1, 1), (3, 4), seen.search.visited)
    mazes = [trial_walls(plot, number) for number in range(SOLVABLE + UNSOLVABLE)]
    solvable = [
        has_route([x[at : at + 6] for at in range(0, 30, 6)], (1, 1), (3, 4)) for x in mazes
    ]
    assert solvable == [True] * SOLVABLE + [False] * UNSOLVABLE
    assert len(set(mazes)) > 50
    for patch in Hunt.begin(seen).patches(20):
        picture = "".join(map("".join, patch["rows"]))
        assert (
            picture[:8] + picture[11:13] + picture[17:19] + picture[22:] == "#######S####E#######"
        )
        assert set(picture) == set("#SE ")


def test_it_says_what_it_needs():
    with pytest.raises(MazeError, match="must first see"):
        Hunt.begin(study(recorded("print(1)")))
    with pytest.raises(MazeError, match="needs the goal"):
        Hunt.begin(study(recorded(CORRECT.replace('E#"', ' #"').replace('== "E"', 'in "?"'))))


def test_a_state_that_was_tampered_with_is_refused_or_harmless():
    state = json.loads(Hunt.begin(study(recorded(HIDDEN))).to_json())
    recording, refused = recorded(HIDDEN), 0
    for name in [*state, "other"]:
        for value in (None, -5, 0, 29, 2**40, 1.5, "", "1" * 30, [], [[]], {}, {"1": []}, True):
            try:
                hunt = Hunt.from_json(json.dumps(state | {name: value}))
            except MazeError:
                refused += 1
                continue
            assert len(hunt.patches(2)) <= 2
            assert hunt.after([recording]).summary
    assert refused > 200
    for text in ("", "[]", "null", "[" * 10**5):
        with pytest.raises(MazeError, match="damaged"):
            Hunt.from_json(text)
