"""The Python recorder: what it writes, and that her program cannot tell that it is there."""

import builtins
import subprocess
import sys
import time
from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.programs.python_habits import ENDLESS, GRID, HABITS
from tests.programs.recorded import recorded
from webapp.programs.events import (
    Access,
    Add,
    Assign,
    Box,
    Call,
    End,
    Equal,
    Grid,
    Line,
    Remove,
    Return,
    Row,
    Value,
)
from webapp.programs.recorders.python import log


def only(kind, recording):
    return [event for event in recording.events if isinstance(event, kind)]


def accesses(recording):
    return [(each.row, each.col, each.symbol) for each in only(Access, recording)]


def values(name, recording):
    return [each.value for each in only(Assign, recording) if each.name == name]


def final_grid(recording):
    for event in recording.events:
        if isinstance(event, Grid):
            rows = [list(row) for row in event.rows]
        elif isinstance(event, Row):
            rows[event.row : event.row + 1] = [list(event.symbols)]
        elif isinstance(event, Access) and event.symbol is not None:
            rows[event.row][event.col] = event.symbol
    return rows


def final_box(recording):
    items = {}
    for event in only(Add | Remove, recording):
        if isinstance(event, Add):
            items[event.item] = event.value.numbers
        else:
            del items[event.item]
    return sorted(items.values())


@pytest.mark.parametrize("name", HABITS)
def test_it_prints_what_it_prints_alone(name, tmp_path):
    (tmp_path / "program.py").write_text(HABITS[name], encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "program.py", "one"]
    alone = subprocess.check_output(command, cwd=tmp_path, input="Ada\nrest", encoding="utf-8")
    recording = recorded(HABITS[name], ["one"], "Ada\nrest")
    assert (recording.output, recording.end.how) == (alone, "finished")


def test_a_small_program_event_by_event():
    source = "m = [[0, 1, 0], [0, 0, 1]]\ndef f(r):\n    c = r + 1\n    return m[r][c] != 0\nf(1)"
    assert recorded(source).events == [
        Call("program.py", 1, {}),
        Line(1),
        Assign("m", Value("[2 rows of 3]")),
        Line(2),
        Line(5),
        Call("f", 2, {"r": Value("1", (1,))}),
        Line(3),
        Assign("c", Value("2", (2,))),
        Line(4),
        Grid(0, "m", [["0", "1", "0"], ["0", "0", "1"]]),
        Access(0, 0, 1, 2),
        Equal(1, 1, 0, False),
        Return(Value("True")),
        Return(None),
        End("finished"),
    ]


def test_indexes_are_as_she_gave_them():
    recording = recorded(GRID + "m[-1][0] += 2\nrow = m[1]\nrow[2] = '*'\nm[3][1]")
    assert accesses(recording) == [(-1, 0, None), (-1, 0, "3"), (1, 2, "*"), (3, 1, None)]
    assert recording.end == End("index", "IndexError: list index out of range", 5)


@pytest.mark.parametrize(
    "change",
    ["m[1] = [7, 7]", "m.append([5])", "m.pop()", "m[0].reverse(); m[0].pop()", "m[2][:] = 'ab'"],
)
@pytest.mark.parametrize("then", ["", "look()"])
def test_a_change_by_other_means_is_caught_up_with(change, then):
    source = f"{GRID}def look(): m[-1][0]\nlook()\n{change}\n{then}\n"
    recording = recorded(source + "print([[str(x) for x in row] for row in m])")
    assert f"{final_grid(recording)}\n" == recording.output


@pytest.mark.parametrize(
    ("source", "is_grid"),
    [
        ("x = ['#.#', '..']", True),
        ("x = ((0, 1, 0), (1, 1, 0))", True),
        ("x = []\nfor _ in 'abc': x.append([0, 1, 0])", True),
        ("x = [[0, 1], [0, 0]]", True),
        ("x = [[0, 1, 0]]", False),
        ("x = [(0, 1), (1, 0), (1, 1)]", False),
        ("x = [[0, 0, 1]]\nx.append([0, 1, 1]); x.append([0, 2, 1]); x.pop()", False),
        ("x = [[(0, 1)] * 3] * 3", False),
        ("x = [[0] * 1024] * 1025", False),
    ],
)
def test_what_is_a_grid(source, is_grid):
    assert bool(only(Grid, recorded(f"{source}\ni = 0\nx[i][i]"))) == is_grid


def test_an_array_takes_both_indexes_at_once(monkeypatch):
    class Array:
        """Like numpy's: its cells and its indexes are arrays too, of no dimensions."""

        def __init__(self, cells):
            self.cells = cells

        ndim = property(lambda self: len(self.shape))
        shape = property(lambda self: (2, 2)[: str(self.cells).rfind("[", 0, 2) + 1])
        size = 4

        def __len__(self):
            return len(self.cells)

        def __index__(self):
            return self.cells

        def __getitem__(self, at):
            return Array(self.cells[at[0]][at[1]] if isinstance(at, tuple) else self.cells[at])

        def __setitem__(self, at, value):
            self.cells[at[0]][at[1]] = float(value)

        def tolist(self):
            return self.cells

        item = tolist

    monkeypatch.setitem(sys.modules, "numpy", SimpleNamespace(array=Array))
    source = "import numpy\nm = numpy.array([[0.0, 1.0], [0.0, 0.0]]); one = numpy.array(1)\n"
    recording = recorded(source + "m[0, one]; cell = (one, 0); m[cell] = True; m[one][one]")
    assert accesses(recording) == [(0, 1, None), (1, 0, "1"), (1, 1, None)]
    assert final_grid(recording) == [["0", "1"], ["1", "0"]]


def test_a_grid_may_be_kept_in_her_objects():
    wrapped = """
class Maze:
    def __getitem__(self, r): return self.rows[r]
maze = Maze(); maze.rows = [list("#.#"), list("...")]
maze[0][1] = "o"; maze.rows[1][1]"""
    recording = recorded(wrapped)
    assert len(only(Grid, recording)) == 1
    assert accesses(recording) == [(0, 1, "o"), (1, 1, None)]
    cells = """
class Cell:
    def __init__(self, r, c): self.r, self.c, self.seen, self.wall = r, c, False, r == c
cells = [[Cell(r, c) for c in range(3)] for r in range(2)]
print(cells[0][1].wall)"""
    rows = [["True", "False", "False"], ["False", "True", "False"]]
    assert final_grid(recorded(cells)) == rows
    assert recorded(cells, patch={"site": 1, "rows": rows[::-1]}).output == "True\n"


def test_each_link_of_a_chain_is_compared_until_one_fails():
    recording = recorded("a, p = 1, (1, 2)\na == 1 != 1 == 5\np != [3, 4]\n'#' == '.'")
    assert [(x.left, x.right, x.same) for x in only(Equal, recording)] == [
        (1, 1, True),
        (1, 1, True),
        ((1, 2), (3, 4), False),
        ("#", ".", False),
    ]


CHANGES = {
    "[]": "x.append(P);x.insert(1, P);x.pop();x.pop(0);x.remove(P);x.extend([P, P]);x += [P];"
    "del x[0];del x[1:];x[-1] = P;x[:1] = [P, P];x.sort();push(x, P);heapq.heappop(x);"
    "heapq.heapreplace(x, P);o.x += (P,);x.clear()",
    "deque(maxlen=4)": "x.append(P);x.appendleft(P);x.pop();x.popleft();x.extendleft([P]);"
    "x.rotate();x.extend(iter([P]));del x[0]",
    "set()": "x.add(P);x.discard(P);x.remove(P);x.pop();x.update([P]);x |= {P};x -= {P};"
    "x.update(iter([P]));o.x |= {P};x &= {P}",
    "defaultdict(int)": "x[P] = 1;x[P] += 1;del x[P];x.pop(P);x.popitem();x.setdefault(P);"
    "x.update({P: 3});x.clear()",
    "queue.LifoQueue()": "x.put(P);x.put(P, False);x.get_nowait()",
    "queue.PriorityQueue()": "x.put_nowait(P);x.put(item=P);x.get(False)",
}


@pytest.mark.parametrize("box", CHANGES)
@settings(max_examples=8)
@given(st.randoms(use_true_random=True))
def test_a_box_holds_what_hers_holds(box, random):
    lines = [
        "import heapq, queue, types; from heapq import heappush as push",
        f"from collections import *; x = {box}; o = types.SimpleNamespace(x=x)",
    ]
    for change in random.choices(CHANGES[box].split(";"), k=25):
        cell = f"tuple([{random.randrange(2)}, {random.randrange(3)}])"
        lines += [f"try: {change.replace('P', cell)}", "except Exception: pass"]
    recording = recorded("\n".join([*lines, "print(sorted(getattr(x, 'queue', x)))"]))
    assert f"{final_box(recording)}\n" == recording.output


def test_only_a_few_copies_of_a_path_are_boxes():
    recording = recorded("p = []\nfor i in range(50):\n    p = p[:]\n    p.append((i, 0))")
    assert [(box.name, box.type) for box in only(Box, recording)] == [("p", "list")] * 20


@pytest.mark.parametrize(
    ("expression", "text", "numbers"),
    [
        ("Node((1, 2), Node((0, 0), None))", "Node(place=(1, 2), parent=…)", (1, 2)),
        ("(1.5, (3, 4))", "(1.5, (3, 4))", (None, 3, 4)),
        ("[(0, 0), (0, 1), (1, 1)]", "[(0, 0), … 1 more, (1, 1)]", (1, 1)),
        ("(2, [[0] * 5] * 4)", "(2, [4 rows of 5])", (2,)),
        ("list(range(10**5))", "[0, 1, 2, 3, 4, 5, 6, 7, … 99992 more]", tuple(range(8))),
        ("{'row': 1, 'col': 2}", "{'row': 1, 'col': 2}", (1, 2)),
        ("10**5000", "a huge number", ()),
    ],
)
def test_how_a_value_looks(expression, text, numbers):
    node = "class Node:\n    def __init__(s, a, b): s.place, s.parent = a, b\n"
    assert values("x", recorded(f"{node}x = {expression}")) == [Value(text, numbers)]


def test_fields_and_globals_are_set_and_code_is_not():
    recording = recorded("""
import sys
class Spot:
    size = 3
def move(spot):
    global moves
    spot.x += 1
    moves = 1
cur = Spot(); cur.x = 0
move(cur)
[k for k in (5,)]
""")
    assert [(x.name, x.value.text) for x in only(Assign, recording)] == [
        ("cur", "Spot(x=0)"),
        ("spot", "Spot(x=1)"),
        ("moves", "1"),
        ("moves", "1"),
        ("cur", "Spot(x=1)"),
        ("k", "5"),
    ]
    assert [call.name for call in only(Call, recording)] == ["program.py", "move"]


# Since 3.14, Python warns her of a jump out of `finally`.
@pytest.mark.filterwarnings("ignore:.* in a 'finally' block:SyntaxWarning")
@pytest.mark.parametrize("name", ENDLESS)
def test_the_budget_stops_her(name, monkeypatch):
    monkeypatch.setattr(log, "MOST_LINES", 4000)
    recording = recorded(ENDLESS[name] + "\n")
    assert recording.end.how == "budget"
    assert 3990 < len(only(Line, recording)) <= 4000


@pytest.mark.parametrize("limit", ["MOST_EVENTS", "MOST_BYTES"])
def test_events_and_bytes_have_budgets_too(limit, monkeypatch):
    monkeypatch.setattr(log, limit, 500)
    recording = recorded("while True:\n    print('x')")
    assert (recording.end.how, len(recording.events) <= 500) == ("budget", True)


def test_the_stack_runs_out_on_her_line_and_no_event_is_lost():
    recording = recorded(GRID + "def f(n):\n    m[0][0] = n\n    f(n + 1)\nf(1)")
    assert recording.end == End("stack", "RecursionError: maximum recursion depth exceeded", 4)
    assert [symbol for _, _, symbol in accesses(recording)] == [str(n) for n in range(1, 1000)]


def test_recording_goes_on_after_she_catches_a_recursion_error():
    recording = recorded("def f(): f()\ntry: f()\nexcept RecursionError:\n    x = 1\ny = 2")
    assert Counter(each.thrown for each in only(Return, recording)) == {True: 999, False: 1}
    assert [each.name for each in only(Assign, recording)] == ["x", "y"]


@pytest.mark.parametrize(
    ("source", "how", "says"),
    [
        ("import os; os._exit(1)", "finished", ""),
        ("if 1", "syntax", "SyntaxError: expected ':'"),
        ("return 1", "syntax", "'return' outside function"),
        ("import no_such_module", "module", "No module named 'no_such_module'"),
        ("input()", "input", "EOFError"),
        ("int(sys.stdin.readline())", "input", "invalid literal"),
        ("open('maze.txt')", "input", "maze.txt"),
        ("sys.argv[1]", "input", "IndexError"),
        ("_, name = sys.argv", "input", "not enough values"),
        ("[][len(sys.argv[0])]", "index", "IndexError"),
        ("raise IndexError('no way')", "raised", "IndexError: no way"),
        ("import json; json.loads('')", "error", "JSONDecodeError"),
        ("x = []; x.append(x); y = []; y.append(y); x == y", "stack", "RecursionError"),
        ("try: raise KeyboardInterrupt\nexcept: pass", "stopped", ""),
    ],
)
def test_how_it_ended(source, how, says):
    end = recorded(f"import sys\n{source}\n").end
    assert (end.how, says in end.message, end.line) == (how, True, 2 + (how == "stopped"))


def test_her_modules_are_further_files_and_nothing_is_left_behind():
    def state():
        streams = sys.stdout, sys.stdin, sys.argv, sys.gettrace(), sys.getrecursionlimit()
        modules = [sys.modules.get(name) for name in ("__main__", "queue", "parts", "parts.walk")]
        return streams, modules, sys.path[:], sys.meta_path[:], time.sleep, builtins.input

    before = state()
    files = {"queue.py": "SIZE = 7\n", "parts/walk.py": "def go():\n    1 / 0\n"}
    source = "import sys, queue, parts.walk\nsys.setrecursionlimit(9000)\nprint(queue.SIZE)\n"
    recording = recorded(source + "parts.walk.go()", files=files)
    assert [file.name for file in recording.files] == ["program.py", "queue.py", "parts/walk.py"]
    assert recording.output == "7\n"
    assert recording.place_of(recording.end.line) == (recording.files[2], 2)
    assert state() == before


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("print('迷宫的出口')", "gbk"),
        ("print('迷宮的出口')", "big5"),
        ("# coding: big5\nprint('中文')", "big5"),
        ("# coding: gbk\nprint('迷宫')", "utf-8"),
        ("# coding: utf-8\nprint('迷宫')", "gbk"),
        ("x = 1\r\nprint('迷宫')\r\n", "utf-8-sig"),
    ],
)
def test_a_file_is_read_however_it_was_saved(text, encoding):
    recording = recorded(text.encode(encoding))
    assert recording.files[0].text == text.replace("\r", "")
    assert recording.output == text.split("'")[1] + "\n"


@pytest.mark.parametrize(
    ("maze", "expected"),
    [
        ("[[0, 0, 0], [0, 0, 0]]", [1, 0, 1]),
        ("[(0, 1, 0), (0, 0, 1)]", [1, 0, 1]),
        ("('010', '001')", ["1", "0", "1"]),
    ],
)
def test_a_patch_puts_in_other_walls(maze, expected):
    patch = {"site": 0, "rows": [list("101"), list("000")]}
    recording = recorded(f"m = {maze}\nprint([m[0][c] for c in range(3)])", patch=patch)
    assert (recording.output, final_grid(recording)) == (f"{expected}\n", patch["rows"])
