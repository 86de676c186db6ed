"""Runs a job from /code. Only Pyodide imports this, inside the browser's sandbox."""

import json
import os
import random
import shutil
import threading
from collections.abc import Callable
from pathlib import Path

from webapp.programs.recorders.python import record

HOME = Path("/home/pyodide")
FOLDERS = (HOME, Path("/tmp"))
"""Where a program is likely to leave files."""
WARM_UP = """
maze, seen = [[0, 0], [1, 0]], set()
def walk(row, col):
    seen.add((row, col))
    maze[row][col] = 2
    for r, c in [(row + 1, col), (row, col + 1)]:
        if r < 2 and c < 2 and maze[r][c] == 0:
            walk(r, c)
print(walk(0, 0))
"""


class ThreadInTurn(threading.Thread):
    """Pyodide has no threads. A solver starts one only for its stack, so it can run at once."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        pass


def prepare(write: Callable[[str], None]) -> Callable[[str], None]:
    """A function that takes a job, as JSON, and hands its recording to `write`."""
    vars(threading).update(Thread=ThreadInTurn, stack_size=lambda _size=0: 0)
    # What this loads is then in the memory that every run starts from.
    _run([{"name": "main.py", "text": WARM_UP}], [], "", None, lambda _chunk: None)
    return lambda job: _run(**json.loads(job), write=write)


def _run(
    files: list[dict[str, str]],
    arguments: list[str],
    stdin: str,
    patch: dict[str, object] | None,
    write: Callable[[str], None],
) -> None:
    _clear_away()
    for file in files:
        (HOME / file["name"]).write_text(file["text"], "utf-8", "replace")
    Path("/stdin").write_text(stdin, "utf-8", "replace")
    os.dup2(os.open("/stdin", os.O_RDONLY), 0)
    random.seed()
    # The replay has a pace of its own, so a pause for the eye would only spend the time limit.
    record(files[0]["name"], arguments, write, patch, sleeps=False)


def _clear_away() -> None:
    """Files are all that a run leaves behind, since they are not in Python's memory."""
    os.closerange(3, 256)
    os.chdir("/")
    for folder in FOLDERS:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(exist_ok=True)
    os.chdir(HOME)
