"""Run a Python program and write down what it does, as docs/recordings.md describes.

This folder runs on her Python, 3.8 or later, and in Pyodide under any name. So it uses relative
imports and the standard library only.

    sources → rewriting → her code calls hooks → grids, boxes ─┐
                          Python calls the tracer ─────────────┴→ log
"""

from __future__ import annotations

import io
import sys
import threading
from contextlib import ExitStack, suppress
from typing import Any, Callable

from .endings import Endings
from .hooks import Hooks
from .kinds import forget_classes
from .log import MOST_LINES, Log
from .sources import Sources
from .surroundings import surround, swap
from .tracing import Tracer


def record(
    path: str,
    arguments: list[str],
    write: Callable[[str], object],
    patch: dict[str, Any] | None = None,
    sleeps: bool = True,
) -> None:
    """Run a file as `__main__`, and hand its recording to `write` in chunks of whole lines.

    It has the present folder and standard streams. With a patch, or with `sleeps` false,
    `time.sleep` returns at once. The process is left as it was, ready for another call.
    """
    log = Log(write, (patch or {}).get("lines", MOST_LINES))
    sources = Sources(log)
    tracer = Tracer(log, sources)
    hooks = sources.hooks = Hooks(log, sources.sites, tracer, patch)
    endings = Endings(sources, tracer, hooks.grids)
    with ExitStack() as undo:
        undo.callback(forget_classes)
        endings.stdin = surround(undo, log, [path, *arguments], sleeps and not patch)
        swap(undo, threading, "excepthook", endings.in_thread)
        main = sources.install(undo, path)
        earlier_threads = threading.enumerate()
        try:
            with tracer:
                try:
                    exec(sources.compile(main.__file__ or path), vars(main))
                except BaseException as error:
                    endings.note(error)
                _wait_for_threads(earlier_threads, log)
            _flush([sys.stdout, *vars(main).values()])
            hooks.grids.compare_all()
        except BaseException as error:
            endings.note(error)
        log.end(*endings.ending)
        endings.let_go()


def _wait_for_threads(earlier: list[threading.Thread], log: Log) -> None:
    """As Python does before it exits."""
    while not log.ended and (
        running := [each for each in threading.enumerate() if not (each in earlier or each.daemon)]
    ):
        running[0].join(0.05)


def _flush(things: list[Any]) -> None:
    """Python flushes the files that she leaves open, and a stream that she put in front of ours."""
    for thing in things:
        if issubclass(type(thing), io.TextIOBase):
            with suppress(OSError, ValueError):
                thing.flush()
