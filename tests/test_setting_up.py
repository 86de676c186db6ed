"""scripts/runtime.py and those who call it, in a small copy of the project with a stand-in npm.

The real npm is at work in tests/browser/installing.py.
"""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from webapp import ROOT, RUNTIME
from webapp.views.runtime import FILES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The stand-in is a shell script.")

NPM = """#!/bin/sh
echo "$1" >> "$CALLS"
if [ "$1" = "$FAILS_AT" ]; then echo "npm error: no $1 today" >&2; exit 1; fi
echo "npm's own chatter"
mkdir -p runtime node_modules/pyodide "node_modules/$BUNDLED"
echo "Its licence" > "node_modules/$BUNDLED/LICENSE"
echo '{"inputs": {"node_modules/'$BUNDLED'/index.js": {}}}' > bundled.json
cp editor/editor.js runtime/
cd node_modules/pyodide
touch pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json
"""
WARNING = "Pyodide and the editor could not be fetched"


class Project:
    def __init__(self, root):
        self.root, self.folder = root, root / "static/runtime"
        for name in ("scripts", "static/editor"):
            shutil.copytree(ROOT / name, root / name)
        for name in (".gitignore", "package.json", "pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, root)
        with (root / "scripts/environment.py").open("a") as environment:
            environment.write("prepare = lambda name: sys.executable")
        (root / "webapp").mkdir()
        (root / "webapp/__init__.py").touch()
        (root / "webapp/__main__.py").write_text("print('It runs.')")
        (root / "npm").write_text(NPM)
        (root / "npm").chmod(0o755)

    def run(self, *words, fails_at="", bundled="@codemirror/view", cwd=None):
        """What Python did with these words. `asked` is whether npm was called."""
        calls = self.root / "calls.txt"
        calls.unlink(missing_ok=True)
        settings = {"CALLS": str(calls), "FAILS_AT": fails_at, "BUNDLED": bundled}
        env = os.environ | settings | {"PATH": f"{self.root}:{os.environ['PATH']}"}
        command, cwd = [sys.executable, *words], cwd or self.root
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
        done.asked = calls.exists()
        return done

    def pin(self, kind, name):
        package = json.loads((self.root / "package.json").read_text())
        package[kind][name] = "0.0.1"
        (self.root / "package.json").write_text(json.dumps(package))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_the_folder_is_made_again_only_when_it_is_out_of_date(project):
    def version_after_a_start(asks):
        done = project.run("scripts/run")
        assert (done.stdout, done.asked, bool(done.stderr)) == ("It runs.\n", asks, asks)
        assert all((project.folder / name).is_file() for name in FILES)
        return (project.folder / "version.txt").read_text()

    first = version_after_a_start(asks=True)
    project.pin("devDependencies", "typescript")
    assert version_after_a_start(asks=False) == first
    (project.folder / "pyodide/pyodide.mjs").unlink()
    assert version_after_a_start(asks=True) == first
    project.pin("dependencies", "pyodide")
    second = version_after_a_start(asks=True)
    (project.root / "static/editor/editor.js").write_text("// Changed.")
    assert len({first, second, version_after_a_start(asks=True)}) == 3
    assert (project.folder / "editor.js").read_text() == "// Changed."


@pytest.mark.parametrize("words", [["solve", "maze.txt"], ["check"], ["run"], ["serve", "--help"]])
def test_only_serving_waits_for_it(project, words):
    done = project.run("scripts/run", *words)
    assert (done.stdout, done.stderr, done.asked) == ("It runs.\n", "", False)


def test_with_no_network_the_app_starts_and_tries_again_only_after_a_day(project):
    def start():
        done = project.run("scripts/run", "--port", "0", fails_at="install")
        assert (done.returncode, done.stdout, done.stderr.count(WARNING)) == (0, "It runs.\n", 1)
        assert "npm error" not in done.stderr
        return done.asked

    assert [start(), start()] == [True, False]
    os.utime(project.root / ".runtime_cache/failed.txt", (0, 0))
    assert [start(), start()] == [True, False]
    assert project.run("scripts/runtime.py").returncode == 0
    assert project.run("scripts/run").stderr == ""


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        ({"fails_at": "view"}, "no view today"),
        ({"fails_at": "install"}, "no install today"),
        ({"fails_at": "exec"}, "no exec today"),
        ({"bundled": "@lezer/newcomer"}, "pulls in @lezer/newcomer. Pin it"),
    ],
)
def test_a_failure_gives_its_reason_and_leaves_no_folder(project, trouble, reason):
    project.run("scripts/runtime.py")
    project.pin("dependencies", "pyodide")
    done = project.run("scripts/runtime.py", **trouble)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert reason in done.stderr
    assert not project.folder.exists()
    assert [path.name for path in (project.root / ".runtime_cache").iterdir()] == ["failed.txt"]


def held_by_the_wheel(root):
    with zipfile.ZipFile(next(root.glob("dist/*.whl"))) as wheel:
        return {name for name in FILES if f"webapp/static/runtime/{name}" in wheel.namelist()}


@pytest.mark.parametrize("fails_at", ["", "install"])
def test_a_wheel_is_built_with_it_or_else_with_a_warning(project, fails_at):
    done = project.run("-m", "hatchling", "build", "-t", "wheel", fails_at=fails_at)
    assert (done.returncode, WARNING in done.stderr) == (0, bool(fails_at))
    assert held_by_the_wheel(project.root) == (set() if fails_at else set(FILES))


def test_a_wheel_from_the_sdist_has_it_and_needs_no_network(project):
    project.run("-m", "hatchling", "build", "-t", "sdist")
    project.run("-m", "tarfile", "--extract", next(project.root.glob("dist/*.tar.gz")), "unpacked")
    (unpacked,) = project.root.glob("unpacked/*")
    assert not project.run("-m", "hatchling", "build", "-t", "wheel", cwd=unpacked).asked
    assert held_by_the_wheel(unpacked) == set(FILES)


def test_the_real_folder_has_its_licences(runtime):
    licences = (RUNTIME / "LICENSES.txt").read_text("utf-8")
    assert "Mozilla Public License" in licences
    assert "editor.js holds @codemirror/view" in licences
    assert licences.count("editor.js holds") == licences.count("Permission is hereby granted")
