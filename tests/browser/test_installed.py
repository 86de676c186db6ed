import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from hashlib import sha256
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.browser.journey import draw_solve_and_share
from tests.servers import ROOT, serving
from webapp import RUNTIME
from webapp.views.runtime import FILES as SERVED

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


def test_the_main_job_from_the_checkout(visit):
    draw_solve_and_share(visit, "/")


def test_a_built_wheel_holds_every_file(runtime, tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = set(wheel.namelist())
    for name, home in [("webapp", ""), ("static", "webapp/"), ("templates", "webapp/")]:
        files = [path for path in (ROOT / name).rglob("[!.]*.*") if path.suffix != ".pyc"]
        assert {home + path.relative_to(ROOT).as_posix() for path in files} - held == set()


@pytest.mark.skipif(not shutil.which("git"), reason="Installing from a git URL needs git.")
def test_the_main_job_from_an_installed_package(runtime, visit, tmp_path):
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
