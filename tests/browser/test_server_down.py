"""With the server down, nothing stale is shown as current."""

from playwright.sync_api import expect

from webapp.solvers import SOLVERS


def cut_off(student):
    student.expects_failed_requests = True
    student.page.route("**/partials/**", lambda route: route.abort())


def try_again(student):
    student.page.unroute("**/partials/**")
    student.press("Try again")


def test_another_solvers_text_listing_and_panels_are_not_shown(student):
    page = student.page
    parts = [
        page.get_by_text(SOLVERS["recursive"].about),
        page.locator(".listing").first,
        page.get_by_role("group", name="Call stack"),
    ]
    cut_off(student)
    for solver, shown in [("bfs", False), ("recursive", True), ("bfs", False)]:
        student.choose("Solver", solver)
        for part in parts:
            expect(part).to_be_visible(visible=shown)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    try_again(student)
    expect(page.get_by_text(SOLVERS["bfs"].about)).to_be_visible()
    expect(page.get_by_role("group", name="Queue")).to_be_visible()


def test_a_run_goes_with_its_solver_and_one_retry_brings_all_of_the_next(visit):
    student = visit("/?step=29")
    expect(student.result).to_be_visible()
    cut_off(student)
    student.choose("Solver", "bfs")
    expect(student.page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(student.page.locator(".htmx-request")).to_have_count(0)
    for part in (student.result, student.sentence, student.page.locator(".listing").first):
        expect(part).to_be_hidden()
    try_again(student)
    expect(student.result).to_contain_text("A route of 9 moves")
    expect(student.page.get_by_role("group", name="Queue")).to_be_visible()


def test_compare_drops_its_figures_and_maps_and_one_retry_brings_both(visit):
    student = visit("/compare")
    table = student.page.get_by_role("table")
    maps = student.page.get_by_role("list", name="Groups of orders")
    expect(table).to_be_visible()
    expect(maps).to_be_visible()
    cut_off(student)
    student.choose("Left solver", "stack")
    expect(student.page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(table.or_(maps)).to_have_count(0)
    try_again(student)
    expect(table).to_contain_text("Explicit stack")
    expect(maps).to_be_visible()


def test_share_shows_no_qr_code_of_an_earlier_maze(student):
    code = student.dialog.locator("#qr svg")
    student.press("Share")
    expect(code).to_be_visible()
    student.press("Close")
    cut_off(student)
    student.cell(1, 3).click()
    student.press("Share")
    expect(student.page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(code).to_have_count(0)
    try_again(student)
    expect(code).to_be_visible()


def test_no_generated_maze_stays_beside_other_settings(student):
    student.press("New")
    preview = student.page.locator("#generated")
    expect(preview).to_contain_text("Use this 15×21 maze")
    cut_off(student)
    student.dialog.get_by_label("Rows").fill("9")
    expect(preview).to_be_empty()


def test_the_board_is_not_faded_while_a_solvers_code_is_awaited(student):
    cut_off(student)
    student.choose("Solver", "bfs")
    expect(student.page.get_by_text("The server cannot be reached")).to_be_visible()
    workspace = student.page.locator(".workspace")
    workspace.evaluate("element => element.getAnimations().forEach((each) => each.finish())")
    expect(workspace).to_have_css("opacity", "1")
