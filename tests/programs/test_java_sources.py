"""Java as students write it and save it runs as it would without the recorder."""

import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from webapp.programs.events import Call, Grid, Row

from .recorded_java import need_a_jdk, recorded_java, saved_java
from .test_java_events import only, run, source

DATA = Path(__file__).parent.parent / "data" / "java"


@cache
def java_version():
    need_a_jdk()
    answer = subprocess.run(["java", "--version"], capture_output=True, text=True).stdout
    return int(re.search(r"\d+", answer)[0])


@pytest.mark.parametrize("version", [11, 17, 25])
def test_the_language_means_what_it_meant(version):
    """Each .txt is what plain `java` prints for its tour."""
    if java_version() < version:
        pytest.skip(f"no JDK {version}")
    recording = recorded_java(DATA / f"Tour{version}.java")
    assert recording.end.how == "finished", recording.end
    assert recording.output == (DATA / f"Tour{version}.txt").read_text()


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("utf-8", "找到出口"),
        ("utf-8-sig", "找到出口"),
        ("utf-16", "找到出口"),
        ("gbk", "找到出口"),
        ("gbk", "wall █"),
        ("gbk", "迷宮沒有出路"),
        # In Big5, the second byte of 功 is that of a backslash.
        ("big5", "走出迷宮成功"),
        ("big5", "老鼠"),
        ("cp1252", "trouvé à côté"),
    ],
)
def test_a_source_in_any_usual_encoding_is_read(encoding, words):
    name = words.split()[0]
    text = source(f'\n// {words}\nString {name} = "{words}";\nSystem.out.print({name});')
    recording = recorded_java(saved_java(text.replace("\n", "\r\n").encode(encoding)))
    assert recording.output == words
    assert recording.files[0].text == text


def test_she_gets_her_arguments_her_input_and_her_files():
    text = source("""
        System.out.println(args[0] + args[1].length() + new Scanner(System.in).nextInt());
        var out = new PrintWriter(System.out);
        out.print(new BufferedReader(new FileReader("maze.txt")).readLine()); out.close();""")
    recording = recorded_java(saved_java(text, {"maze.txt": "#.#"}), ["a b", ""], "7\n")
    assert recording.output == "a b07\n#.#"


@pytest.mark.parametrize("folder", ["", "src/com/lab/", "lab/", "week 3/"])
def test_only_the_siblings_that_she_uses_are_compiled(folder):
    main = "/* package no; */ package com.lab;\n" + source("new Stack().fail();")
    files = {
        "Stack.java": "package com.lab;\nclass Stack {\nvoid fail() { int n = 1 / 0; } }",
        "Broken.java": "package com.lab; class Broken { int",
        "Older.java": "package com.lab; class Maze {} class Stack {}",
    }
    files = {folder + name: text for name, text in files.items()}
    recording = recorded_java(saved_java(main, files, folder + "Maze.java"))
    assert [file.name for file in recording.files] == ["Maze.java", "Stack.java"]
    assert recording.place_of(recording.end.line) == (recording.files[1], 3)
    assert only(Call, recording)[-1].line == recording.end.line == 5


def test_a_class_is_found_in_another_package_or_in_a_file_of_another_name():
    main = "package app; import util.Cell;" + source("System.out.print(Cell.N + A.N + B.N);")
    files = {
        "util/Cell.java": "package util; public class Cell { public static int N = 1; }",
        "app/helpers.java": "package app; class A { static int N = 2; } class B extends A {}",
        "app/Broken.java": "package app; class {",
    }
    recording = recorded_java(saved_java(main, files, "app/Maze.java"))
    assert (recording.output, len(recording.files)) == ("5", 3)


@pytest.mark.parametrize("name", ["Other.java", "Stack.java"])
def test_a_class_in_an_unrelated_file_does_not_hide_one_of_javas(name):
    files = {name: "class Other {} class Stack {}"}
    program = saved_java(source("System.out.print(new Stack<Integer>().size());"), files)
    assert recorded_java(program).output == "0"


def test_a_mistake_in_a_sibling_is_shown_there():
    recording = recorded_java(
        saved_java(source("new Cell();"), {"Cell.java": "class Cell {\nint }"})
    )
    assert recording.end.how == "syntax"
    assert recording.place_of(recording.end.line) == (recording.files[1], 2)


def test_main_is_found_whatever_the_file_is_called():
    main = 'static void main(String[] a) { System.out.print("%s"); }'
    text = f"class Cell {{}} class Test {{ {main % 'test'} }} public class Lab {{ {main % 'lab'} }}"
    assert recorded_java(saved_java(text, name="迷宫 (1).java")).output == "lab"
    second = f"public class Maze {{}} class Test {{ {main % 'test'} }}"
    assert recorded_java(saved_java(second)).output == "test"


def test_a_grid_too_large_for_one_event_is_recorded_whole():
    recording = run("boolean[][] seen = new boolean[400][400]; seen[399][399] = true;")
    grid, *rows = only(Grid | Row, recording)
    assert [row.row for row in rows] == list(range(len(grid.rows), 400)) != []
