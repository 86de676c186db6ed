"""The command among closed pipes, full disks, old encodings and other people's files."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import webapp
from tests.servers import ROOT

MAZETRACE = [sys.executable, "-m", "webapp"]
posix = pytest.mark.skipif(os.name != "posix", reason="Its pipes and devices are POSIX's.")


@pytest.fixture(params=["solve", "check"])
def words(request, tmp_path):
    """A command that succeeds."""
    (tmp_path / "maze.txt").write_text("S.E\n.##\n.##")
    (tmp_path / "output.txt").write_text("★★★\n.##\n.##", encoding="utf-8")
    files = ["maze.txt"] if request.param == "solve" else ["maze.txt", "output.txt"]
    return [request.param, *(str(tmp_path / name) for name in files)]


def run(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **settings):
    options = {"stdout": stdout, "stderr": stderr, "cwd": ROOT, "env": os.environ | settings}
    return subprocess.run([*MAZETRACE, *words], **options)


@posix
def test_a_closed_pipe_ends_it_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = run(words, stdout=pipe)
    assert (done.returncode, b"Error" in done.stderr) == (141, False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no /dev/full.")
def test_a_full_disk_is_named(words):
    with Path("/dev/full").open("wb") as full:
        done = run(words, stdout=full)
        assert run(words, stdout=full, stderr=full).returncode == 2
    assert done.returncode == 2
    assert done.stderr.endswith(b"No space left on device.\n")


def test_an_old_encoding_loses_only_the_characters_that_it_lacks(tmp_path):
    (tmp_path / "maze.txt").write_text("S.E\n.##\n.##")
    (tmp_path / "output.txt").write_text("226\n211\n211")
    done = run(["check", *map(str, sorted(tmp_path.iterdir()))], PYTHONIOENCODING="cp437")
    assert (done.returncode, b"Traceback" in done.stderr) == (1, False)
    assert b"The classic mistake ?No dead ends? gives" in done.stdout


def test_the_run_script_imports_nothing_from_the_students_folder(tmp_path):
    """The script is run from a copy of its folder, whose environment is this Python."""
    checkout, folder = tmp_path / "checkout", tmp_path / "homework"
    (checkout / "scripts").mkdir(parents=True)
    for name in ("run", "runtime.py"):
        shutil.copy(ROOT / "scripts" / name, checkout / "scripts")
    (checkout / "scripts/environment.py").write_text(
        f"from pathlib import Path\nROOT = Path({str(ROOT)!r})\ngive_up = None\n"
        f"def prepare(name): return {sys.executable!r}"
    )
    folder.mkdir()
    (folder / "maze.txt").write_text("S.E\n...")
    for name in ("array.py", "webapp.py", "json.py"):
        (folder / name).write_text("raise SystemExit(77)")
    command = [sys.executable, checkout / "scripts/run", "solve", "maze.txt"]
    assert subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


def test_it_starts_beside_an_editors_folder(tmp_path, monkeypatch):
    for name in ("static", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "templates/.vscode").mkdir()
    monkeypatch.setattr("webapp.app.ROOT", tmp_path)
    assert webapp.create_app().test_client().get("/").status_code == 200


def test_only_versions_of_waitress_that_serve_was_written_for_are_allowed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (waitress,) = (r for r in map(Requirement, project["dependencies"]) if r.name == "waitress")
    assert list(waitress.specifier.filter(["3.0.0", "3.0.1", "3.0.2", "3.1", "4.0"])) == ["3.0.2"]
