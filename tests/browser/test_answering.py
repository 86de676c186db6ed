"""In Predict only a tap, a click or a key answers, and it answers once."""

from playwright.sync_api import expect

from webapp.link import link
from webapp.maze import Maze

LARGE_ROOM = link(Maze(20, 20, bytes(400), (9, 9), (19, 19)), predict=1)
CORNER = {"x": 12, "y": 12}
"""Where Continue will stand, once it has taken the place of a wider button."""


def asked(student):
    expect(student.sentence).to_contain_text("Which cell")
    return student.page.locator("#score")


def test_a_swipe_a_pinch_and_a_pan_are_no_answers_and_a_double_tap_is_one(visit):
    student = visit(LARGE_ROOM, size=(390, 720), has_touch=True, is_mobile=True)
    score = asked(student)
    student.swipe_up(*student.centre(15, 9), 60)
    x, y = student.centre(9, 9)
    student.touch(*[[(x - gap, y), (x + gap, y)] for gap in (15, 25, 35)])
    student.touch([(x - 30, y)], [(x - 30, y), (x + 30, y)])
    student.swipe_up(x, y, 30)
    expect(score).to_have_text("Score 0 of 0")

    wrong = student.centre(9, 10)
    for _ in range(2):
        student.page.touchscreen.tap(*wrong)
    expect(score).to_have_text("Score 0 of 1")
    expect(student.button("Continue")).to_be_visible()
    expect(student.slider).to_have_value("1")


def test_a_drag_is_no_answer_and_a_double_click_or_a_held_key_is_one(visit):
    student = visit(LARGE_ROOM)
    score, keyboard = asked(student), student.page.keyboard
    student.choose("Speed", "60")
    student.drag((9, 10), (5, 5), (9, 10))
    student.grid.focus()
    keyboard.press("Shift+ArrowRight")
    expect(score).to_have_text("Score 0 of 0")

    def hold_enter():
        for _ in range(3):
            keyboard.down("Enter")
        keyboard.up("Enter")

    go_back = student.button("Dead end, go back")
    ways = [hold_enter, student.cell(0, 0).dblclick, lambda: go_back.dblclick(position=CORNER)]
    for step, answer_wrongly in enumerate(ways, 1):
        answer_wrongly()
        expect(score).to_have_text(f"Score 0 of {step}")
        expect(student.slider).to_have_value(str(step))
        student.button("Continue").dblclick(delay=50)
        expect(asked(student)).to_have_text(f"Score 0 of {step}")

    student.pick("Pan")
    student.cell(13, 9).click()
    expect(score).to_have_text("Score 1 of 4")
