"""Links that people may have saved. Add to tests/data/links.json, but never change a line."""

import json
from pathlib import Path

from playwright.sync_api import expect

KEPT = json.loads((Path(__file__).parents[1] / "data/links.json").read_text())


def test_each_kept_link_opens_the_same_board_at_the_same_step(student, server):
    page = student.page
    for kept in KEPT:
        page.goto("about:blank")  # A link that differs only behind # would not load a new page.
        page.goto(server.url + kept["link"])
        board = list(kept["board"].replace("/", ""))
        expect(page.get_by_role("gridcell"), kept["link"]).to_have_text(board)
        expect(student.slider, kept["link"]).to_have_value(str(kept["step"]))
        page.wait_for_url("**/*?m=*", wait_until="commit")
        assert [list(student.maze.start), list(student.maze.goal)] == [kept["start"], kept["goal"]]
