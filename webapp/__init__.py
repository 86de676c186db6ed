"""Mazetrace: draw a maze, watch a search backtrack through it, and share it by its link."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]

PACKAGE = Path(__file__).parent
# A wheel holds static/ and templates/ inside the package; a checkout holds them beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
# Pyodide and the editor, which scripts/runtime.py fetches. The folder may be absent.
RUNTIME = ROOT / "static" / "runtime"


def create_app() -> "Flask":
    """The WSGI application. Its settings come from the environment: see docs/running.md."""
    # Python runs this file before any module of the package, and most of them need no Flask.
    from webapp.app import build_app
    from webapp.memory import share_one_pool

    share_one_pool()
    return build_app()
