"""Either way up, a phone has the board, the sentence, the controls and the result in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.screens import LANDSCAPE, PORTRAIT, TOUCH, in_view, resize, scrollers
from tests.browser.student import Student
from webapp.maze import CLASSIC


def tap_pane(student, name):
    student.view.get_by_role("radio", name=name, exact=True).tap()


def essentials(student):
    return student.grid, student.sentence, student.button("Play"), student.slider


@pytest.mark.parametrize(
    ("address", "panel"),
    [
        ("/?step=999", "Call stack"),
        ("/?step=999&solver=keeps-going", "Call stack"),
        ("/embed?step=999&solver=bfs", "Queue"),
    ],
)
def test_a_link_opens_with_all_in_view_and_the_code_and_the_stack_a_tap_away(visit, address, panel):
    student = visit(address, size=PORTRAIT, **TOUCH)
    expect(student.result).to_be_visible()
    for size in (PORTRAIT, LANDSCAPE):
        resize(student, size)
        for pane, part in [
            ("Code", student.lit.first),
            (panel, student.page.get_by_role("group", name=panel)),
            ("Maze", student.button("Solve")),
        ]:
            tap_pane(student, pane)
            in_view(*essentials(student), student.result, part)
            if pane == "Maze" or "embed" in address:
                assert scrollers(student.page) == [], (size, pane)


def test_axe_finds_nothing_in_a_pane_and_another_solver_keeps_the_choice(visit):
    student = visit("/?step=12", size=PORTRAIT, **TOUCH)
    expect(student.slider).to_have_value("12")
    assert violations(student) == []
    tap_pane(student, "Call stack")
    assert violations(student) == []
    resize(student, (1366, 768))
    in_view(student.lit.first, student.rows("Call stack").first, student.button("Solve"))
    student.choose("Solver", "bfs")
    resize(student, PORTRAIT)
    expect(student.page.get_by_role("radio", name="Queue")).to_be_checked()
    expect(student.lit).to_be_hidden()


@pytest.mark.parametrize("size", [PORTRAIT, LANDSCAPE])
def test_compare_has_both_runs_and_their_table_in_view(visit, size):
    student = visit("/compare?step=20", size=size, **TOUCH)
    page = student.page
    expect(student.slider).to_have_value("20")
    in_view(*page.get_by_role("grid").all(), *page.locator(".sentence").all(), student.slider)
    in_view(page.get_by_role("rowheader", name="Breadth-first"))


def test_the_board_holds_still_under_a_stroke_that_ends_a_run(visit):
    student = visit("/?step=29", size=PORTRAIT)
    expect(student.result).to_be_visible()
    x, y = student.centre(5, 4)
    student.page.mouse.move(x, y)
    student.page.mouse.down()
    expect(student.result).to_be_hidden()
    assert student.centre(5, 4) == (x, y)
    student.page.mouse.move(x + 2, y)
    student.page.mouse.up()
    student.page.wait_for_url(lambda _: student.maze != CLASSIC, wait_until="commit")
    assert student.maze.walls.count(1) == CLASSIC.walls.count(1) + 1


@pytest.mark.parametrize(
    ("lesson", "step", "subject"),
    [
        ("backtracking", 18, "[data-list] .current"),
        ("shortest", 900, ".tree button >> nth=-1"),
        ("mistakes", 9, ".listing:not([hidden]) ins >> nth=-1"),
    ],
)
def test_a_lesson_opens_on_its_subject_with_no_scroll_within(visit, lesson, step, subject):
    page = visit(f"/learn/{lesson}", size=PORTRAIT, **TOUCH).page
    player = Student(page, page.frame_locator("iframe"))
    player.seek(step)
    for size in (PORTRAIT, LANDSCAPE):
        resize(player, size)
        page.locator("iframe").evaluate("frame => frame.scrollIntoView()")
        in_view(*essentials(player))
        expect(player.view.locator(subject)).to_be_in_viewport()
        assert scrollers(page.frames[1]) == []
        if lesson == "backtracking" and size == PORTRAIT:
            in_view(*[player.rows("Call stack").nth(call) for call in (0, 11)])


def test_an_embedded_list_takes_a_swipe_only_after_a_tap(visit):
    student = visit("/embed?solver=exhaustive&step=900", size=PORTRAIT, **TOUCH)
    tap_pane(student, "Tree of routes")
    tree = student.page.get_by_role("group", name="Tree of routes")
    student.rows("Tree of routes").nth(1).tap()
    expect(tree).to_have_css("overflow-y", "auto")
    student.button("Step forward").tap()
    expect(tree).to_have_css("overflow-y", "hidden")


def test_an_embedded_exercise_shows_only_what_it_needs(visit):
    student = visit("/embed?predict=1&order=RDLU", size=(360, 640), **TOUCH)
    page = student.page
    expect(student.sentence).to_contain_text("Which cell")
    for size in [(360, 640), LANDSCAPE, (900, 640)]:
        resize(student, size)
        order = page.get_by_text("Backtracking, looking right, down, left, up")
        in_view(*essentials(student), order, student.button("Dead end, go back"))
        for unneeded in (
            page.get_by_role("switch"),
            page.get_by_role("radiogroup", name="Tool"),
            page.get_by_role("combobox", name="Solver"),
            student.button("Solve"),
            student.button("Undo"),
        ):
            expect(unneeded).to_have_count(0)
        assert scrollers(page) == []
    assert violations(student) == []
    student.cell(1, 2).tap()
    expect(page.get_by_text("Score 1 of 1")).to_be_visible()


def test_a_reader_who_turned_predict_on_in_a_lesson_keeps_its_switch(visit):
    page = visit("/learn/backtracking").page
    player = Student(page, page.frame_locator("iframe"))
    expect(player.slider).to_be_enabled()
    player.switch("Predict")
    expect(player.sentence).to_contain_text("Which cell")
    player.cell(1, 2).click()
    page.reload()
    expect(player.view.get_by_text("Score 0 of 1")).to_be_visible()
    expect(player.view.get_by_role("switch", name="Predict")).to_be_checked()
