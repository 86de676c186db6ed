"""Drawings and tables, as people type and save them."""

import pytest

from tests.mazes import drawn
from webapp.formats import MAX_BYTES, decode_text, read
from webapp.maze import CLASSIC, MazeError

DIGITS = ["1111111", "1000001", "1001001", "1010001", "1010001", "1010001", "1100001", "1111111"]
PICTURE = "#####/#S..#/###.#/#E..#/#####"
SMALL = drawn(PICTURE)


def table(between, cell="{}", row="{}", end="\n"):
    return "".join(row.format(between.join(map(cell.format, line))) + end for line in DIGITS)


def redrawn(theirs):
    return PICTURE.translate(str.maketrans("#.SE/", theirs + "\n"))


def markdown(head, rule):
    first, *rest = (head + table(" | ", row="| {} |")).splitlines()
    return "\n".join([first, f"|{rule}" * 7 + "|", *rest])


def numbered(between):
    head = between.join(["", *"0123456"])
    return "\n".join([head, *(between.join([str(at), *row]) for at, row in enumerate(DIGITS))])


CLASSIC_AS = {
    "nothing between": table(""),
    "spaces": table(" "),
    "aligned": table("   ", row="  {} "),
    "no-break spaces": table("\xa0"),
    "tabs": table("\t", row="{}\t"),
    "commas": table(","),
    "commas and spaces": table(", ", row="{},"),
    "semicolons": "sep=;\n" + table(";"),
    "bars": table(" | ", row="| {} |"),
    "Markdown": markdown("", "---"),
    "Markdown, named columns": markdown("| A | B | C | D | E | F | G |\n", " :-: "),
    "Markdown, empty heading": markdown("|   " * 7 + "|\n", "--:"),
    "numpy's floats": "[" + table(" ", "{}.", row=" [{}]").strip() + "]",
    "bare decimal points": table(" ", "{}."),
    "quoted": table(",", '"{}"'),
    "quoted decimals": table(",", '"{}.0"'),
    "quoted lines": table(",", row='"{}"'),
    "decimal commas": table(";", "{},0"),
    "exponents": table(" ", "{}.000000000000000000e+00"),
    "booleans": table(",").replace("1", "TRUE").replace("0", "FALSE"),
    "blank for road": table(",").replace("0", ""),
    "CRLF": table(" ", end="\r\n"),
    "CR": table(" ", end="\r"),
    "double spaced": table(" ", end="\n\n"),
    "indented with a tab": table("", row="\t{}"),
    "title": "Bob's maze (week 3)\n=========\n\n" + table(" ") + "\n1 = wall\n",
    "short title": "迷宫\n" + table(" "),
    "spreadsheet title": "Maze,,,,,,,\n,,,,,,,\n" + table(",", row=",{}") + ",,,,,,,\n",
    "named columns": "A,B,C,D,E,F,G\n" + table(","),
    "quoted names": '"V1","V2","V3","V4","V5","V6","V7"\n' + table(","),
    "numbered, commas": numbered(","),
    "numbered, spaces": numbered(" "),
    "size": "8 7\n" + table(""),
    "size on two lines": "8\n7\n" + table(" "),
    "R's names and numbers": numbered(",").replace(",0,1,2,3,4,5,6", '"",V1,V2,V3,V4,V5,V6,V7'),
    "words": table(",").replace("1", "wall").replace("0", "path"),
    "words and spaces": "My maze\n" + table(" ").replace("1", "Block").replace("0", "Free"),
    "quoted words": table(";", '"{}"').replace("1", "WALL").replace("0", "OPEN"),
    "a word and blanks": table("\t").replace("1", "wall").replace("0", ""),
    "numbered words": numbered(",")
    .replace(",1", ",wall")
    .replace(",0", ",road")
    .replace(",road,wall,2", ",0,1,2"),
    "blank for road, in a margin": ",,,,,,,,\n"
    + table(",", row=",{},").replace("0", "")
    + ",,,,,,,,\n",
    "labelled ends in a sheet": "Start,1,1,,,,\nGoal,6,5,,,,\n" + table(","),
    "a legend that flips": "1 = road, 0 = wall\n" + table(" ").translate(str.maketrans("01", "10")),
    "a legend with 2": "2 is a wall\n" + table(" ").replace("1", "2"),
    "a list of moves below": table(" ") + "down down right right\ndown down right right\n",
    "code fence": f"```\n{table(' ')}```\n",
}


@pytest.mark.parametrize("text", CLASSIC_AS.values(), ids=CLASSIC_AS)
def test_every_spelling_of_a_table_is_the_same_maze(text):
    assert read(text).maze == CLASSIC


@pytest.mark.parametrize(
    "symbols",
    [
        "#.SE",
        "# SG",
        "# AB",
        "# se",
        "% P.",
        "@-SG",
        "+ SE",
        "XOSE",
        "xose",
        "* SE",
        "█ SE",
        "1069",
    ],
)
def test_every_known_notation_is_the_same_maze(symbols):
    assert read(redrawn(symbols)).maze == SMALL
    assert read(redrawn(symbols).replace("\n", "  \r\n")).maze == SMALL
    assert read("\n".join(map(" ".join, redrawn(symbols).split("\n")))).maze == SMALL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("title", ["", "Labyrinthe de Zoé\n"])
def test_encodings(encoding, title):
    assert read((title + redrawn("# SE")).encode(encoding)).maze == SMALL
    assert read((title + table(",")).encode(encoding)).maze == CLASSIC


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("symbols", ["█ SE", "⬛⬜SE"])
def test_block_characters_survive_decoding(symbols, encoding):
    assert read(redrawn(symbols).encode(encoding)).maze == SMALL


@pytest.mark.parametrize(
    "picture",
    [
        "+-+-+/|S  |/+-+ +/|E  |/+-+-+",
        "+--+--+/|S    |/+--+  +/| E   |/+--+--+",
        "o---o---o/| S     |/o---o   o/| G     |/o---o---o",
    ],
)
def test_thin_walls_become_cells(picture):
    assert read(picture.replace("/", "\n")).maze == SMALL


def test_a_moving_ai_map_has_no_marked_ends():
    maze = read("type octile\nheight 2\nwidth 4\nmap\n.GT@\nOWS.\n").maze
    assert maze == drawn("S.##/##.E")


def test_a_solved_map_is_road_with_its_goal():
    assert read("2 2 3\n1 2 1\n6 2 0").maze == drawn("S../#.#/E..")


def test_a_lone_2_and_3_are_not_taken_for_a_route():
    reading = read("0 0 3\n0 1 0\n2 0 0")
    assert {each.text for each in reading.symbols if each.role is None} == {"2", "3"}


def test_a_row_of_spaces_is_road():
    assert read("S# #\n    \n# #E").maze == drawn("S#.#/..../#.#E")


@pytest.mark.parametrize("text", ["S...\n#.\n...E", "0 0 0 0\n1 0\n0 0 0 0"])
def test_a_short_row_is_padded_and_named(text):
    reading = read(text)
    assert reading.maze == drawn("S.../#.../...E")
    assert any("row 1" in note for note in reading.notes)


def test_what_is_set_aside_is_listed():
    reading = read("A fine maze\n\n" + table(" ") + "drawn by Ada " * 20)
    assert [number for number, _ in reading.set_aside] == [1, 11]
    assert reading.set_aside[0][1] == "A fine maze"
    assert len(reading.set_aside[1][1]) < 70


def test_a_size_that_does_not_match_is_pointed_out():
    assert any("9 by 7" in note for note in read("9 7\n" + table(" ")).notes)


@pytest.mark.parametrize("at", [0, 3, 7])
@pytest.mark.parametrize("between", [",", " "])
@pytest.mark.parametrize("spoilt", ["#DIV/0!", "unknowable"])
def test_a_spoilt_cell_does_not_cost_its_row(at, between, spoilt):
    lines = table(between).splitlines()
    lines[at] = spoilt + lines[at][1:]
    reading = read("\n".join(lines))
    assert reading.rows == 8
    assert f"'{spoilt}' at ({at},0)" in reading.question.text


def test_a_spoilt_cell_does_not_cost_its_row_where_blanks_are_road():
    assert "'#REF!' at (0,1)" in read("1,#REF!,1,1,1\nS,,1,,1\n1,,,,E\n1,1,1,1,1").question.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No maze"),
        ("Dear Ada,\nhere is nothing.", "No maze"),
        (table(" ") + "After solving:\n" + table(" "), "Line 9"),
        (table(" ") + "\n" + table(" "), "line 9"),
        ("0 0 0\n0 1 0 0\n0 0 0", "Row 1"),
        ("0" * 2049, "2,048"),
        (("0" * 1025 + "\n") * 1024, "1,048,576"),
        ("0\n" * 2049, "2,048"),
        ("0" * (MAX_BYTES + 1), "8 MB"),
        (b"\3\4\0\0\x08\0", "not plain text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        read(text)


def test_decoding_has_the_size_limit_too():
    with pytest.raises(MazeError, match="8 MB"):
        decode_text(b"0" * (MAX_BYTES + 1))
