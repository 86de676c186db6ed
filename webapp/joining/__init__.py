"""Join a script or a stylesheet with all that it imports, so that a page needs one of each.

The joined text must do what the separate files would. Whatever would not is refused, with one gap:
a top-level name that hides a global is missed in a module that also has a local of that name.
"""

from pathlib import Path

from webapp.joining.errors import JoinError
from webapp.joining.scripts import join_script
from webapp.joining.styles import join_styles

__all__ = ["JoinError", "join"]

JOINERS = {".js": join_script, ".css": join_styles}


def join(path: Path) -> str:
    """The file with its imports written in. A script is still a module. May raise JoinError."""
    return JOINERS[path.suffix](path.resolve())
