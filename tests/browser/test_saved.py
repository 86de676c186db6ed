"""A replay that is saved as one file, opened from disk with no network."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.student import Student
from tests.chinese import english_in, readable
from tests.mazes import random_maze
from tests.saving.runs import AWKWARD, SYMBOL, awkward_run
from webapp.maze import CLASSIC
from webapp.saving.page import Opening, web_page
from webapp.saving.solved import solved_page
from webapp.solvers import SOLVERS
from webapp.trace import solve
from webapp.translations import speaking


@pytest.fixture
def offline(visit, tmp_path):
    """Open a file. If the page asks for anything but that file, the test fails."""
    path, asked = tmp_path / "replay.html", set()

    def open_file(content):
        path.write_bytes(content)
        student = visit("about:blank", offline=True)
        student.page.on("request", lambda request: asked.add(request.url))
        student.page.goto(path.as_uri())
        expect(student.page.get_by_role("slider")).to_be_enabled()
        return student

    yield open_file
    assert asked == {path.as_uri()}


def export(student, solved=False):
    student.press("Export")
    student.choose("Form", "Web page")
    if solved:
        student.switch("With its solution")
    expect(student.dialog).to_contain_text("at the last step" if solved else "It opens")
    with student.page.expect_download() as download:
        student.press("Download")
    return download.value.path().read_bytes()


def test_an_exported_page_replays_offline_as_the_live_one_does(visit, offline):
    live = visit("/?order=RDLU&lang=java&lines=1&step=0")
    reader = offline(export(live))
    live.press("Close")
    heading = reader.page.get_by_role("banner")
    expect(heading).to_contain_text("Backtracking 8×7 maze, looking right, down, left, up")
    reader.sees(CLASSIC.walls)
    for name in ("Solve", "Undo", "Download this program"):
        expect(reader.button(name)).to_have_count(0)

    for student in (live, reader):
        student.seek(4)
        student.page.keyboard.press("l")
    expect(live.sentence).to_contain_text("Look right")
    reader.page.reload()
    expect(reader.sentence).to_have_text(live.sentence.inner_text())
    expect(reader.lit).to_have_text(live.lit.all_inner_texts())
    expect(reader.rows("Call stack")).to_have_text(live.rows("Call stack").all_text_contents())
    expect(reader.cells).to_have_text(live.cells.all_inner_texts())

    reader.pick("Python")
    reader.finish()
    reader.sees(solve(CLASSIC, SOLVERS["recursive"], "RDLU").final)
    expect(reader.page.locator(".listing:visible")).to_contain_text("def solve")
    expect(reader.result).to_contain_text("A route of 9 moves")
    reader.page.keyboard.press("?")
    expect(reader.dialog).to_contain_text("Play or pause")
    expect(reader.dialog).not_to_contain_text(re.compile("Undo|Solve|Draw"))


def test_with_its_solution_it_opens_at_the_end(visit, offline):
    reader = offline(export(visit("/?solver=stack&notation=textbook"), solved=True))
    expect(reader.result).to_be_visible()
    expect(reader.cell(*CLASSIC.goal)).to_have_text("9")
    reader.switch("Textbook notation")
    reader.sees(solve(CLASSIC, SOLVERS["stack"]).final)
    assert violations(reader) == []


def test_a_chinese_page_speaks_chinese_offline_in_an_english_browser(offline):
    with speaking("zh"):
        file = solved_page(solve(CLASSIC, SOLVERS["recursive"]), Opening(step=3, predict=True))
    reader = offline(file)
    expect(reader.sentence).to_contain_text("格")
    assert english_in(readable(reader.page.content())) == []


def test_a_large_maze_can_be_zoomed(offline):
    reader = offline(solved_page(solve(random_maze(1, 70, 70, 0.2), SOLVERS["bfs"]), Opening()))
    for _ in range(3):
        reader.press("Zoom in")
    expect(reader.page.locator(".board")).to_contain_class("zoomed")
    reader.switch("Distances")
    expect(reader.page.get_by_role("list", name="Legend")).to_contain_text(
        "moves from the start", use_inner_text=True
    )


def test_a_users_text_stays_text(offline):
    reader = offline(web_page(awkward_run(), AWKWARD, AWKWARD, AWKWARD, AWKWARD))
    page = reader.page
    expect(reader.cells).to_have_text(["{", "{", '"'])
    reader.finish()
    expect(reader.cells).to_have_text(["{", SYMBOL, '"'])
    for part in (page.get_by_role("heading", level=1), reader.sentence, reader.result, reader.lit):
        expect(part).to_have_text(AWKWARD)
    expect(reader.rows(AWKWARD)).to_have_text([f"{AWKWARD} {AWKWARD}", AWKWARD])
    expect(page).to_have_title(f"{AWKWARD} · {AWKWARD} · Mazetrace")
    expect(page.locator("i")).to_have_count(0)
    expect(page.locator("script")).to_have_count(2)
    expect(page.get_by_role("switch")).to_have_accessible_name("Hide digits")


def in_a_course_page(visit, folder, sandbox):
    page = solved_page(solve(CLASSIC, SOLVERS["recursive"]), Opening(predict=True))
    (folder / "replay.html").write_bytes(page)
    frame = f'<iframe src="replay.html" sandbox="{sandbox}" width="1100" height="640"></iframe>'
    (folder / "course.html").write_text(frame)
    host = visit((folder / "course.html").as_uri())
    return host, Student(host.page, host.page.frame_locator("iframe"))


def test_predict_works_in_a_sandboxed_frame(visit, tmp_path):
    _, reader = in_a_course_page(visit, tmp_path, "allow-scripts")
    expect(reader.sentence).to_contain_text("?")
    reader.cell(2, 1).click()
    expect(reader.view.get_by_text("Score 1 of 1")).to_be_visible()


def test_where_scripts_are_forbidden_it_says_what_to_do(visit, tmp_path):
    host, reader = in_a_course_page(visit, tmp_path, "")
    expect(reader.view.get_by_text("download the file")).to_be_in_viewport()
    host.errors[:] = [error for error in host.errors if "Blocked script execution" not in error]
