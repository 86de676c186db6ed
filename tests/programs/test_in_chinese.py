"""Another language changes our words, and neither her texts nor what is found."""

import json

import pytest

from tests.chinese import english_in, readable
from tests.programs.recorded import recorded
from tests.programs.replay.played import studied, watched
from tests.programs.test_slips import PROGRAM
from webapp.programs.breaking import Hunt
from webapp.programs.replay import replay_of
from webapp.programs.watching import study
from webapp.runs.packing import pack
from webapp.translations import speaking


@pytest.mark.parametrize(
    "source",
    [
        "bug_wraps.py",
        "bug_forgets_left.py",
        "python/bug_no_wall_test.py",
        "python/strict_no_route.py",
        "python/left_hand_counted.py",
        PROGRAM.replace("== goal", "== list(goal)"),
        PROGRAM.replace("maze[row][col] = 2", "pass"),
    ],
    ids=lambda source: source[:30],
)
def test_the_same_is_found_and_no_english_is_left(source):
    english = studied(source)
    with speaking("zh"):
        chinese = study(english.recording)
        run = replay_of(chinese).run
        said = [str(text) for kind in run.kinds for text in (kind.says, kind.log)]
        said += [str(symbol.meaning) for symbol in run.view.legend.symbols.values()]
        said += [*chinese.notes, *(x.message for x in chinese.findings)]
        said.append(Hunt.begin(chinese).summary)
    assert english_in("\n".join(said)) == []
    assert [(x.name, x.line, x.cell, x.moment) for x in chinese.findings] == [
        (x.name, x.line, x.cell, x.moment) for x in english.findings
    ]
    assert run.moments == replay_of(english).run.moments


def test_a_step_of_two_halves_is_not_remembered_in_one_language():
    seen = study(recorded(PROGRAM))
    for language, says in [("zh", "向{detail}走到 {cell}。把它"), ("en", "to {cell}. Mark it")]:
        with speaking(language):
            assert any(
                says in kind["says"] for kind in json.loads(pack(replay_of(seen).run))["kinds"]
            )


def test_her_names_and_output_stay_though_they_equal_our_words():
    with speaking("zh"):
        last = watched(PROGRAM + "print('down')\nprint('The end')\n")[-1]
    assert last.output == ["True", "down", "The end"]
    assert "goal = (3, 3)" in last.calls[0][1]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("[[0] * 4] * 3", "[3 行 4 列]"),
        ("[(0, 0), (0, 1), (1, 1)]", "[(0, 0), … 另有 1 项, (1, 1)]"),
        ("{1, 2, 3}", "{3 项}"),
        ("10**99", "极大的数"),
        ("'3 rows of 4'", "'3 rows of 4'"),
        ("""("it's", "{3 items}")""", """("it's", '{3 items}')"""),
    ],
)
def test_a_recorders_words_in_a_value_are_translated_and_hers_are_not(value, shown):
    with speaking("zh"):
        assert watched(f"x = {value}\n")[-1].calls[0][1] == [f"x = {shown}"]


@pytest.mark.parametrize("wait", ["todo.get()", "todo.put(1); todo.put(2)"])
def test_a_recorders_reason_to_stop_is_translated(wait):
    with speaking("zh"):
        found = replay_of(study(recorded(f"import queue\ntodo = queue.Queue(1)\n{wait}\n")))
    assert "第 3 行会永远等下去" in found.findings
    assert english_in(readable(found.findings)) == []


def test_a_program_may_be_written_in_chinese():
    source = "# 走迷宫\n" + PROGRAM.replace("maze", "迷宫").replace("solve", "走") + "print('完')\n"
    with speaking("zh"):
        seen = study(recorded(source))
    assert (seen.maze.variable, seen.reached, seen.recording.output) == ("迷宫", True, "True\n完\n")
