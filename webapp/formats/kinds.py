"""Files that do not open: each is named for what it is, with what to do."""

import re

from webapp.maze import MazeError
from webapp.translations import Phrase, sentences

COPY = Phrase("Copy the maze out of it and paste it, or save it as plain text.")
UNPACK = Phrase("Unpack it, and open the maze's own file.")
AS_PNG = Phrase("Save it as PNG, and open that.")
ZIP = rb"PK\x03\x04.*?"
"""Office files are zip archives, which the names inside them tell apart."""

# A pattern for the start of the file, what it is, and what to do. The first that matches is used.
OTHER_KINDS = {
    rb"<svg[^>]*+>\s*+<title>(?:A maze of |\d+\xc3\x97\d+ )": (
        Phrase(
            "This is an SVG picture from Mazetrace, which is for printing and does not open again."
        ),
        Phrase("Open the maze's link, or export it as a PNG image."),
    ),
    rb"(?><[?!][^>]*+>\s*+)*+<svg\b": (Phrase("This is an SVG picture."), AS_PNG),
    rb"\{\\rtf": (Phrase("This is a rich text (RTF) document."), COPY),
    rb"%PDF-": (
        Phrase("This is a PDF document."),
        Phrase("Paste the maze from it, or open a screenshot of the maze."),
    ),
    ZIP + rb"(?:word/document|opendocument\.text)": (
        Phrase("This is a Word or Writer document."),
        COPY,
    ),
    ZIP + rb"(?:xl/work|opendocument\.spreadsheet)": (
        Phrase("This is a spreadsheet."),
        Phrase("Save the sheet as CSV, or copy its cells and paste them."),
    ),
    ZIP + rb"(?:ppt/slide|opendocument\.presentation)": (Phrase("This is a slide show."), COPY),
    rb"PK(?:\x03\x04|\x05\x06)": (Phrase("This is a zip archive."), UNPACK),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": (Phrase("This is an archive."), UNPACK),
    rb"\xd0\xcf\x11\xe0": (
        Phrase("This is an old Word or Excel file."),
        Phrase("Save it as plain text or CSV."),
    ),
    rb"II\*\0|MM\0\*": (Phrase("This is a TIFF picture."), AS_PNG),
    rb"\0...ftyp(?:hei|mif1|avif)": (Phrase("This is a HEIC or AVIF picture."), AS_PNG),
    rb"\x93NUMPY": (
        Phrase("This is a NumPy array."),
        Phrase("Write it with numpy.savetxt, and open that."),
    ),
    rb"\xca\xfe\xba\xbe|\x7fELF|MZ.\0": (
        Phrase("This is a compiled program."),
        Phrase("Open its source code."),
    ),
}
MARKUP = (Phrase("This is a web page (HTML) or XML, with no maze that can be read as it is."), COPY)
TAG = re.compile(
    r"\s*+<(?:!doctype|!--|\?xml|html|head|body|meta|table|div|pre|svg)", re.IGNORECASE
)
ENOUGH = 64 * 1024


def refuse_other_kinds(data: bytes | str) -> None:
    """Raise MazeError if a file or a paste is of a kind that is known not to open."""
    head = data[:ENOUGH].encode(errors="replace") if isinstance(data, str) else data[:ENOUGH]
    head = head.removeprefix(b"\xef\xbb\xbf").lstrip()
    for pattern, (kind, advice) in OTHER_KINDS.items():
        if re.match(pattern, head, re.DOTALL):
            raise MazeError(sentences(kind, advice))


def is_markup(text: str) -> bool:
    """Whether a text begins as HTML or XML does."""
    return bool(TAG.match(text))
