"""The board: each cell shows the text that her grid holds, in the colour of what befell it."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Mapping

from webapp.maze import ROAD, WALL, Cell, Maze, check_size
from webapp.programs.replay import sayings
from webapp.programs.replay.script import Script
from webapp.programs.replay.symbols import MEANINGS, VISITED, legend_symbols
from webapp.programs.study import SeenMaze
from webapp.runs.model import UNKNOWN, Legend, Sketch
from webapp.runs.operations import NOTHING
from webapp.runs.validity import MOST_SYMBOLS
from webapp.translations import tr

LONGEST_SYMBOL = 40


class Board:
    """A cell is row × columns + column, or NOTHING."""

    def __init__(self, maze: SeenMaze, script: Script) -> None:
        check_size(maze.rows, maze.cols)
        self.maze = maze
        self.script = script
        self.first_texts = [text[:LONGEST_SYMBOL] for text in maze.symbols]
        self.texts = list(self.first_texts)
        self.states = bytearray(maze.walls)
        self.marks: Mapping[int, set[Hashable]] = defaultdict(set)
        """For each cell, what marks it: the maze, a second grid, an item of a set."""
        self.meanings = dict(MEANINGS)
        self.outline = self.number = ""
        """What these layers mean, once they are used."""
        self._symbols: dict[tuple[str, int], int] = {}
        self.first = array("i", map(self._symbol, self.texts, self.states))

    def index(self, cell: Cell | None) -> int:
        """The cell that these indexes reach."""
        if cell is None:
            return NOTHING
        (row, col), rows, cols = cell, self.maze.rows, self.maze.cols
        inside = -rows <= row < rows and -cols <= col < cols
        return row % rows * cols + col % cols if inside else NOTHING

    def show(self, cell: int, state: int, text: str | None = None) -> None:
        """Give a cell a state, and perhaps another text."""
        text = self.texts[cell] if text is None else text
        if state != self.states[cell] or text != self.texts[cell]:
            self.states[cell], self.texts[cell] = state, text
            self.script.do(sayings.SET_SYMBOL, cell, number=self._symbol(text, state))

    def mark(self, cell: int, marker: Hashable, text: str | None = None) -> bool:
        """Put a mark on a cell. Returns whether it had none."""
        marks, state = self.marks[cell], self.states[cell]
        first = not marks
        marks.add(marker)
        # A second grid or a set may note walls too, and they are still walls.
        bare = state == ROAD or (state == WALL and text is not None)
        if bare and self.meanings[VISITED] is MEANINGS[VISITED]:
            self.meanings[VISITED] = tr("marked or visited")
        self.show(cell, VISITED if bare else state, text)
        return first

    def erase(self, cell: int, marker: Hashable, text: str | None = None) -> None:
        """Take a mark off. With its last mark gone, a cell is as it was."""
        marks = self.marks[cell]
        marks.discard(marker)
        self.show(cell, self.states[cell] if marks else self.maze.walls[cell], text)

    def _symbol(self, text: str, state: int) -> int:
        if (text, state) not in self._symbols and len(self._symbols) >= MOST_SYMBOLS - 10:
            text = "…"
        return self._symbols.setdefault((text, state), len(self._symbols))

    @property
    def drawing(self) -> Maze:
        """The walls, the ends, and what she has called mud."""
        maze = self.maze
        start, goal = (
            end if end and maze.holds(end) else UNKNOWN for end in (maze.start, maze.goal)
        )
        whole = maze.is_road(start) and maze.is_road(goal)
        mud = bytes(maze.roles[symbol] == "mud" for symbol in maze.symbols)
        return (Maze if whole else Sketch)(maze.rows, maze.cols, maze.walls, start, goal, mud)

    @property
    def legend(self) -> Legend:
        """Every symbol that was shown, and the layers that were used."""
        symbols = legend_symbols(self._symbols, self.maze.roles, self.meanings)
        return Legend(symbols, outline=self.outline, number=self.number)
