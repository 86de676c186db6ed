import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.formats.test_image import png, uneven
from tests.mazes import drawn
from webapp.examples import EXAMPLES
from webapp.generators import generate
from webapp.link import link
from webapp.maze import CLASSIC


def paste(student, text):
    student.press("Open")
    student.dialog.get_by_label("Paste").fill(text)


def use(student):
    student.dialog.get_by_role("button", name="Use this").click()


def on_preview(student, row, col):
    """Where a cell of the preview is on the screen."""
    picture = student.dialog.get_by_role("img", name="The maze as it was read")
    picture.scroll_into_view_if_needed()
    box = picture.locator("rect").bounding_box()
    cols, rows = map(int, picture.get_attribute("viewBox").split()[2:])
    return box["x"] + box["width"] * (col + 0.5) / cols, box["y"] + box["height"] * (
        row + 0.5
    ) / rows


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


def test_mud_is_an_answer_and_export_says_when_it_is_left_out(student):
    paste(student, "S~#\n.~E")
    student.press("~ is mud")
    expect(student.dialog.get_by_label("Role of ~")).to_have_value("mud:~")
    expect(student.dialog.locator("path.mud")).to_be_visible()
    use(student)
    student.link_holds(drawn("S~#/.~E"))
    student.press("Export")
    expect(student.dialog.get_by_label("Exported text")).to_have_value(re.compile("^0 5 1\n0 5 0"))
    student.switch("With its solution")
    expect(student.dialog).to_contain_text("The mud is left out")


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


def test_guessed_ends_are_marked_and_clicks_place_them(student):
    paste(student, "0 0 0 0\n0 1 1 0\n0 0 0 0")
    expect(student.dialog).to_contain_text("Both ends are only a guess")
    student.page.mouse.click(*on_preview(student, 2, 0))
    expect(student.dialog).to_contain_text("The goal is only a guess")
    expect(student.dialog.get_by_label("Start (row")).to_have_value("2,0")
    student.page.mouse.click(*on_preview(student, 0, 2))
    expect(student.dialog).not_to_contain_text("guess")
    use(student)
    student.link_holds(drawn("..E./.##./S..."))

    paste(student, "S..\n..E")
    expect(student.dialog).to_contain_text("From (0,0) to (1,2)")


def test_a_tap_on_a_wall_places_the_chosen_end_on_the_nearest_road(visit):
    student = visit(size=(390, 720), has_touch=True, is_mobile=True)
    paste(student, "0 0 0 0\n0 1 1 1\n0 1 1 1")
    student.dialog.get_by_role("radio", name="Goal").check()
    student.page.touchscreen.tap(*on_preview(student, 1, 3))
    expect(student.dialog).to_contain_text("From (0,0) to (0,3)")


def test_a_question_about_a_symbol_has_ready_answers_that_outlast_an_edit(student):
    paste(student, "2 2 2 2\n2 0 0 2\n2 2 2 2\n")
    student.press("2 is wall")
    expect(student.dialog.get_by_label("Role of 2")).to_have_value("wall:2")
    student.dialog.get_by_label("Paste").press_sequentially("2 2 2 2")
    student.press("Use this 4×4 maze")
    student.link_holds(drawn("####/#SE#/####/####"))


def test_typed_ends_stay_when_the_text_is_pasted_or_edited(student):
    student.press("Open")
    student.dialog.get_by_label("Start (row").fill("1,0")
    student.dialog.get_by_label("Paste").fill("0 0 0\n0 1 0\n")
    expect(student.dialog).to_contain_text("From (1,0) to (1,2)")
    student.dialog.get_by_label("Paste").press_sequentially("0 0 0")
    expect(student.dialog).to_contain_text("From (1,0) to (2,2)")


def test_a_file_that_changed_on_disk_is_read_anew_when_it_is_picked_again(student, tmp_path):
    file = tmp_path / "maze.txt"
    student.press("Open")
    for text, ends in [("S.E", "(0,0) to (0,2)"), ("E..\n..S", "(1,2) to (0,0)")]:
        file.write_text(text)
        with student.page.expect_file_chooser() as chooser:
            student.dialog.get_by_label("Or pick").click()
        chooser.value.set_files(file)
        expect(student.dialog).to_contain_text(ends)

    file.unlink()
    student.dialog.get_by_label("Goal (row").fill("0,1")
    expect(student.dialog).to_contain_text("(1,2) to (0,1)")


def test_a_picture_whose_cells_cannot_be_counted_asks_for_them(student):
    student.press("Open")
    expect(student.dialog.get_by_label("Rows in")).to_be_hidden()
    picture = png(uneven(CLASSIC, [37, 23, 31, 41, 19]))
    student.dialog.get_by_label("Or pick").set_input_files(
        {"name": "maze.png", "mimeType": "image/png", "buffer": picture}
    )
    expect(student.dialog).to_contain_text("How many rows and columns")
    student.dialog.get_by_label("Rows in").fill("8")
    student.dialog.get_by_label("Columns in").fill("7")
    expect(student.button("Use this 8×7 maze")).to_be_enabled()


def test_with_the_server_down_no_old_preview_stays(student):
    student.expects_failed_requests = True
    student.press("Export")
    expect(student.dialog.get_by_label("Exported text")).to_be_visible()
    student.press("Close")
    paste(student, "0 0\n1 0")
    expect(student.button("Use this 2×2 maze")).to_be_enabled()

    student.page.route("**/partials/**", lambda route: route.abort())
    student.choose("Role of 1", "road")
    expect(student.dialog).to_contain_text("cannot be reached")
    expect(student.dialog.get_by_role("button", name="Use this")).to_have_count(0)
    student.press("Close")
    student.press("Export")
    expect(student.dialog).to_contain_text("cannot be reached")
    expect(student.dialog.get_by_label("Exported text")).to_have_count(0)

    student.page.unroute("**/partials/**")
    student.press("Try again")
    expect(student.dialog.get_by_label("Exported text")).to_be_visible()


def test_export_says_when_a_form_drops_the_ends(visit):
    student = visit(link(EXAMPLES["no-route"].maze))
    student.press("Export")
    expect(student.dialog).to_contain_text(re.compile("drops the start and the goal.*6 entrance"))
    student.choose("Form", "textbook")
    expect(student.dialog.get_by_label("Exported text")).to_have_value(re.compile("9"))
    expect(student.dialog).not_to_contain_text("drops")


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


def drop(student, target, times=1):
    transfer = student.page.evaluate_handle(
        """(times) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File(["S.#\\n#.E\\n".repeat(times)], "maze.txt"));
          return transfer;
        }""",
        times,
    )
    target.dispatch_event("drop", {"dataTransfer": transfer})


@pytest.mark.parametrize(("times", "answer"), [(1, "Use this 2×3"), (2**21, "limit .* is 8 MB")])
def test_a_dropped_file(student, times, answer):
    drop(student, student.grid, times)
    expect(student.dialog).to_contain_text(re.compile(answer))


def test_a_file_dropped_on_another_dialog_closes_it(student):
    for name in ["New", "Share"]:
        student.press(name)
        drop(student, student.dialog)
        student.press("Use this 2×3 maze")
        expect(student.page.locator("dialog[open]")).to_have_count(0)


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
