"""Study a recording. What is wall, where the search stands and what went wrong are decided here,
once, for every language.

    grids → cursors → tracks → mazes, moves, ends, roles, directions, methods → searches
          → faults, endings, notes, verdict
"""

from collections.abc import Iterator

from webapp.maze import MazeError, quote
from webapp.programs.recording import Recording
from webapp.programs.study import Corrections, Finding, Study
from webapp.programs.watching import endings, faults, notes
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.searches import Attempt, attempts
from webapp.programs.watching.seen import maze_alone
from webapp.programs.watching.verdict import verdict_on
from webapp.translations import tr

AS_SEEN = Corrections()


def study(recording: Recording, corrections: Corrections = AS_SEEN) -> Study:
    """All that can be told about a run. Raises MazeError for a correction that does not fit."""
    grids = Grids(recording.events)
    variables = list(dict.fromkeys(grids.names.values()))
    if corrections.variable not in (None, *variables):
        name = quote(corrections.variable or "")
        raise MazeError(tr("The program reads no grid called {name}.", name=name))
    searches = attempts(recording, grids, corrections)
    judged = [(each, list(_findings(each, searches, recording, grids))) for each in searches]
    if not judged:
        maze = maze_alone(grids, corrections)
        findings = list(_of_the_end(None, recording, grids))
        said = [] if findings else list(notes.notes_on_the_end(recording))
        if recording.end.how not in ("syntax", "module", "input"):
            said.append(str(notes.NO_SEARCH) if maze else notes.why_no_maze(recording))
        return Study(
            recording, variables, maze, findings=findings, notes=said, corrections=corrections
        )

    attempt, findings = next((each for each in judged if each[1]), judged[0])
    ending = _at_the_end(searches)
    explained = ending is not attempt or any(x.name != "through-a-wall" for x in findings)
    said = [] if explained and findings else list(notes.notes_on_the_end(recording))
    if not any(finding.name == "endless" for finding in findings):
        said += notes.notes_on_the_search(attempt, searches, recording)
    went_astray = any(finding.name in ("through-a-wall", "gave-up") for finding in findings)
    if went_astray or not attempt.search.visited:
        said += notes.look_alikes(attempt, recording)
    finished = recording.end.how == "finished"
    cut_off = recording.end.how in ("budget", "stopped") and not attempt.is_over and not findings
    doubts = [] if findings or cut_off else list(notes.doubts_about_the_rule(attempt))
    return Study(
        recording,
        variables,
        attempt.maze,
        attempt.search,
        reached=None if cut_off and not attempt.reached else attempt.reached,
        findings=findings,
        notes=doubts + said,
        verdict=verdict_on(attempt, grids) if finished and len(searches) == 1 else None,
        has_route=attempt.reached or attempt.has_route,
        in_doubt=bool(doubts),
        corrections=corrections,
    )


def _at_the_end(searches: list[Attempt]) -> Attempt:
    """The search that the program's last moments belong to."""
    return max(searches, key=lambda each: each.search.ends)


def _findings(
    attempt: Attempt, searches: list[Attempt], recording: Recording, grids: Grids
) -> Iterator[Finding]:
    found = [faults.wrapped_round(attempt, recording), faults.through_a_wall(attempt, recording)]
    # Another search of the same maze may be the other half of this one, or trace its route.
    same_maze = [each for each in searches if each.maze.grids & attempt.maze.grids]
    if attempt.is_complete(recording) and not any(each.reached for each in same_maze):
        found.append(faults.gave_up(attempt, recording))
    yield from sorted(filter(None, found), key=lambda finding: finding.moment)
    if attempt is _at_the_end(searches):
        yield from _of_the_end(attempt, recording, grids)


def _of_the_end(attempt: Attempt | None, recording: Recording, grids: Grids) -> Iterator[Finding]:
    how = recording.end.how
    finding = endings.waits(recording)
    if how in ("budget", "stopped", "stack") and attempt and not attempt.is_over:
        finding = finding or endings.endless(attempt, recording)
    if how in ("budget", "stopped"):
        finding = finding or endings.stuck(recording)
    if how == "index":
        finding = endings.stepped_off(attempt, recording, grids)
    # Some programs say that there is no route by raising an exception. That is no crash.
    says_no_route = how == "raised" and attempt and not attempt.reached
    if how in ("syntax", "index", "stack", "raised", "error") and not says_no_route:
        finding = finding or endings.crash(attempt, recording)
    if finding:
        yield finding
