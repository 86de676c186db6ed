from playwright.sync_api import expect

from tests.mazes import random_maze
from webapp.link import link
from webapp.maze import CLASSIC
from webapp.mistakes import MISTAKES
from webapp.solvers import SOLVERS
from webapp.trace import solve


def sees(student, side, digits):
    cells = student.page.get_by_role("grid", name=f"{side} maze").get_by_role("gridcell")
    expect(cells).to_have_text([str(digit) for digit in digits])


def test_two_runs_share_one_timeline_and_one_link(visit):
    student = visit("/compare")
    figures = student.page.get_by_role("row", name="Backtracking").get_by_role("cell")
    expect(figures).to_have_text(["11", "15", "29", "12"])
    student.choose("Right solver", "stack")
    student.choose("Right order", "ULDR")
    expect(student.page.get_by_role("row", name="Explicit stack ULDR")).to_be_visible()
    expect(student.slider).to_be_enabled()
    student.press("Last step")
    student.link_has(f"step={student.slider.get_attribute('max')}")
    for viewer in (student, visit(student.page.url)):
        sees(viewer, "Left", solve(CLASSIC, SOLVERS["recursive"]).final)
        sees(viewer, "Right", solve(CLASSIC, SOLVERS["stack"], "ULDR").final)
    student.press("First step")
    sees(student, "Right", CLASSIC.walls)


def test_the_orders_fall_into_ten_groups_and_a_click_replays_one(visit):
    student = visit("/compare")
    groups = student.page.get_by_role("list", name="Groups of orders").get_by_role("listitem")
    expect(groups).to_have_count(10)
    expect(groups.first).to_contain_text("9 moves shortest")
    expect(groups.last).to_contain_text("17 moves")
    expect(groups.locator(".chips button")).to_have_count(24)
    student.choose("Speed", "Infinity")
    student.press("LRDU")
    sees(student, "Left", solve(CLASSIC, SOLVERS["recursive"], "LRDU").final)


def test_the_lesson_on_order_leads_straight_to_the_pictures(visit):
    page = visit("/learn/order").page
    page.get_by_role("link", name="See all 24").click()
    expect(page.get_by_role("listitem").first).to_be_in_viewport(ratio=1)


def test_a_large_maze_is_compared_but_says_it_is_too_large_for_24_runs(visit):
    student = visit(link(random_maze(3, 130, 130, 0.1), "/compare"))
    expect(student.page.get_by_text("too large for 24 runs")).to_be_visible()
    expect(student.slider).to_be_enabled()


def test_a_route_that_leaps_the_edge_is_marked_as_false_and_each_side_has_its_legend(visit):
    student = visit(link(MISTAKES["no-bounds-check"].maze, "/compare", solver="no-bounds-check"))
    figures = student.page.get_by_role("row", name="No bounds check").get_by_role("cell")
    expect(figures.first).to_have_text("a false route")
    groups = student.page.get_by_role("list", name="Groups of orders")
    expect(groups).to_contain_text("A false route")
    expect(groups).not_to_contain_text("moves")
    student.choose("Right solver", "stack")
    legends = student.page.get_by_role("list", name="Legend")
    expect(legends).to_contain_text(["dead end", "on the stack"])
