import io
from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

from webapp.generators import generate
from webapp.link import link
from webapp.maze import Maze
from webapp.solvers import SOLVERS
from webapp.templating import GRID_SIDE
from webapp.trace import solve

ROOM = Maze(100, 100, bytes(10_000), (0, 0), (99, 99))
AMBER = (0xF7, 0xB6, 0x4A)


def canvas(student):
    return student.page.get_by_role("application", name="Maze")


def middle(student):
    box = canvas(student).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def amber_pixels(student):
    with Image.open(io.BytesIO(canvas(student).screenshot())) as image:
        most = image.width * image.height
        colours = {colour: count for count, colour in image.convert("RGB").getcolors(most)}
    return colours.get(AMBER, 0)


def cell_in_the_middle(student):
    """Find out where the view is, by drawing a wall there."""
    before = student.page.url
    student.pick("Wall")
    student.page.mouse.click(*(at + 1 for at in middle(student)))
    expect(student.page).not_to_have_url(before)
    place = divmod(student.maze.walls.index(1), student.maze.cols)
    student.press("Undo")
    expect(student.page).to_have_url(before)
    return place


def test_open_solve_scrub_draw_and_reopen_a_512_by_512_maze(visit):
    maze = generate("backtracker", 512, 512, seed=1)
    student = visit("/")
    text = b"\n".join(maze.split(maze.walls.translate(b".#".ljust(256))))
    student.press("Open")
    student.dialog.get_by_label("Or pick").set_input_files(
        {"name": "maze.txt", "mimeType": "text/plain", "buffer": text}
    )
    student.press("Use this 512×512 maze")
    student.page.wait_for_url("**/#m=*", wait_until="commit")
    opened = student.maze
    assert opened.walls == maze.walls

    student.solve()
    trace = solve(opened, SOLVERS["recursive"])
    expect(student.result).to_contain_text(f"A route of {trace.moves:,} moves")
    student.seek(20_000)
    row, col = opened.cell(trace.facts["cell"][19_999])
    expect(student.sentence).to_contain_text(f"({row},{col})")

    student.page.mouse.click(*middle(student))
    expect(student.slider).to_be_disabled()
    student.page.wait_for_url(lambda url: "step" not in url and student.maze != opened)
    assert sum(a != b for a, b in zip(student.maze.walls, opened.walls, strict=True)) == 1
    student.solve()
    student.seek(500)
    student.link_has("step=500")

    friend = visit(student.page.url)
    expect(friend.slider).to_have_value("500")
    expect(friend.sentence).to_have_text(student.sentence.inner_text())
    assert friend.maze == student.maze


@pytest.mark.parametrize("name", SOLVERS)
def test_every_solver_paints_on_the_canvas(visit, name):
    student = visit(link(generate("prim", GRID_SIDE + 1, GRID_SIDE + 1, seed=2), solver=name))
    assert amber_pixels(student) == 0
    student.choose("Speed", "Infinity")
    student.press("Solve")
    expect(student.result).to_be_visible()
    assert amber_pixels(student) > 0


def test_zoom_pan_and_fit(visit):
    student = visit(link(ROOM))
    assert cell_in_the_middle(student) == (50, 50)
    for _ in range(4):
        student.press("Zoom in")
    student.pick("Pan")
    x, y = middle(student)
    student.page.mouse.move(x, y)
    student.page.mouse.down()
    student.page.mouse.move(x - 200, y + 200)
    student.page.mouse.up()
    row, col = cell_in_the_middle(student)
    assert row < 48 < 52 < col
    student.press("Fit")
    assert cell_in_the_middle(student) == (50, 50)


def test_a_pinch_zooms_and_draws_nothing(visit):
    student = visit(link(ROOM), size=(390, 844), has_touch=True, device_scale_factor=3)
    x, y = middle(student)
    student.touch(*[[(x - 80 - gap, y), (x - 80 + gap, y)] for gap in (10, 25, 50)])
    expect(student.button("Undo")).to_be_disabled()
    assert cell_in_the_middle(student)[1] < 40
    assert canvas(student).evaluate("canvas => canvas.width / canvas.clientWidth") == 3


def test_the_view_follows_the_head(visit):
    student = visit(link(ROOM, step=1))
    expect(student.slider).to_have_value("1")
    for _ in range(5):
        student.press("Zoom in")
    assert amber_pixels(student) == 0
    student.seek(60)
    assert amber_pixels(student) > 0


@pytest.mark.parametrize("side", [64, 300])
def test_the_keyboard_reaches_the_far_corner_in_a_small_window(visit, side):
    maze = Maze(side, side, bytes(side * side), (0, 0), (0, 1))
    student = visit(link(maze), size=(360, 640))
    student.page.locator(".cells").focus()
    for key in ["+"] * 6 + ["PageDown"] * (side // 10 + 1) + ["End", "g"]:
        student.page.keyboard.press(key)
    student.link_holds(replace(maze, goal=(side - 1, side - 1)))
    box = student.page.locator(".viewport").bounding_box()
    student.page.mouse.click(box["x"] + 5, box["y"] + 5)
    student.page.wait_for_url(lambda _: 1 in student.maze.walls, wait_until="commit")
    assert min(divmod(student.maze.walls.index(1), side)) > side * 0.9 - 5


def test_slow_work_shows_progress_and_can_be_cancelled(visit):
    student = visit(link(ROOM))
    student.page.route("**/partials/trace*", lambda route: None, times=1)
    student.press("Solve")
    expect(student.page.get_by_role("progressbar")).to_be_visible()
    student.press("Cancel")
    expect(student.page.get_by_role("progressbar")).to_be_hidden()
    student.solve()


@pytest.mark.parametrize("side", [231, 451, 1001])
def test_a_fitted_maze_has_no_false_bands(visit, side):
    """Walls on every other row are evenly spread, so from afar they are one even grey."""
    stripes = b"".join(bytes([row % 2]) * side for row in range(side))
    student = visit(link(Maze(side, side, stripes, (0, 0), (0, 1))))
    with Image.open(io.BytesIO(canvas(student).screenshot())) as image:
        x, y = image.width // 2, image.height // 2
        column = image.convert("L").crop((x, y - 120, x + 1, y + 120))
    darkest, lightest = column.reduce((1, 4)).getextrema()
    assert 80 < darkest <= lightest < darkest + 8
