import shutil
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.student import Student
from tests.servers import CHROMIUM

# Without these, each new tab would start a process that it leaves at its first address.
FEW_PROCESSES = ["--process-per-site", "--renderer-process-limit=1", "--in-process-gpu"]
# A test's page is gone before optimised code, or memory that was given back, could repay its cost.
# The benchmark does without these, so that it measures what a student's browser does.
SHORT_LIVES = [
    "--max-opt=1",
    "--no-wasm-dynamic-tiering",
    "--no-wasm-tier-up",
    "--wasm-lazy-validation",
    "--no-flush-bytecode",
    "--no-memory-reducer",
    "--min-semi-space-size=16",
    "--initial-old-space-size=512",
]
PROJECTOR = (1366, 768)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    flags = [*CHROMIUM["args"], *FEW_PROCESSES, f"--js-flags={' '.join(SHORT_LIVES)}"]
    ignored = [*CHROMIUM["ignore_default_args"]]
    # Playwright has Chromium share memory through files on disk, in case /dev/shm is small.
    if Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2**31:
        ignored.append("--disable-dev-shm-usage")
    return browser_type_launch_args | CHROMIUM | {"args": flags, "ignore_default_args": ignored}


@pytest.fixture(scope="session")
def windows(browser, server):
    """Contexts that stay open, each with a tab on our site, whose process new tabs then share.

    Painting the head's glide costs more than most tests do, so only a second person sees it.
    """
    with ExitStack() as opened:

        @cache
        def window_of(person, **options):
            options["reduced_motion"] = "no-preference" if person else "reduce"
            options["viewport"] = {"width": PROJECTOR[0], "height": PROJECTOR[1]}
            context = opened.enter_context(browser.new_context(**options))
            context.new_page().goto(f"{server.url}/healthz")
            return context

        yield window_of


@pytest.fixture(scope="session")
def window(windows):
    return windows(0)


@pytest.fixture
def visit(browser, windows, server):
    """Open an address. A console error fails the test, unless it is expected.

    Each visit of a test has a context of its own, as another person's browser would. Options other
    than those of a touch screen get a brand new one.
    """
    students, closing = [], ExitStack()

    def open_page(address="/", size=PROJECTOR, **options):
        if options.keys() <= {"has_touch", "is_mobile"}:
            context = windows(len(students), **options)
            closing.callback(context.pages[0].evaluate, "localStorage.clear()")
        else:
            context = closing.enter_context(browser.new_context(**options))
        page = closing.enter_context(context.new_page())
        page.set_viewport_size({"width": size[0], "height": size[1]})
        students.append(Student(page))
        page.goto(server.url + address if address.startswith("/") else address)
        if "#" in address:  # A long link's page is replaced once, and would lose the focus.
            expect(page.locator("#page.opening")).to_have_count(0)
        return students[-1]

    with closing:
        yield open_page
    assert [error for student in students for error in student.unexpected_errors()] == []


@pytest.fixture(scope="session")
def modules(window, server):
    """One page for all the tests that only call its modules."""
    page = window.new_page()
    page.goto(server.url)
    return page


@pytest.fixture
def student(visit):
    return visit("/")
