"""A verdict is the same in every language, in all but its words."""

import random
from dataclasses import replace

import pytest

from tests.checking.assignments import assignment, backtrack, written
from tests.checking.runs import final_map, printed
from tests.checking.test_choosing import CORRECT, OVERFLOW, UNCLEAR, WRONG
from tests.chinese import english_in
from webapp.checking import Checker, UnclearError
from webapp.maze import CLASSIC, ORDERS
from webapp.translations import speaking


def judged(checker, text, language):
    """What was found, and the words for it."""
    with speaking(language):
        try:
            verdict = checker.check(text)
        except UnclearError as unclear:
            return places(unclear.candidates), unclear.in_full
        lines = {"judged": places(verdict.judged), "others": places(verdict.others)}
        words = " ".join([verdict.in_full, *map(str, verdict.notes)])
        return replace(verdict, reason="", doubt="", notes=(), **lines), words


def places(passages):
    return [(each.number, each.first, each.last) for each in passages]


def assert_only_the_words_differ(checker, text):
    found, words = judged(checker, text, "zh")
    assert found == judged(checker, text, "en")[0], text
    assert not english_in(words), words


def test_any_output_is_judged_alike():
    checker = Checker(CLASSIC)
    for text in [*CORRECT.values(), *WRONG.values(), *UNCLEAR.values(), OVERFLOW]:
        assert_only_the_words_differ(checker, text)


@pytest.mark.parametrize("seed", range(20))
def test_any_assignment_is_judged_alike(seed):
    maze, rules, goals = assignment(seed)
    route, dead_ends = backtrack(maze, goals, random.Random(seed).choice(ORDERS))
    listed, drawn = written(route, rules.notation), final_map(maze, route, dead_ends)
    checker = Checker(maze, rules)
    for text in (str(listed), str(route), printed(maze, drawn), "No path"):
        assert_only_the_words_differ(checker, text)
