"""The maze that a program holds before it runs, and drawing on it.

`webapp.formats` reads the maze, and `literal.py` finds where its cells are written. A rewritten
program is read again, and is given back only if it holds what was drawn.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from webapp.formats import Reading, Role
from webapp.formats.grid import Grid
from webapp.formats.reading import read_grid
from webapp.formats.source import find_in_code
from webapp.formats.source.roles import WORDS
from webapp.formats.wording import ROLE_WORDS
from webapp.maze import ROAD, WALL, Cell, MazeError, label
from webapp.programs.editing.language import LONGEST_PARSED, parse_python
from webapp.programs.editing.literal import Rows, Source, Span
from webapp.translations import Phrase, tr

ENDS: tuple[Role, ...] = ("start", "goal")
OPPOSITE = {b"0": b"1", b"1": b"0", b"True": b"False", b"False": b"True"}
OPPOSITE |= {b" ": b"#", b".": b"#", b"#": b" "}

TRUTH = {"true": "True", "false": "False"}
"""The reader of mazes writes these as most languages do."""

NO_MAZE = Phrase("Your maze is not written out in the program, so it appears when you run it.")
NO_LITERAL = Phrase("Your maze is not written out cell by cell, so you cannot draw on it.")
NO_TREE = Phrase("You can draw again when the program has no syntax error.")
NO_ROLES = Phrase("Run the program, to show which of its symbols is wall. Then you can draw.")

Roles = Mapping[str, Role]


@dataclass(frozen=True)
class WrittenMaze:
    """A maze as the text of a program gives it."""

    grid: Grid
    reading: Reading
    ends: Mapping[str, Cell]
    """Those that the program names. A guess is left out."""
    literal: tuple[Source, Rows] | None
    why_not: str
    """Why she cannot draw on it, if it has no literal."""

    @property
    def roles(self) -> dict[str, Role | None]:
        """Each symbol as Python prints it, the commonest first, with its role."""
        return {TRUTH.get(each.text, each.text): each.role for each in self.reading.symbols}

    def symbol(self, role: Role) -> str | None:
        """The commonest symbol with this role."""
        return next((text for text, its in self.roles.items() if its == role), None)


def written_maze(source: str, roles: Roles) -> WrittenMaze:
    """Read a program's maze. `roles` are those that a run showed. Raises MazeError for none."""
    try:
        grid = find_in_code(source) if len(source) <= LONGEST_PARSED else None
    except MazeError:
        grid = None
    if grid is None:
        raise MazeError(NO_MAZE)
    roles = {x.lower() if x in TRUTH.values() else x: role for x, role in roles.items()}
    reading = read_grid(grid, roles)
    maze, question = reading.maze, reading.question
    placed = {"start": maze.start, "goal": maze.goal} if maze else {}
    ends = {end: cell for end, cell in placed.items() if end not in reading.guessed}

    if question and question.topic == "symbols":
        return WrittenMaze(grid, reading, ends, None, NO_ROLES)
    if not (tree := parse_python(source)):
        return WrittenMaze(grid, reading, ends, None, NO_TREE)
    code = Source(source, tree)
    if not (cells := code.literal(grid.lines, grid.rows, grid.cols)):
        return WrittenMaze(grid, reading, ends, None, NO_LITERAL)
    return WrittenMaze(grid, reading, ends, (code, cells), "")


def redraw(source: str, roles: Roles, walls: bytes, ends: Mapping[str, Cell]) -> str:
    """The program with these walls and ends, in its own symbols. MazeError says why it can't be."""
    old = written_maze(source, roles)
    if not old.literal:
        raise MazeError(old.why_not)
    if len(walls) != len(old.reading.walls):
        raise MazeError(tr("That maze is not the size of the one in your program."))
    moved = {end: ends[end] for end in ENDS if end in ends and ends[end] != old.ends.get(end)}
    pen = _Pen(old, *old.literal)
    kept = {end: old.ends[end] for end in ENDS if pen.is_marked(end)}
    for changes in pen.ways_to_draw(walls, moved):
        text = pen.source.replaced(changes)
        new = written_maze(text, roles)
        if new.reading.walls == walls and (kept | moved).items() <= new.ends.items():
            return text
    if len(moved) > 1:
        raise MazeError(tr("To move the start and the goal, change it in your program."))
    if moved:
        [end] = moved
        raise MazeError(tr("To move the {end}, change it in your program.", end=ROLE_WORDS[end]))
    raise MazeError(tr("That cell cannot be drawn here, so change it in your program."))


@dataclass
class _Pen:
    """Works out what to write where."""

    maze: WrittenMaze
    source: Source
    cells: Rows

    def ways_to_draw(self, walls: bytes, moved: Mapping[Role, Cell]) -> Iterator[dict[Span, bytes]]:
        """The numbers of an end may be row and column, or x and y, so there can be two ways."""
        before, cols = self.maze.reading.walls, self.maze.grid.cols
        changed = [at for at, wall in enumerate(walls) if wall != before[at]]
        spelled = {wall: self._spelling(wall) for wall in {walls[at] for at in changed}}
        changes = {self._span(divmod(at, cols)): spelled[walls[at]] for at in changed}
        marked = {end: cell for end, cell in moved.items() if self.is_marked(end)}
        for end in marked:
            if not self._pair(end) and (line := self.source.line_with(self.maze.ends[end])):
                raise MazeError(
                    tr(
                        "Line {number} may give the {end} too, as numbers. "
                        "To move it, change both that and its letter in your program.",
                        number=line,
                        end=ROLE_WORDS[end],
                    )
                )
            changes[self._span(self.maze.ends[end])] = self._spelling(ROAD)
        for end, cell in marked.items():
            changes[self._span(cell)] = self.source.at(self._span(self.maze.ends[end]))

        for way in (1, -1) if moved else (1,):
            for end, cell in moved.items():
                for span, number in zip(self._pair(end), cell[::way], strict=False):
                    changes[span] = b"%d" % number
            yield changes

    def is_marked(self, end: Role) -> bool:
        """Whether a symbol in the literal shows where this end is."""
        return end in self.maze.ends and self.maze.symbol(end) is not None

    def _pair(self, end: Role) -> list[Span]:
        """The two numbers in a line such as `start = (1, 1)`, if there is one."""
        pairs = self.source.pairs(self.maze.ends[end]) if end in self.maze.ends else []
        named = (spans for name, *spans in pairs if re.search(WORDS[end], name, re.IGNORECASE))
        return next(named, [])

    def _span(self, cell: Cell) -> Span:
        row, col = cell
        if not (0 <= row < len(self.cells) and 0 <= col < len(self.cells[row])):
            raise MazeError(
                tr("Your maze has no cell {cell}. Its row may be too short.", cell=label(cell))
            )
        return self.cells[row][col]

    def _spelling(self, wall: int) -> bytes:
        """How she writes a wall or a road. If she has none, the opposite of the other."""
        if usual := self._commonest(wall):
            return usual
        other = self._commonest(WALL - wall)
        bare = other.strip(b"'\"")
        if bare not in OPPOSITE:
            if wall:
                raise MazeError(tr("Write one wall in your maze first, to show its symbol."))
            raise MazeError(tr("Write one road in your maze first, to show its symbol."))
        return other.replace(bare, OPPOSITE[bare])

    def _commonest(self, wall: int) -> bytes:
        grid, symbol = self.maze.grid, self.maze.symbol("wall" if wall else "road")
        spellings = Counter(
            self.source.at(span)
            for row, spans in enumerate(self.cells)
            for col, span in enumerate(spans)
            if TRUTH.get(text := grid.cells[row * grid.cols + col], text) == symbol
        )
        return max(spellings, key=spellings.__getitem__, default=b"")
