"""A run is self-contained facts: a board, its source, its panels, its messages and its steps."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from markupsafe import Markup

from webapp.maze import Cell, Maze
from webapp.runs.operations import NOTHING, Operation
from webapp.translations import tr

Column: TypeAlias = "array[int] | bytes"
"""A fact that is only shown or sorted by may also be an array of "f", real numbers."""
FactType = Literal["cell", "number", "text", "way"]
"""A way is a place in `WORD_OF_MOVE`."""

UNKNOWN: Cell = (0, NOTHING)
"""An end that is not drawn. Its index is NOTHING."""


class Sketch(Maze):
    """A board that no link can hold: an end may be UNKNOWN, or stand on a wall."""

    def _check_end(self, name: str, cell: Cell) -> None:
        """Any end will do."""


@dataclass(frozen=True)
class Kind:
    """What many moments have in common. With a moment's facts, it gives that moment in full.

    In any text, {name} stands for a fact, and {name:move} for a number with its noun.
    """

    line: str
    """The source line that it lights: its number, or a tag that it carries."""
    log: str
    says: str
    does: tuple[Operation, ...] = ()
    pace: Literal["step", "line", "silent"] = "step"
    """A link counts steps. Line by line stops at lines too. Nothing stops at a silent moment."""
    faulty: bool = False
    """Something goes wrong here, so its cell and its sentence stand out."""


@dataclass(frozen=True)
class Symbol:
    """Something that a cell can hold."""

    text: str
    colour: int
    """The digit whose colour it takes."""
    meaning: str
    at_end: str = ""
    """What it means once the run is over, if that is something else."""


@dataclass(frozen=True)
class Legend:
    """What the board shows. A layer that has no meaning here is not drawn."""

    symbols: Mapping[int, Symbol]
    outline: str = ""
    parent: str = ""
    number: str = ""
    numbers_on_request: bool = False
    facing: str = ""
    """The head has a pointer, which shows the way in the fact "facing"."""
    ends_last: bool = False
    """The start and the goal are drawn only at the last step."""


@dataclass(frozen=True)
class Panel:
    """A list beside the board."""

    name: str
    title: str
    caption: str
    top: Literal["newest", "oldest"]
    sorted_by: tuple[str, ...] = ()
    """Facts of the rows. The lowest stands on top, and `top` settles only the ties."""
    lit: Literal["top", "head", "end"] = "top"
    """The row that is lit and kept in view. "head" is for a list that only grows at its end."""
    struck: tuple[int, ...] = ()
    """A row is struck through while its cell holds one of these symbols."""
    small: bool = False
    """It never has more than a few rows, so others may have its room."""


@dataclass(frozen=True)
class Line:
    """One line of source. A moment lights it by its number, or by one of its tags."""

    html: Markup
    tags: tuple[str, ...] = ()
    faulty: bool = False
    fix: str | None = None
    """The right code for a faulty line, with no indent."""
    indent: int = 0
    number: int = 0
    """The number that stands beside it, if any."""
    heading: str = ""
    """Stands above it, such as the name of the file that it begins."""


@dataclass(frozen=True)
class View:
    """What stands round the board. The page can show it before there is a run."""

    name: str
    legend: Legend
    sources: Mapping[str, Sequence[Line]]
    """The lines of the program, in each language that it comes in."""
    panels: tuple[Panel, ...]
    tree: bool = False
    textbook: bool = False
    """It can be shown in the notation of 3 visited, 6 entrance, 9 exit."""
    variables: bool = False
    """One frame of the panel "calls" is also shown in full."""
    no_board: str = ""
    """If there is no maze to show, what is said in the board's place."""

    @property
    def tabs(self) -> list[tuple[str, str]]:
        """The name and the title of each tab beside the code."""
        several = tr("Memory") if self.variables else tr("Lists")
        tabs = [
            ("tree", tr("Tree of routes"), self.tree),
            ("lists", self.panels[0].title if len(self.panels) == 1 else several, True),
            ("output", tr("Output"), self.variables),
            ("log", tr("Log"), True),
        ]
        return [(name, title) for name, title, offered in tabs if offered]


@dataclass(frozen=True)
class Question:
    """What Predict asks before a step, and what it says to each sort of wrong answer.

    Besides that step's facts, its texts may name the {guess} and the {guess_way} to it.
    """

    asks: str
    holds: Mapping[int, str]
    """For a cell that holds one of these symbols."""
    rival: str
    """For a cell that could have come next: one of the choices, or an outlined one."""
    other: str
    back: str = ""
    """The label of the answer "go back", if it is offered."""
    not_back: str = ""


@dataclass(frozen=True)
class Quiz:
    """Predict's layer. After `steps[i]` steps, `cells[i]` is a choice. The first is the answer."""

    questions: Mapping[int, Question] = field(default_factory=dict)
    """By the kind of the step that is asked about."""
    steps: Column = b""
    cells: Column = b""
    """NOTHING stands for going back."""


@dataclass(frozen=True)
class Run:
    """Moment `i` is of the kind `kinds[moments[i]]`, and `facts[name][i]` are its facts."""

    view: View
    maze: Maze
    kinds: Sequence[Kind]
    moments: Column
    facts: Mapping[str, Column]
    """Every run has "cell": the cell that a moment is about, as row × columns + column."""
    types: Mapping[str, FactType] = field(default_factory=dict)
    """How facts read, other than plain numbers. A text is a place in `texts`."""
    texts: Sequence[str] = ()
    maps: Mapping[str, Column] = field(default_factory=dict)
    """Whole layers. The board begins as the map "first", or else as the maze's walls."""
    quiz: Quiz = field(default_factory=Quiz)
    lacks: tuple[str, ...] = ()
    """The switches, of "lines" and "predict", whose layers were left out to keep it small."""
    worth_watching: int | None = None
    """How many steps show what there is to see, if the run never ends."""
    diagonals: bool = False
    """Cells that touch at a corner are one move apart. Otherwise a thread between them jumps."""
