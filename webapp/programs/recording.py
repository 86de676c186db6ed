"""Read a recording. It is as little to be trusted as any upload, and is valid once read."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, BinaryIO, NamedTuple, TypeVar, get_args

from webapp.maze import MazeError
from webapp.programs.events import (
    Access,
    Add,
    Assign,
    Box,
    Call,
    End,
    Equal,
    Event,
    Grid,
    How,
    Line,
    Numbers,
    Operand,
    Print,
    Remove,
    Return,
    Row,
    Value,
)
from webapp.translations import Phrase, tr

FORMAT = 1
LANGUAGES = ("python", "java")
# A recorder stops a little short of these.
MOST_EVENTS, MOST_BYTES, LONGEST_EVENT = 1_600_000, 64 * 2**20, 8 * 2**20
MOST_ROWS = 2**20
"""Of all its grids together. A row takes twenty times the memory of its text."""
TOO_LARGE = Phrase("This recording is larger than any that Mazetrace can replay.")
NOT_ONE = Phrase(
    "This is not a Mazetrace recording. Record the program again, and use the file it writes."
)

Item = TypeVar("Item")


class File(NamedTuple):
    """One of her source files."""

    name: str
    text: str


@dataclass(frozen=True)
class Recording:
    """One run of a program. A moment in it is a place in `events`, whose last is an `End`."""

    language: str
    files: Sequence[File]
    events: Sequence[Event]

    @property
    def end(self) -> End:
        """How it ended."""
        last = self.events[-1]
        assert isinstance(last, End)
        return last

    @cached_property
    def output(self) -> str:
        """All that it printed."""
        return "".join(event.text for event in self.events if isinstance(event, Print))

    def line_at(self, moment: int) -> int:
        """The line that was running, or 0. After a return, that is the caller's."""
        depth = 0
        for earlier in range(moment, -1, -1):
            event = self.events[earlier]
            if isinstance(event, Line | Call | End) and event.line and not depth:
                return event.line
            if earlier < moment:
                depth += isinstance(event, Return) - isinstance(event, Call)
        return 0

    def place_of(self, line: int) -> tuple[File, int]:
        """The file that holds a line, and the line's number in that file."""
        for file in self.files[:-1]:
            if line <= (length := file.text.count("\n") + 1):
                return file, line
            line -= length
        return self.files[-1], line

    def name_of(self, line: int, capital: bool = False) -> str:
        """As in "line 9", or "line 9 of Cell.java". A `capital` is for the start of a sentence."""
        file, number = self.place_of(line)
        if file is self.files[0]:
            name = Phrase("Line {number}") if capital else Phrase("line {number}")
        elif capital:
            name = Phrase("Line {number} of {file}")
        else:
            name = Phrase("line {number} of {file}")
        return tr(name, number=number, file=file.name)


def read_recording(file: BinaryIO) -> Recording:
    """The recording in a file. Raises MazeError if it is none, is damaged or is too large."""
    lines = _lines(file)
    language = _language(next(lines, b""))
    reader = _Reader()
    for number, line in enumerate(lines, 2):
        try:
            reader.take(line)
        except (ValueError, TypeError, KeyError, RecursionError):
            # A recorder that is killed may leave half a line.
            if line.endswith(b"\n"):
                says = tr("Line {number:,} of this recording is damaged.", number=number)
                raise MazeError(says) from None
        if reader.rows_held > MOST_ROWS:
            raise MazeError(TOO_LARGE)
    if not reader.files:
        raise MazeError(tr("This recording holds no program. Record it again."))
    return Recording(language, reader.files, _ending_at_the_error(reader.events))


def _lines(file: BinaryIO) -> Iterator[bytes]:
    size = 0
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_EVENT), b"")):
        size += len(line)
        if number > MOST_EVENTS or size > MOST_BYTES or len(line) == LONGEST_EVENT:
            raise MazeError(TOO_LARGE)
        if not line.isspace():
            yield line


def _language(first_line: bytes) -> str:
    try:
        header = json.loads(first_line)
        version, language = header["mazetrace-recording"], header["language"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise MazeError(NOT_ONE) from None
    if version != FORMAT or language not in LANGUAGES:
        raise MazeError(tr("This recording is from a newer Mazetrace. Update this one to open it."))
    return str(language)


def _ending_at_the_error(events: list[Event]) -> list[Event]:
    """The calls that a fatal error unwinds stay open, so that the replay ends where it struck."""
    end = events.pop() if events and isinstance(events[-1], End) else End("stopped")
    unwinding = len(events)
    for moment in reversed(range(len(events))):
        if events[moment] == Return(None, thrown=True):
            unwinding = moment
        elif not isinstance(events[moment], Assign | Grid | Row):
            break
    last_changes = [event for event in events[unwinding:] if isinstance(event, Grid | Row)]
    return [*events[:unwinding], *last_changes, end]


@dataclass
class _Reader:
    """Turns JSON into events. It raises for one that is malformed, or names what is not there."""

    files: list[File] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    repeatable: dict[bytes, Event] = field(default_factory=dict)
    """A long run is mostly the same few events, so each is read and kept only once."""
    depth: int = 0
    rows_held: int = 0
    rows: dict[int, int] = field(default_factory=dict)
    items: dict[int, set[int]] = field(default_factory=dict)

    def take(self, line: bytes) -> None:
        if self.events and isinstance(self.events[-1], End):
            raise ValueError("an event after the end")
        if event := self.repeatable.get(line):
            self.events.append(event)
            return
        match _parts(line):
            case ["file", str(name), str(text)]:
                self.files.append(File(name, text))
            case parts:
                self.events.append(event := self._event(parts))
                if isinstance(event, Line | Assign | Access | Equal):
                    self.repeatable[line] = event

    def _event(self, parts: Any) -> Event:
        match parts:
            case ["line", int(line)]:
                return Line(_small(line))
            case ["set", str(name), value]:
                return Assign(name, _value(value))
            case ["read", int(site), int(grid), int(row), int(col)] if grid in self.rows:
                return Access(site, grid, row, col)
            case ["equal", int(site), left, right, bool(same)]:
                return Equal(site, _operand(left), _operand(right), same)
            case ["call", str(name), int(line), dict(arguments)]:
                self.depth += 1
                return Call(name, _small(line), {key: _value(x) for key, x in arguments.items()})
            case ["return", value] if self.depth:
                self.depth -= 1
                return Return(None if value is None else _value(value))
            case ["throw"] if self.depth:
                self.depth -= 1
                return Return(None, thrown=True)
            case ["write", int(site), int(grid), int(row), int(col), str(x)] if grid in self.rows:
                return Access(site, grid, row, col, x)
            case ["add", int(box), int(item), value] if item not in self.items[box]:
                self.items[box].add(_small(item))
                return Add(box, item, _value(value))
            case ["remove", int(box), int(item)]:
                self.items[box].remove(item)
                return Remove(box, item)
            case ["print", str(text)]:
                return Print(text)
            case ["grid", int(grid), str(name), list(rows)]:
                self.rows[grid] = len(rows)
                self.rows_held += len(rows)
                return Grid(grid, name, [_all(str, row) for row in rows])
            case ["row", int(grid), int(row), symbols] if 0 <= row <= self.rows[grid]:
                self.rows[grid] = max(self.rows[grid], row + 1)
                return Row(grid, row, _all(str, symbols))
            case ["box", int(box), str(name), str(kind)] if box not in self.items:
                self.items[box] = set()
                return Box(box, name, kind)
            case ["end", how, str(message), int(line)] if how in get_args(How):
                return End(how, message, _small(line))
        raise ValueError("an unknown event")


def _parts(line: bytes) -> Any:
    """JSON can hold half a character, which no page or terminal can. That becomes "?"."""
    parts = json.loads(line.decode())
    if b"\\ud" in line.lower():
        return json.loads(json.dumps(parts, ensure_ascii=False).encode(errors="replace"))
    return parts


def _small(number: int) -> int:
    """A number that fits a run's columns."""
    if not 0 <= number < 2**31:
        raise ValueError("out of range")
    return number


def _all(kind: type[Item], items: Any) -> list[Item]:
    if not isinstance(items, list) or not set(map(type, items)) <= {kind}:
        raise TypeError(kind)
    return items


def _numbers(items: Any) -> Numbers:
    if not isinstance(items, list) or len(items) > 8 or set(map(type, items)) - {int, type(None)}:
        raise TypeError("not a few whole numbers")
    return tuple(items)


def _value(value: Any) -> Value:
    match value:
        case int():
            return Value(str(value), (value,))
        case str():
            return Value(value)
        case [str(text), *numbers]:
            return Value(text, _numbers(numbers))
    raise TypeError("not a value")


def _operand(operand: Any) -> Operand:
    return operand if isinstance(operand, int | str) else _numbers(operand)
