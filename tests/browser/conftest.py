import pytest

from tests.browser.student import Student
from tests.servers import CHROMIUM, serving


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | CHROMIUM


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open an address in a fresh context. A console error fails the test, unless it is expected."""
    students = []

    def open_page(address="/", size=(1366, 768), **options):
        viewport = {"width": size[0], "height": size[1]}
        student = Student(browser.new_context(viewport=viewport, **options).new_page())
        students.append(student)
        student.page.goto(server.url + address if address.startswith("/") else address)
        return student

    yield open_page
    for student in students:
        student.page.context.close()
    assert [error for student in students for error in student.unexpected_errors()] == []


@pytest.fixture
def student(visit):
    return visit("/")
