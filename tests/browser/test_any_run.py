"""A run that is no solver's: the player shows what it is told, and works nothing out."""

from array import array

import pytest
from playwright.sync_api import expect

from tests.mazes import drawn
from webapp.runs.model import Kind, Legend, Line, Panel, Run, Symbol, View
from webapp.runs.operations import Add, Call, Local, Point, Print, Remove, Return, Set
from webapp.saving.page import web_page

TEXTS = [".", "#", "*", *map(str, range(3, 300))]
LEGEND = Legend({n: Symbol(text, min(n, 2), "") for n, text in enumerate(TEXTS)})
PANELS = (
    Panel("calls", "Calls", "Calls", top="newest"),
    Panel("todo", "todo", "todo", top="oldest", sorted_by=("value",)),
    Panel("output", "Output", "Output", top="oldest", lit="end"),
)
CALL, ASSIGN, WRITE, ADD, REMOVE, PRINT, RETURN = range(7)
DOES = {
    CALL: (Call("walk({value})"), Point("head")),
    ASSIGN: (Local("n", "n = {value}"),),
    WRITE: (Set("symbol", "value"),),
    ADD: (Add("todo", "{cell} for {value}", name="value"),),
    REMOVE: (Remove("todo", name="value"),),
    PRINT: (Print("got {value:cell}"),),
    RETURN: (Return("returns {value}"),),
}
MOMENTS = [
    # Kind, line, cell and value.
    (CALL, 1, 0, 7),
    (ASSIGN, 2, 0, -5),
    (WRITE, 3, 1, 2),
    (WRITE, 1003, 2, 299),
    (ADD, 4, 2, 30),
    (ADD, 4, 2, 10),
    (ADD, 4, 0, 20),
    (REMOVE, 5, 0, 20),
    (CALL, 1, 2, 8),
    (ASSIGN, 2, 2, 1),
    (ASSIGN, 2, 2, 70_000),
    (PRINT, 6, 2, 1),
    (RETURN, 7, 2, 42),
]


@pytest.fixture
def reader(visit, tmp_path):
    lines = [Line(f"line {number}") for number in range(1, 1004)]
    moments, *facts = (array("i", column) for column in zip(*MOMENTS, strict=True))
    run = Run(
        View("program", LEGEND, {"python": lines}, PANELS),
        drawn("S#E"),
        [
            Kind("{line}", "Line {line}", "At {cell}.", does, "line" if n == ASSIGN else "step")
            for n, does in DOES.items()
        ],
        moments,
        dict(zip(("line", "cell", "value"), facts, strict=True)),
        {"cell": "cell"},
    )
    (tmp_path / "run.html").write_bytes(web_page(run, "A program", "Done"))
    return visit((tmp_path / "run.html").as_uri())


def test_symbols_lines_rows_frames_and_output_are_shown_as_given(reader):
    reader.seek(3)
    expect(reader.cells).to_have_text([".", "*", "299"])
    expect(reader.lit).to_have_text("line 1003")

    reader.seek(8)
    expect(reader.rows("todo")).to_have_text(["(0,2) for 10", "(0,2) for 30"])
    reader.switch("Line by line")
    for shown in ("1", "70000"):
        reader.press("Step forward")
        expect(reader.rows("Calls")).to_have_text([f"walk(8) n = {shown}", "walk(7) n = -5"])
        expect(reader.lit).to_have_text("line 2")

    reader.finish()
    expect(reader.rows("Calls")).to_have_text(["walk(8) returns 42", "walk(7) n = -5"])
    expect(reader.rows("Output")).to_have_text(["got 1 cell"])
    reader.seek(1)
    expect(reader.cells).to_have_text([".", "#", "."])
    expect(reader.rows("Calls")).to_have_text(["walk(7)"])
    expect(reader.rows("Output")).to_have_count(0)
