"""A build's run and its listing, held to the maze that `generate` makes and to networkx."""

import re
import sys
from collections import defaultdict
from itertools import pairwise, product

import networkx as nx
import pytest
from markupsafe import Markup

from webapp.building import Build, parse_build, program_of_build, run_of_build, view_of_build
from webapp.generators import PERFECT, generate
from webapp.listings import MARKS, PROGRAMS
from webapp.maze import CLASSIC, MOVES, WORDS, MazeError
from webapp.runs.operations import Add, Call, Remove, Return
from webapp.runs.validity import check
from webapp.slides.playhead import Playhead

SIZES = [*product([1, 2, 3, 4], repeat=2), (1, 9), (8, 1), (2, 7), (7, 7), (8, 11), (9, 6)]


def builds(name):
    return [Build(name, *size, seed, loops=seed % 3 * 50) for seed, size in enumerate(SIZES)]


def played(build):
    """The playhead at each step, and the cells that name its panel's rows, oldest first."""
    playhead, rows = Playhead(run_of_build(build)), []
    for moment in range(len(playhead.run.moments)):
        playhead.advance_to(moment)
        for operation in playhead.kind.does:
            if isinstance(operation, Add | Call):
                rows.append(playhead.fact("cell"))
            elif isinstance(operation, Remove | Return):
                rows.remove(playhead.fact("cell"))
        if playhead.kind.pace == "step":
            yield playhead, rows


def holding(playhead, layer, *values):
    return {cell for cell, value in enumerate(playhead.layers[layer]) if value in values}


def touching(playhead, *digits):
    """The cells that hold these digits, as a graph."""
    maze = playhead.run.maze
    grid = nx.relabel_nodes(nx.grid_2d_graph(maze.rows, maze.cols), maze.index)
    return grid.subgraph(holding(playhead, "symbol", *digits))


@pytest.mark.parametrize("name", PERFECT)
def test_the_steps_carve_the_generated_maze_and_the_legend_names_all_that_they_draw(name):
    for build in builds(name):
        maze, carved = generate(name, build.rows, build.cols, build.seed, build.loops), None
        for playhead, _ in played(build):
            legend, layers = playhead.run.view.legend, playhead.layers
            assert set(layers["symbol"]) <= legend.symbols.keys()
            assert legend.outline or max(layers["outline"]) < 0
            assert legend.number or max(layers["number"]) < 0
            assert "-1" not in playhead.fill(playhead.kind.says + playhead.kind.log)
            if playhead.kind.line != "ready":
                carved = bytes(digit == 1 for digit in layers["symbol"])
        check(playhead.run)
        assert playhead.run.maze == maze
        assert list(layers["symbol"]) == list(maze.walls)
        assert max(*layers["outline"], *layers["number"], *map(playhead.fact, ["head", "tip"])) < 0
        # The last step paints the whole board, which must not be what makes it right.
        assert carved == (maze.walls if max(build.rows, build.cols) > 2 else None)


@pytest.mark.parametrize("name", ["backtracker", "wilson"])
@pytest.mark.parametrize("size", [(9, 11), (9, 1)])
def test_a_sentence_names_the_way_that_the_head_went(name, size):
    said = []
    for playhead, _ in played(Build(name, *size, 3, 0)):
        if found := re.match(r"(?:Go|Carve) (\w+) to", playhead.fill(playhead.kind.says)):
            down, right = next(MOVES[way] for way in MOVES if WORDS[way] == found[1])
            row, col = playhead.run.maze.cell(playhead.fact("from"))
            assert playhead.run.maze.cell(playhead.fact("head")) == (
                row + 2 * down,
                col + 2 * right,
            )
            said.append(found[1])
    assert said


@pytest.mark.parametrize("name", ["backtracker", "wilson"])
def test_the_stack_or_the_walk_is_the_thread_and_the_rooms_that_hold_2(name):
    for playhead, rooms in played(Build(name, 9, 11, 4, 0)):
        doors = [(room + other) // 2 for room, other in pairwise(rooms)]
        if playhead.kind.line not in ("cross", "meet"):
            assert holding(playhead, "symbol", 2) == {*rooms, *doors}
            thread, cell = [], playhead.fact("tip")
            while cell >= 0:
                thread.append(cell)
                cell = playhead.layers["parent"][cell]
            assert (thread[::-2], thread[-2::-2]) == (rooms, doors)


def test_prims_frontier_is_outlined_and_is_the_uncarved_rooms_that_touch_the_maze():
    rooms, before = {row * 11 + col for row, col in product([1, 3, 5, 7], [1, 3, 5, 7, 9])}, None
    for playhead, frontier in played(Build("prim", 9, 11, 4, 0)):
        assert holding(playhead, "outline", 1) == set(frontier)
        if playhead.kind.line == "join":
            assert before[0] == before[1]
        carved = holding(playhead, "symbol", 0) & rooms
        near = {room + move for room in carved for move in (-22, 22, -2, 2)}
        near -= {room + 2 for room in carved if room % 11 == 9}
        before = set(frontier), (near & rooms) - carved


def test_kruskals_numbers_are_its_groups_and_its_next_wall_is_on_top():
    top = None
    for playhead, walls in played(Build("kruskal", 9, 11, 4, 0)):
        if playhead.kind.line == "ready":
            break
        assert holding(playhead, "outline", 1) == set(walls)
        assert top in (None, playhead.fact("cell"))
        top = walls[0] if walls else None
        numbers = [
            {playhead.layers["number"][cell] for cell in piece} - {-1}
            for piece in nx.connected_components(touching(playhead, 0))
        ]
        assert {len(each) for each in numbers} == {1}
        assert len(set().union(*numbers)) == len(numbers)
    assert not walls


def test_division_only_adds_walls_inside_the_outlined_space_and_cuts_nothing_off():
    roads = {row * 11 + col for row, col in product(range(1, 8), range(1, 10))}
    for playhead, _ in played(Build("division", 9, 11, 4, 0)):
        before, roads = roads, holding(playhead, "symbol", 0)
        assert roads <= before
        assert before - roads <= holding(playhead, "outline", 1)
        assert (roads < before) == (playhead.kind.line in ("across", "down"))
        assert nx.is_connected(touching(playhead, 0))


@pytest.mark.parametrize("name", PERFECT)
def test_the_program_prints_the_same_maze(name, capsys, monkeypatch):
    monkeypatch.setattr(sys, "setrecursionlimit", lambda _: None)
    for build in builds(name):
        _, source = program_of_build(build)
        assert "# @" not in source
        exec(source, {})
        rows = build.maze.split(build.maze.walls)
        assert capsys.readouterr().out.splitlines() == [" ".join(map(str, row)) for row in rows]


@pytest.mark.parametrize("name", PERFECT)
def test_each_step_lights_lines_that_have_just_run(name, monkeypatch):
    """A tag is due when its rarest line runs. The steps must come in just that order."""
    monkeypatch.setattr(sys, "setrecursionlimit", lambda _: None)
    source = (PROGRAMS / "python" / f"maze_{name}.py").read_text().replace("2, 0\n", "2, 30\n", 1)
    ran = []

    def watch(frame, event, _):
        if event == "line":
            ran.append(frame.f_lineno)
        return watch if frame.f_code.co_filename == name else None

    code, before = compile(source, name, "exec"), sys.gettrace()
    sys.settrace(watch)
    try:
        exec(code, {})
    finally:
        sys.settrace(before)
    lines = defaultdict(list)
    for number, line in enumerate(source.splitlines(), 1):
        for tag in re.findall(r"@(\w+)", line) if MARKS.search(line) else ():
            lines[tag].append(number)
    # These two light lines that other steps run too, and no line of their own.
    shared = {"backtracker": "dead", "prim": "take"}.get(name)
    due = {min(numbers, key=ran.count): tag for tag, numbers in lines.items() if tag != shared}
    lit = [playhead.kind.line for playhead, _ in played(Build(name, 15, 21, 2, 30))]
    assert set(lit) == lines.keys()
    assert lit.count(shared) <= 1
    assert [tag for tag in lit if tag != shared] == [due[line] for line in ran if line in due]


@pytest.mark.parametrize("name", PERFECT)
def test_a_listing_is_short_and_narrow(name):
    lines = view_of_build(Build(name, 5, 5, 0, 0)).sources["python"]
    assert len(lines) <= 22
    assert max(line.indent + len(Markup(line.html).striptags()) for line in lines) <= 48


def test_a_build_reads_as_it_is_written():
    build = Build("wilson", 101, 4, 999_999_999_999, 100)
    assert parse_build(str(build), build.maze) == build


@pytest.mark.parametrize(
    ("text", "maze", "cause"),
    [
        *[
            (text, CLASSIC, "NAME.SEED.LOOPS")
            for text in ["prim", "prim.2", "scatter.2.0", "prim.-2.0", "prim.2.101", "prim.٣.0"]
        ],
        (f"prim.{'9' * 13}.0", CLASSIC, "NAME.SEED.LOOPS"),
        ("prim.2.0", generate("prim", 9, 9, 3), "does not give this maze"),
        ("prim.2.0", generate("prim", 1, 102, 2), "at most 101 rows"),
    ],
)
def test_a_bad_build_is_refused_by_name(text, maze, cause):
    with pytest.raises(MazeError, match=f"The build '{text}' .*{cause}"):
        parse_build(text, maze)
