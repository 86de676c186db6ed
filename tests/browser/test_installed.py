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


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Git does not hold the runtime, so this build makes its own, from npm's cache if it can."""
    if not shutil.which("git"):
        pytest.skip("Installing from a git URL needs git.")
    for name in FILES + FOLDERS:
        (shutil.copytree if name in FOLDERS else shutil.copy)(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *words, cwd=folder)
    return f"git+{folder.as_uri()}"


def test_the_main_job_from_the_checkout(visit):
    draw_solve_and_share(visit, "/")


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_the_main_job_from_an_installed_package(runtime, visit, tmp_path, source):
    home, origin = tmp_path / "environment", tmp_path / "origin"
    origin.mkdir()
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    # The new environment borrows this one's libraries, so that pip needs no network.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    settings = os.environ | {"npm_config_prefer_offline": "true"}
    run(python, "-m", "pip", "install", *options, source(origin), env=settings)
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
