"""Her own maze, and how other walls are put into her program in its symbols."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from webapp.formats import Role
from webapp.maze import Cell, MazeError
from webapp.programs import watching
from webapp.programs.recording import Recording
from webapp.programs.study import Corrections, Study
from webapp.programs.trial_mazes import Plot
from webapp.programs.watching.roles import USUAL_ROADS, USUAL_WALLS

Patch = dict[str, Any]

PLAIN_SYMBOLS = USUAL_WALLS | USUAL_ROADS | {"|"}


@dataclass(frozen=True)
class HerMaze:
    """Cells are places in a row-after-row list, and walls are strings of 0 and 1."""

    site: int
    variable: str
    cols: int
    symbols: list[str]
    roles: dict[str, Role]
    free: str
    start: int
    goal: int
    diagonals: bool = field(default=False, kw_only=True)
    """It was seen to move in eight directions, so the trials have diagonal passages too."""

    def study(self, recording: Recording) -> Study:
        """Study a trial, with the roles and the ends of her own maze."""
        start, goal = (divmod(end, self.cols) for end in (self.start, self.goal))
        try:
            return watching.study(recording, Corrections(self.variable, self.roles, start, goal))
        except MazeError:
            # She may search several mazes, and these ends may lie outside the others.
            study = watching.study(recording, Corrections(self.variable, self.roles))
            if study.maze and (study.maze.start, study.maze.goal) == (start, goal):
                return study
            raise

    @cached_property
    def _plot(self) -> Plot:
        walls = bytes(self.roles[symbol] == "wall" for symbol in self.symbols)
        return Plot(self.cols, walls, as_walls(self.free), self.start, self.goal, self.diagonals)

    def _place(self, cell: Cell) -> int:
        return cell[0] * self.cols + cell[1]

    def _was_wall(self, cell: Cell) -> bool:
        return bool(self._plot.walls[self._place(cell)])

    def _may_be_mud(self, symbol: str) -> bool:
        """A second, unusual symbol may have been taken for wall only as she never came to it."""
        walls = {text for text, role in self.roles.items() if role == "wall"}
        return symbol in walls - PLAIN_SYMBOLS and not walls.isdisjoint(PLAIN_SYMBOLS)

    def _patch(self, walls: bytes) -> Patch:
        """A cell that changes gets her commonest symbol for what it becomes."""
        commonest = [x for x, _ in Counter(self.symbols).most_common() if not self._may_be_mud(x)]
        usual = {self.roles[x]: x for x in reversed(commonest) if x}
        new = [usual.get("road", usual.get("mud", "0")), usual.get("wall", "1")]
        cells = zip(self.symbols, self._plot.walls, walls, strict=True)
        rows = self._in_rows([own if was == wall else new[wall] for own, was, wall in cells])
        return {"site": self.site, "rows": [[x for x in row if x] for row in rows]}

    def _in_rows(self, cells: list[Any]) -> list[list[Any]]:
        return [cells[at : at + self.cols] for at in range(0, len(cells), self.cols)]


def as_text(walls: bytes) -> str:
    """Walls as they travel in JSON."""
    return "".join(map(str, walls))


def as_walls(text: str) -> bytes:
    """The reverse of `as_text`."""
    return bytes(map(int, text))
