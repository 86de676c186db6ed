"""Small mazes to begin with. Each makes one point about searching."""

from dataclasses import dataclass, replace

from webapp.maze import CLASSIC, Maze
from webapp.translations import Phrase


@dataclass(frozen=True)
class Example:
    """A maze, and what to watch for in it."""

    title: str
    point: str
    maze: Maze


def _drawn(picture: str) -> Maze:
    """A maze from rows of # for wall, . for road and ~ for mud, with S and G for its ends."""
    rows = picture.split()
    place = {mark: (row, col) for row, line in enumerate(rows) for col, mark in enumerate(line)}
    walls = [[mark == "#" for mark in line] for line in rows]
    mud = bytes(mark == "~" for line in rows for mark in line)
    return replace(Maze.from_rows(walls, place["S"], place["G"]), mud=mud)


BETWEEN_WALLS = _drawn(".#. .S# G..")
"""From its start, each rule for moving allows different moves."""


EXAMPLES = {
    "classic": Example(
        Phrase("The classic"),
        Phrase("Backtracking finds a route of 11 moves. The shortest has 9."),
        CLASSIC,
    ),
    "dead-end": Example(
        Phrase("A long dead end"),
        Phrase(
            "Down comes first, so the search winds all the way into the spiral. Watch it back out."
        ),
        _drawn("""
            ###########
            #S.......G#
            #.#########
            #.#.......#
            #.#.#####.#
            #.#.#...#.#
            #.#.###.#.#
            #.#.....#.#
            #.#######.#
            #.........#
            ###########
        """),
    ),
    "next-door": Example(
        Phrase("The goal next door"),
        Phrase(
            "The goal is one move away, but backtracking takes 27. Put right first in the order."
        ),
        _drawn("""
            ###########
            #...SG....#
            #.##.####.#
            #.##.#....#
            #....#.####
            ####.#....#
            #....####.#
            #.##......#
            ###########
        """),
    ),
    "no-route": Example(
        Phrase("No way in"),
        Phrase(
            "To be sure that there is no route, a search must try every cell that it can reach."
        ),
        _drawn("""
            ###########
            #S..#.....#
            #.#...###.#
            #.#.##..#.#
            #...#.G.#.#
            #.#.#..##.#
            #.#.###...#
            #.......#.#
            ###########
        """),
    ),
    "no-border": Example(
        Phrase("No border"),
        Phrase(
            "Outside the grid counts as wall. Code that forgets to check will step off the edge."
        ),
        _drawn("""
            S..#.....
            .#.#.###.
            .#...#...
            .#####.##
            ...#...#.
            ##.#.###.
            ...#....G
        """),
    ),
    "trap": Example(
        Phrase("A trap for A*"),
        Phrase(
            "A* heads straight for the goal, so it fills the cup before it goes round. "
            "Its route is still a shortest one."
        ),
        _drawn("""
            ###############
            #.............#
            #...#######...#
            #.........#...#
            #.........#...#
            #S........#..G#
            #.........#...#
            #.........#...#
            #...#######...#
            #.............#
            ###############
        """),
    ),
    "room": Example(
        Phrase("An empty room"),
        Phrase("Only 16 cells, and already 184 routes. Choose All routes to see every one."),
        _drawn("""
            ######
            #S...#
            #....#
            #....#
            #...G#
            ######
        """),
    ),
    "mud": Example(
        Phrase("A patch of mud"),
        Phrase(
            "Straight through is shortest, but round is cheapest. "
            "Compare Breadth-first with Dijkstra."
        ),
        _drawn("""
            #############
            #...........#
            #....~~~....#
            #...~~~~~...#
            #.S.~~~~~.G.#
            #...~~~~~...#
            #...~~~~~...#
            #....~~~....#
            #############
        """),
    ),
    "island": Example(
        Phrase("An island"),
        Phrase(
            "The walls round the goal touch no other wall, so the Wall follower never gets there."
        ),
        _drawn("""
            ###########
            #S..#.....#
            #.#.#.###.#
            #.#.......#
            #.#.#####.#
            #...#.G.#.#
            ###.#.###.#
            #.........#
            ###########
        """),
    ),
}
