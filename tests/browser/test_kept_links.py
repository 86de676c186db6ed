"""Links that people may have saved. Add to their files in tests/data, but never change a line."""

import json
from hashlib import sha256
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.modules import packed_run, run_in

DATA = Path(__file__).parents[1] / "data"
KEPT = json.loads((DATA / "links.json").read_text())
# Made by the player of release 405d572: a digest of its board at steps 0 to 2,000, and at the last.
# Each later sort of run was added by the release that brought it.
RELEASED = json.loads((DATA / "steps.json").read_text())


def test_each_kept_link_opens_the_same_board_at_the_same_step(student, server):
    page = student.page
    for kept in KEPT:
        if "#" in kept["link"]:
            page.goto("about:blank")  # A link that differs only behind # would not load a new page.
        page.goto(server.url + kept["link"])
        board = list(kept["board"].replace("/", ""))
        expect(page.get_by_role("gridcell"), kept["link"]).to_have_text(board)
        expect(student.slider, kept["link"]).to_have_value(str(kept["step"]))
        page.wait_for_url("**/*?m=*", wait_until="commit")
        assert [list(student.maze.start), list(student.maze.goal)] == [kept["start"], kept["goal"]]
        mud = [list(student.maze.cell(at)) for at, wet in enumerate(student.maze.mud) if wet]
        assert mud == kept.get("mud", [])


def test_every_step_of_a_released_run_shows_the_same_board(modules, client):
    links = [{name: run[name] for name in run.keys() - {"steps", "boards"}} for run in RELEASED]
    body = """
      return Promise.all(given.map(async (json) => {
        const replay = await replayOf(json);
        const first = Array.from({ length: Math.min(replay.total, 2000) + 1 }, (_, step) => step);
        const boards = [...first, replay.total].map((step) => {
          replay.seek(step);
          return replay.state.layers.symbol.join("");
        });
        return [replay.total, boards.join("/")];
      }));
    """
    shown = run_in(modules, body, [packed_run(client, **link) for link in links])
    assert [
        link | {"steps": steps, "boards": sha256(boards.encode()).hexdigest()[:16]}
        for link, (steps, boards) in zip(links, shown, strict=True)
    ] == RELEASED
