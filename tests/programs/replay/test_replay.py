import re

import pytest

from tests.programs.replay.played import PROGRAMS, played, studied, watched
from webapp.formats import read
from webapp.listings import program
from webapp.maze import DEFAULT_ORDER, MazeError
from webapp.mistakes import MISTAKES
from webapp.programs.events import Line
from webapp.programs.replay import replay_of, saved_page

MAZE = """\
maze = [[1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 0, 1],
        [1, 0, 1, 1, 0, 1],
        [1, 0, 1, 0, 0, 1],
        [1, 1, 1, 1, 1, 1]]
"""
UNTOUCHED = ["111111", "100001", "101101", "101001", "111111"]
SOLVED = "111111/122221/131121/131621/111111"
RECURSION = """\
def walk(r, c, came):
    if maze[r][c] == 1 or {seen}:
        return False
    if (r, c) == (3, 3):
        return True
    {mark}
    for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if (a, b) != came and walk(a, b, (r, c)):
            return True
    {back}
    return False
visited, seen = [[False] * 6 for _ in range(5)], set()
walk(1, 1, None)
"""
LOOP = """\
import heapq
def around(r, c):
    found = []
    for cell in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if maze[cell[0]][cell[1]] == 0:
            found.append(cell)
    return found
todo, came = [(1, 1)], {{(1, 1): None}}
while todo:
    {take}
    if here == (3, 3):
        break
    for near in around(*here):
        if near not in came:
            came[near] = here
            {put}
"""
QUEUE = MAZE + LOOP.format(take="here = todo.pop(0)", put="todo.append(near)")


@pytest.mark.parametrize(
    ("seen", "mark", "back", "colours"),
    [
        ("maze[r][c]", "maze[r][c] = 2", "maze[r][c] = 3", SOLVED),
        ("maze[r][c]", "maze[r][c] = 1", "pass", SOLVED),
        ("visited[r][c]", "visited[r][c] = True", "pass", SOLVED),
        ("(r, c) in seen", "seen.add((r, c))", "pass", SOLVED),
        ("False", "pass", "pass", SOLVED),
        ("maze[r][c]", "maze[r][c] = 2", "maze[r][c] = 0", SOLVED.replace("3", "0")),
        (
            "visited[r][c]",
            "visited[r][c] = True",
            "visited[r][c] = False",
            SOLVED.replace("3", "0"),
        ),
        ("(r, c) in seen", "seen.add((r, c))", "seen.remove((r, c))", SOLVED.replace("3", "0")),
    ],
)
def test_the_colours_are_ours_and_the_texts_hers_however_she_marks(seen, mark, back, colours):
    source = MAZE + RECURSION.format(seen=seen, mark=mark, back=back)
    last = watched(source + "for row in maze: print(*row, sep='')\n")[-1]
    assert (last.colours, last.texts) == (colours, last.output)


def test_a_step_is_what_happens_to_a_cell_and_it_opens_at_the_search():
    replayed = replay_of(studied("mark_the_grid.py"))
    steps = [each for each in played(replayed.run) if each.pace == "step"]
    assert (steps[0].line, steps[0].texts, replayed.opens_at) == (1, UNTOUCHED, 2)
    assert [(each.says, each.head) for each in steps[1:5]] == [
        ("The search begins at (1,1). Mark it with 2.", (1, 1)),
        ("Go down to (2,1). Mark it with 2.", (2, 1)),
        ("Go down to (3,1). Mark it with 2.", (3, 1)),
        ("Mark (3,1) with 3. Go back to (2,1): the call returns False.", (2, 1)),
    ]
    assert steps[-1].says == "The program has ended. It reached the goal."
    assert "Nothing went wrong" in replayed.findings
    named = [(symbol.text, symbol.colour) for symbol in replayed.run.view.legend.symbols.values()]
    assert named == [("0", 0), ("1", 1), ("2", 2), ("3", 3), ("2", 6)]


def test_every_line_has_a_moment_that_says_what_it_did():
    seen = studied("mark_the_grid.py")
    shown = list(played(replay_of(seen).run))
    lit = iter(each.line for each in shown)
    assert all(event.line in lit for event in seen.recording.events if isinstance(event, Line))
    said = {(each.line, each.says) for each in shown}
    assert (10, "Look down: (4,1) holds 1, which is wall.") in said
    assert (20, "Print “1 3 1 1 2 1”.") in said


@pytest.mark.parametrize(
    ("take", "put", "caption"),
    [
        ("here = todo.pop(0)", "todo.append(near)", "oldest first"),
        ("here = todo.pop()", "todo.append(near)", "newest first"),
        ("here = heapq.heappop(todo)", "heapq.heappush(todo, near)", "as added"),
    ],
)
def test_a_panel_claims_only_the_order_that_it_has_and_neighbours_get_none(take, put, caption):
    room = MAZE.replace("[1, 0, 1, 1, 0, 1]", "[1, 0, 0, 0, 0, 1]")
    panels = replay_of(studied(room + LOOP.format(take=take, put=put))).run.view.panels
    assert [(x.title, x.caption) for x in panels[1:-1]] == [("todo", caption), ("came", "as added")]


def test_a_queue_is_shown_as_she_would_print_it_and_its_cells_are_outlined():
    source = QUEUE.replace("while todo:\n", "while todo:\n    print(todo)\n")
    prints = [x for x in played(replay_of(studied(source)).run) if x.says.startswith("Print")]
    assert len(prints) == 9
    for shown in prints:
        assert f"[{', '.join(shown.panels['todo'])}]" == shown.output[-1]
        assert set(map(str, shown.outlined)) == set(shown.panels["todo"])


def test_a_list_that_is_replaced_by_its_rest_is_one_panel():
    steps = watched("python/frontier_class.py", arguments=["maze.txt"], files={
        "maze.txt": (PROGRAMS / "python/frontier_class.txt").read_text()
    })  # fmt: skip
    assert any(step.outlined for step in steps)
    assert not any(step.head in step.outlined for step in steps)


def test_a_route_drawn_afterwards_stands_out():
    drawing = "while here:\n    maze[here[0]][here[1]] = '*'\n    here = came[here]\n"
    last = watched(QUEUE + drawing)[-1]
    assert (last.colours, last.texts[1:4]) == (SOLVED, ["1****1", "1011*1", "101**1"])


def test_distances_are_the_small_numbers():
    source = QUEUE + "            far[near[0]][near[1]] = far[here[0]][here[1]] + 1\n"
    numbers = watched("far = [[0] * 6 for _ in range(5)]\n" + source)[-1].numbers
    assert (numbers[3, 1], numbers[3, 3], len(numbers)) == (2, 6, 8)


def test_a_row_that_is_replaced_changes_the_board():
    change = "maze[r] = maze[r][:c] + [2] + maze[r][c + 1 :]"
    last = watched(MAZE + RECURSION.format(seen="maze[r][c]", mark=change, back="pass"))[-1]
    assert last.texts[1:4] == ["122221", "121121", "121021"]


def test_words_are_shortened_and_the_legend_explains_them():
    words = "maze = [['WALL' if x else 'WAY' * 2 for x in row] for row in maze]\n"
    search = RECURSION.format(seen="False", mark="pass", back="pass").replace("== 1", "== 'WALL'")
    symbols = replay_of(studied(MAZE + words + search)).run.view.legend.symbols.values()
    named = [(symbol.text, symbol.meaning) for symbol in symbols]
    assert named[:3] == [("WAY", "road (WAYWAY)"), ("WAL", "wall (WALL)"), ("WAY", "on the way")]


@pytest.mark.parametrize("name", ["bug_wraps.py", "bug_forgets_left.py", "python/bug_syntax.py"])
def test_a_findings_button_leads_to_a_step_that_says_it(name):
    seen = studied(name)
    replayed, [finding] = replay_of(seen), seen.findings
    [step] = re.findall(r'data-goes-to="(\d+)"', replayed.findings)
    shown = [each for each in played(replayed.run) if each.pace == "step"][int(step) - 1]
    assert (shown.says, shown.line, shown.cell) == (finding.message, finding.line, finding.cell)
    assert "Nothing went wrong" not in replayed.findings


def test_with_no_maze_each_line_is_a_step_and_output_grows_in_pieces():
    source = "for n in range(2):\n    print(n, end=' ')\nprint('a\\n\\nb')\n"
    steps = watched(source)
    assert [step.output for step in steps if step.line == 2] == [["0 "], ["0 1 "]]
    assert (steps[-1].output, steps[-1].calls) == (["0 1 a", "", "b"], [("program.py", ["n = 1"])])
    page = saved_page(studied(source))
    assert b"No maze was seen" in page
    with pytest.raises(MazeError, match="has no maze"):
        read(page)


def test_several_files_stand_in_one_listing_each_with_its_own_numbers():
    run = replay_of(studied("import aid\naid.f()", files={"aid.py": "def f():\n    pass\n"})).run
    lines = run.view.sources["python"]
    assert [line.heading for line in lines[:4]] == ["program.py", "", "aid.py", ""]
    assert [line.number for line in lines[:4]] == [1, 2, 1, 2]
    assert 4 in run.facts["line"]


def test_only_the_first_rounds_of_an_endless_search_are_worth_watching():
    run = replay_of(studied("python/bug_never_marks_recursion.py")).run
    assert run.worth_watching < 40 < sum(run.kinds[kind].pace == "step" for kind in run.moments)


def test_a_classic_mistake_is_told_once_as_being_about_our_legend():
    mistake = MISTAKES["no-dead-ends"]
    _, source = program(mistake.solver.name, "python", mistake.maze, DEFAULT_ORDER)
    findings = replay_of(studied(source)).findings.striptags()
    assert "in our legend" in findings
    assert (findings.count(mistake.solver.title), findings.count(mistake.fix)) == (1, 1)
