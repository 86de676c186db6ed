"""Parse code with the grammar that fits it best."""

import re
import subprocess
import sys
from functools import partial

from tree_sitter import Node as Syntax

# Importing the lower_ modules adds their rules to the lowering.
from webapp.formats.source.syntax import (  # noqa: F401
    lower_declarations,
    lower_expressions,
    lower_python,
    lower_statements,
    trial,
)
from webapp.formats.source.syntax.lowering import Lowering
from webapp.formats.source.syntax.program import Program
from webapp.formats.source.syntax.tables import PROSE, without

LANGUAGES = ("python", "java", "javascript", "cpp")
"""On a tie the earlier wins. The grammar of C++ reads C too."""
HARMLESS = 1500
"""Characters that are too few to do harm, whatever they are."""
LONG = 50_000
"""Characters past which only the two likeliest grammars are tried."""
TRIAL_SECONDS = 10


def parse_program(code: str) -> Program | None:
    """The program in a text, or None if it is too tangled to parse."""
    texts = {mark: PROSE.sub("", without(code, (mark,))) for mark in "#/"}
    texts["/"] = _with_java_arrays(texts["/"])
    text_in = {language: texts["#" if language == "python" else "/"] for language in LANGUAGES}
    languages = list(LANGUAGES)
    if len(code) > HARMLESS:
        languages.sort(key=lambda each: _errors(_parse(each, text_in[each].lstrip()[:HARMLESS])))
    roots = {}
    for language in languages[: 2 if len(code) > LONG else None]:
        if root := _parse(language, text_in[language]):
            roots[language] = root
            if not root.has_error:
                break
    if not roots:
        return None
    language = min(roots, key=lambda each: _errors(roots[each]))
    lower = Lowering(language, partial(_parse, language))
    return Program(lower(roots[language]), language, roots[language].has_error)


def _with_java_arrays(code: str) -> str:
    """C# reads well enough as Java, once `int[,]` and `maze[r, c]` have two pairs of brackets."""
    if not re.search(r"\w ?\[, ?\]", code):
        return code
    return re.sub(r"(?<=\w) ?\[([^][,\n]*+),([^][,\n]*+)\]", r"[\1][\2]", code)


def _parse(language: str, code: str) -> Syntax | None:
    data = code.encode(errors="replace") + b"\n"
    if len(code) > HARMLESS:
        # -P keeps the folder of the script, and so any file beside it, from being imported.
        command = [sys.executable, "-P", trial.__file__, language]
        try:
            subprocess.run(
                command, input=data, capture_output=True, timeout=TRIAL_SECONDS, check=True
            )
        except (subprocess.SubprocessError, OSError):
            return None
    return trial.parse(language, data).root_node


def _errors(root: Syntax | None) -> int:
    """How many tokens are missing, or found no place."""
    count, waiting = 0, [root] if root else []
    while waiting:
        syntax = waiting.pop()
        count += syntax.is_missing + syntax.is_error * (1 + syntax.child_count)
        waiting += [each for each in syntax.children if each.has_error]
    return count
