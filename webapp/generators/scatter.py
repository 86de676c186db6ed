"""Scattered walls. It has no rooms, and no steps worth watching."""

from webapp.generators.site import Chance
from webapp.maze import ROAD, Maze
from webapp.translations import Phrase

SCATTERED_SHARE = 0.33


class Scatter:
    """The one generator whose mazes have many routes."""

    title = Phrase("Scattered walls")
    about = Phrase("Open ground with many routes.")

    def maze(self, rows: int, cols: int, loops: float, chance: Chance) -> Maze:
        """Drop walls anywhere, then clear one random staircase from corner to corner."""
        share = SCATTERED_SHARE * (1 - loops)
        walls = bytearray(chance() < share for _ in range(rows * cols))
        down, right = rows - 1, cols - 1
        walls[0] = ROAD
        while down or right:
            walls[down * cols + right] = ROAD
            if chance() * (down + right) < down:
                down -= 1
            else:
                right -= 1
        return Maze(rows, cols, bytes(walls), (0, 0), (rows - 1, cols - 1))
