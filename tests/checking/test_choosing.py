"""Whole outputs, as programs print them: which lines count, and which of the three answers."""

import pytest

from tests.checking.printers import MAPS, MOVES, drawn_as, moves_as
from tests.checking.runs import answer, printed
from tests.mazes import drawn, serpentine
from webapp.checking import UnclearError, check
from webapp.maze import CLASSIC, MazeError
from webapp.solvers import SOLVERS
from webapp.trace import solve

RUN, BFS = (solve(CLASSIC, SOLVERS[name]) for name in ("recursive", "bfs"))
ROUTE, SHORT = RUN.route, BFS.route
THROUGH = [(1, 1), (2, 1), (2, 2), (2, 3), (2, 4), *ROUTE[7:]]
BEFORE, AFTER = printed(CLASSIC, CLASSIC.walls), printed(CLASSIC, RUN.final)
stars, letters = drawn_as("#", " ", "*", "SE"), MOVES["letters"]
RULE = "+---" * 7 + "+\n"
WALLED_OFF = drawn("S.#./..#./###E")
OVERFLOW = """Traceback (most recent call last):
  File "maze.py", line 9, in solve
    if solve(r + 1, c):
       ^^^^^^^^^^^^^^^
  [Previous line repeated 996 more times]
RecursionError: maximum recursion depth exceeded
"""


def lines(form, cells):
    return "".join(form.format(cell, *cell, n=n) + "\n" for n, cell in enumerate(cells))


def with_dead_ends(symbols):
    return printed(CLASSIC, RUN.final, "").translate(str.maketrans("01236", symbols))


def numbered(cells):
    step = {cell: str(number) for number, cell in enumerate(cells, 1)}
    rows = enumerate(CLASSIC.split(CLASSIC.walls))
    return "\n".join(
        " ".join(f"{step.get((r, c), '.#'[wall]):>2}" for c, wall in enumerate(row))
        for r, row in rows
    )


CORRECT = {
    "visits, then the route, both bare": f"{RUN.visited}\n{ROUTE}",
    "the route, then the visits, both bare": f"{SHORT}\n{BFS.visited}",
    "a log in unknown words": lines("besuche {}", RUN.visited) + f"Weg: {ROUTE}",
    "a log of steps, then a map": lines("Step {n}: {}", RUN.visited) + AFTER,
    "a log of calls": lines("solve({1}, {2})", [(1, 1), (0, 1), *RUN.visited]) + str(ROUTE),
    "remarks after the cells": lines("{} visited", RUN.visited) + lines("{}", ROUTE),
    "a queue at each step": "[(1, 1)]\n[(2, 1), (1, 2)]\n[(1, 2), (3, 1), (2, 2)]\n" + str(SHORT),
    "the route at each step, bare": "\n".join(str(ROUTE[:n]) for n in range(1, len(ROUTE) + 1)),
    "steps with the goal below": lines("Move to {}", ROUTE[:-1]) + "Reached the goal at (6, 5)!",
    "a list of directions": f"Directions: [(1, 0), (0, 1), (-1, 0), (0, -1)]\n{ROUTE}",
    "a size above the pairs": "8 7\n" + lines("{1} {2}", ROUTE),
    "five cells to a line": "\n".join(" ".join(map(str, ROUTE[n : n + 5])) for n in (0, 5, 10)),
    "a cell and its direction": str([(*cell, "down") for cell in ROUTE]),
    "cells as objects": str([{"row": r, "col": c} for r, c in ROUTE]),
    "columns named first": " ".join(f"(col={c}, row={r})" for r, c in ROUTE),
    "a numpy array": "[" + "\n ".join(f"[{r} {c}]" for r, c in ROUTE) + "]",
    "two routes in letters": f"{letters(CLASSIC, ROUTE)} {letters(CLASSIC, SHORT)}",
    "a list of routes in letters": str([letters(CLASSIC, r) for r in (ROUTE, SHORT)]),
    "a list of routes in cells": str([ROUTE, SHORT]),
    "numbered routes": f"Path 1: {ROUTE}\nPath 2: {SHORT}\n2 paths in all",
    "letters in groups": "RRR DDDDD R",
    "letters in a sentence": f"The path is {letters(CLASSIC, SHORT)} (9 moves)",
    "a remark that there is no way": f"No path this way, going back\n{ROUTE}",
    "None after the route": f"{ROUTE}\nNone",
    "a caught exception": f"caught IndexError at the edge\n{ROUTE}",
    "the maze, then the drawing": f"{stars(CLASSIC, [])}\n\n{stars(CLASSIC, ROUTE)}",
    "drawings with nothing between": f"{stars(CLASSIC, ROUTE[:4])}\n{stars(CLASSIC, ROUTE)}",
    "a drawing between rulers": f"-------\n{stars(CLASSIC, ROUTE)}\n-------",
    "an indented drawing": drawn_as("#", " ", "*", row="    {}")(CLASSIC, ROUTE),
    "a drawing in a frame": drawn_as("#", " ", "*", between=" ", row="| {} |")(CLASSIC, ROUTE),
    "a drawing in a log": drawn_as("#", " ", "*", row="INFO main: {}")(CLASSIC, ROUTE),
    "wide walls and two spaces": drawn_as("■", "  ", "★")(CLASSIC, ROUTE),
    "letters for everything": drawn_as("W", "O", "P", "SE")(CLASSIC, ROUTE),
    "dead ends in another symbol": with_dead_ends(" #*xE"),
    "3 route, 2 dead end": with_dead_ends("01323"),
    "1 road, 0 wall, 7 route": drawn_as("0", "1", "7")(CLASSIC, ROUTE),
    "only what lies between the ends": drawn_as("#", ".", "*")(CLASSIC, ROUTE[1:-1]),
    "a mask, then the visited cells": (
        f"{MAPS['a mask'](CLASSIC, ROUTE)}\nVisited:\n{MAPS['a mask'](CLASSIC, RUN.visited)}"
    ),
    "breadth-first visits and the route": f"{stars(CLASSIC, BFS.visited)}\n{SHORT}",
    "breadth-first visits as 2, and the route": f"{MAPS['ours'](CLASSIC, BFS.visited)}\n{SHORT}",
    "the textbook's notation, and the route": (
        with_dead_ends("01339").replace("3", "6", 1) + str(ROUTE)
    ),
    "a map with a border added": "1" * 9
    + "\n"
    + drawn_as("1", "0", "2", row="1{}1")(CLASSIC, ROUTE),
    "both ends as words": " -> ".join(["Start", *map(str, ROUTE[1:-1]), "End"]),
    "moves, and cells without the start": f"{letters(CLASSIC, ROUTE)}\n{ROUTE[1:]}",
    "a table of steps": "   row  col\n" + lines("{n:<2} {1:3} {2:4}", ROUTE),
    "a table with a frame": "\n".join(
        f"│ {n} │ {line.replace(' ', ' │ ')} │" for n, line in enumerate(AFTER.splitlines())
    ),
    "a stack, then the path": f"stack: {RUN.visited[:5]}\nPath: {ROUTE}",
    "a count of unreachable cells": f"Path: {ROUTE}\nUnreachable cells: 0",
    "found, in Chinese": f"{AFTER}找到通路",
    "two right drawings": f"DFS\n{stars(CLASSIC, ROUTE)}\nBFS\n{stars(CLASSIC, SHORT)}",
    "no path from a cell": f"No path through (3, 1), backtracking\n{ROUTE}",
    "two routes, a move to a line": "\n".join(
        f"Path {n}:\n{MOVES['a word to a line'](CLASSIC, r)}" for n, r in enumerate([ROUTE, SHORT])
    ),
    "a last direction of -": " ".join(f"({r},{c},{'-' if r == 6 else 'D'})" for r, c in ROUTE),
    "a search path, then the solution": f"Search path: {RUN.visited}\nSolution path: {ROUTE}",
    "a boxed grid": RULE
    + drawn_as("#", " ", "*", None, " | ", "| {} |")(CLASSIC, ROUTE).replace("\n", "\n" + RULE)
    + "\n"
    + RULE,
    "a date after the pairs": lines("{1} {2}", ROUTE) + "2024-03-01 12:30:44 done",
    "cells with bars": " => ".join(f"{r}|{c}" for r, c in ROUTE),
    "Rust's structs": "Some(["
    + ", ".join(f"Pos {{ row: {r}, col: {c} }}" for r, c in ROUTE)
    + "])",
    "Java's enums": moves_as(
        [f"Dir.{way}" for way in ("DOWN", "RIGHT", "UP", "LEFT")], ", ", "[", "]"
    )(CLASSIC, ROUTE),
    "a legend with no path in it": f"Legend: * = path, . = no path\n{stars(CLASSIC, ROUTE)}",
    "numbered steps": numbered(ROUTE),
}
WRONG = {
    "one of two routes crosses a wall": f"{letters(CLASSIC, ROUTE)} {letters(CLASSIC, THROUGH)}",
    "the first of two lists crosses a wall": f"{THROUGH}\n{ROUTE}",
    "a right log, and a broken route": lines("visit {}", ROUTE) + f"Path: {THROUGH}",
    "a right map, and a broken route": f"{AFTER}{THROUGH}",
    "a broken map, and a right route": f"{stars(CLASSIC, THROUGH)}\n{ROUTE}",
    "dead ends left as 2, and a right route": f"{AFTER.replace('3', '2')}{ROUTE}",
    "a right route, then the final one cut short": f"{ROUTE}\nPath: {ROUTE[:5]}",
    "a drawing with a gap": stars(CLASSIC, ROUTE[:7] + ROUTE[8:]),
    "a drawing with its dead ends": stars(CLASSIC, RUN.visited),
    "a mask through a wall": MAPS["a mask"](CLASSIC, THROUGH),
    "a cell that was never set": f"{ROUTE} ".replace("]", ", (-858993460, -858993460)]"),
    "a cell twice, and right moves": f"{[ROUTE[0], *ROUTE]}\nRoute: {letters(CLASSIC, ROUTE)}",
    "one of two routes of steps keeps its dead ends": (
        f"Path 1:\n{lines('Step {n}: {}', SHORT)}Path 2:\n{lines('Step {n}: {}', RUN.visited)}"
    ),
    "the maze, and no path": f"{BEFORE}No path found",
}
UNCLEAR = {
    "only a log": lines("visit {}", RUN.visited),
    "only a log of steps": lines("Step {n}: {}", RUN.visited),
    "only a log that happens to be a route": lines("trying {}", ROUTE),
    "the route without its start": str(ROUTE[1:]),
    "a drawing without its goal": drawn_as("#", ".", "*")(CLASSIC, ROUTE[:-1]),
    "only breadth-first visits": stars(CLASSIC, BFS.visited),
    "a route, and then no path": f"{ROUTE}\nNo path found",
    "a route cut short, and a whole one": f"{ROUTE[:6]}\n{SHORT}",
    "a right map, and a bare list of visits": f"{AFTER}{RUN.visited}",
    "the unsolved drawing": stars(CLASSIC, []),
    "the unsolved maze in letters": drawn_as("X", "O", "*")(CLASSIC, []),
    "moves from the goal": letters(CLASSIC, ROUTE[::-1]),
    "counted moves": "Go 3 right\nGo 5 down\nGo 1 right",
    "moves with counts after them": "right x3\ndown x5\nright",
    "moves wrapped onto a second line": "Path:\nRRRDD\nDDDR",
    "a mouse that leaves no trail": "\n\n".join(
        drawn_as("#", ".", "M")(CLASSIC, [c]) for c in ROUTE
    ),
    "turns": "FFFRFFFFFLF",
    "only a count": "9",
    "only success, in Chinese": "(5, 1) 此路不通\n找到出口了",
    "a remark that is undone": "Can't reach the goal, undoing\nSuccess!",
    "a legend": "Legend: -1 = unreachable\nShortest distance: 9",
    "a caught error": "ValueError: please enter a number\nSolved in 9 steps",
    "one search finds no path, another does": f"DFS: no path found\nBFS: {SHORT}",
    "the route without its ends": str(ROUTE[1:-1]),
    "the goal, then the way back": "Found exit at (6, 5)\n" + lines("{}", ROUTE[-2::-1]),
    "a list cut short by its console": f"{str(ROUTE[:5])[:-1]},\n  ... 7 more items\n]",
    "a list with its middle left out": "Path: (1,1) -> (2,1) -> ... -> (6,5)",
    "a set": "Path cells: {(5, 4), (1, 1), (6, 5), (2, 1), (4, 4)}",
    "a broken drawing, then a right one": f"{stars(CLASSIC, THROUGH)}\n\n{stars(CLASSIC, ROUTE)}",
    "a broken mask among many": "\n\n".join(
        MAPS["a mask"](CLASSIC, cells) for cells in [ROUTE, SHORT, THROUGH, ROUTE, SHORT, ROUTE]
    ),
    "numbered steps out of order": numbered([*ROUTE[:3], *ROUTE[5:2:-1], *ROUTE[6:]]),
    "a right route before a crash": f"{ROUTE}\n{OVERFLOW}",
}
NO_ROUTE = [
    *("No path found", "no solution", "There is no way out.", "Solution doesn't exist", "-1"),
    *("Path not found!", "The maze cannot be solved", "UNSOLVABLE", "Path: None", "False", "[]"),
    *("Could not find a path", "Goal is unreachable", "Path exists: false", "Total paths: 0"),
    *("No path from top left to bottom right", "No path found\nMazes solved: 0"),
    'Traceback (most recent call last):\n  File "maze.py", line 9\nException: no solution',
    *("无解", "没有找到路径", "Kein Weg gefunden", "No hay camino", "Found 0 paths"),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(text, expected, id=name)
        for expected, table in {"correct": CORRECT, "wrong": WRONG, "unclear": UNCLEAR}.items()
        for name, text in table.items()
    ],
)
def test_an_output_gets_its_answer(text, expected):
    assert answer(CLASSIC, text) == expected, text


@pytest.mark.parametrize("words", NO_ROUTE)
def test_no_route_is_judged_against_the_maze(words):
    assert (answer(WALLED_OFF, words), answer(CLASSIC, words)) == ("correct", "wrong")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(0,0)\n(1,0)\n(1,1)\n(0,1)\nNo path", "correct"),
        ("0 0 1 0\n0 0 1 0\n1 1 1 0\nNo path", "correct"),
        ("xx#.\nxx#.\n###.\nNo path", "correct"),
        ("xxx.\nxx#.\n###.\nNo path", "wrong"),
        ("xx#.\nxx#.\n###.", "unclear"),
        ("File not found", "unclear"),
        ("No path from (1,1), going back", "unclear"),
    ],
)
def test_on_a_maze_with_no_route_a_map_shows_only_where_the_search_went(text, expected):
    assert answer(WALLED_OFF, text) == expected


@pytest.mark.parametrize(
    "report",
    [
        OVERFLOW,
        'Exception in thread "main" java.lang.StackOverflowError\n\tat Maze.go(Maze.java:31)',
        "RangeError: Maximum call stack size exceeded",
    ],
)
@pytest.mark.parametrize("before", ["", BEFORE, lines("at {}", [(1, 1), (2, 1), (1, 1)])])
def test_an_overflow_leads_the_verdict(before, report):
    verdict = check(CLASSIC, before + report)
    assert (verdict.correct, verdict.mistake) == (False, "never-marks")
    assert verdict.message.startswith("The program ran out of stack")


def test_an_overflow_on_a_large_maze_blames_no_mistake():
    verdict = check(serpentine(51), OVERFLOW)
    assert (verdict.mistake, "setrecursionlimit" in verdict.message) == (None, True)


@pytest.mark.parametrize(
    ("report", "headline", "mistake"),
    [
        ("IndexError: list index out of range", "outside the array", "no-bounds-check"),
        ("Segmentation fault (core dumped)", "crashed", None),
        ("NameError: name 'maz' is not defined", "crashed", None),
    ],
)
def test_any_crash_is_named(report, headline, mistake):
    verdict = check(WALLED_OFF, report)
    assert (headline in verdict.headline, verdict.mistake) == (True, mistake)


def test_the_student_may_pick_one_of_the_candidates():
    text = f"{ROUTE[:6]}\n{SHORT}"
    with pytest.raises(UnclearError) as unclear:
        check(CLASSIC, text)
    short, whole = unclear.value.candidates
    assert (short.lines, whole.excerpt) == ("line 1", str(SHORT))
    assert not check(CLASSIC, text, short.number).correct
    verdict = check(CLASSIC, text, whole.number)
    assert (verdict.correct, verdict.judged, verdict.others) == (True, [whole], [short])
    with pytest.raises(MazeError, match="has changed"):
        check(CLASSIC, text, 2)
