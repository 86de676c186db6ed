"""Play a run forwards, as static/js/replay/ does in the browser."""

import re
from array import array
from collections import Counter
from collections.abc import Callable
from itertools import chain, compress, count
from typing import get_args

from webapp import maze
from webapp.movement import way_between
from webapp.runs.model import Kind, Run
from webapp.runs.operations import (
    NOTHING,
    Add,
    Call,
    Layer,
    Operation,
    Paint,
    Point,
    Print,
    Remove,
    Return,
    Set,
    Value,
)
from webapp.translations import nouns

BLANK = re.compile(r"\{(\w+)(?::(\w+))?\}")
MOMENTS_IN_A_CHUNK = 4096
WAYS = list(maze.WORD_OF_MOVE)
"""A fact of the type "way" is a place among these."""

Change = Callable[[int], None]
"""What an operation does, given the moment."""


def rounded(number: float) -> str:
    """A whole number as it is, and any other to one decimal."""
    return f"{number:.0f}" if number == int(number) else f"{number:.1f}"


def steps_of(run: Run) -> "array[int]":
    """The moment of each step. Step 0 is before the first moment."""
    is_step = [kind.pace == "step" for kind in run.kinds]
    return array("i", chain([-1], compress(count(), map(is_step.__getitem__, run.moments))))


class Playhead:
    """A run's board and cursors after the moment `now`. `between_chunks` may raise to stop it."""

    def __init__(self, run: Run, between_chunks: Callable[[], None] = lambda: None) -> None:
        self.run = run
        self.now = -1
        self.layers = {layer: self._filled(layer, None) for layer in get_args(Layer)}
        # Given bytes themselves, an array would take four of them for each number.
        self.layers["symbol"] = array("i", iter(run.maps.get("first", run.maze.walls)))
        self.cursors = {"from": NOTHING, "head": NOTHING, "tip": NOTHING}
        self.steps = steps_of(run)
        self._frames: list[int] = []
        self._rows: Counter[str] = Counter()
        self._changes = [self._changes_of(kind) for kind in run.kinds]
        self._between_chunks = between_chunks

    @property
    def total(self) -> int:
        """How many steps the run has."""
        return len(self.steps) - 1

    @property
    def kind(self) -> Kind:
        """The kind of the moment `now`."""
        return self.run.kinds[self.run.moments[self.now]]

    def looks_after(self, step: int) -> list[int]:
        """The moments between a step and the next at which Line by line stops."""
        between = range(self.steps[step] + 1, self.steps[min(step + 1, self.total)])
        return [at for at in between if self.run.kinds[self.run.moments[at]].pace == "line"]

    def advance_to(self, moment: int) -> None:
        """Apply each moment up to this one. There is no way back."""
        moments, cursors = self.run.moments, self.cursors
        for now in range(self.now + 1, moment + 1):
            cursors["from"] = cursors["head"]
            for change in self._changes[moments[now]]:
                change(now)
            self.now = now
            if now % MOMENTS_IN_A_CHUNK == 0:
                self._between_chunks()

    def fact(self, name: str) -> int:
        """A fact of the moment `now`, a cursor, or how many rows a panel has."""
        return self._reader(name)(self.now)

    def fill(self, text: str) -> str:
        """A text, translated, with its blanks filled in from the moment `now`."""
        return BLANK.sub(lambda blank: str(self._word(blank[1], blank[2])), str(text))

    def _word(self, name: str, noun: str | None) -> str:
        run = self.run
        if name == "way" and name not in run.facts:
            here, there = run.maze.cell(self.fact("from")), run.maze.cell(self.fact("cell"))
            return maze.WORD_OF_MOVE[way_between(here, there)]
        value = self.fact(name)
        if name in self.cursors or run.types.get(name) == "cell":
            return maze.label(run.maze.cell(value))
        if run.types.get(name) == "text":
            return run.texts[value]
        if run.types.get(name) == "way":
            return maze.WORD_OF_MOVE[WAYS[value]]
        return nouns.count(value, noun) if noun else rounded(value)

    def _filled(self, layer: Layer, map_name: str | None) -> "array[int]":
        # A small number may be a cost, which diagonals give a fraction.
        type_code: str = "d" if layer == "number" else "i"
        if map_name is None:
            return array(type_code, [NOTHING]) * len(self.run.maze.walls)
        return array(type_code, iter(self.run.maps[map_name]))

    def _reader(self, value: Value) -> Callable[[int], int]:
        """What a value is, given the moment."""
        if isinstance(value, int):
            return lambda _: value
        if value in self.run.facts:
            return self.run.facts[value].__getitem__
        if value in self.cursors:
            return lambda _: self.cursors[value]
        if value == "caller":
            return lambda _: self._frames[-1] if self._frames else NOTHING
        return lambda _: self._rows[value]

    def _changes_of(self, kind: Kind) -> list[Change]:
        """Worked out once for each kind, since a run may have millions of moments."""
        # As in the browser, the board is changed after the cursors have moved.
        in_order = sorted(kind.does, key=lambda operation: isinstance(operation, Set | Paint))
        return [change for change in map(self._change, in_order) if change]

    def _change(self, operation: Operation) -> Change | None:
        match operation:
            case Set(layer, value, cell):
                return self._setting(layer, self._reader(cell), self._reader(value))
            case Paint(layer, map_name):
                return lambda _: self.layers.update({layer: self._filled(layer, map_name)})
            case Point(cursor, cell):
                return self._pointing(cursor, self._reader(cell))
            case Add(panel):
                return self._counting(panel, 1)
            case Remove(panel):
                return self._counting(panel, -1)
            case Print(joins=False):
                return self._counting("output", 1)
            case Call():
                return self._call
            case Return():
                return self._return
        return None

    def _setting(
        self, layer: Layer, cell: Callable[[int], int], value: Callable[[int], int]
    ) -> Change:
        def change(moment: int) -> None:
            self.layers[layer][cell(moment)] = value(moment)

        return change

    def _pointing(self, cursor: str, cell: Callable[[int], int]) -> Change:
        def change(moment: int) -> None:
            self.cursors[cursor] = cell(moment)

        return change

    def _counting(self, panel: str, more: int) -> Change:
        def change(_moment: int) -> None:
            self._rows[panel] += more

        return change

    def _call(self, moment: int) -> None:
        self._frames.append(self.run.facts["cell"][moment])
        self._rows["calls"] += 1

    def _return(self, _moment: int) -> None:
        self._frames.pop()
        self._rows["calls"] -= 1
