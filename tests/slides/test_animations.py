from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence

from tests.mazes import drawn, serpentine
from tests.slides.pictures import colours, scene_of
from webapp.formats import read
from webapp.maze import CLASSIC
from webapp.replayable import REPLAYABLE
from webapp.slides.colours import GRIT, MUDDY
from webapp.slides.gif import gif
from webapp.slides.pacing import pacing_of
from webapp.slides.raster import png
from webapp.slides.scene import Style
from webapp.solver_runs import run_of
from webapp.trace import solve

FORK = drawn("S.E/.##")


def run(maze, solver="recursive"):
    return run_of(solve(maze, REPLAYABLE[solver]))


def test_a_short_run_has_a_frame_for_every_step_and_opens_as_its_maze():
    last = scene_of(FORK, "recursive", 99)
    file = gif(run(FORK), last.style)
    animation = Image.open(BytesIO(file))
    assert (animation.size, animation.info["loop"]) == ((1280, 720), 0)
    boards, rests = [], []
    for frame in ImageSequence.Iterator(animation):
        boards.append("".join(map(str, colours(frame, FORK))))
        rests.append(frame.info["duration"])
    assert boards == ["000011", "200011", "200211", "200311", "220311", *["226311"] * 3]
    assert 1500 <= min(rests) <= max(rests[:-1]) < rests[-1]
    assert read(file).maze == FORK

    # Each frame holds only its changes, so any that was lost would show in the last.
    difference = ImageChops.difference(animation.convert("RGB"), Image.open(BytesIO(png(last, 1))))
    assert difference.convert("L").getextrema()[1] < 40


def test_an_animation_has_the_very_colours_of_mud_and_opens_with_it():
    maze = drawn("S~E/~##")
    file = gif(run(maze), Style())
    *_, last = (frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(file))))
    shown = {"#" + bytes(colour).hex() for _, colour in last.getcolors()}
    assert {MUDDY[0], MUDDY[2], MUDDY[3], GRIT} <= shown
    assert read(file).maze == maze


@pytest.mark.parametrize("side", [13, 101])
def test_a_long_run_is_thinned_evenly(side):
    maze = serpentine(side)
    pacing, total = pacing_of(run(maze)), len(solve(maze, REPLAYABLE["recursive"]))
    steps = list(pacing.frames)
    assert (steps[0], steps[-1]) == (0, total)
    assert 50 < len(steps) <= 102
    assert len({b - a for a, b in pairwise(steps[:-1])}) == 1
    assert total - steps[-2] <= steps[1]
    assert f"one step in every {steps[1]}" in pacing.describe()


def test_a_run_that_never_ends_shows_its_beginning_and_how_it_was_stopped():
    pacing = pacing_of(run(CLASSIC, "never-marks"))
    assert list(pacing.frames) == [*range(11), 200_001]
    assert "every step of the first 10, and then the last" in pacing.describe()


def test_the_work_can_be_stopped_between_frames():
    asked = []

    def stop_at_third():
        asked.append(True)
        if len(asked) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        gif(run(FORK), Style(), stop_at_third)
