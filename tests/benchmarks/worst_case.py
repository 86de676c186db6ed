"""The largest maze that the limits allow, sent to a real server."""

import time
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from tests.benchmarks.measuring import (
    FULL_SOLVERS,
    GZIP,
    Row,
    best_of,
    cap_memory,
    listed,
    memory,
    percentile,
    seconds,
    small_maze,
)
from tests.deployment.visitor import fetch
from tests.mazes import hardest_for, muddied, walled_room
from tests.servers import serving
from webapp.link import encode
from webapp.solvers import SOLVERS

WITH_PRIORITY = {"dijkstra", "greedy", "astar"}
SLOWEST = ["stack", "bfs", "greedy", "astar"]
ROOM = walled_room(1024)
FORMS = {
    name: urlencode({"m": encode(hardest_for(name, 1024)), "solver": name}).encode()
    for name in FULL_SOLVERS
}


def flood_fill():
    """The yardstick: a step for each cell queued and each visited, kept in two plain lists."""
    width = ROOM.cols + 2
    edge = b"\1" * (width + 1)
    board = bytearray(edge + b"\1\1".join(ROOM.split(ROOM.walls)) + edge)
    start = (ROOM.start[0] + 1) * width + ROOM.start[1] + 1
    moves, queue = (width, 1, -width, -1), deque([start])
    board[start] = 2
    kinds, cells = [], []
    while queue:
        here = queue.popleft()
        kinds.append(0)
        cells.append(here)
        for move in moves:
            neighbour = here + move
            if not board[neighbour]:
                board[neighbour] = 2
                queue.append(neighbour)
                kinds.append(1)
                cells.append(neighbour)


def ask_for_trace(server, query="", form=None):
    """The status, once the whole answer has arrived."""
    try:
        response = urlopen(Request(f"{server.url}/partials/trace?{query}", form, GZIP), timeout=60)
    except HTTPError as refusal:
        response = refusal
    with response:
        response.read()
        return response.status


def alone():
    with serving() as server:

        def solve_room(name):
            assert ask_for_trace(server, form=FORMS[name]) == 200

        work = {"flood": flood_fill} | {name: partial(solve_room, name) for name in FULL_SOLVERS}
        best = best_of(5, {name: partial(seconds, work[name], time.perf_counter) for name in work})
        megabytes = memory(server, "VmHWM")
    yield Row(
        "Worst case, a 1,024×1,024 maze that is searched whole: server peak",
        "Under 400 MB",
        f"{megabytes:.0f} MB",
        megabytes < 400,
    )
    ratios = {name: best[name] / best["flood"] for name in FULL_SOLVERS}
    yield Row(
        "Worst case: time",
        "Within 4× a bare flood fill, and 12× with a priority queue",
        f"{listed(ratios, '{:.1f}×')}; the flood fill takes {best['flood']:.2f} s",
        all(ratio <= (12 if name in WITH_PRIORITY else 4) for name, ratio in ratios.items()),
    )
    yield under_a_cap()
    yield with_diagonals(best["flood"])


def with_diagonals(flood_seconds):
    """Once each, since these take far longer."""
    ratios = {}
    with serving() as server:
        for name in (name for name in FULL_SOLVERS if SOLVERS[name].diagonals):
            link = {"m": encode(muddied(hardest_for(name, 1024))), "solver": name, "moves": "8"}
            began = time.perf_counter()
            assert ask_for_trace(server, form=urlencode(link).encode()) == 200
            ratios[name] = (time.perf_counter() - began) / flood_seconds
        megabytes = memory(server, "VmHWM")
    return Row(
        "Worst case with mud and eight directions: time against that flood fill, and server peak",
        "None",
        f"{listed(ratios, '{:.1f}×')}; {megabytes:.0f} MB",
        None,
    )


def under_a_cap():
    longest_output = {"output": "10 11 12 13 14 15 16 17 18 19 20 21 22\n" * 199_000}
    with serving() as server:
        cap_memory(server, 400)
        statuses = [ask_for_trace(server, form=form) for form in FORMS.values()]
        statuses.append(fetch(f"{server.url}/partials/verdict", longest_output).status)
    return Row(
        "Each solver's worst case, and the longest output to check, in 400 MB of address space",
        "All answered",
        f"{statuses.count(200)} of {len(statuses)} answered",
        set(statuses) == {200},
    )


def beside_small_solves():
    done, large, small, waits = Event(), [], Counter(), []
    queries = [f"m={encode(small_maze(seed))}" for seed in range(200)]
    with serving() as server, ThreadPoolExecutor(len(SLOWEST)) as pool:

        def send_large(form):
            # Ten times as eager as the page, which waits for about a second after a refusal.
            while not done.wait(0.1):
                large.append(ask_for_trace(server, form=form))

        senders = [pool.submit(send_large, form) for form in map(FORMS.get, SLOWEST)]
        try:
            time.sleep(0.5)
            for query in queries:
                began = time.perf_counter()
                small[ask_for_trace(server, query)] += 1
                waits.append(time.perf_counter() - began)
                time.sleep(0.02)
        finally:
            done.set()
        for sender in senders:
            sender.result()
    assert set(large) == {200, 503}
    yield Row(
        "Small solves while four clients send worst-case mazes",
        "All answered, 95% within 500 ms",
        f"{small[200]} of {len(queries)} answered, 95% within "
        f"{percentile(waits, 0.95) * 1000:.0f} ms, the slowest in {max(waits) * 1000:.0f} ms",
        small[200] == len(queries) and percentile(waits, 0.95) <= 0.5,
    )
