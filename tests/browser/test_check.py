from playwright.sync_api import expect

from tests.mazes import drawn
from webapp.link import link

FORK = drawn("S.E/.##/.##")


def check(student, output):
    student.page.get_by_label("Your program’s output").fill(output.replace("/", "\n"))
    student.press("Check")
    return student.page.locator("#verdict")


def heading(verdict):
    return verdict.get_by_role("heading", level=2)


def test_a_wrong_paste_names_its_cell_and_its_mistake(visit):
    student = visit(link(FORK, "/check"))
    verdict = check(student, "Solving.../2 2 6/2 1 1/2 1 1/Done")
    expect(verdict).to_contain_text("No dead ends")
    expect(verdict).to_contain_text("Judged: a map on lines 2 to 4")
    expect(verdict.get_by_role("img")).to_have_count(2)
    step = verdict.get_by_role("link", name="See step 4, where it first goes wrong")
    moment = visit(step.get_attribute("href"))
    moment.sees("200/211/211")
    expect(
        moment.page.get_by_text("(2,0) is a dead end, but nothing writes 3").first
    ).to_be_visible()
    replay = visit(verdict.get_by_role("link", name="Watch this mistake").get_attribute("href"))
    replay.finish()
    replay.sees("226/211/211")


def test_an_overflow_heads_the_verdict_with_a_link_to_its_mistake(visit):
    verdict = check(visit(link(FORK, "/check")), "0 0 0/0 1 1/0 1 1/RecursionError: too deep")
    expect(heading(verdict)).to_contain_text("ran out of stack")
    watch = verdict.get_by_role("link", name="Watch this mistake")
    assert "solver=never-marks" in watch.get_attribute("href")


def test_an_unclear_output_shows_its_candidates_and_one_can_be_picked(visit):
    student = visit(link(FORK, "/check"), size=(390, 720), has_touch=True)
    verdict = check(student, "[(0, 0), (1, 0), (2, 0)]/[(0, 0), (0, 1), (0, 2)]")
    expect(heading(verdict)).to_contain_text("Unclear")
    student.button("Judge line 2").tap()
    expect(heading(verdict)).to_contain_text("Correct")
    verdict.get_by_text("or pick others").tap()
    student.button("Judge line 1").tap()
    expect(verdict).to_contain_text("never reaches (0,2)")
    student.button("Check").tap()
    expect(heading(verdict)).to_contain_text("Unclear")


def test_the_walls_of_a_paste_are_offered_last_as_another_maze_and_can_be_undone(visit):
    student = visit(link(FORK, "/check"))
    verdict = check(student, "2 2 6/3 1 1/1 1 1")
    other = student.page.get_by_text("not the one that you began with")
    for undo in (student.page.go_back, lambda: student.press("Go back to that one")):
        expect(verdict.locator("a, button").last).to_have_text("Take the walls from my output")
        student.press("Take the walls from my output")
        expect(heading(verdict)).to_contain_text("Correct")
        expect(other).to_be_visible()
        student.link_holds(drawn("S.E/.##/###"))
        undo()
        expect(heading(verdict)).to_contain_text("Not yet")
        expect(other).to_be_hidden()
        student.link_holds(FORK)


def test_a_maze_can_be_opened_on_the_check_page_and_the_paste_stays(visit):
    student = visit("/check")
    verdict = check(student, "2 2 6/3 1 1/3 1 1")
    expect(verdict).to_contain_text("Not yet")
    student.press("Use another maze")
    student.dialog.get_by_label("Paste").fill("S.E\n.##\n.##")
    student.press("Use this 3×3 maze")
    expect(heading(verdict)).to_contain_text("Correct")
    expect(student.page.get_by_text("3×3, from (0,0) to (0,2)")).to_be_visible()
    student.page.reload()
    expect(student.page.get_by_label("Your program’s output")).to_have_value("2 2 6\n3 1 1\n3 1 1")


def test_the_paste_and_its_verdict_follow_a_switch_of_language(visit):
    student = visit(link(FORK, "/check"))
    expect(heading(check(student, "RR"))).to_contain_text("Correct")
    student.press("Language of the page")
    student.page.get_by_role("link", name="中文").click()
    expect(student.page.get_by_label("你的程序输出")).to_have_value("RR")
    expect(student.page.get_by_role("heading", name="正确")).to_be_visible()


def test_no_verdict_stays_beside_another_output_or_after_a_failed_check(visit):
    student = visit(link(FORK, "/check"))
    student.expects_failed_requests = True
    verdict = check(student, "RR")
    expect(heading(verdict)).to_contain_text("Correct")
    student.page.route("**/partials/verdict", lambda route: route.abort())
    student.press("Check")
    expect(student.page.get_by_text("The server cannot be reached")).to_be_visible()
    expect(verdict).to_be_empty()
    student.page.unroute_all()
    student.press("Try again")
    expect(heading(verdict)).to_contain_text("Correct")
    student.page.get_by_label("Your program’s output").press("D")
    expect(verdict).to_be_empty()
