"""A slip can be taken back, with the run that it cost, even after a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import Student
from tests.mazes import drawn, random_maze
from webapp.link import link
from webapp.maze import CLASSIC

SMALL = drawn("S.../.#../...E")
DRAWING = drawn("S.#./.#../...E")
EMPTY = drawn("S.../..../...E")
AT_STEP_6 = "1111111/1200001/1201001/1210001/1210001/1310001/1100001/1111111"
STORAGE = {
    "refused": """Object.defineProperty(window, "sessionStorage", {
      get() { throw new DOMException("Denied", "SecurityError"); } })""",
    "full": """Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError"); }""",
}


def draw_and_clear(student):
    student.cell(0, 2).click()
    student.press("Clear")
    student.link_holds(EMPTY)


def test_undo_brings_back_the_run_at_its_step_with_no_server(visit):
    student = visit("/?step=6")
    student.sees(AT_STEP_6)
    student.page.route("**/partials/**", lambda route: route.abort())
    for slip in (student.cell(1, 3), student.button("Clear")):
        slip.click()
        expect(student.slider).to_be_disabled()
        student.press("Undo")
        student.sees(AT_STEP_6)
        expect(student.sentence).to_contain_text("(5,1) is a dead end")
        student.link_has("step=6")


def test_each_maze_on_the_trail_has_its_own_run_even_after_a_reload(visit):
    student = visit("/?lines=1&step=5&look=2")
    expect(student.sentence).to_contain_text("(5,2) is a wall")
    student.cell(1, 3).click()
    student.solve()
    student.page.reload()
    expect(student.result).to_contain_text("No route")
    student.press("Undo")
    expect(student.sentence).to_contain_text("(5,2) is a wall")
    student.press("Redo")
    expect(student.result).to_be_visible()
    expect(student.result).to_contain_text("No route")


def test_undo_leaves_a_solver_that_was_chosen_since(visit):
    student = visit("/?step=6")
    student.sees(AT_STEP_6)
    student.cell(1, 3).click()
    student.choose("Solver", "bfs")
    student.press("Undo")
    student.link_holds(CLASSIC)
    student.sees(CLASSIC.walls)
    assert student.page.url.endswith("solver=bfs")


@pytest.mark.parametrize("storage", STORAGE)
def test_undo_and_redo_survive_a_reload_without_storage(visit, server, storage):
    student = visit("about:blank")
    student.page.add_init_script(STORAGE[storage])
    student.page.goto(server.url + link(SMALL))
    draw_and_clear(student)
    student.page.reload()
    student.press("Undo")
    student.link_holds(DRAWING)
    student.page.reload()
    student.press("Redo")
    student.sees(EMPTY.walls)


def test_undo_follows_its_maze_through_the_tab_and_no_other_maze(visit, server):
    student = visit(link(SMALL))
    draw_and_clear(student)
    for name in ["Learn", "Solve", "Mazetrace"]:
        student.page.get_by_role("link", name=name, exact=True).click()
    expect(student.button("Undo")).to_be_enabled()

    student.page.goto(server.url)
    student.link_holds(CLASSIC)
    expect(student.button("Undo")).to_be_disabled()
    student.cell(1, 3).click()
    student.page.go_back()
    student.press("Undo")
    student.sees(DRAWING.walls)


def test_a_maze_with_a_long_link_comes_back_after_clear_and_a_reload(visit):
    maze = random_maze(1, 200, 200)
    student = visit(link(maze))
    student.press("Clear")
    student.page.wait_for_url(lambda _: 1 not in student.maze.walls, wait_until="commit")
    student.page.reload()
    student.press("Undo")
    student.link_holds(maze)


def test_a_lessons_maze_waits_for_a_tool_and_its_drawing_survives_a_reload(visit):
    page = visit("/learn/backtracking").page
    player = Student(page, page.frame_locator("iframe"))
    player.seek(6)
    player.cell(1, 3).click()
    player.sees(AT_STEP_6)
    player.pick("Wall")
    player.cell(1, 3).click()
    for _ in range(2):
        page.reload()
        expect(player.button("Undo")).to_be_enabled()
        expect(player.cell(1, 3)).to_have_text("1")
    player.press("Undo")
    player.sees(AT_STEP_6)


@pytest.mark.parametrize(("end", "beyond"), [((0, 0), (2, 2)), ((2, 3), (1, 0))])
def test_erase_dragged_from_an_end_takes_only_walls(visit, end, beyond):
    student = visit(link(SMALL))
    student.pick("Erase")
    student.drag(end, (1, 1), beyond)
    student.link_holds(EMPTY)
