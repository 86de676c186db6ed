"""Learn, Compare and Export, as a Chinese student reads them."""

import re

import pytest

from tests.chinese import english_in, readable
from tests.mazes import walled_room
from webapp.examples import EXAMPLES
from webapp.formats import read
from webapp.generators import generate
from webapp.lessons import LESSONS
from webapp.link import encode
from webapp.maze import CLASSIC
from webapp.translations import speaking
from webapp.views.teaching import address

BUILT = generate("prim", 5, 5, 2, 10)
BUILD = {"m": encode(BUILT), "build": "prim.2.10"}


@pytest.mark.parametrize("path", ["/learn", *(f"/learn/{name}" for name in LESSONS), "/compare"])
def test_no_english_is_left_on_a_page(client, path):
    assert english_in(readable(client.get(f"{path}?ui=zh").text)) == []


def test_no_english_is_left_in_the_examples():
    with speaking("zh"):
        assert english_in("\n".join(f"{e.title}：{e.point}" for e in EXAMPLES.values())) == []


@pytest.mark.parametrize(
    ("query", "handed_on"),
    [("ui=zh", "zh"), ("ui=zh-CN", "zh"), ("ui=en", "en"), ("ui=fr", None), ("", None)],
)
def test_a_lessons_links_and_frame_hand_on_only_a_chosen_language(client, query, handed_on):
    page = client.get(f"/learn/mistakes?{query}", headers={"Accept-Language": "zh"}).text
    text = page[page.index("<iframe") : page.index('<nav class="turn"')]
    addresses = re.findall('(?:href|src)="(.*?)"', text)
    assert [re.findall(r"ui=(.*)", each) for each in addresses] == [
        [handed_on] if handed_on else []
    ] * 8


def test_a_long_address_has_its_language_where_the_server_sees_it(app):
    with app.test_request_context("/check?ui=zh"), speaking("zh"):
        assert address(walled_room(129), step=3).startswith("/?ui=zh#m=")


@pytest.mark.parametrize("part", ["compare", "orders"])
@pytest.mark.parametrize(
    ("example", "solver"),
    [("mud", "greedy"), ("island", "wall-follower"), ("no-route", "recursive")],
)
def test_no_english_is_left_in_a_comparison(client, part, example, solver):
    link = {"m": encode(EXAMPLES[example].maze), "solver": solver, "moves": "8", "ui": "zh"}
    assert english_in(readable(client.get(f"/partials/{part}", query_string=link).text)) == []


@pytest.mark.parametrize(
    "form",
    [
        {"format": "digits"},
        {"format": "png", "solved": "on"},
        {"format": "slide-svg", "step": 2, "predict": 1},
        {"format": "slide-svg", **BUILD},
        {"format": "gif", "predict": 1},
        {"format": "html", **BUILD},
    ],
)
def test_no_english_is_left_in_a_preview(client, form):
    preview = client.post("/partials/export?ui=zh", data=form)
    assert preview.status_code == 200
    assert english_in(readable(preview.text)) == []


@pytest.mark.parametrize(
    ("form", "maze"),
    [({"solver": "keeps-going"}, CLASSIC), (BUILD, BUILT)],
    ids=["search", "build"],
)
def test_a_saved_page_is_chinese_and_opens_again(client, form, maze):
    file = client.post("/partials/download?ui=zh", data=form | {"format": "html"})
    assert '<html lang="zh"' in file.text
    assert english_in(readable(file.text)) == []
    assert read(file.data).maze == maze
