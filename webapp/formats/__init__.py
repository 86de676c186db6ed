"""Reading and writing maze files. `reading.read` shows how the parts fit together."""

from webapp.formats.exports import EXPORTS, Export
from webapp.formats.notations import ROLES
from webapp.formats.questions import Choice, Question, Role
from webapp.formats.reading import Reading, Symbol, read
from webapp.formats.text import MAX_BYTES, decode_text

__all__ = [
    "EXPORTS",
    "MAX_BYTES",
    "ROLES",
    "Choice",
    "Export",
    "Question",
    "Reading",
    "Role",
    "Symbol",
    "decode_text",
    "read",
]
