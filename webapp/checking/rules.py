"""An assignment's rules. Each is off unless a teacher sets it."""

from dataclasses import dataclass

from webapp.maze import Cell, Order, label
from webapp.movement import FOUR, Movement
from webapp.translations import tr


@dataclass(frozen=True)
class Notation:
    """How a cell is written. Everywhere else it is (row,column), counted from 0."""

    count_from: int = 0
    xy: bool = False
    """The column comes first. The top left is still the first cell."""

    @property
    def axes(self) -> str:
        """What the two numbers are called."""
        return "(x,y)" if self.xy else tr("(row,column)")

    def read(self, pair: tuple[int, int]) -> Cell:
        """The cell that two printed numbers name."""
        row, col = pair[::-1] if self.xy else pair
        return row - self.count_from, col - self.count_from

    def write(self, cell: Cell) -> tuple[int, int]:
        """The two numbers that name a cell."""
        row, col = cell[0] + self.count_from, cell[1] + self.count_from
        return (col, row) if self.xy else (row, col)

    def label(self, cell: Cell) -> str:
        """A cell as the student writes it."""
        return label(self.write(cell))


@dataclass(frozen=True)
class Rules:
    """What an assignment asks for, beyond a valid route."""

    shortest: bool = False
    order: Order | None = None
    notation: Notation = Notation()
    any_exit: bool = False
    """Every gap in the edge but the start's is a goal, and the maze's own goal is none."""
    movement: Movement = FOUR

    @property
    def pick_a_route(self) -> bool:
        """Whether a valid route can still be the wrong one."""
        return self.shortest or self.order is not None


NO_RULES = Rules()
