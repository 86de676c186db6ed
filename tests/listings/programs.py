"""Really run the listings. Each runner takes programs and gives what each one printed."""

import io
import re
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from html import unescape

import pytest

from webapp.listings import program

# These runs are too short for the JVM's best compiler and collector to earn their cost.
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


@cache
def text(line):
    """A shown line as the student reads it."""
    return unescape(re.sub("<[^>]*>", "", str(line.html)))


def digits(output):
    """The map in a program's output, a byte for each cell."""
    rows = [line for line in output.splitlines() if line[:1].isdigit()]
    return bytes(map(int, " ".join(rows).split()))


def execute(name, maze, order):
    """Run a small maze's Python listing here: its output, its array, and the error it died of."""
    variables, error = {}, None
    with redirect_stdout(io.StringIO()) as output:
        try:
            exec(program(name, "python", maze, order)[1], variables)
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
    if not shutil.which("cc"):
        pytest.skip("no C compiler")
    for file, source in programs:
        (folder / file).write_text(source)
        flags = re.findall(r" (-\w+)", re.search("Run it with: .*", source)[0])
        run("cc", "-std=c99", "-Wall", "-Werror", *flags, folder / file, "-o", folder / "a.out")
        yield run(folder / "a.out")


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
