import json

import pytest
from hypothesis import given, settings

from tests.checking.printers import FORMS
from tests.checking.runs import printed
from tests.mazes import drawn, mazes, orders
from webapp.checking import UnclearError, check
from webapp.generators import generate
from webapp.maze import CLASSIC, MazeError
from webapp.solvers import SOLVERS
from webapp.trace import solve

RIGHT = solve(CLASSIC, SOLVERS["recursive"])
ROWS = [list(row) for row in CLASSIC.split(RIGHT.final)]
BEFORE, AFTER = printed(CLASSIC, CLASSIC.walls), printed(CLASSIC, RIGHT.final)
LINES = AFTER.splitlines()
NUMPY = "[" + "\n ".join(f"[{line}]" for line in LINES) + "]"

MAPS = {
    "no separator": printed(CLASSIC, RIGHT.final, ""),
    "tabs": printed(CLASSIC, RIGHT.final, "\t").replace("\n", "\t\n"),
    "commas": printed(CLASSIC, RIGHT.final, ", "),
    "semicolons": printed(CLASSIC, RIGHT.final, ";"),
    "CRLF": AFTER.replace("\n", "\r\n"),
    "double-spaced": AFTER.replace("\n", "\n\n"),
    "a list to a line": "\n".join(map(str, ROWS)),
    "one nested list": f"Final map: {ROWS}",
    "braces": str(ROWS).replace("[", "{").replace("]", "}"),
    "lists of characters": str([list(map(str, row)) for row in ROWS]),
    "a list of strings": str(["".join(map(str, row)) for row in ROWS]),
    "indented JSON": json.dumps({"route": RIGHT.route, "final": ROWS}, indent=2),
    "one flat list": str(list(RIGHT.final)),
    "numpy": NUMPY,
    "numpy floats": NUMPY.replace(" ", ". ").replace("\n.", "\n").replace("]\n", ".]\n"),
    "numpy repr": "array([" + ",\n       ".join(map(str, ROWS)) + "], dtype=int8)",
    "numpy wrapped": NUMPY.replace("[1 2 2 ", "[1 2 2\n  "),
    "floats": printed(CLASSIC, RIGHT.final, ".0 ").replace("\n", ".0\n"),
    "numpy savetxt": AFTER.replace(" ", ".000e+00 ").replace("\n", ".000e+00\n"),
    "a stray blank line": "\n".join([*LINES[:3], " ", *LINES[3:]]),
    "colours": AFTER.replace("2", "\x1b[1;33m2\x1b[0m"),
    "a frame": "+---+\n".join(f"| {line.replace(' ', ' | ')} |\n" for line in LINES),
    "row labels": "\n".join(f"Row {number}: {line}" for number, line in enumerate(LINES)),
    "a logger": "\n".join(f"12:00:0{at} INFO main: {line}" for at, line in enumerate(LINES)),
    "numbered rows and columns": "  0 1 2 3 4 5 6\n"
    + "\n".join(f"{number} {line}" for number, line in enumerate(LINES)),
    "column numbers": "0 1 2 3 4 5 6\n" + AFTER,
    "after the map before": BEFORE + AFTER,
    "after a blank line": BEFORE + "\n" + AFTER,
    "before the map before": AFTER + "It began as:\n" + BEFORE,
    "among logs": f"8 7\n{BEFORE}at (1,1)\nat (2,1)\nDone in 3 ms\n{AFTER}11\nSteps: 1234567\n",
    "after each step": BEFORE + AFTER.replace("6", "0") + AFTER,
}
LISTS = {
    "arrows": " -> ".join(f"({r},{c})" for r, c in RIGHT.route),
    "tuples": f"Path: {RIGHT.route}",
    "lists": json.dumps(RIGHT.route),
    "a pair to a line": "\n".join(f"{r} {c}" for r, c in RIGHT.route),
    "a comma to a line": "\r\n".join(f"{r},{c}" for r, c in RIGHT.route),
    "CSV": '"row";"col"\n' + "\n".join(f'"{r}";"{c}"' for r, c in RIGHT.route),
    "CSV, columns first": "col,row\n" + "\n".join(f"{c},{r}" for r, c in RIGHT.route),
    "numpy savetxt": "\n".join(f"{r:.18e} {c:.18e}" for r, c in RIGHT.route),
    "floats": str([(float(r), float(c)) for r, c in RIGHT.route]),
    "bare pairs": "Route: " + " -> ".join(f"{r},{c}" for r, c in RIGHT.route),
    "numbered steps": "\n".join(f"Step {n}: {cell}" for n, cell in enumerate(RIGHT.route)),
    "records": ", ".join(f"Cell[row={r}, col={c}]" for r, c in RIGHT.route),
    "points": str([f"java.awt.Point[x={r},y={c}]" for r, c in RIGHT.route]),
    "indexes": "\n".join(f"maze[{r}][{c}]" for r, c in RIGHT.route),
    "numpy scalars": " ".join(f"(np.int64({r}), np.int64({c}))" for r, c in RIGHT.route),
    "moves": "\n".join(f"{a} -> {b}" for a, b in zip(RIGHT.route, RIGHT.route[1:], strict=False)),
    "after the map before": f"{BEFORE}From (1,1) to (6,5)\nFound:\n{RIGHT.route}",
    "after its ends": f"(1,1) to (6,5)\nFound:\n{RIGHT.route}\nIt went from (1,1) to (6,5)",
    "after a heading": f"Path from (1,1) to (6,5): {RIGHT.route}",
    "under a heading": f"Path (1,1) to (6,5):\n{RIGHT.route}",
    "under its goal": f"Start: (1,1)\nGoal: (6,5)\n{RIGHT.route}",
    "wrapped": f"Path: {RIGHT.route}".replace("(1, 4), ", "(1, 4),\n"),
    "beside the visits": f"Route: {RIGHT.route}\nVisited: {RIGHT.visited}",
}


@pytest.mark.parametrize("form", MAPS)
def test_a_map_is_read_however_it_is_printed(form):
    verdict = check(CLASSIC, MAPS[form])
    assert (verdict.correct, verdict.yours) == (True, RIGHT.final)


@pytest.mark.parametrize("form", LISTS)
def test_a_list_is_read_however_it_is_printed(form):
    verdict = check(CLASSIC, LISTS[form])
    assert (verdict.correct, verdict.route) == (True, RIGHT.route)


@settings(max_examples=300)
@given(mazes(side=4), orders)
def test_narrow_maps_are_not_taken_for_cells(maze, order):
    trace = solve(maze, SOLVERS["recursive"], order)
    rows = [list(row) for row in maze.split(trace.final)]
    for text in (
        printed(maze, maze.walls) + printed(maze, trace.final),
        str(rows),
        json.dumps({"start": maze.start, "visited": trace.visited, "final": rows}),
    ):
        assert check(maze, text).yours == trace.final, text


def test_a_large_drawing_is_found_among_rulers_and_short_lines():
    maze = generate("prim", 201, 201, 1)
    route = solve(maze, SOLVERS["bfs"]).route
    before, after = (FORMS["map: double width"](maze, cells) for cells in ([], route))
    assert check(maze, f"=======\n{before}\n\n*****\n{after}\n-----\n\n12\nok\n").correct


def test_a_list_on_a_maze_two_cells_wide_is_not_taken_for_a_map():
    assert check(drawn("S./../E."), "0 0\n1 0\n2 0\n").route == [(0, 0), (1, 0), (2, 0)]


def test_the_verdict_says_which_lines_were_judged():
    verdict = check(CLASSIC, f"Before\n{BEFORE}After\n{AFTER}Path: {RIGHT.route}")
    assert list(map(str, verdict.judged)) == [
        "a map on lines 11 to 18",
        "a list of 12 cells on line 19",
    ]


def test_a_final_map_cut_short_is_not_passed_over_for_the_map_before():
    assert "7 rows of 7" in check(CLASSIC, BEFORE + "\n".join(LINES[:-1])).message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no map of 8 rows of 7, and no list"),
        ("Solved in 11 moves\n11\n", "no map"),
        ("#######\n#**...#\n", "no map"),
        (f"(1,1) ({'9' * 5000},1)", "no map"),
        (BEFORE, "unsolved maze"),
        (AFTER.replace("1 2 2 1 2 0 1", "1 2 2 1 2 0"), "Line 3, .* not 7 digits"),
        (BEFORE + "\n" + AFTER.replace("1 2 2 1 2 0 1", "1 2 2 1 2 0"), "Line 12, .* not 7 digits"),
        (
            AFTER.replace("1 2 2 1 2 0 1", "1 2 2 1 nan 0 1"),
            r"'nan' at \(2,4\), not a single digit",
        ),
        (AFTER.replace("1 2 2 1 2 0 1", "1 2 2 1 -1 0 1"), r"'-1' at \(2,4\), not a single digit"),
        ("Solved!" + AFTER, "Line 1, .* not 7 digits"),
        ("[[1 1 1 ... 1 1 1]\n [1 2 2 ... 2 0 1]]", "shortened"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_judged_gets_its_cause(text, cause):
    with pytest.raises(UnclearError, match=cause):
        check(CLASSIC, text)


@pytest.mark.parametrize("text", ["1\n" * 200_001, "(1,1)" * 200_001, "RL" * 100_001], ids=len)
def test_an_output_past_the_limit_is_refused(text):
    with pytest.raises(MazeError, match="past the limit"):
        check(CLASSIC, text)
