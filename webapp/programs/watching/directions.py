"""Which rule for moving a search keeps, as far as its run shows, and where each rule can get to."""

from collections.abc import Collection, Iterator, Sequence

from webapp.maze import DIAGONALS, WORD_OF_MOVE, Cell
from webapp.movement import (
    EIGHT,
    EIGHT_STRICT,
    FOUR,
    Movement,
    Way,
    beside_diagonal,
    is_diagonal,
    way_between,
)
from webapp.programs.events import Assign, Event, Value
from webapp.programs.study import Directions, Rule, SeenMaze, Stay
from webapp.programs.watching.tracks import Track, is_near


def directions_of(track: Track, stays: Sequence[Stay], maze: SeenMaze) -> Directions:
    """A slip in a table of four makes a diagonal too, so one diagonal does not make eight."""
    ways = _ways_tried(track)
    diagonals = ways & DIAGONALS.keys()
    # Two opposite diagonals and no other are the six ways of a honeycomb.
    if len(ways) > 4 and len({down * right for down, right in diagonals}) == 2:
        return Directions(ways, max([Rule.NO_CORNERS, *_rules_used(track, stays, maze)]))
    return Directions(ways, Rule.FOUR)


def _ways_tried(track: Track) -> frozenset[Way]:
    moves = [(stay.parent, stay.cell) for stay in track.stays if stay.parent]
    touches = [(touch.stay, touch.cell) for touch in track.touches]
    ways = frozenset(way_between(stay.cell, cell) for stay, cell in touches + moves) - {(0, 0)}
    # A route that is traced or copied passes diagonals too, so looks are the best witness.
    ahead = [x for x in track.accesses if x.is_look and x.cell != x.stay.cell]
    ahead = ahead or ([] if track.recursive else track.additions)
    # What follows a search falls to its last stay, and a loop's parents are guesses.
    last = track.stays[-1] if len(track.stays) > 1 else None
    sure = [(touch.stay, touch.cell) for touch in ahead if touch.stay is not last]
    if track.recursive or track.only_walks:
        sure += moves
    if any(way_between(stay.cell, cell) in DIAGONALS for stay, cell in sure):
        return ways
    return ways.difference(DIAGONALS)


def _rules_used(track: Track, stays: Sequence[Stay], maze: SeenMaze) -> Iterator[Rule]:
    """What each move needed. A loop's parents are guesses, so any earlier cell will do there."""
    # A call may look at the corners that it came past, and only then turn away.
    marked = {touch.stay for touch in track.marks if touch.cell == touch.stay.cell}
    taken = marked | {stay.parent for stay in stays}
    earlier: set[Cell] = set()
    for stay in (stay for stay in stays if stay.entered):
        if stay in taken and stay.parent and stay.cell not in earlier:
            sources = [stay.parent.cell] if track.recursive else earlier & {*_round(stay.cell)}
            needs = (rule_for(maze, x, stay.cell) for x in sources if is_near(x, stay.cell))
            yield min(needs, default=Rule.FOUR)
        earlier.add(stay.cell)


def movements_that_fit(directions: Directions, events: Sequence[Event]) -> list[Movement]:
    """Our strictest and loosest rules that she may have. What holds under both holds between."""
    if directions.are_eight:
        return [EIGHT] if directions.strictest == Rule.EIGHT else [EIGHT_STRICT, EIGHT]
    # A search that meets no dead end may never come to the diagonals at the end of its table.
    tables = (event.value for event in events if isinstance(event, Assign))
    return [FOUR, EIGHT] if directions.diagonals or any(map(_lists_eight, tables)) else [FOUR]


def _lists_eight(value: Value) -> bool:
    """Whether it is eight offsets, or eight pairs, of which a recording shows only two."""
    eight = len(value.numbers) == 8 or "… 6 more" in value.text
    return eight and "-1" in value.text and set(value.numbers) <= {-1, 0, 1}


def rule_for(maze: SeenMaze, here: Cell, there: Cell) -> Rule:
    """The strictest rule that allows a move to a neighbour."""
    if not is_diagonal(here, there):
        return Rule.FOUR
    beside = beside_diagonal(here, there)
    return Rule(Rule.NO_CORNERS + sum(not maze.is_road(cell) for cell in beside))


def neighbours(maze: SeenMaze, cell: Cell, rule: Rule) -> Iterator[Cell]:
    """The cells that a rule lets it move to if they are road, the straight ones first."""
    return (near for near in _round(cell) if rule_for(maze, cell, near) <= rule)


def reachable(
    maze: SeenMaze,
    origin: Cell,
    rule: Rule,
    ways: Collection[Way] = WORD_OF_MOVE,
    within: Collection[Cell] | None = None,
) -> set[Cell]:
    """The road that a search could get to, perhaps by some ways or through some cells only."""
    reached = {origin} if maze.is_road(origin) else set()
    waiting = list(reached)
    ways = [way for way in ways if rule > Rule.FOUR or way not in DIAGONALS]
    while waiting:
        here = waiting.pop()
        for cell in _round(here, ways):
            is_new = cell not in reached and (within is None or cell in within)
            if is_new and maze.is_road(cell) and rule_for(maze, here, cell) <= rule:
                reached.add(cell)
                waiting.append(cell)
    return reached


def _round(cell: Cell, ways: Collection[Way] = WORD_OF_MOVE) -> Iterator[Cell]:
    return ((cell[0] + down, cell[1] + right) for down, right in ways)
