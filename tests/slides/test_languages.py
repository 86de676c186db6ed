"""Slides and animations in Chinese."""

from io import BytesIO

import pytest
from PIL import Image

from tests.chinese import english_in
from tests.mazes import drawn
from tests.slides.pictures import scene_of, without_fonts, words
from webapp.formats import read
from webapp.link import encode
from webapp.movement import EIGHT_STRICT
from webapp.slides.fonts import font, painted_language
from webapp.slides.lettering import width_of, wrap
from webapp.slides.svg import svg
from webapp.solvers import SOLVERS
from webapp.translations import speaking

MAZE = drawn("S~E/.##")
TINY = drawn("SE")
FORM = {"m": encode(TINY), "step": 2}


@pytest.mark.parametrize("width", range(100, 400, 30))
def test_chinese_fills_its_lines_and_keeps_marks_with_their_text(width):
    text = "向下走到 (13,1)，把它标记为 2。按“求解”（或空格）后，solve 返回 true：这里是死路！"
    lines = wrap(text, 20, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(width_of(line, 20) for line in lines) <= width
    assert len(lines) <= 2 * width_of(text, 20) / width
    assert not [line for line in lines if line[0] in "，。）”：！ " or line[-1] in "（“ "]
    assert all(word in "\n".join(lines) for word in ("(13,1)", "solve", "true"))


@pytest.mark.parametrize("solver", [*SOLVERS, "keeps-going"])
def test_no_english_is_left_on_a_slide(solver):
    with speaking("zh"):
        for step, look, predict in ((0, 0, False), (1, 1, False), (1, 0, True), (9, 0, False)):
            file = svg(scene_of(MAZE, solver, step, look, predict, EIGHT_STRICT, distances=True))
            caption = words(file, MAZE)[2]
            assert "泥地，代价 5" in caption
            assert english_in(caption) == []
    assert b'xml:lang="zh"' in file


def test_the_computers_font_has_chinese_in_its_simplified_forms():
    with speaking("zh"):
        assert painted_language() == "zh", "Install a Chinese font, such as fonts-noto-cjk"
        assert bytes(font(20).getmask("迷")) != bytes(font(20).getmask("\uffff"))
        assert font(20).getname()[0].split()[-1] not in ("JP", "KR", "TC", "HK")


@pytest.mark.parametrize("form", ["slide-png", "gif"])
def test_a_chinese_picture_opens_again(client, form):
    fields = FORM | {"format": form}
    english, chinese = (
        client.post(f"/partials/download?ui={ui}", data=fields).data for ui in ("en", "zh")
    )
    assert Image.open(BytesIO(chinese)).tobytes() != Image.open(BytesIO(english)).tobytes()
    assert read(chinese).maze == TINY


@pytest.mark.usefixtures("no_fonts")
@pytest.mark.parametrize("form", ["slide-png", "gif", "slide-svg"])
def test_with_no_font_a_painted_picture_is_english_and_its_preview_says_why(client, form):
    fields, painted = FORM | {"format": form}, form != "slide-svg"
    english, chinese = (
        client.post(f"/partials/download?ui={ui}", data=fields).data for ui in ("en", "zh")
    )
    assert (chinese == english) == painted
    assert (
        "没有找到中文字体" in client.post("/partials/export?ui=zh", data=fields).text
    ) == painted


@pytest.fixture
def no_fonts():
    with without_fonts():
        yield
