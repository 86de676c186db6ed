"""Starting the Java recorder: from Python, and as a student does."""

import io
import signal
import subprocess
import sys

import pytest

from webapp.maze import MazeError
from webapp.programs import java
from webapp.programs.java import QUICK_START, RECORDER, java_trials, record_java
from webapp.programs.recording import read_recording

from .recorded_java import need_a_jdk, saved_java
from .test_java_events import source

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals or shell scripts")


@pytest.fixture(scope="module")
def linted(tmp_path_factory):
    """The recorder's classes, and what the compiler said."""
    need_a_jdk()
    folder = tmp_path_factory.mktemp("classes")
    quick = [f"-J{flag}" for flag in QUICK_START]
    command = ["javac", *quick, "--release", "11", "-Xlint:all", "-d", folder, RECORDER]
    return folder, subprocess.run(command, capture_output=True, text=True)


def test_the_recorder_is_plain_java_11_in_ascii(linted):
    _, done = linted
    assert (done.returncode, done.stderr) == (0, "")
    assert RECORDER.read_bytes().isascii()


@posix
def test_a_student_runs_it_by_hand_and_may_press_ctrl_c(linted):
    program = saved_java(source("System.out.println(args[0]); System.in.read();"))
    command = ["java", *QUICK_START, "-cp", linted[0], RECORDER.stem, "Maze.java", "hello"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=program.parent, text=True, **pipes) as running:
        assert running.stdout.readline() == "hello\n"
        # A shell's background job ignores SIGINT, and Java ends on SIGTERM in the same way.
        running.send_signal(signal.SIGTERM)
        assert "drop that file on Mazetrace's page /code" in running.stderr.read()
    assert sorted(file.name for file in program.parent.iterdir()) == ["Maze.java", "Maze.mazetrace"]
    with program.with_suffix(".mazetrace").open("rb") as file:
        recording = read_recording(file)
    assert (recording.output, recording.end.how) == ("hello\n", "stopped")


def test_record_java_passes_on_input_and_output():
    body = 'System.out.print("迷宫 " + new Scanner(System.in).next() + args[0]); System.exit(2);'
    program, echo = saved_java(source(body), {"typed": "in"}), io.StringIO()
    with program.with_name("typed").open("rb") as typed:
        recording = record_java(program, ["!"], typed, echo)
    assert echo.getvalue() == recording.output == "迷宫 in!"


def test_record_java_passes_on_a_refusal(tmp_path):
    need_a_jdk()
    with pytest.raises(MazeError, match=r"Cannot read .*Lost\.java"):
        record_java(tmp_path / "Lost.java", [], None, None)


def test_each_trial_gets_the_input_afresh():
    program = saved_java(source("System.out.print(args[0] + new Scanner(System.in).next());"))
    with java_trials(program, ["a"], b"b") as trial:
        assert [trial(None).output, trial(None).output] == ["ab", "ab"]


@posix
@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (None, "this computer needs Java"),
        ("Unable to locate a Java Runtime.", "does not work"),
        ('java version "1.8.0_402"', "Java 8, which is too old"),
        ('openjdk version "17.0.2"', "a JRE, which cannot compile"),
    ],
)
def test_the_lack_of_a_jdk_is_explained(tmp_path, monkeypatch, answer, message):
    if answer:
        (tmp_path / "java").write_text(f"#!/bin/sh\necho '{answer}' >&2")
        (tmp_path / "java").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    with pytest.raises(MazeError, match=f"{message}.* Install a JDK, version 11 or later"):
        record_java(tmp_path / "Maze.java", [], None, None)


@posix
def test_a_jdk_in_java_home_wins_over_a_jre_on_the_path(tmp_path, monkeypatch):
    for name in ("jre/java", "jdk/bin/java", "jdk/bin/javac"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "jre"))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "jdk"))
    assert java.find_java() == (tmp_path / "jdk/bin/java").resolve()
