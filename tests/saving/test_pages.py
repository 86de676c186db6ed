import re

import pytest

from tests.mazes import random_maze
from tests.saving.runs import AWKWARD, MAZE, awkward_run
from webapp import create_app
from webapp.formats import read
from webapp.joining import JoinError
from webapp.link import encode
from webapp.maze import CLASSIC, Maze, MazeError
from webapp.replayable import REPLAYABLE
from webapp.saving import page, solved
from webapp.saving.page import Opening, web_page
from webapp.saving.solved import solved_page
from webapp.solvers import SOLVERS
from webapp.trace import solve


def saved(maze=CLASSIC, solver="recursive"):
    return solved_page(solve(maze, REPLAYABLE[solver]), Opening())


def offered(html):
    return re.findall(r'<label class="switch" title="[^"]*"><input[^>]* name="(\w+)"', html)


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_classic_maze_takes_under_300_kb(solver):
    assert len(saved(solver=solver)) < 300_000


@pytest.mark.parametrize(
    ("solver", "switches"),
    [
        ("recursive", ["predict", "lines"]),
        ("stack", ["predict", "notation", "lines"]),
        ("bfs", ["predict", "distances", "lines"]),
        ("exhaustive", ["lines"]),
    ],
)
def test_it_offers_the_solvers_switches(solver, switches):
    assert offered(saved(solver=solver).decode()) == [*switches, "digits"]


def test_the_download_is_the_same_from_any_server(client):
    form = {"format": "html"}
    here = client.post("/partials/download", data=form)
    there = client.post("/partials/download", data=form, base_url="https://school.example/maze")
    assert here.data == there.data == saved()
    assert here.headers["Content-Disposition"] == "attachment; filename=maze-recursive.html"
    assert not re.search(r'https?:|(src|href|action)="(?!data:)|\shx-\w+=', here.text)


def test_past_the_limit_the_dialog_and_the_page_say_what_is_left_out(client, monkeypatch):
    form = {"format": "html", "predict": "1"}
    monkeypatch.setattr(solved, "MOST_STEPS_IN_FULL", 29)
    assert "as an exercise" in client.post("/partials/export", data=form).text
    file = client.post("/partials/download", data=form).text
    assert offered(file) == ["predict", "lines", "digits"]

    monkeypatch.setattr(solved, "MOST_STEPS_IN_FULL", 28)
    preview, file = (client.post(f"/partials/{x}", data=form).text for x in ("export", "download"))
    for text in (preview, file):
        assert re.search("more than 28 steps.*no Line by line or Predict", text)
    assert "as an exercise" not in preview
    assert offered(file) == ["digits"]


def test_a_long_run_waits_for_a_turn_though_its_maze_is_small():
    app = create_app()
    app.extensions["turns"].acquire()
    room = encode(Maze(6, 6, bytes(36), (0, 0), (5, 5)))
    for solver, status in [("bfs", 200), ("exhaustive", 503)]:
        form = {"format": "html", "m": room, "solver": solver}
        assert app.test_client().post("/partials/download", data=form).status_code == status


@pytest.mark.parametrize(
    "maze",
    [
        CLASSIC,
        Maze(1, 1, b"\0", (0, 0), (0, 0)),
        Maze(3, 3, bytes(9), (1, 2), (0, 1)),
        random_maze(1, 70, 9, 0.3),
    ],
)
def test_it_opens_again_as_its_maze(maze):
    file = saved(maze)
    as_a_browser_saves = b"<!-- saved from -->\r\n" + file.replace(b"\n", b"\r\n")
    for data in (file, file.decode(), file[:4000], as_a_browser_saves):
        reading = read(data)
        assert (reading.maze, reading.guessed) == (maze, ())
        assert "Only its maze opens" in reading.notes[0]


def test_no_text_in_it_passes_for_its_maze():
    title = f'<html data-mazetrace-maze="{encode(CLASSIC)}">'
    assert read(web_page(awkward_run(), title, AWKWARD)).maze == MAZE


def test_with_its_maze_damaged_or_taken_out_it_is_refused():
    file = saved()
    with pytest.raises(MazeError, match="saved from Mazetrace, but its maze is damaged"):
        read(file.replace(b"1.8x7.8.", b"1.8x7.9."))
    with pytest.raises(MazeError, match="web page"):
        read(file.replace(b"data-mazetrace-maze", b"data-other"))


def test_a_script_that_would_end_its_element_is_refused(tmp_path, monkeypatch):
    (tmp_path / "js/pages").mkdir(parents=True)
    (tmp_path / "js/pages/saved.js").write_text('const end = "</SCRIPT>";\n')
    monkeypatch.setattr(page, "STATIC", tmp_path)
    monkeypatch.setattr(page, "_inline", page._inline.__wrapped__)
    with pytest.raises(JoinError, match="breaks a saved page"):
        saved()
