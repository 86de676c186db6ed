"""The rules in a link to Check, and the rows of a class's table."""

import html
import io
import json
import re

import pytest

from tests.chinese import english_in, readable
from tests.mazes import drawn, walled_room
from webapp.link import encode, link
from webapp.views.jobs import LARGE

RING = drawn("#####/#S.E#/#.#.#/#...#/#.###")
STATED = "This assignment’s rules"


def grades(client, maze, outputs, **options):
    files = {f"file-{at}": (io.BytesIO(data), "blob") for at, data in enumerate(outputs.values())}
    form = {"m": encode(maze), "names": json.dumps(list(outputs))} | files
    return client.post("/partials/grades", data=form, headers={"HX-Request": "true"}, **options)


def test_the_order_that_other_pages_hand_on_is_no_rule(client):
    assert STATED not in client.get(link(RING, "/check", order="RDUL", solver="bfs")).text
    form = {"m": encode(RING), "output": "DDRRUU"}
    assert "✓ Correct" in client.post("/partials/verdict", data=form | {"order": "RDUL"}).text
    assert "✗" in client.post("/partials/verdict", data=form | {"fixed-order": "rdul"}).text


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("shortest=1", "must be a shortest one"),
        ("fixed-order=ULDR", "order up, left, down, right"),
        ("count-from=1", "from (2,2) to (2,4)"),
        ("xy=1", "from (1,1) to (3,1)"),
        ("any-exit=1", "the only exit is (4,1)"),
    ],
)
def test_each_rule_is_stated_and_a_bad_value_is_named(client, rule, words):
    page = client.get(f"{link(RING, '/check')}&{rule}").text
    assert STATED in page
    assert words in page
    refused = client.get(f"{link(RING, '/check')}&{rule}X")
    assert refused.status_code == 400
    assert f"'{rule.partition('=')[2].lower()}x'" in html.unescape(refused.text).lower()


def test_with_any_exit_a_link_replays_the_run_to_the_exit_that_it_meets(client):
    maze = drawn("#####/#S.../#.#E#/#.###/#.###/#.###")
    for output, goal in [("DDDD", (5, 1)), ("RRR", (1, 4))]:
        form = {"m": encode(maze), "output": output, "any-exit": "1"}
        page = client.post("/partials/verdict", data=form).text
        assert encode(drawn("#####/#S.../#.#.#/#.###/#.###/#.###", goal=goal)) in page


def test_a_name_stays_text_in_the_row_and_whole_in_its_line_of_csv(client):
    page = grades(client, RING, {'<b>"\r\ud800': b"RR"}).text
    assert "<b>" not in page
    line = json.loads(html.unescape(re.search(r'data-csv="(.*?)"', page)[1]))
    assert line.startswith('"<b>""\r\\ud800",correct,2,2,,')


def test_too_many_files_in_one_request_are_refused_in_words(client):
    answer = grades(client, RING, dict.fromkeys(map(str, range(101)), b"RR"))
    assert answer.status_code == 400
    assert "At most 100 files" in answer.text


def test_a_class_waits_for_its_turn_and_stops_when_its_tab_is_closed(app, client):
    room, outputs = walled_room(40), dict.fromkeys(map(str, range(LARGE // 1600)), b"No path")
    with app.extensions["turns"]:
        assert grades(client, room, outputs).status_code == 503
    gone = {"waitress.client_disconnected": lambda: True}
    assert grades(client, room, outputs, environ_overrides=gone).status_code == 408


@pytest.mark.parametrize("rules", ["", "shortest=1&moves=8&xy=1", "fixed-order=ULDR&any-exit=1"])
def test_the_page_and_its_verdicts_leave_no_english(client, rules):
    pages = [client.get(f"{link(RING, '/check')}&{rules}&ui=zh")]
    for output in ("RR", "DDRRUU", "RD", "RRD\nRR", "?", "Segmentation fault"):
        form = {"m": encode(RING), "output": output}
        pages.append(client.post(f"/partials/verdict?{rules}&ui=zh", data=form))
    assert [english_in(readable(page.text)) for page in pages] == [[]] * len(pages)


def test_a_line_of_csv_has_only_its_message_translated(client):
    page = grades(client, RING, {"张三.txt": b"RR"}, query_string={"ui": "zh"}).text
    line = json.loads(html.unescape(re.search(r'data-csv="([^"]*)"', page)[1]))
    assert line.startswith("张三.txt,correct,2,2,,正确。")
    assert "正确。" not in readable(page)
