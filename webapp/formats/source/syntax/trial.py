"""Parse standard input once, under limits, to learn whether that is safe.

On some nonsense, tree-sitter takes time and memory that grow with the square of its length, in a
step that cannot be interrupted. So `parsing.py` starts this file as a process of its own first.
"""

import sys
from contextlib import suppress
from importlib import import_module

from tree_sitter import Language, Parser, Tree


def parse(language: str, code: bytes) -> Tree:
    """The syntax tree of some code."""
    return Parser(Language(import_module(f"tree_sitter_{language}").language())).parse(code)


def limit(size: int) -> None:
    """Allow this process what real code of a size needs, several times over."""
    if sys.platform == "win32":
        return
    import resource

    for kind, most in (
        (resource.RLIMIT_AS, 100_000_000 + 250 * size),
        (resource.RLIMIT_CPU, 1 + size // 200_000),
        (resource.RLIMIT_CORE, 0),
    ):
        # A lower limit may be in force already.
        with suppress(ValueError):
            resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    given = sys.stdin.buffer.read()
    limit(len(given))
    parse(sys.argv[1], given)
