"""Why a program did not come to its end: it went round in circles, or it crashed."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from webapp.maze import Cell, label
from webapp.programs.events import Access, Box, Call, Line, Print
from webapp.programs.recording import Recording
from webapp.programs.study import Finding, Stay
from webapp.programs.watching.grids import Grids, has_index
from webapp.programs.watching.moves import way_to
from webapp.programs.watching.searches import Attempt
from webapp.programs.wording import reason_to_wait
from webapp.translations import Phrase, sentences, tr
from webapp.translations.nouns import count

TURNS = 3
"""It is endless only once it has gone round this often."""
MOST_NAMED = 6
SET = re.compile("set|dict|map", re.IGNORECASE)


def endless(attempt: Attempt, recording: Recording) -> Finding | None:
    """It was still going round the same cells when the stack or the budget ran out."""
    entered = [stay for stay in attempt.search.stays if stay.entered]
    circle = next(filter(None, (_circle(way_to(stay)) for stay in entered[:-20:-1])), None)
    # A program that times its search repeats it too, but reaches the goal each time.
    fixed = circle if attempt.search.recursive else not attempt.reached and _repeating(entered)
    circle = fixed or circle
    if not circle:
        return None
    again = circle[-1]
    cells = list(dict.fromkeys(attempt.maze.reached_by(stay.cell) for stay in circle))
    line = recording.line_at(again.moment - attempt.search.recursive)
    what = _round(cells) if fixed else tr("It comes back to the same cells again and again.")
    if attempt.search.misled:
        why = Phrase(
            "It follows the wall on its {hand}, and that does not lead to the "
            "goal. A wall follower cannot solve every maze, so make it stop when it stands on a "
            "cell facing a way that it has faced there before."
        )
    elif _is_noted(attempt, again.cell, recording):
        why = Phrase("It marks {cell}, but that does not keep {line} from entering it again.")
    else:
        why = Phrase("Nothing marks {cell} as visited, so {line} enters it again.")
    cell = attempt.maze.reached_by(again.cell)
    says = tr(why, hand=attempt.search.misled, cell=label(cell), line=recording.name_of(line))
    return Finding("endless", sentences(what, says), again.moment, line, cell)


def _round(cells: Sequence[Cell]) -> str:
    names = [label(cell) for cell in cells[:MOST_NAMED]] + ["…"] * (len(cells) > MOST_NAMED)
    if len(cells) == 1:
        return tr("It stays on {cell} for ever.", cell=names[0])
    if len(cells) == 2:
        return tr("It goes between {one} and {other} for ever.", one=names[0], other=names[1])
    size, circle = count(len(cells), "cell"), " → ".join(names)
    return tr("It goes round {cells} for ever: {circle}.", cells=size, circle=circle)


def _is_noted(attempt: Attempt, cell: Cell, recording: Recording) -> bool:
    """Whether it ever wrote in this cell, or put it in a set or a dict."""
    sets = {x.box for x in recording.events if isinstance(x, Box) and SET.search(x.type)}
    events = (touch.event for touch in attempt.track.marks if touch.cell == cell)
    return any(isinstance(event, Access) or event.box in sets for event in events)


def stuck(recording: Recording) -> Finding | None:
    """It did exactly the same again and again, down to the value of each variable."""
    moments = [at for at, x in enumerate(recording.events[:-1]) if not isinstance(x, Print)]
    events = [recording.events[moment] for moment in moments]
    period = _period(events[-4000:]) if len(events) > 4000 else None
    lines = sorted({x.line for x in events[-period:] if isinstance(x, Line)}) if period else []
    if not period or not lines:
        return None
    first, last = map(recording.name_of, (lines[0], lines[-1]))
    if first == last:
        what = tr("It repeats {line} for ever.", line=first)
    else:
        what = tr("It repeats from {first} to {last} for ever.", first=first, last=last)
    says = sentences(what, tr("Nothing changes from one turn of the loop to the next."))
    return Finding("endless", says, moments[_begins(events, period) + period], lines[0])


def waits(recording: Recording) -> Finding | None:
    """The recorder stopped it, because it waited for what could never come."""
    end = recording.end
    if end.how != "stopped" or not end.message:
        return None
    line, reason = recording.name_of(end.line, capital=True), reason_to_wait(end.message)
    says = tr("{line} would wait for ever: {reason}.", line=line, reason=reason)
    return Finding("endless", says, len(recording.events) - 1, end.line)


def stepped_off(attempt: Attempt | None, recording: Recording, grids: Grids) -> Finding | None:
    """It stopped on an index outside a grid."""
    events, line = recording.events, recording.end.line
    last = len(events) - 1
    moment = next(
        (at for at in range(last, 0, -1) if isinstance(events[at], Access | Line | Call)), 0
    )
    access = grids.accesses.get(moment)
    if access is None:
        return None
    rows, wraps = grids.contents(access.grid, moment), recording.language == "python"
    if has_index(rows, access.row, access.col) and (wraps or min(access.row, access.col) >= 0):
        return None
    if -len(rows) * wraps <= access.row < len(rows):
        index, size = access.col, len(rows[access.row])
        asked = Phrase(
            "{line} asked for column {index}, but the columns of {grid} run from 0 to {last}."
        )
    else:
        index, size = access.row, len(rows)
        asked = Phrase("{line} asked for row {index}, but the rows of {grid} run from 0 to {last}.")
    place = recording.name_of(line, capital=True)
    says = sentences(
        tr(asked, line=place, index=index, grid=grids.names[access.grid], last=size - 1),
        tr("That stopped it: {error}", error=recording.end.message),
    )
    return Finding("off-the-edge", says, last, line, _last_cell(attempt))


def crash(attempt: Attempt | None, recording: Recording) -> Finding:
    """Any other error, with its real message."""
    end = recording.end
    says = str(end.message)
    if end.line:
        says = tr("{line}: {error}", line=recording.name_of(end.line, capital=True), error=says)
    if end.how == "stack" and attempt and not attempt.is_over:
        error = says.rstrip(".")
        says = tr("{error}. It was not going round in circles, but only too deep.", error=error)
    return Finding("crash", says, len(recording.events) - 1, end.line, _last_cell(attempt))


def _last_cell(attempt: Attempt | None) -> Cell | None:
    """Where the search stood, if it was still under way."""
    if attempt is None or attempt.is_over:
        return None
    stays = (stay for stay in reversed(attempt.search.stays) if stay.entered and not stay.left)
    return next((attempt.maze.reached_by(stay.cell) for stay in stays), None)


def _circle(way: Sequence[Stay]) -> Sequence[Stay] | None:
    """The first turn round the cell that a way comes back to most, if it does so often."""
    cell, times = Counter(stay.cell for stay in way).most_common(1)[0]
    if times < TURNS:
        return None
    first, second = islice((at for at, stay in enumerate(way) if stay.cell == cell), 2)
    return way[first : second + 1]


def _repeating(stays: Sequence[Stay]) -> Sequence[Stay] | None:
    """The first turn of the round that fills the second half of the stays."""
    cells = [stay.cell for stay in stays]
    period = _period(cells[len(cells) // 2 :])
    if period is None:
        return None
    return stays[_begins(cells, period) :][: period + 1]


def _begins(items: Sequence[object], period: int) -> int:
    """Where the repeats begin that run to the end."""
    first = len(items) - period
    while first and items[first - 1] == items[first - 1 + period]:
        first -= 1
    return first


def _period(items: Sequence[object]) -> int | None:
    """The length of the shortest part whose repeats are the whole."""
    lengths = (at for at in range(1, len(items) // TURNS) if items[at] == items[0])
    return next((at for at in islice(lengths, 100) if items[at:] == items[:-at]), None)
