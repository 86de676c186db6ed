"""On a phone, looking is safe: a swipe or a pinch changes neither the maze nor the moment."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import Student
from webapp.lessons import LESSONS
from webapp.link import link
from webapp.maze import CLASSIC, Maze

LARGE_ROOM = Maze(20, 20, bytes(400), (0, 0), (19, 19))
# So short that the home page has its masthead to scroll away.
HEIGHT = 600


@pytest.fixture
def phone(visit):
    return lambda address: visit(address, size=(390, HEIGHT), has_touch=True, is_mobile=True)


def scrolled(student):
    return student.page.evaluate("scrollY")


def scroll_from(student, x, y, distance=150):
    before = scrolled(student)
    student.swipe_up(x, y, distance)
    student.page.wait_for_function("before => scrollY > before", arg=before)


def scroll_from_the_top(student, where, distance=150):
    student.page.evaluate("scrollTo(0, 0)")
    scroll_from(student, *where(), distance)


def middle_of(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(student, row, col):
    student.touch([student.centre(row, col)])


def test_every_lesson_scrolls_from_top_to_bottom_over_its_board(phone, server):
    page = phone("/learn").page
    player = Student(page, page.frame_locator("iframe"))
    for name, lesson in LESSONS.items():
        page.goto(f"{server.url}/learn/{name}")
        expect(player.view.locator(".stage")).to_have_attribute("data-tool", "")
        expect(player.slider).to_be_enabled(enabled="step" in lesson.settings)
        swipes_on_board = 0
        while page.evaluate("document.body.scrollHeight - scrollY") > HEIGHT + 1:
            board = player.grid.bounding_box()
            y = min(board["y"] + board["height"], HEIGHT) - 20
            on_board = y > max(board["y"], 200)
            swipes_on_board += on_board
            if on_board:
                scroll_from(player, board["x"] + board["width"] / 2, y, 180)
            else:
                scroll_from(player, 4, HEIGHT - 20, 450)
        assert swipes_on_board, name
        expect(page.get_by_role("navigation", name="Lessons")).to_be_in_viewport()
        player.sees(lesson.maze.walls)
        expect(player.view.locator("#undo")).to_be_disabled()
        expect(player.slider).to_be_enabled(enabled="step" in lesson.settings)


def test_a_finger_draws_in_a_framed_player_only_once_a_tool_is_chosen(phone):
    student = phone("/embed")
    expect(student.page.get_by_text("Choose a tool")).to_be_visible()
    tap(student, 1, 2)
    student.pick("Wall")
    tap(student, 1, 3)
    expect(student.cell(1, 3)).to_have_text("1")
    expect(student.cell(1, 2)).to_have_text("0")


def test_once_a_run_is_shown_a_swipe_scrolls_until_a_tool_is_chosen(phone):
    student = phone("/")
    student.solve()
    scroll_from_the_top(student, lambda: student.centre(6, 3), 100)
    expect(student.result).to_be_visible()
    assert student.maze == CLASSIC

    student.pick("Wall")
    tap(student, 1, 3)
    expect(student.cell(1, 3)).to_have_text("1")
    student.press("Undo")
    expect(student.result).to_be_visible()
    scroll_from_the_top(student, lambda: student.centre(6, 3), 100)
    assert student.maze == CLASSIC


def test_a_swipe_that_begins_on_the_slider_keeps_the_moment_and_a_drag_moves_it(phone):
    student = phone("/?lines=1&step=5&look=2")
    expect(student.sentence).to_contain_text("(5,2) is a wall")
    scroll_from_the_top(student, lambda: middle_of(student.slider))
    expect(student.sentence).to_contain_text("(5,2) is a wall")
    student.link_has("step=5&look=2")

    x, y = middle_of(student.slider)
    student.touch(*[[(x + across, y)] for across in (-40, -10, 20, 70)])
    student.link_has("step=29")


def test_a_stroke_that_turns_into_a_pinch_or_is_taken_away_leaves_maze_and_run(phone):
    student = phone("/?step=6")
    expect(student.slider).to_have_value("6")
    student.pick("Wall")
    first, second = student.centre(1, 3), student.centre(5, 4)
    for moments, end in [
        ([[first], [first, second]], "touchEnd"),
        ([[first], [first, (4, 300)]], "touchEnd"),
        ([[first], [second]], "touchCancel"),
    ]:
        student.touch(*moments, end=end)
        student.sees("1111111/1200001/1201001/1210001/1210001/1310001/1100001/1111111")
        student.link_has("step=6")
        expect(student.button("Undo")).to_be_disabled()


@pytest.mark.parametrize("path", ["/", "/compare"])
def test_a_large_maze_takes_a_swipe_only_while_it_is_zoomed(phone, path):
    student = phone(link(LARGE_ROOM, path, step=1))
    expect(student.slider).to_have_value("1")
    grid = student.page.get_by_role("grid").first
    student.page.evaluate("scrollTo(0, 0)")
    fitted, (x, y) = grid.bounding_box(), middle_of(grid)
    student.touch(*[[(x - gap, y), (x + gap, y)] for gap in (15, 35, 60)])
    zoomed = grid.bounding_box()
    assert zoomed["width"] > 2 * fitted["width"]
    student.swipe_up(x, y, 60)
    assert grid.bounding_box()["y"] < zoomed["y"]
    assert scrolled(student) == 0

    student.button("Fit").first.click()
    scroll_from_the_top(student, lambda: (x, y))
    expect(student.slider).to_have_value("1")
    assert student.maze == LARGE_ROOM
