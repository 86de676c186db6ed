"""The address holds the maze and the moment, whatever the student is in the middle of."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.mazes import drawn, random_maze
from webapp.link import link

# WebKit's rule, at its strictest. `refusals` counts what it has thrown.
WEBKIT = """
  const replace = history.replaceState.bind(history);
  Object.assign(window, { changes: [], refusals: 0 });
  history.replaceState = (...given) => {
    changes = changes.filter((time) => time > Date.now() - 30_000);
    if (changes.length >= 100) {
      refusals++;
      throw new DOMException("Too many changes", "SecurityError");
    }
    changes.push(Date.now());
    replace(...given);
  };
"""


def step_in(address):
    return int(parse_qs(urlsplit(address).query).get("step", ["0"])[0])


@pytest.fixture
def in_webkit(visit, server):
    """A solved maze, on a page whose clock the test winds on."""
    student = visit("about:blank", reduced_motion="reduce")
    student.page.clock.install()
    student.page.add_init_script(WEBKIT)
    student.page.goto(server.url + link(drawn("S.../.#../...E"), step=1))
    expect(student.slider).to_have_value("1")
    return student


def test_a_key_held_down_stays_within_webkits_limit(in_webkit):
    page = in_webkit.page
    page.evaluate("""() => {
      let presses = 0;
      window.held = setInterval(() => {
        const key = presses++ % 2 ? "ArrowLeft" : "ArrowRight";
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }, 170);
    }""")
    page.clock.run_for(31_000)
    page.evaluate("clearInterval(held)")
    in_webkit.cell(0, 2).click()
    in_webkit.link_holds(drawn("S.#./.#../...E"))
    assert page.evaluate("changes.length") > 50
    assert page.evaluate("refusals") == 0


def test_the_address_catches_up_after_the_browser_has_refused_it(in_webkit):
    page = in_webkit.page
    page.evaluate("changes = Array(100).fill(Date.now())")
    in_webkit.cell(0, 2).click()
    page.wait_for_function("() => refusals > 0")
    page.clock.run_for(31_000)
    in_webkit.link_holds(drawn("S.#./.#../...E"))


def test_what_else_the_history_holds_is_kept(student):
    student.page.evaluate("history.replaceState({ other: 1 }, '')")
    student.cell(1, 3).click()
    student.page.wait_for_function("() => history.state.trail")
    assert student.page.evaluate("history.state.other") == 1


@pytest.mark.parametrize("path", ["/", "/compare"])
def test_a_playing_run_is_found_again_after_a_reload_or_back(visit, server, path):
    student = visit(f"{path}?solver=exhaustive&step=1")
    page = student.page

    def leave_and_come_back():
        page.goto(f"{server.url}/learn")
        page.go_back()

    for interrupt in (page.reload, leave_and_come_back):
        expect(student.slider).to_be_enabled()
        began = int(student.slider.input_value())
        student.choose("Speed", "60")
        student.press("Play")
        page.wait_for_url(lambda url, began=began: step_in(url) > began + 10, wait_until="commit")
        shown, address = student.slider.evaluate("slider => [slider.valueAsNumber, location.href]")
        assert shown - step_in(address) <= 60
        interrupt()
        expect(student.slider).to_be_enabled()
        assert int(student.slider.input_value()) >= step_in(address)


def test_full_page_opens_where_the_embedded_run_is(visit):
    student = visit("/embed?solver=exhaustive&step=0")
    expect(student.slider).to_be_enabled()
    student.choose("Speed", "60")
    student.press("Play")
    student.page.wait_for_function("() => document.querySelector('[type=range]').value > 5")
    shown = int(student.slider.input_value())
    with student.page.expect_popup() as popup:
        student.page.get_by_role("link", name="Full page").click()
    with popup.value as full_page:
        full_page.wait_for_load_state()
        assert step_in(full_page.url) >= shown


def test_a_long_link_pasted_over_a_playing_one_opens(visit, server):
    first, second = (random_maze(seed, 120, 120, 0.1) for seed in (1, 2))
    student = visit(link(first, step=1))
    expect(student.slider).to_have_value("1")
    student.press("Play")
    with student.page.expect_event("load"):
        student.page.goto(server.url + link(second, step=3))
    expect(student.slider).to_have_value("3")
    assert student.maze == second


def test_a_look_is_in_the_link_and_goes_with_line_by_line(visit):
    student = visit("/?lines=1&step=8")
    expect(student.slider).to_have_value("8")
    student.press("Step back")
    student.link_has("step=7&look=3")
    sentence, line = student.sentence.inner_text(), student.lit.all_inner_texts()
    student.press("Share")
    assert "look" not in student.dialog.get_by_label("Link", exact=True).input_value()
    shared = student.dialog.get_by_label("Link at this step", exact=True).input_value()
    assert shared == student.page.url
    student.page.reload()
    expect(student.sentence).to_have_text(sentence)
    expect(student.lit).to_have_text(line)

    student.switch("Line by line")
    expect(student.sentence).to_contain_text("(4,1) is a dead end")
    assert student.page.url.endswith("step=7")
    student.press("Step back")
    expect(student.slider).to_have_value("6")


@pytest.mark.parametrize(
    ("query", "said"),
    [("lines=1&step=5&look=99", "(5,0) is a wall"), ("step=6&look=1", "(5,1) is a dead end")],
)
def test_a_look_that_is_not_there_opens_at_the_nearest(visit, query, said):
    expect(visit(f"/?{query}").sentence).to_contain_text(said)


def test_space_pauses_after_solving_from_the_board_by_keyboard(student):
    student.grid.focus()
    for key in ["ArrowDown", "ArrowRight", "Space", "Control+Enter"]:
        student.page.keyboard.press(key)
    expect(student.button("Pause")).to_be_visible()
    student.page.keyboard.press("Space")
    expect(student.button("Play")).to_be_visible()
    expect(student.slider).to_be_enabled()
    expect(student.cell(2, 2)).to_have_text("1")
