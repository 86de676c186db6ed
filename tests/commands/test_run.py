"""`mazetrace run`. What a recording holds, and what is made of it, are tested in tests/programs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.programs.recorded import recording_text
from webapp import ROOT, cli
from webapp.programs import local

PROGRAMS = ROOT / "tests/data/programs"
WALLS = [[int(wall) for wall in row] for row in ("111111", "100001", "101101", "101001", "111111")]


@pytest.fixture
def opened(monkeypatch):
    """The addresses that the browser was given."""
    addresses = []
    monkeypatch.setattr("webbrowser.open", addresses.append)
    return addresses


@pytest.fixture
def run(tmp_path, monkeypatch, capfd, opened):
    """Runs the command in a folder of her own, and gives its status, output and errors."""
    for name in ("homework", "temporary"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "homework")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    monkeypatch.setattr(local, "her_python", lambda: sys.executable)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["mazetrace", "run", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, *capfd.readouterr()

    return run


def test_json_with_her_arguments_and_her_folder(run, opened, tmp_path):
    shutil.copy(PROGRAMS / "room.txt", ".")
    status, out, _ = run(PROGRAMS / "nodes_and_a_file.py", "--json", "--", "room.txt")
    assert (status, opened, list((tmp_path / "temporary").iterdir())) == (0, [], [])
    assert json.loads(out) == {
        "rows": 5,
        "cols": 6,
        "walls": WALLS,
        "start": [1, 1],
        "goal": [3, 3],
        "visited": [[1, 1], [2, 1], [1, 2], [3, 1], [1, 3], [1, 4], [2, 4], [3, 4], [3, 3]],
        "reached": True,
        "output": "found\n",
        "findings": [],
        "verdict": None,
    }


def test_it_shows_her_output_and_the_finding_and_opens_the_replay(run, opened, tmp_path):
    status, out, _ = run(shutil.copy(PROGRAMS / "bug_forgets_left.py", "."))
    assert (status, out.splitlines()[0]) == (1, "no path")
    assert "with '1' for wall. The start is (1,1) and the goal is (3,3)." in out
    assert "never went left from (3,4)" in out
    (page,) = (tmp_path / "temporary").rglob("*.html")
    assert opened == [page.as_uri()]
    assert [file.name for file in (tmp_path / "homework").iterdir()] == ["bug_forgets_left.py"]


def test_a_findings_line_is_counted_in_its_own_file(run, tmp_path):
    (tmp_path / "main.py").write_text("\n\n\nimport helper\n")
    (tmp_path / "helper.py").write_text("\n1 / 0\n")
    status, out, err = run(tmp_path / "main.py", "--json")
    assert (status, [(x["name"], x["line"]) for x in json.loads(out)["findings"]]) == (
        1,
        [("crash", 2)],
    )
    assert err.count("File ") == 2


def test_break_saves_the_breaking_maze(run, opened, tmp_path):
    page = tmp_path / "replay.html"
    words = ["--break", "--json", "--save", page, "--no-browser"]
    status, out, _ = run(PROGRAMS / "bug_hidden.py", *words)
    result = json.loads(out)
    assert (status, result["findings"], opened) == (1, [], [])
    assert len(result["breaks_on"]) == 5
    assert "It never went" in page.read_text(encoding="utf-8")


def test_break_leaves_her_file_as_her_own_maze_gives_it(run):
    source = (PROGRAMS / "bug_hidden.py").read_text() + "print(maze, file=open('out.txt', 'w'))"
    Path("mine.py").write_text(source)
    subprocess.run([sys.executable, "mine.py"], check=True)
    hers = Path("out.txt").read_text()
    assert run("mine.py", "--break", "--json")[0] == 1
    assert Path("out.txt").read_text() == hers


def test_a_missing_module_is_to_be_installed(run):
    Path("mine.py").write_text("import not_a_module")
    status, out, _ = run("mine.py", "--no-browser")
    assert (status, "'not_a_module'" in out, "Install it for" in out) == (2, True, True)


def test_a_recording_is_replayed_and_can_be_corrected(run, tmp_path):
    file = tmp_path / "mine.mazetrace"
    file.write_text(recording_text((PROGRAMS / "mark_the_grid.py").read_text()))
    assert json.loads(run(file, "--json")[1])["verdict"]["correct"]
    result = json.loads(run(file, "--json", "--goal", "1,4", "--symbol", "1=road")[1])
    assert (result["goal"], result["walls"][0]) == ([1, 4], [0] * 6)
    for words, says in [(["--symbol", "x=wall"], "no symbol 'x'"), (["--break"], "has to run")]:
        status, _, err = run(file, *words)
        assert (status, says in err) == (2, True)


@pytest.mark.parametrize(
    ("name", "source", "says"),
    [
        ("maze.c", "int main() {}", "mazetrace check"),
        ("hello.py", "print('hello')", "No maze was seen"),
        ("needs.py", "import no_such_module", "no_such_module"),
    ],
)
def test_no_answer_is_status_2(run, tmp_path, name, source, says):
    (tmp_path / name).write_text(source)
    status, _, err = run(tmp_path / name, "--json")
    assert (status, says in err) == (2, True)


def test_her_environment_has_nothing_of_ours(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    assert "PYTHONPATH" not in local.her_environment()
    monkeypatch.setenv("MAZETRACE_HER_PYTHONPATH", "hers")
    assert {k: v for k, v in local.her_environment().items() if "PYTHONPATH" in k} == {
        "PYTHONPATH": "hers"
    }


def test_each_trial_reads_her_input_anew_and_outlives_a_hard_exit(tmp_path, monkeypatch):
    monkeypatch.setattr(local, "her_python", lambda: sys.executable)
    program = tmp_path / "program.py"
    program.write_text(
        "import os, time\ntime.sleep(60)\nm = [[0] * 3] * 2\nprint(open(0).read())\n"
        "if m[0][0]: os.kill(os.getpid(), 9)"
    )
    with local.python_trials(program, [], b"typed") as trial:
        runs = [trial({"site": 0, "rows": [[symbol]]}) for symbol in "0010"]
    assert [each.end.how for each in runs] == ["finished", "finished", "stopped", "finished"]
    assert runs[1].output == runs[3].output == "typed\n"


@pytest.mark.skipif(os.name != "posix", reason="It sends a POSIX signal.")
def test_ctrl_c_gives_a_partial_replay(tmp_path):
    program, page = tmp_path / "waits.py", tmp_path / "replay.html"
    source = (PROGRAMS / "mark_the_grid.py").read_text()
    program.write_text(source + "print('waiting', input(), flush=True)\ninput()")
    words = [sys.executable, "-m", "webapp", "run", program, "--save", page, "--no-browser"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(words, cwd=ROOT, text=True, start_new_session=True, **pipes) as command:
        print("for you", file=command.stdin, flush=True)
        assert "waiting for you\n" in iter(command.stdout.readline, "")
        os.killpg(command.pid, signal.SIGINT)
        assert "It was stopped" in command.stdout.read()
    assert (command.returncode, page.exists()) == (0, True)


def test_a_program_is_saved_only_as_a_web_page(run):
    Path("maze.py").write_text("print('it ran')")
    status, out, err = run("maze.py", "--save", "maze.gif")
    assert (status, out) == (2, "")
    assert "ends in .html: maze.gif" in err


def test_a_symbol_that_is_called_mud_is_road(run):
    Path("wade.mazetrace").write_text(
        recording_text(
            (PROGRAMS / "python/astar_skirts_mud.py").read_text().replace("!= 1", "== 0")
        )
    )
    top_rows = [
        json.loads(run("wade.mazetrace", "--json", *said)[1])["walls"][0]
        for said in ([], ["--symbol", "5=mud"])
    ]
    assert top_rows == [[0, 1, 1, 1, 0], [0] * 5]


@pytest.mark.parametrize("flags", [["--json"], ["--goal", "3,3"]])
def test_only_the_page_is_in_her_language_and_the_program_runs_once(run, monkeypatch, flags):
    counts = "\nwith open('runs', 'a') as file: file.write('x')\n"
    Path("maze.py").write_text((PROGRAMS / "bug_forgets_left.py").read_text() + counts)
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    english = run("maze.py", *flags, "--save", "page.html", "--ui", "en")
    assert "never went left from (3,4)" in Path("page.html").read_text("utf-8")
    assert run("maze.py", *flags, "--save", "page.html") == english
    assert "没有从 (3,4) 向左走" in Path("page.html").read_text("utf-8")
    assert Path("runs").read_text() == "xx"


def test_a_replay_that_cannot_be_made_is_refused_in_english(run):
    Path("long.py").write_text("\n" * 20_000)
    status, _, errors = run("long.py", "--ui", "zh")
    assert status == 2
    assert "more than 20,000 lines" in errors
