"""Files that could be taken for another maze: each is read rightly, or asked about."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings

from tests.mazes import drawn, mazes
from webapp.formats import EXPORTS, Choice, Question, read
from webapp.maze import CLASSIC, MazeError
from webapp.solvers import SOLVERS
from webapp.trace import solve

CASES = Path(__file__).parents[1] / "data/reading"


def case(name, **answers):
    return read((CASES / name).read_bytes(), **answers)


def opened(picture, **answers):
    return read(picture.replace("/", "\n"), **answers)


def walls(reading):
    assert reading.maze, reading.question
    rows = reading.maze.split(reading.walls)
    return "/".join("".join(".#"[cell] for cell in row) for row in rows)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("12a-blank-rows.csv", "...../###.#/...../.####/....."),
        ("12b-pandas.csv", ".#../.#.#/...#/##.."),
        ("12c-words.csv", "#######/....#.#/#.#.#.#/#.#...#/#.###.#/#...#../#######"),
        ("12d-empty-corridor.txt", "######/....../######"),
    ],
)
def test_the_kept_cases(name, expected):
    assert walls(case(name)) == expected


def test_2_as_wall_is_asked_about_and_the_first_answer_opens_it():
    answer = case("01-two-is-wall.txt").question.choices[0]
    assert walls(case("01-two-is-wall.txt", roles=answer.roles)) == "#####/#.#.#/#...#/#####"


@pytest.mark.parametrize(
    "picture",
    [
        "0000/2220/0000",
        "0200/0202/0002/2200",
        "22222/21212/21112/22222",
        "22222/11212/21112/22222",
        "33333/30303/30003/33333",
        "2222/0002/2202/2222",
        "020/023/000",
        "22222/26092/22222",
        "2001/1101/1002",
        "0120/0100/2002",
        "1111/2002/1111",
    ],
)
def test_digits_that_no_search_could_have_left_are_asked_about(picture):
    assert opened(picture).question.topic == "symbols"


@settings(max_examples=60)
@given(mazes().filter(lambda maze: 1 in maze.walls and min(maze.rows, maze.cols) > 3))
def test_a_solved_map_with_2_for_its_goal_is_no_question(maze):
    run = solve(maze, SOLVERS["bfs"])
    if run.moves != 0:
        file = EXPORTS["digits"].write(maze, run.final).replace(b"6", b"2")
        assert read(file).maze.walls == maze.walls


def test_the_marks_of_a_search_that_wraps_round_are_no_question():
    assert walls(opened("2100/2102/1002")) == ".#../.#../#..."


def test_two_2s_may_be_the_ends():
    answer = opened("2001/1101/1002").question.choices[0]
    reading = opened("2001/1101/1002", roles=answer.roles, **answer.ends)
    assert reading.maze == drawn("S..#/##.#/#..E")


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        (",1,,,/,1,,1,/,1,,1,/,,,1,/,1,,1,", ".#.../.#.#./.#.#./...#./.#.#."),
        (";;/X;X;X/;;", ".../###/..."),
        (",,,1,1/1,,1,,1/,1,,1,/1,,,,1", "...##/#.#.#/.#.#./#...#"),
        (",,,/S,1,,/,1,,/,,E,/,,,", ".#./.#./..."),
        ("A title,,,/,,,/,1,,1/1,,,1/,,1,", ".#.#/#..#/..#."),
        ("sep=;/;;;/;1;;1/1;;;1/;;1;", "..../.#.#/#..#/..#."),
        ("```/,,,/,1,,1/1,,,1/,,1,/```", "..../.#.#/#..#/..#."),
        ("###  /  /###  ", "###/.../###"),
        ("     /### #/     /# ###/     ", "...../###.#/...../#.###/....."),
        ("####/####//####/####", "####/####/..../####/####"),
        ("#### #//# ####//#### #", "####.#/....../#.####/....../####.#"),
        ("#####/# # #//# # #/#####", "#####/#.#.#/...../#.#.#/#####"),
        ("S# #//# #E/#  #", ".#.#/..../#.#./#..#"),
        ("######//## ###//######", "######/....../##.###/....../######"),
        ("S # #/# # #//#   #/### E", "..#.#/#.#.#/#...#/###.."),
        ("# # #/#   #/# ###//#   #", "#.#.#/#...#/#.###/#...#"),
        ("# # #/#   #//#####/# # #/## ##", "#.#.#/#...#/#####/#.#.#/##.##"),
        ("#####/#   #//# # #/#####", "#####/#...#/#.#.#/#####"),
        ("#####/#S  #//### #/#E  #/#####", "#####/#...#/###.#/#...#/#####"),
        ("#####//#S  #//### #//#E  #//#####", "#####/#...#/###.#/#...#/#####"),
    ],
)
def test_blanks_are_road_unless_the_maze_shows_where_it_ends(picture, expected):
    assert walls(opened(picture)) == expected


@pytest.mark.parametrize(
    "picture",
    [
        ",0,1,2/0,0,1,0/1,0,1,0/2,0,0,0",
        "id,1,2,3/1,0,1,0/2,0,1,0/3,0,0,0",
        "   0  1  2/0  0  1  0/1  0  1  0/2  0  0  0",
        ",0,1,2/0,,1.0,/1,,1.0,/2,,,",
        "|  | 0 | 1 | 2 |/|--:|--:|--:|--:|/| 0 | 0 | 1 | 0 |/| 1 | 0 | 1 | 0 |/| 2 | 0 | 0 | 0 |",
    ],
)
def test_a_small_tables_numbers_come_off(picture):
    assert walls(opened(picture)) == ".#./.#./..."


@pytest.mark.parametrize(
    ("picture", "expected"),
    [("0,1,2,3/0,1,0,0/0,0,0,1", ".#../...#"), ("0,0,1/1,0,0/2,1,0/3,1,0", ".#/../#./#.")],
)
def test_numbers_along_one_side_come_off(picture, expected):
    assert walls(opened(picture)) == expected


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        (",,,/,1,,1/1,,,1/,,1,", "taken as road"),
        ("A title/,,,/,1,,1/1,,,1/,,1,", "taken as margin"),
        ("1,1,1/,,/1,1,1/1,,1/1,1,1/,,", "taken as margin"),
    ],
)
def test_a_note_says_how_a_blank_row_at_the_edge_was_taken(picture, words):
    assert words in opened(picture).notes[0]


def test_unknown_words_are_asked_about_both_ways():
    picture = "hedge,lawn,hedge/hedge,lawn,lawn/hedge,hedge,hedge"
    first, second = opened(picture).question.choices
    assert walls(opened(picture, roles=first.roles)) == "#.#/#../###"
    assert walls(opened(picture, roles=second.roles)) == ".#./.##/..."


def test_words_mark_the_ends():
    assert opened("start,path,wall/wall,path,wall/wall,path,exit").maze == drawn("S.#/#.#/#.E")


@pytest.mark.parametrize(
    "labels",
    [
        "Start: row 0, column 1/Exit: row 1, column 0",
        "start_row: 0/start_col: 1/goal_row: 1/goal_col: 0",
    ],
)
def test_ends_labelled_by_row_and_column_are_no_question(labels):
    assert opened(f"0 0 0/0 0 1/{labels}").maze == drawn(".S./E.#")


@pytest.mark.parametrize(
    ("picture", "answers", "note"),
    [
        ("220/121/122", {}, "This is a solved map: 2 is road."),
        ("601/109", {}, "This is the textbook notation: 6 is the start and 9 is the goal."),
        ("220/121/122", {"roles": {"2": "wall"}}, None),
    ],
)
def test_a_notations_note_is_true_of_the_file(picture, answers, note):
    notes = [x for x in opened(picture, **answers).notes if x.startswith("This is")]
    assert notes == ([note] if note else [])


@pytest.mark.parametrize(
    ("picture", "answers", "guessed"),
    [
        ("../..", {}, ("start", "goal")),
        ("S./..", {}, ("goal",)),
        ("../..", {"goal": (0, 1)}, ("start",)),
        ("S./.E", {}, ()),
    ],
)
def test_only_ends_that_nothing_gave_are_guesses(picture, answers, guessed):
    assert opened(picture, **answers).guessed == guessed


def test_a_doubt_is_settled_only_by_an_answer_to_it():
    flip = Question("?", (Choice("", roles={"1": "road"}),), "symbols")
    assert not flip.is_answered({"?": "wall"}, {})
    assert flip.is_answered({"0": "road"}, {})
    start = Question("?", (Choice("", start=(0, 0)), Choice("", start=(0, 1))))
    assert not start.is_answered({}, {"goal": (1, 1)})
    assert start.is_answered({}, {"start": (1, 1)})


def zipped(*names):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name in names:
            archive.writestr(name, "1 0 1\n1 0 1\n")
    return file.getvalue()


TABLE = "<tr>\n<td>1</td>\n<td>0</td>\n</tr>\n" * 3
OTHER_KINDS = {
    "our SVG": (EXPORTS["svg"].write(CLASSIC, None), "SVG picture from Mazetrace.*PNG"),
    "our SVG, pasted": (EXPORTS["svg"].write(CLASSIC, None).decode(), "SVG picture from"),
    "an SVG": (b'\xef\xbb\xbf<?xml version="1.0"?>\n<!DOCTYPE svg>\n<svg>\n</svg>', "SVG.*PNG"),
    "RTF": (b"{\\rtf1\\ansi\n1 0 1\\\n1 0 1\\\n1 0 1}", "RTF.*plain text"),
    "HTML": (f"<!DOCTYPE html>\n<table>\n{TABLE}</table>", "HTML.*paste"),
    "PDF": (b"%PDF-1.7\n%\xe2\xe3\n1 0 obj", "PDF.*screenshot"),
    "zip": (zipped("maze.txt"), "zip.*Unpack"),
    "zip of a folder": (zipped("crossword/maze.txt"), "zip.*Unpack"),
    "docx": (zipped("[Content_Types].xml", "word/document.xml"), "Word.*paste"),
    "xlsx": (zipped("[Content_Types].xml", "xl/workbook.xml"), "spreadsheet.*CSV"),
    "TIFF": (b"II*\0\x08\0\0\0", "TIFF.*PNG"),
}


@pytest.mark.parametrize(("data", "words"), OTHER_KINDS.values(), ids=OTHER_KINDS)
def test_a_file_of_another_kind_is_named_with_what_to_do(data, words):
    with pytest.raises(MazeError, match=words):
        read(data)


@pytest.mark.parametrize(
    "inside",
    ["<pre>\n0 1 0\n0 0 0\n</pre>", "<script>\nconst maze = [[0, 1, 0], [0, 0, 0]];\n</script>"],
)
def test_a_web_page_that_plainly_holds_a_maze_opens(inside):
    assert walls(read(f"<html>\n<body>\n{inside}\n</body>\n</html>")) == ".#./..."


def test_a_title_that_begins_as_a_bitmap_does_is_text():
    assert read(b"BMX track\nS.E\n").maze == drawn("S.E")
