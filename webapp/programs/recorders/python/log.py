"""The recording as it is written, and the budget that ends it."""

from __future__ import annotations

import json
import threading
from json.encoder import encode_basestring_ascii as quoted
from typing import Callable

MOST_LINES, MOST_EVENTS, MOST_BYTES = 200_000, 1_500_000, 48 * 2**20
LONGEST_PRINT, LARGEST_CHUNK = 100_000, 64 * 2**10
# Looking through a whole grid or box is paid for by the lines run, which keeps the work linear.
FREE_LOOKS, LOOKS_PER_LINE = 4_000_000, 20

__all__ = ["Log", "Stop", "quoted"]


class Stop(BaseException):
    """Ends her program once the recording has ended."""


class Log:
    """Events go in as JSON text, and come out in chunks."""

    def __init__(self, write: Callable[[str], object], most_lines: int = MOST_LINES) -> None:
        self.write = write
        self.most_lines = min(most_lines, MOST_LINES)
        self.waiting: list[str] = []
        self.lock = threading.RLock()
        self.lines = self.events = self.size = self.looks = self.flush_at = 0
        self.line = 0
        self.ended = False
        self.add(json.dumps({"mazetrace-recording": 1, "language": "python"}))

    def event(self, *parts: object) -> None:
        """Add an event that is too rare to need its JSON written out by the caller."""
        self.add(json.dumps(parts, separators=(",", ":")))

    def add(self, event: str) -> None:
        """Raises Stop if this event spends the budget."""
        if self.ended:
            return
        self.waiting.append(event)
        self.events += 1
        self.size += len(event) + 1
        if self.size > MOST_BYTES or self.events >= MOST_EVENTS:
            self.stop("budget")
        if self.size >= self.flush_at:
            self.flush()

    def count_line(self, line: int) -> None:
        """A line is about to run. Raises Stop if it may not."""
        if self.lines >= self.most_lines or self.ended:
            self.stop("budget")
        self.lines += 1
        self.line = line

    def print(self, text: str) -> None:
        """One `print` arrives in many pieces, which are joined again."""
        for start in range(0, len(text), LONGEST_PRINT):
            piece = quoted(text[start : start + LONGEST_PRINT])
            last = self.waiting[-1] if self.waiting else ""
            if last.startswith('["print"') and len(last) + len(piece) < 1000:
                self.waiting[-1] = f"{last[:-2]}{piece[1:]}]"
                self.size += len(piece) - 2
            else:
                self.add(f'["print",{piece}]')

    def affords(self, looks: int) -> bool:
        """Whether there is time to look at so many cells or items. If so, it is spent."""
        if self.looks + looks > FREE_LOOKS + LOOKS_PER_LINE * self.lines:
            return False
        self.looks += looks
        return True

    def flush(self) -> None:
        """Chunks start small, so that a run that is killed loses only its last few per cent."""
        with self.lock:
            chunk, self.waiting = self.waiting, []
            self.flush_at = self.size + min(self.size // 16, LARGEST_CHUNK)
            if chunk:
                self.write("\n".join(chunk) + "\n")

    def stop(self, how: str, message: str = "") -> None:
        """End the recording here, and her program with it."""
        self.end(how, message, self.line)
        raise Stop

    def end(self, how: str, message: str, line: int) -> None:
        """Only the first ending counts."""
        if not self.ended:
            self.ended = True
            self.waiting.append(json.dumps(["end", how, message, line]))
            self.flush()
