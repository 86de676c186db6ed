"""Files as a Chinese student types them, and what she reads about any file."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from tests.chinese import english_in, readable
from tests.formats.test_plain import SMALL, redrawn, table
from webapp import ROOT
from webapp.formats import EXPORTS, read
from webapp.maze import CLASSIC, MazeError, parse_cell
from webapp.translations import speaking

FLIPPED = table(" ").translate(str.maketrans("01", "10"))
BACKWARDS = replace(CLASSIC, start=(6, 5), goal=(1, 1))
LITERAL = "int[][] map = {\n" + table(",", row="{{{}}},") + "};\n"


def wide(text):
    return "".join(chr(ord(x) + 0xFEE0) if "!" <= x <= "~" else x for x in text)


def spelled(wall, road, between=""):
    return table(between).replace("1", wall).replace("0", road)


def words(between, *cells):
    rows = redrawn("0123").split("\n")
    return "\n".join(between.join(cells[int(x)] for x in row) for row in rows)


TYPED = {
    "wide digits and spaces": (wide(table("\u3000")), CLASSIC),
    "list commas": (table("、"), CLASSIC),
    "wide semicolons": (table("；"), CLASSIC),
    "wide code": (wide(LITERAL), CLASSIC),
    "black brackets": (table("，", row="【{}】"), CLASSIC),
    "wide letters": (wide(redrawn("#.SE")), SMALL),
    "squares": (spelled("■", "□"), CLASSIC),
    "two spaces to a square": (spelled("■", "  "), CLASSIC),
    "two spaces, and more after a row": (spelled("■", "  ").replace("\n", "   \n", 2), CLASSIC),
    "two spaces, with marks": (words("", "■", "  ", "S ", "终"), SMALL),
    "characters": (redrawn("墙路起终"), SMALL),
    "characters and spaces": (redrawn("墙\u3000入出"), SMALL),
    "words": (words("，", "墙壁", "通路", "入口", "出口"), SMALL),
    "words among digits": (words(" ", "1", "0", "起点", "终点"), SMALL),
    "words in a sheet": (words("\t", "1", "", "入口", "出口"), SMALL),
    "titles": ("【实验三】迷宫（8×7）\n学号：20210101\n" + table(""), CLASSIC),
    "a title as wide as the maze": ("墙和路的迷宫图\n" + spelled("墙", "路"), CLASSIC),
    "a title like a legend": ("实验1：路径搜索\n" + table(" "), CLASSIC),
    "ends": ("入口：（6，5）\n出口：（1，1）\n" + table(" "), BACKWARDS),
    "ends in a sentence": ("迷宫的起点坐标为（6，5），终点是（1，1）。\n" + table(""), BACKWARDS),
    "ends in a sheet": ("起点,6,5,,,,\n终点,1,1,,,,\n" + table(","), BACKWARDS),
    "ends by axis": ("入口 行6 列5\n出口 行1 列1\n" + table(" "), BACKWARDS),
    "ends in Python": (
        f"迷宫 = [\n{table(',', row='[{}],')}]\n起点 = (6, 5)\n终点 = (1, 1)",
        BACKWARDS,
    ),
    "legend": ("其中1表示通路，0表示墙\n" + FLIPPED, CLASSIC),
    "legend with can and cannot": (FLIPPED + "用“1”代表可以通过，“0”代表不能通过", CLASSIC),
    "legend, word first": ("墙用0表示，路用1表示\n" + FLIPPED, CLASSIC),
    "legend with colons": ("0：墙 1：路\n" + FLIPPED, CLASSIC),
    "legend of two at once": ("用0和1分别表示障碍和通路\n" + FLIPPED, CLASSIC),
}


@pytest.mark.parametrize(("text", "maze"), TYPED.values(), ids=TYPED)
def test_a_file_typed_in_chinese_is_the_same_maze_as_a_plain_one(text, maze):
    assert read(text).maze == maze
    assert read(text.encode("gbk")).maze == maze


def test_a_cell_may_be_typed_in_wide_characters():
    assert parse_cell(wide("(3,1)")) == (3, 1)


def test_a_dead_end_in_a_legend_is_no_wall():
    assert read("3表示走不通\n2 2 3\n1 2 1\n6 2 0").walls == read("0 0 0\n1 0 1\n0 0 0").walls


def test_a_legend_names_mud():
    assert read("5表示泥地\n0 5 0\n1 0 0").maze.is_mud((0, 1))


def test_ordinals_are_asked_about():
    text = "起点：第2行第1列\n终点：第5行第4列\n" + table(" ")
    from_one, from_zero = read(text).question.choices
    assert from_one.ends == {"start": (1, 0), "goal": (4, 3)}
    assert read(text, **from_zero.ends).maze == replace(CLASSIC, start=(2, 1), goal=(5, 4))


def test_a_short_title_between_two_mazes_is_named():
    with pytest.raises(MazeError, match="Line 9, '结果'"):
        read(table("") + "结果\n" + table(""))


def test_a_spoilt_row_of_words_does_not_cost_the_rows_above_it():
    text = words(",", "墙", "路", "入口", "出口").replace("入口", "入口\tsee note")
    with pytest.raises(MazeError, match="Line 2"):
        read(text.replace("路,墙\n", "通路,墙\n"))


@pytest.mark.parametrize("comment", ["0：墙，1：路", "1表示通道", "0表示不通", "0为障碍物"])
def test_a_comment_that_flips_wall_and_road_is_asked_about(comment):
    assert "Which is the road?" in read(f"// {comment}\n{LITERAL}").question.text


def test_a_course_program_in_gbk_with_slips_of_the_keyboard():
    clean = (ROOT / "tests/data/programs/SetWay.java").read_text(encoding="utf-8")
    typed = "// 迷宫回溯：0 表示没有走过，1 表示墙\n" + clean.replace("(map, ", "（map，")
    reading = read(typed.replace("][", "】【").encode("gbk"))
    assert (reading.maze, reading.guessed) == (read(clean).maze, ())


def outcome(data):
    """What was read, and all that was said of it."""
    try:
        reading = read(data)
    except MazeError as error:
        return None, [str(error)]
    said, choices = [*reading.notes], ()
    if question := reading.question:
        said += [question.text, *(each.label for each in question.choices)]
        choices = [replace(each, label="") for each in question.choices]
    return (reading.walls, reading.maze, choices), said


def test_chinese_reads_the_same_mazes_and_says_it_in_chinese():
    files = [path.read_bytes() for path in sorted((ROOT / "tests/data/reading").glob("0[1-5]*"))]
    for data in [
        *files,
        b"%PDF-",
        "S#S\n..E",
        "1 1\n1 1",
        "0 0 0\n0\n\n0 0 7",
        "Start 0 9\n00\n00",
    ]:
        in_english, english = outcome(data)
        with speaking("zh"):
            in_chinese, chinese = outcome(data)
        assert (in_chinese, len(chinese)) == (in_english, len(english))
        assert not english_in("\n".join(chinese))


def test_an_export_is_the_same_file_in_every_language():
    files = [export.write(CLASSIC, None) for export in EXPORTS.values()]
    with speaking("zh"):
        assert [export.write(CLASSIC, None) for export in EXPORTS.values()] == files


def test_the_preview_shows_words_in_chinese_and_keeps_its_keys(client):
    picture, file = Image.new("RGB", (3, 3), "white"), BytesIO()
    picture.putpixel((1, 1), (0, 0, 0))
    picture.putpixel((0, 0), (255, 0, 0))
    picture.save(file, "PNG")
    form = {"file": (BytesIO(file.getvalue()), "maze.png")}
    page = client.post("/partials/open?ui=zh", data=form).text
    assert '<option value="wall:black" selected>墙</option>' in page
    assert "“红色”是起点" in page
    assert not english_in(readable(page))
