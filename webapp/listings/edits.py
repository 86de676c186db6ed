"""Change a few lines of a program, so that one file serves for every rule and every maze."""

from collections.abc import Iterable
from textwrap import indent
from typing import NamedTuple


class Edit(NamedTuple):
    """Wherever a line holds `old`, it holds `new` instead. A program may have no such line."""

    old: str
    new: str
    """Its later lines get the indent of the line that it is in."""
    only_with: str = ""
    """A program that does not hold this text is left alone."""


def above(line: str, new: str, only_with: str = "") -> Edit:
    """Put `new` above the line that begins so."""
    return Edit(line, f"{new}\n{line}", only_with)


def below(line: str, new: str) -> Edit:
    """Put `new` below the line that ends so."""
    return Edit(line, f"{line}\n{new}")


def edited(source: str, edits: Iterable[Edit]) -> str:
    """The program after each edit in turn."""
    for edit in edits:
        if edit.only_with in source:
            source = "".join(_edit_line(line, edit) for line in source.splitlines(keepends=True))
    return source


def _edit_line(line: str, edit: Edit) -> str:
    if edit.old not in line:
        return line
    code = line.lstrip(" ")
    return indent(code.replace(edit.old, edit.new), line.removesuffix(code))
