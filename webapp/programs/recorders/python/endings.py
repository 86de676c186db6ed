"""How her program ended, on which line, and what Python would have said about it."""

from __future__ import annotations

import re
import sys
import traceback
from dis import opname
from types import FrameType, TracebackType
from typing import Any, Iterator

from .grids import Grids
from .log import Stop
from .sources import Sources
from .surroundings import Input
from .tracing import Tracer

NOT_SHOWN = (__file__[: -len("endings.py")], "<frozen importlib")
LONGEST_MESSAGE, MOST_FRAMES_SHOWN = 500, 1000


class Endings:
    """`ending` is that of the first error, in any thread."""

    def __init__(self, sources: Sources, tracer: Tracer, grids: Grids) -> None:
        self.sources, self.tracer, self.grids = sources, tracer, grids
        self.stdin: Input | None = None
        self.ending = ("finished", "", 0)
        self.errors: list[BaseException] = []

    def in_thread(self, problem: Any) -> None:
        """Stands in for `threading.excepthook`."""
        self.note(problem.exc_value)

    def note(self, error: BaseException) -> None:
        """An exception has left her program. It is reported on standard error, as Python does."""
        sys.settrace(None)
        self.errors.append(error)
        if isinstance(error, Stop):
            return
        if isinstance(error, KeyboardInterrupt):
            self.sources.log.end("stopped", "", self.sources.log.line)
            return
        if isinstance(error, SystemExit):
            message = "" if error.code is None or isinstance(error.code, int) else str(error.code)
            ending = ("finished", message[:LONGEST_MESSAGE], 0)
            report = message and message + "\n"
        else:
            steps = self._without_ours(error)
            ending = self._ending(error, steps)
            facts = type(error), error, error.__traceback__
            report = "".join(traceback.format_exception(*facts, limit=-MOST_FRAMES_SHOWN))
        if self.ending[0] == "finished":
            self.ending = ending
        print(report, end="", file=sys.stderr)

    def let_go(self) -> None:
        """Free her frames deepest first: freed as a chain, they can overflow a browser's stack."""
        frames = [each.frame for each in self.tracer.frames]
        frames += [frame for error in self.errors for frame in _taken_apart(error)]
        self.tracer.frames.clear()
        self.tracer.refused = None
        while frames:
            frames.pop().f_trace = None

    def _without_ours(self, error: BaseException) -> list[TracebackType]:
        """Take the recorder's frames out of a traceback, and list those that are left."""
        steps = [
            step
            for step in _steps(error)
            if not step.tb_frame.f_code.co_filename.startswith(NOT_SHOWN)
            and step.tb_frame is not self.tracer.refused
        ]
        error.__traceback__ = None
        for step in reversed(steps):
            step.tb_next, error.__traceback__ = error.__traceback__, step
        return steps

    def _ending(self, error: BaseException, steps: list[TracebackType]) -> tuple[str, str, int]:
        starts, name = self.sources.starts, type(error).__name__
        if isinstance(error, SyntaxError) and error.filename in starts:
            line = starts[error.filename] + error.lineno if error.lineno else 0
            return "syntax", f"{name}: {error.msg}", line
        message = f"{name}: {_said(error)}".rstrip(": ")[:LONGEST_MESSAGE]
        hers = [step for step in steps if step.tb_frame.f_code.co_filename in starts]
        if not hers:
            return "input" if isinstance(error, OSError) else "syntax", message, 0
        code, line = hers[-1].tb_frame.f_code, hers[-1].tb_lineno or 1
        if hers[-1] is steps[-1] and opname[code.co_code[hers[-1].tb_lasti]] == "RAISE_VARARGS":
            how = "raised"
        else:
            how = self._how(error, self.sources.texts[code.co_filename].split("\n")[line - 1])
        return how, message, starts[code.co_filename] + line

    def _how(self, error: BaseException, source_line: str) -> str:
        if isinstance(error, RecursionError):
            return "stack"
        if isinstance(error, ModuleNotFoundError):
            return "module"
        starved = self.stdin and self.stdin.was_empty and not self.grids.known
        if starved or isinstance(error, (EOFError, FileNotFoundError)):
            return "input"
        if _lacks_an_argument(error, source_line):
            return "input"
        return "index" if isinstance(error, IndexError) else "error"


def _steps(error: BaseException) -> list[TracebackType]:
    steps, step = [], error.__traceback__
    while step:
        steps.append(step)
        step = step.tb_next
    return steps


def _taken_apart(error: BaseException | None) -> Iterator[FrameType]:
    """The frames of an error and of those that led to it, which no longer hold them."""
    while error is not None and error.__traceback__:
        for step in _steps(error):
            yield step.tb_frame
            step.tb_next = None
        error.__traceback__, error = None, error.__context__


def _said(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _lacks_an_argument(error: BaseException, source_line: str) -> bool:
    if isinstance(error, IndexError):
        asked = re.findall(r"\bargv\s*\[\s*(\w+)\s*\]", source_line)
        return any(not index.isdigit() or int(index) >= len(sys.argv) for index in asked)
    return "argv" in source_line and _said(error).startswith("not enough values to unpack")
