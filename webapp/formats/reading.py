"""Read a maze: find the rectangle of symbols, give each symbol a role, then place the ends."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from webapp.formats.ends import Placed, place_ends, with_role
from webapp.formats.grid import BLANK, MISSING, Grid, Line, listed
from webapp.formats.image import find_in_image, is_picture
from webapp.formats.kinds import MARKUP, is_markup, refuse_other_kinds
from webapp.formats.mud import MUD_WORDS
from webapp.formats.notations import KNOWN, ROLES, WORDS, assign_roles, describe, recognise
from webapp.formats.plain import find_in_text, is_prose
from webapp.formats.questions import Choice, Question, Role, Size
from webapp.formats.saved import find_in_saved_page
from webapp.formats.source import find_in_code
from webapp.formats.text import check_length, decode_text, narrowed, tidy
from webapp.formats.wording import NAMED, symbol_is
from webapp.maze import DEAD_END, Cell, Maze, MazeError, label, quote
from webapp.translations import Phrase, plural, sentences, series, tr

MAX_SYMBOLS = 32
MAX_SYMBOL_LENGTH = 24
MAX_SET_ASIDE = 20
SAVE_AS_UTF8 = Phrase("Some characters of this file may have been misread. Save it as UTF-8.")
SPELLED = {BLANK: Phrase("space"), MISSING: Phrase("missing"), "\t": Phrase("tab")}


@dataclass(frozen=True)
class Symbol:
    """One of the file's symbols, and how it was read. An unknown one has no role."""

    text: str
    name: str
    role: Role | None
    count: int
    first: Cell
    assumed: bool
    """Whether its role is the notation's, and not one that the file or the user gave."""


@dataclass(frozen=True)
class Reading:
    """All that a preview shows. It has either a maze or a question."""

    rows: int
    cols: int
    walls: bytes = field(repr=False)
    mud: bytes = field(repr=False)
    """As in a maze, it is empty if there is none."""
    sketch: bytes = field(repr=False)
    """The walls, with a grey tint where a symbol is unknown."""
    symbols: tuple[Symbol, ...]
    set_aside: tuple[Line, ...]
    """The first few lines that are not part of the maze, shortened."""
    set_aside_count: int
    notes: tuple[str, ...]
    question: Question | None
    maze: Maze | None
    guessed: tuple[str, ...]
    """The ends that neither the file nor the user gave."""


def read(
    data: bytes | str,
    roles: Mapping[str, Role] | None = None,
    start: Cell | None = None,
    goal: Cell | None = None,
    size: Size | None = None,
) -> Reading:
    """Read a file or a paste. The rest are the user's answers, and they win. `size` is a picture's.

    Raises MazeError only if there is nothing to preview.
    """
    mud = {symbol for symbol, role in (roles or {}).items() if role == "mud"}
    return read_grid(_find_rectangle(data, size, mud), roles, start, goal)


def read_grid(
    grid: Grid,
    roles: Mapping[str, Role] | None = None,
    start: Cell | None = None,
    goal: Cell | None = None,
) -> Reading:
    """Give a rectangle's symbols their roles, and place the ends."""
    counts = _count_symbols(grid)
    roles = roles or {}
    notation = recognise(grid, counts)
    role_of = assign_roles(counts, notation, grid.roles, roles)
    if note := describe(notation, role_of):
        grid.notes.append(note)
    said = {*grid.roles, *roles, *_settle_mud(grid, role_of, roles)}
    symbols = tuple(
        Symbol(text, _name(grid, text), role_of[text], times, _first(grid, text), text not in said)
        for text, times in counts.most_common()
    )
    places = {text: ROLES.index(role or "road") for text, role in role_of.items()}
    cell_roles = bytes(map(places.__getitem__, grid.cells))
    walls = with_role("wall", cell_roles)

    given = {end: cell for end, cell in (("start", start), ("goal", goal)) if cell is not None}
    doubt = next((each for each in grid.doubts if not each.is_answered(roles, given)), None)
    question = doubt or _ask_about_unknown(grid, symbols)
    outcome = question or place_ends(grid, cell_roles, walls, given)
    return Reading(
        grid.rows,
        grid.cols,
        walls,
        with_role("mud", cell_roles) if "mud" in role_of.values() else b"",
        _sketch(grid, symbols, walls),
        symbols,
        set_aside=tuple((at, _shortened(text)) for at, text in grid.set_aside[:MAX_SET_ASIDE]),
        set_aside_count=len(grid.set_aside),
        notes=tuple(grid.notes),
        question=outcome if isinstance(outcome, Question) else None,
        maze=outcome.maze if isinstance(outcome, Placed) else None,
        guessed=outcome.guessed if isinstance(outcome, Placed) else (),
    )


def _find_rectangle(data: bytes | str, size: Size | None, mud: set[str]) -> Grid:
    check_length(data)
    if isinstance(data, bytes) and is_picture(data):
        return find_in_image(data, size)
    refuse_other_kinds(data)
    decoded = decode_text(data) if isinstance(data, bytes) else data
    text = narrowed(tidy(decoded))
    if is_markup(text):
        return find_in_saved_page(text) or _find_in_markup(text)
    if not decoded.isascii() and decoded.encode("gb18030", "replace") == data:
        return _find_in_gbk(text, mud)
    return find_in_code(text) or find_in_text(text, mud)


def _find_in_gbk(text: str, mud: set[str]) -> Grid:
    """Two Western marks, such as ··, have the bytes of one Chinese character, such as 贩.

    Rows would then lose cells. So in GBK a row may hold only the characters that are known.
    """
    try:
        grid = find_in_code(text) or find_in_text(text, mud)
    except MazeError as error:
        raise MazeError(sentences(str(error), SAVE_AS_UTF8)) from None
    strays = (mark for _, line in grid.set_aside if not is_prose(line[:2000]) for mark in line)
    unknown = {*grid.cells, *strays}.difference(KNOWN, *WORDS, WORDS, MUD_WORDS)
    if any(not x.isascii() and (x.isalpha() or not x.isprintable()) for x in unknown):
        raise MazeError(SAVE_AS_UTF8)
    return grid


def _find_in_markup(text: str) -> Grid:
    """A web page opens only if its script or its text holds what is plainly a maze."""
    with suppress(MazeError):
        grid = find_in_code(text) or find_in_text(text)
        symbols = {symbol.upper() for symbol in set(grid.cells)}
        if min(grid.rows, grid.cols) > 1 and symbols.isdisjoint("<>") and len(symbols & KNOWN) > 1:
            return grid
    raise MazeError(sentences(*MARKUP))


def _count_symbols(grid: Grid) -> Counter[str]:
    counts = Counter(grid.cells)
    if len(counts) > MAX_SYMBOLS:
        raise MazeError(
            tr(
                "This does not look like a maze: it has {symbols:,} different symbols, and the "
                "limit is {limit}.",
                symbols=len(counts),
                limit=MAX_SYMBOLS,
            )
        )
    if len(longest := max(counts, key=len)) > MAX_SYMBOL_LENGTH:
        place = label(_first(grid, longest))
        raise MazeError(
            tr(
                "The cell {cell} holds {text}, which is too long for a symbol.",
                cell=place,
                text=quote(longest),
            )
        )
    return counts


def _settle_mud(
    grid: Grid, role_of: dict[str, Role | None], chosen: Mapping[str, Role]
) -> list[str]:
    """Give the role to what the file calls mud, and return those symbols.

    One that has a role already keeps it, as it did before there was mud, with a note.
    """
    called = [text for text in role_of if text in grid.called_mud or text.lower() in MUD_WORDS]
    settled = [text for text in called if role_of[text] is None]
    role_of |= dict.fromkeys(settled, "mud")
    for text in called:
        if (role := role_of[text]) and role != "mud" and text not in chosen:
            grid.notes.append(
                tr(
                    "The file calls {symbol} mud, but it was read as {role}. "
                    "Give it the role mud if it is.",
                    symbol=_name(grid, text),
                    role=NAMED[role],
                )
            )
    return settled


def _sketch(grid: Grid, symbols: tuple[Symbol, ...], walls: bytes) -> bytes:
    if all(symbol.role for symbol in symbols):
        return walls
    digits = {each.text: int(each.role == "wall") if each.role else DEAD_END for each in symbols}
    return bytes(map(digits.__getitem__, grid.cells))


def _first(grid: Grid, symbol: str, after: int = -1) -> Cell:
    return divmod(grid.cells.index(symbol, after + 1), grid.cols)


def _ask_about_unknown(grid: Grid, symbols: tuple[Symbol, ...]) -> Question | None:
    unknown = sorted((each for each in symbols if each.role is None), key=lambda each: each.first)
    if not unknown:
        return None
    places = (tr("'{symbol}' at {cell}", symbol=x.name, cell=label(x.first)) for x in unknown)
    text = plural(
        "Unknown symbol {places}. Is it a wall, a road, mud, the start or the goal?",
        "Unknown symbols {places}. Is each a wall, a road, mud, the start or the goal?",
        len(unknown),
        places=listed(places, len(unknown)),
    )
    return Question(text, tuple(_likely_roles(grid, unknown, symbols)), "symbols")


def _likely_roles(
    grid: Grid, unknown: list[Symbol], symbols: tuple[Symbol, ...]
) -> Iterator[Choice]:
    """Ready answers for one or two symbols. One that fills a single cell is likely an end."""
    if len(unknown) > 2 or len({each.count == 1 for each in unknown}) > 1:
        return
    first = unknown[0]
    if len(unknown) == 1 and first.count == 2:
        second = _first(grid, first.text, after=grid.cells.index(first.text))
        yield Choice(
            tr("{symbol} marks both ends", symbol=first.name),
            first.first,
            second,
            {first.text: "road"},
        )
    likely: list[tuple[Role, ...]] = [("start", "goal"), ("goal", "start")]
    if first.count > 1:
        likely = [("wall", "road"), ("road", "wall")]
    if len(unknown) == 1 and _could_be_mud(first, symbols):
        likely.append(("mud",))
    for order in likely:
        pairs = list(zip(unknown, order, strict=False))
        words = series(symbol_is(each.name, NAMED[role]) for each, role in pairs)
        yield Choice(words, roles={each.text: role for each, role in pairs})


def _could_be_mud(symbol: Symbol, symbols: tuple[Symbol, ...]) -> bool:
    """Mud is a second kind of road. One cell alone is more likely an end, if one is missing."""
    roles = {each.role for each in symbols}
    return "road" in roles and (symbol.count > 1 or {"start", "goal"} <= roles)


def _name(grid: Grid, text: str) -> str:
    if word := grid.names.get(text) or SPELLED.get(text):
        return str(word)
    return text if text.isprintable() else ascii(text)[1:-1]


def _shortened(line: str) -> str:
    line = line.strip()
    return "".join(x if x.isprintable() else " " for x in line[:60]) + "…" * (len(line) > 60)
