"""A map may show mud by a symbol of its own. Mud is road, so that symbol is no mark."""

from collections import Counter
from dataclasses import replace
from itertools import compress

from webapp.checking.answers import Map
from webapp.checking.judge.covering import UndecidedError
from webapp.checking.judge.marks import POINTER
from webapp.checking.judge.patches import holding, is_one_route
from webapp.checking.legend import OUR_DIGITS, Legend
from webapp.checking.task import Task
from webapp.maze import Cell, quote
from webapp.translations import sentences, tr

USUAL = frozenset("~≈%5mM🟫")


def without_mud(maze: Task, found: Map) -> Map:
    """The same map, with plain road where it shows mud."""
    if not maze.mud:
        return found
    legend = Legend(maze, found.symbols)
    on_mud = Counter(compress(found.symbols, maze.mud))
    only_there = [
        symbol
        for symbol, times in on_mud.most_common()
        if times == legend.on_roads[symbol] and symbol not in legend.on_walls
    ]
    likely = [symbol for symbol in only_there if _may_be_mud(legend, symbol)]
    if not likely:
        return found
    mud = max(likely, key=USUAL.__contains__)
    symbols = _as_road(legend, mud)
    # Its mud may be drawn over the marks, or the marks may have another symbol there.
    may_hide = _is_on_all_mud(legend, mud) or len(likely) > 1
    note = sentences(
        found.note, tr("The cells that hold {symbol} were read as mud.", symbol=quote(mud))
    )
    return replace(found, symbols=symbols, note=note, mud_may_hide=may_hide)


def _may_be_mud(legend: Legend, symbol: str) -> bool:
    """A mark, too, may happen to stand only on mud."""
    maze, cells = legend.maze, _cells_with(legend, symbol)
    if symbol.isdecimal() and len(cells) == 1 and symbol not in legend.ends.values():
        beside = {legend.symbols[maze.index(n)] for n in maze.around(cells[0]) if maze.holds(n)}
        if {str(int(symbol) - 1), str(int(symbol) + 1)} & beside - OUR_DIGITS:
            return False  # The number of a step.
    if symbol in USUAL:
        return True
    if symbol in OUR_DIGITS and legend.start in ("2", "3", "6"):
        return False
    if legend.ends.keys() >= set(cells) or (POINTER.fullmatch(symbol) and _has_pointers(legend)):
        return False
    # Plain road on mud shows that the map has no symbol for it.
    if symbol != legend.blank and legend.blank in set(compress(legend.symbols, maze.mud)):
        return False
    if len(legend.marks) > 1 and _is_on_all_mud(legend, symbol):
        return True
    try:
        return not is_one_route(maze, set(cells))
    except UndecidedError:
        return True


def _is_on_all_mud(legend: Legend, symbol: str) -> bool:
    """The start and the goal may have symbols of their own."""
    mud = holding(legend.maze, legend.maze.mud, True)
    return mud <= {*_cells_with(legend, symbol), *legend.ends}


def _has_pointers(legend: Legend) -> bool:
    return sum(bool(POINTER.fullmatch(symbol)) for symbol in legend.marks) > 1


def _cells_with(legend: Legend, symbol: str) -> list[Cell]:
    return [legend.maze.cell(at) for at, held in enumerate(legend.symbols) if held == symbol]


def _as_road(legend: Legend, mud: str) -> list[str]:
    """A map of costs has 1 for plain road. And a search may have left no plain road to go by."""
    road = legend.blank if legend.blank != mud else None
    if legend.wall == "0" and "0" not in legend.on_roads:
        road = "1"
    elif road is None:
        road = "0" if legend.wall in ("1", None) else "1" if legend.on_roads["1"] > 1 else " "
    return [road if symbol == mud else symbol for symbol in legend.symbols]
