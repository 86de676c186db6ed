"""Watch it being built: from New, on the timeline, and back to the solver."""

import re

from playwright.sync_api import expect

from tests.browser.test_printing import worksheet
from webapp.generators import generate
from webapp.link import link
from webapp.maze import CLASSIC
from webapp.solvers import SOLVERS
from webapp.trace import solve

MAZE = generate("backtracker", 5, 5, 1)
STEP_2 = "11111/12221/11111/11111/11111"
AT_STEP_2 = link(MAZE, build="backtracker.1.0", step=2)


def left_the_build(student):
    expect(student.page).not_to_have_url(re.compile("build="))
    expect(student.page.locator(".listing:visible")).to_contain_text("solve")
    expect(student.page.get_by_text("Building a maze")).to_have_count(0)


def test_a_maze_is_built_kept_in_the_link_and_then_solved(visit):
    student, maze = visit("/?lang=java&lines=1"), generate("prim", 15, 21, 2)
    page = student.page
    ends = student.grid.locator("[aria-description]")
    student.press("New")
    student.choose("Method", "prim")
    expect(student.dialog).to_contain_text("Grows from one spot")
    student.press("Watch it being built")
    expect(student.button("Pause")).to_be_focused()
    student.seek(3)
    student.link_has("build=prim.2.0")
    student.link_has("step=3")
    expect(student.lit.last).to_contain_text("frontier.append")
    expect(page.locator(".options").get_by_role("switch")).to_have_count(1)
    expect(page.get_by_role("radio", name="Java")).to_have_count(0)
    expect(page.get_by_role("link", name="Compare")).not_to_have_attribute(
        "href", re.compile("build")
    )
    expect(ends).to_have_count(0)

    student.finish()
    expect(student.result).to_contain_text("The maze is ready.")
    student.sees(maze.walls)
    expect(ends).to_have_count(2)
    student.press("Solve it")
    left_the_build(student)
    student.finish()
    student.sees(solve(maze, SOLVERS["recursive"]).final)
    expect(page.get_by_role("radio", name="Java")).to_be_checked()
    expect(page.get_by_role("switch", name="Line by line")).to_be_checked()
    student.press("Undo")
    student.sees(CLASSIC.walls)


def test_drawing_leaves_a_build_undo_brings_it_back_and_an_order_ends_it(visit):
    student = visit(AT_STEP_2 + "&predict=1")
    student.sees(STEP_2)
    student.cell(2, 2).click()
    left_the_build(student)
    student.sees(MAZE.walls[:12] + b"\0" + MAZE.walls[13:])
    student.page.reload()
    student.press("Undo")
    student.sees(STEP_2)
    expect(student.rows("Call stack")).to_have_text(["carve(1,3)", "carve(1,1) trying right"])

    student.choose("Order", "LURD")
    left_the_build(student)
    student.sees(MAZE.walls)
    expect(student.slider).to_be_disabled()


def test_export_saves_the_build_and_prints_the_solvers_answer_sheet(visit, tmp_path):
    student = visit(AT_STEP_2)
    student.sees(STEP_2)
    student.press("Export")
    student.choose("Form", "Web page")
    with student.page.expect_download() as download:
        student.press("Download")
    download.value.save_as(tmp_path / "build.html")
    student.press("Close")

    paper = worksheet(student, solved=True)
    assert paper["digits"] == "".join(map(str, solve(MAZE, SOLVERS["recursive"]).final))
    assert re.search("Answer sheet.*A route of 4 moves.*goal reached", paper["text"], re.DOTALL)

    student.page.goto((tmp_path / "build.html").as_uri())
    student.seek(2)
    student.sees(STEP_2)
