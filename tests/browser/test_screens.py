"""On each shape of screen, what is talked about is in view, and legible."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import Student

PHONES = [(390, 720), (390, 844), (740, 340)]
TOUCH = {"has_touch": True, "is_mobile": True}

SCROLLERS = """() => [...document.querySelectorAll("html, body *")]
  .filter((each) => each.scrollHeight > each.clientHeight + 1)
  .filter((each) => each === document.documentElement
    ? window !== parent : /auto|scroll/.test(getComputedStyle(each).overflowY))
  .map((each) => each.className || each.tagName)"""


def resize(student, size):
    student.page.set_viewport_size({"width": size[0], "height": size[1]})


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_after_solve_a_phone_shows_board_sentence_controls_and_result(visit):
    student = visit("/?solver=bfs", **TOUCH)
    for size in PHONES:
        resize(student, size)
        student.choose("Speed", "Infinity")
        student.button("Solve").tap()
        in_view(student.result, student.grid, student.sentence, student.button("Play"))
        assert student.page.evaluate(SCROLLERS) == []


@pytest.mark.parametrize(
    ("lesson", "step", "subject"),
    [
        ("backtracking", 18, "[data-list] .current"),
        ("shortest", 900, ".tree button >> nth=-1"),
        ("mistakes", 9, ".listing:not([hidden]) ins >> nth=-1"),
    ],
)
def test_a_phone_shows_a_lessons_subject_with_its_board(visit, lesson, step, subject):
    page = visit(f"/learn/{lesson}", size=PHONES[0], **TOUCH).page
    player, frame = Student(page, page.frame_locator("iframe")), page.locator("iframe")
    player.seek(step)
    for size in PHONES:
        resize(player, size)
        page.wait_for_function(
            """() => {
              const { body } = frames[0].document;
              return body.style.getPropertyValue("--screen") === `${innerHeight}px`
                && Math.abs(body.offsetHeight - frames[0].innerHeight) <= 1;
            }"""
        )
        frame.evaluate("frame => frame.scrollIntoView()")
        in_view(player.grid, player.sentence, player.button("Play"), player.view.locator(subject))
        assert page.frames[1].evaluate(SCROLLERS) == []
        if lesson == "backtracking" and size[0] < size[1]:
            in_view(*[player.rows("Call stack").nth(call) for call in (0, 11)])


def test_a_long_list_takes_a_swipe_only_after_a_tap(visit):
    student = visit("/?solver=exhaustive&step=900", size=PHONES[0], **TOUCH)
    tree = student.page.get_by_role("group", name="Tree of routes")
    student.rows("Tree of routes").last.tap()
    expect(tree).to_have_css("overflow-y", "auto")
    student.button("Step forward").tap()
    expect(tree).to_have_css("overflow-y", "hidden")


@pytest.mark.parametrize(
    ("solver", "panel", "screens"),
    [
        ("recursive", "Call stack", {(1024, 768): 14, (911, 512): 12, (1280, 800): 14}),
        ("exhaustive", "Tree of routes", {(1366, 625): 13, (1024, 768): 13, (911, 512): 11}),
    ],
)
def test_a_small_screen_shows_everything_together(visit, solver, panel, screens):
    student = visit(f"/?solver={solver}&step=16")
    expect(student.slider).to_have_value("16")
    listing = student.page.get_by_role("group", name="Listing")
    for size, smallest_type in screens.items():
        resize(student, size)
        in_view(student.grid, student.sentence, student.lit.first, student.rows(panel).first)
        in_view(student.button("Play"), student.page.get_by_role("radio", name="Log"))
        page = student.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert tuple(page) == size
        type_size, line = student.lit.first.evaluate(
            "line => [parseFloat(getComputedStyle(line).fontSize), line.offsetHeight]"
        )
        assert type_size >= smallest_type, size
        assert listing.bounding_box()["height"] >= 8 * line, size


def test_the_tools_have_words_where_they_fit_on_one_line(student):
    for size, worded in [((1280, 800), True), ((1366, 625), True), ((1024, 768), False)]:
        resize(student, size)
        word = student.page.get_by_text("Erase", exact=True).bounding_box()
        assert (word["width"] > 20) == worded, size
        assert student.button("New").bounding_box()["y"] <= word["y"], size
