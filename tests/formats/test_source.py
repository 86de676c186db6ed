"""Mazes pasted from programs."""

import json
import sys
from dataclasses import replace

import pytest

from tests.mazes import drawn
from webapp.formats import read
from webapp.formats.source import find_in_code
from webapp.formats.source.syntax import parsing
from webapp.maze import MazeError

MAZE = drawn("#####/#S#.#/#..E#/#####")
ROWS = [list(row) for row in MAZE.split(MAZE.walls)]

PROGRAMS = {
    "JSON": json.dumps(ROWS),
    "indented JSON": json.dumps({"title": "Week 3", "size": [4, 5], "cells": ROWS}, indent=2),
    "printed lists": "\n".join(map(str, ROWS)),
    "NumPy": "[[1 1 1 1 1]\n [1 0 1 0 1]\n [1 0 0 0 1]\n [1 1 1 1 1]]",
    "tuples": f"MAZE = {tuple(map(tuple, ROWS))}",
    "Java literal": """
        import java.util.*;
        public class Lab { // Don't touch {1, 1}
            static int[][] DIRS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
            static boolean[][] seen = new boolean[4][5];
            static int[][] maze = {
                {1, 1, 1, 1, 1}, // row 0
                // {1, 1, 1, 1, 1},
                {1, 0, 1, 0, 1},
                new int[] {1, 0, /* 1, */ 0, 0, 1},
                {1, 1, 1, 1, 1}
            };
            static boolean go(int r, int c) { maze[r][c] = 2; int start = 0, end = 3; }
        }
    """,
    "C flat list": "#include <stdio.h>\n#define W 5\nint a[4][W] = {1,1,1,1,1, 1,0,1,0,1,\n"
    "1,0,0,0,1, 1,1,1,1,1};",
    "named cells": "W, R = 1, 0\ngrid = " + str(ROWS).replace("1", "W").replace("0", "R"),
    "beside a map of visits": f"seen = {[[0] * 6] * 6}\nlevel = {ROWS}",
    "strings": """m = ["#####", # top\n  "#S# #", "#  E#", "#####"]\nprint("no", "route")""",
    "listed strings": 'm = [list("#####"), list("#S#.#"), list("#..E#"), list("#####")]',
    "joined strings": r'String m = "#####\n" + "#S# #\n" + "#  E#\n" + "#####";',
    "loose strings": '"11111",\n"10101",\n"10001",\n"11111"',
    "long string": '"""Solver."""\nM = """\\\n    #####\n    #S# #\n    #  E#\n    #####\n    """',
    "template string": "const maze = `\n#####\n#S# #\n#  E#\n#####\n`;",
    "characters": "char m[4][5] = {{'#','#','#','#','#'}, {'#','S','#',' ','#'},\n"
    "{'#',' ',' ','E','#'}, {'#','#','#','#','#'}};",
    "literal, then a wall": "m = [[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]\nm[1][2] = 1",
    "rows that are worked out": "m = [[1] * 5, [1, 0, 1, 0, 1], [1, 0, 0, 0, 1], [1] * 5]",
    "rows that run into a word": ", ".join(map(str, ROWS)) + "done",
    "Go": "maze := [][]int" + str(ROWS).replace("[", "{").replace("]", "}"),
    "functions that nothing calls": """
        int[][] map = new int[4][5];
        void sides() { for (int[] row : map) row[0] = row[4] = 1; }
        void rest() { Arrays.fill(map[0], 1); Arrays.fill(map[3], 1); map[1][2] = 1; }
    """,
    "memset": """
        char m[4][5];
        int main() { memset(m, '#', sizeof m); m[1][1] = m[1][3] = m[2][1] = m[2][2] = '.';
                     m[2][3] = '.'; }
    """,
    "pointers": """
        int m[4][5];
        int main() {
            for (int i = 0; i < 4; i++) for (int j = 0; j < 5; j++)
                *(*(m + i) + j) = i % 3 == 0 || j % 4 == 0;
            *(m[1] + 2) = 1;
        }
    """,
    "a skipped turn": """
        int m[4][5] = {{1,1,1,1,1}, {0}, {1,0,0,0,1}, {1,1,1,1,1}};
        int main() { for (int c = 0; c < 5; c++) { if (c % 2) continue; m[1][c] = 1; } }
    """,
    "Java tutorial": """
        public static void main(String[] args) {
            int[][] dirs = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
            int[][] map = new int[4][5];
            for (int i = 0; i < 5; i++) {
                map[0][i] = 1;
                map[3][i] = 1;
            }
            for (int i = map.length - 1; i >= 0; --i)
                map[i][0] = map[i][map[0].length - 1] = 1;
            map[1][2] = 1;
            // map[2][2] = 1;
            for (int[] row : map) { System.out.println("map[1][3] = 1;"); }
            setWay(map, 1, 1);
        }
        public static boolean setWay(int[][] map, int i, int j) {
            if (map[2][3] == 2) { return true; }
            else if (map[i][j] == 0) { map[i][j] = 2; map[i][j] = 3; }
            if (i == 2 && j == 1) { map[2][1] = 6; }
        }
    """,
    "C tutorial": """
        #define ROWS 4
        const int COLS = ROWS + 1;
        int visited[ROWS][COLS];
        int map[ROWS][COLS] = {0};
        int x = 2, y = 2;
        void mark(int x, int y) { map[x][y] = 1; }
        int main(void) {
            for (i = 0; i <= ROWS - 1; i += 1)
                for (j = 0; j < COLS; j++)
                    if (i == 0 || i == ROWS - 1 || j % (COLS - 1) == 0) map[i][j] = 1;
                    else if (i == 1 && j == 2) map[i][j] = 1;
                    else map[i][j] = 0;
        }
    """,
    "Python tutorial": """
if __name__ == "__main__":
    rows, cols = 4, 5
    maze = [[0] * cols for _ in range(rows)]
    for c in range(len(maze[0])):
        maze[0][c] = 1
        maze[-1][c] = 1
    for r in range(1, rows): maze[r][0] = maze[r][cols - 1] = 1
    maze[1][2] = 1
    """,
    "JavaScript tutorial": """
        const maze = Array.from({ length: 4 }, () => Array(5).fill(1))
        for (let c = 1; c < 4; c++) { maze[2][c] = 0 }
        maze[1][1] = 0; maze[1][3] = 0
    """,
}


@pytest.mark.parametrize("code", PROGRAMS.values(), ids=PROGRAMS)
def test_every_program_holds_the_same_maze(code):
    assert read(code).maze == MAZE
    assert read(f"```\n{code}\n```".replace("\n", "\r\n")).maze == MAZE


@pytest.mark.parametrize(
    "ends",
    [
        "def solve(start, end, maze): pass\nstart = (1, 3)\nend = (len(maze) - 2, 1)",
        "int startRow = 1, startCol = 3; int EXIT_ROW = 2, EXIT_COL = 1;",
        "start, end = (1, 3), (2, 1)",
        "goal, start = [2, 1], [1, 3]",
        "start_row, start_col = 1, 3\nend_row, end_col = 2, 1",
        "int[] entrance = {1, 3}; int target[2] = {2, 1};",
        '"start": {"col": 3, "row": 1}, "goal": ["2", 1.0]',
    ],
)
def test_named_ends_are_read(ends):
    assert read(f"maze = {ROWS}\n{ends}").maze == replace(MAZE, start=(1, 3), goal=(2, 1))


def test_cells_in_a_call_are_no_second_maze():
    reading = read(f"maze = {ROWS}\nmaze[0][0] = 1\nprint(solve(maze, (0, 1), (1, 0)))")
    assert not any("several" in note for note in reading.notes)


def test_x_and_y_are_asked_about():
    question = read(f"maze = {[[0] * 3] * 3}; startX = 2; startY = 0;").question
    assert [choice.start for choice in question.choices] == [(2, 0), (0, 2)]


@pytest.mark.parametrize(
    "line",
    [
        "m[rand()][1] = 1;",
        "if (hard) m[1][1] = 1;",
        "while (k < 2) m[1][1] = 1;",
        "for (int i = 0; i < 3; i++) { if (skip(i)) continue; m[1][i] = 1; }",
        "Arrays.fill(m[k], 1);",
        "m[1][1] = in.nextInt();",
        "fill(m[1] + 1, m[1] + 3, 1);",
        "addWalls(m);",
        "m[1] = readRow();",
    ],
)
def test_a_wall_that_only_running_would_place_is_noted(line):
    reading = read(f"int[][] m = new int[3][3];\nm[0][1] = 1;\n{line}")
    assert reading.maze == drawn("S#./.../..E")
    assert "line 3" in reading.notes[0]


@pytest.mark.parametrize(
    ("wall", "line"),
    [
        (1, "m[m == 0] = 1"),
        (1, "m[1:3, 1][0] = 1"),
        (1, "r = 1\nwhile more():\n  r = randint(1, 2)\n  if m[r][r] == 0: m[r][r] = 1"),
        (2, "m[pick()][1] = WALL"),
    ],
)
def test_a_literal_that_only_running_would_change_is_noted(wall, line):
    rows = str(ROWS).replace("1", "WALL")
    reading = read(f"WALL = {wall}\nm = np.array({rows})\n{line}")
    assert reading.maze == MAZE
    assert reading.notes[0].startswith("Left out")


def test_a_wall_in_a_function_that_nothing_calls_is_noted():
    reading = read(f"m = {ROWS}\ndef harder():\n    m[2][2] = 1")
    assert reading.maze == MAZE
    assert "Nothing calls the code on line 3" in reading.notes[0]


@pytest.mark.parametrize(
    ("use", "start"), [("maze[x][y]", (2, 0)), ("maze[p.y][p.x]", (0, 2)), ("maze[ny][nx]", (0, 2))]
)
def test_the_indexing_tells_whether_x_is_the_row(use, start):
    assert read(f"maze = {[[0] * 3] * 3}; startX = 2; startY = 0; print({use})").maze.start == start


@pytest.mark.parametrize(
    "code",
    [
        "start = (1, 3)\nif input():\n    start = (2, 1)",
        "start_row, start_col = 1, 3\nstart_row = int(input())",
        "solve(maze, 0, 0, 4, 5)",
        "def go(r, c):\n    return maze[r][c] == 0 and go(r + 1, c + 1)\ngo(1, 3) or go(2, 1)",
    ],
)
def test_a_start_that_the_code_does_not_settle_stays_a_guess(code):
    assert "start" in read(f"maze = {ROWS}\n{code}").guessed


@pytest.mark.parametrize(
    "code",
    [
        "def go(r, c):\n  if r == 1:\n    if c == 3:\n      return True\n"
        f"  return m[r][c] == 0 and (go(r + 1, c) or go(r, c + 1))\nm = {ROWS}\ngo(2, 1)",
        f"int m[4][5] = {str(ROWS).replace('[', '{').replace(']', '}')};\n"
        "int go(int r, int c) { if (c == 3) { if (r == 1) return 1; }\n"
        "  return !m[r][c] && (go(r + 1, c) || go(r, c + 1)); }\nint main() { go(2, 1); }",
    ],
    ids=["Python", "C"],
)
def test_a_goal_test_may_be_split_over_two_ifs(code):
    reading = read(code)
    assert reading.maze == drawn("#####/#.#E#/#S..#/#####")
    assert not reading.set_aside


def test_numbers_that_name_the_usual_ends_are_no_question():
    rows = "m = [[1, 0, 0], [0, 0, 0], [0, 0, 1]]\n"
    assert read(rows + "solve(m, 0, 1, 2, 1)").maze == drawn("#S./.../.E#")
    assert read(rows + "solve(m, 1, 0, 1, 2)").question


@pytest.mark.parametrize(
    "code",
    [
        "import lab\ndata = [[0, 0, 1, 0]]\nprint(lab.solve(data))",
        "class Lab { void test() { assertFalse(solve(new int[][] {{0, 0, 1, 0}})); } }",
    ],
)
def test_one_row_is_a_maze_by_any_name(code):
    assert read(code).maze == drawn("S.#E")


def test_two_goal_tests_are_asked_about():
    solver = """
def go(r, c):
    if (r, c) == (1, 3) or (r == 2 and c == 2):
        return True
    return maze[r][c] == 0 and (go(r + 1, c) or go(r, c + 1))
go(1, 1)"""
    assert {x.goal for x in read(f"maze = {ROWS}{solver}").question.choices} == {(1, 3), (2, 2)}


@pytest.mark.parametrize(
    ("comment", "asks"),
    [("1 = path, 0 = wall", True), ("0 is open, 1 is a wall", False), ("Step 1: path", False)],
)
def test_a_comment_that_makes_one_the_road_is_asked_about(comment, asks):
    assert bool(read(f"# {comment}\nmaze = {ROWS}").question) == asks


@pytest.mark.parametrize(
    "text",
    [
        "Maze (easy)\n#####\n#S# #\n#  E#\n#####",
        "print(maze)\n" + "\n".join(" ".join(map(str, row)) for row in ROWS),
        "\n".join(",".join('"#"' if cell else '""' for cell in row) for row in ROWS),
    ],
)
def test_a_drawing_or_a_table_is_not_code(text):
    assert find_in_code(text) is None
    assert read(text).maze == MAZE


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a memory cap.")
def test_nonsense_that_would_exhaust_a_grammar_is_kept_from_it():
    nonsense = "x = 1;" + ("else =>a&" * 30 + "{}") * 30
    assert parsing._parse("java", nonsense) is None
    assert parsing._parse("java", "x = 1;" * 1400) is not None


def test_code_is_never_run(tmp_path):
    call = f"open({str(tmp_path / 'ran')!r}, 'w')"
    assert read(f"m = {ROWS}\nm[1][1] = {call}\nif {call}:\n  m[1][1] = 1").maze == MAZE
    assert list(tmp_path.iterdir()) == []


def test_a_second_maze_is_pointed_out():
    reading = read(f"easy = [[0, 0, 1], [1, 0, 0]]\nhard = {ROWS}")
    assert reading.maze == MAZE
    assert "line 2" in reading.notes[0]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("m = [[0,1,0],\n[0,0,0],\n[0,,0],\n[0,0,0]]", "line 3"),
        ("m = [[0,1?,0],\n[0,0,0],\n[0,1,0]]", "line 1"),
        ("m = [[0,1,0],\n[0,0,0],\n[0,1", "line 3"),
        ("int[][] m = new int[2][2];\nm[2][0] = 1;", "Line 2"),
        ("int[][] m = new int[rows][cols];", "size"),
        ("int m[9][9];\nscanf(&m[i][j]);", "no wall"),
        ("int[][] dirs = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};", "No maze"),
        ("class Lab {\n  void one() {\n  }\n  void two() {\n  }\n}", "No maze"),
        ("q = deque([(0, 0, 0, 1)])\nwhile q:\n  r, c, k, d = q.popleft()", "No maze"),
        ("m = [[1] * 9 for _ in range(9)]\nm[pick()][pick()] = 0\nm[1][1] = m[7][7] = 0", "runs"),
        ("int[][] m = new int[99999][99999];", "2,048"),
        ("int m[2][2]; for (i = 0; i < 99999999999999999999; i++) m[0][0] = i;", "limit"),
        ("[" * 100_000 + "]" * 100_000, "deeper"),
        ("int m[2][2];" + "{ " * 5000 + "m[0][0] = 1;", "deeper"),
        ("m = [[0, 1], [0, 0]]\n" + "a = 1\n" * 130_000, "500,000"),
        ("s = 'x' * 999999\nm = [s + 'y' for _ in range(9999)]", "limit"),
        ("[ " * 300_000, "brackets"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_cause(code, cause):
    with pytest.raises(MazeError, match=cause):
        read(code)


@pytest.mark.parametrize("form", ["np.array({}).T", "np.transpose({})", "1 - np.array({})"])
def test_a_maze_that_is_changed_where_it_is_written_gets_a_note(form):
    code = "import numpy as np\nmaze = " + form.format([[0, 0, 0], [1, 1, 0]])
    assert "Left out what line 2 would write" in read(code).notes[0]
