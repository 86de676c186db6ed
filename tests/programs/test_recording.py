import io
import json

import pytest

from webapp.maze import MazeError
from webapp.programs import recording
from webapp.programs.events import Assign, Call, End, Line, Row, Value
from webapp.programs.recording import read_recording

HEADER = {"mazetrace-recording": 1, "language": "python"}
MAIN = ["file", "maze.py", "a\nb\nc\n"]


def written(*events, header=HEADER):
    return "".join(json.dumps(each) + "\n" for each in [header, *events]).encode()


def read(data):
    return read_recording(io.BytesIO(data))


def test_one_that_is_cut_anywhere_reads_as_stopped():
    whole = written(MAIN, ["line", 1], ["print", "é\n"], ["end", "finished", "", 0])
    ends = {read(whole[:size]).end.how for size in range(len(written(MAIN)), len(whole) - 1)}
    assert ends == {"stopped"}
    assert (read(whole).end.how, read(whole).output) == ("finished", "é\n")


def test_an_editor_may_have_changed_its_line_ends():
    whole = written(MAIN, ["line", 1], ["end", "finished", "", 0])
    assert read(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n\r\n")) == read(whole)


def test_the_calls_that_an_error_unwinds_stay_open():
    events = read(
        written(
            MAIN,
            ["grid", 0, "maze", [["0"], ["0"]]],
            ["call", "walk", 1, {}],
            ["line", 2],
            ["set", "inner", 1],
            ["throw"],
            ["set", "outer", 2],
            ["row", 0, 1, ["2"]],
            ["end", "error", "KeyError", 2],
        )
    ).events
    assert events[1:] == [
        Call("walk", 1, {}),
        Line(2),
        Assign("inner", Value("1", (1,))),
        Row(0, 1, ["2"]),
        End("error", "KeyError", 2),
    ]


def test_lines_are_numbered_on_through_the_files():
    two = read(written(MAIN, ["file", "cell.py", "x\ny"]))
    assert [two.name_of(line) for line in (4, 5, 6)] == [
        "line 4",
        "line 1 of cell.py",
        "line 2 of cell.py",
    ]


def test_after_a_return_the_callers_line_is_running():
    events = [["line", 3], ["call", "f", 1, {}], ["line", 2], ["return", None], ["set", "x", 1]]
    assert list(map(read(written(MAIN, *events, ["line", 4])).line_at, range(6))) == [
        3,
        1,
        2,
        2,
        3,
        4,
    ]


@pytest.mark.parametrize(
    "event",
    [
        ["line", -1],
        ["line", 2**40],
        ["line", "1"],
        ["return", 1],
        ["read", 0, 7, 1, 1],
        ["row", 7, 0, []],
        ["grid", 0, "maze", [[0, 1]]],
        ["remove", 0, 0],
        ["set", "x", ["text", "1"]],
        ["set", "x", ["text", *range(9)]],
        ["equal", 0, {}, 1, True],
        ["end", "exploded", "", 0],
        ["exec", "print(1)"],
        {"line": 1},
        None,
    ],
    ids=str,
)
def test_a_damaged_line_is_named(event):
    with pytest.raises(MazeError, match="Line 3 of this recording is damaged"):
        read(written(MAIN, event))


@pytest.mark.parametrize(
    "data", [b"", b"0 1\n1 0\n", b"\x89PNG\r\n", b"[" * 10**5, b"[1]\n"], ids=len
)
def test_another_file_is_not_taken_for_one(data):
    with pytest.raises(MazeError, match="not a Mazetrace recording"):
        read(data)


def test_a_later_format_asks_for_an_update():
    with pytest.raises(MazeError, match="newer Mazetrace"):
        read(written(MAIN, header=HEADER | {"mazetrace-recording": 2}))


@pytest.mark.parametrize("limit", ["MOST_EVENTS", "MOST_BYTES", "LONGEST_EVENT", "MOST_ROWS"])
def test_each_limit_holds(limit, monkeypatch):
    monkeypatch.setattr(recording, limit, 100)
    with pytest.raises(MazeError, match="larger than any"):
        read(written(MAIN, *[["grid", 0, "maze", [[], []]]] * 100, ["print", "x" * 100]))


def test_half_a_character_is_replaced_and_a_whole_one_is_kept():
    assert read(written(MAIN, ["print", "\ud83d \U0001f400"])).output == "? \U0001f400"
