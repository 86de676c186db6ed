"""Outputs that were once misjudged. They are in tests/data/reading, and go through the command."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from webapp.commands import check
from webapp.maze import MazeError

CASES = Path(__file__).parents[1] / "data" / "reading"
CLASSIC = "classic.txt --start 1,1 --goal 6,5"
MASKED = "06b-maze.txt --symbol 1=road"


def judged(output, maze):
    """The answer, and all that the command said."""
    name, *flags = maze.split()
    words = [str(CASES / name), str(next(CASES.glob(f"{output}*.out"))), "--json", *flags]
    try:
        result = CliRunner().invoke(
            check.command, words, standalone_mode=False, catch_exceptions=False
        )
    except MazeError as error:
        return "unclear", str(error)
    verdict = json.loads(result.stdout)
    return "correct" if verdict["correct"] else "wrong", verdict["message"] + result.stderr


@pytest.mark.parametrize(
    ("output", "maze", "answer", "words"),
    [
        ("01", "01-two-is-wall.txt", "unclear", "Is it a wall"),
        ("01", "01-two-is-wall.txt --symbol 2=wall --goal 1,3", "wrong", "crosses a wall at (1,2)"),
        ("03a", "03a-ends-in-call.py", "correct", "3 moves"),
        ("06a", MASKED, "correct", "cells that hold '1'"),
        ("06a", "small.txt", "unclear", "the maze with 0 and 1 swapped"),
        ("06c", MASKED, "correct", "a map on line 2"),
        ("06d", "01-two-is-wall.txt --symbol 2=wall --start 1,1 --goal 1,3", "correct", "4 moves"),
        ("07a", "07a-maze.txt --symbol 2=goal", "unclear", "This is the unsolved maze"),
        ("07b", "small.txt", "unclear", "a log of the search"),
        ("08a", "small.txt", "correct", "a map on lines 1 to 3"),
        ("08b", "small.txt", "correct", "a route of 4 moves on line 1"),
        ("08c", "small.txt", "correct", "a list of 5 cells"),
        ("08d", "small.txt", "correct", "a list of 5 cells"),
        ("08e", "small.txt", "correct", "a list of 5 cells"),
        ("08f", "small.txt", "correct", "note: The route is written goal first"),
        ("08g", "small.txt", "wrong", "a route exists"),
        ("08g", "09-diagonal.txt", "correct", "this maze has no route"),
        ("09", "09-diagonal.txt", "wrong", "is diagonal"),
        ("11", "small.txt", "wrong", "never reaches (2,2)"),
        ("13a", CLASSIC, "correct", "a list of 12 cells on line 2."),
        ("13b", CLASSIC, "correct", "a list of 12 cells on line 16."),
        ("13c", CLASSIC, "correct", "a list of 12 cells on line 15."),
        ("13d", CLASSIC, "correct", "a list of 18 cells on lines 1 to 18."),
        ("13e", CLASSIC, "correct", "a list of 18 cells on line 1."),
        ("14a", CLASSIC, "wrong", "jumps from (5,1) to (2,2)"),
        ("14b", CLASSIC, "correct", "a map on lines 1 to 8; a list of 10 cells on line 9"),
    ],
)
def test_a_case_gets_its_answer(output, maze, answer, words):
    got, said = judged(output, maze)
    assert (got, words in said) == (answer, True), said
