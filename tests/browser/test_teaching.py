import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.student import Student
from tests.mazes import drawn, walled_room
from webapp.lessons import LESSONS
from webapp.link import link
from webapp.maze import CLASSIC

FORK = drawn("S.E/.##/.##")


def answer(student, cell):
    expect(student.sentence).to_contain_text("Which cell")
    student.cell(*cell).click() if cell else student.press("Dead end, go back")
    return student.page.locator("#feedback")


def test_an_exercise_with_one_wrong_answer(visit):
    teacher = visit(link(FORK))
    teacher.switch("Predict")
    teacher.link_has("predict=1")

    student = visit(teacher.page.url)
    student.choose("Speed", "60")
    expect(answer(student, (0, 1))).to_have_text(
        "Not quite. Down comes before right, and (1,0) still holds 0."
    )
    expect(student.sentence).to_have_text("The answer: Go down to (1,0).")
    student.sees("200/011/011")
    student.press("Continue")
    expect(answer(student, None)).to_have_text("Right!")
    expect(answer(student, (0, 1))).to_have_text("Right!")
    expect(student.result).to_be_visible()
    expect(student.page.get_by_text("Score 2 of 3")).to_be_visible()
    assert student.maze == FORK


@pytest.mark.parametrize(
    ("solver", "guess", "why"),
    [
        ("recursive", None, "(1,1) is no dead end yet: (2,1) still holds 0"),
        ("recursive", (0, 1), "(0,1) is a wall"),
        ("recursive", (1, 1), "(1,1) holds 2"),
        ("recursive", (4, 4), "(4,4) is not one move from (1,1)"),
        ("stack", (2, 1), "(1,2) was pushed after (2,1)"),
        ("stack", (4, 4), "(4,4) is not on the stack"),
        ("bfs", (1, 2), "(2,1) joined the queue before (1,2)"),
        ("bfs", (1, 1), "(1,1) was visited already"),
    ],
)
def test_a_wrong_answer_is_explained_from_the_state(visit, solver, guess, why):
    student = visit(link(CLASSIC, solver=solver, predict=1, step=0))
    expect(student.slider).to_be_enabled()
    student.press("Last step")
    expect(answer(student, guess)).to_contain_text(why)


def test_an_exercise_asks_again_after_a_reload(visit):
    student = visit(link(FORK, predict=1, step=99))
    expect(student.result).to_be_visible()
    student.press("Play")
    expect(answer(student, (1, 0))).to_have_text("Right!")


def test_on_a_phone_going_back_is_in_view_and_the_cell_behind_means_the_same(visit):
    student = visit(link(CLASSIC, predict=1, step=5), size=(390, 844))
    expect(student.button("Dead end, go back")).to_be_in_viewport(ratio=1)
    expect(answer(student, (4, 1))).to_have_text("Right!")


def test_the_keyboard_answers_too(visit):
    student = visit(link(CLASSIC, predict=1))
    expect(student.sentence).to_contain_text("Which cell")
    student.grid.focus()
    student.page.keyboard.press("ArrowDown")
    student.page.keyboard.press("Enter")
    expect(student.page.get_by_text("Score 1 of 1")).to_be_visible()


@pytest.mark.parametrize("name", LESSONS)
def test_every_lessons_maze_plays(visit, name):
    page = visit(f"/learn/{name}").page
    expect(page.get_by_role("heading", level=1)).to_have_text(LESSONS[name].title)
    player = Student(page, page.frame_locator("iframe"))
    player.sees(LESSONS[name].maze.walls)
    player.choose("Speed", "Infinity")
    player.press("Solve")
    expect(player.result).to_be_visible()
    expect(player.cells.filter(has_text="6")).to_have_count(0 if name == "wall" else 1)


@pytest.mark.parametrize("solver", ["stack", "bfs"])
def test_nothing_lit_gives_the_answer_away(visit, solver):
    student = visit(link(drawn(".../.S./.../..E"), solver=solver, predict=1, step=5))
    expect(student.sentence).to_contain_text("Which cell")
    expect(student.page.locator(".rows .current")).to_have_count(0)
    # The four neighbours wait. None has a dark frame along its edge.
    looks = set()
    for cell in [(0, 1), (1, 0), (1, 2), (2, 1)]:
        box = student.cell(*cell).bounding_box()
        corner = box | {"x": box["x"] + 1, "y": box["y"] + 1, "width": 2, "height": 20}
        with Image.open(io.BytesIO(student.page.screenshot(clip=corner))) as image:
            looks.add(min(image.convert("L").tobytes()) < 128)
    assert looks == {False}


def test_an_exercise_that_opens_between_questions_goes_on_to_the_next(visit):
    student = visit("/?predict=1&step=3")
    expect(student.sentence).to_contain_text("The search stands on (5,1)")
    student.press("Step back")
    expect(student.slider).to_have_value("4")
    student.cell(1, 5).click()
    expect(student.sentence).to_contain_text("The search stands on (5,1)")
    expect(student.page.get_by_text("Score 0 of 0")).to_be_visible()


def test_a_long_run_gets_its_lines_and_its_questions_when_they_are_turned_on(visit):
    student = visit(link(walled_room(60), step=70))
    expect(student.slider).to_have_value("70")
    student.switch("Predict")
    expect(answer(student, (0, 59))).to_contain_text("(0,59) is not one move from (59,10)")
    student.page.locator("#announcer").evaluate("element => element.replaceChildren()")
    student.switch("Line by line")
    expect(student.page.locator("#announcer")).to_contain_text("(0,59) is not one move from")
    student.press("Step forward")
    expect(student.sentence).to_contain_text("Look down: that is outside the maze")
    expect(student.page.get_by_text("Score 0 of 1")).to_be_visible()


def test_waiting_for_a_long_runs_questions_loses_nothing(visit):
    student, held = visit(link(walled_room(60), step=70)), []
    expect(student.slider).to_have_value("70")
    student.page.route("**/partials/trace*", lambda route: held.append(route))
    student.switch("Predict")
    student.cell(5, 5).click()
    student.press("Cancel")
    expect(student.page.get_by_role("switch", name="Predict")).not_to_be_checked()
    expect(student.slider).to_have_value("70")

    student.switch("Predict")
    expect(student.page.get_by_role("progressbar")).to_be_visible()
    student.seek(80)
    held[-1].continue_()
    expect(student.sentence).to_contain_text("The search stands on (59,20)")
    assert student.maze == walled_room(60)


def test_the_counter_reaches_the_calls_that_the_lesson_counts(visit):
    page = visit("/learn/backtracking").page
    expect(page.get_by_text("12 calls are on the stack")).to_be_visible()
    player = Student(page, page.frame_locator("iframe"))
    player.seek(18)
    expect(player.view.locator(".size")).to_have_text("12")
    expect(player.rows("Call stack").first).to_have_text("solve(6,5) returns true")
