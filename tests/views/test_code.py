import gzip
import json
import re
from dataclasses import replace

import pytest

from tests.chinese import english_in
from tests.mazes import drawn
from tests.programs.recorded import recorded
from tests.views.code_forms import PROGRAM, packed, sound_form, upload
from webapp import create_app
from webapp.generators import generate
from webapp.link import link
from webapp.maze import CLASSIC
from webapp.programs.editing import written_maze
from webapp.programs.java import RECORDER
from webapp.programs.watching import study
from webapp.solvers import SOLVERS
from webapp.trace import solve
from webapp.views import code

HEADER = b'{"mazetrace-recording": 1, "language": "python"}\n'


def starters(client, maze):
    page = client.get(link(maze, "/code")).text
    return json.loads(re.search(r'id="starters">(.*?)</script>', page)[1])


def studied(client, recording, **corrections):
    form = {"recording": upload(recording), "corrections": json.dumps(corrections)}
    return client.post("/partials/studied", data=form)


@pytest.mark.parametrize(
    "maze",
    [CLASSIC, drawn("..S/.#./E.."), drawn("S#E/.#."), generate("backtracker", 45, 45, seed=1)],
    ids=["classic", "no border", "no route", "deep"],
)
def test_the_example_solves_the_current_maze_as_our_own_solver_does(client, maze):
    found = study(recorded(starters(client, maze)["example"]))
    final_map = found.recording.output.split("\n", 1)[1]
    assert bytes(map(int, final_map.split())) == solve(maze, SOLVERS["recursive"]).final
    assert found.findings == []


@pytest.mark.parametrize("name", ["example", "starter"])
def test_both_programs_show_their_maze_and_its_ends_before_a_run(client, name):
    maze = drawn("..S./.#../.E..")
    written = written_maze(starters(client, maze)[name], {})
    assert written.reading.maze == maze
    assert written.literal


def test_the_programs_leave_mud_out_and_the_page_says_so(client):
    plain = drawn("S../..E")
    muddy = replace(plain, mud=bytes([0, 1, 0, 0, 0, 0]))
    assert starters(client, muddy) == starters(client, plain)
    assert "mud out" in client.get(link(muddy, "/code")).text
    assert "mud out" not in client.get(link(plain, "/code")).text


def test_a_maze_too_large_to_list_gives_way_to_the_classic_one(client):
    large = generate("prim", 65, 65, seed=1)
    assert starters(client, large) == starters(client, CLASSIC)
    assert "the example has the classic one" in client.get(link(large, "/code")).text


@pytest.mark.usefixtures("runtime")
def test_the_sandbox_may_load_only_from_its_folders_under_any_prefix(client):
    response = client.get("/partials/sandbox", base_url="http://school.example:81/maze")
    rules = response.headers["Content-Security-Policy"].split("; ")
    policy = {name: sources for name, *sources in map(str.split, rules)}
    folder = r"http://school\.example:81/maze/(runtime/\w+/pyodide|static/\w+/sandbox)/"
    others = {
        name: [x for x in sources if not re.fullmatch(folder, x)]
        for name, sources in policy.items()
    }
    assert others == {
        "sandbox": ["allow-scripts"],
        "default-src": ["'none'"],
        "script-src": ["'wasm-unsafe-eval'"],
        "connect-src": [],
        "worker-src": ["data:"],
        "frame-ancestors": ["'self'"],
    }


@pytest.mark.usefixtures("runtime")
@pytest.mark.parametrize("path", ["/", "/compare", "/check", "/learn/mistakes", "/embed", "/code"])
def test_only_this_page_loads_the_runtime_and_the_others_lead_to_it(client, path):
    page = client.get(path).text
    assert ("/runtime/" in page) == (path == "/code")
    leads = {"/embed": 0, "/check": 2, "/learn/mistakes": 2, "/code": 2}.get(path, 1)
    assert page.count('href="/code"') == leads


def test_without_the_runtime_the_page_says_what_is_missing(client, monkeypatch):
    monkeypatch.setattr(code, "missing", lambda: ["editor.js"])
    page = client.get("/code").text
    assert "It lacks <code>editor.js</code>" in page
    assert "scripts/runtime.py" in page
    assert "/runtime/" not in page


def test_the_java_recorder_is_offered(client):
    assert client.get("/code/MazetraceRecorder.java").data == RECORDER.read_bytes()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("# 迷宫的墙\n", "gbk"),
        ("# 迷宮的牆 老鼠走過的路\n", "big5"),
        ("# é\n", "utf-8-sig"),
        ("# é\n", "utf-16"),
    ],
)
def test_a_dropped_file_is_read_in_its_own_encoding(client, text, encoding):
    response = client.post("/partials/text", data={"file": upload(text.encode(encoding))})
    assert response.text == text


def test_a_dropped_picture_is_refused_by_name(client):
    response = client.post("/partials/text", data={"file": upload(b"\x89PNG\0\0", "maze.png")})
    assert response.status_code == 400
    assert "maze.png is not plain text" in response.text


def test_the_server_runs_nothing_that_it_is_sent(client, tmp_path):
    source = f"open({str(tmp_path / 'ran')!r}, 'w')\n{PROGRAM}"
    for route in ("written", "redrawn"):
        form = sound_form() | {"program": json.dumps({"source": source, "roles": {}})}
        assert client.post(f"/partials/{route}", data=form).json["why_not"] == ""
    assert list(tmp_path.iterdir()) == []


def test_her_text_stays_text(client):
    source = PROGRAM.replace("walk(*start)", "walk(*start), '</script><img src=x>'")
    source = source.replace("[1, 0, 0, 0, 0, 1]", "['<img src=x>', 0, 0, 0, 0, 1]")
    assert "<img" not in studied(client, packed(source)).text


def test_a_correction_changes_the_study_and_a_bad_one_is_explained(client):
    assert "Goal <b>(3,3)</b>" in studied(client, packed()).text
    assert "Goal <b>(1,4)</b>" in studied(client, packed(), goal="1, 4").text
    assert "is not a cell" in studied(client, packed(), goal="here").text


@pytest.mark.parametrize(
    ("recording", "message"),
    [
        (b"plain", "not a Mazetrace recording"),
        (gzip.compress(b"maze = []\n"), "not a Mazetrace recording"),
        (gzip.compress(HEADER * 9)[:-12], "not a Mazetrace recording"),
        (gzip.compress(HEADER) + gzip.compress(b" " * 2**20) * 400, "larger than any"),
    ],
    ids=["not packed", "a program", "cut", "400 MB"],
)
def test_what_is_no_recording_is_refused(client, recording, message):
    response = studied(client, recording)
    assert response.status_code == 400
    assert message in response.text


def test_only_a_large_recording_waits_for_a_turn():
    app = create_app()
    with app.extensions["turns"]:
        assert studied(app.test_client(), packed()).status_code == 200
        large = gzip.compress(HEADER + b'["line", 1]\n' * 100_000)
        assert studied(app.test_client(), large).status_code == 503


@pytest.mark.parametrize("junk", ["", "[", "[1]", '{"roles": {"1": []}, "source": "", "cols": 0}'])
@pytest.mark.parametrize(
    ("route", "field"),
    [("written", "program"), ("redrawn", "drawn"), ("studied", "corrections"), ("hunt", "hunt")],
)
def test_a_damaged_field_is_refused(client, route, field, junk):
    response = client.post(f"/partials/{route}", data=sound_form() | {field: junk or " "})
    assert response.status_code == 400


def test_in_chinese_only_the_comments_of_the_starters_differ(client, monkeypatch):
    english = starters(client, CLASSIC)
    monkeypatch.setitem(client.environ_base, "HTTP_ACCEPT_LANGUAGE", "zh-CN")
    for name, text in starters(client, CLASSIC).items():
        assert re.sub("#.*", "", text) == re.sub("#.*", "", english[name])
        assert english_in(" ".join(re.findall("#.*", text))) == []
        assert written_maze(text, {}).reading.maze == CLASSIC


def test_in_chinese_a_role_is_still_sent_by_its_name(client, monkeypatch):
    monkeypatch.setitem(client.environ_base, "HTTP_ACCEPT_LANGUAGE", "zh-CN")
    assert '<option value="wall" selected>墙</option>' in studied(client, packed()).text
