import re
from binascii import crc_hqx
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import drawn, muddied, muddy_mazes, random_maze
from webapp.link import decode, encode, link
from webapp.maze import CLASSIC, Maze, MazeError


@given(muddy_mazes(40))
def test_a_code_gives_its_maze_back(maze):
    assert decode(encode(maze)) == maze


@given(muddy_mazes(40))
def test_a_code_survives_chat_apps(maze):
    code = encode(maze)
    assert quote(code, safe="") == code
    assert re.search("[A-Za-z0-9]$", code)


@given(muddy_mazes(20))
def test_every_truncated_code_is_refused(maze):
    code = encode(maze)
    for length in range(len(code)):
        with pytest.raises(MazeError, match="cut short"):
            decode(code[:length])


@given(muddy_mazes(), st.data())
def test_a_changed_or_added_character_is_refused(maze, data):
    code = encode(maze)
    at = data.draw(st.integers(0, len(code)))
    other = data.draw(st.characters().filter(lambda character: character != code[at : at + 1]))
    with pytest.raises(MazeError):
        decode(code[:at] + other + code[at + 1 :])


@pytest.mark.parametrize(
    ("code", "message"),
    [("3.8x7.anything", "newer"), ("1.4096x4096.0.0.A", "limit"), ("hello", "not hold a maze")],
)
def test_a_refusal_names_its_cause(code, message):
    with pytest.raises(MazeError, match=message):
        decode(code)


def test_only_a_maze_with_mud_has_format_2():
    muddy = drawn("S~#/~.E")
    assert encode(muddy)[:-4] == "2.2x3.0.5.IA.UA"
    assert encode(replace(muddy, mud=bytes(6))) == encode(drawn("S.#/..E"))
    assert encode(drawn("S.#/..E"))[:-4] == "1.2x3.0.5.IA"


@pytest.mark.parametrize(
    "body",
    [
        "2.2x3.0.5.IA.AA",  # No mud.
        "2.2x3.0.5.IA.IA",  # Mud on a wall.
        "2.2x3.0.5.IA.UQ",  # Mud past the last cell.
        "2.2x3.0.5.IAUAA",
        "2.2x3.0.5.IA.UA.UA",
        "2.2x3.0.5.I.AUA",
        "1.2x3.0.5.IA.UA",
    ],
)
def test_a_code_that_we_would_not_write_is_refused_though_its_checksum_is_right(body):
    with pytest.raises(MazeError):
        decode(f"{body}{crc_hqx(body.encode(), 0):04x}")


def test_mud_at_most_doubles_a_code():
    assert len(encode(muddied(CLASSIC))) < 2 * len(encode(CLASSIC))


def test_a_21_by_21_maze_takes_under_120_characters():
    assert len(link(Maze(21, 21, bytes(441), (20, 19), (20, 20)))) < 120


def test_defaults_are_left_out():
    code = encode(CLASSIC)
    assert link(CLASSIC, solver="recursive", order="DRUL", step=None) == f"/?m={code}"
    assert link(CLASSIC, solver="bfs", step=0) == f"/?m={code}&solver=bfs&step=0"


def test_a_long_link_moves_behind_the_hash():
    assert link(random_maze(1, 100, 100)).startswith("/?m=")
    assert link(random_maze(1, 120, 120)).startswith("/#m=")
