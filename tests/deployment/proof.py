"""The documented deployment works. scripts/check-deployment runs this; a plain pytest does not."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event
from urllib.parse import urlencode
from urllib.request import Request, urlopen
from zlib import crc32

import pytest
from playwright.sync_api import expect

from tests.browser.student import Student
from tests.deployment.school import School, wait_until
from tests.deployment.visitor import fetch, padded_maze
from tests.servers import CHROMIUM
from webapp import RUNTIME
from webapp.formats import MAX_BYTES
from webapp.generators import generate
from webapp.lessons import LESSONS
from webapp.link import encode, link
from webapp.maze import CLASSIC
from webapp.solvers import SOLVERS
from webapp.trace import solve

TOO_LARGE = "The limit for a file or a paste is 8 MB."
# Browsers trust 127.0.0.1 as they do HTTPS. Under this name the same server is plain HTTP to them.
PLAIN_HOST = "school.test"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with ExitStack() as running:
        yield School(tmp_path_factory.mktemp("school"), running)


@pytest.fixture(scope="module")
def chromium(playwright):
    naming = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"]
    with playwright.chromium.launch(**CHROMIUM | {"args": CHROMIUM["args"] + naming}) as browser:
        yield browser


@pytest.fixture
def student(chromium, school):
    """A console error fails the test, and so does a request that strays from the prefix."""
    with chromium.new_context() as context:
        student, asked = Student(context.new_page()), []
        context.on("request", lambda request: asked.append(request.url))
        yield student
    assert student.unexpected_errors() == []
    # The sandbox starts its worker from a data: address.
    ours = (school.url, school.url.replace("127.0.0.1", PLAIN_HOST), "data:")
    assert [url for url in asked if not url.startswith(ours)] == []


def test_the_bare_prefix_leads_to_the_editor(school, student):
    student.page.goto(school.url)
    student.solve()
    student.sees(solve(CLASSIC, SOLVERS["recursive"]).final)


@pytest.mark.parametrize(("side", "mark"), [(21, "?"), (301, "#")])
def test_a_link_opens_at_its_step_and_stays_the_same_link(school, student, side, mark):
    maze = generate("prim", side, side, seed=1)
    address = school.url + link(maze, solver="bfs", step=40)
    assert address.startswith(f"{school.url}/{mark}m=")
    student.page.goto(address)
    expect(student.slider).to_have_value("40")
    expect(student.page).to_have_url(address)
    student.finish()
    moves = solve(maze, SOLVERS["bfs"]).moves
    expect(student.result).to_contain_text(f"A route of {moves:,} moves")

    student.page.get_by_role("link", name="Compare").click()
    expect(student.slider).to_be_enabled()
    assert student.maze == maze


def test_every_lesson_plays(school, student):
    for lesson in LESSONS.values():
        student.page.goto(f"{school.url}/learn")
        student.page.get_by_role("link", name=lesson.title).click()
        player = student.page.frame_locator("iframe")
        student.page.wait_for_url("**/learn/*")
        player.get_by_role("button", name="Last step").click()
        expect(player.locator("#result")).to_be_visible()


def test_a_program_runs_on_plain_http(school, student):
    student.page.goto(f"{school.url.replace('127.0.0.1', PLAIN_HOST)}/code")
    assert not student.page.evaluate("isSecureContext")
    student.press("Run")
    report = student.page.get_by_role("region", name="Result")
    expect(report).to_contain_text("Nothing went wrong", timeout=90_000)
    student.press("Last step")
    expect(student.rows("Output").first).to_be_visible()


def test_pyodide_arrives_whole_and_compressed(school):
    name, version = "pyodide/pyodide.asm.wasm", (RUNTIME / "version.txt").read_text()
    # On plain HTTP, browsers do not ask for Brotli.
    request = Request(f"{school.url}/runtime/{version}/{name}", headers={"Accept-Encoding": "gzip"})
    with urlopen(request) as response:
        assert crc32(gzip.decompress(response.read())) == crc32((RUNTIME / name).read_bytes())
    assert response.headers["Content-Type"] == "application/wasm"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "immutable" in response.headers["Cache-Control"]


def test_a_file_of_8_mb_opens_and_a_larger_one_is_refused(school, student, tmp_path):
    student.page.goto(f"{school.url}/")
    student.press("Open")
    for size, answer in [(MAX_BYTES, "Use this 1024×1024 maze"), (MAX_BYTES + 1, TOO_LARGE)]:
        file = tmp_path / f"{size}.txt"
        file.write_text(padded_maze(size))
        student.dialog.get_by_label("Or pick").set_input_files(file)
        expect(student.dialog).to_contain_text(answer)


@pytest.mark.parametrize("size", [MAX_BYTES + 512 * 1024, 2 * MAX_BYTES])
def test_an_oversize_request_is_refused_in_the_same_words(school, size):
    answer = fetch(f"{school.url}/partials/open", {"text": "0" * size})
    assert answer.status == 413
    assert 'class="problem"' in answer.text
    assert TOO_LARGE in answer.text


def test_stopping_each_replica_in_turn_under_load_loses_no_request(school):
    form, trace = {"m": encode(generate("prim", 41, 41, seed=1))}, f"{school.url}/partials/trace"
    requests = [(f"{trace}?{urlencode(form)}", None), (trace, form)] * 4
    expected, done, answers = fetch(trace, form).text, Event(), []
    earlier = len(school.log())

    def ask(url, form):
        while not done.is_set():
            answer = fetch(url, form)
            answers.append((answer.status, answer.text == expected))

    def let_requests_pass():
        enough = len(answers) + 200
        wait_until(lambda: len(answers) >= enough)

    with ThreadPoolExecutor(len(requests)) as pool:
        askers = [pool.submit(ask, *request) for request in requests]
        try:
            for port in school.ports:
                let_requests_pass()
                school.replicas[port].terminate()
                assert school.replicas[port].wait(timeout=30) == 0
                let_requests_pass()
                school.start_replica(port)
        finally:
            done.set()
        for asker in askers:
            asker.result()

    assert set(answers) == {(200, True)}
    handed_on = {line.split()[0] for line in school.log()[earlier:] if "," in line}
    assert handed_on == {"GET", "POST"}
