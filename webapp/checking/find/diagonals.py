"""Is "DR" two moves or one? In "DR D R" it is one. In "DRDR" nothing tells."""

from collections.abc import Sequence, Set

from webapp.checking.task import Task
from webapp.maze import DIAGONALS, Cell
from webapp.movement import Way
from webapp.translations import Phrase

ONE_BY_ONE = Phrase("Each letter or word was read as one move, and none as half of a diagonal.")
TWO_OR_ONE = Phrase(
    "These moves can be read in two ways: “DR” may be down and then right, or one diagonal move. "
    "Put a comma after each move, or print the route as a list of cells."
)


def in_pairs(ways: Sequence[Way], glued: Set[int]) -> list[list[Way]] | None:
    """The moves with each glued pair as one. None unless all that is glued makes diagonals."""
    if not glued or any(at + 1 in glued or not _make_a_diagonal(ways, at) for at in glued):
        return None
    return [
        list(ways[at : at + 1 + (at + 1 in glued)]) for at in range(len(ways)) if at not in glued
    ]


def together(ways: Sequence[Way]) -> Way:
    """The one move that goes as far as these."""
    return sum(down for down, _ in ways), sum(right for _, right in ways)


def corners(ways: Sequence[Way], glued: Set[int]) -> set[int]:
    """The places of the cells that a walk would skip, if two of its moves were meant as one."""
    return {at for at in glued if _make_a_diagonal(ways, at)}


def may_be_a_route(maze: Task, cells: Sequence[Cell], may_skip: Set[int]) -> bool:
    """Whether the cells lead to a goal on road, once some of these are skipped."""
    reached = {0}
    for at in range(1, len(cells)):
        skips = at - 1 in may_skip and at - 2 in reached and maze.is_move(cells[at - 2], cells[at])
        if maze.is_road(cells[at]) and (at - 1 in reached or skips):
            reached.add(at)
    return len(cells) - 1 in reached and cells[-1] in maze.goals


def _make_a_diagonal(ways: Sequence[Way], at: int) -> bool:
    return together(ways[at - 1 : at + 1]) in DIAGONALS
