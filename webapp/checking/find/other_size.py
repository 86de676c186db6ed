"""Find a map in our digits that does not have the size of the maze."""

from webapp.checking.answers import Map
from webapp.checking.find.rows import Row, as_map
from webapp.checking.legend import OUR_DIGITS
from webapp.checking.output import Output
from webapp.maze import Maze, quote
from webapp.translations import tr

MARKS = {"2", "3", "6"}


def find_other_size(maze: Maze, output: Output, rows: list[Row]) -> list[Map]:
    """Marked rows of our digits that are no map of this maze: another maze, or a piece."""
    half = len(rows) // 2
    if half > 1 and not _marks(rows[:half]) and len(rows) == 2 * half != maze.rows:
        unmarked = [["0" if s in MARKS else s for s in row.symbols] for row in rows[half:]]
        if unmarked == [list(row.symbols) for row in rows[:half]]:  # Before and after the search.
            rows = rows[half:]
    symbols = [symbol for row in rows for symbol in row.symbols]
    if len(rows) < 2 or len(rows[0].symbols) < 3 or not OUR_DIGITS.issuperset(symbols):
        return []
    return [as_map(output, rows, symbols, doubt=_torn(output, rows))] if _marks(rows) else []


def _marks(rows: list[Row]) -> bool:
    return any(symbol in MARKS for row in rows for symbol in row.symbols)


def _torn(output: Output, rows: list[Row]) -> str:
    """A ragged or garbled row tears a map in two, and a piece must not be judged as the whole."""
    width = len(rows[0].symbols)
    for number in (output.line_at(rows[0].begin) - 1, output.line_at(rows[-1].end) + 1):
        line = output.line(number)
        digits = sum(map(line.count, OUR_DIGITS))
        if max(3, width - 2) <= digits <= width + 2 and line.rstrip(" ,]")[-1:].isdecimal():
            letters = sum(map(str.isalpha, line))
            if letters or digits != width:
                return tr(
                    "Line {number:,}, {line}, looks like a row of the map, but it is not "
                    "{width:,} digits, as the rows next to it are.",
                    number=number,
                    line=quote(line.strip()),
                    width=width,
                )
    return ""
