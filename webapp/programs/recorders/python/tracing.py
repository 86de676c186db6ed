"""Lines, calls, variables and returns, as `sys.settrace` reports them."""

from __future__ import annotations

import sys
import threading
from contextlib import ExitStack
from dis import opname
from inspect import CO_NEWLOCALS, CO_VARARGS, CO_VARKEYWORDS
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from .kinds import Code, kind
from .log import Log, Stop, quoted
from .outline import FIELD_STORED, STORED, TOUCHED, Outline
from .sources import Sources
from .surroundings import swap
from .values import value

PYTHONS_LIMIT = 1000
LEAVING = ("RETURN_VALUE", "RETURN_CONST", "YIELD_VALUE", "YIELD_FROM", "RESUME")
MISSING = object()
# In Python 3.12, to ask for a module's `f_locals` inside a comprehension wipes its variables.
FRAGILE = sys.version_info[:2] == (3, 12)


class Tracer:
    """Follows her frames, inside a `with`.

    It also keeps her recursion limit, and sets Python's own much higher. So the stack runs out at
    a call of hers, and not half-way through writing an event.
    """

    def __init__(self, log: Log, sources: Sources) -> None:
        self.log = log
        self.outlines = sources.outlines
        self.frames: list[Frame] = []
        self.shared: dict[str, int] = {}
        """Variables that some function may change from afar."""
        self.limit = PYTHONS_LIMIT
        self.refused: FrameType | None = None
        self.thread = threading.get_ident()
        self.active = False
        self.undo = ExitStack()
        self.set_real_limit, self.real_limit = sys.setrecursionlimit, sys.getrecursionlimit()

    def __enter__(self) -> None:
        self.undo.callback(self.set_real_limit, self.real_limit)
        self.set_limit(self.limit)
        swap(self.undo, sys, "setrecursionlimit", self.set_limit)
        swap(self.undo, sys, "getrecursionlimit", lambda: self.limit)
        self.undo.callback(threading.settrace, getattr(threading, "_trace_hook", None))
        self.earlier = sys.gettrace()
        self.active = True
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(self.earlier)
        self.active = False
        self.undo.close()

    def set_limit(self, limit: int) -> None:
        """One call of hers may take several of Python's, as it does through `any` or a cache."""
        if not (isinstance(limit, int) and 0 < limit < 2**31):
            self.set_real_limit(limit)
        self.set_real_limit(min(self.real_limit + 4 * limit, 2**31 - 1))
        self.limit = limit

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        """Python calls this for every new frame, and then what it returns for the frame's lines."""
        outline = self.outlines.get(frame.f_code.co_filename)
        if outline is None:
            return None
        if len(self.frames) >= self.limit:
            self.refused = frame
            raise RecursionError("maximum recursion depth exceeded")
        return Frame(self, frame, outline).on_event

    def caught(self, frame: FrameType) -> None:
        """She is about to handle an exception, or to tidy up after one."""
        if not self.active and threading.get_ident() == self.thread:
            return
        error = sys.exc_info()[1]
        if self.log.ended:
            raise error if type(error) is Stop else Stop
        if type(error) is KeyboardInterrupt:
            self.log.stop("stopped")
        if sys.gettrace() is None:
            self._resume(frame)

    def _resume(self, frame: FrameType) -> None:
        """Python stops tracing when a trace function raises, as ours does at her limit."""
        for place in reversed(range(len(self.frames))):
            if self.frames[place].frame is frame:
                for unwound in self.frames[place + 1 :]:
                    unwound.last_event = '["throw"]'
                self.close_finished()
                self.frames[place].troubled = True
                frame.f_trace = self.frames[place].on_event
                sys.settrace(self.on_call)
                self.frames[place].on_event(frame, "line", None)
                return

    def close_finished(self) -> None:
        """A call that has started a thread stays open until the thread's calls have ended."""
        while self.frames and self.frames[-1].last_event:
            finished = self.frames.pop()
            if self.frames:
                self.frames[-1].has_called = True
            if finished.is_call:
                self.log.add(finished.last_event)


class Frame:
    """A running call. A comprehension, a lambda or a class body is a frame but no call."""

    def __init__(self, tracer: Tracer, frame: FrameType, outline: Outline) -> None:
        code = frame.f_code
        self.tracer, self.log, self.frame, self.outline = tracer, tracer.log, frame, outline
        self.is_module = code.co_name == "<module>"
        is_function = bool(code.co_flags & CO_NEWLOCALS)
        self.changes = outline.changes if is_function or self.is_module else {}
        self.is_call = self.is_module or (is_function and not code.co_name.startswith("<"))
        self.shown: dict[str, str] = {}
        """What the recording holds for each variable."""
        self.line = 0
        self.troubled = self.has_called = False
        self.last_event = ""
        if self.is_call:
            self._begin(code)
        elif tracer.frames:
            self.shown = tracer.frames[-1].shown
        tracer.frames.append(self)

    def _begin(self, code: CodeType) -> None:
        name = Path(code.co_filename).name if self.is_module else code.co_name
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        variables = self.frame.f_locals if count else {}
        self.shown = {x: value(variables[x]) for x in code.co_varnames[:count] if x in variables}
        arguments = ",".join([f"{quoted(x)}:{shown}" for x, shown in self.shown.items()])
        first = code.co_firstlineno
        line = 1 if self.is_module else self.outline.def_lines.get(first, first)
        self.log.add(f'["call",{quoted(name)},{self.outline.before + line},{{{arguments}}}]')

    def on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        """A line is about to run, an exception is passing, or the frame is ending."""
        frames = self.tracer.frames
        is_newest = bool(frames) and frames[-1] is self
        if event == "exception":
            self.troubled = True
        elif is_newest and (self.has_called or self.line in self.changes):
            self._show_changes()
        if event == "line" and frame.f_lineno:
            self.line = frame.f_lineno
            self.log.count_line(self.outline.before + self.line)
            if is_newest:
                self.log.add(f'["line",{self.log.line}]')
        elif event == "return":
            if self.troubled and opname[frame.f_code.co_code[frame.f_lasti]] not in LEAVING:
                self.last_event = '["throw"]'
            else:
                has_value = self.is_call and argument is not None
                self.last_event = f'["return",{value(argument) if has_value else "null"}]'
            self.tracer.close_finished()
        return self.on_event

    def _show_changes(self) -> None:
        """Look at the variables that the line just run could have changed."""
        changes = self.changes.get(self.line)
        if self.has_called and self.is_call:
            changes = {**self.tracer.shared, **(changes or {})}
        self.has_called = False
        if not changes:
            return
        code = self.frame.f_code
        variables = self.frame.f_globals if self.is_module and FRAGILE else self.frame.f_locals
        for name, how in changes.items():
            thing = variables.get(name, MISSING)
            if thing is MISSING or name in code.co_freevars:
                if not self.is_call:
                    continue
                self.tracer.shared[name] = TOUCHED
                is_assigned = how == STORED and name in self.outline.globals
                if thing is MISSING and (is_assigned or how == FIELD_STORED):
                    thing = self.frame.f_globals.get(name, MISSING)
                if thing is MISSING or how == TOUCHED:
                    continue
            if kind(thing) is not Code and self.shown.get(name) != (shown := value(thing)):
                self.shown[name] = shown
                self.log.add(f'["set",{quoted(name)},{shown}]')
