"""Prim: grow from one room, each time by any room that touches the maze so far."""

from webapp.generators.base import FIRST_KIND, GROUND, Generator, Steps, mark_both
from webapp.generators.site import Site, between
from webapp.maze import ROAD
from webapp.runs.model import Kind, Legend, Panel
from webapp.runs.operations import Add, Remove
from webapp.solvers.base import MOVE_THERE, NO_OUTLINE, OUTLINE, mark
from webapp.translations import Phrase

START, FIRST, JOIN, SEE = range(FIRST_KIND, FIRST_KIND + 4)


def grow(site: Site) -> Steps:
    """The frontier is the rooms that touch the maze, and are not yet part of it."""
    board, start = site.board, site.pick(site.rooms)
    frontier, seen = [start], {start}
    yield START, start
    while frontier:
        room = site.take(frontier)
        neighbours = site.beside(room)
        board[room] = ROAD
        if joined := [near for near in neighbours if board[near] == ROAD]:
            door = between(room, site.pick(joined))
            board[door] = ROAD
            yield JOIN, room, door
        else:
            yield FIRST, room
        for near in neighbours:
            if near not in seen:
                seen.add(near)
                frontier.append(near)
                yield SEE, near


WAIT = (Add("frontier"), OUTLINE, MOVE_THERE)
LEAVE = (Remove("frontier"), NO_OUTLINE, MOVE_THERE)

KINDS = {
    START: Kind(
        "start",
        Phrase("Start at {cell}"),
        Phrase("Put a random room, {cell}, on the frontier: the rooms that may be carved next."),
        WAIT,
    ),
    FIRST: Kind(
        "take",
        Phrase("Carve {cell}"),
        Phrase(
            "Take {cell} off the frontier and carve it. It is the first room, so it needs no door."
        ),
        (*LEAVE, mark(ROAD)),
    ),
    JOIN: Kind(
        "join",
        Phrase("Carve {way} to {cell}"),
        Phrase(
            "Take {cell} off the frontier, at random. "
            "Join it to the maze by only one door, {door}, so that no loop forms."
        ),
        (*LEAVE, *mark_both(ROAD)),
    ),
    SEE: Kind(
        "see",
        Phrase("Add {cell}"),
        Phrase("{cell} now touches the maze, so it goes on the frontier."),
        WAIT,
    ),
}

PRIM = Generator(
    name="prim",
    title=Phrase("Prim"),
    about=Phrase("Grows from one spot, with many short dead ends."),
    join=grow,
    kinds=KINDS,
    # No row lasts to the end, so "head" lights none. That is right, since none of them is next.
    panel=Panel(
        "frontier", Phrase("Frontier"), Phrase("Any may be next"), top="newest", lit="head"
    ),
    legend=Legend(GROUND, outline=Phrase("on the frontier")),
)
