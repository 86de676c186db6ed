"""Programs that really run. These share one page, since Python is slow to start."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.coder import PATIENCE, Coder
from tests.browser.test_everyone import violations
from tests.views.code_forms import PROGRAM

PROGRAMS = Path(__file__).parents[1] / "data" / "programs"


@pytest.fixture(scope="module")
def warm(runtime, window, server):
    with window.new_page() as page:
        page.set_viewport_size({"width": 1366, "height": 768})
        coder = Coder(page)
        page.goto(f"{server.url}/code")
        yield coder


@pytest.fixture
def coder(warm):
    warm.errors.clear()
    warm.expects_failed_requests = False
    yield warm
    assert warm.unexpected_errors() == []


def program(name):
    return (PROGRAMS / name).read_text()


def test_a_bug_is_found_shown_mended_and_gone(coder):
    coder.run(program("bug_forgets_left.py"))
    expect(coder.findings).to_contain_text(["never went left from (3,4)"])
    coder.findings.get_by_role("button").click()
    expect(coder.sentence).to_contain_text("never went left")
    expect(coder.lit).to_contain_text("if maze[r + dr][c + dc] == 0")
    assert coder.page.evaluate("document.documentElement.scrollHeight") == 768
    assert violations(coder) == []

    step = coder.slider.input_value()
    coder.lines.nth(9).click()
    for key in ["End", *["ArrowLeft"] * 4, "-", "End", *" # jkl?"]:
        coder.page.keyboard.press(key)
    expect(coder.lines.nth(9)).to_contain_text("(0, -1)]: # jkl?")
    expect(coder.report.get_by_text("You have changed the program")).to_be_visible()
    expect(coder.lit).to_have_count(0)
    expect(coder.slider).to_have_value(step)

    coder.page.keyboard.press("Control+Enter")
    expect(coder.report).to_contain_text("Nothing went wrong")
    expect(coder.findings).to_have_count(0)
    coder.prints("found")


def test_a_syntax_error_is_marked_on_its_line(coder):
    coder.run(PROGRAM.replace("== goal:", "== goal"))
    expect(coder.page.locator(".cm-fault")).to_have_text("    if (r, c) == goal")
    coder.press("Go to the line")
    coder.page.keyboard.press(":")
    coder.has_text(PROGRAM)
    expect(coder.page.locator(".cm-fault")).to_have_count(0)


def test_a_correction_needs_no_run_and_does_not_outlive_the_program(coder):
    coder.run(PROGRAM + "import random\nprint(random.random())\n")
    coder.press("Last step")
    printed = coder.rows("Output").all_text_contents()
    coder.press("Change…")
    coder.expects_failed_requests = True
    coder.dialog.get_by_label("Goal").fill("9,9")
    coder.press("Read it this way")
    expect(coder.dialog.get_by_role("alert")).to_contain_text("(9,9)")
    coder.dialog.get_by_label("Goal").fill("1,4")
    coder.press("Read it this way")
    expect(coder.seen).to_contain_text("Goal (1,4)")
    coder.prints(*printed)

    coder.run(PROGRAM)
    expect(coder.seen).to_contain_text("Goal (3,3)")
    coder.press("Use them again")
    expect(coder.seen).to_contain_text("Goal (1,4)")


def test_a_maze_that_breaks_it_is_found_and_written_into_her_program(coder):
    source = program("bug_hidden.py")
    coder.run(source)
    expect(coder.findings).to_have_count(0)
    coder.press("Find a maze that breaks it")
    expect(coder.findings).to_contain_text(["gave up"], timeout=PATIENCE)
    assert coder.text == source
    coder.press("Write this maze into my program")
    expect(coder.button("Find a maze that breaks it")).to_be_visible()
    expect(coder.findings).to_contain_text(["gave up"])
    # Only a cell that is shut in on a side that comes earlier in its order can trap it.
    assert coder.text.split("start, goal")[0].count("1") == 18 + 1
    assert coder.text.split("start, goal")[1] == source.split("start, goal")[1]


def test_a_hunt_that_is_stopped_says_how_many_it_tried(coder):
    coder.run(PROGRAM)
    # The third round gets no answer, or the hunt could run to its end between two looks at it.
    rounds = count(1)
    coder.page.route("**/partials/hunt", lambda route: next(rounds) > 2 or route.continue_())
    coder.press("Find a maze that breaks it")
    expect(coder.report).to_contain_text("8 mazes so far")
    coder.press("Stop")
    expect(coder.report).to_contain_text("Stopped. No maze broke it. Mazetrace tried")
    coder.page.unroute_all(behavior="ignoreErrors")


def test_a_missing_module_points_to_the_command(coder):
    coder.run("import numpy\n")
    expect(coder.report).to_contain_text("No module named 'numpy'")
    expect(coder.report).to_contain_text("mazetrace run main.py")


def test_one_run_does_not_affect_the_next(coder):
    look = (
        "import math, os, sys\nprint(math.tau > 6, sys.getrecursionlimit() > 500, os.listdir())\n"
    )
    spoil = "math.tau = 0\nsys.setrecursionlimit(200)\nopen('left.txt', 'w')\n"
    for _ in range(2):
        coder.run(look + spoil)
        coder.prints("True True ['main.py']")


LEAVE_A_CALLBACK = """
js, ffi = __import__("js"), __import__("pyodide.ffi").ffi
words = [str(number) for number in range(3)]
js.setTimeout(ffi.create_once_callable(lambda: js.console.log("later", *words)))
"""


def test_a_callback_that_outlives_its_run_still_finds_its_own_memory(coder):
    # With no plain import of `js`, this Python is kept, and the callback is sure of its turn.
    with coder.page.expect_console_message(lambda note: note.text == "later 0 1 2"):
        coder.run(LEAVE_A_CALLBACK)
    coder.run("print('words' in globals())")
    coder.prints("False")


def test_a_program_that_lacks_its_input_leads_to_it_and_then_runs_with_its_files(coder):
    coder.run("import sys, helper\nprint(helper.shout(open(sys.argv[1]).read()), input())\n")
    expect(coder.report).to_contain_text("helper")
    coder.drop(
        {"helper.py": "def shout(text):\n    return text + '!'\n", "a b.txt": "迷宫".encode("gbk")}
    )
    expect(coder.page.get_by_role("radio", name="a b.txt")).to_be_checked()
    coder.run()
    coder.press("Give it input or a file")
    coder.page.keyboard.type('"a b.txt"')
    coder.page.get_by_label("Standard input").fill("typed")
    coder.run()
    coder.prints("迷宫! typed")

    coder.page.get_by_label("Standard input").fill("")
    coder.page.get_by_label("Arguments, as after").fill("")
    for name in ("helper.py", "a b.txt"):
        coder.press(f"Remove {name}")


def test_stop_ends_a_program_that_is_stuck_in_one_operation(coder):
    coder.paste(PROGRAM + "sum(range(10**15))\n")
    coder.press("Run")
    expect(coder.button("Stop")).to_be_visible()
    expect(coder.report).to_contain_text("Running…", timeout=PATIENCE)
    coder.press("Stop")
    expect(coder.report.get_by_role("group", name="Findings")).to_contain_text("stopped")
    expect(coder.seen).to_contain_text("Start (1,1)")


class Listener(BaseHTTPRequestHandler):
    """Notes each request, and would let any page read its answer."""

    def do_GET(self):
        self.server.heard.append(self.path)
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def listener():
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        server.heard = []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


REACH = """
import js

def get(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()

def works(attempt):
    try:
        attempt()
    except Exception:
        return False
    return True

js.fetch("{other}/fetch")
works(lambda: js.WebSocket.new("{other}/socket".replace("http", "ws")))
print("origin", js.origin)
print("page", any(hasattr(js, name) for name in ("document", "parent", "top", "window")))
print("storage", hasattr(js, "sessionStorage"), works(lambda: js.indexedDB.open("x")))
print("its own folder", works(lambda: get("{runtime}pyodide/pyodide.mjs")))
print("our server", works(lambda: get("{runtime}editor.js")))
print("another server", works(lambda: get("{other}/request")))
"""
FLOOD = "import js\nany(map(js.postMessage, range(10**15)))"


def test_a_program_cannot_reach_the_page_its_storage_or_a_server_and_a_flood_ends_it(
    coder, listener
):
    other = f"http://127.0.0.1:{listener.server_port}"
    editor = coder.page.locator("script[src$='/editor.js']").evaluate("(script) => script.src")
    coder.run(REACH.format(other=other, runtime=editor.removesuffix("editor.js")))
    coder.prints(
        "origin null",
        "page False",
        "storage False False",
        "its own folder True",
        "our server False",
        "another server False",
    )
    coder.run(FLOOD)
    expect(coder.report).to_contain_text("Python itself stopped")
    assert listener.heard == []
    coder.errors.clear()
