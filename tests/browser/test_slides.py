import json
from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.modules import run_in
from tests.mazes import drawn
from tests.slides.pictures import colours, scene_of, words
from webapp.link import link
from webapp.maze import CLASSIC
from webapp.movement import EIGHT_STRICT
from webapp.replayable import REPLAYABLE
from webapp.runs.packing import pack
from webapp.slides.layout import layout_of
from webapp.slides.playhead import Playhead
from webapp.slides.raster import png
from webapp.slides.scene import Style, scene_at
from webapp.slides.svg import svg
from webapp.solver_runs import run_of
from webapp.solvers import SOLVERS
from webapp.trace import solve

OPEN_EDGES = drawn("S.../.#../..#E")
MUDDY = drawn("S~#/..E")


def preview(student, form):
    student.choose("Form", form)
    picture = student.dialog.get_by_role("img")
    expect(picture).to_be_visible()
    picture.evaluate("(picture) => picture.decode()")
    return b64decode(picture.evaluate("(picture) => picture.currentSrc").partition(",")[2])


def download(student):
    with student.page.expect_download() as started:
        student.press("Download")
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def test_every_moment_of_every_solver_is_what_the_player_shows(modules, monkeypatch):
    monkeypatch.setattr("webapp.trace.STEP_BUDGET", 60)
    runs = [run_of(solve(OPEN_EDGES, solver), ["lines"]) for solver in REPLAYABLE.values()]
    for solver in SOLVERS.values():
        runs.append(run_of(solve(MUDDY, solver, movement=EIGHT_STRICT), ["lines"]))
    body = """
      const { tell } = await load("replay/words");
      return JSON.stringify(await Promise.all(given.map(async (json) => {
        const [replay, shown] = [await replayOf(json), []];
        for (let step = 1; step <= replay.total; step++) {
          for (let look = 0; look <= replay.looksAfter(step).length; look++) {
            replay.seek(step, look);
            const { state, ledger } = replay;
            const layers = Object.entries(state.layers).map(([name, each]) => [name, [...each]]);
            const says = tell(ledger, "says", state.now);
            shown.push([step, look, says, state.cell("head"), state.thread(), layers]);
          }
        }
        return shown;
      })));
    """
    played = json.loads(run_in(modules, body, [str(pack(run)) for run in runs]))
    for run, shown in zip(runs, played, strict=True):
        playhead = Playhead(run)
        assert shown[-1][0] == playhead.total
        for step, look, says, head, thread, layers in shown:
            scene, layers = scene_at(playhead, Style(), step, look), dict(layers)
            assert (scene.sentence, scene.head, scene.thread(99)) == (says, head, thread)
            for name, cells in layers.items():
                assert list(scene.layers[name]) == (cells or [-1] * len(run.maze.walls))
            if not look and (run.maze == OPEN_EDGES or step == playhead.total):
                digits, _, caption = words(svg(scene), run.maze)
                assert digits == "".join(map(str, layers["symbol"]))
                assert says in caption


def test_export_pauses_the_run_and_saves_the_moment_that_it_previews(student):
    student.press("Solve")
    expect(student.button("Pause")).to_be_visible()
    student.press("Export")
    expect(student.page.locator("[data-go=play]")).to_have_accessible_name("Play")
    shown = preview(student, "Slide (SVG)")
    step = student.page.locator(".timeline [type=range]").input_value()
    assert download(student) == (f"maze-recursive-step-{step}.svg", shown)
    digits, _, caption = words(shown, CLASSIC)
    assert digits == "".join(student.page.locator("[role=gridcell]").all_text_contents())
    assert student.sentence.text_content() in caption
    assert violations(student) == []

    student.choose("Form", "Slide (PNG)")
    name, file = download(student)
    assert name == f"maze-recursive-step-{step}.png"
    assert "".join(map(str, colours(file, CLASSIC))) == digits


def test_a_run_that_arrives_behind_the_dialog_is_paused_and_previewed(student):
    held = []
    student.page.route("**/partials/trace*", lambda route: held.append(route))
    student.press("Solve")
    student.press("Export")
    preview(student, "Slide (SVG)")
    expect(student.dialog).to_contain_text("before the search")
    held[0].continue_()
    expect(student.dialog).to_contain_text("Step 1, as the board shows it")
    expect(student.page.locator("[data-go=play]")).to_have_accessible_name("Play")


def test_an_animation_plays_in_its_preview_and_opens_again(visit):
    maze = drawn("S.E/.##")
    student = visit(link(maze))
    student.page.emulate_media(reduced_motion="no-preference")
    student.press("Export")
    shown = preview(student, "Animation (GIF)")
    expect(student.dialog).to_contain_text("The run has 7 steps. The animation shows every step.")
    expect(student.dialog.get_by_role("switch")).to_have_count(0)
    assert violations(student) == []
    assert download(student) == ("maze-recursive.gif", shown)
    assert Image.open(BytesIO(shown)).n_frames == 8

    student.press("Close")
    student.press("Open")
    file = {"name": "maze.gif", "mimeType": "image/gif", "buffer": shown}
    student.dialog.get_by_label("Or pick").set_input_files(file)
    expect(student.dialog).to_contain_text("an animation saved from Mazetrace")
    expect(student.button("Use this 2×3 maze")).to_be_enabled()


def test_the_svg_and_the_png_look_alike(visit, tmp_path):
    scene = scene_of(CLASSIC, "astar", 24)
    (tmp_path / "slide.svg").write_bytes(svg(scene))
    page = visit((tmp_path / "slide.svg").as_uri(), size=(1280, 720)).page
    board = layout_of(CLASSIC).board
    pictures = [
        # Shrinking them hides the difference between their fonts.
        Image.open(BytesIO(file))
        .convert("L")
        .reduce(7, (board.left, board.top, board.right, board.bottom))
        for file in (page.screenshot(), png(scene, 1))
    ]
    assert ImageStat.Stat(ImageChops.difference(*pictures)).mean[0] < 1.5
