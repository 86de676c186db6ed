"""Put together each search of a recording, with its maze and its ends."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from webapp.formats import Role
from webapp.maze import Cell, MazeError, count, label
from webapp.programs.events import Access
from webapp.programs.recording import Recording
from webapp.programs.study import Corrections, Search, SeenMaze, Stay
from webapp.programs.watching.cursors import find_cursors, recursive_functions
from webapp.programs.watching.ends import Arrival, Ends, Seeker, marked_ends
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.mazes import Snapshot, searched_mazes, unsearched_maze
from webapp.programs.watching.moves import hangs_together, is_look, link, marks, went_on
from webapp.programs.watching.roles import find_roles
from webapp.programs.watching.tracks import Track, follow, is_in_reading_order, is_near

MOST_CURSORS = 6


@dataclass(frozen=True)
class Attempt:
    """One search of one maze."""

    maze: SeenMaze
    search: Search
    track: Track
    ends: Ends
    reached: bool | None

    @property
    def is_over(self) -> bool:
        """Whether the function that searches has returned."""
        return any(moment >= self.search.stays[-1].moment for moment in self.track.returns)


def attempts(recording: Recording, grids: Grids, corrections: Corrections) -> Iterator[Attempt]:
    """Each search, earliest first."""
    looks = {
        moment: (access.site, (access.row, access.col))
        for moment, access in grids.accesses.items()
        if is_look(access) and moment not in grids.scans
    }
    recursive = recursive_functions(recording.events)
    for cursor in find_cursors(recording.events, looks)[:MOST_CURSORS]:
        track = follow(cursor, cursor.function in recursive, grids)
        if not track.accesses or (track.sweeps and is_in_reading_order(track.stays)):
            continue
        for snapshot, part in searched_mazes(track, grids, corrections.variable):
            if not part.recursive:
                link(part)
            if part.accesses and hangs_together(part.stays) and not _carves(snapshot, part):
                yield _attempt(snapshot, part, recording, grids, corrections)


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
    """A generator begins on solid wall, and overwrites cells other than the one it stands on."""
    solid = sum(x != snapshot.rows[0][0] for row in snapshot.rows for x in row) <= 1
    writes = [touch for touch in marks(track) if isinstance(touch.event, Access)]
    return bool(solid and writes and snapshot.rows[0][0] in ("1", "#", "X", "█"))


def _attempt(
    snapshot: Snapshot, track: Track, recording: Recording, grids: Grids, corrections: Corrections
) -> Attempt:
    cells = _cells(snapshot)
    seeker = Seeker(track, cells, recording, grids)
    ends = seeker.ends(corrections)
    arrival = seeker.arrival(ends.target)
    going = went_on(track)
    walked = {stay.cell for stay in going} or {touch.cell for touch in marks(track)}
    looked = [touch.cell for touch in track.accesses]
    roles = find_roles(cells, walked, looked, (ends.origin, ends.target))
    if ends.backwards:
        swapped: dict[Role, Role] = {"start": "goal", "goal": "start"}
        roles = {symbol: swapped.get(role, role) for symbol, role in roles.items()}
    maze = _seen(snapshot, cells, roles, ends, corrections)

    stays = _with_entries(track, maze, going, ends.target, arrival)
    visited = dict.fromkeys(maze.reached_by(stay.cell) for stay in stays if stay.entered)
    written = {grids.accesses[t.moment].grid for t in marks(track) if t.moment in grids.accesses}
    last = max(stays[-1].moment, track.accesses[-1].moment, arrival.moment)
    search = Search(
        stays,
        track.recursive,
        ends=max([last, *(stay.left or 0 for stay in stays)]),
        visited=list(visited),
        side_grids={grid: grids.names[grid] for grid in written - maze.grids},
        boxes=track.boxes,
    )
    return Attempt(maze, search, replace(track, stays=stays), ends, arrival.reached)


def _with_entries(
    track: Track, maze: SeenMaze, going: set[Stay], target: Cell | None, arrival: Arrival
) -> list[Stay]:
    """The stays, each knowing whether it was entered, and one on the goal if that was reached."""
    stays = list(track.stays)
    if not track.recursive and len(stays) > 1 and not stays[-1].parent and stays[-1] not in going:
        stays.pop()
    marked = {touch.stay for touch in marks(track) if touch.cell == touch.stay.cell}
    looking = {touch.stay for touch in track.accesses}
    looks_first = all(maze.is_road(stay.cell) for stay in stays) and any(
        is_look(touch.event) and touch.cell != touch.stay.cell for touch in track.accesses
    )
    seen = set()
    for stay in stays:
        cell = maze.reached_by(stay.cell)
        # A call on row -1 that returns at once has not been to the last row.
        there = maze.holds(stay.cell) or (maze.holds(cell) and stay in looking)
        at_the_goal = bool(arrival.reached) and stay.cell == target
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
