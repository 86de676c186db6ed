"""On Check: an assignment's rules, and grading a class."""

import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.test_check import check, heading
from tests.mazes import drawn, walled_room
from webapp.link import link

RING = drawn("#####/#S.E#/#.#.#/#...#/#.###")
PHONE = {"size": (390, 720), "has_touch": True}
DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text, times = 1] of files) {
    dataTransfer.items.add(new File([text.repeat(times)], name));
  }
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def stated(student):
    return student.page.get_by_role("region", name="This assignment’s rules")


def tally(student):
    return student.page.get_by_role("region", name="Verdicts").get_by_role("status")


def drop(student, files, on="h1"):
    student.page.locator(on).evaluate(DROP, files)


def test_a_teacher_sets_the_rules_by_touch_and_a_student_is_checked_by_them(visit):
    teacher = visit(link(RING, "/check", order="ULDR"), **PHONE)
    expect(stated(teacher)).to_have_count(0)
    teacher.button("Set an assignment’s rules").tap()
    for switch in teacher.dialog.get_by_role("switch").all():
        switch.tap()
    teacher.dialog.get_by_label("A fixed order").select_option("DRUL")
    expect(teacher.page.locator("#stated li")).to_have_count(5)
    assert violations(teacher) == []
    teacher.button("Done").tap()
    teacher.button("Share").tap()

    student = visit(teacher.dialog.get_by_label("Link", exact=True).input_value())
    expect(stated(student).get_by_role("listitem")).to_have_count(5)
    expect(stated(student)).to_contain_text("order down, right, up, left")
    expect(student.page.get_by_text("5×5, from (2,2) to any exit")).to_be_visible()
    expect(check(student, "(1,1) (2,1) (3,1) (4,1)")).to_contain_text("Print each as (x,y)")
    expect(heading(check(student, "(2,2) (2,3) (2,4) (2,5)"))).to_contain_text("Correct")
    assert violations(student) == []


def test_the_rule_for_moving_arrives_with_the_link_and_goes_on_to_the_replay(visit):
    student = visit(link(RING, "/check", moves="8-strict"))
    expect(stated(student)).to_contain_text("may not cut a corner")
    verdict = check(student, "S SE NE N")
    expect(verdict).to_contain_text("cuts the corner of the wall at (2,2)")
    student.press("Set an assignment’s rules")
    student.choose("Moves", "8")
    student.press("Done")
    expect(stated(student)).to_contain_text("between two walls")
    expect(heading(check(student, "(1,1) (1,2) (1,3)"))).to_contain_text("Correct")
    expect(verdict.get_by_role("link")).to_have_attribute("href", re.compile("moves=8&"))


def test_the_rules_outlast_another_maze_back_a_reload_and_a_visit_to_another_page(visit):
    student = visit(link(RING, "/check", shortest=1, xy=1))
    expect(check(student, "DDRRUU")).to_contain_text("asks for a shortest one")
    student.press("Use another maze")
    student.dialog.get_by_label("Paste").fill("S.E\n.#.\n...")
    student.press("Use this 3×3 maze")
    expect(student.page.get_by_text("3×3, from (0,0) to (2,0)")).to_be_visible()
    here = student.page.get_by_role("link", name="Check", exact=True)

    def go_round_by_solve():
        student.page.get_by_role("link", name="Solve").click()
        student.page.wait_for_url(lambda url: "/check" not in url)
        student.solve()
        here.click()

    for move in (student.page.go_back, student.page.reload, go_round_by_solve):
        move()
        expect(student.page.get_by_text("5×5, from (1,1) to (3,1)")).to_be_visible()
        expect(check(student, "DDRRUU")).to_contain_text("asks for a shortest one")
    student.press("Set an assignment’s rules")
    student.switch("Must be shortest")
    expect(student.page.locator("#verdict")).to_contain_text("Correct")
    assert "shortest" not in student.page.url


def test_a_long_link_has_its_rules_behind_the_hash(visit):
    student = visit(link(walled_room(110), "/check", moves=8, **{"count-from": 1}))
    expect(check(student, "Path: (1,1) (1,3)")).to_contain_text("jumps from (1,1) to (1,3)")
    expect(stated(student)).to_contain_text("Count rows and columns from 1")
    expect(stated(student)).to_contain_text("A move may be diagonal")
    assert "count-from=1" in student.page.url.partition("#")[2]


def test_a_dropped_class_is_one_table_that_is_regraded_and_downloaded(visit):
    teacher = visit(link(RING, "/check"))
    odd = [['李, "明"\n.txt', "RR"], ["=1+1", ""], ["huge", "R", 9_000_000], ["007", "No path"]]
    drop(teacher, [*odd, *[["out.txt", "DDRRUU"]] * 200])
    expect(tally(teacher)).to_have_text("204 files: 201 correct, 1 wrong, 2 unclear")
    teacher.press("Set an assignment’s rules")
    teacher.switch("Must be shortest")
    teacher.press("Done")
    expect(tally(teacher)).to_have_text("204 files: 1 correct, 201 wrong, 2 unclear")
    with teacher.page.expect_download() as download:
        teacher.press("Download CSV")
    saved = Path(download.value.path())
    assert saved.read_bytes().startswith(b"\xef\xbb\xbffile,verdict,moves,shortest,mistake,message")
    with saved.open(encoding="utf-8-sig", newline="") as lines:
        rows = list(csv.reader(lines))[1:]
    assert [row[:4] for row in [*rows[:5], rows[-1]]] == [
        ['李, "明"\n.txt', "correct", "2", "2"],
        ["'=1+1", "unclear", "", "2"],
        ["huge", "unclear", "", "2"],
        ["'007", "wrong", "", "2"],
        ["out.txt", "wrong", "6", "2"],
        ["out.txt (200)", "wrong", "6", "2"],
    ]
    assert "8 MB" in rows[2][5]


def test_on_a_phone_files_are_chosen_and_a_row_opens_its_verdict(visit, tmp_path):
    teacher = visit(link(RING, "/check", shortest=1), **PHONE)
    outputs = {"ada.txt": "RR", "bo.txt": "DDRRUU\nRR", "gone.txt": "RR"}
    for name, text in outputs.items():
        (tmp_path / name).write_text(text, encoding="utf-16")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.button("choose files").tap()
    chooser.value.set_files([tmp_path / name for name in outputs])
    expect(tally(teacher)).to_have_text("3 files: 2 correct, 0 wrong, 1 unclear")
    expect(teacher.button("gone.txt")).to_be_in_viewport()
    assert teacher.page.evaluate("document.documentElement.scrollWidth") == 390
    assert violations(teacher) == []
    teacher.button("bo.txt").tap()
    teacher.button("Judge line 1").tap()
    expect(teacher.dialog).to_contain_text("asks for a shortest one")
    assert violations(teacher) == []
    teacher.button("Close").tap()
    (tmp_path / "gone.txt").unlink()
    teacher.button("Set an assignment’s rules").tap()
    teacher.dialog.get_by_role("switch", name="Must be shortest").tap()
    expect(teacher.page.locator("tr.unclear")).to_contain_text("could not be read")


def test_one_dropped_file_is_an_output_on_the_output_box_and_a_maze_elsewhere(visit):
    student = visit(link(RING, "/check"))
    drop(student, [["mine.txt", "RR"]], on="[name=output]")
    expect(student.page.get_by_role("dialog", name="mine.txt")).to_contain_text("✓ Correct")
    drop(student, [["maze.txt", "S.E\n.#.\n..."]])
    student.press("Use this 3×3 maze")
    expect(student.page.get_by_text("3×3, from (0,0) to (0,2)")).to_be_visible()
    expect(tally(student)).to_have_text("1 file: 1 correct, 0 wrong, 0 unclear")


def test_half_a_table_cannot_be_downloaded_and_grading_goes_on_after_a_failure(visit):
    teacher = visit(link(RING, "/check"))
    teacher.expects_failed_requests = True
    teacher.page.route("**/partials/grades", lambda route: route.abort())
    drop(teacher, [["a", "RR"], ["b", "No path"]])
    expect(teacher.button("Grade the rest")).to_be_visible()
    expect(teacher.button("Download CSV")).to_be_disabled()
    teacher.page.unroute_all()
    teacher.press("Try again")
    expect(tally(teacher)).to_have_text("2 files: 1 correct, 1 wrong, 0 unclear")
    expect(teacher.button("Grade the rest")).to_be_hidden()
