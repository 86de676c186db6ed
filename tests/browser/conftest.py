import pytest

from tests.browser.student import Student
from tests.servers import CHROMIUM, serving


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | CHROMIUM | {"args": [*CHROMIUM["args"], "--process-per-site"]}


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def window(browser, server):
    """A context that stays open, with a tab on our site, whose process each new tab then shares.

    Painting the head's glide costs more than most tests do, so only the other contexts have it.
    """
    with browser.new_context(reduced_motion="reduce") as context:
        context.new_page().goto(f"{server.url}/healthz")
        yield context


@pytest.fixture
def visit(browser, window, server):
    """Open an address. A console error fails the test, unless it is expected.

    Each visit after a test's first has a fresh context, as another person's browser would.
    """
    students = []

    def open_page(address="/", size=(1366, 768), **options):
        context = browser.new_context(**options) if students or options else window
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        students.append(Student(page))
        page.goto(server.url + address if address.startswith("/") else address)
        return students[-1]

    yield open_page
    for student in students:
        (student.page if student.page.context == window else student.page.context).close()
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
