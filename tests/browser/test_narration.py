"""What the sentences and the panels say, against searches that owe nothing to our solvers."""

import re

import networkx as nx
import pytest

from tests.browser.modules import packed_run, run_in
from tests.mazes import graph, muddied, random_maze
from tests.solvers.textbook import FIRST_OUT, queue_search
from webapp.link import encode
from webapp.maze import MOVES, ORDERS, WORDS, label
from webapp.translations.nouns import count

READ = """
  const { fill, tell } = await load("replay/words");
  return Promise.all(given.map(async (json) => {
    const replay = await replayOf(json);
    const { ledger, state, run } = replay;
    const list = ledger.lists[run.panels[0].name];
    return Array.from({ length: replay.total }, (_, before) => {
      replay.seek(before + 1);
      const rows = list.rows(state.now).filter((row) => list.notes || list.went[row] > state.now);
      return {
        says: tell(ledger, "says", state.now),
        number: state.layers.number[state.cell("cell")],
        rows: rows.map((row) => {
          const notes = list.notes?.(state.now, row) ?? [];
          const texts = [{ text: list.texts[row], moment: list.came[row] }, ...notes];
          return texts.map(({ text, moment }) => fill(ledger, text, moment)).join(" ");
        }),
      };
    });
  }));
"""


def readings(modules, client, name, rows, cols, moves="4", mud=0):
    """Some mazes, each with an order and with what the page has to say at each step."""
    runs = [
        (muddied(random_maze(seed, rows, cols, 0.2), seed, mud), order)
        for seed, order in enumerate(ORDERS[:: 2 if mud else 1])
    ]
    link = {"solver": name, "moves": moves}
    packed = [packed_run(client, m=encode(maze), order=order, **link) for maze, order in runs]
    return zip(runs, run_in(modules, READ, packed), strict=True)


def figures(sentence):
    """Its numbers, other than those of cells and the digits that it says to write."""
    bare = re.sub(r"\(\d+,\d+\)|[Mm]ark it \d", "", sentence)
    return [float(number) for number in re.findall(r"\d+(?:\.\d)?", bare)]


def shown(number):
    return f"{number:.{0 if number == int(number) else 1}f}"


ROWS = {
    "bfs": "{cell}",
    "dijkstra": "{cell} cost {cost}",
    "greedy": "{cell} {distance} to go",
    "astar": "{cell} {cost} + {distance} = {score}",
}
ROUNDED_ROWS = ROWS | {"astar": "{cell} {score} ≈ {cost} + {distance}"}
CORNERS = {"bfs": "cost", "dijkstra": "cost", "greedy": "distance", "astar": "score"}
FIGURES = {
    ("bfs", "visit"): ["cost"],
    **{("dijkstra", word): ["cost"] for word in ("visit", "push", "again")},
    **{("greedy", word): ["distance"] for word in ("visit", "push")},
    **{("astar", word): ["score"] for word in ("visit", "again")},
    ("astar", "push"): ["cost", "distance", "score"],
}


@pytest.mark.parametrize(
    ("name", "moves", "mud"),
    [*[(name, "4", 0) for name in FIRST_OUT], ("dijkstra", "8", 0.3), ("astar", "8-strict", 0.3)],
)
def test_the_queue_and_its_numbers_are_the_textbooks(modules, client, name, moves, mud):
    def blanks(entry):
        cost, distance = entry.cost, entry.distance
        numbers = {
            "cost": shown(cost),
            "distance": shown(distance),
            "score": shown(cost + distance),
        }
        return numbers | {"cell": label(entry.cell)}

    row = (ROWS if moves == "4" else ROUNDED_ROWS)[name]
    for (maze, order), steps in readings(modules, client, name, 9, 11, moves, mud):
        expected = queue_search(name, maze, order, moves)
        for (word, entry, queue), step in zip(expected, steps, strict=False):
            facts = blanks(entry)
            assert step["rows"] == [row.format(**blanks(each)) for each in queue]
            assert facts["cell"] in step["says"]
            named = FIGURES.get((name, word), [])
            assert figures(step["says"]) == [float(facts[each]) for each in named]
            assert ("Push it again" in step["says"]) == (word == "again")
            if word in ("start", "push", "again"):
                assert shown(step["number"]) == facts[CORNERS[name]]


def frames_of_real_recursion(maze, order):
    """The call stack at each entry and each return, by a function that really calls itself."""
    seen, stacks = set(), []

    def solve(cell, below):
        call = f"solve{label(cell)}"
        seen.add(cell)
        found = cell == maze.goal
        if not found:
            stacks.append([call, *below])
        for way in order:
            near = cell[0] + MOVES[way][0], cell[1] + MOVES[way][1]
            if not found and maze.is_road(near) and near not in seen:
                found = solve(near, [f"{call} trying {WORDS[way]}", *below])
        stacks.append([f"{call} returns {str(found).lower()}", *below])
        return found

    solve(maze.start, [])
    return stacks


def test_each_frame_shows_the_way_that_it_tries_and_what_it_returns(modules, client):
    for (maze, order), steps in readings(modules, client, "recursive", 6, 7):
        assert [step["rows"] for step in steps] == frames_of_real_recursion(maze, order)


def test_all_routes_tells_each_routes_number_its_moves_and_the_best_so_far(modules, client):
    for (maze, _), steps in readings(modules, client, "exhaustive", 3, 4):
        told = [(figures(s["says"]), len(s["rows"]) - 1) for s in steps if "Route" in s["says"]]
        lengths = [moves for _, moves in told]
        routes = nx.all_simple_paths(graph(maze), maze.start, maze.goal)
        assert sorted(lengths) == sorted(len(route) - 1 for route in routes if len(route) > 1)
        for at, (numbers, moves) in enumerate(told):
            best = min(lengths[:at], default=moves + 1)
            assert numbers == [at + 1, moves] + [best] * (best <= moves)
        if lengths:
            assert count(min(lengths), "move") in steps[-1]["says"]
