"""What `mazetrace run` prints."""

import json
from collections.abc import Iterator
from typing import Any

from webapp.commands.running import SYMBOL_NAMES, Result
from webapp.maze import label
from webapp.programs.local import her_python
from webapp.programs.study import Finding, SeenMaze, Study
from webapp.translations.nouns import count

WIDEST_SHOWN = 40


def as_json(result: Result) -> str:
    """All but `breaks_on` is about her own maze. What is unknown is null."""
    study = result.study
    maze, verdict = study.maze, study.verdict
    fields: dict[str, Any] = {
        "rows": maze and maze.rows,
        "cols": maze and maze.cols,
        "walls": maze and _rows(maze),
        "start": maze and maze.start,
        "goal": maze and maze.goal,
        "visited": study.search.visited if study.search else [],
        "reached": study.reached,
        "output": study.recording.output,
        "findings": [_finding(study, finding) for finding in study.findings],
        "verdict": verdict and {x: getattr(verdict, x) for x in ("correct", "message", "mistake")},
    }
    if result.hunt or result.obstacle:
        fields["breaks_on"] = result.hunt and result.hunt.breaks_on
    return json.dumps(fields)


def _rows(maze: SeenMaze) -> list[list[int]]:
    return [list(maze.walls[at : at + maze.cols]) for at in range(0, len(maze.walls), maze.cols)]


def _finding(study: Study, finding: Finding) -> dict[str, Any]:
    line = study.recording.place_of(finding.line)[1] if finding.line else None
    return {"name": finding.name, "line": line, "cell": finding.cell, "message": finding.message}


def notes(result: Result) -> Iterator[str]:
    """What is no finding, but worth saying."""
    yield from result.study.notes
    if result.study.recording.end.how == "module":
        yield f"Install it for the Python that runs your programs, {her_python()}."
    if result.obstacle:
        maze = result.study.maze
        lacks_an_end = maze and not (maze.start and maze.goal)
        yield result.obstacle + (" Use --start R,C and --goal R,C." if lacks_an_end else "")
    if result.hunt:
        yield result.hunt.summary


def in_words(result: Result) -> Iterator[str]:
    """What it took for the maze, and what it saw."""
    study = result.study
    if study.maze:
        yield _how_it_was_read(study.maze)
    if study.search:
        outcome = {True: ", and reached the goal", False: ", and did not reach the goal", None: ""}
        yield f"It visited {count(len(study.search.visited), 'cell')}{outcome[study.reached]}."
    yield from _findings(study)
    if study.all_is_well:
        yield "No findings: nothing was seen to go wrong."
    elif study.search and not study.findings:
        yield "No findings, but that does not show that it is right."
    if study.verdict:
        judged = "" if study.verdict.correct else "Not correct. "
        yield f"Its final map: {judged}{study.verdict.message}"
    yield from notes(result)
    if result.broken and result.broken.maze:
        if result.broken.maze.cols <= WIDEST_SHOWN:
            yield from _drawn(result.broken.maze)
        yield from _findings(result.broken)


def _how_it_was_read(maze: SeenMaze) -> str:
    walls = [symbol for symbol, role in maze.roles.items() if role == "wall" and symbol]
    wall = " and ".join(f"'{SYMBOL_NAMES.get(symbol, symbol)}'" for symbol in walls) or "nothing"
    start, goal = (label(end) if end else "unknown" for end in (maze.start, maze.goal))
    return (
        f"The maze is `{maze.variable}`, {maze.rows}×{maze.cols}, with {wall} for wall. "
        f"The start is {start} and the goal is {goal}. "
        "If that is wrong, use --symbol, --start or --goal."
    )


def _findings(study: Study) -> Iterator[str]:
    for finding in study.findings:
        place = f", {study.recording.name_of(finding.line)}" if finding.line else ""
        yield f"Finding ({finding.name}{place}): {finding.message}"


def _drawn(maze: SeenMaze) -> Iterator[str]:
    ends = {maze.start: "S", maze.goal: "G"}
    for row, walls in enumerate(_rows(maze)):
        yield "  " + " ".join(ends.get((row, col), ".#"[wall]) for col, wall in enumerate(walls))
