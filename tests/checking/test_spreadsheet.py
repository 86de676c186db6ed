import csv

import pytest

from webapp.checking.grading import Grade
from webapp.checking.spreadsheet import as_text, row

FORMULAS = [
    "=A1",
    "+1",
    "-x.txt",
    "@home",
    "\tx",
    "\rx",
    " =A1",
    "\N{FULLWIDTH EQUALS SIGN}A1",
    "#N/A",
]
VALUES = [
    "007",
    "20231234567890123",
    "1-2",
    "1.10",
    "1e5",
    "(5)",
    "Mar 3",
    "9 PM",
    "3月1日",
    "True",
]


@pytest.mark.parametrize("cell", [*FORMULAS, *VALUES, "'quoted"])
def test_what_a_spreadsheet_would_change_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["007.txt", "a/1", "李明", "may", "t", "(3,1) holds 2.", ""])
def test_other_text_is_left_alone(cell):
    assert as_text(cell) == cell


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_no_separator_cuts_a_formula_out_of_a_name(separator):
    name = f"a{separator}=1+1"
    line = row(Grade(name, "unclear", "The file is empty.", shortest=9))
    assert next(csv.reader([line]))[:4] == [name, "unclear", "", "9"]
    assert not any(cell.startswith("=") for cell in next(csv.reader([line], delimiter=separator)))
