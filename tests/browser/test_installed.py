import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.browser.journey import draw_solve_and_share
from tests.servers import ROOT, serving

SOURCES = ["pyproject.toml", "README.md", "LICENSE", "webapp", "static", "templates"]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("Installing from a git URL needs git.")
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *words, cwd=folder)
    return f"git+{folder.as_uri()}"


def test_the_main_job_from_the_checkout(visit):
    draw_solve_and_share(visit, "/")


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_the_main_job_from_an_installed_package(visit, tmp_path, source):
    home, origin = tmp_path / "environment", tmp_path / "origin"
    origin.mkdir()
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    # The new environment borrows this one's libraries, so that the test needs no network.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *options, source(origin))
    command = shutil.which("mazetrace", path=paths["scripts"])

    found = run(python, "-c", "import webapp; print(webapp.ROOT)", cwd=tmp_path)
    assert Path(found.strip()).is_relative_to(home)
    saved = tmp_path / "maze.html"
    assert "2\t6" in run(command, "solve", "-", "--save", saved, input="0 1 1\n0 0 0\n")
    assert "A route of 3 moves" in saved.read_text(encoding="utf-8")
    with serving(command=[command], cwd=tmp_path) as installed:
        draw_solve_and_share(visit, installed.url)
