"""In Chinese, a run has other words and the same steps."""

import json
import re

import pytest

from tests.chinese import readable
from tests.listings.programs import rules_of, text
from tests.mazes import drawn, muddied
from webapp import trace
from webapp.building import Build, parse_build, program_of_build, run_of_build
from webapp.generators import GENERATORS, PERFECT, generate
from webapp.listings import LANGUAGES, listing, program
from webapp.maze import CLASSIC, MazeError
from webapp.mistakes import MISTAKES
from webapp.movement import EIGHT, FOUR, MOVEMENTS
from webapp.replayable import REPLAYABLE
from webapp.runs.packing import pack
from webapp.solver_runs import LAYERS, run_of
from webapp.solvers import FAMILIES
from webapp.templating import render
from webapp.translations import BLANK, speaking

NAMES = {
    *("A", "C", "Dijkstra", "Java", "Kruskal", "Prim", "Python", "Wilson"),
    *("IndexError", "carve", "else", "explore", "false", "if", "solve", "true"),
}
READ = {
    *("log", "says", "text", "texts", "title", "caption"),
    *("meaning", "at_end", "outline", "parent", "number", "facing"),
    *("asks", "holds", "rival", "other", "back", "not_back"),
}
"""The parts of a packed run that a student reads."""


def english_words(*texts):
    """Even one word alone, since a legend's entry or a title may be no more."""
    prose = BLANK.sub(" ", " ".join(map(str, texts)))
    return set(re.findall("[A-Za-z]+", prose)).difference(NAMES)


def parted(packed):
    """A packed run without what is read, and what is read."""
    read = []

    def without_words(part):
        is_of_facts = "cell" in part and "op" not in part  # A fact too may be called "facing".
        for key in () if is_of_facts else sorted(part.keys() & READ):
            read.append(json.dumps(part.pop(key), ensure_ascii=False))
        return part

    return json.loads(packed, object_hook=without_words), " ".join(read)


def assert_only_the_words_differ(make_run):
    steps, english = parted(pack(make_run()))
    with speaking("zh"):
        run = make_run()
        same_steps, chinese = parted(pack(run))
        assert not english_words(chinese, *dict(run.view.tabs).values())
    assert same_steps == steps
    assert sorted(BLANK.findall(chinese)) == sorted(BLANK.findall(english))


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(trace, "STEP_BUDGET", 200)


@pytest.mark.parametrize("name", REPLAYABLE)
def test_a_solver_is_told_in_chinese(name):
    solver = REPLAYABLE[name]
    for rule in MOVEMENTS.values():
        assert_only_the_words_differ(
            lambda rule=rule: run_of(trace.solve(CLASSIC, solver, movement=rule), LAYERS)
        )


@pytest.mark.parametrize("name", PERFECT)
def test_a_build_is_told_in_chinese(name):
    for build in Build(name, 7, 7, 1, 0), Build(name, 7, 7, 1, 100):
        assert_only_the_words_differ(lambda build=build: run_of_build(build))
        with speaking("zh"):
            result = readable(render("partials/built.html", build=build, solvable=True))
            assert not english_words(build.title, build.recipe, result)
            assert program_of_build(build)[1].isascii()


@pytest.mark.parametrize("name", REPLAYABLE)
def test_a_result_is_in_chinese(name):
    mazes = [
        muddied(CLASSIC),
        drawn("S#E"),
        drawn("..../.S../...E"),
        drawn("S..../...../..E../....."),
    ]
    for maze in {CLASSIC, *mazes, *(mistake.maze for mistake in MISTAKES.values())}:
        for rule in FOUR, EIGHT:
            solved = trace.solve(maze, REPLAYABLE[name], movement=rule)
            with speaking("zh"):
                assert not english_words(readable(render("partials/result.html", trace=solved)))


def test_the_menus_are_in_chinese():
    with speaking("zh"):
        assert not english_words(*FAMILIES)
        for each in *REPLAYABLE.values(), *GENERATORS.values(), *MOVEMENTS.values():
            assert not english_words(each.title, each.about)
        for solver in REPLAYABLE.values():
            assert not english_words(solver.looking)
        for mistake in MISTAKES.values():
            assert not english_words(mistake.symptom, mistake.fix)
        for movement in MOVEMENTS.values():
            assert not english_words(movement.proviso)


@pytest.mark.parametrize(
    ("refused", "named"),
    [
        (lambda: generate("?", 5, 5, 1), GENERATORS),
        (lambda: generate("prim", 5, 5, -1), []),
        (lambda: generate("prim", 5, 5, 1, 101), []),
        (lambda: parse_build("?", CLASSIC), [*PERFECT, "NAME", "SEED", "LOOPS"]),
        (lambda: parse_build("prim.1.0", CLASSIC), ["prim"]),
        (lambda: parse_build("prim.1.0", drawn("S" + "." * 101 + "E")), ["prim"]),
    ],
)
def test_a_build_is_refused_in_chinese(refused, named):
    with speaking("zh"), pytest.raises(MazeError) as refusal:
        refused()
    assert english_words(refusal.value) == set(named)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_listing_has_chinese_comments_and_its_download_has_not(language):
    comment = re.compile(r'(?:#|""").*' if language == "python" else r"/[/*].*")
    shown = [(name, rule) for name in REPLAYABLE for rule in rules_of(name)]
    builds = [(name, FOUR) for name in PERFECT if language == "python"]
    for name, rule in shown + builds:
        english = listing(name, language, rule)
        with speaking("zh"):
            chinese = listing(name, language, rule)
            assert name in PERFECT or program(name, language, CLASSIC, "DRUL", rule)[1].isascii()
        for before, line in zip(english, chinese, strict=True):
            assert not english_words(*comment.findall(text(line)), *comment.findall(line.fix or ""))
            assert comment.sub("", text(line)) == comment.sub("", text(before))
            assert (line.tags, line.fix) == (before.tags, before.fix)
