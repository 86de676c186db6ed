"""Present, and the switch that hides the digits."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.screens import in_view, resize, scrollers
from tests.mazes import walled_room
from webapp.link import link
from webapp.maze import CLASSIC

XGA = (1024, 768)
FOCUS_BLUE = (0x1D, 0x5F, 0xD1)

# A canvas keeps no text, so this notes each font that one is written in.
SPY_ON_CANVASES = """() => {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  window.written = [];
  prototype.fillText = function (text, ...rest) {
    written.push([text, parseFloat(this.font.match(/[\\d.]+px/))]);
    fillText.call(this, text, ...rest);
  };
}"""
SMALL_TEXT = """() => {
  const texts = written.splice(0);
  for (const element of document.querySelectorAll("main *")) {
    const shown = element.checkVisibility({ visibilityProperty: true });
    if (!shown || element.matches(".unseen")) continue;
    const scale = element.getScreenCTM?.().a ?? 1;
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    const words = element.matches("select") ? element.value : own.map((node) => node.data).join("");
    const parts = { "": words };
    for (const part of ["::before", "::after"]) {
      parts[part] = getComputedStyle(element, part).content.match(/"(.+?)"/)?.[1] ?? "";
    }
    for (const [part, text] of Object.entries(parts)) {
      texts.push([text.trim(), scale * parseFloat(getComputedStyle(element, part).fontSize)]);
    }
  }
  return texts.filter(([text, size]) => text && size > 0 && size < 17.99);
}"""


def blue_pixels(student):
    with Image.open(io.BytesIO(student.grid.screenshot())) as image:
        return {colour: n for n, colour in image.convert("RGB").getcolors(2**24)}.get(FOCUS_BLUE, 0)


def test_a_lecture_with_a_clicker(visit):
    teacher = visit("/", size=XGA)
    page = teacher.page
    teacher.press("Present")
    page.wait_for_function("() => document.fullscreenElement")
    teacher.link_has("present=1")
    expect(teacher.slider).to_be_enabled()
    expect(page.get_by_role("navigation")).to_be_hidden()

    # Whichever control was used last, the clicker steps and does nothing else.
    for focused in (teacher.button("Play"), teacher.grid, page.get_by_label("Speed")):
        focused.focus()
        for key in ("PageDown", "PageDown", "PageUp"):
            page.keyboard.press(key)
    expect(teacher.slider).to_have_value("3")
    expect(page.get_by_label("Speed")).to_have_value("2")
    in_view(teacher.grid, teacher.sentence, teacher.lit.first)
    teacher.pick("Call stack")
    expect(teacher.rows("Call stack")).to_have_count(3)

    page.keyboard.press("Escape")
    page.wait_for_function("() => !document.fullscreenElement")
    expect(teacher.button("Present")).to_be_focused()
    page.wait_for_url(lambda url: "present" not in url, wait_until="commit")
    expect(teacher.slider).to_have_value("3")


def test_the_clicker_shows_a_questions_answer_and_paper_shows_no_controls(visit):
    teacher = visit("/?predict=1&present=1", size=XGA)
    expect(teacher.sentence).to_contain_text("Which cell")
    in_view(teacher.page.locator(".heading-of-run").get_by_text("down, right, up, left"))
    teacher.page.keyboard.press("PageDown")
    expect(teacher.cell(2, 1)).to_have_text("2")
    expect(teacher.page.locator("#feedback")).to_contain_text("Go down to (2,1)")
    expect(teacher.sentence).to_contain_text("Which cell")
    expect(teacher.page.get_by_text("Score 0 of 0")).to_be_visible()
    teacher.page.emulate_media(media="print")
    expect(teacher.page.get_by_role("radio")).to_have_count(0)
    expect(teacher.sentence).to_be_hidden()


def test_a_click_points_and_nothing_draws(visit):
    teacher = visit("/", size=XGA)
    teacher.cell(5, 4).click()
    teacher.page.wait_for_url(lambda _: teacher.maze != CLASSIC, wait_until="commit")
    drawn = teacher.maze
    teacher.press("Present")
    teacher.seek(6)
    assert blue_pixels(teacher) == 0
    teacher.cell(3, 3).click()
    expect(teacher.page.get_by_role("status")).to_have_text("(3,3) holds 0")
    assert blue_pixels(teacher) > 500
    teacher.page.keyboard.press("PageDown")
    assert blue_pixels(teacher) == 0

    teacher.drag((1, 1), (1, 5), (4, 5))
    teacher.grid.focus()
    for key in ("ArrowRight", "Space", "g", "Shift+ArrowRight", "Control+z"):
        teacher.page.keyboard.press(key)
    teacher.press("Stop presenting")
    teacher.link_has("step=7")
    assert teacher.maze == drawn


@pytest.mark.parametrize(
    ("address", "panes"),
    [
        ("/?solver=astar&step=30&lang=java", ["Code", "Queue", "Log", "Maze"]),
        ("/?solver=exhaustive&step=9999", ["Tree of routes", "Call stack", "Maze"]),
        ("/?solver=keeps-going&step=99", ["Code", "Maze"]),
        (link(walled_room(30), solver="bfs", step=99, distances=1), ["Queue"]),
    ],
    ids=["astar", "exhaustive", "mistake", "large"],
)
def test_no_text_is_under_18_pixels(visit, address, panes):
    teacher = visit(f"{address}&present=1", size=XGA)
    page = teacher.page
    expect(teacher.sentence).to_be_visible()
    page.evaluate(SPY_ON_CANVASES)
    for pane in panes:
        teacher.pick(pane)
        teacher.press("Step back")
        teacher.press("Step forward")
        assert page.evaluate("written.length")
        assert page.evaluate(SMALL_TEXT) == [], pane
        in_view(teacher.grid, teacher.sentence, teacher.button("Stop presenting"))
        assert not {"presenting", "card narration"} & set(scrollers(page))
        if pane == "Code":
            listing = page.get_by_role("group", name="Listing")
            assert listing.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_shared_link_presents_as_large_as_fits_and_axe_finds_nothing(visit):
    author = visit("/?step=12")
    expect(author.slider).to_have_value("12")
    author.press("Share")
    teacher = visit(
        author.dialog.get_by_label("Link that opens in Present", exact=True).input_value()
    )
    expect(teacher.slider).to_have_value("12")
    resize(teacher, (1920, 1080))
    teacher.page.wait_for_function("() => document.querySelector('.cells').offsetHeight > 850")
    assert violations(teacher) == []
    teacher.press("Full screen")
    expect(teacher.button("Full screen")).to_be_hidden()
    teacher.page.evaluate("document.exitFullscreen()")
    expect(teacher.button("Present")).to_be_visible()


def test_hidden_digits_travel_from_page_to_page(student):
    page = student.page
    first_cell = page.get_by_role("gridcell").first
    student.switch("Hide digits")
    expect(first_cell).to_have_css("font-size", "0px")
    student.link_has("digits=0")
    page.get_by_role("link", name="Compare").click()
    expect(page.get_by_role("gridcell").last).to_have_css("font-size", "0px")
    page.get_by_role("link", name="Solve").click()
    expect(page.get_by_role("switch", name="Hide digits")).to_be_checked()
    student.press("Present")
    page.keyboard.press("d")
    expect(first_cell).not_to_have_css("font-size", "0px")
    student.press("Stop presenting")


def test_a_canvas_hides_its_digits_too(visit):
    student = visit(link(walled_room(70)))
    for _ in range(3):
        student.press("Zoom in")
    student.page.evaluate(SPY_ON_CANVASES)
    written = []
    for _ in range(2):
        student.switch("Hide digits")
        written.append(student.page.evaluate("written.splice(0).filter(([t]) => t === '0').length"))
    assert written[0] == 0
    assert written[1] > 100
