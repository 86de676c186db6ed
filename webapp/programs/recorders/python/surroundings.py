"""What her program finds around it: its arguments and streams. All of it is put back after."""

from __future__ import annotations

import builtins
import codecs
import io
import os
import sys
import threading
import time
from contextlib import ExitStack
from functools import wraps
from pathlib import Path
from queue import Queue
from typing import Any, Iterator, TextIO

from .log import Log, Stop


def swap(undo: ExitStack, owner: object, name: str, replacement: object) -> None:
    """Replace an attribute until `undo` closes."""
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, replacement)


def surround(undo: ExitStack, log: Log, argv: list[str], sleeps: bool) -> Input:
    """Set the process up for her program, and return its standard input."""
    stdin, real_input, real_sleep = Input(sys.stdin, log), input, time.sleep
    report_unraisable, real_exit, process = sys.unraisablehook, os._exit, os.getpid()

    def ask(prompt: object = "") -> str:
        # At a terminal, `input` would write its prompt past sys.stdout.
        print(prompt, end="", flush=True)
        return real_input()

    def sleep(seconds: float) -> None:
        if sleeps:
            log.flush()
            real_sleep(seconds)

    def leave(status: int) -> None:
        """`os._exit` would take the recorder with it."""
        if os.getpid() != process:
            real_exit(status)
        log.stop("finished")

    def unraisable(problem: Any) -> None:
        if problem.exc_type is not Stop:
            report_unraisable(problem)

    stdout = io.TextIOWrapper(Output(sys.stdout, log), "utf-8", "replace", "\n", write_through=True)
    undo.callback(os.chdir, Path.cwd())
    undo.callback(_restore_builtins, dict(vars(builtins)))
    builtins.input = ask
    swap(undo, sys, "argv", argv)
    swap(undo, sys, "stdin", stdin)
    swap(undo, sys, "stdout", stdout)
    # She may wrap its buffer anew, and a stream that nobody holds closes its buffer.
    swap(undo, sys, "__stdout__", stdout)
    swap(undo, sys, "stderr", sys.stderr)
    swap(undo, sys, "unraisablehook", unraisable)
    swap(undo, os, "_exit", leave)
    swap(undo, time, "sleep", sleep)
    if sys.platform == "emscripten":
        # A browser's Python has no threads. A search is put in one only for its larger stack.
        swap(undo, threading.Thread, "start", lambda thread: thread.run())
        swap(undo, threading.Thread, "join", lambda thread, timeout=None: None)
        swap(undo, threading, "stack_size", lambda size=0: 0)
    _notice_endless_waits(undo, log)
    return stdin


def _notice_endless_waits(undo: ExitStack, log: Log) -> None:
    """A Queue waits for another thread to fill or empty it. A search seldom has one."""
    her_threads = [threading.current_thread()]
    real_start, real_get, real_put = threading.Thread.start, Queue.get, Queue.put

    def start(thread: threading.Thread) -> None:
        her_threads.append(thread)
        real_start(thread)

    def is_alone() -> bool:
        return her_threads == [threading.current_thread()]

    @wraps(real_get)
    def get(queue: Queue[Any], block: bool = True, timeout: float | None = None) -> Any:
        if block and timeout is None and is_alone() and queue.empty():
            log.stop("stopped", "get() on an empty Queue waits for an item")
        return real_get(queue, block, timeout)

    @wraps(real_put)
    def put(queue: Queue[Any], item: Any, block: bool = True, timeout: float | None = None) -> None:
        if block and timeout is None and is_alone() and queue.full():
            log.stop("stopped", "put() on a full Queue waits for room")
        real_put(queue, item, block, timeout)

    swap(undo, threading.Thread, "start", start)
    swap(undo, Queue, "get", get)
    swap(undo, Queue, "put", put)


def _restore_builtins(saved: dict[str, Any]) -> None:
    for name in vars(builtins).keys() - saved.keys():
        delattr(builtins, name)
    vars(builtins).update(saved)


class Output(io.RawIOBase):
    """The bytes under her `sys.stdout`. They are recorded, and passed on to the real one."""

    name = "<stdout>"

    def __init__(self, real: TextIO, log: Log) -> None:
        self.real, self.log = real, log
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: Any) -> int:
        text = self.decoder.decode(bytes(data))
        self.log.print(text)
        self.real.write(text)
        return len(data)

    def flush(self) -> None:
        if not self.log.ended:
            self.real.flush()

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self.real.isatty()

    def fileno(self) -> int:
        return self.real.fileno()


class Input:
    """Her `sys.stdin`, or its buffer. It notices if she reads it and there is nothing at all."""

    def __init__(self, real: Any, log: Log, answers: set[bool] | None = None) -> None:
        self._real, self._log = real, log
        self._answers = set() if answers is None else answers

    @property
    def was_empty(self) -> bool:
        """Whether she asked, and never got anything."""
        return self._answers == {False}

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._real, name)
        if name == "buffer":
            return Input(found, self._log, self._answers)
        if name not in ("read", "readline", "readlines"):
            return found

        def read(*size: int) -> Any:
            self._log.flush()
            text = found(*size)
            self._answers.add(bool(text))
            return text

        return read

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration

    def __enter__(self) -> Input:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def close(self) -> None:
        """`exit()` closes standard input, which the next run needs."""
