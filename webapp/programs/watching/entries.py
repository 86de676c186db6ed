"""At which of its stays a search entered the cell, and did not just turn away."""

from webapp.maze import Cell
from webapp.programs.study import SeenMaze, Stay
from webapp.programs.watching.ends import Arrival
from webapp.programs.watching.tracks import Track, is_near


def with_entries(track: Track, maze: SeenMaze, target: Cell | None, arrival: Arrival) -> list[Stay]:
    """The stays, each knowing whether it was entered, and one on the goal if that was reached."""
    stays = list(track.stays)
    if len(stays) > 1 and not (stays[-1].parent or stays[-1] in track.went_on):
        stays.pop()  # The variables have gone on to another use.
    marked = {touch.stay for touch in track.marks if touch.cell == touch.stay.cell}
    touching = {touch.stay for touch in track.accesses}
    # A search that looks before it goes has entered each cell that it comes to.
    looks_ahead = any(touch.is_look and touch.cell != touch.stay.cell for touch in track.accesses)
    looks_first = looks_ahead and all(maze.is_road(stay.cell) for stay in stays)
    only_walks = track.only_walks
    visited = set()
    for stay in stays:
        # A call on row -1 that returns at once has not been to the last row.
        cell = maze.reached_by(stay.cell) if stay in touching else stay.cell
        is_new = cell not in visited and (looks_first or bool(arrival.reached and cell == target))
        is_taken = (stay in marked or only_walks) and maze.is_road(cell)
        stay.entered = maze.holds(cell) and (stay in track.went_on or is_new or is_taken)
        if stay.entered:
            visited.add(cell)
    if arrival.reached and target and target not in visited:
        _step_on(target, arrival.moment, stays)
    return stays


def _step_on(goal: Cell, moment: int, stays: list[Stay]) -> None:
    """Some searches stop as soon as they see the goal beside them."""
    before = [stay for stay in stays if stay.moment < moment]
    parent = next((x for x in reversed(before) if x.entered and is_near(x.cell, goal)), None)
    left = parent.left if parent else None
    stays.insert(len(before), Stay(moment, goal, parent, entered=True, left=left))
