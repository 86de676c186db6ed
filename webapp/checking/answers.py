"""The three things that a program can print as its answer: a route, a map, or "no route"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from webapp.maze import Cell, Maze
from webapp.translations import tr
from webapp.translations.nouns import count

Voice = Literal["answer", "log", "fact", "plain", "other"]
"""What the words beside something call it: "Path:", "visit", "Goal:", "Step 3:" or nothing, or
words that we do not know."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Printed:
    """A stretch of the output that may be the answer."""

    begin: int
    end: int
    voice: Voice = "plain"
    note: str = ""
    """What was assumed in reading it."""
    doubt: str = ""
    """Why it may have been misread."""
    title: str = ""
    """The words of its label or its heading. Only the rule "must be shortest" needs them."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Route(Printed):
    """Cells as they were listed, or as moves lead to them. They may be anywhere."""

    cells: list[Cell]
    as_moves: bool = False
    one_by_one: bool = False
    """It was printed a cell at a time, as a log is."""
    in_prose: bool = False
    """Its moves are worded as Chinese sentences, as a plan or a log is too."""
    label: str = ""
    """The words that lead up to it, or to each of its cells."""
    ambiguity: str = ""
    """Why its moves may be meant as another route. That matters even if this one is valid."""

    def __str__(self) -> str:
        if self.as_moves:
            return tr("a route of {moves}", moves=count(len(self.cells) - 1, "move"))
        return tr("a list of {cells}", cells=count(len(self.cells), "cell"))


@dataclass(frozen=True, kw_only=True, eq=False)
class Map(Printed):
    """A symbol for each cell, row after row. One of another size than the maze is in digits."""

    symbols: Sequence[str]
    cols: int
    announced: bool = False
    """Our listings' words for a route stand above it."""
    mud_may_hide: bool = False
    """It has a symbol for mud, and may not show which of those cells were visited."""

    def fits(self, maze: Maze) -> bool:
        """Whether it is of the maze's size."""
        return (len(self.symbols), self.cols) == (len(maze.walls), maze.cols)

    def is_untouched(self, maze: Maze) -> bool:
        """Whether it is the maze itself, in our digits."""
        return list(self.symbols) == list(map(str, maze.walls))

    def __str__(self) -> str:
        return tr("a map")


@dataclass(frozen=True, kw_only=True, eq=False)
class NoRoute(Printed):
    """A claim that the maze has no route."""

    words: str

    def __str__(self) -> str:
        return tr("the answer that there is no route")


Answer = Route | Map | NoRoute
