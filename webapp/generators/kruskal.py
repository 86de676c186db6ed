"""Kruskal: take the walls in a random order, and open each one that parts two groups of rooms."""

from webapp.generators.base import FIRST_KIND, GROUND, Generator, Steps, silent
from webapp.generators.site import Site, between
from webapp.maze import ROAD
from webapp.runs.model import Kind, Legend, Panel
from webapp.runs.operations import Add, Remove, Set
from webapp.solvers.base import MOVE_THERE, NO_OUTLINE, OUTLINE, mark
from webapp.translations import Phrase

NUMBER, LIST, START, OPEN, KEEP = range(FIRST_KIND, FIRST_KIND + 5)


def merge(site: Site) -> Steps:
    """The smaller group takes the larger one's number, so that few rooms change theirs."""
    group_of = [0] * len(site.board)
    members = {}
    for group, room in enumerate(site.rooms, 1):
        group_of[room], members[group] = group, [room]
        yield NUMBER, room, group
    pairs = list(site.pairs())
    shuffled = [site.take(pairs) for _ in range(len(pairs))]
    for room, other in shuffled:
        yield LIST, between(room, other)
    yield START, between(*shuffled[0])

    for room, other in shuffled:
        wall, larger, smaller = between(room, other), group_of[room], group_of[other]
        if larger == smaller:
            yield KEEP, wall, larger
            continue
        if len(members[larger]) < len(members[smaller]):
            larger, smaller = smaller, larger
        for member in members.pop(smaller):
            group_of[member] = larger
            members[larger].append(member)
            yield NUMBER, member, larger
        site.board[wall] = ROAD
        yield OPEN, wall, larger, smaller


TRY = (Remove("walls"), NO_OUTLINE, MOVE_THERE)

KINDS = {
    NUMBER: silent(Set("number", "group")),
    LIST: silent(Add("walls"), OUTLINE),
    START: Kind(
        "start",
        Phrase("Shuffle the walls"),
        Phrase(
            "Each room begins as a group of its own. "
            "List the walls between rooms, in a random order."
        ),
    ),
    OPEN: Kind(
        "open",
        Phrase("Open {cell}"),
        Phrase(
            "The wall at {cell} parts group {old_group} from group {group}, so open it. "
            "Now they are one group, {group}."
        ),
        (*TRY, mark(ROAD)),
    ),
    KEEP: Kind(
        "keep",
        Phrase("Keep {cell}"),
        Phrase(
            "Both sides of {cell} are in group {group}. "
            "A door would make a loop, so the wall stays."
        ),
        TRY,
    ),
}

KRUSKAL = Generator(
    name="kruskal",
    title=Phrase("Kruskal"),
    about=Phrase("Joins small pieces all over, for an even texture."),
    join=merge,
    kinds=KINDS,
    panel=Panel("walls", Phrase("Walls to try"), Phrase("Next on top"), top="oldest"),
    legend=Legend(GROUND, outline=Phrase("still to try"), number=Phrase("group")),
    facts=("group", "old_group"),
    ground=lambda site: [row[::2] for row in site.area(*site.ends)[::2]],
)
