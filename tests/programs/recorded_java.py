"""Record Java programs for the tests, all in one JVM. A test skips where there is no JDK."""

import atexit
import shutil
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import pytest

from webapp.programs.java import java_machine


def need_a_jdk():
    if not shutil.which("javac"):
        pytest.skip("no Java compiler")


@cache
def _machine():
    """The JVM, its working folder, and a folder for sources. They last until the tests end."""
    lasting = ExitStack()
    atexit.register(lasting.close)
    working, sources = (Path(lasting.enter_context(TemporaryDirectory())) for _ in range(2))
    return lasting.enter_context(java_machine(working)), working, sources


def recorded_java(program, arguments=(), stdin="", folder=None, patch=None):
    """The recording of the program at a path, run in a copy of `folder`, or else of its own."""
    need_a_jdk()
    machine, working, _ = _machine()
    # A JVM cannot change its working folder, so the folder's files come to it.
    for old in working.iterdir():
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    sources = shutil.ignore_patterns("*.java", "*.py")
    shutil.copytree(folder or Path(program).parent, working, ignore=sources, dirs_exist_ok=True)
    typed = stdin.encode() if isinstance(stdin, str) else stdin
    return machine.record(Path(program).absolute(), arguments, typed, patch)


def saved_java(source, files=None, name="Maze.java"):
    """The path of a source, saved with other files in a new folder. Each is text or bytes."""
    need_a_jdk()
    folder = Path(mkdtemp(dir=_machine()[2]))
    for file, content in {name: source, **(files or {})}.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name
