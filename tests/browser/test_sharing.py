import html
import re

from playwright.sync_api import expect

from tests.mazes import drawn, random_maze
from tests.servers import serving
from webapp.link import encode, link
from webapp.maze import CLASSIC, Maze

SMALL = drawn("S../.#./..E")


def test_share_offers_the_link_the_step_an_iframe_and_a_qr_code(visit, server):
    student = visit(link(SMALL, solver="bfs", step=3) + "&utm_source=mail")
    expect(student.slider).to_have_value("3")
    student.press("Share")
    plain = server.url + link(SMALL, solver="bfs")
    expect(student.dialog.get_by_label("Link", exact=True)).to_have_value(plain)
    expect(student.dialog.locator("#qr svg")).to_be_visible()
    student.press("Copy: link at this step")
    assert student.clipboard() == plain + "&step=3"

    iframe = student.dialog.get_by_label("Embed in a course page", exact=True).input_value()
    visit(html.unescape(re.search('src="(.*?)"', iframe)[1])).sees("200/010/000")


def test_a_link_too_long_for_a_qr_code_says_so(visit):
    student = visit(link(random_maze(1, 90, 90)))
    student.press("Share")
    expect(student.dialog).to_contain_text("too long for a QR code")


def test_copying_works_where_the_browser_offers_no_clipboard(student):
    student.page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    student.press("Share")
    student.press("Copy: link")
    expect(student.page.get_by_role("status")).to_have_text("Copied.")


def test_a_damaged_long_link_says_what_is_wrong_and_offers_a_way_on(visit):
    student = visit(link(random_maze(1, 200, 200))[:-9])
    student.expects_failed_requests = True
    expect(student.page.get_by_role("main")).to_contain_text("cut short")
    student.page.get_by_role("link", name="Start with the classic maze").click()
    student.sees(CLASSIC.walls)


def test_the_maze_travels_through_every_page(visit):
    student = visit(link(SMALL, solver="stack", lang="java"))
    student.cell(0, 1).click()
    changed = drawn("S#./.#./..E")
    for name in ["Compare", "Check", "Learn", "The maze as an array", "Solve"]:
        anchor = student.page.get_by_role("link", name=name).first
        expect(anchor).to_have_attribute("href", re.compile(re.escape(encode(changed))))
        anchor.click()
    student.sees(changed.walls)
    student.link_has("solver=stack&lang=java")


def test_the_drawing_outlives_the_server_and_solve_can_be_retried(visit):
    with serving() as first:
        student = visit(first.url + link(SMALL))
        student.sees(SMALL.walls)
    student.expects_failed_requests = True
    student.cell(0, 1).click()
    student.link_holds(drawn("S#./.#./..E"))
    student.press("Solve")
    expect(student.page.get_by_role("alert")).to_contain_text("cannot be reached")
    with serving(first.port):
        student.press("Try again")
        student.finish()
        student.sees("210/210/226")
        student.link_has("step=9")
        student.page.reload()
        student.sees("210/210/226")


def test_killing_the_server_mid_solve_loses_nothing(visit):
    walls = bytearray(500 * 500)
    walls[-2] = walls[-501] = 1
    maze = Maze(500, 500, bytes(walls), (0, 0), (499, 499))
    with serving() as first:
        student = visit(first.url + link(maze, solver="stack"))
        student.expects_failed_requests = True
        with student.page.expect_request("**/partials/trace*"):
            student.press("Solve")
        first.process.kill()
    expect(student.page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert student.maze == maze
    with serving(first.port):
        student.solve()
    expect(student.result).to_contain_text("No route")


def test_a_proxy_error_page_stays_out_of_the_page(student):
    student.expects_failed_requests = True
    broken = {"status": 502, "body": "<h1>Bad Gateway</h1>"}
    student.page.route("**/partials/trace*", lambda route: route.fulfill(**broken), times=1)
    student.press("Solve")
    expect(student.page.get_by_role("alert")).to_contain_text("error 502")
    expect(student.page.get_by_text("Bad Gateway")).to_have_count(0)
    student.press("Try again")
    student.finish()


def test_a_failed_download_keeps_the_page_and_can_be_retried(student):
    student.expects_failed_requests = True
    student.page.route("**/partials/program", lambda route: route.abort(), times=1)
    student.pick("Java")
    student.press("Download this program")
    with student.page.expect_download() as download:
        student.press("Try again")
    assert download.value.suggested_filename.endswith(".java")


def test_a_busy_server_is_waited_for(student):
    student.expects_failed_requests = True
    busy = {"status": 503, "headers": {"Retry-After": "1"}}
    student.page.route("**/partials/trace*", lambda route: route.fulfill(**busy), times=1)
    student.press("Solve")
    expect(student.page.get_by_role("alert")).to_contain_text("Waiting for a turn")
    student.finish()
