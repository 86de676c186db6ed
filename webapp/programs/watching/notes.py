"""What is worth saying about a run, though it is no fault; and the checker's verdict on it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from webapp.checking import Rules, Verdict, check
from webapp.maze import DIAGONALS, WORD_OF_MOVE, Maze, MazeError, label
from webapp.movement import way_between
from webapp.programs.events import Call, Equal, Line
from webapp.programs.recording import Recording
from webapp.programs.study import Rule, SeenMaze
from webapp.programs.watching.directions import movements_that_fit, rule_for
from webapp.programs.watching.faults import only_down_and_right, way_not_taken
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.searches import Attempt
from webapp.translations.nouns import count

NO_MAZE = (
    "No maze was seen. Mazetrace watches for a grid that is read as maze[row][col]. "
    "The lines and the output are still replayed."
)
NO_SEARCH = "The maze was seen, but no search that moves through it from a cell to its neighbours."
NO_GOAL = "No single goal was seen. If it has one, name it, to learn whether it gives up."
WHY_UNEQUAL = {
    "python": "They may differ in type: the text '1' is not the number 1, nor is a tuple a list.",
    "java": "Objects are equal only by an equals() of their own class, and never by ==.",
}
DIAGONALS_SEEN = {
    Rule.NO_CORNERS: "It tries diagonals too, and was not seen to cut a corner.",
    Rule.ONE_CORNER: "It moves diagonally too, even past the corner of a wall.",
    Rule.EIGHT: "It moves diagonally too, even between two walls.",
}
NEEDS = {
    Rule.ONE_CORNER: "a diagonal move past the corner of a wall",
    Rule.EIGHT: "a diagonal move between two walls",
}
LEGEND = set("01236")
BUSY_LINES = 5000
"""A program that had to be stopped after fewer was not busy in a loop of its own."""


def notes_on_the_end(recording: Recording) -> Iterator[str]:
    """Why it did not run to its end, where no finding says so."""
    end = recording.end
    if end.how == "module":
        said = end.message.removeprefix("ModuleNotFoundError: ").rstrip(".")
        yield f"It needs a module that is not here. {said}."
    elif end.how == "input":
        yield (
            f"It asked for input that it was not given, on {recording.name_of(end.line)}: "
            f"{end.message.rstrip('.')}. Give it the file, arguments or input that it needs."
        )
    elif end.how == "raised":
        yield f"It did not reach a goal, and said so by an exception: {end.message}"
    elif end.how == "finished" and end.message:
        yield f"It exited with the message: {end.message}"
    elif end.how in ("budget", "stopped"):
        lines = [event.line for event in recording.events if isinstance(event, Line)]
        says = (
            "It was stopped" if end.how == "stopped" else "It was still running, and was cut off,"
        )
        says += f" after {count(len(lines), 'line')}, so the replay is only its beginning."
        if len(lines) >= BUSY_LINES:
            [(line, _)] = Counter(lines[-1000:]).most_common(1)
            says += f" It was last busy around {recording.name_of(line)}."
        elif lines:
            says += (
                f" One slow line may have held it up, at or after {recording.name_of(lines[-1])}."
            )
        yield says


def why_no_maze(recording: Recording) -> str:
    """A search that is written, but never begun, is the likeliest cause."""
    own_files = {file.name for file in recording.files}
    called = any(isinstance(x, Call) and x.name not in own_files for x in recording.events)
    if recording.end.how == "finished" and not called and "def " in recording.files[0].text:
        return "No maze was seen. None of its functions was called, so call the one that searches."
    return NO_MAZE


def look_alikes(attempt: Attempt, recording: Recording) -> Iterator[str]:
    """The first comparison of two values that read the same and were not equal."""
    for moment, _, event in attempt.track.deeds:
        if isinstance(event, Equal) and event.left == event.right and not event.same:
            line = recording.name_of(recording.line_at(moment), "Line")
            yield (
                f"{line} compared {event.left} with {event.right}, and they were not equal. "
                + WHY_UNEQUAL[recording.language]
            )
            return


def notes_on_the_search(
    attempt: Attempt, searches: Sequence[Attempt], recording: Recording
) -> Iterator[str]:
    """What she may not expect of the search."""
    maze, search = attempt.maze, attempt.search
    # Two that take turns are parts of one search.
    others = sum(
        each.ends < search.stays[0].moment or search.ends < each.stays[0].moment
        for each in (other.search for other in searches)
    )
    if others:
        yield f"The program makes {others + 1} searches. The board follows only one of them."
    if attempt.ends.backwards:
        yield "It searches backwards, from the goal to the start."
    if search.directions.are_eight:
        yield DIAGONALS_SEEN[search.directions.strictest]
    if search.from_both_ends:
        yield "It searches from both ends, so it reaches the goal when the two searches meet."
    on_walls = [
        f"The {name} {label(cell)} is on a wall."
        for name, cell in (("start", maze.start), ("goal", maze.goal))
        if cell and not maze.is_road(cell)
    ]
    yield from on_walls
    if attempt.ends.target is None and attempt.goal_outside:
        yield (
            f"It seems to wait for the goal {label(attempt.goal_outside)}, which is outside the "
            f"maze. The last cell is {label((maze.rows - 1, maze.cols - 1))}."
        )
    elif attempt.ends.target is None:
        yield NO_GOAL
    elif attempt.reached is None and not search.from_both_ends:
        yield "It came as far as the goal. Whether it noticed cannot be told."
    elif not attempt.reached and attempt.has_route and only_down_and_right(attempt):
        yield "It only ever moves down and right. That may be meant, but it misses a route here."
    elif not attempt.reached and not on_walls and attempt.has_route is False:
        yield "This maze has no route: walls cut the goal off from the start."
    elif not attempt.reached and attempt.has_route and search.misled:
        yield (
            f"It follows the wall on its {search.misled}, which did not lead it to the goal, "
            "though there is a route. That is no fault: a wall follower cannot solve every maze."
        )
    entries = sum(stay.entered for stay in search.stays)
    cut_off = recording.end.how != "finished" and not attempt.is_over
    if cut_off and entries > 20 * len(search.visited) > 0:
        yield (
            f"It entered {count(len(search.visited), 'cell')} {entries:,} times. "
            "To try every route, or to forget dead ends, can take longer than anyone could wait."
        )


def doubts_about_the_rule(attempt: Attempt) -> Iterator[str]:
    """What is right under one rule for moving that fits the run, and a fault under another."""
    search, target = attempt.search, attempt.ends.target
    tried = [word for way, word in WORD_OF_MOVE.items() if way in search.directions.tried]
    if search.directions.diagonals and not search.directions.are_eight:
        diagonal = next(word for word in tried if word in DIAGONALS.values())
        yield (
            f"It tried only these ways: {', '.join(tried)}. That is too few to show eight "
            f"directions. If it is meant to have four, {diagonal} is a slip."
        )
    needed = None if attempt.reached else attempt.rule_needed
    if target and needed and needed > search.directions.strictest:
        says = f"Every route here needs {NEEDS[needed]}"
        door = way_not_taken(attempt.maze, set(search.visited) - {target}, target, needed)
        if door and rule_for(attempt.maze, *door) > search.directions.strictest:
            says += f", such as {WORD_OF_MOVE[way_between(*door)]} from {label(door[0])}"
        yield f"{says}. If your rule forbids that, there is no route. If not, it missed one."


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
    try:
        ours = Maze(maze.rows, maze.cols, maze.walls, maze.start, maze.goal)
        verdict, *others = (
            check(ours, claim + "\n".join(map(" ".join, rows)), rules=Rules(movement=movement))
            for movement in movements_that_fit(attempt.search.directions, grids.events)
        )
    except MazeError:
        return None
    if any(other.message != verdict.message for other in others):
        return None
    # The checker sees only the map, and another fault can leave the same one.
    if verdict.mistake == "one-direction" and _tries_another_way(attempt):
        return None
    # The checker's rules are those of recursive backtracking. Other searches need not keep them.
    redrawn = grids.changed(min(maze.grids), attempt.search.ends + 1, len(grids.events))
    return verdict if verdict.correct or (attempt.search.recursive and not redrawn) else None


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
