"""Roles, ends and questions; and that no input gives anything but a reading or our error."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mazes import characters, drawn, serpentine
from webapp.formats import EXPORTS, read
from webapp.maze import CLASSIC, MazeError
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve


def opened(picture, **answers):
    return read(picture.replace("/", "\n"), **answers)


def ends(reading):
    return reading.maze.start, reading.maze.goal


@pytest.mark.parametrize(
    ("picture", "moves"),
    [("S../##./E..", 6), ("S#E", None), ("S#/../#./E.", 5), ("S.#/.#./#.E", None), ("S./.E/", 2)],
)
def test_small_mazes_without_a_border(picture, moves):
    assert shortest_moves(opened(picture).maze) == moves


@pytest.mark.parametrize("roles", [{"1": "road"}, {"0": "wall"}, {"1": "road", "0": "wall"}])
def test_0_and_1_flip_together(roles):
    assert shortest_moves(opened("1 1 0/0 1 0/0 1 1", roles=roles).maze) == 4


def test_both_digits_can_be_road():
    assert opened("1 0/0 1", roles={"1": "road", "0": "road"}).walls == bytes(4)


def test_symbols_are_counted_and_placed():
    symbols = opened("####/#S #/# E#/####").symbols
    assert {(x.name, x.role, x.count, x.first) for x in symbols} == {
        ("#", "wall", 12, (0, 0)),
        ("space", "road", 2, (1, 2)),
        ("S", "start", 1, (1, 1)),
        ("E", "goal", 1, (2, 2)),
    }


def test_an_unknown_symbol_is_asked_about_and_previewed_as_road():
    reading = opened("#?#/#.!")
    assert reading.maze is None
    assert reading.walls == b"\1\0\1\1\0\0"
    assert "'?' at (0,1) and '!' at (1,2)" in reading.question.text
    assert opened("#?#/#.!", roles={"?": "goal", "!": "start"}).maze == drawn("#E#/#.S")


@pytest.mark.parametrize(
    ("picture", "start", "goal", "why"),
    [
        ("###.#/#...#/....#/#####", (0, 3), (2, 0), "gap"),
        ("#####/#.S.#/....#/#####", (1, 2), (2, 0), "gap"),
        ("##..#/#...#/#...#/#####", (0, 2), (2, 3), "last road cell"),
        ("#../.../..#", (0, 1), (2, 1), "first road cell"),
        ("#../.../..S", (2, 2), (0, 1), "first road cell"),
    ],
)
def test_unmarked_ends_are_chosen_with_a_note(picture, start, goal, why):
    reading = opened(picture)
    assert ends(reading) == (start, goal)
    assert why in reading.notes[-1]


def test_given_ends_win_and_may_be_one_cell():
    assert ends(opened("S./.E", start=(0, 1), goal=(0, 1))) == ((0, 1), (0, 1))


def test_several_goals_are_offered_as_choices():
    question = opened("S.E/.E.").question
    assert [choice.goal for choice in question.choices] == [(0, 2), (1, 1)]
    assert ends(opened("S.E/.E.", goal=(1, 1))) == ((0, 0), (1, 1))


def test_the_choices_are_bounded():
    question = opened("S" + "E" * 500).question
    assert len(question.choices) <= 12
    assert len(question.text) < 200


@pytest.mark.parametrize(
    "form", ["3 3/0 1/2 0/{}", "3 3/{}/0 1/2 0", "Start: 0,1/Exit: (2, 0)/{}", "(0,1)/(2,0)/{}"]
)
def test_header_numbers_that_fit_both_ways_are_asked_about(form):
    picture = form.format("0 0 0/0 1 0/0 0 0")
    choices = opened(picture).question.choices
    assert [(x.start, x.goal) for x in choices] == [((0, 1), (2, 0)), ((1, 0), (0, 2))]
    assert ends(opened(picture, start=(1, 0), goal=(0, 2))) == ((1, 0), (0, 2))


def test_header_numbers_that_fit_only_as_row_and_column_get_a_note():
    reading = opened("2 4/0 1/1 3/0 0 0 0/0 0 0 0")
    assert ends(reading) == ((0, 1), (1, 3))
    assert "row,column" in reading.notes[-1]


def test_header_numbers_that_fit_only_as_x_and_y_are_confirmed():
    (choice,) = opened("4 2/1 0/3 1/0 0 0 0/0 0 0 0").question.choices
    assert (choice.start, choice.goal) == ((0, 1), (1, 3))


@pytest.mark.parametrize(
    ("picture", "answers", "words"),
    [
        (".../...", {"goal": (2, 0)}, "row 2 is outside a maze of 2 rows"),
        ("#./.E", {"start": (0, 0)}, "(0,0) is on a wall"),
        ("##/##", {}, "Every cell is a wall"),
        ("2 3/0 0/1 2/1 1 0/0 1 1", {}, "other way round"),
        ("2 3/0 0/7 7/0 1 0/0 1 1", {}, "outside"),
    ],
)
def test_what_can_be_repaired_is_a_question(picture, answers, words):
    reading = opened(picture, **answers)
    assert reading.maze is None
    assert words in reading.question.text


def check_reading_or_refusal(data):
    try:
        reading = read(data)
    except MazeError as error:
        message = str(error)
    else:
        assert (reading.maze is None) != (reading.question is None)
        assert len(reading.walls) == reading.rows * reading.cols
        assert sum(symbol.count for symbol in reading.symbols) == len(reading.walls)
        message = reading.question.text if reading.question else " ".join(reading.notes)
    assert "\n" not in message
    assert len(message) < 1000


PIECES = [
    *"01 \t\n\n,;#.SE[]{}()\"'=|-+o:\\`/*269",
    *(
        "0 1 0\n",
        "1,0,1\n",
        "3 3\n",
        "# #\n",
        "+--+\n",
        "[1,0],",
        '"#.#",',
        '"""',
        "start = ",
        "Maze",
    ),
    *("int[][] m = new int[3][4];", "m[1][2]=1;", "m[i][0]", "for(int i=0;i<3;i++)", "if (i) "),
    *("for i in range(3):\n ", "else", "²", "\x0c", "\x85"),
]


@settings(max_examples=600)
@given(
    st.text(characters) | st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
)
def test_any_input_gives_a_reading_or_our_error(data):
    check_reading_or_refusal(data)


FILES = [export.write(CLASSIC, None) for export in EXPORTS.values()]


@settings(max_examples=300)
@given(st.sampled_from(FILES), st.integers(0, 400), st.integers(0, 9), st.binary(max_size=3))
def test_a_damaged_file_gives_a_reading_or_our_error(file, at, lost, junk):
    check_reading_or_refusal(file[:at] + junk + file[at + lost :])


def test_a_serpentine_deeper_than_any_call_stack():
    maze = read(EXPORTS["digits"].write(serpentine(61), None).replace(b" ", b"")).maze
    assert solve(maze, SOLVERS["recursive"]).moves == 1920
