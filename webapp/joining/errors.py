"""The refusal to join."""

from pathlib import Path


class JoinError(Exception):
    """A fault in our own static files, never in a user's input."""

    def __init__(self, path: Path, line: int, reason: str) -> None:
        super().__init__(f"{path}:{line}: cannot be joined: {reason}.")
