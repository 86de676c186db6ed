"""A class's outputs, graded by the command."""

import csv
import random
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import Row, seconds
from tests.checking.printers import FORMS
from tests.checking.runs import printed
from webapp.generators import generate
from webapp.maze import ORDERS
from webapp.solvers import SOLVERS
from webapp.trace import solve

STUDENTS = 200


def a_class():
    times = {side: time_to_grade(generate("prim", side, side, seed=1)) for side in (21, 101)}
    yield Row(
        f"`mazetrace check --csv` on {STUDENTS} outputs",
        "Within 10 s at 21×21",
        "; ".join(f"{side}×{side} {taken:.1f} s" for side, taken in times.items()),
        times[21] <= 10,
    )


def output(maze, number):
    """Half are maps in our legend, and half are in any other form. Every third has a slip."""
    rng = random.Random(number)
    trace = solve(maze, SOLVERS["recursive"], rng.choice(ORDERS))
    route, final = trace.route[:], bytearray(trace.final)
    if number % 3 == 0:
        final[maze.index(route.pop(rng.randrange(1, len(route) - 1)))] = 0
    forms = [printer for name, printer in FORMS.items() if not name.startswith("moves")]
    return printed(maze, final) if number % 2 else rng.choice(forms)(maze, route)


def time_to_grade(maze):
    with TemporaryDirectory() as folder:
        texts = [printed(maze, maze.walls), *map(partial(output, maze), range(STUDENTS))]
        files = [Path(folder, f"{number}.txt") for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text, encoding="utf-8")
        ends = ["--start", "{},{}".format(*maze.start), "--goal", "{},{}".format(*maze.goal)]
        command = [sys.executable, "-m", "webapp", "check", *files, *ends, "--csv"]

        def grade():
            table = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
            passed = [row["verdict"] == "correct" for row in csv.DictReader(table.splitlines())]
            assert passed == [number % 3 > 0 for number in range(STUDENTS)]

        return min(seconds(grade, time.perf_counter) for _ in range(3))
