import pytest

from tests.mazes import drawn
from webapp.maze import Maze, MazeError, parse_cell, parse_order


def test_x_y_given_for_row_column_is_refused():
    with pytest.raises(MazeError, match="row 2 is outside a maze of 2 rows"):
        drawn(".../...", start=(0, 0), goal=(2, 0))


def test_a_start_on_a_wall_is_refused_by_name():
    with pytest.raises(MazeError, match=r"start \(0,0\) is on a wall"):
        drawn("#./.E", start=(0, 0))


@pytest.mark.parametrize(("rows", "cols"), [(0, 5), (1, 2049), (1025, 1024)])
def test_a_size_past_the_limit_is_refused(rows, cols):
    with pytest.raises(MazeError, match=r"2,048 cells a side, and 1,048,576"):
        Maze(rows, cols, b"", (0, 0), (0, 0))


def test_orders_and_cells_are_read_as_people_type_them():
    assert parse_order(" uldr") == "ULDR"
    assert parse_cell("3,1") == parse_cell("(3, 1)") == (3, 1)


@pytest.mark.parametrize("parse", [parse_order, parse_cell])
@pytest.mark.parametrize("text", ["", "DDUL", "1,2,3"])
def test_other_text_is_refused(parse, text):
    with pytest.raises(MazeError, match="is not a"):
        parse(text)
