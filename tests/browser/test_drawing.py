from dataclasses import replace

import networkx as nx
import pytest
from playwright.sync_api import expect

from tests.mazes import drawn
from webapp.link import link
from webapp.maze import CLASSIC, Maze

SMALL = drawn("S.../.#../...E")
ROOM = Maze(12, 12, bytes(144), (0, 0), (11, 11))


@pytest.fixture
def student(visit):
    return visit(link(SMALL))


def test_the_home_page_comes_with_its_grid_rendered(visit):
    visit("/", java_script_enabled=False).sees(CLASSIC.walls)


def test_a_click_toggles_a_wall(student):
    student.cell(0, 2).click()
    student.cell(1, 1).click()
    student.sees("0010/0000/0000")
    student.link_holds(drawn("S.#./..../...E"))
    expect(student.page.locator("#hint")).to_be_hidden()


def test_a_drag_paints_or_erases_by_where_it_began_and_spares_the_ends(student):
    student.drag((2, 0), (2, 3), (1, 3))
    student.sees("0000/0101/1110")
    student.drag((1, 1), (1, 2), (2, 2))
    student.sees("0000/0001/1100")


def test_one_fast_move_leaves_an_unbroken_wall(visit):
    student = visit(link(ROOM))
    for last in [(1, 10), (10, 10), (4, 10), (10, 3)]:
        student.drag((1, 1), last)
        digits = student.cells.all_inner_texts()
        walls = nx.grid_2d_graph(12, 12).subgraph(
            divmod(at, 12) for at, digit in enumerate(digits) if digit == "1"
        )
        assert nx.shortest_path_length(walls, (1, 1), last) == len(walls) - 1 == sum(last) - 2
        student.press("Undo")


def test_hovering_paints_nothing_after_a_release_outside(student):
    mouse = student.page.mouse
    x, y = student.centre(0, 2)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, 2)
    mouse.up()
    mouse.move(*student.centre(2, 1), steps=8)
    student.sees("0010/0100/0000")


def test_a_goal_dropped_on_a_wall_clears_it_and_undo_restores_both(student):
    student.drag((2, 3), (1, 1))
    student.link_holds(drawn("S.../.E../...."))
    student.press("Undo")
    student.link_holds(SMALL)
    student.sees(SMALL.walls)


def test_an_end_dragged_over_a_wall_leaves_it_standing(student):
    student.drag((0, 0), (1, 1), (1, 2))
    student.link_holds(replace(SMALL, start=(1, 2)))


def test_the_tools(student):
    for tool, cell in [("Start", (2, 0)), ("Goal", (0, 3)), ("Erase", (0, 1)), ("Erase", (1, 1))]:
        student.pick(tool)
        student.cell(*cell).click()
    student.link_holds(drawn("...E/..../S..."))


def test_undo_and_redo_go_a_stroke_at_a_time(student):
    student.drag((0, 1), (0, 3))
    student.press("Clear")
    student.sees("0000/0000/0000")
    student.press("Undo")
    student.sees("0111/0100/0000")
    student.page.keyboard.press("Control+z")
    student.sees(SMALL.walls)
    expect(student.button("Undo")).to_be_disabled()
    student.press("Redo")
    student.sees("0111/0100/0000")
    student.cell(2, 0).click()
    expect(student.button("Redo")).to_be_disabled()


def resize(student, rows, cols):
    student.press("Resize")
    student.dialog.get_by_label("Rows").fill(str(rows))
    student.dialog.get_by_label("Columns").fill(str(cols))
    student.press("Apply")


def test_resizing_keeps_the_drawing_and_can_be_undone(student):
    resize(student, 4, 3)
    student.link_holds(drawn("S../.#./..E/..."))
    student.sees("000/010/000/000")
    resize(student, 70, 70)
    expect(student.page.get_by_role("application", name="Maze")).to_be_visible()
    student.press("Undo")
    student.press("Undo")
    student.sees(SMALL.walls)


def test_a_size_past_the_limit_is_refused_and_the_drawing_stays(student):
    resize(student, 2000, 2000)
    expect(student.dialog.get_by_role("alert")).to_contain_text("1,048,576")
    student.press("Close")
    student.sees(SMALL.walls)


def test_a_finger_draws_on_the_board_and_scrolls_only_off_it(visit):
    student = visit(link(ROOM), size=(390, 700), has_touch=True, is_mobile=True)
    student.touch(*[[student.centre(row, 3)] for row in range(8, 3, -1)])
    expect(student.cells.filter(has_text="1")).to_have_count(5)
    assert student.page.evaluate("scrollY") == 0
    student.touch(*[[(4, y)] for y in range(600, 300, -30)])
    student.page.wait_for_function("() => scrollY > 0")


def test_the_address_keeps_up_with_more_strokes_than_the_browser_allows_changes(student):
    student.grid.focus()
    student.page.keyboard.press("ArrowRight")
    # The browser allows 200 changes in 10 seconds. Keys sent from here might come too slowly.
    student.grid.evaluate("""async (grid) => {
      for (let stroke = 0; stroke < 251; stroke++) {
        grid.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
        await null; // The page writes its address between two strokes.
      }
    }""")
    student.link_holds(drawn("S#../.#../...E"))
