"""What /code makes of a recording, which the browser's sandbox made or the student dropped."""

import gzip
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import BinaryIO, cast

from flask import Blueprint, render_template, request

from webapp.formats import ROLES
from webapp.formats.wording import ROLE_WORDS
from webapp.maze import Cell, MazeError, parse_cell
from webapp.programs.breaking import Hunt
from webapp.programs.recording import NOT_ONE, Recording, read_recording
from webapp.programs.replay import replay_of, view_template
from webapp.programs.study import Corrections, Study
from webapp.programs.trial_mazes import SOLVABLE, UNSOLVABLE
from webapp.programs.watching import study
from webapp.runs.packing import pack
from webapp.views.code_fields import UNREADABLE, json_field, roles_in
from webapp.views.jobs import LARGE, stop_if_cancelled, turn

blueprint = Blueprint("recordings", __name__, url_prefix="/partials")

SMALL_RECORDING = 512 * 1024
"""Bytes. A larger one is a large job."""
MOST_TRIALS = 8
MOST_SYMBOLS_OFFERED = 32


@blueprint.post("/studied")
def studied() -> str:
    """The replay of a recording, with its findings and how its maze was read."""
    corrections, hunt = _corrections(), _hunt()
    with _recordings() as recordings:
        recording = next(recordings)
        found = hunt.study(recording) if hunt else study(recording, corrections)
        stop_if_cancelled()
        return _fragment(found, corrections, hunt)


@blueprint.post("/hunt")
def hunt_on() -> dict[str, object]:
    """One round of the hunt for a maze that breaks her program: what to try next, or the answer.

    The first takes the recording of her own maze, and each later one those of the last patches.
    """
    corrections, hunt = _corrections(), _hunt()
    with _recordings() as recordings:
        hunt = hunt.after(recordings) if hunt else Hunt.begin(study(next(recordings), corrections))
        return {
            "hunt": hunt.to_json(),
            # Trials that follow a failure are wasted, and while it shrinks about half of them fail.
            "patches": hunt.patches(2 if hunt.failing else MOST_TRIALS),
            "breaking": hunt.breaking_patch() if hunt.failing else None,
            "tried": hunt.tried,
            "share": hunt.made / (SOLVABLE + UNSOLVABLE),
            "summary": hunt.summary,
        }


def _fragment(found: Study, corrections: Corrections, hunt: Hunt | None) -> str:
    replayed, recording, maze = replay_of(found), found.recording, found.maze
    crashes = any(finding.name == "crash" for finding in found.findings)
    symbols = Counter(filter(None, maze.symbols if maze else ())).most_common(MOST_SYMBOLS_OFFERED)
    facts = {
        "opens_at": replayed.opens_at,
        "files": [[file.name, file.text.count("\n") + 1] for file in recording.files],
        "how": recording.end.how,
        "fault": [recording.end.line, recording.end.message[:300]] if crashes else None,
        "plays": bool(found.search and not found.findings),
        "roles": dict(maze.roles) if maze else {},
    }
    return render_template(
        "code/studied.html",
        study=found,
        hunt=hunt,
        corrected=corrections != Corrections(),
        symbols=symbols,
        walls=[text for text, _ in symbols if maze and maze.roles[text] == "wall"],
        findings=replayed.findings,
        view=view_template(replayed.run.view),
        run=pack(replayed.run),
        facts=facts,
        roles={role: ROLE_WORDS[role] for role in ROLES},
    )


@contextmanager
def _recordings() -> Iterator[Iterator[Recording]]:
    """The posted recordings, read one at a time, in a turn of their own if they are large."""
    packed = [file.read() for file in request.files.getlist("recording")]
    if not 0 < len(packed) <= MOST_TRIALS:
        raise MazeError(UNREADABLE)
    is_small = sum(map(_size_if_small, packed)) <= SMALL_RECORDING
    with turn(0 if is_small else LARGE + 1):
        yield map(_read, packed)


def _size_if_small(packed: bytes) -> int:
    with _unpacking(packed) as file:
        return len(file.read(SMALL_RECORDING + 1))


def _read(packed: bytes) -> Recording:
    """It is inflated line by line, so one that is too large is refused before it is whole."""
    stop_if_cancelled()
    with _unpacking(packed) as file:
        return read_recording(file)


@contextmanager
def _unpacking(packed: bytes) -> Iterator[BinaryIO]:
    try:
        with gzip.open(BytesIO(packed)) as file:
            yield cast(BinaryIO, file)
    except (OSError, EOFError, zlib.error):
        raise MazeError(NOT_ONE) from None


def _hunt() -> Hunt | None:
    return Hunt.from_json(request.form["hunt"]) if request.form.get("hunt") else None


def _corrections() -> Corrections:
    given = json_field("corrections") or {}
    texts = [given.get(x, "") for x in ("variable", "start", "goal")] if type(given) is dict else []
    match texts:
        case [str(variable), str(start), str(goal)]:
            roles = roles_in(given.get("roles", {}))
            return Corrections(variable or None, roles, _cell(start), _cell(goal))
    raise MazeError(UNREADABLE)


def _cell(text: str) -> Cell | None:
    return parse_cell(text) if text.strip() else None
