"""The checker's verdict on the map that a program leaves behind."""

from collections.abc import Sequence

from webapp.checking import Rules, Verdict, check
from webapp.maze import Maze, MazeError
from webapp.movement import Movement
from webapp.programs.study import SeenMaze
from webapp.programs.watching.directions import movements_that_fit
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.searches import Attempt
from webapp.translations import speaking
from webapp.translations.catalogues import ENGLISH

LEGEND = set("01236")


def verdict_on(attempt: Attempt, grids: Grids) -> Verdict | None:
    """The checker's verdict on the final map, if that is in our legend and her rule is clear."""
    maze = attempt.maze
    written = {touch.symbol for touch in attempt.track.marks if touch.grid in maze.grids}
    rows = grids.contents(min(maze.grids), len(grids.events))
    final = {symbol for row in rows for symbol in row}
    if not (_in_our_legend(maze) and "2" in written and final <= LEGEND) or len(maze.grids) > 1:
        return None
    if not (maze.start and maze.goal):
        return None
    claim = "Found no route.\n" if attempt.reached is False and "2" not in final else ""
    output = claim + "\n".join(map(" ".join, rows))
    movements = movements_that_fit(attempt.search.directions, grids.events)
    try:
        ours = Maze(maze.rows, maze.cols, maze.walls, maze.start, maze.goal)
        if len(movements) > 1 and _rules_disagree(ours, output, movements):
            return None
        verdict = check(ours, output, rules=Rules(movement=movements[0]))
    except MazeError:
        return None
    # The checker sees only the map, and another fault can leave the same one.
    if verdict.mistake == "one-direction" and _tries_another_way(attempt):
        return None
    # The checker's rules are those of recursive backtracking. Other searches need not keep them.
    redrawn = grids.changed(min(maze.grids), attempt.search.ends + 1, len(grids.events))
    return verdict if verdict.correct or (attempt.search.recursive and not redrawn) else None


def _rules_disagree(maze: Maze, output: str, movements: Sequence[Movement]) -> bool:
    """The verdicts are compared in English, so that no translation can change the answer."""
    with speaking(ENGLISH):
        return len({check(maze, output, rules=Rules(movement=x)).message for x in movements}) > 1


def _tries_another_way(attempt: Attempt) -> bool:
    """Whether it makes a further call from a cell, or looks round again, after a dead end."""
    stays, track = attempt.search.stays, attempt.track
    back = min((stay.left for stay in stays if stay.entered and stay.left), default=None)
    if back is None:
        return False
    looks = (touch for touch in track.accesses if touch.is_look and touch.cell != touch.stay.cell)
    return any(stay.moment > back for stay in stays) or any(look.moment > back for look in looks)


def _in_our_legend(maze: SeenMaze) -> bool:
    return maze.roles.items() <= {"0": "road", "1": "wall"}.items()
