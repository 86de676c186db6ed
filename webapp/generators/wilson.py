"""Wilson: from each new room wander until the maze is met, and carve that walk without loops."""

from itertools import pairwise

from webapp.generators.base import (
    FIRST_KIND,
    GROUND,
    STAND_THERE,
    THREAD_THROUGH_DOOR,
    Generator,
    Steps,
    mark_both,
    silent,
)
from webapp.generators.site import Site, between
from webapp.maze import ROAD, ROUTE, WALL
from webapp.runs.model import Kind, Legend, Panel, Symbol
from webapp.runs.operations import NOTHING, Add, Point, Remove, Set
from webapp.solvers.base import MOVE_THERE, mark
from webapp.translations import Phrase

START, BEGIN, WALK, CROSS, ERASE, ERASED, MEET, CARVE, CARVED = range(FIRST_KIND, FIRST_KIND + 9)


def wander(site: Site) -> Steps:
    """A room holds 0 once it is part of the maze, and 2 while it is on the walk."""
    board, beside = site.board, {room: site.beside(room) for room in site.rooms}
    # The first walk is the longest, and in a thin maze the middle is much the easiest to meet.
    middle = site.down[len(site.down) // 2] * site.cols + site.across[len(site.across) // 2]
    board[middle] = ROAD
    yield START, middle
    for first in site.rooms:
        if board[first] == ROAD:
            continue
        walk = [first]
        board[first] = ROUTE
        yield BEGIN, first
        while True:
            near = site.pick(beside[walk[-1]])
            door = between(walk[-1], near)
            if board[near] == ROAD:
                break
            if board[near] == WALL:
                board[near] = ROUTE
                walk.append(near)
                yield WALK, near, door
                continue
            yield CROSS, near, door
            while walk[-1] != near:
                room = walk.pop()
                board[room] = WALL
                yield ERASE, room, between(room, walk[-1])
            yield ERASED, near, door
        yield MEET, near, door
        for room, after in pairwise([*walk, near]):
            door = between(room, after)
            board[room] = board[door] = ROAD
            yield CARVE, room, door
        yield CARVED, first


KINDS = {
    START: Kind(
        "start",
        Phrase("Start at {cell}"),
        Phrase("Carve the middle room, {cell}. It is the whole maze so far."),
        (mark(ROAD),),
    ),
    BEGIN: Kind(
        "begin",
        Phrase("Walk from {cell}"),
        Phrase("{cell} is the first room that is not in the maze yet. Begin a walk there."),
        (Add("walk"), mark(ROUTE), Set("parent", NOTHING), *STAND_THERE),
    ),
    WALK: Kind(
        "walk",
        Phrase("Go {way} to {cell}"),
        Phrase("Go {way} to {cell}, at random. It is not in the maze, so the walk goes on."),
        (Add("walk"), *mark_both(ROUTE), *THREAD_THROUGH_DOOR, *STAND_THERE),
    ),
    CROSS: Kind(
        "cross",
        Phrase("Go {way} to {cell} again"),
        Phrase("Go {way} to {cell}, at random. It is on the walk already, so that closes a loop."),
        (Set("symbol", ROUTE, "door"), MOVE_THERE),
    ),
    ERASE: silent(Remove("walk"), *mark_both(WALL)),
    ERASED: Kind(
        "erase",
        Phrase("Erase the loop"),
        Phrase("Erase the loop, so that the maze never gets one. The walk goes on from {cell}."),
        (Set("symbol", WALL, "door"), *STAND_THERE),
    ),
    MEET: Kind(
        "meet",
        Phrase("Meet the maze at {cell}"),
        Phrase("Go {way} to {cell}, at random. It is in the maze, so the walk is over."),
        (Set("symbol", ROUTE, "door"), *THREAD_THROUGH_DOOR, *STAND_THERE),
    ),
    CARVE: silent(Remove("walk"), *mark_both(ROAD)),
    CARVED: Kind(
        "carve",
        Phrase("Carve from {cell}"),
        Phrase(
            "Carve the walk from {cell}. Its only door to the maze is at its end, so no loop forms."
        ),
        (Point("head", NOTHING), Point("tip", NOTHING)),
    ),
}

WILSON = Generator(
    name="wilson",
    title=Phrase("Wilson"),
    about=Phrase("Random walks, which make every possible maze equally likely."),
    join=wander,
    kinds=KINDS,
    panel=Panel("walk", Phrase("Walk"), Phrase("Newest on top"), top="newest"),
    legend=Legend(GROUND | {ROUTE: Symbol("2", ROUTE, Phrase("on the walk"))}),
)
