"""Read a maze: find the rectangle of symbols, give each symbol a role, then place the ends."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from webapp.formats.ends import place_ends
from webapp.formats.grid import BLANK, MISSING, Grid, Line, listed
from webapp.formats.image import SIGNATURE, find_in_image
from webapp.formats.notations import ROLES, assign_roles, recognise
from webapp.formats.plain import find_in_text
from webapp.formats.questions import Question, Role
from webapp.formats.source import find_in_code
from webapp.formats.text import check_length, decode_text, tidy
from webapp.maze import Cell, Maze, MazeError, label, quote

MAX_SYMBOLS = 32
MAX_SYMBOL_LENGTH = 24
MAX_SET_ASIDE = 20
SPELLED = {BLANK: "space", MISSING: "missing", "\t": "tab"}
IS_WALL = bytes(role == "wall" for role in ROLES).ljust(256, b"\0")


@dataclass(frozen=True)
class Symbol:
    """One of the file's symbols, and how it was read. An unknown one has no role."""

    text: str
    name: str
    role: Role | None
    count: int
    first: Cell


@dataclass(frozen=True)
class Reading:
    """All that a preview shows. It has either a maze or a question."""

    rows: int
    cols: int
    walls: bytes = field(repr=False)
    symbols: tuple[Symbol, ...]
    set_aside: tuple[Line, ...]
    """The first few lines that are not part of the maze, shortened."""
    set_aside_count: int
    notes: tuple[str, ...]
    question: Question | None
    maze: Maze | None


def read(
    data: bytes | str,
    roles: Mapping[str, Role] | None = None,
    start: Cell | None = None,
    goal: Cell | None = None,
) -> Reading:
    """Read a file or a paste. `roles`, `start` and `goal` are the user's answers, and they win.

    Raises MazeError only if there is nothing to preview.
    """
    grid = _find_rectangle(data)
    counts = _count_symbols(grid)
    notation = recognise(counts, grid.set_aside[0][1] if grid.set_aside else "")
    role_of = assign_roles(counts, notation, grid.roles, roles or {})
    if notation.note and role_of == assign_roles(counts, notation, {}, {}):
        grid.notes.append(notation.note)
    symbols = tuple(
        Symbol(text, _name(text), role_of[text], times, divmod(grid.cells.index(text), grid.cols))
        for text, times in counts.most_common()
    )
    places = {text: ROLES.index(role or "road") for text, role in role_of.items()}
    cell_roles = bytes(map(places.__getitem__, grid.cells))
    walls = cell_roles.translate(IS_WALL)

    given = {end: cell for end, cell in (("start", start), ("goal", goal)) if cell is not None}
    doubt = next((each for each in grid.doubts if not each.is_answered(roles or {}, given)), None)
    outcome = _ask_about_unknown(symbols) or doubt or place_ends(grid, cell_roles, walls, given)
    return Reading(
        grid.rows,
        grid.cols,
        walls,
        symbols,
        set_aside=tuple((at, _shortened(text)) for at, text in grid.set_aside[:MAX_SET_ASIDE]),
        set_aside_count=len(grid.set_aside),
        notes=tuple(grid.notes),
        question=outcome if isinstance(outcome, Question) else None,
        maze=outcome if isinstance(outcome, Maze) else None,
    )


def _find_rectangle(data: bytes | str) -> Grid:
    check_length(data)
    if isinstance(data, bytes) and data.startswith(SIGNATURE):
        return find_in_image(data)
    text = tidy(decode_text(data) if isinstance(data, bytes) else data)
    return find_in_code(text) or find_in_text(text)


def _count_symbols(grid: Grid) -> Counter[str]:
    counts = Counter(grid.cells)
    if len(counts) > MAX_SYMBOLS:
        raise MazeError(
            f"This does not look like a maze: it has {len(counts):,} different symbols, and the "
            f"limit is {MAX_SYMBOLS}."
        )
    if len(longest := max(counts, key=len)) > MAX_SYMBOL_LENGTH:
        place = label(divmod(grid.cells.index(longest), grid.cols))
        raise MazeError(f"The cell {place} holds {quote(longest)}, which is too long for a symbol.")
    return counts


def _ask_about_unknown(symbols: tuple[Symbol, ...]) -> Question | None:
    unknown = sorted((each for each in symbols if each.role is None), key=lambda each: each.first)
    if not unknown:
        return None
    places = listed((f"'{each.name}' at {label(each.first)}" for each in unknown), len(unknown))
    subject = f"symbols {places}. Is each" if len(unknown) > 1 else f"symbol {places}. Is it"
    return Question(f"Unknown {subject} a wall, a road, the start or the goal?", topic="symbols")


def _name(text: str) -> str:
    return SPELLED.get(text) or (text if text.isprintable() else ascii(text)[1:-1])


def _shortened(line: str) -> str:
    line = line.strip()
    return "".join(x if x.isprintable() else " " for x in line[:60]) + "…" * (len(line) > 60)
