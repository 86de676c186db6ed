"""The fields of JSON that /code posts, about a program's text or about its recording."""

import json
from typing import Any

from flask import request

from webapp.formats import ROLES, Role
from webapp.maze import MazeError
from webapp.translations import Phrase

UNREADABLE = Phrase(
    "The page sent something that the server cannot read. Reload it, and try again."
)


def json_field(name: str) -> Any:
    """A form's field that holds JSON, which keeps a text's line ends as they are."""
    try:
        return json.loads(request.form.get(name, "null"))
    except (ValueError, RecursionError):
        raise MazeError(UNREADABLE) from None


def roles_in(given: object) -> dict[str, Role]:
    """Symbols with their roles, as the page sent them."""
    if not isinstance(given, dict) or not all(role in ROLES for role in given.values()):
        raise MazeError(UNREADABLE)
    return given
