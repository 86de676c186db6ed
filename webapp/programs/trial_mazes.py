"""Other mazes for her program: of the same size, with the same ends and the same outer wall."""

from collections import Counter, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from random import Random

from webapp.maze import MOVES, ROAD, WALL, WORD_OF_MOVE, Cell
from webapp.movement import Way
from webapp.programs.study import SeenMaze

SOLVABLE, UNSOLVABLE = 100, 10
# The share of cells that are wall, in turn. None is a perfect maze.
DENSITIES = (None, 0.3, 0.45, 0.15, 0.6, None, 0.38, 0.22, 0.5, 0.08)
MOST_DOORS, MOST_MARKS = 4, 4


@dataclass(frozen=True)
class Plot:
    """Her maze as ground to build on. Cells are places in `walls`, row after row."""

    cols: int
    walls: bytes
    free: bytes
    """1 for each cell that a trial may change."""
    start: int
    goal: int
    diagonals: bool = False

    @cached_property
    def free_cells(self) -> list[int]:
        """The cells that a trial may change."""
        return [cell for cell, is_free in enumerate(self.free) if is_free]

    @cached_property
    def _ways(self) -> list[Way]:
        return list(WORD_OF_MOVE if self.diagonals else MOVES.values())

    def beside(self, cell: int) -> Iterator[int]:
        """A cell's neighbours."""
        row, col = divmod(cell, self.cols)
        for down, right in self._ways:
            if 0 <= row + down < len(self.walls) // self.cols and 0 <= col + right < self.cols:
                yield cell + down * self.cols + right


def plot_of(maze: SeenMaze, start: Cell, goal: Cell, visited: Collection[Cell]) -> Plot:
    """Her ends and her marks stay, and so does whatever frames the maze."""
    rows, cols = _inside_the_frame(maze, {start, goal}, set(visited))
    counts = Counter(maze.symbols)
    roads = [symbol for symbol, _ in counts.most_common() if maze.roles[symbol] == "road"]
    kept = {symbol for symbol in roads[1:] if counts[symbol] <= MOST_MARKS} | {""}
    kept |= {symbol for symbol, role in maze.roles.items() if role in ("start", "goal")}
    free = bytearray(len(maze.walls))
    for row, col in set(product(rows, cols)) - {start, goal}:
        free[row * maze.cols + col] = maze.symbols[row * maze.cols + col] not in kept
    first, last = (row * maze.cols + col for row, col in (start, goal))
    return Plot(maze.cols, maze.walls, bytes(free), first, last)


def _inside_the_frame(maze: SeenMaze, ends: set[Cell], visited: set[Cell]) -> tuple[range, range]:
    """A program may rely on its outer wall, or keep its maze in a corner of a larger array."""

    def sides(rows: range, cols: range) -> list[tuple[set[Cell], range, range]]:
        """Each side's cells, and what is left without it."""
        return [
            (set(product(rows[:1], cols)), rows[1:], cols),
            (set(product(rows[-1:], cols)), rows[:-1], cols),
            (set(product(rows, cols[:1])), rows, cols[1:]),
            (set(product(rows, cols[-1:])), rows, cols[:-1]),
        ]

    def is_unused(side: set[Cell]) -> bool:
        return all(map(maze.is_road, side)) and not side & (ends | visited)

    rows, cols = range(maze.rows), range(maze.cols)
    while unused := [left for side, *left in sides(rows, cols) if is_unused(side)]:
        rows, cols = unused[0]
    ring = {cell for side, _, _ in sides(rows, cols) for cell in side}
    doors = sum(map(maze.is_road, ring))
    if doors <= max(MOST_DOORS, len(ring) // 10) and 4 * doors <= len(ring):
        return rows[1:-1], cols[1:-1]
    for which in range(4):
        side, *left = sides(rows, cols)[which]
        if not any(map(maze.is_road, side)):
            rows, cols = left
    return rows, cols


def trial_walls(plot: Plot, number: int) -> bytes:
    """The same number always gives the same walls. The first `SOLVABLE` have a route.

    With diagonals, every other one may have a route only for those who cut corners.
    """
    chance = Random(number)
    density = DENSITIES[number % len(DENSITIES)]
    if plot.diagonals and number < SOLVABLE:
        # A winding passage is what needs each of the diagonals.
        plot = replace(plot, diagonals=number % 2 == 1)
        density = None if plot.diagonals else DENSITIES[number // 2 % len(DENSITIES)]
    walls = bytearray(plot.walls)
    for cell in plot.free_cells:
        walls[cell] = density is None or chance.random() < density
    if density is None:
        _dig_a_tree(plot, walls, chance)
    _open_a_route(plot, walls)
    if number >= SOLVABLE:
        _cut_every_route(plot, walls, chance)
    return bytes(walls)


def _dig_a_tree(plot: Plot, walls: bytearray, chance: Random) -> None:
    """Dig on wherever that joins no two passages, and go back where it would."""
    path, dug = [plot.start], {plot.start}
    while path:
        ways = [
            cell
            for cell in plot.beside(path[-1])
            if plot.free[cell] and cell not in dug and len(dug & {*plot.beside(cell)}) == 1
        ]
        if ways:
            path.append(chance.choice(ways))
            dug.add(path[-1])
            walls[path[-1]] = ROAD
        else:
            path.pop()


def _open_a_route(plot: Plot, walls: bytearray) -> None:
    """Take away few walls: the search goes through one only when it has run out of road."""
    came_from, frontier = {plot.start: plot.start}, deque([plot.start])
    while frontier and plot.goal not in came_from:
        here = frontier.popleft()
        for cell in plot.beside(here):
            if cell not in came_from and (plot.free[cell] or cell == plot.goal):
                came_from[cell] = here
                (frontier.append if walls[cell] else frontier.appendleft)(cell)
    cell = came_from.get(plot.goal, plot.start)
    while cell != plot.start:
        walls[cell] = ROAD
        cell = came_from[cell]


def _cut_every_route(plot: Plot, walls: bytearray, chance: Random) -> None:
    """Wall up all the cells at one distance from the start."""
    rings, seen = [{plot.start}], {plot.start}
    while rings[-1] and plot.goal not in seen:
        rings.append({x for cell in rings[-1] for x in plot.beside(cell) if not walls[x]} - seen)
        seen |= rings[-1]
    if cuts := [ring for ring in rings[1:] if all(plot.free[cell] for cell in ring)]:
        for cell in chance.choice(cuts[len(cuts) // 2 :]):
            walls[cell] = WALL
