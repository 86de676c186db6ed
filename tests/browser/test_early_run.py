"""A run is fetched as the pointer comes to Solve."""

from playwright.sync_api import expect

TRACES = "**/partials/trace?*"


def point_at_solve(student):
    with student.page.expect_response(TRACES):
        student.button("Solve").hover()
    expect(student.result).to_contain_text("A route of")


def test_the_press_takes_over_a_request_that_is_on_its_way(student):
    held = []
    student.page.route(TRACES, lambda route: held.append(route))
    with student.page.expect_request(TRACES):
        student.button("Solve").hover()
    student.press("Solve")
    expect(student.page.get_by_role("alert")).to_have_text("Working…")
    (request,) = held
    request.continue_()
    student.finish()
    expect(student.result).to_contain_text("A route of 11 moves")


def test_pointing_shows_nothing_and_a_later_change_is_never_missed(student):
    point_at_solve(student)
    expect(student.slider).to_be_disabled()
    expect(student.result).to_be_hidden()
    student.choose("Solver", "bfs")
    student.page.keyboard.press("Control+Enter")
    student.finish()
    expect(student.result).to_contain_text("A route of 9 moves")

    student.cell(1, 5).click()
    point_at_solve(student)
    student.drag((1, 2), (2, 2), (2, 1))
    student.page.keyboard.press("Control+Enter")
    student.finish()
    expect(student.result).to_contain_text("No route")


def test_a_failure_is_told_only_once_solve_is_pressed(student):
    student.expects_failed_requests = True
    student.page.route(TRACES, lambda route: route.abort())
    with student.page.expect_event("requestfailed"):
        student.button("Solve").hover()
    expect(student.page.locator(".htmx-request")).to_have_count(0)
    expect(student.page.get_by_role("alert")).to_be_hidden()
    student.press("Solve")
    expect(student.page.get_by_role("alert")).to_contain_text("cannot be reached")
