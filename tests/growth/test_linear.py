"""The readers and the checker do work in proportion to their input.

Work is counted in lines of Python run, which no other load on the machine can change. That cannot
see inside a regular expression, so each input is also tried at a size at which a pattern that
backtracks would hang.
"""

import signal
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.growth.files import repeated
from tests.growth.jobs import JOBS, checking, reading
from webapp.maze import CLASSIC

SMALL, HANGS = 1_000, 70_000
PATIENCE = 10 * (HANGS / 120_000) ** 2
"""Seconds of this process's own CPU time. The slowest input needs under a third of that.

A pattern that backtracks takes time that grows with the square of the size, and so does this.
"""

PIECES = [
    *"01269#*.SE-+|,;:=()[]{}<>'\"\\/ \t\nxR→█，",
    *('""', '"1",', "1,", "1 ", "0 1\n", "(1,1)", "[0,1],", "->", "/*", "//", "'''", "\x1b["),
    *("maze", "maze = ", "int m[][] = {", "m[1][1] = 1;", "for ", "def f(", "start", "Path: "),
    *("down ", "no path", "Error", "row=1", "<svg "),
]
texts = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)


def lines_run(work):
    count = 0

    def trace(_frame, event, _argument):
        nonlocal count
        count += event == "line"
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


def finish(work):
    def give_up(*_):
        pytest.fail("It hangs. Does a pattern backtrack?")

    if not hasattr(signal, "setitimer"):
        pytest.skip("Only POSIX can stop a pattern that hangs.")
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        work()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def assert_linear(job):
    finish(job(HANGS))
    small, large = lines_run(job(SMALL)), lines_run(job(5 * SMALL))
    # The second term lets a small input be turned down at once, and a larger one be read.
    assert large <= 8 * small + 20 * 5 * SMALL


@pytest.mark.parametrize(
    "job",
    [pytest.param(job, id=f"{kind}: {name}") for kind in JOBS for name, job in JOBS[kind].items()],
)
def test_a_known_shape_takes_linear_work(job):
    assert_linear(job)


@settings(max_examples=15)
@given(texts, texts.filter(bool), texts)
def test_any_repeated_piece_takes_linear_work(before, piece, after):
    shape = repeated(piece, before, after)
    assert_linear(reading(shape))
    assert_linear(checking(lambda size: (CLASSIC, shape(size))))


def test_quadratic_work_is_noticed():
    def job(size):
        side = min(size, 5 * SMALL) // 10
        return lambda: [None for _ in range(side) for _ in range(side)]

    with pytest.raises(AssertionError):
        assert_linear(job)
