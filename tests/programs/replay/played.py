"""A second, plain player: what a run shows at each place where it can stand."""

import re
from collections import defaultdict
from dataclasses import dataclass

from tests.programs.recorded import recorded
from webapp import ROOT
from webapp.maze import label
from webapp.programs.replay import replay_of
from webapp.programs.watching import study
from webapp.runs.operations import Add, Call, Local, Point, Print, Remove, Return, Set
from webapp.runs.validity import check

PROGRAMS = ROOT / "tests/data/programs"


@dataclass
class Shown:
    pace: str
    line: int
    says: str
    cell: tuple | None
    head: tuple | None
    texts: list
    colours: str
    numbers: dict
    outlined: set
    panels: dict
    calls: list
    output: list


def studied(source, **how):
    """`source` is a program, or the name of one in tests/data/programs."""
    return study(recorded(source if "\n" in source else (PROGRAMS / source).read_text(), **how))


def watched(source, **how):
    """The steps of a program. Step n is at place n - 1."""
    return [each for each in played(replay_of(studied(source, **how)).run) if each.pace == "step"]


def played(run):
    check(run)
    cols, symbols = run.maze.cols, run.view.legend.symbols
    layers = defaultdict(dict, symbol=dict(enumerate(run.maps.get("first", [0]))))
    cursors, rows, calls, output = {"head": -1}, defaultdict(dict), [], []

    def place(cell):
        return None if cell < 0 else divmod(cell, cols)

    def fact(value):
        return value if isinstance(value, int) else run.facts[value][moment]

    def blank(found):
        value, kind = fact(found[1]), run.types.get(found[1])
        assert kind != "cell" or value >= 0
        return run.texts[value] if kind == "text" else label(place(value)) if kind else str(value)

    def fill(text):
        return re.sub(r"\{(\w+)\}", blank, text)

    for moment, number in enumerate(run.moments):  # noqa: B007
        kind = run.kinds[number]
        for op in kind.does:
            match op:
                case Set():
                    assert 0 <= fact(op.cell) < len(run.maze.walls)
                    layers[op.layer][fact(op.cell)] = fact(op.value)
                case Point():
                    cursors[op.cursor] = fact(op.cell)
                case Add():
                    rows[op.panel][fact(op.name)] = fill(op.text)
                case Remove():
                    del rows[op.panel][fact(op.name)]
                case Call():
                    calls.append((fill(op.text), {}))
                case Local():
                    calls[-1][1][fill(op.name)] = fill(op.text)
                case Return():
                    calls.pop()
                case Print():
                    output.append((output.pop() if op.joins else "") + fill(op.text))
        if kind.pace == "silent":
            continue
        cells = [symbols[symbol] for symbol in layers["symbol"].values()]
        lines = [cells[at : at + cols] for at in range(0, len(cells), cols)]
        yield Shown(
            kind.pace,
            fact("line"),
            fill(kind.says),
            place(fact("cell")),
            place(cursors["head"]),
            ["".join(each.text for each in line) for line in lines],
            "/".join("".join(str(each.colour) for each in line) for line in lines),
            {place(cell): value for cell, value in layers["number"].items() if value >= 0},
            {place(cell) for cell, value in layers["outline"].items() if value > 0},
            {panel.title: list(rows[panel.name].values()) for panel in run.view.panels[1:-1]},
            [(text, list(variables.values())) for text, variables in calls],
            list(output),
        )
