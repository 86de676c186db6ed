"""Really run the listings. Each runner takes programs and gives what each one printed."""

import io
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from contextlib import redirect_stdout
from functools import cache
from html import unescape
from typing import NamedTuple

import pytest

from webapp.listings import program
from webapp.maze import Maze
from webapp.movement import FOUR, MOVEMENTS, Movement
from webapp.replayable import REPLAYABLE
from webapp.trace import solve

# These runs are too short for the JVM's best compiler and collector to earn their cost.
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]

C_MAIN = """
#include <stdlib.h>
int main(int count, char **words) {{ switch (atoi(words[1])) {{ {calls} }} }}
"""
C_TOKEN = re.compile(r"""^#.*|//.*|"[^"]*"|'[^']*'|\b([A-Za-z_]\w*)""", re.MULTILINE)
NOT_OURS = re.compile(
    "bool|break|char|const|continue|double|else|enum|false|for|if|int|return|static|struct|true"
    r"|typedef|void|while|INFINITY|NULL|abs|exit|f?puts|printf|size_t|stderr|pthread_\w+"
)


class Case(NamedTuple):
    name: str
    maze: Maze
    order: str = "DRUL"
    movement: Movement = FOUR

    def program(self, language):
        return program(self.name, language, self.maze, self.order, self.movement)

    def solve(self):
        return solve(self.maze, REPLAYABLE[self.name], self.order, self.movement)


def rules_of(name):
    """The rules for moving that a solver or a mistake can follow."""
    return list(MOVEMENTS.values()) if REPLAYABLE[name].diagonals else [FOUR]


@cache
def text(line):
    """A shown line as the student reads it."""
    return unescape(re.sub("<[^>]*>", "", str(line.html)))


def digits(output):
    """The map in a program's output, a byte for each cell."""
    rows = [line for line in output.splitlines() if line[:1].isdigit()]
    return bytes(map(int, " ".join(rows).split()))


def said(output):
    """The sentences in a program's output."""
    return [line for line in output.splitlines() if line[:1].isupper()]


def ending(trace):
    """The first sentence that the program of this search should print."""
    if trace.circled:
        return "It went round in circles."
    return "Found a route." if trace.route else "Found no route."


def execute(name, maze, order, movement=FOUR):
    """Run a small maze's Python listing here: its output, its array, and the error it died of."""
    variables, error = {}, None
    with redirect_stdout(io.StringIO()) as output:
        try:
            exec(program(name, "python", maze, order, movement)[1], variables)
        except (IndexError, RecursionError) as crash:
            error = type(crash)
    return output.getvalue(), bytes(digit for row in variables["maze"] for digit in row), error


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def run_python(programs, folder):
    for file, source in programs:
        (folder / file).write_text(source)
        yield run(sys.executable, "-I", "-S", folder / file)


def run_c(programs, folder):
    """Programs with the same headers and flags are compiled as one, which runs any of them."""
    if not shutil.which("cc"):
        pytest.skip("no C compiler")
    batches, outputs = defaultdict(dict), {}
    for number, (_, source) in enumerate(programs):
        flags = re.findall(r" (-\w+)", re.search("Run it with: .*", source)[0])
        batches[tuple(flags), frozenset(re.findall("#include.*", source))][number] = source
    for (flags, _), batch in batches.items():
        calls = "".join(f"case {number}: return main_{number}();" for number in batch)
        main = C_MAIN.format(calls=calls)
        (folder / "all.c").write_text("\n".join([*map(_renamed, batch, batch.values()), main]))
        run("cc", "-std=c99", "-Wall", "-Werror", *flags, folder / "all.c", "-o", folder / "a.out")
        outputs |= {number: run(folder / "a.out", str(number)) for number in batch}
    return [outputs[number] for number in sorted(outputs)]


def _renamed(number, source):
    """A C program in which each name of its own ends with this number."""

    def rename(token):
        return f"{token[1]}_{number}" if token[1] and not NOT_OURS.fullmatch(token[1]) else token[0]

    return C_TOKEN.sub(rename, source)


def run_java(programs, folder):
    """One compiler and one virtual machine for all, each program in a package of its own."""
    if not shutil.which("javac"):
        pytest.skip("no Java compiler")
    calls = ""
    for number, (file, source) in enumerate(programs):
        (folder / f"p{number}").mkdir()
        (folder / f"p{number}" / file).write_text(f"package p{number};\n{source}")
        calls += f"try {{ p{number}.{file.removesuffix('.java')}.main(args); }}"
        calls += "catch (Throwable crash) { System.out.println(crash); }"
        calls += 'System.out.print("@");'
    main = f"class All {{ public static void main(String[] args) {{ {calls} }} }}"
    (folder / "All.java").write_text(main)
    options = [*(f"-J{flag}" for flag in QUICK_START), "-proc:none", "-XDstringConcat=inline"]
    run("javac", *options, "-d", folder, *folder.rglob("*.java"))
    return run("java", *QUICK_START, "-cp", folder, "All").split("@")[:-1]


RUNNERS = {"python": run_python, "java": run_java, "c": run_c}
