"""The solvers as real programs: the lines that the page shows, and the whole file to download.

Each file in programs/ runs as it stands. Its comments mark the part to show, and the lines that
each step lights: see docs/listings.md.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from webapp.listings import costs, downloads, faults, rules
from webapp.listings.edits import above, edited
from webapp.maze import Maze, Order
from webapp.movement import FOUR, Movement, costs_vary
from webapp.runs.model import Line
from webapp.translations import spoken

PROGRAMS = Path(__file__).with_name("programs")
BOUNDS = re.compile(r"^ *(?:#|//) The listing (?:begins|ends)\.\n", re.MULTILINE)
MARKS = re.compile(r" +(?:#|//) (@.*)")
NO_MUD = "This search ignores mud, so the mud of this maze is left out."


@dataclass(frozen=True)
class Language:
    """A language in which every solver and mistake is written."""

    title: str
    file: str
    """The file's name, from the solver's name in `snake` or `camel` case."""
    comment: str
    faults: Mapping[str, Sequence[faults.Fault]]
    rules: rules.Rules
    costs: costs.Costs
    with_maze: Callable[[str, Maze, downloads.Ways], str]

    def file_of(self, solver_name: str) -> str:
        """The name of a solver's program, in programs/ and as a download."""
        snake, camel = solver_name.replace("-", "_"), solver_name.title().replace("-", "")
        return self.file.format(snake=snake, camel=camel)


LANGUAGES = {
    "python": Language(
        "Python",
        "maze_{snake}.py",
        "#",
        faults.PYTHON,
        rules.PYTHON,
        costs.PYTHON,
        downloads.python,
    ),
    "java": Language(
        "Java", "Maze{camel}.java", "//", faults.JAVA_AND_C, rules.JAVA, costs.JAVA, downloads.java
    ),
    "c": Language("C", "maze_{snake}.c", "//", faults.JAVA_AND_C, rules.C, costs.C, downloads.c),
}


class _Marked(NamedTuple):
    code: str
    tags: tuple[str, ...]
    fix: str | None

    @property
    def indent(self) -> int:
        return len(self.code) - len(self.code.lstrip())


def listing(solver_name: str, language: str, movement: Movement = FOUR) -> tuple[Line, ...]:
    """The functions of a solver or a mistake, as they stand in its program under this rule."""
    return _listing(solver_name, language, movement, spoken())


@cache
def _listing(solver_name: str, language: str, movement: Movement, _spoken: str) -> tuple[Line, ...]:
    _, shown, _ = BOUNDS.split(_source(solver_name, language, movement))
    # The panel is short, so one empty line between functions has to do.
    lines = [_parse(line) for line in dedent(shown).replace("\n\n\n", "\n\n").splitlines()]
    code = "\n".join(line.code for line in lines)
    for comment in faults.COMMENTS:
        code = code.replace(comment, str(comment))
    coloured = highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    return tuple(
        Line(Markup(html), line.tags, line.fix is not None, line.fix, line.indent)
        for html, line in zip(coloured.splitlines(), lines, strict=True)
    )


def program(
    solver_name: str, language: str, maze: Maze, order: Order, movement: Movement = FOUR
) -> tuple[str, str]:
    """The name and the source of a program that solves this maze and prints the final map."""
    source = unmarked(solver_name, language, movement)
    written_in = LANGUAGES[language]
    if "price(" in source and costs_vary(maze, movement):
        source = edited(source, written_in.costs.edits(maze, movement))
    elif maze.mud:
        source, maze = _with_note(source, NO_MUD, written_in), replace(maze, mud=b"")
    return written_in.file_of(solver_name), written_in.with_maze(source, maze, movement.ways(order))


def unmarked(name: str, language: str, movement: Movement = FOUR) -> str:
    """A whole program, without the comments that are meant for the page."""
    return MARKS.sub("", BOUNDS.sub("", _source(name, language, movement)))


@cache
def _source(solver_name: str, language: str, movement: Movement) -> str:
    """A program that follows this rule, with its marks and the classic maze in it."""
    written_in = LANGUAGES[language]
    if solver_name in written_in.faults:
        return _break(_source("recursive", language, movement), solver_name, written_in)
    source = (PROGRAMS / language / written_in.file_of(solver_name)).read_text(encoding="utf-8")
    return edited(source, written_in.rules.edits(movement))


def _with_note(source: str, note: str, language: Language) -> str:
    """A program with one more line in its header."""
    comment = language.comment
    return edited(source, [above(f"{comment} Run it with", f"{comment} {note}")])


def _break(source: str, mistake: str, language: Language) -> str:
    """The recursive program, with a mistake's name and its faulty lines."""
    comment = language.comment
    old_name, new_name = (Path(language.file_of(name)).stem for name in ("recursive", mistake))
    source = source.replace(old_name, new_name)
    source = source.replace("Mazetrace: recursive", f"Mazetrace: {mistake}")
    source = _with_note(source, "It has a classic mistake in it, on purpose.", language)
    for right, wrong, tag in language.faults[mistake]:
        if tag:
            old, new = f"{right}  {comment} @{tag}", f"{wrong}  {comment} @{tag}"
        else:
            old, new = right, f"{wrong}  {comment}"
        source = source.replace(old, f"{new} @fix {right}")
    return source


def _parse(line: str) -> _Marked:
    """Split `CODE  # @tag @tag @fix RIGHT CODE`, in which every mark is optional."""
    marks = MARKS.search(line)
    if not marks:
        return _Marked(line, (), None)
    tags, _, fix = marks[1].partition("@fix ")
    return _Marked(line[: marks.start()], tuple(tags.replace("@", "").split()), fix or None)
