"""Put together each search of a recording, with its maze and its ends."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from webapp.formats import Role
from webapp.maze import Cell
from webapp.movement import is_diagonal
from webapp.programs.events import Add
from webapp.programs.recording import Recording
from webapp.programs.study import Corrections, Rule, Search, SeenMaze
from webapp.programs.watching.cursors import find_cursors, recursive_functions
from webapp.programs.watching.directions import directions_of, reachable
from webapp.programs.watching.ends import Arrival, Ends, Seeker
from webapp.programs.watching.entries import with_entries
from webapp.programs.watching.following import follow
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.mazes import Snapshot, searched_mazes, unsearched_maze
from webapp.programs.watching.methods import goes_from_both_ends, halves_meet, hand_on_the_wall
from webapp.programs.watching.moves import hangs_together, link
from webapp.programs.watching.roles import find_roles, signs
from webapp.programs.watching.seen import seen_maze
from webapp.programs.watching.tracks import Track, cell_in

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
    goal_outside: Cell | None
    """A cell beyond the grid that it waits in vain to stand on."""

    def is_complete(self, recording: Recording) -> bool:
        """Whether the search ran to its end, and was not cut short by a crash or a limit."""
        return self.is_over or recording.end.how in ("finished", "raised")

    @cached_property
    def rule_needed(self) -> Rule | None:
        """The strictest rule that gives a route, of those that she may have. None if none does."""
        origin, target, _ = self.ends
        # A diagonal that cuts no corner gets nowhere that two straight moves do not.
        loosest = self.search.directions.loosest
        rules = (rule for rule in (Rule.FOUR, Rule.ONE_CORNER, Rule.EIGHT) if rule <= loosest)
        return next(
            (x for x in rules if origin and target in reachable(self.maze, origin, x)), None
        )

    @property
    def has_route(self) -> bool | None:
        """None if an end is unknown, or if the rules that she may have disagree."""
        if not (self.ends.origin and self.ends.target):
            return None
        if self.rule_needed is None:
            return False
        return self.rule_needed <= self.search.directions.strictest or None


def attempts(recording: Recording, grids: Grids, corrections: Corrections) -> list[Attempt]:
    """Each search, earliest first."""
    found = list(_of_grids(grids, corrections.variable))
    found = [each for each in found if not _carves(*each)] or found
    searches = [_attempt(*each, recording, grids, corrections) for each in found]
    if not any(len(each.search.visited) > 1 for each in searches):
        found = list(_of_graphs(grids, corrections.variable))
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
            if part.accesses and hangs_together(part):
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
    cells = snapshot.cells
    plain = {cell: cells[cell] for cell in cells.keys() - signs(cells).keys()}
    for track in _tracks(grids, additions):
        link(track)
        # Nothing says which number is the row, so it counts only if it keeps to one symbol.
        stood_on = {plain.get(stay.cell) for stay in track.stays if stay.cell in plain}
        inside = all(stay.cell in cells for stay in track.stays)
        if inside and len(stood_on) == 1 and len(track.went_on) > 2 and hangs_together(track):
            yield snapshot, track


def _carves(snapshot: Snapshot, track: Track) -> bool:
    """A generator begins on solid wall, and writes in it."""
    solid = sum(symbol != snapshot.cells[0, 0] for symbol in snapshot.cells.values()) <= 1
    return solid and any(touch.grid in snapshot.grids for touch in track.marks)


def _attempt(
    snapshot: Snapshot, track: Track, recording: Recording, grids: Grids, corrections: Corrections
) -> Attempt:
    cells = snapshot.cells
    seeker = Seeker(track, cells, recording, grids)
    ends = seeker.ends(corrections)
    arrival = seeker.arrival(ends.target)
    walked = {stay.cell for stay in track.went_on} or {touch.cell for touch in track.marks}
    # It may turn away from a diagonal for the corner's sake, and not for the cell's.
    looked = [x.cell for x in track.accesses if not is_diagonal(x.stay.cell, x.cell)]
    roles = find_roles(cells, walked, looked, (ends.origin, ends.target), track.weighed)
    if ends.backwards:
        swapped: dict[Role, Role] = {"start": "goal", "goal": "start"}
        roles = {symbol: swapped.get(role, role) for symbol, role in roles.items()}
    maze = seen_maze(snapshot, roles, ends, corrections)

    from_both_ends = goes_from_both_ends(track, maze, ends.target, grids)
    arrival = Arrival(None) if from_both_ends else arrival
    stays = with_entries(track, maze, ends.target, arrival)
    directions = directions_of(track, stays, maze)
    if from_both_ends and ends.origin and ends.target:
        met = halves_meet(track, maze, (ends.origin, ends.target), directions, grids)
        arrival = Arrival(met)
    visited = dict.fromkeys(maze.reached_by(stay.cell) for stay in stays if stay.entered)
    written = {touch.grid for touch in track.marks if touch.grid is not None}
    last = max(stays[-1].moment, track.touches[-1].moment, arrival.moment)
    missed = ends.target is not None and ends.target not in visited
    search = Search(
        stays,
        track.recursive,
        ends=max([last, *(stay.left or 0 for stay in stays)]),
        visited=list(visited),
        side_grids={grid: grids.names[grid] for grid in written - maze.grids},
        boxes=track.boxes,
        directions=directions,
        from_both_ends=from_both_ends,
        misled=hand_on_the_wall(track, stays, maze) if missed else "",
    )
    is_over = _is_over(track, len(grids.events))
    return Attempt(maze, search, track, ends, arrival.reached, is_over, seeker.goal_outside)


def _is_over(track: Track, now: int) -> bool:
    """A function that is called for each step has not finished just because it has returned."""
    if not track.returns or track.returns[-1] < track.stays[-1].moment:
        return False
    pauses = (later - earlier for earlier, later in pairwise(track.returns))
    return now - track.returns[-1] > max(pauses, default=0)
