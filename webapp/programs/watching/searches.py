"""Put together each search of a recording, with its maze and its ends."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from webapp.formats import Role
from webapp.maze import Cell, MazeError, count, label
from webapp.programs.events import Add
from webapp.programs.recording import Recording
from webapp.programs.study import Corrections, Search, SeenMaze, Stay
from webapp.programs.watching.cursors import find_cursors, recursive_functions
from webapp.programs.watching.ends import Arrival, Ends, Seeker, marked_ends
from webapp.programs.watching.following import follow
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.mazes import Snapshot, searched_mazes, unsearched_maze
from webapp.programs.watching.moves import hangs_together, link
from webapp.programs.watching.roles import find_roles, signs
from webapp.programs.watching.tracks import Track, cell_in, is_near

MOST_CURSORS = 6


@dataclass(frozen=True)
class Attempt:
    """One search of one maze."""

    maze: SeenMaze
    search: Search
    track: Track
    ends: Ends
    reached: bool | None
    is_over: bool
    """The function that searches has returned, and for good."""


def attempts(recording: Recording, grids: Grids, corrections: Corrections) -> list[Attempt]:
    """Each search, earliest first."""
    found = _of_grids(grids, corrections.variable)
    searches = [_attempt(*each, recording, grids, corrections) for each in found]
    if not any(len(each.search.visited) > 1 for each in searches):
        found = _of_graphs(grids, corrections.variable)
        searches += [_attempt(*each, recording, grids, corrections) for each in found]
    # Beside a search that gets somewhere, one that does not is a mere check of a cell or two.
    return [each for each in searches if len(each.search.visited) > 1] or searches[:1]


def _tracks(grids: Grids, looks: Mapping[int, tuple[int, Cell]]) -> Iterator[Track]:
    recursive = recursive_functions(grids.events)
    for cursor in find_cursors(grids.events, looks, recursive)[:MOST_CURSORS]:
        track = follow(cursor, cursor.function in recursive, grids)
        if track and track.touches:
            yield track


def _of_grids(grids: Grids, variable: str | None) -> Iterator[tuple[Snapshot, Track]]:
    reads = {at: (x.site, (x.row, x.col)) for at, x in grids.unscanned.items() if not x.symbol}
    for track in _tracks(grids, reads):
        for snapshot, part in searched_mazes(track, grids, variable):
            link(part)
            if part.accesses and hangs_together(part.stays) and not _carves(snapshot, part):
                yield snapshot, part


def _of_graphs(grids: Grids, variable: str | None) -> Iterator[tuple[Snapshot, Track]]:
    """A program may turn its maze into a graph first. Then only its boxes show where it looks."""
    snapshot = unsearched_maze(grids, variable)
    if snapshot is None:
        return
    additions = {
        moment: (event.box, cell)
        for moment, event in enumerate(grids.events)
        if moment > snapshot.moment and isinstance(event, Add)
        if (cell := cell_in(event.value.numbers[-2:], (0, 1)))
    }
    cells = _cells(snapshot)
    plain = {cell: cells[cell] for cell in cells.keys() - signs(cells).keys()}
    for track in _tracks(grids, additions):
        link(track)
        # Nothing says which number is the row, so it counts only if it keeps to one symbol.
        stood_on = {plain.get(stay.cell) for stay in track.stays if stay.cell in plain}
        inside = all(stay.cell in cells for stay in track.stays)
        if inside and len(stood_on) == 1 and len(track.went_on) > 2 and hangs_together(track.stays):
            yield snapshot, track


def maze_alone(grids: Grids, corrections: Corrections) -> SeenMaze | None:
    """The maze of a program that was not seen to search."""
    snapshot = unsearched_maze(grids, corrections.variable)
    if snapshot is None:
        return None
    cells = _cells(snapshot)
    ends = marked_ends(cells, corrections)
    roles = find_roles(cells, (), (), (ends.start, ends.goal))
    return _seen(snapshot, cells, roles, ends, corrections)


def _carves(snapshot: Snapshot, track: Track) -> bool:
    """A generator begins on solid wall, and writes in it."""
    solid = sum(x != snapshot.rows[0][0] for row in snapshot.rows for x in row) <= 1
    writes = any(touch.grid in snapshot.grids for touch in track.marks)
    return solid and writes and snapshot.rows[0][0] in ("1", "#", "X", "█")


def _attempt(
    snapshot: Snapshot, track: Track, recording: Recording, grids: Grids, corrections: Corrections
) -> Attempt:
    cells = _cells(snapshot)
    seeker = Seeker(track, cells, recording, grids)
    ends = seeker.ends(corrections)
    arrival = seeker.arrival(ends.target)
    walked = {stay.cell for stay in track.went_on} or {touch.cell for touch in track.marks}
    looked = [touch.cell for touch in track.accesses]
    roles = find_roles(cells, walked, looked, (ends.origin, ends.target))
    if ends.backwards:
        swapped: dict[Role, Role] = {"start": "goal", "goal": "start"}
        roles = {symbol: swapped.get(role, role) for symbol, role in roles.items()}
    maze = _seen(snapshot, cells, roles, ends, corrections)

    stays = _with_entries(track, maze, ends.target, arrival)
    visited = dict.fromkeys(maze.reached_by(stay.cell) for stay in stays if stay.entered)
    written = {touch.grid for touch in track.marks if touch.grid is not None}
    last = max(stays[-1].moment, track.touches[-1].moment, arrival.moment)
    search = Search(
        stays,
        track.recursive,
        ends=max([last, *(stay.left or 0 for stay in stays)]),
        visited=list(visited),
        side_grids={grid: grids.names[grid] for grid in written - maze.grids},
        boxes=track.boxes,
    )
    return Attempt(maze, search, track, ends, arrival.reached, _is_over(track, len(grids.events)))


def _is_over(track: Track, now: int) -> bool:
    """A function that is called for each step has not finished just because it has returned."""
    if not track.returns or track.returns[-1] < track.stays[-1].moment:
        return False
    pauses = (later - earlier for earlier, later in pairwise(track.returns))
    return now - track.returns[-1] > max(pauses, default=0)


def _with_entries(
    track: Track, maze: SeenMaze, target: Cell | None, arrival: Arrival
) -> list[Stay]:
    """The stays, each knowing whether it was entered, and one on the goal if that was reached."""
    stays, going = list(track.stays), track.went_on
    if not track.recursive and len(stays) > 1 and not stays[-1].parent and stays[-1] not in going:
        stays.pop()
    marked = {touch.stay for touch in track.marks if touch.cell == touch.stay.cell}
    looking = {touch.stay for touch in track.accesses}
    looks_first = all(maze.is_road(stay.cell) for stay in stays) and any(
        touch.is_look and touch.cell != touch.stay.cell for touch in track.accesses
    )
    seen = set()
    for stay in stays:
        cell = maze.reached_by(stay.cell)
        # A call on row -1 that returns at once has not been to the last row.
        there = maze.holds(stay.cell) or (maze.holds(cell) and stay in looking)
        at_the_goal = (
            bool(arrival.reached) and cell == target and (stay.cell == target or stay in looking)
        )
        first_time = (looks_first or at_the_goal) and cell not in seen
        stay.entered = there and (
            stay in going or first_time or (stay in marked and maze.is_road(cell))
        )
        if stay.entered:
            seen.add(cell)
    if arrival.reached and target and target not in seen:
        before = [stay for stay in stays if stay.moment < arrival.moment]
        parent = next((x for x in reversed(before) if x.entered and is_near(x.cell, target)), None)
        left = parent.left if parent else None
        stays.insert(len(before), Stay(arrival.moment, target, parent, entered=True, left=left))
    return stays


def _cells(snapshot: Snapshot) -> dict[Cell, str]:
    cols = max(map(len, snapshot.rows))
    return {
        (row, col): symbol
        for row, symbols in enumerate(snapshot.rows)
        for col, symbol in enumerate(symbols + [""] * (cols - len(symbols)))
    }


def _seen(
    snapshot: Snapshot,
    cells: Mapping[Cell, str],
    roles: Mapping[str, Role],
    ends: Ends,
    corrections: Corrections,
) -> SeenMaze:
    rows, cols = (last + 1 for last in max(cells))
    for name, cell in (("start", corrections.start), ("goal", corrections.goal)):
        if cell and cell not in cells:
            size = f"{count(rows, 'row')} of {cols:,}"
            raise MazeError(f"The {name} {label(cell)} is outside the maze, which has {size}.")
    roles = _corrected(roles, corrections.roles)
    symbols = list(cells.values())
    walls = bytes(roles[symbol] == "wall" for symbol in symbols)
    name, moment, _, grids = snapshot
    return SeenMaze(name, rows, cols, symbols, roles, walls, ends.start, ends.goal, grids, moment)


def _corrected(roles: Mapping[str, Role], said: Mapping[str, Role]) -> dict[str, Role]:
    """Of just two symbols, to correct one is to swap them."""
    corrected = {symbol: said.get(symbol, role) for symbol, role in roles.items()}
    plain = [symbol for symbol, role in roles.items() if role in ("wall", "road") and symbol]
    if len(plain) == 2 and corrected[plain[0]] == corrected[plain[1]]:
        for symbol in set(plain) - said.keys():
            if roles[plain[0]] != roles[plain[1]]:
                corrected[symbol] = "road" if roles[symbol] == "wall" else "wall"
    return corrected
