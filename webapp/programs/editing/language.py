"""Tell Python from the Java and C that students paste by mistake."""

import ast
import re
import warnings
from typing import Literal

Language = Literal["python", "java", "c"]

LONGEST_PARSED = 200_000
"""Characters. A syntax tree takes some hundred times the memory of its text."""
FILE_NAME = "<her program>"
# Such things as an unknown escape in a string are for her to hear of, not for the server's log.
warnings.filterwarnings("ignore", module=FILE_NAME)

LONG_STRING = re.compile(r"""("{3}|'{3}).*?\1""", re.DOTALL)
SIGNS: dict[Language, str] = {
    "java": r"import java\w?\.|package [\w.]+;|(public|private|static) [^=\n]{0,200}"
    r"(class |\[\] ?\[\]|String|boolean)|System\.out\.|\w+ ?\[\] ?\[\] \w+ ?=",
    "c": r"# ?include ?[<\"]|using namespace |printf ?\(.*;"
    r"|(static |const )?(int|void|bool|char) \w+ ?[(\[]",
}
"""How a line begins in each language, and never in Python. The first that is found wins."""


def parse_python(source: str) -> ast.Module | None:
    """The syntax tree, or None if the text has an error or is too long."""
    if len(source) > LONGEST_PARSED:
        return None
    try:
        return ast.parse(source, FILE_NAME)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def language_of(source: str) -> Language:
    """Python, unless it cannot be. Python with an error, or with a line of Java in it, still is."""
    if parse_python(source):
        return "python"
    lines = [line.strip() for line in LONG_STRING.sub("", source[:LONGEST_PARSED]).split("\n")]
    like_python = sum(bool(re.match(r"(def|for|while|if|elif) .*:$", line)) for line in lines)
    like_c = sum(bool(re.search(r"(;|\) ?\{)( *+//.*)?$", line[:200])) for line in lines)
    if like_c > 3 * like_python:
        for language, sign in SIGNS.items():
            if any(re.match(sign, line[:200]) for line in lines):
                return language
    return "python"
