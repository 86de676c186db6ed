"""Find the maps in an output: the rows whose walls stand where the maze has them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from webapp.checking.answers import Map
from webapp.checking.find.mud import without_mud
from webapp.checking.find.other_size import find_other_size
from webapp.checking.find.rows import Row, as_map, cut_drawing, drawn_blocks, table_blocks
from webapp.checking.legend import BLANKS, OUR_DIGITS, Legend
from webapp.checking.output import NEAR, Output
from webapp.checking.task import Task
from webapp.formats.labels import counts_up
from webapp.maze import ROAD, WALL
from webapp.translations import Phrase, tr

EFFORT = 3_000_000
"""So many cells are compared with the maze, working back from the end of the output."""
SLACK = 3
"""So many lines, such as rulers and column numbers, may cling to a map."""
FEW_WALLS = 3
OUR_SUCCESS = re.compile(r"^Found a route\.\s++(?:Cost: [0-9.]++\s++)?[-=\[({\s]*+\Z", re.MULTILINE)
"""What our listings print above their final map."""
UNANCHORED = Phrase(
    "The drawing shows no route, but this maze has too few walls to line it up with. Print the "
    "route as a list of cells."
)


class Window(NamedTuple):
    """As many rows as the maze has, cut into as many cells."""

    rows: list[Row]
    symbols: Sequence[str]
    alone: bool = False
    """No other rows cling to it, except whole maps."""
    note: str = ""
    drawn: bool = False


def find_maps(maze: Task, output: Output) -> list[Map]:
    """The maps of this maze. Of windows that overlap, the one that fits best is the map."""
    tables = table_blocks(maze, output)
    limit = EFFORT // max(len(maze.walls), 1000)
    windows = [
        *islice(_table_windows(maze, tables), limit),
        *islice(_drawn_windows(maze, drawn_blocks(maze, output)), limit),
    ]
    ranked = [(rank, window) for window in windows if (rank := _rank(maze, window))]
    maps, taken = [], bytearray(len(output.text))
    for _, window in sorted(ranked, key=lambda pair: pair[0]):
        begin, end = window.rows[0].begin, window.rows[-1].end
        if taken.find(1, begin, end) < 0:
            taken[begin:end] = b"\1" * (end - begin)
            adrift = window.drawn and " " in window.symbols and maze.walls.count(WALL) < FEW_WALLS
            doubt = UNANCHORED if adrift else ""
            found = as_map(output, window.rows, window.symbols, window.note, doubt)
            announced = bool(OUR_SUCCESS.search(output.text, max(begin - NEAR, 0), begin))
            maps.append(without_mud(maze, replace(found, announced=announced)))
    for block in tables:
        maps += find_other_size(maze, output, [row for row in block if not taken[row.begin]])
    return sorted(maps, key=lambda found: found.begin)


def _rank(maze: Task, window: Window) -> tuple[int, ...] | None:
    """Lower is better. None if this is no map of the maze."""
    legend = Legend(maze, window.symbols)
    used = legend.used
    near = legend.misfit <= max(2, len(maze.walls) // 6) and legend.wall != " "
    if not (near or (window.alone and used <= OUR_DIGITS)):
        return None
    if window.drawn and not _is_drawing(legend):
        return None
    # A cut in the wrong places leaves symbols of several lengths, and blanks of several kinds.
    untidy = len(set(map(len, used))) + len(used.intersection(BLANKS))
    blank_ends = [legend.start, legend.goal].count(legend.blank or "")
    return legend.misfit, not window.alone, blank_ends, untidy, len(used), -window.rows[-1].end


def _is_drawing(legend: Legend) -> bool:
    """Any lines can be cut into cells, so a drawing has more to prove than a table."""
    walls, used = legend.on_walls.total(), legend.used
    if walls < FEW_WALLS and any(len(set(symbol)) > 1 for symbol in used):
        return False
    return (
        (2 * legend.misfit < max(walls, 1) or (legend.wall is not None and " " not in used))
        and used.isdisjoint("[](),")
        and all(" " not in symbol.strip() for symbol in used)
        # Digits alone are a table's, which can tell a ragged row from a trimmed one.
        and not all(map(str.isdecimal, used - {" "}))
    )


def _tops(maze: Task, block: list[Row]) -> list[int]:
    """Where a map may begin in a block: near its end or its beginning, or whole maps away."""
    filled = [at for at, row in enumerate(block) if row.symbols]
    first, last = filled[0], filled[-1] + 1 - maze.rows
    slack = sorted(range(-SLACK, SLACK + 1), key=abs)
    shifts = [maps * maze.rows + lines for lines in slack for maps in (0, 1)]
    tops = [top for shift in shifts for top in (last - shift, first + shift)]
    # Many maps may follow each other, with or without a blank line between.
    tops += [*range(last, 0, -maze.rows), *range(last, 0, -maze.rows - 1)]
    return [top for top in dict.fromkeys(tops) if 0 <= top <= len(block) - maze.rows]


def _table_windows(maze: Task, blocks: list[list[Row]]) -> Iterator[Window]:
    for block in sorted(blocks, key=lambda block: -block[-1].end):
        extra = len(block[0].symbols) - maze.cols
        for top in _tops(maze, block) if 0 <= extra <= 2 else ():
            rows = block[top : top + maze.rows]
            if (note := _margins(rows, extra)) is not None:
                cells = slice(extra > 0, (extra > 0) + maze.cols)
                symbols = [symbol for row in rows for symbol in row.symbols[cells]]
                alone = not extra and len(block) % maze.rows == top % maze.rows == 0
                yield Window(rows, symbols, alone, note)


def _margins(rows: list[Row], extra: int) -> str | None:
    """A note on the columns that the maze does not have, or None if they are unexplained."""
    firsts = [row.symbols[0] for row in rows]
    if extra == 1 and len(rows) > 2 and counts_up(firsts):
        return tr("The first number of each line was read as its row number.")
    if extra == 2 and len(rows) > 1 and len({*firsts, *(row.symbols[-1] for row in rows)}) == 1:
        return tr("The map has a border that the maze does not have. It was left out.")
    return None if extra else ""


def _drawn_windows(maze: Task, blocks: list[list[Row]]) -> Iterator[Window]:
    walls = maze.split(maze.walls)
    walled = max(row.rfind(WALL) for row in walls) + 1
    for block in reversed(blocks):
        for top in _tops(maze, block):
            rows = block[top : top + maze.rows]
            if not any(map(_is_ruler, rows, walls)) and not any(map(_is_short, rows, walls)):
                cuts = cut_drawing(maze, rows, walled)
                yield from (Window(rows, symbols, drawn=True) for symbols in cuts)


def _is_short(row: Row, walls: bytes) -> bool:
    """Whether a line ends well before the last wall of its row."""
    return len(row.symbols) + SLACK <= walls.rfind(WALL)


def _is_ruler(row: Row, walls: bytes) -> bool:
    """A line of - or = is no row, unless it is all wall, or all road with a - for each cell."""
    used = set(row.symbols)
    is_road = used == {"-"} and WALL not in walls and len(row.symbols) == len(walls)
    return used in ({"-"}, {"="}) and ROAD in walls and not is_road
