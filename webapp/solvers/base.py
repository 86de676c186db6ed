"""What every solver is made of: a search that yields steps, and a table of what they mean."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL
from webapp.movement import FOUR, Movement
from webapp.runs.model import Kind, Legend, Panel, Question, Symbol
from webapp.runs.operations import NOTHING, Add, Branch, Call, Paint, Point, Remove, Return, Set
from webapp.solvers.search import Search, Steps
from webapp.translations import Phrase

MOVE_THERE = Point("head")
PULL_THREAD = Point("tip")
LINK = Set("parent", "from")
"""The cell remembers where the search stood."""
OUTLINE, NO_OUTLINE = Set("outline", 1), Set("outline", NOTHING)
FINAL_MAP = Paint("symbol", "final")
"""The route stays, and every other visited cell turns to 3."""
FINISH = (FINAL_MAP, Paint("outline"))
STEP_OFF = Point("head", NOTHING)
GIVE_IN = (*FINISH, STEP_OFF, Point("tip", NOTHING))
"""The end of a search that found no route."""


def mark(digit: int) -> Set:
    """Write a digit in the step's cell."""
    return Set("symbol", digit)


DIGITS = {
    ROAD: Symbol("0", ROAD, Phrase("road")),
    WALL: Symbol("1", WALL, Phrase("wall")),
    ROUTE: Symbol("2", ROUTE, Phrase("route")),
    DEAD_END: Symbol("3", DEAD_END, Phrase("dead end")),
    GOAL: Symbol("6", GOAL, Phrase("goal reached")),
}
VISIT_DIGITS = DIGITS | {
    ROUTE: Symbol("2", ROUTE, Phrase("visited"), at_end=Phrase("route")),
    DEAD_END: Symbol("3", DEAD_END, Phrase("off the route")),
}
"""For a search that learns only at its end which of its cells are the route."""

Looks = Mapping[int | str, str]
"""What Line by line says of a neighbour that holds each digit, or of which something else is so."""

LOOKS: dict[int | str, str] = {
    "outside": Phrase("Look {look}: that is outside the maze, which counts as wall."),
    ROAD: Phrase("Look {look}: {cell} is waiting already."),
    WALL: Phrase("Look {look}: {cell} is a wall."),
    ROUTE: Phrase("Look {look}: {cell} was visited already."),
    DEAD_END: Phrase("Look {look}: {cell} is a known dead end."),
    GOAL: Phrase("Look {look}: {cell} holds 6, not 0."),
    "call": Phrase("Look {look}: {cell} holds 0, so make a new call for it."),
    "corner": Phrase("Look {look}: the way to {cell} would cut the corner of a wall."),
}


@dataclass(frozen=True)
class StepKind(Kind):
    """A kind of step, with what the server needs to fill in the looks and the questions."""

    visits: bool = False
    """The search enters its cell, and looks round from there."""
    looks: Literal["none", "until", "rest"] = "none"
    """The blocked neighbours seen just before it: those up to its cell, or all that were left."""
    asks: Question | None = None
    walks: bool = False
    """The search moves there from the cell before, whatever either holds."""

    @cached_property
    def write(self) -> int | None:
        """The digit that it writes in its cell."""
        sets = (op for op in self.does if isinstance(op, Set) and op.layer == "symbol")
        return next((int(op.value) for op in sets if op.cell == "cell"), None)

    @cached_property
    def calls(self) -> bool:
        """Whether it begins a call."""
        return any(isinstance(op, Call) for op in self.does)

    @cached_property
    def returns(self) -> bool:
        """Whether it ends a call."""
        return any(isinstance(op, Return) for op in self.does)

    @cached_property
    def branches(self) -> bool:
        """Whether it adds to the tree of routes."""
        return any(isinstance(op, Branch) for op in self.does)

    def adds(self, panel: str) -> bool:
        """Whether that panel gains a row."""
        if panel == "calls":
            return self.calls
        return any(isinstance(op, Add) and op.panel == panel for op in self.does)

    def removes(self, panel: str) -> bool:
        """Whether that panel loses a row."""
        if panel == "calls":
            return self.returns
        return any(isinstance(op, Remove) and op.panel == panel for op in self.does)


@dataclass(frozen=True)
class Solver:
    """A search, with all that the page needs to replay it."""

    name: str
    title: str
    about: str
    search: Callable[[Search], Steps]
    kinds: Mapping[int, StepKind]
    """Numbered from 0, with no gaps."""
    panels: tuple[Panel, ...]
    peak: str
    """What the largest size of its working memory is called."""
    legend: Legend
    facts: tuple[str, ...] = ()
    """The names of the numbers that a step may yield after its cell."""
    out_of_steps: int | None = None
    """The kind that closes a run at the step budget. Without it there is no budget."""
    circles: tuple[int, ...] = ()
    """The kinds that close a run that would go round for ever."""
    looks: Looks = field(default_factory=lambda: LOOKS)
    """With none, the search yields its own."""
    memories: int = 1
    """So many of the first panels are its working memory."""
    texts: tuple[str, ...] = ()
    """What its facts of the type "text" stand for. By default, the ways of the order."""
    rounded: Mapping[int, StepKind] = field(default_factory=dict)
    """Kinds that are worded otherwise where diagonals give their numbers fractions."""
    diagonals: bool = True
    """Without this it keeps to four directions, whatever is asked."""
    looking: str = Phrase("looking {ways}")
    """What the order means to it. It may name the {first} way, or all the {ways}."""
    shortest: bool = False
    """Its route always has the fewest moves."""
    cheapest: bool = False
    """Its route is always a cheapest one."""
    when_costs_are_equal: str = ""
    """What its result adds where every move costs 1."""
    unrolled: bool = False
    """Its listing has a look and a call for each way, in place of a loop."""
    textbook: bool = False
    """It can be shown in the notation of 3 visited, 6 entrance, 9 exit."""

    def moving(self, asked: Movement) -> Movement:
        """The rule that it follows when this one is asked for."""
        return asked if self.diagonals else FOUR

    @property
    def memory(self) -> list[str]:
        """The names of the panels that hold its stack or queue."""
        return [panel.name for panel in self.panels[: self.memories]]

    @property
    def always_settles(self) -> bool:
        """Whether it enters each cell once at most, and finds a route whenever there is one."""
        return self.out_of_steps is None and not self.circles

    @property
    def can_leap(self) -> bool:
        """Two cells do not tell which way a leap went, so a search that can leap yields the way."""
        return "way" in self.facts

    @property
    def counts_routes(self) -> bool:
        """Whether it finds many routes, not one."""
        return any(kind.branches for kind in self.kinds.values())

    @property
    def has_questions(self) -> bool:
        """Whether it offers Predict."""
        return any(kind.asks for kind in self.kinds.values())

    @property
    def has_dead_ends(self) -> bool:
        """Whether its 3s are dead ends, and not just cells that the route does not need."""
        return self.legend.symbols[DEAD_END] == DIGITS[DEAD_END]
