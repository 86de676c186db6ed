"""Settings from the environment."""

import os

from webapp.maze import MazeError, quote


def number(name: str, default: int) -> int:
    """A setting that counts something, so it is 1 or more."""
    text = os.environ.get(name, str(default)).strip()
    if not text.isdecimal() or int(text) < 1:
        raise MazeError(f"{name} must be a whole number from 1 up, not {quote(text)}.")
    return int(text)
