"""The parameter `build`, wherever the server reads it."""

import pytest

from tests.slides.pictures import words
from webapp.formats import read
from webapp.generators import generate
from webapp.link import encode
from webapp.slides.colours import START

MAZE = generate("backtracker", 5, 5, 1)
LINK = {"m": encode(MAZE), "build": "backtracker.1.0", "solver": "bfs", "lang": "java"}


def download(client, **form):
    return client.post("/partials/download", data=LINK | form)


@pytest.mark.parametrize(
    ("generator", "rows", "offered", "explained"),
    [("wilson", 101, True, False), ("wilson", 102, False, True), ("scatter", 9, False, False)],
)
def test_new_offers_only_a_build_that_can_be_watched(client, generator, rows, offered, explained):
    form = {"generator": generator, "rows": rows, "cols": 5, "seed": 7, "loops": 10}
    preview = client.post("/partials/generate", data=form).text
    assert (f'data-build="{generator}.7.10"' in preview) == offered
    assert ("at most 101 rows" in preview) == explained


@pytest.mark.parametrize("path", ["/", "/embed", "/partials/trace"])
@pytest.mark.parametrize("build", ["backtracker.2.0", "backtracker"])
def test_a_bad_build_is_refused_by_name(client, path, build):
    answer = client.get(path, query_string=LINK | {"build": build})
    assert answer.status_code == 400
    assert f"The build &#39;{build}&#39;" in answer.text


@pytest.mark.parametrize(
    ("size", "loops", "said"),
    [(5, 100, "has loops"), (5, 1, "no loops"), (2, 0, "has loops"), (1, 100, "no loops")],
)
def test_the_result_tells_whether_the_maze_got_a_loop(client, size, loops, said):
    link = {"m": encode(generate("prim", size, size, 1, loops)), "build": f"prim.1.{loops}"}
    assert said in client.get("/partials/trace", query_string=link).text


def test_the_program_is_the_builds_in_python_whatever_was_chosen(client):
    file = client.post("/partials/program", data=LINK)
    assert file.headers["Content-Disposition"].endswith("=maze_backtracker.py")
    assert "ROWS, COLS, SEED, LOOPS = 5, 5, 1, 0\n" in file.text


@pytest.mark.parametrize(
    ("form", "step", "twos", "said"),
    [
        ({}, 0, 0, "Backtracker builds a maze."),
        (
            {"step": 2, "predict": 1, "lines": 1, "look": 1},
            2,
            3,
            "Step 2 of 9 Carve right to (1,3)",
        ),
        ({"step": 2, "solved": "on"}, 9, 0, "Every room is joined."),
    ],
)
def test_a_slide_is_of_the_build_and_has_ends_only_at_its_last_step(client, form, step, twos, said):
    file = download(client, format="slide-svg", **form)
    assert file.headers["Content-Disposition"].endswith(f"=maze-backtracker-step-{step}.svg")
    digits, _, caption = words(file.data, MAZE)
    assert digits.count("2") == twos
    assert "Building a maze: Backtracker Seed 1" in caption
    assert said in caption
    # The legend has a dot too.
    assert file.text.count(START) == (2 if step == 9 else 1)


@pytest.mark.parametrize(("form", "said"), [("gif", "has 9 steps"), ("html", "Building a maze")])
def test_the_whole_run_is_of_the_build_and_opens_as_its_maze(client, form, said):
    assert said in client.post("/partials/export", data=LINK | {"format": form}).text
    file = download(client, format=form)
    assert file.headers["Content-Disposition"].endswith(f"=maze-backtracker.{form}")
    assert read(file.data).maze == MAZE
