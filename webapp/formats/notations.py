"""The table of known notations, which gives each symbol its role."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from webapp.formats.grid import MISSING, Grid, listed
from webapp.formats.marks import is_solved_map
from webapp.formats.questions import Role
from webapp.formats.wording import NAMED, symbol_is
from webapp.translations import Phrase, tr

ROLES: tuple[Role, ...] = get_args(Role)

STARTS, GOALS = "S", "EG"


@dataclass(frozen=True)
class Notation:
    """The symbols of each role, in upper case. A string stands for each of its characters."""

    wall: Iterable[str]
    road: Iterable[str]
    start: Iterable[str] = STARTS
    goal: Iterable[str] = GOALS
    note: str = ""
    """Said when the notation is used. {meanings} stands for those of the digits above 1."""
    applies: Callable[[Grid, Counter[str]], bool] = lambda grid, counts: True
    """A test of the grid, and of its symbols' counts."""

    @property
    def roles(self) -> dict[str, Role]:
        """The role of each symbol. None is mud: courses have no common symbol for it."""
        return {symbol: role for role in ROLES for symbol in getattr(self, role, "")}


NOTATIONS = (
    Notation(
        "@OTW",
        ".GS",
        start="",
        goal="",
        note=Phrase("This is a Moving AI map: trees and water are wall."),
        applies=lambda grid, counts: any(
            text.lower().split() == ["type", "octile"] for _, text in grid.set_aside[:1]
        ),
    ),
    Notation("1", "0"),
    Notation("1", " ", applies=lambda grid, counts: "0" not in counts),
    Notation("1", "."),
    Notation(
        "1",
        "023",
        start="6",
        goal="9",
        note=Phrase("This is the textbook notation: {meanings}."),
        applies=lambda grid, counts: (
            "9" in counts and ("2" not in counts or is_solved_map(grid, counts))
        ),
    ),
    Notation(
        "1",
        "023",
        goal="6",
        note=Phrase("This is a solved map: {meanings}."),
        applies=is_solved_map,
    ),
    Notation("#", " .", start="SA", goal="EGB"),
    *(Notation(wall, " .·") for wall in ("%", "+", "*", "X", "@", "W", "█▓■")),
    Notation("@", "-"),
    *(Notation(wall, road) for wall in "#X" for road in "O0-_"),
    Notation(
        "%", " ", start="P", goal=".", note=Phrase("This is a Pac-Man layout: the dot is the goal.")
    ),
    Notation("+-|", " "),
    Notation("O-|", " "),
    Notation("■⬛█", "□⬜░"),
    Notation(["墙", "墙壁", "障碍", "障碍物"], " "),
    Notation(["TRUE"], ["FALSE"]),
    Notation(["BLACK"], ["WHITE", "AMBER"], start=["BROWN"], goal=["TEAL"]),
)

SPELLED_OUT = Notation(
    ["WALL", "BLOCK", "BLOCKED", "OBSTACLE"],
    ["PATH", "ROAD", "OPEN", "FREE", "EMPTY", "FLOOR", "PASSAGE", " "],
    start=["START", "ENTRANCE", "ENTRY", *STARTS],
    goal=["GOAL", "END", "EXIT", "FINISH", *GOALS],
)
"""Apart from the rest, since a title may hold these words too."""

IN_CHINESE = Notation(
    ["墙", "墙壁", "障碍", "障碍物"],
    ["路", "空", "通路", "通道", "道路", "空地"],
    start=["起", "入", "起点", "入口"],
    goal=["终", "出", "终点", "出口"],
)
"""These say what they are, so they hold beside any notation."""

WORDS = frozenset(x.lower() for x in SPELLED_OUT.roles | IN_CHINESE.roles if len(x) > 1)
KNOWN = frozenset(
    symbol for each in (*NOTATIONS, IN_CHINESE) for symbol in each.roles if symbol not in WORDS
)
END_MARKS = frozenset(
    symbol
    for each in (*NOTATIONS, IN_CHINESE)
    for symbol in (*each.start, *each.goal)
    if symbol.isalpha()
)


def recognise(grid: Grid, counts: Counter[str]) -> Notation:
    """The notation that explains the most cells. On a tie, the earliest in the table."""

    def explained(notation: Notation) -> int:
        known = notation.roles
        return sum(times for symbol, times in counts.items() if symbol.upper() in known)

    fitting = (each for each in (*NOTATIONS, SPELLED_OUT) if each.applies(grid, counts))
    return max(fitting, key=explained)


def assign_roles(
    symbols: Iterable[str],
    notation: Notation,
    stated: Mapping[str, Role],
    chosen: Mapping[str, Role],
) -> dict[str, Role | None]:
    """Each symbol's role, or None. The file outranks the notation, and the user the file."""
    known = _flipped(IN_CHINESE.roles | notation.roles | {MISSING: "road"}, stated)
    known = _flipped(known | {symbol.upper(): role for symbol, role in stated.items()}, chosen)
    return {symbol: chosen.get(symbol, known.get(symbol.upper())) for symbol in symbols}


def _flipped(known: dict[str, Role], given: Mapping[str, Role]) -> dict[str, Role]:
    """To give 0 or 1 the other's role flips both."""
    if {"0", "1"} <= known.keys() and (
        given.get("0") == known["1"] or given.get("1") == known["0"]
    ):
        return known | {"0": known["1"], "1": known["0"]}
    return known


def describe(notation: Notation, role_of: Mapping[str, Role | None]) -> str:
    """The notation's note, as far as it is true of these symbols."""
    known = notation.roles
    is_overruled = any(known.get(x.upper(), role) != role for x, role in role_of.items())
    if is_overruled or not notation.note:
        return ""
    digits = sorted(role_of.keys() & known.keys() & set("2369"))
    if not digits:
        return "" if "{meanings}" in notation.note else str(notation.note)
    meanings = [symbol_is(digit, NAMED[known[digit]]) for digit in digits]
    return tr(notation.note, meanings=listed(meanings, len(meanings)))
