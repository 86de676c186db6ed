"""Predict's review, and the score that a reload keeps."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.screens import LANDSCAPE, TOUCH, in_view, resize, scrollers
from tests.mazes import drawn
from webapp.link import link

FORK = drawn("S.E/.##/.##")
"""Its three answers are (1,0), going back, and (0,1)."""


def answer(student, cell):
    expect(student.sentence).to_contain_text("Which cell")
    student.cell(*cell).click()


def miss_two_of_three(student):
    student.choose("Speed", "Infinity")
    for guess in [(0, 1), (1, 1)]:
        answer(student, guess)
        expect(student.page.locator("#feedback")).to_contain_text("Not quite")
        student.button("Continue").press("Enter")
    answer(student, (0, 1))
    review = student.page.get_by_role("region", name="Review: 1 of 3 right")
    expect(review).to_be_visible()
    return review


def test_an_exercise_ends_with_each_miss_and_a_summary(visit):
    student = visit(link(FORK, predict=1))
    review = miss_two_of_three(student)
    expect(review.get_by_role("listitem")).to_contain_text(
        [
            "Down comes before right, and (1,0) still holds 0. The answer: Go down to (1,0).",
            "(1,1) is a wall",
        ]
    )
    expect(review).to_contain_text("This is practice, not a test.")
    assert violations(student) == []

    student.press("Copy summary")
    *summary, address = student.clipboard().splitlines()
    assert summary == [
        "Mazetrace Predict: practice, not a test.",
        "Backtracking, looking down, right, up, left, on a maze of 3×3.",
        "1 of 3 right. The whole run has 3 questions.",
        "Missed at steps 1, 3.",
    ]
    assert address.endswith(link(FORK, predict=1))

    student.press("Show step 1")
    student.sees("200/011/011")
    expect(student.sentence).to_have_text("The answer: Go down to (1,0).")
    expect(review).to_be_visible()
    student.press("Close the review")
    expect(student.lit.first).to_be_visible()
    student.press("Review")
    student.press("Try again")
    expect(student.page.get_by_text("Score 0 of 0")).to_be_visible()
    expect(student.sentence).to_contain_text("The search stands on (0,0)")


def test_a_reload_keeps_the_score_and_the_explanation(visit):
    student = visit(link(FORK, predict=1))
    page = student.page
    answer(student, (0, 1))
    page.reload()
    expect(page.locator("#feedback")).to_contain_text("Down comes before right")
    expect(page.get_by_text("Score 0 of 1")).to_be_visible()
    student.choose("Speed", "Infinity")
    student.press("Continue")
    answer(student, (1, 0))
    answer(student, (0, 1))
    expect(student.result).to_be_visible()
    page.reload()
    expect(page.get_by_role("region", name="Review: 2 of 3 right")).to_contain_text("Show step 1")


def test_each_exercise_keeps_its_own_answers(visit, server):
    student = visit(link(FORK, predict=1))
    for other in (link(FORK, order="RDUL"), link(drawn("S.E/.#./.##"))):
        answer(student, (1, 1))
        expect(student.page.get_by_text("Score 0 of 1")).to_be_visible()
        student.page.goto(f"{server.url}{other}&predict=1&step=1")
        expect(student.page.get_by_text("Score 0 of 0")).to_be_visible()
    student.page.goto(server.url + link(FORK, predict=1))
    expect(student.page.get_by_text("Score 0 of 1")).to_be_visible()
    student.press("Solve")
    student.switch("Predict")
    student.switch("Predict")
    expect(student.page.get_by_text("Score 0 of 1")).to_be_visible()


def test_the_summary_of_an_exercise_that_began_part_of_the_way_in(visit):
    student = visit(link(FORK, predict=1, step=3))
    answer(student, (1, 1))
    student.press("Review")
    summary = student.page.locator("#summary")
    expect(summary).to_contain_text("0 of 1 right. From step 3 on, the run has 2 questions.")
    expect(summary).to_contain_text(link(FORK, predict=1, step=3))


def test_a_run_with_no_questions_says_so(visit):
    student = visit(link(drawn("S..E"), solver="bfs", predict=1))
    expect(student.page.get_by_text("Nothing to predict from here")).to_be_visible()


def test_an_embedded_review_turns_its_pages_on_a_phone(visit):
    student = visit(link(FORK, "/embed", predict=1), size=(360, 640), **TOUCH)
    review = miss_two_of_three(student)
    for size in [(360, 640), LANDSCAPE]:
        resize(student, size)
        in_view(student.grid, student.result, student.button("Copy summary"))
        assert scrollers(student.page) == []
    expect(review.get_by_text("Missed at steps")).not_to_be_in_viewport()
    for _ in range(2):
        student.button("More").tap()
    expect(review.get_by_text("Missed at steps")).to_be_in_viewport()
