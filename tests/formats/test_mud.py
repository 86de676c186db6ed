"""Mud comes only from the user or the file's own words. Exports keep it, or say that they don't."""

import random
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.mazes import drawn, muddied, random_maze
from webapp.formats import EXPORTS, read
from webapp.formats.reopening import lost_ends, lost_mud
from webapp.listings import LANGUAGES, program
from webapp.maze import parse_order
from webapp.movement import EIGHT, FOUR
from webapp.solvers import SOLVERS
from webapp.trace import solve

FIELD = drawn("S~.#/#~~E")
SEARCH = """
def go(r, c):
    if maze[r][c] == 1:
        return False
    if (r, c) == (1, 3):
        return True
    maze[r][c] = 1
    return go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
go(0, 0)
"""


def muddy(seed):
    """Small and often mostly mud, since such rows pass for headers, headings and underlines."""
    rng = random.Random(seed)
    maze, share = random_maze(seed, rng.randint(1, 5), rng.randint(2, 5)), rng.choice([0.2, 0.9])
    mud = bytearray(muddied(maze, seed, share).mud or bytes(len(maze.walls)))
    if seed % 3:
        mud[maze.index(maze.start)] = mud[maze.index(maze.goal)] = 0
    return replace(maze, mud=bytes(mud))


def saved(picture, kind):
    file = BytesIO()
    picture.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "symbol"),
    [
        ("S~.#\n#~~E", "~"),
        ("0,7,0,1\n1,7,7,0", "7"),
        ("[[0, 7, 0, 1], [1, 7, 7, 0]]", "7"),
        ('String[] maze = {"Sm.#", "#mmE"};', "m"),
    ],
)
def test_a_third_symbol_is_asked_about_and_mud_is_an_answer(text, symbol):
    asked = read(text)
    assert (asked.maze, asked.mud) == (None, b"")
    (answer,) = (each for each in asked.question.choices if each.label == f"{symbol} is mud")
    assert read(text, answer.roles).maze == FIELD


@pytest.mark.parametrize("text", ["0 7 0\n1 0 0", "1 7 7\n1 1 7\n1 1 1"])
def test_mud_is_not_offered_for_a_likely_end_or_for_the_only_road(text):
    assert [x.label for x in read(text).question.choices if "mud" in x.label] == []


def test_a_moving_ai_swamp_is_road_until_the_user_says_mud():
    text = "type octile\nheight 2\nwidth 4\nmap\n.S.T\n@SS.\n"
    assert read(text).maze == replace(FIELD, mud=b"")
    assert read(text, {"S": "mud"}).maze == FIELD


@pytest.mark.parametrize(
    "text",
    [
        "~ = mud\nS~.#\n#~~E",
        "S~.#\n#~~E\nKey: # wall, '~': mud",
        "0;7;0;1\n1;7;7;0\n7 means mud;;;",
        "start,Mud,road,wall\nwall,Mud,Mud,goal",
        "MUD = 7\nmaze = [[0, MUD, 0, 1], [1, MUD, MUD, 0]]",
        "// 7 is mud\nint maze[2][4] = {{0, 7, 0, 1}, {1, 7, 7, 0}};",
    ],
)
def test_a_file_can_name_its_mud(text):
    assert read(text).maze == FIELD


@pytest.mark.parametrize(
    "text",
    ["2 is mud\n0 2 0 1\n1 2 2 0", "# 2 is mud\nmaze = [[0, 2, 0, 1], [1, 2, 2, 0]]" + SEARCH],
)
def test_a_symbol_with_another_role_keeps_it_and_a_note_says_so(text):
    reading, note = read(text), "The file calls 2 mud, but it was read as road."
    assert reading.maze == replace(FIELD, mud=b"")
    assert note in " ".join(reading.notes)
    chosen = read(text, {"2": "mud"})
    assert chosen.maze == FIELD
    assert note not in " ".join(chosen.notes)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("solver", "movement", "maze"),
    [
        ("dijkstra", FOUR, FIELD),
        ("astar", EIGHT, muddied(random_maze(1, 65, 70), 1, 0.2)),
        ("astar", FOUR, replace(FIELD, mud=b"\1" + bytes(7))),
        # In C the goal is a cell's number, and here that is 5, like the mud.
        ("dijkstra", EIGHT, drawn("S~#/..E")),
    ],
    ids=["small", "large", "under the start", "goal 5"],
)
def test_a_download_opens_again_with_its_mud(solver, movement, maze, language):
    reading = read(program(solver, language, maze, parse_order("DRUL"), movement)[1])
    assert (reading.maze, reading.guessed) == (maze, ())
    assert "mud" not in " ".join(reading.notes)


@pytest.mark.parametrize(
    "constants", ["MUD = 1\nkinds = [0, MUD]", "MUD = 2\ntotal = 3 * MUD"], ids=["wall", "price"]
)
def test_the_constant_mud_takes_no_wall_and_no_road_that_only_shares_its_number(constants):
    code = f"{constants}\nmaze = [[0, 2, 0, 1], [1, 2, 2, 0]]{SEARCH}"
    assert read(code).maze == replace(FIELD, mud=b"")


def test_a_whole_row_of_mud_is_no_underline():
    assert read("~~~~\nS..#\n#..E\n#..#", {"~": "mud"}).maze.mud == b"\1" * 4 + bytes(12)


@pytest.mark.parametrize("name", sorted(set(EXPORTS) - {"svg"}))
def test_an_export_opens_with_its_mud_and_ends_exactly_when_it_gives_no_warning(name):
    export, kept = EXPORTS[name], 0
    for maze in filter(lambda maze: maze.mud, map(muddy, range(12 if name == "png" else 40))):
        file = export.write(maze, None)
        warned = lost_mud(export, maze, solved=False) or lost_ends(export, maze, file)
        assert (read(file).maze == maze) == (not warned)
        assert export.ends == "marked" or not warned
        kept += not warned
    assert kept > 2


@pytest.mark.parametrize("name", sorted(set(EXPORTS) - {"svg"}))
def test_a_solved_text_says_that_it_has_no_mud_and_a_solved_picture_keeps_it(name):
    export = EXPORTS[name]
    file = export.write(FIELD, solve(FIELD, SOLVERS["recursive"]).final)
    warning = lost_mud(export, FIELD, solved=True) or ""
    assert warning.startswith("The mud is left out") == export.is_text
    assert read(file).maze == (replace(FIELD, mud=b"") if export.is_text else FIELD)
    assert lost_ends(export, FIELD, file) is None


@pytest.mark.parametrize("cols", [150, 600, 2048])
def test_a_png_of_small_cells_keeps_the_mud_under_its_route(cols):
    maze = drawn("S" + "~." * (cols // 2 - 1) + "E")
    assert read(EXPORTS["png"].write(maze, solve(maze, SOLVERS["bfs"]).final)).maze == maze


def test_a_png_without_mud_keeps_the_palette_that_it_was_released_with():
    picture = Image.open(BytesIO(EXPORTS["png"].write(drawn("S" + "." * 200 + "E"), None)))
    released = "fffdf8 23252f f7b64a cfc9de fffdf8 fffdf8 0b7a75"
    assert bytes(picture.getpalette()[:21]) == bytes.fromhex(released)


def test_a_copy_of_a_png_keeps_its_mud_or_asks():
    maze = drawn("#####/#S~~#/#.#.#/#..E#/#####")
    picture = Image.open(BytesIO(EXPORTS["png"].write(maze, None)))
    assert read(saved(picture, "PNG")).maze == maze
    blurred = saved(picture, "JPEG")
    answer = read(blurred).question.choices[-1]
    assert read(blurred, answer.roles).maze.is_mud((1, 2))


def test_an_svg_speckles_its_mud_and_names_it():
    figure = ElementTree.fromstring(EXPORTS["svg"].write(FIELD, None))
    (speckled,) = figure.findall("{*}path[@fill='url(#mud)']")
    assert speckled.get("d") == "M20 0H40v20H20zM20 20H60v20H20z"
    assert figure.find(".//{*}pattern").get("id") == "mud"
    assert "mud, cost 5" in [text.text for text in figure.findall(".//{*}text")]
