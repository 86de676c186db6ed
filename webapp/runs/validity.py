"""Refuse a run that the player would show wrongly, or not at all."""

import re
from collections.abc import Iterator

from webapp.runs.model import Kind, Run
from webapp.runs.operations import Add, Branch, Call, Local, Print, Remove, Return

CURSORS = {"from", "head", "tip"}
MOST_SYMBOLS = 2**16


def check(run: Run) -> None:
    """Raise ValueError for the first flaw. It is in the code that made the run, not in a maze."""
    if flaw := next(_flaws(run), None):
        raise ValueError(f"The run {run.view.name!r} cannot be played: {flaw}.")


def _flaws(run: Run) -> Iterator[str]:
    columns = [run.moments, *run.facts.values(), *run.maps.values()]
    if any(memoryview(column).format not in "Bif" for column in columns):
        yield 'a column is neither bytes nor an array of "i" or "f"'
    if "cell" not in run.facts or any(len(each) != len(run.moments) for each in run.facts.values()):
        yield 'it needs the fact "cell", and a value of each fact for each moment'
    if taken := run.facts.keys() & {*CURSORS, "caller"}:
        yield f"the name {min(taken)!r} is the player's"
    if not all(0 <= symbol < MOST_SYMBOLS for symbol in run.view.legend.symbols):
        yield f"symbols are numbered from 0 to {MOST_SYMBOLS - 1:,}"
    if run.moments and run.kinds[run.moments[-1]].pace != "step":
        yield "its last moment is not a step"
    if not run.view.sources:
        yield "it has no source"
    panels = {panel.name for panel in run.view.panels}
    known = {*run.facts, *CURSORS, "way", *panels}
    for kind in run.kinds:
        for blank in _blanks(kind) - known:
            yield f"nothing fills the blank {{{blank}}}"
        for panel in set(_panels(kind)) - panels:
            yield f"it has no panel {panel!r}"


def _blanks(kind: Kind) -> set[str]:
    shown = [op.text for op in kind.does if isinstance(op, Add | Call | Local | Return | Print)]
    shown += [op.name for op in kind.does if isinstance(op, Local)]
    shown += [op.in_full for op in kind.does if isinstance(op, Call)]
    return set(
        re.findall(r"\{(\w+)(?::\w+)?\}", " ".join([kind.line, kind.log, kind.says, *shown]))
    )


def _panels(kind: Kind) -> Iterator[str]:
    for op in kind.does:
        if isinstance(op, Add | Remove):
            yield op.panel
        elif isinstance(op, Call | Local | Return | Branch):
            yield "calls"
        elif isinstance(op, Print):
            yield "output"
