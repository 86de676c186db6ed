"""All of /code that needs no Python in the browser, so its frame is left empty."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.coder import Coder
from tests.browser.screens import LANDSCAPE, PORTRAIT, TOUCH, in_view, resize
from tests.browser.test_everyone import violations
from tests.mazes import drawn
from tests.programs.recorded import recording_text
from tests.views.code_forms import PROGRAM
from webapp.link import link

KEPT = json.loads((Path(__file__).parents[1] / "data" / "program-links.json").read_text("utf-8"))
PICTURE = '''\
PICTURE = """\\
#####
#S..#
#..E#
#####"""  # 迷宫
grid = [list(line) for line in PICTURE.splitlines()]
'''
# It answers as a Python that is ready, and notes any job that it is given.
IDLE_SANDBOX = """<script>onmessage = ({ports: [page]}) => {
  page.onmessage = ({data}) => data.files && console.error("A program was run.");
  page.postMessage({ready: true});
}</script>"""


@pytest.fixture
def code(runtime, visit, server):
    def open_code(address="/code", **options):
        student = visit("about:blank", **options)
        page = student.page
        page.route("**/sandbox", lambda x: x.fulfill(body=IDLE_SANDBOX, content_type="text/html"))
        page.route("**/pyodide/*", lambda x: x.fulfill(body=""))
        page.goto(server.url + address)
        return Coder(page)

    return open_code


def hash_of(work, size=None):
    data = json.dumps(work).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
    return f"#program=1.{packed}.{size or len(data)}"


def test_it_opens_on_the_current_maze_and_a_starter_can_be_undone(code):
    maze = drawn("S.#/..E")
    coder = code(link(maze, "/code"))
    expect(coder.lines.nth(2)).to_have_text("    [0, 0, 1],")
    coder.sees(maze.walls)
    expect(coder.page.get_by_role("link", name="Solve")).to_have_attribute(
        "href", coder.page.url.replace("/code", "/")
    )
    assert violations(coder) == []
    example = coder.text
    coder.press("New")
    coder.dialog.get_by_role("button", name="The starter").click()
    expect(coder.editor).to_contain_text("Your search goes here")
    coder.press("Undo")
    coder.has_text(example)

    coder.editor.press("Escape")
    coder.page.keyboard.press("Tab")
    expect(coder.page.locator("summary")).to_be_focused()


def test_the_board_follows_her_literal_and_a_stroke_rewrites_it_as_one_edit(code):
    coder = code()
    coder.paste(PICTURE)
    coder.sees("#####/#...#/#...#/#####")
    coder.drag((1, 2), (1, 3))
    coder.has_text(PICTURE.replace("#S..#", "#S###"))
    coder.page.keyboard.press("Control+z")
    coder.has_text(PICTURE)
    coder.sees("#####/#...#/#...#/#####")
    coder.drag((2, 3), (2, 1))
    coder.has_text(PICTURE.replace("#..E#", "#E..#"))

    coder.paste("maze = [[0] * 3 for _ in range(3)]\nfor i in range(3):\n    maze[0][i] = 1\n")
    coder.sees("111/000/000")
    expect(coder.page.get_by_text("you cannot draw on it")).to_be_visible()
    expect(coder.page.get_by_role("radio", name="Wall")).to_be_hidden()


def test_her_work_survives_a_reload_and_a_link_which_does_not_run(code):
    coder = code()
    coder.drop({"mine.py": PROGRAM, "maze.txt": "S.\r\n.E"})
    coder.has_text(PROGRAM)
    coder.page.locator("summary").click()
    coder.page.get_by_label("Standard input").fill("3 3")
    _, data, size = coder.share().split("#program=")[1].split(".")
    held = zlib.decompress(base64.urlsafe_b64decode(data + "=="))
    files = [["mine.py", PROGRAM], ["maze.txt", "S.\n.E"]]
    assert json.loads(held) == {"files": files, "arguments": "", "stdin": "3 3"}
    assert len(held) == int(size)

    for kept in KEPT:
        coder.page.goto(coder.page.url.split("/code")[0] + kept["link"])
        coder.has_text(kept["files"][0][1])
        expect(coder.report).to_contain_text("Python is ready")
        expect(coder.page.locator("#files label")).to_have_text([x for x, _ in kept["files"]])
        expect(coder.page.get_by_label("Arguments, as after")).to_have_value(kept["arguments"])
        expect(coder.page.get_by_label("Standard input")).to_have_value(kept["stdin"])
        coder.page.keyboard.press("Space")
        expect(coder.slider).to_be_disabled()
    coder.paste("changed = True")
    coder.page.reload()
    coder.has_text("changed = True")

    coder.page.get_by_role("link", name="Back to your own").click()
    coder.has_text(PROGRAM)
    expect(coder.page.get_by_label("Standard input")).to_have_value("3 3")
    expect(coder.page.locator("#files label")).to_have_text(["mine.py", "maze.txt"])


def test_a_link_that_is_not_whole_is_refused(code, modules):
    work = {"files": [["a.py", "x = 1"]], "arguments": "", "stdin": ""}
    whole = hash_of(work)
    coder = code("/code" + whole[:-9])
    expect(coder.report).to_contain_text("This link is cut short or damaged")
    expect(coder.editor).to_contain_text("def solve")

    hashes = {
        whole[:-1]: "damaged",
        whole[:20] + whole[21:]: "damaged",
        hash_of(work | {"stdin": " " * 10**7}, size=99): "damaged",
        hash_of(work | {"stdin": " " * 10**6}): "limit of 1 MB",
        hash_of(work | {"files": [["../a.py", ""]]}): "damaged",
        hash_of(work | {"files": [["a.py", 1]]}): "damaged",
        hash_of(work | {"files": []}): "damaged",
        whole.replace("=1.", "=2."): "newer Mazetrace",
        whole + ".": "opened",
    }
    open_each = """async (hashes) => {
      const folder = document.querySelector("link").href;
      const { workIn } = await import(new URL("js/code/work.js", folder));
      return Promise.all(hashes.map((x) => workIn(x).then(() => "opened", (no) => no.message)));
    }"""
    for said, wanted in zip(
        modules.evaluate(open_each, list(hashes)), hashes.values(), strict=True
    ):
        assert wanted in said


def test_java_and_c_get_advice_and_a_recording_replays(code):
    coder = code()
    example = coder.text
    coder.drop({"maze.c": "int main() {}"})
    expect(coder.report.get_by_role("link", name="Check")).to_be_visible()
    assert coder.text == example
    coder.paste("public class Maze {\n    static int[][] maze = {{1, 1}, {0, 1}};\n}\n")
    expect(coder.report.get_by_role("link", name="MazetraceRecorder.java")).to_be_visible()

    coder.drop({"run.mazetrace": recording_text(PROGRAM)})
    expect(coder.report).to_contain_text("Nothing went wrong")
    expect(coder.page.locator(".listing [aria-current]")).to_be_visible()
    coder.prints("True")
    coder.press("Share")
    expect(coder.dialog.get_by_text("A link cannot hold a recording")).to_be_visible()
    expect(coder.dialog.get_by_role("textbox")).to_have_count(0)
    coder.press("Close")
    coder.press("Close it")
    coder.press("Undo")
    coder.has_text(example)


def test_on_a_phone_it_fits_and_a_finger_draws_only_with_a_tool(code):
    coder = code(size=(320, 640), has_touch=True, is_mobile=True)
    coder.paste(PICTURE)
    coder.sees("#####/#...#/#...#/#####")
    assert coder.page.evaluate("document.documentElement.scrollWidth") == 320
    coder.cell(1, 2).tap()
    coder.pick("Wall")
    coder.cell(1, 3).tap()
    coder.has_text(PICTURE.replace("#S..#", "#S.##"))


def test_on_a_phone_a_replay_is_one_screen_with_its_code_and_memory_a_tap_away(code):
    coder = code(size=PORTRAIT, **TOUCH)
    coder.drop({"run.mazetrace": recording_text(PROGRAM)})
    outcome = coder.report.get_by_text("Nothing went wrong")
    expect(outcome).to_be_visible()
    assert violations(coder) == []
    for size in (PORTRAIT, LANDSCAPE):
        resize(coder, size)
        coder.page.locator("#studio").evaluate("studio => studio.scrollIntoView()")
        for pane, part in [("Memory", coder.rows("Call stack").first), ("Maze", outcome)]:
            coder.page.get_by_role("radio", name=pane).tap()
            in_view(coder.grid, coder.sentence, coder.slider, part)
    coder.page.get_by_role("radio", name="Code").tap()
    expect(coder.page.locator(".listing [aria-current]")).to_be_in_viewport()


def test_chinese_is_typed_by_an_input_method_and_outlasts_a_switch_of_language(code):
    coder = code("/code?ui=zh")
    page = coder.page
    expect(page.locator("#hint")).to_contain_text("在这里画")
    page.get_by_role("textbox", name="你的程序").press("Control+a")
    page.keyboard.type("# ")
    input_method = page.context.new_cdp_session(page)
    spelled = {"text": "mi gong", "selectionStart": 7, "selectionEnd": 7}
    input_method.send("Input.imeSetComposition", spelled)
    page.keyboard.press("Control+Enter")
    input_method.send("Input.insertText", {"text": "迷宫"})
    coder.has_text("# 迷宫")
    expect(page.locator("#hint")).to_contain_text("运行后才会显示")
    expect(page.get_by_role("heading", name="看看你自己的程序")).to_be_visible()
    page.get_by_role("button", name="语言").click()
    page.get_by_role("link", name="English").click()
    expect(coder.editor).to_be_visible()
    coder.has_text("# 迷宫")
