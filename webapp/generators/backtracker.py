"""The backtracker is solvers/recursive.py, carving: go on while a room holds 1, or else go back."""

from webapp.generators.base import (
    FIRST_KIND,
    GROUND,
    STAND_THERE,
    THREAD_THROUGH_DOOR,
    Generator,
    Steps,
    mark_both,
)
from webapp.generators.site import Site, between
from webapp.maze import DEAD_END, ROUTE, WALL
from webapp.runs.model import Kind, Legend, Symbol
from webapp.runs.operations import Call, Return
from webapp.solvers.base import DIGITS, mark
from webapp.solvers.recursive import CALLS, GO_BACK, TRYING
from webapp.translations import Phrase

START, ENTER, GIVE_UP, ALL_TRIED = range(FIRST_KIND, FIRST_KIND + 4)


def carve(site: Site) -> Steps:
    """`calls` stands in for the call stack, so that no maze is too deep."""
    board, start = site.board, site.pick(site.rooms)
    calls = [start]
    board[start] = ROUTE
    yield START, start
    while calls:
        here = calls[-1]
        if solid := [near for near in site.beside(here) if board[near] == WALL]:
            near = site.pick(solid)
            door = between(here, near)
            board[door] = board[near] = ROUTE
            calls.append(near)
            yield ENTER, near, door
        else:
            calls.pop()
            door = between(here, calls[-1]) if calls else here
            board[door] = board[here] = DEAD_END
            yield (GIVE_UP if calls else ALL_TRIED), here, door


CALL, RETURN = Call("carve{cell}"), Return(Phrase("returns"))

KINDS = {
    START: Kind(
        "enter",
        Phrase("Start at {cell}"),
        Phrase(
            "This is our search, carving. The first call is carve{cell}, at a random room. "
            "Mark it 2, so that it is never entered again."
        ),
        (CALL, mark(ROUTE), *STAND_THERE),
    ),
    ENTER: Kind(
        "door",
        Phrase("Carve {way} to {cell}"),
        Phrase("Carve {way} to {cell}: it is a random neighbouring room that holds 1. Mark it 2."),
        (TRYING, CALL, *mark_both(ROUTE), *THREAD_THROUGH_DOOR, *STAND_THERE),
    ),
    GIVE_UP: Kind(
        "back",
        Phrase("Dead end at {cell}"),
        Phrase("{cell} is a dead end: nothing is left to carve. Mark it 3, go back to {head}."),
        (*mark_both(DEAD_END), RETURN, *GO_BACK),
    ),
    ALL_TRIED: Kind(
        "dead",
        Phrase("Dead end at {cell}"),
        Phrase(
            "Nothing is left to carve, even at the first room. "
            "With no goal to stop it, the search has been everywhere."
        ),
        (mark(DEAD_END), RETURN, *GO_BACK),
    ),
}

BACKTRACKER = Generator(
    name="backtracker",
    title=Phrase("Backtracker"),
    about=Phrase("Long winding corridors with few dead ends."),
    join=carve,
    kinds=KINDS,
    panel=CALLS,
    legend=Legend(
        GROUND | {ROUTE: Symbol("2", ROUTE, Phrase("way back")), DEAD_END: DIGITS[DEAD_END]},
    ),
)
