"""Many outputs on the command line: read each in turn, and print its grade as it comes."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from glob import glob
from typing import Literal

import click

from webapp.checking import Checker, spreadsheet
from webapp.checking.grading import OUTCOMES, Grade, grade
from webapp.formats import MAX_BYTES
from webapp.translations.nouns import count

WIDEST_NAME = 40


def expand(names: Sequence[str]) -> list[str]:
    """The files that are meant. Windows shells leave a * or a ? to the program."""
    files = []
    for name in names:
        is_pattern = ("*" in name or "?" in name) and not os.path.lexists(name)
        # Path.glob takes no pattern that begins at the root.
        matches = glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        files += sorted(matches) or [name]
    return files


def read_output(name: str) -> bytes:
    """A file's bytes, or just enough of them to tell that it is too large."""
    with click.open_file(name, "rb") as file:
        data: bytes = file.read(MAX_BYTES + 1)
    return data


def print_grades(
    checker: Checker, names: Sequence[str], form: Literal["csv", "json", "table"]
) -> int:
    """Grade these files in the order given. Gives the highest of their exit statuses."""
    # A name need not be valid text. Its stray bytes are spelled out, so that names stay apart.
    shown = [os.fsencode(name).decode(errors="backslashreplace") for name in names]
    width = min(max(map(len, shown)), WIDEST_NAME)
    if form == "csv":
        _print_csv(spreadsheet.header())
    grades = []
    for name, file in zip(names, shown, strict=True):
        grades.append(graded := grade(checker, file, partial(read_output, name)))
        if form == "csv":
            _print_csv(spreadsheet.row(graded))
        else:
            click.echo(_as_json(graded) if form == "json" else _as_line(graded, width))
    if form == "table":
        click.echo(f"\n{_tally(grades)}.")
    return max(OUTCOMES.index(each.verdict) for each in grades)


def _tally(grades: Sequence[Grade]) -> str:
    """As in "3 files: 2 correct, 1 wrong, 0 unclear"."""
    times = Counter(each.verdict for each in grades)
    counts = ", ".join(f"{times[outcome]:,} {outcome}" for outcome in OUTCOMES)
    return f"{count(len(grades), 'file')}: {counts}"


def _print_csv(line: str) -> None:
    """As bytes, since on Windows a redirected stream would lose Chinese names and double a CR."""
    click.echo(line.encode(), nl=False)


def _as_json(graded: Grade) -> str:
    facts = asdict(graded)
    del facts["brief"]
    correct = {"correct": True, "wrong": False, "unclear": None}[facts.pop("verdict")]
    return json.dumps({"file": facts.pop("file"), "correct": correct} | facts)


def _as_line(graded: Grade, width: int) -> str:
    """A name's line breaks and terminal codes are shown, not obeyed."""
    found = "no route" if graded.moves is None else count(graded.moves, "move")
    said = found if graded.verdict == "correct" else graded.message
    line = f"{graded.file:{width}}  {graded.verdict:7}  {said}"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
