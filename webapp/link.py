"""Maze ⇄ link code. The format is in docs/links.md; static/js/link.js writes the same codes."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc_hqx
from collections.abc import Mapping
from urllib.parse import urlencode

from webapp.maze import DEFAULT_ORDER, Maze, MazeError, check_size
from webapp.translations import Phrase, tr

NEWEST_FORMAT = 2
"""Format 1 has one layer of bits, the walls. Format 2 has a second, the mud."""
LONGEST_QUERY = 2000
DEFAULTS: Mapping[str, object] = {"solver": "recursive", "order": DEFAULT_ORDER, "moves": "4"}

HEADER = re.compile(r"([12])\.(\d{1,7})x(\d{1,7})\.(\d{1,7})\.(\d{1,7})\.", re.ASCII)
CHECK_DIGITS = 4
TO_TEXT = bytes.maketrans(b"\0\1", b"01")
FROM_TEXT = bytes.maketrans(b"01", b"\0\1")

CUT_SHORT = Phrase("The maze in this link is cut short. Copy the whole link, or ask for it again.")
CHANGED = Phrase(
    "The maze in this link is damaged: some characters have changed. Ask for it again."
)


def encode(maze: Maze) -> str:
    """The one code of this maze."""
    layers = [_as_text(layer) for layer in (maze.walls, maze.mud) if layer]
    ends = f"{maze.index(maze.start)}.{maze.index(maze.goal)}"
    body = f"{len(layers)}.{maze.rows}x{maze.cols}.{ends}.{'.'.join(layers)}"
    return body + _checksum(body)


def decode(code: str) -> Maze:
    """The maze that a code holds. Any code that `encode` would not write is refused."""
    header = HEADER.match(code)
    if not header:
        raise MazeError(_why_no_header(code))
    layers, rows, cols, start, goal = map(int, header.groups())
    check_size(rows, cols)
    letters = ((rows * cols + 7) // 8 * 8 + 5) // 6
    if len(code) < header.end() + layers * (letters + 1) - 1 + CHECK_DIGITS:
        raise MazeError(CUT_SHORT)
    body, check = code[:-CHECK_DIGITS], code[-CHECK_DIGITS:]
    if not re.fullmatch(r"[\w.-]+", code, re.ASCII) or check != _checksum(body):
        raise MazeError(CHANGED)
    walls, _, mud = body[header.end() :].partition(".")
    try:
        cells = [_as_cells(text)[: rows * cols] for text in (walls, mud)]
    except ValueError:
        raise MazeError(CHANGED) from None
    maze = Maze(rows, cols, cells[0], divmod(start, cols), divmod(goal, cols), cells[1])
    if encode(maze) != code:
        raise MazeError(CHANGED)
    return maze


def link(maze: Maze, path: str = "/", **settings: object) -> str:
    """The address of a page that shows this maze. Defaults and None are left out."""
    chosen = {name: value for name, value in settings.items() if value != DEFAULTS.get(name)}
    query = urlencode({"m": encode(maze)} | {k: v for k, v in chosen.items() if v is not None})
    return f"{path}{'#' if len(query) > LONGEST_QUERY else '?'}{query}"


def _as_text(cells: bytes) -> str:
    size = (len(cells) + 7) // 8
    bits = int(cells.translate(TO_TEXT).ljust(size * 8, b"0"), 2).to_bytes(size)
    return urlsafe_b64encode(bits).decode().rstrip("=")


def _as_cells(text: str) -> bytes:
    bits = urlsafe_b64decode(text + "==")
    return f"{int.from_bytes(bits):0{len(bits) * 8}b}".encode().translate(FROM_TEXT)


def _checksum(body: str) -> str:
    return f"{crc_hqx(body.encode(), 0):04x}"


def _why_no_header(code: str) -> str:
    if re.fullmatch(r"([12](\.[\dx.]{0,32})?)?", code):
        return CUT_SHORT
    version = re.match(r"([1-9]\d?)\.", code, re.ASCII)
    if version and int(version[1]) > NEWEST_FORMAT:
        return tr(
            "This link has format {number}, which needs a newer Mazetrace than this one.",
            number=version[1],
        )
    return tr("This link does not hold a maze code. Copy the whole link, or ask for it again.")
