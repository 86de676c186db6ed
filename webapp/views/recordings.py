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
from webapp.maze import Cell, MazeError, parse_cell
from webapp.programs.recording import NOT_ONE, Recording, read_recording
from webapp.programs.replay import replay_of, view_template
from webapp.programs.study import Corrections, Study
from webapp.programs.watching import study
from webapp.runs.packing import pack
from webapp.views.code import UNREADABLE, json_field, roles_in
from webapp.views.jobs import LARGE, stop_if_cancelled, turn

blueprint = Blueprint("recordings", __name__, url_prefix="/partials")

SMALL_RECORDING = 512 * 1024
"""Bytes. A larger one is a large job."""
MOST_SYMBOLS_OFFERED = 32


@blueprint.post("/studied")
def studied() -> str:
    """The replay of a recording, with its findings and how its maze was read."""
    corrections = _corrections()
    with _recording() as recording:
        found = study(recording, corrections)
        stop_if_cancelled()
        return _fragment(found, corrections)


def _fragment(found: Study, corrections: Corrections) -> str:
    replayed, recording, maze = replay_of(found), found.recording, found.maze
    crashes = any(finding.name == "crash" for finding in found.findings)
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
        corrected=corrections != Corrections(),
        symbols=Counter(filter(None, maze.symbols if maze else ())).most_common(
            MOST_SYMBOLS_OFFERED
        ),
        findings=replayed.findings,
        view=view_template(replayed.run.view),
        run=pack(replayed.run),
        facts=facts,
        ROLES=ROLES,
    )


@contextmanager
def _recording() -> Iterator[Recording]:
    """The posted recording, in a turn of its own if it is large. It is inflated line by line."""
    packed = request.files["recording"].read()
    with _unpacking(packed) as file:
        is_small = len(file.read(SMALL_RECORDING + 1)) <= SMALL_RECORDING
    with turn(0 if is_small else LARGE + 1):
        with _unpacking(packed) as file:
            recording = read_recording(file)
        yield recording


@contextmanager
def _unpacking(packed: bytes) -> Iterator[BinaryIO]:
    try:
        with gzip.open(BytesIO(packed)) as file:
            yield cast(BinaryIO, file)
    except (OSError, EOFError, zlib.error):
        raise MazeError(NOT_ONE) from None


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
