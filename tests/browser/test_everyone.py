import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.mazes import drawn
from webapp.examples import EXAMPLES
from webapp.generators import generate
from webapp.lessons import LESSONS
from webapp.link import link
from webapp.maze import CLASSIC

ROOM = drawn("S.../..../...E")
PAGES = ["/", "/compare", "/check", "/learn", "/learn/mistakes", "/embed"]


@pytest.mark.parametrize(
    ("address", "ready"),
    [
        ("/", "[role=grid]"),
        ("/?step=29", "#result"),
        ("/?solver=stack&step=40&notation=textbook&lang=java", "#sentence"),
        ("/?solver=exhaustive&step=500&lang=c", ".tree button"),
        ("/?solver=keeps-going&step=20", "#sentence"),
        ("/?predict=1", "#go-back"),
        pytest.param(
            link(EXAMPLES["mud"].maze, solver="bidirectional", moves="8", step=90),
            "#sentence",
            id="mud",
        ),
        pytest.param(
            link(generate("prim", 70, 70, seed=1), solver="astar", step=9), "#sentence", id="large"
        ),
        ("/compare?step=20", ".groups"),
        ("/embed?step=6", "#sentence"),
        ("/learn", "h1"),
        ("/?m=damaged", "h1"),
    ],
)
def test_axe_finds_nothing_on_a_page(visit, address, ready):
    student = visit(address)
    student.expects_failed_requests = "damaged" in address
    expect(student.page.locator(ready).first).to_be_visible()
    assert violations(student) == []


def test_axe_finds_nothing_in_a_lesson(visit, server):
    student = visit("/learn")
    # axe does not look inside a frame. The player has its turn above, as /embed.
    student.page.route("**/embed*", lambda route: route.fulfill(content_type="text/html"))
    for name in LESSONS:
        student.page.goto(f"{server.url}/learn/{name}")
        assert violations(student) == []


def test_axe_finds_nothing_in_a_verdict(visit):
    student = visit(link(ROOM, "/check"))
    student.page.get_by_role("textbox").fill("2 0 0 0\n0 0 0 0\n2 2 2 6")
    student.press("Check")
    expect(student.page.get_by_text("Not yet")).to_be_visible()
    assert violations(student) == []


def test_axe_finds_nothing_in_a_dialog_or_the_log(visit):
    student = visit("/?step=6")
    student.pick("Log")
    assert violations(student) == []
    for name, ready in [
        ("New", "#generated button"),
        ("Resize", "input"),
        ("Open", ".question"),
        ("Export", "textarea"),
        ("Share", "#qr svg"),
        ("Keyboard shortcuts", "kbd"),
    ]:
        student.press(name)
        if name == "Open":
            student.dialog.get_by_label("Paste").fill("A title\nS..G\n.##.\n...G")
        expect(student.dialog.locator(ready).first).to_be_visible()
        assert violations(student) == []
        student.press("Close")


def test_axe_notices_text_that_has_faded_since_it_passed(visit):
    student = visit("/learn")
    assert violations(student) == []
    student.page.get_by_role("main").evaluate("main => main.style.opacity = 0.2")
    found = {(scheme, rule) for scheme, rule, *_ in violations(student)}
    assert found == {("light", "color-contrast"), ("dark", "color-contrast")}


def test_the_keyboard_alone_draws_solves_steps_and_shares(visit):
    student = visit(link(ROOM))

    def keys(*names):
        for name in names:
            student.page.keyboard.press(name)

    def tab_to(target, key="Tab"):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys(key)
        pytest.fail(f"The keyboard cannot reach {target}")

    tab_to(student.grid)
    keys("ArrowRight")
    student.page.keyboard.down("Shift")
    keys("ArrowDown", "ArrowRight")
    student.page.keyboard.up("Shift")
    keys("Space", "End", "g")
    student.link_holds(drawn("S#../.#.E/...."))
    keys("Control+z", "Control+z", "Control+z")
    student.sees(ROOM.walls)
    keys("Control+y")
    student.sees("0100/0110/0000")

    tab_to(student.button("Solve"))
    keys("Enter")
    expect(student.button("Pause")).to_be_focused()
    keys("Space", "End", "Home", "ArrowRight", "ArrowRight", "l", "ArrowLeft")
    student.sees("2100/2110/0000")

    tab_to(student.button("Share"), "Shift+Tab")
    keys("Enter")
    tab_to(student.button("Copy: link at this step"))
    keys("Enter")
    visit(student.clipboard()).sees("2100/2110/0000")


def test_steps_are_announced_but_play_does_not_flood(visit):
    student = visit("/?step=5")
    expect(student.slider).to_have_value("5")
    status = student.page.get_by_role("status")
    student.press("Step forward")
    expect(status).to_contain_text("(5,1) is a dead end")
    status.evaluate(
        """(status) => {
          window.said = 0;
          new MutationObserver(() => window.said++).observe(status, { childList: true });
        }"""
    )
    student.choose("Speed", "60")
    student.press("Play")
    expect(status).to_contain_text("A route of 11 moves")
    assert student.page.evaluate("window.said") == 1


@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_the_head_glides_unless_motion_is_reduced(visit, motion, glides):
    student = visit("/?step=2", reduced_motion=motion)
    expect(student.slider).to_have_value("2")
    asked_for_a_frame = student.button("Step forward").evaluate(
        """(button) => {
          let asked = false;
          window.requestAnimationFrame = () => (asked = true);
          button.click();
          return asked;
        }"""
    )
    assert asked_for_a_frame == glides


def test_forced_colours_keep_the_legend_and_the_lit_line(visit):
    student = visit("/?step=6", forced_colors="active")
    expect(student.cell(1, 1)).to_have_css("background-color", "rgb(247, 182, 74)")
    expect(student.lit.first).to_have_css("outline-style", "solid")


@pytest.mark.parametrize("size", [(360, 640), (683, 384)], ids=["phone", "200% zoom"])
def test_nothing_is_wider_than_a_narrow_window(visit, server, size):
    student = visit("about:blank", size=size)
    for address in [*PAGES, link(generate("prim", 30, 30, seed=1), solver="stack", step=9)]:
        student.page.goto(server.url + address)
        expect(student.page.locator(".htmx-request")).to_have_count(0)
        if "step=" in address:
            expect(student.slider).to_have_value("9")
        assert student.page.evaluate("document.documentElement.scrollWidth") <= size[0], address
        if address == "/":
            student.solve()
            assert student.page.evaluate("document.documentElement.scrollWidth") <= size[0]
    for name in ["New", "Open", "Export", "Share"]:
        student.press(name)
        assert student.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth"), name
        student.press("Close")


def test_everything_fits_a_projector_without_scrolling(visit):
    student = visit(link(CLASSIC, solver="exhaustive"))
    student.solve()
    assert student.page.evaluate("document.documentElement.scrollHeight") == 768
    for part in (student.grid, student.page.get_by_role("list", name="Legend"), student.result):
        expect(part).to_be_in_viewport(ratio=1)
