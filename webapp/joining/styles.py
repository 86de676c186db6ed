"""Join stylesheets into one, by writing each in the place of its import. Comments are left out."""

import re
from pathlib import Path

from webapp.joining.errors import JoinError

# Nothing inside a comment or a string is taken for a rule. A comment between two words may be all
# that parts them, so only one with space before it is left out.
PIECES = re.compile(
    r"""
      (?P<comment>(?<!\S)/\*.*?\*/) | /\*.*?\*/ | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    | @import\ "(?P<name>[^"]+)";\n?
    | (?P<other_import>@import)
    | (?P<first_only>@charset|@namespace)
    | (?P<address>url\((?!\s*["']?(?:\#|data:)) | image-set\()
    | (?P<block>\{)
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
REFUSED = {
    "other_import": 'write an import as @import "./name.css"; with no condition or layer',
    "first_only": "this rule counts only at the top of a file",
    "address": "this address would be read from another folder",
}


def join_styles(path: Path) -> str:
    """The stylesheet after all that it imports."""
    return _with_imports(path, {path})


def _with_imports(path: Path, seen: set[Path]) -> str:
    text = path.read_text(encoding="utf-8")
    rules_have_begun = False

    def refusal(piece: re.Match[str], reason: str) -> JoinError:
        return JoinError(path, text.count("\n", 0, piece.start()) + 1, reason)

    def rewrite(piece: re.Match[str]) -> str:
        nonlocal rules_have_begun
        if piece.lastgroup in REFUSED:
            raise refusal(piece, REFUSED[piece.lastgroup])
        if piece["comment"]:
            return ""
        if piece["block"]:
            rules_have_begun = True
        if not (name := piece["name"]):
            return piece[0]
        target = (path.parent / name).resolve()
        if rules_have_begun:
            raise refusal(piece, "a browser ignores an import that comes after a rule")
        if name.startswith("/") or not target.is_file():
            raise refusal(piece, f"{name} is not the relative path of a file")
        if target in seen:
            raise refusal(piece, f"{name} is imported twice, and its place decides which rule wins")
        seen.add(target)
        return _with_imports(target, seen)

    return PIECES.sub(rewrite, text)
