"""Links that people may have saved. Add to tests/data/links.json, but never change a line."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

KEPT = json.loads((Path(__file__).parents[1] / "data/links.json").read_text())


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["link"])
def test_a_kept_link_opens_the_same_board_at_the_same_step(visit, kept):
    student = visit(kept["link"])
    expect(student.page.get_by_role("gridcell")).to_have_text(list(kept["board"].replace("/", "")))
    expect(student.slider).to_have_value(str(kept["step"]))
    student.page.wait_for_url("**/*?m=*", wait_until="commit")
    assert [list(student.maze.start), list(student.maze.goal)] == [kept["start"], kept["goal"]]
