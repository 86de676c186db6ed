"""Small mazes to begin with. Each makes one point about searching."""

from dataclasses import dataclass, replace

from webapp.maze import CLASSIC, Maze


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
        "The classic",
        "Backtracking finds a route of 11 moves. The shortest has 9.",
        CLASSIC,
    ),
    "dead-end": Example(
        "A long dead end",
        "Down comes first, so the search winds all the way into the spiral. Watch it back out.",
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
        "The goal next door",
        "The goal is one move away, but backtracking takes 27. Put right first in the order.",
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
        "No way in",
        "To be sure that there is no route, a search must try every cell that it can reach.",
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
        "No border",
        "Outside the grid counts as wall. Code that forgets to check will step off the edge.",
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
        "A trap for A*",
        "A* heads straight for the goal, so it fills the cup before it goes round. "
        "Its route is still a shortest one.",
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
        "An empty room",
        "Only 16 cells, and already 184 routes. Choose All routes to see every one.",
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
        "A patch of mud",
        "Straight through is shortest, but round is cheapest. Compare Breadth-first with Dijkstra.",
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
        "An island",
        "The walls round the goal touch no other wall, so the Wall follower never gets there.",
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
