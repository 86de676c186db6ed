"""An installed copy leaves nothing out. Only scripts/check-install runs this."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from hashlib import sha256
from pathlib import Path
from urllib.request import urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.coder import Coder
from tests.browser.journey import draw_solve_and_share
from tests.servers import ROOT, serving
from tests.views.code_forms import PROGRAM
from webapp import RUNTIME
from webapp.views.runtime import FILES as SERVED

MAZE = "0 1 1\n0 0 0\n"
FILES = [".gitignore", "pyproject.toml", "package.json", "README.md", "LICENSE"]
FOLDERS = ["scripts", "webapp", "static", "templates"]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def digest(body):
    return sha256(body).hexdigest()


def git_url(folder):
    """Git does not hold the runtime, so this build makes its own, from npm's cache if it can."""
    for name in FILES + FOLDERS:
        (shutil.copytree if name in FOLDERS else shutil.copy)(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *words, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module")
def command(runtime, tmp_path_factory):
    """From uv. It borrows no library, so it fails if pyproject.toml leaves one out."""
    home = tmp_path_factory.mktemp("uv")
    folders = {"UV_TOOL_DIR": str(home / "tools"), "UV_TOOL_BIN_DIR": str(home / "bin")}
    # A constraint chooses a package's version, and installs none.
    options = ["--python", sys.executable, "--constraints", "requirements/run.txt"]
    # This trusts the certificates that the system does, as pip does.
    options += ["--system-certs"]
    uv = [sys.executable, "-m", "uv"]
    run(*uv, "tool", "install", *options, ".", cwd=ROOT, env=os.environ | folders)
    return shutil.which("mazetrace", path=home / "bin")


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def test_it_serves_the_pages_in_each_language(command, visit, tmp_path):
    with serving(command=[command], cwd=tmp_path) as installed:
        draw_solve_and_share(visit, installed.url)
        student = visit(f"{installed.url}/?step=6", locale="zh-CN")
        expect(student.button("求解")).to_be_visible()
        expect(student.sentence).to_contain_text("死路")

        coder = Coder(visit(f"{installed.url}/code").page)
        coder.run(PROGRAM)
        coder.prints("True")


def test_it_solves_and_saves(command, tmp_path):
    for name in ("maze.html", "maze.gif"):
        assert "2\t2\t6" in run(command, "solve", "-", "--save", name, input=MAZE)
    assert "A route of 3 moves" in (tmp_path / "maze.html").read_text("utf-8")
    with Image.open("maze.gif") as animation:
        assert animation.n_frames > 1


def test_it_checks_an_output_against_a_maze_in_source_code(command, tmp_path):
    (tmp_path / "Maze.java").write_text("class Maze { int[][] maze = {{0, 1, 1}, {0, 0, 0}}; }")
    route = "(0,0) (1,0) (1,1) (1,2)"
    verdict = json.loads(run(command, "check", "Maze.java", "-", "--json", input=route))
    assert (verdict["correct"], verdict["moves"]) == (True, 3)


def test_it_runs_a_program(command, tmp_path):
    (tmp_path / "walk.py").write_text(PROGRAM)
    study = json.loads(run(command, "run", "walk.py", "--json"))
    assert (study["reached"], study["output"], study["findings"]) == (True, "True\n", [])


def test_the_main_job_from_a_git_url(runtime, visit, tmp_path):
    """From a git URL, pip builds a wheel and installs that."""
    home, origin = tmp_path / "environment", tmp_path / "origin"
    origin.mkdir()
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    # The new environment borrows this one's libraries, so that pip needs no network.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    settings = os.environ | {"npm_config_prefer_offline": "true"}
    run(python, "-m", "pip", "install", *options, git_url(origin), env=settings)
    command = shutil.which("mazetrace", path=paths["scripts"])

    found = run(python, "-c", "import webapp; print(webapp.ROOT)", cwd=tmp_path)
    assert Path(found.strip()).is_relative_to(home)
    saved = tmp_path / "maze.html"
    assert "2\t6" in run(command, "solve", "-", "--save", saved, input="0 1 1\n0 0 0\n")
    assert "A route of 3 moves" in saved.read_text(encoding="utf-8")
    with serving(command=[command], cwd=tmp_path) as installed:
        draw_solve_and_share(visit, installed.url)
        version = (RUNTIME / "version.txt").read_text()
        for name in SERVED:
            with urlopen(f"{installed.url}/runtime/{version}/{name}") as response:
                assert digest(response.read()) == digest((RUNTIME / name).read_bytes()), name
