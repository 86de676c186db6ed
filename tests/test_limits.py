import io
import struct
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from tests.benchmarks.measuring import FULL_SOLVERS, cap_memory, memory
from tests.deployment.school import wait_until
from tests.deployment.visitor import fetch, padded_maze
from tests.mazes import walled_room
from tests.servers import serving
from webapp.formats import MAX_BYTES
from webapp.link import encode
from webapp.maze import Maze
from webapp.views.jobs import turn

WORST = encode(walled_room(1024))
LARGE = encode(walled_room(129))
HTMX = {"HX-Request": "true"}

linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a memory cap.")


def room(rows, cols):
    return encode(Maze(rows, cols, bytes(rows * cols), (0, 0), (rows - 1, cols - 1)))


def cap_at_share(server, share):
    """Leave a job that is this share of the largest that same share of the room in 400 MB.

    The benchmark's worst-case row runs the largest jobs themselves under the whole cap.
    """
    at_rest = memory(server, "VmSize")
    cap_memory(server, at_rest + share * (400 - at_rest))


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 2048), (2048, 1)])
def test_a_maze_at_the_limit_is_solved(client, rows, cols):
    answer = client.post("/partials/trace", data={"m": room(rows, cols)})
    assert f"A route of {rows + cols - 2:,} moves" in answer.text


@pytest.mark.parametrize(("rows", "cols"), [(0, 5), (1, 2049), (2049, 1), (1025, 1024)])
def test_a_maze_past_the_limit_is_refused_by_link_and_by_generator(client, rows, cols):
    for path, form in [
        ("/partials/trace", {"m": f"1.{rows}x{cols}.0.0.AAAA"}),
        ("/partials/generate", {"generator": "prim", "rows": rows, "cols": cols}),
    ]:
        answer = client.post(path, data=form, headers=HTMX)
        assert answer.status_code == 400
        assert "2,048 cells a side, and 1,048,576 cells in all" in answer.text


def test_an_images_size_is_refused_before_it_is_decoded(client):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 5000, 5000, 8, 0, 0, 0, 0))
    no_pixels = io.BytesIO(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT"))
    answer = client.post("/partials/open", data={"file": (no_pixels, "maze.png")}, headers=HTMX)
    assert answer.status_code == 400
    assert "5,000×5,000 pixels is past the limit" in answer.text


@pytest.mark.parametrize(
    ("path", "form", "words"),
    [
        ("trace", {"m": room(9, 9), "solver": "exhaustive"}, "stopped after 200,000 steps"),
        ("trace", {"m": room(512, 512), "solver": "keeps-going"}, "stopped after 200,000 steps"),
        ("orders", {"m": room(65, 64)}, "The limit is 4,096 cells"),
        ("orders", {"m": room(9, 9), "solver": "exhaustive"}, "over 25,000 steps"),
        ("verdict", {"m": room(317, 316), "output": "2"}, "up to 100,000 cells"),
    ],
)
def test_work_past_its_limit_stops_and_says_so(client, path, form, words):
    assert words in client.post(f"/partials/{path}", data=form, headers=HTMX).text


@pytest.mark.parametrize("path", ["/partials/trace", "/partials/compare"])
def test_a_large_job_waits_its_turn_while_small_mazes_are_answered(app, client, path):
    with app.app_context(), turn(10**6):
        refused = client.post(path, data={"m": LARGE}, headers=HTMX)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert "busy with other large mazes" in refused.text
        assert client.post(path, data={"m": room(128, 128)}).status_code == 200
    assert client.post(path, data={"m": LARGE}).status_code == 200


@pytest.mark.parametrize("switch", ["lines", "predict"])
def test_the_layers_of_a_small_mazes_long_run_wait_their_turn(app, client, switch):
    form = {"m": encode(walled_room(101))}
    with app.app_context(), turn(10**6):
        assert client.post("/partials/trace", data=form).status_code == 200
        assert client.post("/partials/trace", data=form | {switch: 1}).status_code == 503


def test_a_cancelled_solve_is_given_up_and_frees_its_turn(client):
    gone = {"waitress.client_disconnected": lambda: True}
    cancelled = client.post("/partials/trace", data={"m": WORST}, environ_overrides=gone)
    assert cancelled.status_code == 408
    assert client.post("/partials/trace", data={"m": LARGE}).status_code == 200


def test_a_class_is_checked_while_a_large_job_has_the_turn(app, client):
    form = {"m": room(64, 64), "output": "visit (0,0)\n" * 9000 + "R" * 63 + "D" * 63}
    with app.app_context(), turn(10**6):
        assert "Correct" in client.post("/partials/verdict", data=form, headers=HTMX).text
        form["m"] = room(65, 64)
        assert client.post("/partials/verdict", data=form, headers=HTMX).status_code == 503


def test_thirty_checks_at_once_are_all_answered(server):
    form = {"m": room(27, 27), "output": "R" * 26 + "D" * 26}
    with ThreadPoolExecutor(30) as pool:
        answers = pool.map(partial(fetch, f"{server.url}/partials/verdict"), [form] * 30)
        assert ["Correct" in answer.text for answer in answers] == [True] * 30


@pytest.mark.parametrize("output", ["(0,0) (0,1)", "working\n" * 30_000], ids=["runs", "reading"])
def test_a_cancelled_check_is_given_up_and_frees_its_turn(client, output):
    asked = iter([False] * 5)  # The tab is closed some way into the work.
    gone = {"waitress.client_disconnected": lambda: next(asked, True)}
    form = {"m": room(316, 316), "output": output}
    assert client.post("/partials/verdict", data=form, environ_overrides=gone).status_code == 408
    assert client.post("/partials/trace", data={"m": LARGE}).status_code == 200


@linux
def test_a_check_takes_memory_in_proportion():
    with serving() as server:
        url = f"{server.url}/partials/verdict"
        assert "Unclear" in fetch(url, {"output": "9"}).text
        at_rest = memory(server, "VmHWM")
        assert "never reaches" in fetch(url, {"m": room(316, 316), "output": "(0,0) (0,1)"}).text
        assert memory(server, "VmHWM") < at_rest + 60


@linux
def test_a_long_output_is_checked_in_its_share_of_the_memory_cap():
    with serving() as server:
        url = f"{server.url}/partials/verdict"
        assert "Unclear" in fetch(url, {"output": "9"}).text
        cap_at_share(server, 1 / 8)
        answer = fetch(url, {"output": "10 11 12 13 14 15 16 17 18 19 20 21 22\n" * 25_000})
        assert (answer.status, "Unclear" in answer.text) == (200, True)


@linux
def test_hanging_up_stops_a_real_servers_solve():
    with serving() as server:
        url, form = f"{server.url}/partials/trace", {"m": WORST, "solver": "stack"}
        at_rest = memory(server, "VmHWM")
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            headers = {"Content-Type": "application/x-www-form-urlencoded"}
            connection.request("POST", "/partials/trace", urlencode(form), headers)
            wait_until(lambda: memory(server, "VmHWM") > at_rest + 10)
        wait_until(lambda: fetch(url, {"m": LARGE}).status == 200)

        # A solve that ran on to its end would have needed as much memory as a whole one.
        cancelled = memory(server, "VmHWM") - at_rest
        assert fetch(url, form).status == 200
        assert cancelled < 0.75 * (memory(server, "VmHWM") - at_rest)


@linux
def test_every_solver_fits_its_share_of_the_memory_cap():
    with serving() as server:
        url, quarter = f"{server.url}/partials/trace", encode(walled_room(512))
        assert fetch(url).status == 200
        cap_at_share(server, 1 / 4)
        for solver in FULL_SOLVERS:
            ending = "round in circles," if solver == "wall-follower" else "No route."
            assert ending in fetch(url, {"m": quarter, "solver": solver}).text


@linux
def test_under_a_memory_cap_every_limit_holds():
    with serving() as server:
        cap_memory(server, 400)
        answer = fetch(f"{server.url}/partials/trace", {"m": WORST, "solver": "stack"})
        assert "No route." in answer.text
        for size, status, words in [
            (MAX_BYTES, 200, "Use this 1024×1024 maze"),
            (MAX_BYTES + 1, 400, "8 MB"),
            (2 * MAX_BYTES, 413, "8 MB"),
        ]:
            answer = fetch(f"{server.url}/partials/open", {"text": padded_maze(size)})
            assert answer.status == status
            assert words in answer.text
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("POST", "/partials/open", headers={"Content-Length": str(2**30)})
            with connection.getresponse() as response:
                assert response.status == 413
        assert "A route of 11 moves" in fetch(f"{server.url}/partials/trace").text


@linux
def test_under_too_small_a_cap_a_job_fails_and_the_server_goes_on():
    with serving() as server:
        url = f"{server.url}/partials/trace"
        assert fetch(url).status == 200
        cap_memory(server, memory(server, "VmSize") + 30)
        # These keep a million cells on a stack. bfs keeps few, and may just fit.
        for solver in ("recursive", "stack", "astar"):
            answer = fetch(url, {"m": WORST, "solver": solver})
            assert answer.status == 507
            assert "too little memory" in answer.text
        assert "No route." in fetch(url, {"m": LARGE}).text
