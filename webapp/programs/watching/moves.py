"""How a search got about: where each stay came from."""

from collections import defaultdict
from operator import attrgetter

from webapp.maze import Cell, around
from webapp.programs.events import Add, Remove
from webapp.programs.study import Stay
from webapp.programs.watching.tracks import Touch, Track, is_near


def link(track: Track) -> None:
    """Give each stay of a loop its parent: the stay that put its cell in a box, or found it."""
    if track.recursive:
        return
    touches: dict[Stay, list[Touch]] = defaultdict(list)
    for touch in track.touches:
        touches[touch.stay].append(touch)
    removals = [(at, event.item) for at, _, event in track.deeds if isinstance(event, Remove)][::-1]
    pushes: dict[int, tuple[Cell, Stay | None]] = {}
    finders: dict[Cell, Stay] = {}
    lookers: dict[Cell, Stay] = {}
    parents: dict[Cell, Stay | None] = {}
    newest: dict[Cell, Stay] = {}
    busy = {touch.stay for touch in track.marks} or set(track.stays)
    before = None
    for stay in track.stays:
        taken: dict[Cell, Stay | None] = {}
        while removals and removals[-1][0] <= stay.moment:
            if push := pushes.pop(removals.pop()[1], None):
                taken.setdefault(*push)
        if stay.cell in taken:
            stay.parent = taken[stay.cell]
        elif stay.cell in parents:
            stay.parent = parents[stay.cell]
        else:
            beside = before if before and is_near(before.cell, stay.cell) else None
            stay.parent = finders.get(stay.cell) or beside or lookers.get(stay.cell)
            # Some searches look only at the cell that they are on.
            earlier = filter(None, map(newest.get, around(stay.cell)))
            stay.parent = stay.parent or max(earlier, key=attrgetter("moment"), default=None)
        if stay in busy:
            newest[stay.cell] = stay
        parents.setdefault(stay.cell, stay.parent)
        for touch in touches[stay]:
            elsewhere = touch.cell != stay.cell
            if isinstance(touch.event, Add):
                pushes[touch.event.item] = touch.cell, stay if elsewhere else stay.parent
            if elsewhere:
                (lookers if touch.is_look else finders).setdefault(touch.cell, stay)
                before = stay


def hangs_together(track: Track) -> bool:
    """Whether nearly every stay is next to the one that it came from, as a search's are."""
    first, *stays = track.stays
    # A search from both ends begins twice.
    second = next((stay for stay in stays if not stay.parent), None)
    if {first, second} <= track.went_on:
        stays = [stay for stay in stays if stay is not second]
    moves = [(stay.parent, stay) for stay in stays if stay.cell != first.cell]
    near = sum(bool(parent and is_near(parent.cell, stay.cell)) for parent, stay in moves)
    return near >= 0.7 * len(moves)


def way_to(stay: Stay) -> list[Stay]:
    """The stays that led to one, from the first."""
    way = [stay]
    while parent := way[-1].parent:
        way.append(parent)
    return way[::-1]
