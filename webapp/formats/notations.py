"""The table of known notations, which gives each symbol its role."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from webapp.formats.grid import MISSING
from webapp.formats.questions import Role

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
    applies: Callable[[Counter[str], str], bool] = lambda counts, heading: True
    """A test of the symbols' counts, and of the first line that was set aside."""

    @property
    def roles(self) -> dict[str, Role]:
        """The role of each symbol."""
        return {symbol: role for role in ROLES for symbol in getattr(self, role)}


NOTATIONS = (
    Notation(
        "@OTW",
        ".GS",
        start="",
        goal="",
        note="This is a Moving AI map: trees and water are wall.",
        applies=lambda counts, heading: heading.lower().split() == ["type", "octile"],
    ),
    Notation("1", "0"),
    Notation("1", " ", applies=lambda counts, heading: "0" not in counts),
    Notation("1", "."),
    Notation(
        "1",
        "023",
        start="6",
        goal="9",
        note="This is the textbook notation: 6 is the entrance and 9 is the exit.",
        applies=lambda counts, heading: "9" in counts and ("6" in counts or counts["2"] != 1),
    ),
    Notation(
        "1",
        "023",
        goal="6",
        note="This is a solved map: 2 and 3 are road, and 6 is the goal.",
        # With no 6 beside it, a single 2 is no route. Many courses mark an end that way.
        applies=lambda counts, heading: "6" in counts or counts["2"] != 1,
    ),
    Notation("#", " .", start="SA", goal="EGB"),
    *(Notation(wall, " .·") for wall in ("%", "+", "*", "X", "@", "W", "█▓■")),
    Notation("@", "-"),
    *(Notation(wall, road) for wall in "#X" for road in "O0-_"),
    Notation("%", " ", start="P", goal=".", note="This is a Pac-Man layout: the dot is the goal."),
    Notation("+-|", " "),
    Notation("O-|", " "),
    Notation("■⬛█", "□⬜░"),
    Notation(["TRUE"], ["FALSE"]),
    Notation(["BLACK"], ["WHITE", "AMBER"], start=["BROWN"], goal=["TEAL"]),
)

KNOWN = frozenset(symbol for notation in NOTATIONS for symbol in notation.roles)
END_MARKS = frozenset(
    symbol for each in NOTATIONS for symbol in (*each.start, *each.goal) if symbol.isalpha()
)


def recognise(counts: Counter[str], heading: str) -> Notation:
    """The notation that explains the most cells. On a tie, the earliest in the table."""

    def explained(notation: Notation) -> int:
        known = notation.roles
        return sum(times for symbol, times in counts.items() if symbol.upper() in known)

    return max((each for each in NOTATIONS if each.applies(counts, heading)), key=explained)


def assign_roles(
    symbols: Iterable[str],
    notation: Notation,
    stated: Mapping[str, Role],
    chosen: Mapping[str, Role],
) -> dict[str, Role | None]:
    """Each symbol's role, or None. The user's choices win, and 0 and 1 flip together."""
    known = notation.roles | {symbol.upper(): role for symbol, role in stated.items()}
    known[MISSING] = "road"
    for digit, other in ("01", "10"):
        if digit in known and other in known and chosen.get(digit) == known[other]:
            known[digit], known[other] = known[other], known[digit]
            break
    return {symbol: chosen.get(symbol, known.get(symbol.upper())) for symbol in symbols}
