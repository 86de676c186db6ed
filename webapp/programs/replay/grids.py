"""Her reads and writes of the maze, and of the grids beside it, as looks and marks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL
from webapp.programs.events import Access, Grid, Row
from webapp.programs.replay import sayings
from webapp.programs.replay.board import LONGEST_SYMBOL, Board
from webapp.programs.replay.script import Said, Saying, cut
from webapp.programs.replay.symbols import BACKED_OUT, DRAWN, NOT_DRAWN, VISITED, in_a_sentence
from webapp.programs.replay.walk import Walk
from webapp.programs.study import Study
from webapp.programs.watching.grids import has_index
from webapp.runs.operations import NOTHING
from webapp.translations import tr

THE_MAZE = object()
"""The marker of what she writes in the maze itself."""


class Grids:
    """It keeps a copy of each grid that matters, as that grid stands."""

    def __init__(self, study: Study, board: Board, walk: Walk | None) -> None:
        self.board, self.walk, self.script, self.maze = board, walk, board.script, board.maze
        self._study = study
        self._sides = walk.search.side_grids if walk else {}
        self._begins = walk.search.stays[0].moment if walk else len(study.recording.events)
        self._ends = walk.search.ends if walk else self._begins
        self._rows: dict[int, list[list[str]]] = {}
        self._names: dict[int, str] = {}
        self._blanks: dict[int, str] = {}
        """What each side grid holds where it has no mark. It is known once the search begins."""
        self._numbered = self._grid_of_distances()
        self._drawn_with, self._drawn_on = self._drawing()

    def begin(self) -> None:
        """The search begins, and shows what the side grids hold already."""
        for grid in self._rows.keys() & self._sides.keys():
            self._adopt(grid, self._begins)

    def grid(self, event: Grid, moment: int) -> None:
        """A grid is seen for the first time, or anew."""
        if event.grid not in self.maze.grids and event.grid not in self._sides:
            return
        self._names[event.grid] = cut(self._sides.get(event.grid, event.name), 40)
        self._rows[event.grid] = [_kept(row) for row in event.rows]
        if event.grid in self.maze.grids:
            for row in range(len(event.rows)):
                self._show_row(event.grid, row, moment, sayings.CHANGED_IN_COPY)
        elif moment > self._begins:
            self._adopt(event.grid, moment)

    def row(self, event: Row, moment: int) -> None:
        """A row has changed, and the recorder did not see how."""
        if (rows := self._rows.get(event.grid)) is not None:
            rows[event.row : event.row + 1] = [_kept(event.symbols)]
            self._show_row(event.grid, event.row, moment)

    def access(self, event: Access, moment: int) -> None:
        """A look at a cell, or a write to it."""
        if (rows := self._rows.get(event.grid)) is None:
            return
        name, row, col = self._names[event.grid], event.row, event.col
        wraps = row < 0 or col < 0
        if not has_index(rows, row, col) or (wraps and self._study.recording.language != "python"):
            self.script.say(Said(sayings.OUTSIDE, name=name, detail=f"[{row}][{col}]"))
            return
        if event.symbol is not None:
            rows[row][col] = event.symbol[:LONGEST_SYMBOL]
        text = rows[row][col]
        cell = self.board.index((row % len(rows), col % len(rows[row])))
        if cell == NOTHING:
            return
        if event.symbol is not None:
            saying = self._write(event.grid, cell, text, moment) or sayings.STORES
            self.script.say(Said(saying, cell, name, in_a_sentence(text)))
        elif wraps:
            self.script.say(Said(sayings.LOOKS_ROUND, cell, name, detail=f"[{row}][{col}]"))
        elif event.grid in self.maze.grids:
            way = self.walk.way_to(cell) if self.walk and moment <= self._ends else ""
            saying = sayings.LOOKS_ACROSS if way else sayings.LOOKS
            if self.board.states[cell] == WALL and text == self.board.texts[cell]:
                saying = sayings.AT_A_WALL[saying]
            self.script.say(Said(saying, cell, "", in_a_sentence(text), way))
        else:
            self.script.say(Said(sayings.LOOKS_ASIDE, cell, name, in_a_sentence(text)))

    def _cells_of(self, grid: int, row: int) -> Iterator[tuple[int, str]]:
        texts = self._rows[grid][row] if row < self.maze.rows else []
        return enumerate(texts[: self.maze.cols], row * self.maze.cols)

    def _show_row(self, grid: int, row: int, moment: int, saying: Saying = sayings.CHANGED) -> None:
        for cell, text in self._cells_of(grid, row):
            if self._write(grid, cell, text, moment) and grid in self.maze.grids:
                self.script.say(Said(saying, cell, self._names[grid], in_a_sentence(text)))

    def _adopt(self, grid: int, moment: int) -> None:
        rows = range(len(self._rows[grid]))
        cells = (each for row in rows for each in self._cells_of(grid, row))
        on_road = Counter(text for cell, text in cells if not self.maze.walls[cell])
        self._blanks[grid] = max(on_road, key=on_road.__getitem__, default="")
        for row in rows:
            self._show_row(grid, row, moment)

    def _write(self, grid: int, cell: int, text: str, moment: int) -> Saying | None:
        """Show what a cell of a grid holds. Returns what to say, if that is worth a step."""
        if grid not in self.maze.grids:
            return self._write_aside(grid, cell, text) if grid in self._blanks else None
        if moment < self.maze.moment or text == self.board.texts[cell]:
            return None
        if self.walk and cell in self.walk.owed:
            self.board.marks[cell].add(THE_MAZE)
            self.board.show(cell, self.walk.owed.pop(cell), text)
            return sayings.MARKS
        if moment > self._ends and text in self._drawn_with:
            return self._draw(cell, text)
        board, role = self.board, self.maze.roles.get(text)
        marked = THE_MAZE in board.marks[cell]
        if text == board.first_texts[cell] or (marked and role in ("road", "mud")):
            board.erase(cell, THE_MAZE, text)
            return sayings.ERASES
        if moment > self._ends:
            board.show(cell, board.states[cell], text)
            return None
        if moment < self._begins and role:
            board.show(cell, WALL if role == "wall" else ROAD, text)
            return sayings.CHANGED
        return self._mark(cell, text, moment, marked)

    def _mark(self, cell: int, text: str, moment: int, marked: bool) -> Saying:
        board = self.board
        in_our_legend = marked and (board.texts[cell], text) == (str(ROUTE), str(DEAD_END))
        if self.walk and (in_our_legend or self.walk.is_backing_out(cell, moment, marked)):
            board.marks[cell].add(THE_MAZE)
            board.show(cell, BACKED_OUT, text)
            return sayings.MARKS_AGAIN
        board.mark(cell, THE_MAZE, text)
        return sayings.MARKS_AGAIN if marked else sayings.MARKS

    def _write_aside(self, grid: int, cell: int, text: str) -> Saying | None:
        board, name, blank = self.board, self._names[grid], text == self._blanks[grid]
        marked = name in board.marks.get(cell, ())
        if self.maze.walls[cell] or (blank and not marked):
            return None
        if self._sides[grid] == self._numbered:
            board.number = board.number or tr("number in {grid}", grid=name)
            shown = not blank and _is_small_number(text)
            self.script.do(sayings.SET_NUMBER, cell, number=int(text) if shown else NOTHING)
        if blank:
            board.erase(cell, name)
            return sayings.ERASES_ASIDE
        return sayings.MARKS_ASIDE if board.mark(cell, name) else None

    def _draw(self, cell: int, text: str) -> Saying:
        """What she draws stands out, as the route does in our solvers."""
        board = self.board
        if self._drawn_on:
            spared = self._drawn_on | {board.index(self.maze.start)}
            for other, state in enumerate(board.states):
                if state == VISITED and other not in spared:
                    board.show(other, NOT_DRAWN)
            self._drawn_on = set()
        state = board.states[cell]
        board.show(cell, state if state in (GOAL, BACKED_OUT) else DRAWN, text)
        return sayings.DRAWS

    def _drawing(self) -> tuple[set[str], set[int]]:
        """The new symbols that she puts only on visited cells after the search, and those cells."""
        if not self.walk:
            return set(), set()
        index = self.board.index
        known = set(map(index, [*self.walk.search.visited, self.maze.start, self.maze.goal]))
        cells_of: dict[str, set[int]] = defaultdict(set)
        for event in self._study.recording.events[self._ends + 1 :]:
            if isinstance(event, Access) and event.grid in self.maze.grids:
                if event.symbol is not None:
                    cells_of[event.symbol].add(index((event.row, event.col)))
            elif isinstance(event, Row) and event.grid in self.maze.grids:
                for col, text in enumerate(event.symbols):
                    cells_of[text].add(index((event.row, col)))
        new = {text for text in cells_of.keys() - self.maze.roles.keys() if cells_of[text] <= known}
        return new, set().union(*map(cells_of.__getitem__, new))

    def _grid_of_distances(self) -> str | None:
        """The name of the first side grid in which she writes more than two different numbers."""
        numbers: dict[str, set[str]] = defaultdict(set)
        for event in self._study.recording.events if self._sides else ():
            if type(event) is Access and event.symbol and event.grid in self._sides:
                name = self._sides[event.grid]
                if _is_small_number(event.symbol):
                    numbers[name].add(event.symbol)
                if len(numbers[name]) > 2:
                    return name
        return None


def _kept(symbols: Sequence[str]) -> list[str]:
    return [symbol[:LONGEST_SYMBOL] for symbol in symbols]


def _is_small_number(text: str) -> bool:
    return len(text) < 7 and text.isdecimal()
