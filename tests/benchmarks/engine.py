"""The solvers and their traces, with no server between."""

import json
import subprocess
import tracemalloc
from functools import cache, partial
from pathlib import Path

from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder

from tests.benchmarks.measuring import (
    FULL_SOLVERS,
    GZIP,
    Row,
    best_of,
    listed,
    seconds,
)
from tests.mazes import hardest_for, muddied, walled_room
from webapp import create_app
from webapp.generators import generate
from webapp.link import encode
from webapp.movement import EIGHT_STRICT, FOUR
from webapp.runs.packing import pack
from webapp.solver_runs import run_of
from webapp.solvers import SOLVERS
from webapp.solvers.bfs import shortest_moves
from webapp.trace import solve


@cache
def perfect_maze(generator):
    return generate(generator, 501, 501, seed=1)


def solve_and_pack(maze, name, movement=FOUR):
    pack(run_of(solve(maze, SOLVERS[name], movement=movement)))


def peers():
    """A maze of long corridors and a bushy one, since the ratios depend on the maze."""
    times = {name: race(perfect_maze(name)) for name in ("backtracker", "prim")}
    for ours, peer, called, target in [
        ("bfs", "PyPI bfs", "PyPI `pathfinding`", 10),
        ("astar", "PyPI astar", "that library's A*", 5),
        ("bfs", "npm bfs", "npm `pathfinding`", None),
    ]:
        yield Row(
            f"`{ours}` with its packed run, 501×501 perfect maze, against {called}",
            f"{target}× faster" if target else "None",
            "; ".join(
                f"{name} maze {best[peer] / best[ours]:.1f}× "
                f"({best[ours] * 1000:.0f} ms against {best[peer] * 1000:,.0f})"
                for name, best in times.items()
            ),
            target and all(best[peer] / best[ours] >= target for best in times.values()),
        )


def race(maze):
    """Each is given the maze in its own form, and must find a route of the same length."""
    walls = [list(row) for row in maze.split(maze.walls)]
    roads = [[1 - wall for wall in row] for row in walls]
    moves = shortest_moves(maze)

    def pypi(finder):
        grid = Grid(matrix=roads)
        start, goal = (grid.node(col, row) for row, col in (maze.start, maze.goal))
        route, _ = finder().find_path(start, goal, grid)
        assert len(route) - 1 == moves

    def npm_seconds():
        task = json.dumps({"walls": walls, "start": maze.start, "goal": maze.goal})
        script = Path(__file__).with_name("peer.js")
        answer = json.loads(subprocess.check_output(["node", script], input=task, text=True))
        assert answer["moves"] == moves
        return answer["seconds"]

    work = {
        "bfs": partial(solve_and_pack, maze, "bfs"),
        "PyPI bfs": partial(pypi, BreadthFirstFinder),
        "astar": partial(solve_and_pack, maze, "astar"),
        "PyPI astar": partial(pypi, AStarFinder),
    }
    timed = {name: partial(seconds, each) for name, each in work.items()}
    return best_of(5, timed | {"npm bfs": npm_seconds})


def wire():
    client = create_app().test_client()
    mazes = [*map(perfect_maze, ["backtracker", "prim", "scatter"]), walled_room(501)]

    def bytes_a_step(maze, name):
        form = {"m": encode(maze), "solver": name}
        response = client.post("/partials/trace", data=form, headers=GZIP)
        assert response.status_code == 200
        steps = len(solve(maze, SOLVERS[name]))
        return len(response.data) / steps if steps >= 100_000 else 0

    worst = {name: max(bytes_a_step(maze, name) for maze in mazes) for name in SOLVERS}
    yield Row(
        "Trace on the wire, long runs",
        "At most 3 bytes a step",
        listed(worst, "{:.2f}"),
        0 < min(worst.values()) <= max(worst.values()) <= 3,
    )


def scaling():
    yield from growth_rows("", FULL_SOLVERS, FOUR, mud=0)
    diagonal = [name for name in FULL_SOLVERS if SOLVERS[name].diagonals]
    yield from growth_rows(", with mud and `8-strict`", diagonal, EIGHT_STRICT, mud=0.3)


def growth_rows(how, names, movement, mud):
    time, memory = {}, {}
    for name in names:
        runs = {
            size: partial(solve_and_pack, muddied(hardest_for(name, side), 1, mud), name, movement)
            for size, side in [("small", 229), ("large", 724)]
        }
        best = best_of(3, {size: partial(seconds, run) for size, run in runs.items()})
        time[name] = best["large"] / best["small"]
        memory[name] = peak_bytes(runs["large"]) / peak_bytes(runs["small"])
    for what, ratios in [("time", time), ("memory", memory)]:
        yield Row(
            f"Ten times the cells{how}: {what}",
            "At most 13×",
            listed(ratios, "{:.1f}×"),
            max(ratios.values()) <= 13,
        )


def peak_bytes(work):
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
