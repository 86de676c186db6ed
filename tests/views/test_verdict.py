"""The links under a verdict. Each step's number is counted from the maze as it is drawn here."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.listings.programs import execute
from tests.mazes import drawn
from webapp.link import encode


def verdict(client, maze, output):
    """The page, and each link's words with its solver, order and step."""
    page = client.post("/partials/verdict", data={"m": encode(maze), "output": output}).text
    links = {}
    for address, words in re.findall(r'<a [^>]*href="(.*?)"[^>]*>(.*?)</a>', page):
        query = dict(parse_qsl(urlsplit(html.unescape(address)).query))
        assert query["m"] == encode(maze)
        links[words] = query.get("solver"), query.get("order", "DRUL"), int(query["step"])
    return page, links


@pytest.mark.parametrize(
    ("name", "picture", "order", "step"),
    [
        ("never-marks", "S#/../#E", "DRUL", 1),  # A lone 6.
        ("never-marks", "S.E/.##/.##", "DRUL", 1),  # An overflow.
        ("never-marks", "S#/.#/E#", "UDRL", 1),  # An overflow, but only if up comes before down.
        ("keeps-going", "###../S..../#E#..", "DRUL", 4),
        ("keeps-going", "S..E/.###/.###", "DRUL", 9),
        ("no-dead-ends", "S.E/.##/.##", "DRUL", 4),
        ("no-dead-ends", "S../.##/E##", "RDUL", 4),
        ("one-direction", "S.E/.##/.##", "DRUL", 6),  # Its first two 3s are right.
        ("one-direction", "S..../.####/E####", "RDUL", 10),
        ("forgets-dead-ends", "S.#E/..##", "DRUL", 5),
        ("no-bounds-check", "S.#E#/#####/.####", "DRUL", 4),  # It wraps round, and then crashes.
        ("no-bounds-check", "S.E/.##/.##", "DRUL", 4),  # It crashes at the bottom.
        ("no-bounds-check", "S../E##", "RDUL", 4),  # Going down first, it would not crash.
    ],
)
def test_both_links_open_one_run_and_one_is_at_its_first_wrong_step(
    client, name, picture, order, step
):
    maze = drawn(picture)
    output, _, error = execute(name, maze, order)
    page, links = verdict(client, maze, f"{error.__name__}: stopped" if error else output)
    shown = links["Watch this mistake"][1]
    assert execute(name, maze, shown)[::2] == (output, error)
    assert links == {
        "Watch this mistake": (name, shown, 0),
        f"See step {step}, where it first goes wrong": (name, shown, step),
    }
    assert error or f"A right run, with the order {shown}" in page


def test_a_mistake_that_never_goes_wrong_here_has_no_step_to_see(client):
    _, links = verdict(client, drawn("####/#SE./####"), "IndexError: out of range")
    assert list(links) == ["Watch this mistake"]


def test_with_no_mistake_the_step_is_one_of_a_right_run(client):
    _, links = verdict(client, drawn("S.E/.##/.##"), "2 0 6\n3 1 1\n3 1 1")
    assert links == {"See step 6 of a right run": (None, "DRUL", 6)}


HERS, SOLVED = "0 0 0\n0 1 1\n1 1 1\n", "2 2 6\n3 1 1\n1 1 1\n"


@pytest.mark.parametrize(
    ("output", "leads"),
    [
        (f"{HERS}Solved:\n{SOLVED}", True),
        ("0 0 0 0\n1 1 1 0\n\n2 2 2 2\n1 1 1 6\n", True),  # Of another size.
        (SOLVED, False),
        (f"{SOLVED}\n{SOLVED}", False),
        (f"0 0 0\n0 1 1\n0 1 1\nSolved:\n{SOLVED}", False),  # The search changed a wall.
        (f"0 0 0\n0 1 1\n0 1 1\n\n{SOLVED}Wiped:\n{HERS}", False),
    ],
)
def test_her_own_maze_is_offered_first_only_if_she_printed_it_unsolved(client, output, leads):
    page, _ = verdict(client, drawn("S.E/.##/.##"), output)
    assert page.count("Take the walls from my output") == 1
    assert ("another maze?</h2>" in page) == leads
    assert (page.index("Take the walls") < page.index("Judged:")) == leads
