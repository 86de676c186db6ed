"""Large jobs take turns, so that small mazes are always answered and memory stays bounded."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore

from flask import Blueprint, current_app, request
from flask.blueprints import BlueprintSetupState
from werkzeug.exceptions import RequestTimeout, ServiceUnavailable

from webapp.translations import tr

blueprint = Blueprint("jobs", __name__)

LARGE = 128 * 128
"""A job is large when it works through more cells than this."""


@blueprint.record_once
def make_turns(state: BlueprintSetupState) -> None:
    """Each process has its own turns."""
    state.app.extensions["turns"] = Semaphore(state.app.config["LARGE_JOBS"])


@contextmanager
def turn(cells: int) -> Iterator[None]:
    """Let a small job run at once, and a large one only if a turn is free."""
    if cells <= LARGE:
        yield
        return
    turns: Semaphore = current_app.extensions["turns"]
    if not turns.acquire(blocking=False):
        raise ServiceUnavailable(
            tr("The server is busy with other large mazes. Try again in a moment."), retry_after=1
        )
    try:
        yield
    finally:
        turns.release()


def stop_if_cancelled() -> None:
    """Give up a job whose browser has gone. Only waitress can tell."""
    gone = request.environ.get("waitress.client_disconnected")
    if gone and gone():
        raise RequestTimeout(tr("The request was cancelled."))
