"""Grades as CSV, in which a name or a message stays text when a spreadsheet opens it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from webapp.checking.grading import Grade

COLUMNS = ("file", "verdict", "moves", "shortest", "mistake", "message")

FORMULA = re.compile(r"[\t\r\n]|\s*+[-=+@#']")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
# A number, a date, a time or a truth value: 007, 1e5, 1-2, Mar 3, 9:30 pm, 3月1日 or TRUE.
VALUE = re.compile(
    rf"\s*+(?:true|false)\s*+|(?=\D*+\d)(?>[\W\d]|{MONTH}|(?<=[\d ])(?:[ap]m?|[etz年月日]))++"
)


def header() -> str:
    """The first line."""
    return _line(COLUMNS)


def row(grade: Grade) -> str:
    """One output's line."""
    cells = (getattr(grade, column) for column in COLUMNS)
    # In many countries a spreadsheet parts cells at these, and a formula could follow one.
    quoted = not {";", "\t"}.isdisjoint(grade.file)
    return _line((as_text(cell) if isinstance(cell, str) else cell for cell in cells), quoted)


def as_text(cell: str) -> str:
    """CSV has no types, and quotes do not stop a formula. An apostrophe in front does."""
    plain = unicodedata.normalize("NFKC", cell).lower()
    return f"'{cell}" if FORMULA.match(plain) or VALUE.fullmatch(plain) else cell


def _line(cells: Iterable[object], quoted: bool = False) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC if quoted else csv.QUOTE_MINIMAL).writerow(cells)
    return line.getvalue()
