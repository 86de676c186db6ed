"""Two methods that would look faulty to one who expects a search from the start to the goal.

A search from both ends never walks up to its goal, and a wall follower leaves open road untried.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from webapp.maze import MOVES, WORDS, Cell
from webapp.movement import Way, way_between
from webapp.programs.events import Remove
from webapp.programs.study import Directions, SeenMaze, Stay
from webapp.programs.watching.directions import reachable
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.tracks import Track, is_near

HANDS = {WORDS["R"]: 1, WORDS["L"]: -1}


def goes_from_both_ends(track: Track, maze: SeenMaze, target: Cell | None, grids: Grids) -> bool:
    """Whether its first look away from where it has been is at a neighbour of its target."""
    if target is None or track.recursive:
        return False
    stays = list(track.stays[::-1])
    been = {stays.pop().cell}
    for moment, cell in _looks(maze, grids, track.stays[0].moment, track.touches[-1].moment):
        while stays and stays[-1].moment < moment:
            if _touches(stay := stays.pop().cell, been):
                been.add(stay)
        if cell != target and cell not in track.probes and not _touches(cell, been):
            return is_near(cell, target)
    return False


def halves_meet(
    track: Track, maze: SeenMaze, ends: tuple[Cell, Cell], directions: Directions, grids: Grids
) -> bool | None:
    """Whether the cells that it saw from its two ends hold a route. None if her rule decides."""
    looks = _looks(maze, grids, track.stays[0].moment, len(grids.events))
    seen = {*ends, *track.known, *(cell for _, cell in looks)}
    if ends[1] in reachable(maze, ends[0], directions.strictest, within=seen):
        return True
    return None if ends[1] in reachable(maze, ends[0], directions.loosest, within=seen) else False


def _looks(maze: SeenMaze, grids: Grids, first: int, last: int) -> Iterator[tuple[int, Cell]]:
    for moment, access in grids.unscanned.items():
        if first <= moment <= last and access.grid in maze.grids and access.symbol is None:
            yield moment, (access.row, access.col)


def _touches(cell: Cell, cells: set[Cell]) -> bool:
    row, col = cell
    return any((row + down, col + right) in cells for down in (-1, 0, 1) for right in (-1, 0, 1))


def hand_on_the_wall(track: Track, stays: Sequence[Stay], maze: SeenMaze) -> str:
    """The hand that a wall follower keeps on the wall, or "" for any other search."""
    cells = [cell for cell, _ in groupby(stay.cell for stay in stays if stay.entered)]
    # It may stop as soon as it is back at its start.
    if cells and stays[-1].cell == cells[0] != cells[-1] and is_near(cells[-1], cells[0]):
        cells.append(cells[0])
    moves = list(pairwise(cells))
    ways = [way_between(*move) for move in moves]
    # Until it comes to a cell again, any search of a corridor looks like a wall follower.
    if len(set(cells)) == len(cells) or not set(ways) <= set(MOVES.values()):
        return ""
    # So does one that backs out along its stack, but that never closes a loop.
    only_backs_out = len({frozenset(move) for move in moves}) < len(set(cells))
    pops = any(isinstance(deed.event, Remove) for deed in track.deeds)
    if pops and only_backs_out and len(set(moves)) == len(moves):
        return ""
    # It may walk straight on at first, to find a wall.
    turns = list(zip(cells[1:], ways, ways[1:], strict=False))
    first = next((at for at, (_, came, went) in enumerate(turns) if came != went), 0)
    first += first < len(turns) and not maze.is_road(_ahead(*turns[first][:2]))
    for hand, side in HANDS.items():
        if all(went == _by_hand(maze, cell, came, side) for cell, came, went in turns[first:]):
            return hand if turns[first:] else ""
    return ""


def _by_hand(maze: SeenMaze, cell: Cell, facing: Way, side: int) -> Way | None:
    """The first open way of: to that side, straight on, to the other side, back."""
    down, right = facing
    ways = (side * right, -side * down), facing, (-side * right, side * down), (-down, -right)
    return next((way for way in ways if maze.is_road(_ahead(cell, way))), None)


def _ahead(cell: Cell, way: Way) -> Cell:
    return cell[0] + way[0], cell[1] + way[1]
