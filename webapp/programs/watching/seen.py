"""From a grid, its roles and its ends to the maze that is shown."""

from collections.abc import Mapping

from webapp.formats import Role
from webapp.formats.wording import ROLE_WORDS
from webapp.maze import Cell, MazeError, label
from webapp.programs.study import Corrections, SeenMaze
from webapp.programs.watching.ends import Ends, marked_ends
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.mazes import Snapshot, unsearched_maze
from webapp.programs.watching.roles import find_roles
from webapp.translations import tr
from webapp.translations.nouns import count


def maze_alone(grids: Grids, corrections: Corrections) -> SeenMaze | None:
    """The maze of a program that was not seen to search."""
    snapshot = unsearched_maze(grids, corrections.variable)
    if snapshot is None:
        return None
    ends = marked_ends(snapshot.cells, corrections)
    roles = find_roles(snapshot.cells, (), (), (ends.start, ends.goal))
    return seen_maze(snapshot, roles, ends, corrections)


def seen_maze(
    snapshot: Snapshot,
    roles: Mapping[str, Role],
    ends: Ends,
    corrections: Corrections,
) -> SeenMaze:
    """The maze as it was seen, with the student's corrections."""
    name, moment, cells, grids = snapshot
    rows, cols = (last + 1 for last in max(cells))
    given: dict[Role, Cell | None] = {"start": corrections.start, "goal": corrections.goal}
    for end, cell in given.items():
        if cell and cell not in cells:
            raise MazeError(
                tr(
                    "The {end} {cell} is outside the maze, which has {rows} of {cols:,}.",
                    end=ROLE_WORDS[end],
                    cell=label(cell),
                    rows=count(rows, "row"),
                    cols=cols,
                )
            )
    roles = _corrected(roles, corrections.roles)
    symbols = list(cells.values())
    walls = bytes(roles[symbol] == "wall" for symbol in symbols)
    return SeenMaze(name, rows, cols, symbols, roles, walls, ends.start, ends.goal, grids, moment)


def _corrected(roles: Mapping[str, Role], said: Mapping[str, Role]) -> dict[str, Role]:
    """Of just two symbols, to correct one is to swap them."""
    corrected = {symbol: said.get(symbol, role) for symbol, role in roles.items()}
    plain = [symbol for symbol, role in roles.items() if role in ("wall", "road") and symbol]
    if len(plain) == 2 and corrected[plain[0]] == corrected[plain[1]]:
        for symbol in set(plain) - said.keys():
            if roles[plain[0]] != roles[plain[1]]:
                corrected[symbol] = "road" if roles[symbol] == "wall" else "wall"
    return corrected
