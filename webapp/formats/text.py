"""Bytes to text, within the size limit."""

from unicodedata import normalize

from charset_normalizer import from_bytes

from webapp.maze import MazeError
from webapp.translations import tr

MAX_BYTES = 8 * 1024 * 1024

# A maze looks like noise in any language, so a free guess among all encodings often goes wrong.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "gb18030"]

# What editors, chat apps and web pages put in place of plain characters.
PLAIN = (
    {"\r\n": "\n", "\r": "\n", "\N{FULLWIDTH COMMA}": ","}
    | {chr(ord("\N{FULLWIDTH DIGIT ZERO}") + digit): str(digit) for digit in range(10)}
    | dict.fromkeys("\xa0\u202f\u3000", " ")
    | dict.fromkeys("\ufeff\u200b\ufe0f\x1a", "")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2018\u2019", "'")
)

# A Chinese keyboard has a wide form of each character. Its colon stays, as a sign of prose in code.
WIDE = "".join(chr(code) for code in range(0xFF01, 0xFF5F) if chr(code) != "：")
NARROW = {wide: normalize("NFKC", wide) for wide in WIDE} | {"、": ",", "【": "[", "】": "]"}


def check_length(data: bytes | str) -> None:
    """Refuse a file or a paste past the size limit."""
    if len(data) > MAX_BYTES:
        raise MazeError(
            tr("This is larger than the limit of {size} MB.", size=MAX_BYTES // 1024**2)
        )


def decode_text(data: bytes) -> str:
    """The text that a file holds."""
    check_length(data)
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=100).best()
    if match is None or "\0" in str(match):
        raise MazeError(tr("This file is not plain text. Save it as text or CSV, in UTF-8."))
    return str(match)


def tidy(text: str) -> str:
    """The same text with one kind of line end, space and quote."""
    for fancy, plain in PLAIN.items():
        text = text.replace(fancy, plain)
    return text


def narrowed(text: str) -> str:
    """The same text as an English keyboard would have typed it."""
    for wide, narrow in NARROW.items():
        text = text.replace(wide, narrow)
    return text
