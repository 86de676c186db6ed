"""What the common functions and methods of the four languages do. Any other gives UNKNOWN."""

# Importing the first three adds their functions to the library.
from webapp.formats.source.following.library import asking, changing, making  # noqa: F401
from webapp.formats.source.following.library.calling import Call, call_library

__all__ = ["Call", "call_library"]
