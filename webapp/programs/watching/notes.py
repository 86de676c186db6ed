"""What is worth saying about a run, though it is no fault."""

from collections import Counter
from collections.abc import Iterator, Sequence

from webapp.formats.wording import ROLE_WORDS
from webapp.maze import DIAGONALS, WORD_OF_MOVE, label
from webapp.movement import way_between
from webapp.programs.events import Call, Equal, Line
from webapp.programs.recording import Recording
from webapp.programs.study import Rule
from webapp.programs.watching.directions import rule_for
from webapp.programs.watching.faults import only_down_and_right, way_not_taken
from webapp.programs.watching.searches import Attempt
from webapp.translations import Phrase, sentences, series, tr
from webapp.translations.nouns import count

NO_MAZE = Phrase(
    "No maze was seen. Mazetrace watches for a grid that is read as maze[row][col]. "
    "The lines and the output are still replayed."
)
NO_SEARCH = Phrase(
    "The maze was seen, but no search that moves through it from a cell to its neighbours."
)
NO_GOAL = Phrase("No single goal was seen. If it has one, name it, to learn whether it gives up.")
WHY_UNEQUAL = {
    "python": Phrase(
        "They may differ in type: the text '1' is not the number 1, nor is a tuple a list."
    ),
    "java": Phrase("Objects are equal only by an equals() of their own class, and never by ==."),
}
DIAGONALS_SEEN = {
    Rule.NO_CORNERS: Phrase("It tries diagonals too, and was not seen to cut a corner."),
    Rule.ONE_CORNER: Phrase("It moves diagonally too, even past the corner of a wall."),
    Rule.EIGHT: Phrase("It moves diagonally too, even between two walls."),
}
NEEDS = {
    Rule.ONE_CORNER: Phrase("a diagonal move past the corner of a wall"),
    Rule.EIGHT: Phrase("a diagonal move between two walls"),
}
BUSY_LINES = 5000
"""A program that had to be stopped after fewer was not busy in a loop of its own."""


def notes_on_the_end(recording: Recording) -> Iterator[str]:
    """Why it did not run to its end, where no finding says so."""
    end = recording.end
    if end.how == "module":
        said = end.message.removeprefix("ModuleNotFoundError: ").rstrip(".")
        yield tr("It needs a module that is not here. {error}.", error=said)
    elif end.how == "input":
        yield tr(
            "It asked for input that it was not given, on {line}: "
            "{error}. Give it the file, arguments or input that it needs.",
            line=recording.name_of(end.line),
            error=end.message.rstrip("."),
        )
    elif end.how == "raised":
        yield tr("It did not reach a goal, and said so by an exception: {error}", error=end.message)
    elif end.how == "finished" and end.message:
        yield tr("It exited with the message: {text}", text=end.message)
    elif end.how in ("budget", "stopped"):
        yield _how_far_it_got(recording)


def _how_far_it_got(recording: Recording) -> str:
    lines = [event.line for event in recording.events if isinstance(event, Line)]
    if recording.end.how == "stopped":
        how = Phrase("It was stopped after {lines}, so the replay is only its beginning.")
    else:
        how = Phrase(
            "It was still running, and was cut off, after {lines}, "
            "so the replay is only its beginning."
        )
    where = ""
    if len(lines) >= BUSY_LINES:
        [(line, _)] = Counter(lines[-1000:]).most_common(1)
        where = tr("It was last busy around {line}.", line=recording.name_of(line))
    elif lines:
        last = recording.name_of(lines[-1])
        where = tr("One slow line may have held it up, at or after {line}.", line=last)
    return sentences(tr(how, lines=count(len(lines), "line")), where)


def why_no_maze(recording: Recording) -> str:
    """A search that is written, but never begun, is the likeliest cause."""
    own_files = {file.name for file in recording.files}
    called = any(isinstance(x, Call) and x.name not in own_files for x in recording.events)
    if recording.end.how == "finished" and not called and "def " in recording.files[0].text:
        return tr(
            "No maze was seen. None of its functions was called, so call the one that searches."
        )
    return str(NO_MAZE)


def look_alikes(attempt: Attempt, recording: Recording) -> Iterator[str]:
    """The first comparison of two values that read the same and were not equal."""
    for moment, _, event in attempt.track.deeds:
        if isinstance(event, Equal) and event.left == event.right and not event.same:
            compared = tr(
                "{line} compared {left} with {right}, and they were not equal.",
                line=recording.name_of(recording.line_at(moment), capital=True),
                left=event.left,
                right=event.right,
            )
            yield sentences(compared, WHY_UNEQUAL[recording.language])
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
        yield tr(
            "The program makes {number} searches. The board follows only one of them.",
            number=others + 1,
        )
    if attempt.ends.backwards:
        yield tr("It searches backwards, from the goal to the start.")
    if search.directions.are_eight:
        yield str(DIAGONALS_SEEN[search.directions.strictest])
    if search.from_both_ends:
        yield tr("It searches from both ends, so it reaches the goal when the two searches meet.")
    on_walls = [
        tr("The {end} {cell} is on a wall.", end=end, cell=label(cell))
        for end, cell in ((ROLE_WORDS["start"], maze.start), (ROLE_WORDS["goal"], maze.goal))
        if cell and not maze.is_road(cell)
    ]
    yield from on_walls
    if maze.goal and not maze.is_road(maze.goal) and maze.is_road(swapped := maze.goal[::-1]):
        yield tr("{cell} is road. Are the goal's row and column swapped?", cell=label(swapped))
    # A search that crashed or was cut off may not have come to its other ways yet.
    complete = attempt.is_complete(recording)
    if attempt.ends.target is None and attempt.goal_outside:
        yield tr(
            "It seems to wait for the goal {goal}, which is outside the maze. "
            "The last cell is {last}.",
            goal=label(attempt.goal_outside),
            last=label((maze.rows - 1, maze.cols - 1)),
        )
    elif attempt.ends.target is None:
        yield str(NO_GOAL)
    elif attempt.reached is None and not search.from_both_ends:
        yield tr("It came as far as the goal. Whether it noticed cannot be told.")
    elif complete and not attempt.reached and attempt.has_route and only_down_and_right(attempt):
        yield tr(
            "It only ever moves down and right. That may be meant, but it misses a route here."
        )
    elif not attempt.reached and not on_walls and attempt.has_route is False:
        yield tr("This maze has no route: walls cut the goal off from the start.")
    elif not attempt.reached and attempt.has_route and search.misled:
        yield tr(
            "It follows the wall on its {hand}, which did not lead it to the goal, "
            "though there is a route. That is no fault: a wall follower cannot solve every maze.",
            hand=search.misled,
        )
    entries = sum(stay.entered for stay in search.stays)
    cut_off = recording.end.how != "finished" and not attempt.is_over
    if cut_off and entries > 20 * len(search.visited) > 0:
        yield tr(
            "It entered {cells} {times:,} times. "
            "To try every route, or to forget dead ends, can take longer than anyone could wait.",
            cells=count(len(search.visited), "cell"),
            times=entries,
        )


def doubts_about_the_rule(attempt: Attempt) -> Iterator[str]:
    """What is right under one rule for moving that fits the run, and a fault under another."""
    search, target = attempt.search, attempt.ends.target
    tried = [word for way, word in WORD_OF_MOVE.items() if way in search.directions.tried]
    if search.directions.diagonals and not search.directions.are_eight:
        diagonal = next(word for word in tried if word in DIAGONALS.values())
        yield tr(
            "It tried only these ways: {ways}. That is too few to show eight "
            "directions. If it is meant to have four, {way} is a slip.",
            ways=series(tried),
            way=diagonal,
        )
    needed = None if attempt.reached else attempt.rule_needed
    if target and needed and needed > search.directions.strictest:
        door = way_not_taken(attempt.maze, set(search.visited) - {target}, target, needed)
        if door and rule_for(attempt.maze, *door) > search.directions.strictest:
            needs = tr(
                "Every route here needs {move}, such as {way} from {cell}.",
                move=NEEDS[needed],
                way=WORD_OF_MOVE[way_between(*door)],
                cell=label(door[0]),
            )
        else:
            needs = tr("Every route here needs {move}.", move=NEEDS[needed])
        yield sentences(
            needs, tr("If your rule forbids that, there is no route. If not, it missed one.")
        )
