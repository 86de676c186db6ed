"""Paper gets the whole maze, and the screen is afterwards as it was."""

import re

from playwright.sync_api import expect

from webapp.link import link
from webapp.maze import CLASSIC, Maze

SOLVED = "1111111/1222201/1221201/1310201/1310201/1310201/1100261/1111111".replace("/", "")
BLANK = "".join(map(str, CLASSIC.walls))
LARGE_ROOM = Maze(20, 20, bytes(400), (0, 0), (19, 19))

# The last listener to hear of paper, so it sees the page as it is printed.
WATCH_PAPER = """() => {
  window.asked = false;
  window.print = () => (window.asked = true);
  matchMedia("print").addEventListener("change", ({ matches }) => {
    if (!matches) return;
    const [grid, view] = ["[role=grid]", ".viewport"].map((each) => document.querySelector(each));
    const [inner, outer] = [grid, view].map((each) => each.getBoundingClientRect());
    window.paper = {
      text: document.body.innerText,
      lettered: getComputedStyle(grid).fontSize !== "0px",
      digits: grid.textContent.replace(/\\s/g, ""),
      whole: inner.left >= outer.left && inner.right <= outer.right + 1
        && inner.top >= outer.top && inner.bottom <= outer.bottom + 1,
    };
  });
}"""


def printed(student):
    """Print as the browser's own command does."""
    student.page.evaluate(WATCH_PAPER)
    pages = len(re.findall(rb"/Type /Page\b", student.page.pdf()))
    return student.page.evaluate("paper") | {"pages": pages}


def worksheet(student, solved):
    student.page.evaluate(WATCH_PAPER)
    student.press("Export")
    student.dialog.get_by_role("switch", name="With its solution").set_checked(solved)
    student.press("Print a worksheet")
    student.page.wait_for_function("() => window.asked")
    return printed(student)


def test_a_worksheet_and_its_answer_sheet_are_a_page_each(student):
    paper = worksheet(student, solved=False)
    assert (paper["digits"], paper["pages"]) == (BLANK, 1)
    assert re.search("Name.*looking down, right, up, left. Write each", paper["text"], re.DOTALL)
    assert not re.search("Answer sheet|Solve|Export", paper["text"])

    student.switch("Hide digits")
    paper = worksheet(student, solved=True)
    assert (paper["digits"], paper["lettered"], paper["pages"]) == (SOLVED, True, 1)
    assert "Answer sheet" in paper["text"]
    assert not re.search("Name|Write each", paper["text"])
    student.sees(BLANK)


def test_printing_keeps_predicts_question_and_score(visit):
    student = visit("/?predict=1")
    expect(student.sentence).to_contain_text("Which cell")
    student.choose("Speed", "60")
    student.cell(2, 1).click()
    expect(student.sentence).to_contain_text(re.compile(r"\(2,1\).*Which cell"))
    moment = "".join(student.cells.all_text_contents())

    assert worksheet(student, solved=True)["digits"] == SOLVED
    assert worksheet(student, solved=False)["digits"] == BLANK
    assert printed(student)["digits"] == moment
    student.sees(moment)
    student.link_has("step=2")
    student.cell(3, 1).click()
    expect(student.page.get_by_text("Score 2 of 2")).to_be_visible()


def test_a_zoomed_maze_prints_whole_and_keeps_its_zoom(visit):
    student = visit(link(LARGE_ROOM, step=3))
    expect(student.slider).to_have_value("3")
    for _ in range(2):
        student.press("Zoom in")
    student.pick("Pan")
    student.drag((10, 10), (8, 7))
    zoomed = student.grid.bounding_box()
    for on_paper in (printed, lambda student: worksheet(student, solved=True)):
        assert on_paper(student)["whole"]
        assert student.grid.bounding_box() == zoomed


def test_an_answer_sheet_that_never_came_does_not_print_the_next_run(student):
    student.expects_failed_requests = True
    student.page.evaluate(WATCH_PAPER)
    student.page.route("**/trace*", lambda route: route.abort(), times=1)
    student.press("Export")
    student.switch("With its solution")
    student.press("Print a worksheet")
    expect(student.button("Try again")).to_be_visible()
    student.solve()
    assert not student.page.evaluate("asked")


def test_the_answer_sheet_of_a_search_that_was_cut_short_says_so(visit):
    paper = worksheet(visit("/?solver=never-marks"), solved=True)
    assert re.search("Answer sheet.*Incomplete: stopped after", paper["text"], re.DOTALL)
