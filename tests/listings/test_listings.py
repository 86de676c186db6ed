"""What the page shows of each program."""

import re

import pytest

from tests.listings.programs import rules_of, text
from tests.mazes import muddied
from webapp.listings import LANGUAGES, PROGRAMS, listing, program, unmarked
from webapp.listings.edits import edited
from webapp.maze import CLASSIC
from webapp.mistakes import MISTAKES
from webapp.movement import EIGHT_STRICT, FOUR
from webapp.replayable import REPLAYABLE
from webapp.solver_runs import run_of
from webapp.solvers import SOLVERS
from webapp.trace import solve

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_solver = pytest.mark.parametrize("name", REPLAYABLE)


def shown_text(*args):
    return "\n".join(map(text, listing(*args)))


@every_language
@every_solver
def test_every_step_has_a_line_to_light(name, language):
    needed = {kind.line for kind in REPLAYABLE[name].kinds.values() if kind.line} | {"look"}
    if name == "recursive" or name in MISTAKES:
        needed.add("call")
    for movement in rules_of(name):
        assert needed <= {tag for line in listing(name, language, movement) for tag in line.tags}


@every_language
@every_solver
def test_a_look_lights_the_test_of_the_neighbour(name, language):
    for movement in rules_of(name):
        lines = listing(name, language, movement)
        tests = [x for x in lines if re.search(r"if .*is_?open\((?!cell)", text(x), re.I)]
        assert tests
        assert all(line.tags == ("look",) for line in tests)
        looks = [text(line) for line in lines if "look" in line.tags]
        assert {look.split()[0] for look in looks} <= {"if", "elif", "else", "&&"}
        assert any("corner(" in look.lower() for look in looks) == movement.strict


def test_a_look_that_finds_a_cut_corner_lights_those_lines():
    run = run_of(solve(CLASSIC, SOLVERS["bfs"], movement=EIGHT_STRICT), ["lines"])
    kinds = [run.kinds[number] for number in run.moments]
    assert {kind.line for kind in kinds if "cut the corner" in kind.says} == {"look"}


@every_language
@every_solver
def test_the_shown_lines_are_narrow_and_are_those_of_the_program(name, language):
    for movement in rules_of(name):
        shown = shown_text(name, language, movement)
        _, source = program(name, language, CLASSIC, "DRUL", movement)
        assert max(map(len, shown.splitlines())) <= 48
        assert " ".join(shown.split()) in " ".join(source.split())
        assert not re.search("@|The listing", source)
        assert not any("style=" in line.html for line in listing(name, language, movement))


@every_language
@every_solver
def test_a_listing_is_true_of_its_rule(name, language):
    for movement in rules_of(name):
        shown = shown_text(name, language, movement)
        _, source = program(name, language, CLASSIC, "DRUL", movement)
        sizes = re.findall(r"way < (\d)", source) + re.findall(r"(\d) \* CELLS", source)
        assert set(sizes) <= {str(len(movement.ways()))}
        has_the_test = re.search(r"^(def|bool|static boolean) cuts_?corner", shown, re.I | re.M)
        assert bool(has_the_test) == movement.strict


@every_language
def test_every_edit_still_finds_its_line_in_some_program(language):
    """An edit skips a program that lacks its text, so a reworded line would lose it in silence."""
    rules, costs = LANGUAGES[language].rules, LANGUAGES[language].costs
    written = [path.read_text("utf-8") for path in (PROGRAMS / language).glob("*.*")]
    downloads = [unmarked(name, language) for name in ("dijkstra", "astar")]
    for sources, edits in [
        (written, rules.edits(EIGHT_STRICT)),
        *(([source], costs.edits(muddied(CLASSIC), FOUR)) for source in downloads),
    ]:
        for edit in edits:
            before, sources = sources, [edited(source, [edit]) for source in sources]
            assert sources != before, edit.old


@every_language
def test_dijkstra_is_a_star_without_the_distance(language):
    a_star, dijkstra = (shown_text(name, language) for name in ("astar", "dijkstra"))
    assert dijkstra == a_star.replace("distance(START)", "0").replace(" + distance(near)", "")


@every_language
@every_solver
def test_only_a_mistake_has_faulty_lines(name, language):
    for movement in rules_of(name):
        lines = listing(name, language, movement)
        assert any(line.faulty for line in lines) == (name in MISTAKES)
        if faults := LANGUAGES[language].faults.get(name):
            assert [line.fix for line in lines if line.faulty] == [fault.right for fault in faults]
        assert all(line.faulty == bool(line.fix) for line in lines)


@pytest.mark.parametrize("name", MISTAKES)
def test_the_fixes_mend_a_mistake(name):
    maze = MISTAKES[name].maze
    _, source = program(name, "python", maze, "DRUL")
    for line in listing(name, "python"):
        if line.faulty:
            source = source.replace(text(line).strip(), line.fix)
    variables = {"print": lambda *_: None}
    exec(source, variables)
    mended = bytes(digit for row in variables["maze"] for digit in row)
    assert mended == solve(maze, SOLVERS["recursive"]).final
