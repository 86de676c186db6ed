"""How a search got about: where each stay came from, and from which ones it went on."""

from collections import defaultdict
from collections.abc import Sequence

from webapp.maze import Cell
from webapp.programs.events import Access, Add, Remove
from webapp.programs.study import Stay
from webapp.programs.watching.tracks import Touch, Track, is_near


def link(track: Track) -> None:
    """Give each stay of a loop its parent: the stay that put its cell in a box, or found it."""
    touches: dict[Stay, list[Touch]] = defaultdict(list)
    for touch in [*track.accesses, *track.additions]:
        touches[touch.stay].append(touch)
    removals = [(at, event.item) for at, _, event in track.deeds if isinstance(event, Remove)][::-1]
    pushes: dict[int, tuple[Cell, Stay | None]] = {}
    finders: dict[Cell, Stay] = {}
    lookers: dict[Cell, Stay] = {}
    parents: dict[Cell, Stay | None] = {}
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
        parents.setdefault(stay.cell, stay.parent)
        for _, _, cell, event in touches[stay]:
            if isinstance(event, Add):
                pushes[event.item] = cell, stay.parent if cell == stay.cell else stay
            if cell != stay.cell:
                (lookers if is_look(event) else finders).setdefault(cell, stay)
                before = stay
        # A walker that looks only at its own cell has no other sign of where it came from.
        before = stay if before is None or stay.parent is before else before


def went_on(track: Track) -> set[Stay]:
    """The stays from which it made a call, or did anything to a neighbour."""
    touches = [*track.accesses, *track.additions]
    going = {touch.stay for touch in touches if touch.cell != touch.stay.cell}
    if track.recursive:
        going |= {stay.parent for stay in track.stays if stay.parent}
    return going


def marks(track: Track) -> list[Touch]:
    """Each time that it wrote in a cell of any grid, or put a cell in a box."""
    writes = [touch for touch in track.accesses if not is_look(touch.event)]
    return sorted([*writes, *track.additions], key=lambda touch: touch.moment)


def hangs_together(stays: Sequence[Stay]) -> bool:
    """Whether nearly every stay is next to the one that it came from, as a search's are."""
    moves = [(stay.parent, stay) for stay in stays[1:] if stay.cell != stays[0].cell]
    near = sum(bool(parent and is_near(parent.cell, stay.cell)) for parent, stay in moves)
    return near >= 0.7 * len(moves)


def way_to(stay: Stay) -> list[Stay]:
    """The stays that led to one, from the first."""
    way = [stay]
    while parent := way[-1].parent:
        way.append(parent)
    return way[::-1]


def is_look(event: Access | Add) -> bool:
    """Whether it only reads."""
    return isinstance(event, Access) and event.symbol is None
