"""The browser's own modules, checked against Python on seeded random mazes."""

import random
import re

import pytest

from tests.mazes import random_maze
from webapp.link import encode
from webapp.maze import MOVES, ORDERS, WORDS
from webapp.replayable import REPLAYABLE
from webapp.solvers import SOLVERS
from webapp.trace import solve

LOAD = """
  const here = document.querySelector("script[type=module]").src;
  const load = (name) => import(new URL(`../${name}.js`, here));
  const replayOf = async (json, closest) => {
    const [{ Replay }, { unpack }] = await Promise.all(["replay/replay", "replay/trace"].map(load));
    return new Replay(await unpack(json), closest);
  };
"""


def run_in(student, body, given):
    return student.page.evaluate(f"async (given) => {{ {LOAD} {body} }}", given)


def random_runs(client, name, side, count):
    """Pairs of a trace and what the server sends of it."""
    rng = random.Random(name)
    while count:
        maze = random_maze(rng.random(), rng.randint(1, side), rng.randint(1, side))
        trace = solve(maze, REPLAYABLE[name], rng.choice(ORDERS))
        if len(trace) < 1500:
            query = {"m": encode(maze), "solver": name, "order": trace.order}
            fragment = client.get("/partials/trace", query_string=query).text
            yield trace, re.search(r"json\">(.*?)</script>", fragment)[1]
            count -= 1


def test_python_and_the_browser_make_the_same_code(student):
    rng = random.Random(1)
    sizes = [(rng.randint(1, 40), rng.randint(1, 40)) for _ in range(150)] + [(1, 2048), (300, 300)]
    mazes = [random_maze(seed, *size, rng.random()) for seed, size in enumerate(sizes)]
    given = [
        {"rows": m.rows, "cols": m.cols, "walls": m.walls.hex()[1::2]}
        | {"start": m.index(m.start), "goal": m.index(m.goal)}
        for m in mazes
    ]
    body = """
      const { encode, decode } = await load("link");
      const codes = given.map((maze) => encode({ ...maze, walls: Uint8Array.from(maze.walls) }));
      return [codes, codes.map(decode).map((maze) => ({ ...maze, walls: maze.walls.join("") }))];
    """
    assert run_in(student, body, given) == [[encode(maze) for maze in mazes], given]


@pytest.mark.parametrize("name", REPLAYABLE)
def test_seeking_to_any_step_equals_playing_to_it(student, client, name):
    runs = list(random_runs(client, name, side=7, count=8 if name == "never-marks" else 25))
    body = """
      const { stepMoment, looksAhead } = await load("replay/words");
      const picture = (state) => JSON.stringify([
        state.digits.join(""), state.waiting.join(""), state.cameFrom.join(""), state.head,
        state.thread(), state.branches, stepMoment(state), looksAhead(state, true),
        state.lists.map((list) => Array.from({ length: list.size }, (_, n) => list.at(n))),
      ]);
      return Promise.all(given.map(async (json) => {
        const [player, seeker] = [await replayOf(json), await replayOf(json, 5)];
        const played = [picture(player.state)];
        let [peak, inTurn] = [0, true];
        while (player.state.step < player.total) {
          const { state } = player;
          const [memory] = state.lists;
          const { push, pop } = state.kind(1);
          const { name } = memory.rule;
          if (pop.includes(name) && !push.includes(name)) {
            inTurn &&= memory.at(0) === state.cell(1);
          }
          peak = Math.max(peak, memory.size + push.includes(name));
          state.advance();
          played.push(picture(state));
        }
        const differing = played.map((_, n) => (n * 7919) % played.length).filter((step) => {
          seeker.seek(step);
          return picture(seeker.state) !== played[step];
        });
        const unfilled = played.filter((text) => /undefined|NaN|\\(-1,/.test(text)).slice(0, 1);
        return { differing, unfilled, inTurn, peak, final: [...player.state.digits] };
      }));
    """
    assert run_in(student, body, [json for _, json in runs]) == [
        {"differing": [], "unfilled": [], "inTurn": True, "peak": t.peak, "final": list(t.final)}
        for t, _ in runs
    ]


def looks_of_real_recursion(maze, order):
    """The way of each look at a blocked neighbour, by a function that really calls itself."""
    seen, looks = set(), []

    def enter(cell):
        seen.add(cell)
        if cell == maze.goal:
            return True
        for way in order:
            neighbour = (cell[0] + MOVES[way][0], cell[1] + MOVES[way][1])
            if neighbour in seen or not maze.is_road(neighbour):
                looks.append(WORDS[way])
            elif enter(neighbour):
                return True
        return False

    enter(maze.start)
    return looks


LOOKS = """
  const { looksAhead } = await load("replay/words");
  return Promise.all(given.map(async (json) => {
    const [{ state, total }, ways] = [await replayOf(json), []];
    for (; state.step < total; state.advance()) {
      ways.push(...looksAhead(state, false).map(({ text }) => text.match(/Look (\\w+)/)[1]));
    }
    return ways;
  }));
"""


def test_line_by_line_shows_the_looks_that_real_recursion_makes(student, client):
    runs = list(random_runs(client, "recursive", side=8, count=60))
    expected = [looks_of_real_recursion(trace.maze, trace.order) for trace, _ in runs]
    assert run_in(student, LOOKS, [json for _, json in runs]) == expected


@pytest.mark.parametrize("name", [name for name in SOLVERS if name != "recursive"])
def test_a_cell_looks_at_each_neighbour_exactly_once(student, client, name):
    runs = list(random_runs(client, name, side=6, count=30))
    for (trace, _), looks in zip(runs, run_in(student, LOOKS, [j for _, j in runs]), strict=True):
        kinds = [kind for kind, _ in trace.steps()]
        entered = sum(kind.head == "enter" for kind in kinds)
        # The last cell that `stack` visits sees the goal, and looks no further.
        entered -= any(kind.asks == "goal" for kind in kinds)
        assert len(looks) + sum(kind.looks == "until" for kind in kinds) == 4 * entered
