"""Pick the answer out of a program's output: its final map, or else its list of cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from webapp.formats.text import tidy
from webapp.maze import WALL, Cell, Maze, MazeError, count, quote
from webapp.teaching.rules import LEGEND, route_fault
from webapp.teaching.scan import Row, scan

FROM_TEXT = bytes.maketrans(b"0123456789", bytes(range(10)))
ONLY_WALLS = bytes(digit == WALL for digit in range(256))

# A line that gives a fact such as the goal is not the first line of a list.
FACT = re.compile("start|goal|end|entr|exit|from|size|shape")

CRASHES = {
    ("RecursionError", "StackOverflowError", "Maximum call stack"): (
        "The program ran out of stack. Does it write 2 in a cell before it tries the neighbours?"
    ),
    ("IndexError", "OutOfBounds", "IndexOutOfRange"): (
        "The program used an index outside the array. Does it check the row and the column?"
    ),
    ("Segmentation fault",): "The program crashed. Look for endless calls, or a bad index.",
}
NOTHING = (
    "The output holds no map and no list of cells. Print the final map as rows of the digits "
    "0, 1, 2, 3 and 6, or the route as cells such as (1,1) (2,1)."
)
ABRIDGED = (
    "The map is shortened with '...'. Print every row in full; with numpy, call "
    "np.set_printoptions(threshold=sys.maxsize) first."
)


@dataclass(frozen=True)
class PastedMap:
    """Equally long rows, with a byte for each digit."""

    rows: list[bytes]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class PastedRoute:
    """Cells as they were printed. They may be anywhere."""

    cells: list[Cell]
    notes: tuple[str, ...]


def read_paste(maze: Maze, text: str) -> PastedMap | PastedRoute:
    """What there is to judge in a text, with notes on each choice made in reading it."""
    runs = list(_runs(scan(text)))
    maps = [grid for run in runs for grid in _maps(maze, run)]
    lists = [run for run in runs if _is_list(maze, run)]
    if len(lists) + len(maps) > 1:
        lists = [run for run in lists if not _only_names_the_ends(maze, run)]
    crashes = tuple(says for signs, says in CRASHES.items() if any(s in text for s in signs))
    if lists and not any(map(_is_marked, maps)):
        return _choose_list(maze, lists, crashes)
    if any(mark in text for mark in (" ... 1", " ..., 1", " ... 0", " ..., 0")) and not any(
        _fits(maze, grid) for grid in maps
    ):
        raise MazeError(ABRIDGED)
    if not maps:
        raise MazeError(" ".join([*crashes, NOTHING]))
    # The last map that a search has marked. One as wide as the maze beats any other.
    grid = max(maps, key=lambda grid: (_is_marked(grid), len(grid.rows[0]) == maze.cols, grid.last))
    if not (_fits(maze, grid) and _is_marked(grid)):
        _refuse_if_ragged(grid, runs)
        _refuse_if_garbled(grid, tidy(text).splitlines())
    return PastedMap(grid.rows, crashes + tuple(_notes(grid, len(maps))))


@dataclass(frozen=True)
class _Grid:
    rows: list[bytes]
    first: int
    last: int
    note: str = ""


def _runs(rows: list[Row]) -> Iterator[list[Row]]:
    """Rows that belong together: alike, and with no words between them."""
    run: list[Row] = []
    for row in rows:
        if run and not _follows(run[-1], row, run[0].label):
            yield run
            run = []
        run.append(row)
    if run:
        yield run


def _follows(before: Row, row: Row, label: str) -> bool:
    goes_on = row.line == before.line or not FACT.search(label) or len(row.numbers) > 2
    same_label = row.label == label or (not row.label and row.bracketed and goes_on)
    alike = _shape(row) == _shape(before) and row.bracketed == before.bracketed
    return row.after != "words" and same_label and alike


def _shape(row: Row) -> tuple[int, int]:
    """How many numbers, and how many characters. A cell's two numbers may be of any length."""
    return len(row.numbers), 0 if len(row.numbers) == 2 else len("".join(row.numbers))


def _digits(numbers: list[str]) -> bytes | None:
    text = "".join(numbers)
    if "-" in text or len(numbers) not in (1, len(text)):
        return None
    return text.encode().translate(FROM_TEXT)


def _maps(maze: Maze, run: list[Row]) -> Iterator[_Grid]:
    """The maps in a run of rows. There may be several, with or without blank lines between."""
    if len(run[0].numbers) == 2 and (maze.cols != 2 or _is_route(maze, run)):
        return
    cuts = [at for at, row in enumerate(run) if at == 0 or row.after == "blank"]
    if len(run) in (len(cuts), maze.rows):  # It is double-spaced, or one map with a stray gap.
        cuts = [0]
    for begin, end in pairwise([*cuts, len(run)]):
        block, note = _without_numbering(maze, run[begin:end])
        rows = [digits for row in block if (digits := _digits(row.numbers))]
        if len(rows) < len(block):
            continue
        if maze.rows > 1 and len(rows[0]) == len(maze.walls) > 3 and len(rows) <= 2:
            note = f"One long row was read as {count(maze.rows, 'row')} of {maze.cols}."
            for row, digits in zip(block, rows, strict=True):
                yield _Grid(maze.split(digits), row.line, row.line, note)
            continue
        for first, last in pairwise(_map_edges(maze, rows)):
            grid = _Grid(rows[first:last], block[first].line, block[last - 1].line, note)
            if _fits(maze, grid) or _looks_like_a_map(grid.rows):
                yield grid


def _without_numbering(maze: Maze, block: list[Row]) -> tuple[list[Row], str]:
    """Drop row numbers down the side, and column numbers along the top."""
    columns = list(map(str, range(maze.cols)))
    if maze.cols > 4 and len(block) > 1 and block[0].numbers == columns:
        return block[1:], "The top line was read as column numbers."
    sides = [row.numbers[0] for row in block]
    numbered = len(block) > 2 and sides == list(map(str, range(len(block))))
    if numbered and len(block[0].numbers) == maze.cols + 1:
        rows = [row._replace(numbers=row.numbers[1:]) for row in block]
        return rows, "The first number of each line was read as its row number."
    return block, ""


def _map_edges(maze: Maze, rows: list[bytes]) -> list[int]:
    """Where each map begins in rows that nothing parts, and where the last one ends."""
    edges, height = [0], maze.rows
    while len(rows) > edges[-1] + height:
        digits = b"".join(rows[edges[-1] : edges[-1] + height])
        room = len(rows) >= edges[-1] + 2 * height
        if digits != maze.walls and not (room and digits.translate(ONLY_WALLS) == maze.walls):
            break
        edges.append(edges[-1] + height)
    half = len(rows) // 2
    before, after = b"".join(rows[:half]), b"".join(rows[half:])
    other_maze = edges == [0] and len(rows) != height
    if other_maze and before != after and before == after.translate(ONLY_WALLS):
        edges.append(half)
    return [*edges, len(rows)]


def _fits(maze: Maze, grid: _Grid) -> bool:
    return (len(grid.rows), len(grid.rows[0])) == (maze.rows, maze.cols)


def _looks_like_a_map(rows: list[bytes]) -> bool:
    return len(rows) > 1 and len(rows[0]) > 2 and not b"".join(rows).translate(None, bytes(LEGEND))


def _is_marked(grid: _Grid) -> bool:
    return any(max(row) > WALL for row in grid.rows)


def _notes(grid: _Grid, maps: int) -> Iterator[str]:
    if grid.note:
        yield grid.note
    if maps > 1:
        yield f"The output holds {maps:,} maps. The one from line {grid.first:,} was judged."
    if not _is_marked(grid):
        yield "No cell holds 2, 3 or 6. Is this the map from before the search?"


def _refuse_if_garbled(grid: _Grid, lines: list[str]) -> None:
    """A row with something else for one of its digits splits a map, as a ragged one does."""
    width = len(grid.rows[0])
    for number in (grid.first - 1, grid.last + 1):
        line = lines[number - 1] if 1 <= number <= len(lines) and not grid.note else ""
        digits = sum(map(line.count, "01236"))
        ends_in_a_row = re.sub(r"[\s,]", "", line[-4 * width :])[-width:].isdigit()
        few_words = ends_in_a_row or sum(map(str.isalpha, line)) < 4
        like_a_row = few_words and 3 < width <= digits + 1 <= 2 * width
        if like_a_row and not any(_digits(row.numbers) for row in scan(line)):
            raise MazeError(
                f"Line {number:,}, {quote(line.strip())}, looks like a row of the map, but it "
                "holds something that is not a single digit."
            )


def _refuse_if_ragged(grid: _Grid, runs: list[list[Row]]) -> None:
    """A row of the wrong length splits a map, and a piece must not be judged as the whole."""
    width = len(grid.rows[0])
    for row in (row for run in runs for row in run if not row.label):
        digits = _digits(row.numbers) or b""
        touches = grid.first - 1 <= row.line <= grid.last + 1
        if touches and not grid.note and len(digits) > 2 and len(digits) != width:
            raise MazeError(
                f"Line {row.line:,} has a row of {len(digits):,} digits, but the rows next to it "
                f"have {width:,}. Every row of a map must be equally long."
            )


def _cells(run: list[Row]) -> list[Cell]:
    """With one move to a line, as in (1,1) -> (2,1), each line repeats a cell. That is dropped."""
    moves = len(run) > 2 and len(run) == 2 * len({row.line for row in run})
    if moves and all(a.numbers == b.numbers for a, b in zip(run[1::2], run[2::2], strict=False)):
        run = [run[0], *run[1::2]]
    return [(int(row.numbers[0]), int(row.numbers[1])) for row in run]


def _is_list(maze: Maze, run: list[Row]) -> bool:
    pairs = all(len(row.numbers) == 2 and max(map(len, row.numbers)) < 9 for row in run)
    return pairs and (len(run) > 1 or maze.start == maze.goal)


def _is_route(maze: Maze, run: list[Row]) -> bool:
    return _is_list(maze, run) and route_fault(maze, _cells(run)) is None


def _only_names_the_ends(maze: Maze, run: list[Row]) -> bool:
    return _cells(run) == [maze.start, maze.goal] and not _is_route(maze, run)


def _choose_list(maze: Maze, lists: list[list[Row]], crashes: tuple[str, ...]) -> PastedRoute:
    """The last list that runs between the two ends, best if it is called a route or a path."""

    def promise(run: list[Row]) -> tuple[bool, bool, int]:
        cells = _cells(run)
        whole = {cells[0], cells[-1]} == {maze.start, maze.goal}
        named = "route" in run[0].label or "path" in run[0].label
        return named, whole, 0 if whole else len(cells)

    run = max(reversed(lists), key=promise)
    notes = [*crashes, "The output was read as a list of cells, each (row,column)."]
    if len(lists) > 1:
        where = f"line {run[0].line:,}"
        notes.append(f"It holds {len(lists):,} lists. The one from {where} was judged.")
    return PastedRoute(_cells(run), tuple(notes))
