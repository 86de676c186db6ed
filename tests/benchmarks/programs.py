"""A student's own program: recording Python, and `mazetrace run` on Java."""

import io
import subprocess
import sys
import time
from functools import partial
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import Row, best_of, seconds
from tests.programs.recorded import recording_text
from webapp import ROOT
from webapp.programs.events import Line
from webapp.programs.java import find_java
from webapp.programs.recording import read_recording

CLASSIC = ROOT / "tests/data/programs/Walk.java"
# The room is too large to finish, so the budget decides how many lines are recorded.
FLOOD = """
from collections import deque
maze = [[0] * 120 for _ in range(120)]
queue, came_from = deque([(0, 0)]), {(0, 0): None}
while queue:
    r, c = queue.popleft()
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < 120 and 0 <= b < 120 and maze[a][b] == 0:
            if (a, b) not in came_from:
                came_from[a, b] = (r, c)
                queue.append((a, b))
"""


def recording():
    whole = read_recording(io.BytesIO(recording_text(FLOOD).encode()))
    lines = sum(isinstance(event, Line) for event in whole.events)
    runs = {
        "tenth": partial(recording_text, FLOOD, patch={"site": -1, "lines": lines // 10}),
        "all": partial(recording_text, FLOOD),
    }
    best = best_of(3, {name: partial(seconds, run) for name, run in runs.items()})
    ratio = best["all"] / best["tenth"]
    yield Row(
        "Lines recorded before the budget",
        "200,000; ten times the lines cost at most 13×",
        f"{lines:,} in {best['all']:.1f} s; {ratio:.1f}×",
        whole.end.how == "budget" and lines >= 200_000 and ratio <= 13,
    )


def java():
    what = "`mazetrace run` on the classic Java program, against plain `java` on it"
    if not find_java():
        yield Row(what, "Within 3×", "There is no JDK", None)
        return
    with TemporaryDirectory() as folder:
        saving = ["--save", f"{folder}/replay.html", "--no-browser"]
        commands = {
            "ours": [sys.executable, "-m", "webapp", "run", CLASSIC, *saving],
            "plain": [find_java(), CLASSIC],
        }
        run = partial(subprocess.run, cwd=ROOT, check=True, capture_output=True)
        # The first run on a computer also compiles the recorder, which is then kept.
        run(commands["ours"])
        clock = time.perf_counter
        best = best_of(
            5, {k: partial(seconds, partial(run, x), clock) for k, x in commands.items()}
        )
    ratio = best["ours"] / best["plain"]
    measured = f"{ratio:.1f}× ({best['ours']:.2f} s against {best['plain']:.2f})"
    yield Row(what, "Within 3×", measured, ratio <= 3)
