import errno
import json
import re
import shlex
import sys
from io import BytesIO, TextIOWrapper
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.mazes import drawn
from tests.slides.pictures import without_fonts
from webapp.cli import main
from webapp.formats import EXPORTS
from webapp.link import decode, encode
from webapp.maze import CLASSIC

DIGITS = EXPORTS["digits"].write(CLASSIC, None).decode()
ROOM = ("0" * 9 + "\n") * 9


@pytest.fixture
def solve(monkeypatch, capsys):
    """Run the command on standard input. Gives its exit status, output and errors."""

    def run(text, *flags, file="-"):
        monkeypatch.setattr(sys, "argv", ["mazetrace", "solve", file, *flags])
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(text.encode())))
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


def test_prints_the_map_the_moves_and_the_final_map(solve):
    status, out, err = solve(DIGITS)
    assert status == 0
    assert DIGITS.replace(" ", "\t") in out
    assert "11 moves: down, right, up, right, right, down, down, down, down, down, right." in out
    assert "shortest possible route has 9 moves" in out
    assert out.endswith("1\t3\t1\t0\t2\t0\t1\n1\t1\t0\t0\t2\t6\t1\n1\t1\t1\t1\t1\t1\t1\n")
    assert "first road cell" in err


def test_a_shortest_route_needs_no_remark(solve):
    assert "shortest" not in solve(DIGITS, "--solver", "bfs")[1]


def test_reads_a_file_and_tells_what_it_set_aside(solve, tmp_path):
    (tmp_path / "maze.txt").write_text("Week three\nS.E\n", encoding="utf-16")
    status, out, err = solve("", file=str(tmp_path / "maze.txt"))
    assert status == 0
    assert "2 moves" in out
    assert "line 1 'Week three'" in err


@pytest.mark.parametrize(
    ("moves", "cost", "said"),
    [
        ("4", None, "There is no route."),
        ("8", 2.41421356, "Solved in 2 moves: down-right, right.\nThe route costs 2.41. None is"),
        ("8-STRICT", None, "There is no route."),
    ],
)
def test_only_the_textbooks_rule_passes_between_two_walls(solve, moves, cost, said):
    flags = "--solver", "astar", "--moves", moves
    assert said in solve("S##\n#.E", *flags)[1]
    status, out, _ = solve("S##\n#.E", *flags, "--json")
    result = json.loads(out)
    assert (status, result["cost"]) == (cost is None, cost)
    assert parse_qs(urlsplit(result["link"]).query).get("moves", ["4"]) == [moves.lower()]


def test_a_search_that_ignores_mud_has_its_cost_beside_the_cheapest(solve):
    flags = "S~E\n...", "--symbol", "~=mud", "--solver"
    assert "The route costs 6. The cheapest costs 4." in solve(*flags, "bfs")[1]
    result = json.loads(solve(*flags, "dijkstra", "--json")[1])
    assert (result["cost"], result["final"]) == (4, [[2, 0, 6], [2, 2, 2]])
    assert decode(parse_qs(urlsplit(result["link"]).query)["m"][0]).is_mud((0, 1))


def test_the_wall_follower_does_not_take_its_circles_for_no_route(solve):
    flags = "S....\n.....\n..E..\n.....\n.....", "--solver", "wall-follower"
    status, out, _ = solve(*flags, "--moves", "8")
    assert (status, "no route" in out) == (1, False)
    assert "round in circles" in out
    assert "There is one, of 4 moves." in out
    _, printed, err = solve(*flags, "--moves", "8", "--json")
    assert "is for four directions" in out
    assert "is for four directions" in err
    result = json.loads(printed)
    assert (result["solved"], result["complete"]) == (False, False)


def test_json(solve):
    result = json.loads(solve("S.\n.E", "--json", "--order", "rdul", "--solver", "bfs")[1])
    query = parse_qs(urlsplit(result.pop("link")).query)
    assert result == {
        "rows": 2,
        "cols": 2,
        "start": [0, 0],
        "goal": [1, 1],
        "solver": "bfs",
        "order": "RDUL",
        "solved": True,
        "route": [[0, 0], [0, 1], [1, 1]],
        "cost": 2,
        "visited": [[0, 0], [0, 1], [1, 0], [1, 1]],
        "final": [[2, 2], [3, 6]],
    }
    assert (decode(query["m"][0]).goal, query["solver"], query["order"]) == (
        (1, 1),
        ["bfs"],
        ["RDUL"],
    )


def test_exhaustive_counts_the_routes(solve):
    result = json.loads(solve(DIGITS, "--solver", "exhaustive", "--json")[1])
    assert (result["routes"], result["complete"], len(result["route"])) == (284, True, 10)


def test_an_incomplete_run_is_not_called_no_route(solve):
    status, out, _ = solve(ROOM + "111111111\n000000000", "--solver", "exhaustive")
    assert status == 1
    assert "Incomplete" in out
    assert "There is no route" not in out


def test_no_route(solve):
    status, out, _ = solve("S.#\n.#.\n#.E")
    assert status == 1
    assert "There is no route. The search visited 3 cells." in out


def test_the_start_may_be_the_goal(solve):
    status, out, _ = solve("..\n..", "--start", "0,0", "--goal", "0,0")
    assert status == 0
    assert "0 moves" in out


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("1 1 0\n0 1 0\n0 1 1", ["1=road"]),
        ("a.=\n=.=\n=.z", ["a=start", "z=GOAL", "==wall"]),
        ("S# \n # \n #E", ["space=wall", "#=road"]),
    ],
)
def test_symbols_take_the_roles_given(solve, text, flags):
    assert "Solved in 4 moves" in solve(text, *(f"--symbol={flag}" for flag in flags))[1]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("2 2 2 2 2\n2 0 2 0 2\n2 0 0 0 2\n2 2 2 2 2", 3),
        ("2 3\n0 0\n1 2\n1 1 0\n0 1 1", 3),
        ("2001\n1101\n1002", 5),
        ("0,-1,-1,-1\n0,0,0,0", 4),
        ("$$$$\n$  $\n$$$$", 1),
    ],
)
def test_the_flags_that_a_question_names_answer_it(solve, text, moves):
    status, _, err = solve(text)
    assert status == 2
    first = err.partition("Answer with ")[2].partition(" or with ")[0]
    assert f"Solved in {moves} move" in solve(text, *shlex.split(first), "--solver", "bfs")[1]


@pytest.mark.parametrize(
    ("text", "flags", "hinted"),
    [
        ("0 1\n0 0", [], True),
        ("0 1\n0 0", ["--symbol", "1=wall"], False),
        ("0 1\n0 0\n1 = wall", [], False),
    ],
)
def test_the_hint_about_1_comes_only_if_its_role_was_assumed(solve, text, flags, hinted):
    assert ("If 1 is road" in solve(text, *flags)[2]) == hinted


def test_the_textbook_notation(solve):
    out = solve("6 0 0\n1 0 9", "--solver", "stack", "--notation", "textbook")[1]
    assert "6\t0\t0\n1\t0\t9\n" in out
    assert out.endswith("(0 road, 1 wall, 3 visited, 6 entrance, 9 exit):\n6\t3\t3\n1\t0\t9\n")


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("", [], "No maze"),
        ("S?E", [], "--symbol"),
        ("SEE", [], "--goal"),
        ("2 4\n0 1\n1 1\n....\n....", [], "--start 1,0 --goal 1,1"),
        ("...\n...", ["--goal", "2,0"], "row 2 is outside a maze of 2 rows"),
        ("#.\n.E", ["--start", "0,0"], "(0,0) is on a wall"),
        ("S.E", ["--start", "one"], "not a cell"),
        ("S.E", ["--order", "DDDD"], "not an order"),
        ("S.E", ["--solver", "bellman"], "recursive"),
        ("S.E", ["--moves", "6"], "8-strict"),
        ("S.E", ["--symbol", "S=door"], "SYMBOL=ROLE"),
        ("S.E", ["--symbol", "Q=wall"], "no symbol 'Q'"),
        ("S.E", ["--notation", "textbook"], "--solver stack"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(solve, text, flags, words):
    status, out, err = solve(text, *flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_save_writes_the_replay_and_prints_as_usual(solve, tmp_path):
    path, flags = (
        tmp_path / "Replay.HTML",
        ("--solver", "stack", "--notation", "textbook", "--json"),
    )
    path.write_text("older")
    status, out, err = solve(DIGITS, *flags, "--save", str(path))
    assert (status, out) == solve(DIGITS, *flags)[:2]
    assert f"Saved the replay as {path}" in err
    assert re.search('name="notation"[^>]* checked', path.read_text(encoding="utf-8"))
    assert solve("", *flags, file=str(path))[:2] == (status, out)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("form", ["slide-png", "slide-svg", "gif"])
def test_save_writes_the_picture_that_the_page_exports(solve, client, tmp_path, form):
    path, flags = tmp_path / f"a.{form[-3:].upper()}", ("--solver", "stack", "--order", "LURD")
    status, out, err = solve("S.\n.E", *flags, "--notation", "textbook", "--save", str(path))
    assert (status, out) == solve("S.\n.E", *flags, "--notation", "textbook")[:2]
    assert f" as {path}" in err
    link = {"m": encode(drawn("S./.E")), "solver": "stack", "order": "LURD", "step": 99}
    fields = link | {"notation": "textbook", "format": form}
    assert path.read_bytes() == client.post("/partials/download", data=fields).data


@pytest.mark.parametrize(("ending", "flags"), [("html", ()), ("svg", ("--json",)), ("gif", ())])
def test_ui_and_lang_change_only_what_is_saved(solve, monkeypatch, tmp_path, ending, flags):
    path = tmp_path / f"a.{ending}"

    def saved(*ui):
        return solve("S.E", *flags, "--save", str(path), *ui), path.read_bytes()

    monkeypatch.setenv("LANGUAGE", "zh_CN")
    (said, english), chinese = saved("--ui", "en"), saved("--ui", "zh")
    assert chinese[0] == said
    assert chinese[1] != english
    assert saved() == chinese


def test_a_picture_that_has_no_font_is_english_and_a_note_says_why(solve, tmp_path):
    english, chinese = tmp_path / "en.png", tmp_path / "zh.png"
    with without_fonts():
        assert "in English" not in solve("S.E", "--save", str(english), "--ui", "en")[2]
        status, _, err = solve("S.E", "--save", str(chinese), "--ui", "zh")
    assert (status, chinese.read_bytes()) == (0, english.read_bytes())
    assert "no font for --ui zh. Save it as .svg or .html, or install NotoSansCJK" in err


def test_a_search_with_no_route_is_saved_too(solve, tmp_path):
    assert solve("S#E", "--save", str(tmp_path / "a.html"))[0] == 1
    assert "No route." in (tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("a.jpg", "ends in .html, .gif, .svg or .png"),
        ("a", "ends in .html"),
        ("gone/a.html", "no folder"),
        ("", "is a directory"),
        ("maze.html", "the file that it reads"),
    ],
)
def test_a_bad_name_to_save_as_is_refused_before_the_maze_is_read(solve, tmp_path, name, problem):
    source = tmp_path / "maze.html"
    source.write_text(DIGITS)
    status, out, err = solve("", "--save", str(tmp_path / name), file=str(source))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert problem in err
    assert [path.read_text() for path in tmp_path.iterdir()] == [DIGITS]


@pytest.mark.parametrize(("text", "problem"), [("", "No maze"), (DIGITS, "No space left")])
def test_an_error_leaves_the_older_file(solve, tmp_path, monkeypatch, text, problem):
    def fill_the_disk(path, _content):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    (tmp_path / "a.html").write_text("older")
    status, out, err = solve(text, "--save", str(tmp_path / "a.html"))
    assert (status, out) == (2, "")
    assert problem in err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["older"]
