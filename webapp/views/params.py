"""A request's parameters, parsed at the edge. They come from the query, or a long link's post."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from flask import request

from webapp.building import Build, parse_build
from webapp.link import decode
from webapp.listings import LANGUAGES
from webapp.maze import CLASSIC, DEFAULT_ORDER, MAX_SIDE, Maze, MazeError, Order, parse_order, quote
from webapp.movement import FOUR, MOVEMENTS, Movement
from webapp.replayable import REPLAYABLE
from webapp.solvers.base import Solver
from webapp.translations import Phrase, series, tr

T = TypeVar("T")

MOST_DIGITS = 12
TIGHTER_LIMITS = {"rows": MAX_SIDE, "cols": MAX_SIDE, "loops": 100}
"""The code that takes these numbers holds them to this, and can say more about why."""
CALLED = {
    "rows": Phrase("number of rows"),
    "cols": Phrase("number of columns"),
    "loops": Phrase("percentage of loops"),
    "moves": Phrase("rule for moves"),
    "seed": Phrase("seed"),
}
"""What a message calls a parameter. Any other goes by its name in the link."""


@dataclass(frozen=True)
class Link:
    """What a link to the editor or the embedded player holds."""

    maze: Maze
    solver: Solver
    order: Order
    movement: Movement
    build: Build | None
    """With one, the run is that of the maze being built, and not the solver's."""
    step: int | None
    look: int
    language: str
    textbook: bool
    predict: bool
    line_by_line: bool
    distances: bool
    digits: bool
    present: bool


def link() -> Link:
    """Read a whole link. Unknown parameters are ignored."""
    watched = build()
    return Link(
        maze=maze(),
        solver=solver(),
        order=order(),
        movement=movement(),
        build=watched,
        step=number("step"),
        look=number("look") or 0,
        language=language(),
        textbook=choice("notation", {"legend": False, "textbook": True}, "legend"),
        predict=switch("predict") and not watched,
        line_by_line=switch("lines"),
        distances=switch("distances"),
        digits=digits(),
        present=switch("present"),
    )


def maze() -> Maze:
    """The maze in `m`, or else the classic one."""
    return decode(request.values["m"]) if "m" in request.values else CLASSIC


def solver(name: str = "solver", default: str = "recursive") -> Solver:
    """One of the solvers, or one of the classic mistakes."""
    return choice(name, REPLAYABLE, default)


def order(name: str = "order") -> Order:
    """A direction order."""
    return parse_order(request.values.get(name, DEFAULT_ORDER))


def movement() -> Movement:
    """The rule in `moves`: four directions, or eight."""
    return choice("moves", MOVEMENTS, FOUR.name)


def build() -> Build | None:
    """The build that gives the maze, if one is named."""
    text = request.values.get("build")
    return parse_build(text, maze()) if text else None


def language() -> str:
    """The name of a listing's language."""
    return choice("lang", {name: name for name in LANGUAGES}, "python")


def digits() -> bool:
    """Whether the cells show their digits, as they do unless `digits` is 0."""
    return choice("digits", {"0": False, "1": True}, "1")


def switch(name: str) -> bool:
    """A parameter that is 1 for on, and 0 or left out for off."""
    return choice(name, {"0": False, "1": True}, "0")


def choice(name: str, table: Mapping[str, T], default: str = "") -> T:
    """The entry of a table that a parameter names."""
    key = request.values.get(name, default).lower()
    if key not in table:
        raise MazeError(
            tr(
                "The {parameter} {value} is unknown. Choose from: {choices}.",
                parameter=CALLED.get(name, name),
                value=quote(key),
                choices=series(table),
            )
        )
    return table[key]


def number(name: str) -> int | None:
    """A whole number from 0 up, or None if it is left out."""
    text = request.values.get(name, "").strip()
    if not text:
        return None
    blanks = {"parameter": CALLED.get(name, name), "value": quote(text), "most": most(name)}
    if not text.isdecimal():
        raise MazeError(
            tr("The {parameter} must be a whole number, in digits only, not {value}.", **blanks)
        )
    digits = text.lstrip("0") or "0"
    if len(digits) > MOST_DIGITS:
        raise MazeError(tr("The {parameter} can be at most {most:,}, not {value}.", **blanks))
    return int(digits)


def most(name: str) -> int:
    """The largest that a number can be."""
    return TIGHTER_LIMITS.get(name, int("9" * MOST_DIGITS))
