import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.mazes import drawn
from webapp.examples import EXAMPLES
from webapp.generators import generate
from webapp.maze import CLASSIC


def paste(student, text):
    student.press("Open")
    student.dialog.get_by_label("Paste").fill(text)


def use(student):
    student.dialog.get_by_role("button", name="Use this").click()


def test_a_paste_is_previewed_before_it_replaces_the_drawing_and_can_be_undone(student):
    paste(student, "My <b>homework</b>\nS.#\n#.E\n")
    expect(student.dialog.locator(".aside")).to_contain_text("My <b>homework</b>")
    assert student.maze == CLASSIC
    use(student)
    student.link_holds(drawn("S.#/#.E"))
    student.press("Undo")
    student.sees(CLASSIC.walls)


def test_one_can_mean_road(student):
    paste(student, "1 1 0\n0 1 0\n0 1 1")
    expect(student.dialog.get_by_label("Role of 1")).to_have_value("wall:1")
    student.choose("Role of 1", "road")
    expect(student.dialog.get_by_label("Role of 0")).to_have_value("wall:0")
    use(student)
    student.solve()
    expect(student.result).to_contain_text("A route of 4 moves")


def test_the_reading_can_be_flipped_back(student):
    paste(student, "0 0 1\n1 0 0")
    student.choose("Role of 1", "road")
    expect(student.dialog.get_by_label("Role of 0")).to_have_value("wall:0")
    student.choose("Role of 0", "road")
    expect(student.dialog.get_by_label("Role of 1")).to_have_value("wall:1")


def test_typed_ends_are_used_and_a_half_typed_one_loses_nothing(student):
    paste(student, "0 0 0\n0 1 0\n0 0 0")
    student.dialog.get_by_label("Start (row").fill("2,")
    expect(student.dialog.get_by_role("alert")).to_contain_text("is not a cell")
    expect(student.dialog.get_by_label("Role of 1")).to_be_visible()
    student.dialog.get_by_label("Start (row").fill("2,0")
    student.dialog.get_by_label("Goal (row").press_sequentially("0,2", delay=180)
    use(student)
    student.link_holds(drawn("..E/.#./S.."))


def test_several_goals_are_a_question(student):
    paste(student, "S..G\n.##.\n...G")
    expect(student.dialog.get_by_role("button", name="Use this")).to_be_disabled()
    student.dialog.get_by_role("button", name="(2,3)").click()
    use(student)
    student.link_holds(drawn("S.../.##./...E"))


def test_text_with_no_maze_gets_a_message(student):
    student.expects_failed_requests = True
    paste(student, "Dear teacher, the dog ate it.")
    expect(student.dialog.get_by_role("alert")).to_be_visible()


def test_a_picked_png(student):
    image, file = Image.new("1", (3, 3)), io.BytesIO()
    for row in range(3):
        image.putpixel((1, row), 1)
    image.save(file, "PNG")
    student.press("Open")
    student.dialog.get_by_label("Or pick").set_input_files(
        {"name": "maze.png", "mimeType": "image/png", "buffer": file.getvalue()}
    )
    use(student)
    student.link_holds(drawn("#S#/#.#/#E#"))


@pytest.mark.parametrize(("times", "answer"), [(1, "Use this 2×3"), (2**21, "limit .* is 8 MB")])
def test_a_dropped_file(student, times, answer):
    transfer = student.page.evaluate_handle(
        """(times) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File(["S.#\\n#.E\\n".repeat(times)], "maze.txt"));
          return transfer;
        }""",
        times,
    )
    student.grid.dispatch_event("drop", {"dataTransfer": transfer})
    expect(student.dialog).to_contain_text(re.compile(answer))


def test_new_offers_examples_and_generators(student):
    student.press("New")
    student.dialog.get_by_role("button", name=EXAMPLES["dead-end"].title).click()
    student.link_holds(EXAMPLES["dead-end"].maze)

    student.press("New")
    student.choose("Method", "prim")
    for name, value in [("Seed", 7), ("Loops", 20), ("Rows", 10), ("Columns", 12)]:
        student.dialog.get_by_label(name).fill(str(value))
    student.press("Use this 10×12 maze")
    student.link_holds(generate("prim", 10, 12, seed=7, loops=20))


def test_export_copies_and_downloads(student):
    student.press("Export")
    student.choose("Form", "csv")
    student.switch("With its solution")
    expect(student.dialog.get_by_label("Exported text")).to_have_value(re.compile("1,2,2,2,2,0,1"))
    student.choose("Form", "png")
    with student.page.expect_download() as download:
        student.press("Download")
    with Image.open(download.value.path()) as image:
        assert image.width / image.height == pytest.approx(7 / 8)


def test_the_answer_sheet_is_printed_solved(student):
    student.page.evaluate("() => { print = () => (window.printed = document.body.innerText) }")
    student.press("Export")
    student.switch("With its solution")
    student.press("Print a worksheet")
    printed = student.page.wait_for_function("() => window.printed").json_value()
    assert "1222201" in "".join(printed.split())


def test_the_page_prints_as_a_one_page_worksheet(student):
    assert len(re.findall(rb"/Type /Page\b", student.page.pdf())) == 1
    student.page.emulate_media(media="print")
    expect(student.page.get_by_text("looking down, right, up, left")).to_be_visible()
    expect(student.grid).to_be_visible()
    expect(student.page.get_by_role("button")).to_have_count(0)
