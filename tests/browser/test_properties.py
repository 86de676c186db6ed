"""The browser's own modules, checked against Python on seeded random mazes."""

import random

import pytest

from tests.browser.modules import packed_run, run_in
from tests.mazes import muddied, priced_graph, random_maze, walled_room
from tests.solvers.textbook import queue_search
from webapp.link import encode
from webapp.maze import GOAL, ORDERS, WORD_OF_MOVE
from webapp.movement import MOVEMENTS
from webapp.replayable import REPLAYABLE
from webapp.solvers import SOLVERS
from webapp.trace import solve


def random_runs(client, name, side, count):
    """Pairs of a trace and what the server sends of it. Half the mazes have mud."""
    rng = random.Random(name)
    while count:
        maze = random_maze(rng.random(), rng.randint(1, side), rng.randint(1, side))
        maze, moves = muddied(maze, count, share=count % 2 * 0.3), rng.choice(list(MOVEMENTS))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("webapp.trace.STEP_BUDGET", 1500)  # A longer run is passed over anyway.
            trace = solve(maze, REPLAYABLE[name], rng.choice(ORDERS), MOVEMENTS[moves])
        if len(trace) < 1500:
            link = {"m": encode(maze), "solver": name, "order": trace.order, "moves": moves}
            yield trace, packed_run(client, **link)
            count -= 1


def test_python_and_the_browser_make_the_same_code(modules):
    rng = random.Random(1)
    sizes = [(rng.randint(1, 40), rng.randint(1, 40)) for _ in range(150)] + [(1, 2048), (300, 300)]
    mazes = [
        muddied(random_maze(seed, *size, rng.random()), seed, share=seed % 2 * rng.random())
        for seed, size in enumerate(sizes)
    ]
    given = [
        {"rows": m.rows, "cols": m.cols, "walls": m.walls.hex()[1::2], "mud": m.mud.hex()[1::2]}
        | {"start": m.index(m.start), "goal": m.index(m.goal)}
        for m in mazes
    ]
    # A maze whose mud has all been dried still has a layer for it.
    body = """
      const { encode, decode } = await load("link");
      const codes = given.map(({ walls, mud, ...maze }) => {
        const layers = [walls, mud.padEnd(walls.length, "0")].map((it) => Uint8Array.from(it));
        return encode({ ...maze, walls: layers[0], mud: layers[1] });
      });
      const mazes = codes.map(decode).map(({ walls, mud = [], ...maze }) => {
        return { ...maze, walls: walls.join(""), mud: mud.join("") };
      });
      return [codes, mazes];
    """
    assert {encode(maze)[0] for maze in mazes} == {"1", "2"}
    assert run_in(modules, body, given) == [[encode(maze) for maze in mazes], given]


def test_the_browser_refuses_every_truncated_code(modules):
    mazes = [random_maze(seed, 1 + seed % 7, 1 + seed % 11) for seed in range(30)]
    codes = [encode(each) for maze in mazes for each in (maze, muddied(maze))]
    body = """
      const { decode } = await load("link");
      const opens = (code) => {
        try {
          return !!decode(code);
        } catch (error) {
          return !error.message.includes("cut short");
        }
      };
      const beginnings = (code) => [...code, ""].map((_, length) => code.slice(0, length));
      return given.flatMap(beginnings).filter(opens);
    """
    assert {code[0] for code in codes} == {"1", "2"}
    assert run_in(modules, body, codes) == codes


@pytest.mark.parametrize("name", REPLAYABLE)
def test_seeking_to_any_step_equals_playing_to_it(modules, client, name):
    runs = list(random_runs(client, name, side=7, count=8 if name == "never-marks" else 25))
    body = """
      const { tell } = await load("replay/words");
      return Promise.all(given.runs.map(async (json) => {
        const [player, seeker] = [await replayOf(json), await replayOf(json, 5)];
        const { ledger, state } = player;
        const picture = ({ state }) => Object.values(state.layers).join("/");
        const memories = given.memory.map((name) => ledger.lists[name]);
        const [played, said] = [[], []];
        let [peak, inTurn] = [0, true];
        for (let step = 0; step <= player.total; step++) {
          player.seek(step);
          played.push(picture(player));
          const { now } = state;
          said.push(...[now, ...player.looksAfter()].map((at) => tell(ledger, "says", at)));
          said.push(tell(ledger, "log", now));
          // Whatever leaves a stack or a queue is shown on top of it, until two searches meet.
          const line = tell(ledger, "line", now);
          for (const memory of line === "meet" ? [] : memories) {
            const [top, ...below] = memory.rows(now);
            const leaving = state.cell(line === "back" ? "from" : "cell");
            inTurn &&= below.every((row) => memory.went[row] > now);
            inTurn &&= memory.went[top] !== now || memory.cell(top) === leaving;
          }
          peak = Math.max(peak, memories.reduce((sum, memory) => sum + memory.size(now), 0));
        }
        const differing = played.map((_, n) => (n * 7919) % played.length).filter((step) => {
          seeker.seek(step);
          return picture(seeker) !== played[step];
        });
        const unfilled = said.filter((text) => /undefined|NaN|[{}]|\\(-1,/.test(text)).slice(0, 1);
        return { differing, unfilled, inTurn, peak, final: [...state.layers.symbol] };
      }));
    """
    given = {"runs": [json for _, json in runs], "memory": REPLAYABLE[name].memory}
    assert run_in(modules, body, given) == [
        {"differing": [], "unfilled": [], "inTurn": True, "peak": t.peak, "final": list(t.final)}
        for t, _ in runs
    ]


def looks_of_real_recursion(maze, order, movement):
    """The way of each look at a blocked neighbour, by a function that really calls itself."""
    seen, looks, roads = set(), [], priced_graph(maze, movement.name)

    def enter(cell):
        seen.add(cell)
        if cell == maze.goal:
            return True
        for way in movement.ways(order):
            neighbour = (cell[0] + way[0], cell[1] + way[1])
            if neighbour in seen or not roads.has_edge(cell, neighbour):
                looks.append(WORD_OF_MOVE[way])
            elif enter(neighbour):
                return True
        return False

    enter(maze.start)
    return looks


LOOKS = """
  const { tell } = await load("replay/words");
  return Promise.all(given.map(async (json) => {
    const [replay, ways] = [await replayOf(json), []];
    for (let step = 0; step < replay.total; step++) {
      for (const moment of replay.looksAfter(step)) {
        if (tell(replay.ledger, "line", moment) === "call") continue;
        ways.push(tell(replay.ledger, "says", moment).match(/Look ([\\w-]+)/)[1]);
      }
    }
    return ways;
  }));
"""


def test_line_by_line_shows_the_looks_that_real_recursion_makes(modules, client):
    runs = list(random_runs(client, "recursive", side=8, count=60))
    expected = [looks_of_real_recursion(t.maze, t.order, t.movement) for t, _ in runs]
    assert run_in(modules, LOOKS, [json for _, json in runs]) == expected


@pytest.mark.parametrize("name", sorted(SOLVERS.keys() - {"recursive", "wall-follower"}))
def test_a_cell_looks_at_each_neighbour_exactly_once(modules, client, name):
    runs = list(random_runs(client, name, side=6, count=30))
    for (trace, _), looks in zip(runs, run_in(modules, LOOKS, [j for _, j in runs]), strict=True):
        kinds = [kind for kind, _ in trace.steps()]
        entered = sum(kind.visits and kind.write != GOAL for kind in kinds)
        # The last cell that `stack` visits sees the goal, and looks no further.
        entered -= name == "stack" and bool(trace.route)
        seen = len(looks) + sum(kind.looks == "until" for kind in kinds)
        ways = len(trace.movement.ways())
        if name == "bidirectional" and trace.moves:
            # The cell where they meet never looks, and the one that sees it stops part way round.
            assert ways * (entered - 2) < seen <= ways * (entered - 1)
        else:
            assert seen == ways * entered


@pytest.mark.parametrize("name", SOLVERS)
def test_at_the_end_the_thread_is_the_route(modules, client, name):
    runs = list(random_runs(client, name, side=6, count=15))
    body = """
      return Promise.all(given.map(async (json) => {
        const replay = await replayOf(json);
        replay.seek(replay.total);
        const thread = replay.state.thread().reverse();
        return thread.length > 1 ? thread : [];
      }));
    """
    routes = [trace.search.route if trace.moves else [] for trace, _ in runs]
    assert run_in(modules, body, [json for _, json in runs]) == routes


def test_any_part_of_a_long_panel_is_what_a_plain_list_would_hold(modules, client):
    room = walled_room(45)
    queues = [queue for _, _, queue in queue_search("astar", room, "DRUL")][::500]
    body = """
      const { ledger } = await replayOf(given.json);
      const { queue } = ledger.lists;
      return Array.from({ length: given.count }, (_, n) => {
        const now = ledger.steps[500 * n + 1];
        const first = queue.shown(now) - queue.size(now);
        return [0, 700].map((skip) => queue.rows(now, first + skip, 30).map((r) => queue.cell(r)));
      });
    """
    given = {"json": packed_run(client, m=encode(room), solver="astar"), "count": len(queues)}
    assert max(map(len, queues)) > 730
    assert run_in(modules, body, given) == [
        [[room.index(entry.cell) for entry in queue[skip : skip + 30]] for skip in (0, 700)]
        for queue in queues
    ]
