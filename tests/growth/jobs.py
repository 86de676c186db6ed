"""Every shape of input, with the reader or the checker that takes it."""

from contextlib import suppress
from functools import partial

from tests.growth import files, outputs, programs
from webapp.checking import check
from webapp.formats import read
from webapp.maze import MazeError


def attempt(work, *arguments):
    """A refusal is an answer too, and must come as quickly."""
    with suppress(MazeError):
        work(*arguments)


def reading(shape):
    return lambda size: partial(attempt, read, shape(size))


def checking(shape):
    return lambda size: partial(attempt, check, *shape(size))


# Each takes a size in characters, makes the input, and gives the work that is to be measured.
JOBS = {
    "maze files": {name: reading(shape) for name, shape in files.SHAPES.items()},
    "programs": {name: reading(shape) for name, shape in programs.SHAPES.items()},
    "outputs": {name: checking(shape) for name, shape in outputs.SHAPES.items()},
}
