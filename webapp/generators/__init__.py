"""Seeded maze generators. docs/generators.md describes them."""

from random import Random

from webapp.generators.backtracker import BACKTRACKER
from webapp.generators.base import Generator
from webapp.generators.division import DIVISION
from webapp.generators.kruskal import KRUSKAL
from webapp.generators.prim import PRIM
from webapp.generators.scatter import Scatter
from webapp.generators.wilson import WILSON
from webapp.maze import Maze, MazeError, check_size, quote
from webapp.translations import series, tr

PERFECT = {each.name: each for each in (BACKTRACKER, PRIM, KRUSKAL, WILSON, DIVISION)}
"""These leave exactly one route from any room to any other, and can be watched."""
GENERATORS: dict[str, Generator | Scatter] = {**PERFECT, "scatter": Scatter()}


def generate(name: str, rows: int, cols: int, seed: int, loops: int = 0) -> Maze:
    """A maze that has a route. `loops` is the percentage of its inner walls to open again."""
    if name not in GENERATORS:
        raise MazeError(
            tr(
                "{name} is not a generator. Use one of {names}.",
                name=quote(name),
                names=series(GENERATORS),
            )
        )
    check_size(rows, cols)
    if seed < 0:
        raise MazeError(tr("The seed must be a whole number, 0 or more."))
    if not 0 <= loops <= 100:
        raise MazeError(tr("Loops must be a percentage, from 0 to 100."))
    return GENERATORS[name].maze(rows, cols, loops / 100, Random(seed).random)
