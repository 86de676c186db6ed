"""The saved replay of a student's program."""

import pytest
from playwright.sync_api import expect

from tests.programs.replay.played import studied
from webapp.programs.replay import saved_page


@pytest.fixture
def watch(visit, tmp_path):
    def open_replay(source):
        (tmp_path / "run.html").write_bytes(saved_page(studied(source)))
        return visit((tmp_path / "run.html").as_uri())

    return open_replay


def test_a_finding_is_in_view_at_once_and_leads_to_its_step(watch):
    student = watch("bug_wraps.py")
    expect(student.sentence).to_contain_text("The search begins at (0,0)")
    student.page.get_by_role("button", name="Show step").click()
    expect(student.sentence).to_contain_text("row -1")
    expect(student.lit).to_contain_text("if r > 2")
    variables = student.page.get_by_role("group", name="Variables")
    expect(variables).to_have_text("walk(r=-1, c=0)")
    student.rows("Call stack").last.click()
    expect(variables).to_contain_text("maze = ")


def test_with_no_maze_it_says_so_and_shows_locals_and_half_lines(watch):
    student = watch("a, b = 1, 2\nprint(a, end='<')\nb = 3\nprint(b)\n")
    expect(student.page.locator(".stage")).to_contain_text("No maze was seen")
    expect(student.grid).to_be_hidden()
    student.seek(5)
    expect(student.rows("Output")).to_have_text(["1<3"])
    expect(student.rows("Call stack")).to_have_text(["program.py a = 1, b = 3"])
    student.seek(3)
    expect(student.rows("Output")).to_have_text(["1<"])
