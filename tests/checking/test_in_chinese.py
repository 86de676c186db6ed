"""What the programs of a Chinese course print."""

import pytest

from tests.checking.printers import cells_as, drawn_as, moves_as
from tests.checking.runs import answer
from tests.checking.test_choosing import (
    AFTER,
    BEFORE,
    ROUTE,
    RUN,
    THROUGH,
    WALLED_OFF,
    lines,
    stars,
)
from webapp.checking import Checker, check
from webapp.checking.grading import grade
from webapp.formats.text import decode_text
from webapp.maze import CLASSIC

FORMS = {
    "full-width cells": cells_as("（{r}，{c}）", "→", "路径（回溯法）："),
    "rows and columns": cells_as("第 {r} 行，第 {c} 列", "\n"),
    "rows and columns below the size": cells_as("{r}行{c}列", "\n", "8行7列\n"),
    "named numbers": cells_as("行：{r} 列：{c}", "\n"),
    "steps": cells_as("第{n}步 走到({r},{c})", "\n"),
    "moves after “as follows”": moves_as("下右上左", " ", "路径如下 "),
    "moves and their count": moves_as("下右上左", "", "路径：", "，共11步"),
    "moves in a sentence": moves_as([f"向{way}走" for way in "下右上左"], "，然后"),
    "a move to a line": moves_as([f"往{way}移动一格" for way in "下右上左"], "\n"),
    "letters that touch a word": moves_as("DRUL", " ", "路径为"),
    "words that touch a word": moves_as(["down", "right", "up", "left"], " ", "路径是"),
    "a drawing in wide characters": drawn_as("囗", "  ", "*"),
}
NO_ROUTE = [
    *("无解", "没有找到路径", "此迷宫无通路！", "没有可走路径！", "未能找到有效路径", "终点不可达"),
    *(
        "不存在从入口到出口的路径",
        "走不到终点",
        "迷宫走不通",
        "寻路失败",
        "沒有找到路徑",
        "路径：无",
    ),
    *("是否找到通路：false", "共找到 0 条路径", "回溯法：无解", "没有通路，程序退出"),
]
REMARKS = [
    *("3表示走过但走不通", "向下走不通", "没有路了，往回走", "当前位置没有出路", "(6,5) 走不通"),
    *("有没有通路？", "是否无解：false", "若无解输出 -1", "系统找不到路径。", "走不通"),
]


@pytest.mark.parametrize("form", FORMS)
def test_a_route_is_read_whole(form):
    right, crossing = (FORMS[form](CLASSIC, cells) for cells in (ROUTE, THROUGH))
    assert (answer(CLASSIC, right), answer(CLASSIC, crossing)) == ("correct", "wrong")


@pytest.mark.parametrize(
    "text",
    [
        f"地图的情况\n{BEFORE}小球走过，并标识过的地图\n{AFTER}找到通路",
        f"回溯后的地图：\n{stars(CLASSIC, ROUTE)}",
        f"搜索路径：{RUN.visited}\n最终路径：{ROUTE}",
        f"走过的路径：{RUN.visited}\n最终路径：{ROUTE}",
        lines("{} 走不通", RUN.visited) + AFTER,
        "->".join(["入口", *map(str, ROUTE[1:-1]), "出口"]),
    ],
    ids=range(6),
)
def test_headings_and_logs_do_not_hide_a_right_answer(text):
    assert answer(CLASSIC, text) == "correct"


@pytest.mark.parametrize("words", NO_ROUTE)
def test_no_route_is_judged_against_the_maze(words):
    assert (answer(WALLED_OFF, words), answer(CLASSIC, words)) == ("correct", "wrong")


def test_no_route_between_the_two_ends_is_no_list_of_them():
    assert answer(WALLED_OFF, "没有找到从(0,0)到(2,3)的路径") == "correct"


@pytest.mark.parametrize("words", REMARKS)
def test_a_remark_does_not_say_that_there_is_no_route(words):
    assert (answer(CLASSIC, words), answer(CLASSIC, AFTER + words)) == ("unclear", "correct")


@pytest.mark.parametrize(
    "text", ["路径：向右走3步，向下走，向下走", "right 3, down 4, down, right"]
)
def test_the_end_of_counted_moves_is_not_judged_as_the_whole(text):
    assert answer(CLASSIC, text) == "unclear"


@pytest.mark.parametrize(
    ("report", "headline"),
    [
        ('线程 "main" 中的异常 java.lang.StackOverflowError', "out of stack"),
        ("Process exited after 2.1 seconds with return value 3221225725", "out of stack"),
        ("未经处理的异常:  System.IndexOutOfRangeException: 索引超出了数组界限。", "outside"),
        ("段错误 (核心已转储)", "crashed"),
        ("Maze.java:3: 错误: 编码GBK的不可映射字符\n // 3 表示走不通\n1 个错误", "did not compile"),
        ("maze.c:12:5: error: expected ';' before 'return'", "did not compile"),
    ],
)
def test_a_crash_is_named(report, headline):
    assert headline in check(WALLED_OFF, report).headline


@pytest.mark.parametrize("remark", ["没有未处理的异常", "第 2 段错误", "elapsed 3221225725"])
def test_a_remark_is_no_crash(remark):
    assert check(CLASSIC, f"{remark}\n右 右 右 下 下 下 下 下 右").correct


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("maze", "text"), [(WALLED_OFF, "无解"), (CLASSIC, "右 右 右 下 下 下 下 下 右")]
)
def test_a_file_of_a_few_words_is_read(maze, text, encoding):
    assert grade(Checker(maze), "out.txt", lambda: text.encode(encoding)).verdict == "correct"


def test_a_western_file_is_not_taken_for_gbk():
    assert decode_text("Keine Lösung".encode("cp1252")) == "Keine Lösung"
