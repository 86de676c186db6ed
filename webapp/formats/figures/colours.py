"""The colours and the mud's texture, which the PNG and the SVG share."""

from webapp.formats.mud import MUD, muddy_map
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, Maze

COLOURS = {ROAD: "#fffdf8", WALL: "#23252f", ROUTE: "#f7b64a", DEAD_END: "#cfc9de", GOAL: "#0b7a75"}
WITH_MUD = COLOURS | {MUD: "#e6d3b3"}
SPECK_COLOUR = "#a0601e"
"""Mud's texture. A PNG's reader knows mud by this very colour, at the centre of a cell."""
SPECKS = ((0.22, 0.22), (0.78, 0.22), (0.22, 0.78), (0.78, 0.78))
START_COLOUR = "#9a5400"
RULE_COLOUR = "#e4dfd3"


def tinted_map(maze: Maze, final: bytes | None) -> bytes:
    """A map in which mud has a colour of its own, until a search gives it another."""
    bare = muddy_map(maze)
    if not (final and maze.mud):
        return final or bare
    return bytes(digit or under for digit, under in zip(final, bare, strict=True))
