"""Parse code with the grammar that fits it best, within limits."""

import re
import time
from functools import cache, partial
from importlib import import_module

from tree_sitter import Language, Parser
from tree_sitter import Node as Syntax

# Importing these two adds their rules to the lowering.
from webapp.formats.source.syntax import lower_declarations, lower_python  # noqa: F401
from webapp.formats.source.syntax.lowering import Lowering
from webapp.formats.source.syntax.program import Program
from webapp.formats.source.syntax.tables import without

LANGUAGES = ("python", "java", "javascript", "cpp")
"""On a tie the earlier wins. The grammar of C++ reads C too."""
SAMPLE = 20_000
"""Characters by which the language is told."""
CHUNK = 256
MAX_FORKS = 300


def parse_program(code: str) -> Program | None:
    """The program in a text, or None if it is too tangled to parse."""
    trials: dict[str, tuple[int, Syntax]] = {}
    for language in LANGUAGES:
        if root := _parse(language, code[:SAMPLE]):
            trials[language] = _errors(root), root
            if not root.has_error:
                break
    if not trials:
        return None
    language = min(trials, key=lambda each: trials[each][0])
    root = trials[language][1] if len(code) <= SAMPLE else _parse(language, code)
    if root is None:
        return None
    return Program(Lowering(language, partial(_parse, language))(root), language, root.has_error)


@cache
def _grammar(language: str) -> Language:
    return Language(import_module(f"tree_sitter_{language}").language())


def _parse(language: str, code: str) -> Syntax | None:
    """Recovery from errors can take quadratic time, so the parser's is held to a linear share."""
    code = without(code, ("#",) if language == "python" else ("/",))
    if language != "python" and _has_endless_statement(code):
        return None
    data = code.encode(errors="replace") + b"\n"
    deadline = time.thread_time() + 0.1 + len(data) * 5e-6

    def is_late(*_: object) -> bool:
        return time.thread_time() > deadline

    def read(at: int, _: object) -> bytes:
        return b"" if is_late() else data[at : at + CHUNK]

    try:
        tree = Parser(_grammar(language)).parse(read, progress_callback=is_late)
    except ValueError:
        return None
    return None if is_late() else tree.root_node


def _has_endless_statement(code: str) -> bool:
    """At each < or * the parser may keep two readings. It cannot be stopped as it lists them."""
    statements = re.split(r"[;{}]", without(code, ('"', "'", "`")))
    return any(sum(map(each.count, "<>*&(")) > MAX_FORKS for each in statements)


def _errors(root: Syntax) -> int:
    """How many tokens are missing, or found no place."""
    count, waiting = 0, [root]
    while waiting:
        syntax = waiting.pop()
        count += syntax.is_missing + syntax.is_error * (1 + syntax.child_count)
        waiting += [each for each in syntax.children if each.has_error]
    return count
