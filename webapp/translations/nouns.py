"""Numbers with their nouns. A run's texts name these too, as in {depth:call}."""

from collections.abc import Callable

from webapp.translations import plural

NOUNS: dict[str, Callable[[int], str]] = {
    "call": lambda n: plural("{n} call", "{n} calls", n),
    "cell": lambda n: plural("{n} cell", "{n} cells", n),
    "column": lambda n: plural("{n} column", "{n} columns", n),
    "file": lambda n: plural("{n} file", "{n} files", n),
    "line": lambda n: plural("{n} line", "{n} lines", n),
    "maze": lambda n: plural("{n} maze", "{n} mazes", n),
    "move": lambda n: plural("{n} move", "{n} moves", n),
    "question": lambda n: plural("{n} question", "{n} questions", n),
    "route": lambda n: plural("{n} route", "{n} routes", n),
    "row": lambda n: plural("{n} row", "{n} rows", n),
    "second": lambda n: plural("{n} second", "{n} seconds", n),
    "step": lambda n: plural("{n} step", "{n} steps", n),
    "wall": lambda n: plural("{n} wall", "{n} walls", n),
}


def count(number: int, noun: str) -> str:
    """A number with its noun: 1 move, 1,920 moves."""
    return NOUNS[noun](number)
