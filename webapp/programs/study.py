"""What is made of a recording: the maze, the search in it, and what went wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from webapp.checking import Verdict
from webapp.formats import Role
from webapp.maze import DIAGONALS, Cell
from webapp.movement import Way
from webapp.programs.recording import Recording

FindingName = Literal["off-the-edge", "through-a-wall", "endless", "gave-up", "crash"]


@dataclass(frozen=True)
class Corrections:
    """What the student says, which wins over what was seen."""

    variable: str | None = None
    roles: Mapping[str, Role] = field(default_factory=dict)
    start: Cell | None = None
    goal: Cell | None = None


@dataclass(frozen=True)
class SeenMaze:
    """Her maze as the search began. Unlike a `Maze`, it may lack an end, or have one on a wall."""

    variable: str
    rows: int
    cols: int
    symbols: Sequence[str]
    """One for each cell, row after row. A short row is filled with "", which is wall."""
    roles: Mapping[str, Role]
    """For each of those symbols."""
    walls: bytes
    start: Cell | None
    goal: Cell | None
    grids: frozenset[int]
    """The recording's grids that are this maze: one, or copies of it."""
    moment: int
    """`symbols` is what it held just before this event, which is an `Access` to it."""

    def holds(self, cell: Cell) -> bool:
        """Whether a cell lies inside the grid."""
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_road(self, cell: Cell) -> bool:
        """Outside the grid is wall."""
        return self.holds(cell) and not self.walls[cell[0] * self.cols + cell[1]]

    def reached_by(self, indexes: Cell) -> Cell:
        """The cell that Python finds at these indexes: a negative one counts from the far side."""
        row, col = indexes
        return row + self.rows * (row < 0), col + self.cols * (col < 0)


@dataclass(eq=False, slots=True)
class Stay:
    """The search comes to a cell: by a call, or as a loop's variables take it up."""

    moment: int
    cell: Cell
    """As the program has it, so it may be negative or outside."""
    parent: "Stay | None"
    """Where it came from: the caller, or the neighbour that found this cell."""
    entered: bool = False
    """False if the program only turned away, as a call on a wall does."""
    left: int | None = None
    """In a recursive search, the moment of the call's return."""


class Rule(IntEnum):
    """The rules for moving that students write. Each allows all that the one before it does."""

    FOUR = 0
    NO_CORNERS = 1
    """A diagonal move needs both cells beside it to be open."""
    ONE_CORNER = 2
    """It needs one of them."""
    EIGHT = 3


@dataclass(frozen=True)
class Directions:
    """What a run shows of her rule for moving, which is one of `strictest` to `loosest`."""

    tried: frozenset[Way]
    """Each way that it looked or went, from any cell."""
    strictest: Rule

    @property
    def diagonals(self) -> bool:
        """Whether it tried one, by design or by a slip."""
        return not self.tried.isdisjoint(DIAGONALS)

    @property
    def are_eight(self) -> bool:
        """Whether it tried too many ways for a table of four with a slip in it."""
        return self.strictest > Rule.FOUR

    @property
    def loosest(self) -> Rule:
        """A corner that it never cut may be forbidden, or may be missed by a fault."""
        return Rule.EIGHT if self.diagonals else Rule.FOUR


@dataclass(frozen=True)
class Search:
    """Where the program stood, from first to last."""

    stays: Sequence[Stay]
    recursive: bool
    ends: int
    """The moment at which it is over. It begins with its first stay."""
    visited: Sequence[Cell]
    """The cells that it entered, each once, in order."""
    side_grids: Mapping[int, str]
    """The other grids that it writes its marks in, such as `visited`, with their names."""
    boxes: Mapping[int, tuple[int, int]]
    """The boxes that hold cells: which of an item's numbers are the row and the column."""
    directions: Directions
    from_both_ends: bool
    misled: str
    """The hand, "right" or "left", of a wall follower whose wall never took it to the goal."""


@dataclass(frozen=True)
class Finding:
    """Something wrong that was seen to happen."""

    name: FindingName
    message: str
    moment: int
    line: int
    """Counted through all the files, as in the recording. 0 is none."""
    cell: Cell | None = None
    """Always inside the maze."""


@dataclass(frozen=True)
class Study:
    """All that is known about one run of her program."""

    recording: Recording
    variables: Sequence[str] = ()
    """The names of the grids that could be the maze."""
    maze: SeenMaze | None = None
    search: Search | None = None
    reached: bool | None = None
    """None if the goal is unknown, or if it cannot be told."""
    findings: Sequence[Finding] = ()
    notes: Sequence[str] = ()
    """Sentences about what is no fault: no maze seen, the budget, a module that is missing."""
    verdict: Verdict | None = None
    """The checker's, if the final map is in our legend."""
    has_route: bool | None = None
    """True if it reached the goal. None if an end is unknown, or the rules that fit disagree."""
    in_doubt: bool = False
    """Whether it did right depends on which rule for moving she meant. A note says so."""
    corrections: Corrections = field(default_factory=Corrections)
    """With these, the recording can be studied again for a reader of another language."""

    @property
    def could_run(self) -> bool:
        """False if it stopped for want of a module or of its input, before any search."""
        return bool(self.search) or self.recording.end.how not in ("module", "input")

    @property
    def all_is_well(self) -> bool:
        """That can be told only of a search that ran to its end, between two known road cells."""
        maze, verdict = self.maze, self.verdict
        return (
            self.recording.end.how == "finished"
            and self.reached is not None
            and not self.findings
            and not self.in_doubt
            and (not verdict or verdict.correct)
            and bool(maze and all(end and maze.is_road(end) for end in (maze.start, maze.goal)))
        )
