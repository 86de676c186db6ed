import pytest

from tests.mazes import drawn, walled_room
from tests.slides.pictures import words
from webapp.link import encode
from webapp.views.jobs import turn

MAZE = drawn("S.E/.##")
SMALL, LARGE = {"m": encode(MAZE)}, {"m": encode(walled_room(129))}


@pytest.mark.parametrize(
    ("link", "name", "digits", "said"),
    [
        ({}, "slide", "000011", "Find a route from the dot at (0,0) to the flag at (0,2)."),
        ({"step": 0}, "step-0", "000011", "Step 0 of 7 Find a route"),
        ({"step": 2}, "step-2", "200211", "Step 2 of 7 Go down to (1,0)"),
        ({"step": 2, "look": 2}, "step-2", "200211", "Go down to (1,0)"),
        ({"step": 2, "look": 2, "lines": 1}, "step-2", "200211", "Look right: (1,1) is a wall."),
        ({"step": 2, "predict": 1}, "step-2", "200211", "stands on (1,0). Which cell is next"),
        ({"step": 2, "digits": 0}, "step-2", "", "0 road 1 wall 2 route"),
        ({"step": 2, "solved": "on"}, "step-7", "226311", "The 2s are the route."),
        ({"solved": "on"}, "step-7", "226311", "Step 7 of 7"),
        ({"step": 10**11, "look": 10**11, "lines": 1}, "step-7", "226311", "Step 7 of 7"),
    ],
)
def test_a_slide_follows_the_link(client, link, name, digits, said):
    file = client.post("/partials/download", data=SMALL | link | {"format": "slide-svg"})
    assert file.headers["Content-Disposition"].endswith(f"=maze-recursive-{name}.svg")
    shown, _, caption = words(file.data, MAZE)
    assert shown == digits
    assert said in caption


@pytest.mark.parametrize(
    ("form", "said"),
    [
        (SMALL | {"format": "gif", "predict": 1}, "only its first frame"),
        (LARGE | {"format": "gif"}, "only its last frame"),
        (LARGE | {"format": "slide-svg"}, "too small for their digits"),
    ],
)
def test_a_preview_says_what_it_leaves_out(client, form, said):
    preview = client.post("/partials/export", data=form).text
    assert said in preview
    assert "image/gif" not in preview


@pytest.mark.parametrize("path", ["/partials/export", "/partials/download"])
def test_animations_and_large_slides_take_turns_and_can_be_cancelled(app, client, path):
    with app.app_context(), turn(10**6):
        assert client.post(path, data=SMALL | {"format": "gif"}).status_code == 503
        assert client.post(path, data=LARGE | {"format": "slide-svg"}).status_code == 503
        assert client.post(path, data=SMALL | {"format": "slide-svg"}).status_code == 200
    # The first to ask is the solver, which is let through.
    answers = iter([False])
    gone = {"waitress.client_disconnected": lambda: next(answers, True)}
    cancelled = client.post(path, data=SMALL | {"format": "gif"}, environ_overrides=gone)
    assert cancelled.status_code == 408
