"""On a laptop, a tablet or a zoomed page, what is talked about is in view, and legible."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import in_view, resize
from tests.mazes import muddied, walled_room
from webapp.link import link
from webapp.maze import CLASSIC


@pytest.mark.parametrize(
    ("solver", "panel", "screens"),
    [
        (
            "recursive",
            "Call stack",
            {(1024, 768): 14, (911, 512): 12, (1280, 800): 14, (768, 1024): 14},
        ),
        ("exhaustive", "Tree of routes", {(1366, 625): 13, (1024, 768): 13, (911, 512): 11}),
    ],
)
def test_a_small_screen_shows_everything_together(visit, solver, panel, screens):
    student = visit(f"/?solver={solver}&step=16")
    expect(student.slider).to_have_value("16")
    listing = student.page.get_by_role("group", name="Listing")
    for size, smallest_type in screens.items():
        resize(student, size)
        in_view(student.grid, student.sentence, student.lit.first, student.rows(panel).first)
        in_view(student.button("Play"), student.page.get_by_role("radio", name="Log"))
        page = student.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert tuple(page) == size
        type_size, line = student.lit.first.evaluate(
            "line => [parseFloat(getComputedStyle(line).fontSize), line.offsetHeight]"
        )
        assert type_size >= smallest_type, size
        assert listing.bounding_box()["height"] >= 8 * line, size


@pytest.mark.parametrize(
    "maze", [CLASSIC, walled_room(21), muddied(CLASSIC)], ids=["four tools", "pan", "mud"]
)
def test_the_tools_have_words_where_they_fit_on_one_line(visit, maze):
    student = visit(link(maze))
    for size, worded in [((1280, 800), True), ((1366, 625), True), ((1024, 768), False)]:
        resize(student, size)
        word = student.page.get_by_text("Erase", exact=True).bounding_box()
        assert (word["width"] > 20) == worded, size
        assert student.button("New").bounding_box()["y"] <= word["y"], size
