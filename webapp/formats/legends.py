"""Read a legend, such as `1 = road, 0 = wall`, in English or Chinese.

A title can look like one, as in `Maze 1: open room`. So what is not beyond doubt changes nothing:
it is asked about, or noted.
"""

import re
from collections import Counter
from collections.abc import Set

from webapp.formats.grid import Grid
from webapp.formats.notations import assign_roles, recognise
from webapp.formats.questions import Choice, Question, Role
from webapp.formats.wording import NAMED, symbol_is
from webapp.translations import series, tr

Claims = set[tuple[str, Role]]
"""Symbols, each with a role that a text gives it."""

IN_ENGLISH: dict[Role, str] = {
    "wall": r"(?:wall|block(?:ed)?|obstacle)s?\b",
    "road": r"(?:road|path|open|free|empty|floor|passage|corridor)s?\b",
}
CANNOT = "走?不通|不(?:可以?|能)(?:走|通[过行]?)"
"""Said of 0 or 1, this is a wall. Said of 3, it is a dead end."""
WALL = f"{IN_ENGLISH['wall']}|[围有]?墙壁?|障碍物?|路障|挡板|{CANNOT}"
ROAD = f"{IN_ENGLISH['road']}|[通道]?路|通道|空地|无墙|(?:可以?|能)(?:走|通[过行]?)"

SYMBOL = r"(?<![-a-z0-9.非于])(?P<symbol>[^\s\u4e00-\u9fff])(?![0-9])"
MEANING = f"(?P<meaning>(?>{WALL}|{ROAD}))(?!不)"
MEANS = "(?:表示|代表|为|是)(?:的是)?"

EQUATION = r"(?<![^\s(])(\S) *+(?:=|is |means ) *+(?:an? |the )?(?:{})"
"""As in "1 is a wall". It counts wherever it stands."""
SENTENCES = (
    re.compile(f"{SYMBOL} *+(?:{MEANS}|[:=]) *+{MEANING}", re.IGNORECASE),
    re.compile(f"{MEANING}用 *+{SYMBOL} *+{MEANS}", re.IGNORECASE),
)
"""As in "1表示墙", "1: wall" and "墙用1表示". They count if a clause holds nothing else."""
LABEL = re.compile(f"{MEANING} *+[:=为是] *+{SYMBOL}", re.IGNORECASE)
"""As in "walls: 0", which may as well be a count."""
TWO_AT_ONCE = re.compile(
    rf"(\d) ?[和与,] ?(\d) ?(?:分别)?{MEANS}(?:迷宫中的)?({WALL}|{ROAD})[和与,]({WALL}|{ROAD})"
)
"""As in "0和1分别表示通路和障碍"."""
BETWEEN_CLAUSES = re.compile(r"[\n;。()]|(?<!\d),|,(?!\d)")
OPENING = re.compile(r"(?i)[\s#/*]*+(?:其中|(?:图例|说明|注|legend|key):)?[\s用以.]*+")
"""All that may be left of a clause, once a dot stands for each of its sentences."""


def read_legend(grid: Grid, text: str) -> None:
    """Give a grid the roles that a text beside it states, and its doubts about the rest."""
    symbols = set(grid.cells)
    spaced = re.sub("[,;\t\"']", " ", text)
    grid.roles = {
        symbol: role
        for role, words in IN_ENGLISH.items()
        for symbol in re.findall(EQUATION.format(words), spaced, re.IGNORECASE)
        if symbol in symbols
    }
    stated, hinted = find_claims(text, symbols)
    together = stated | set(grid.roles.items())
    if _is_complete(together, symbols):
        grid.roles = dict(sorted(together))
    elif hinted:
        _doubt(grid, stated, hinted)


def find_claims(text: str, symbols: Set[str]) -> tuple[Claims, Claims]:
    """What whole clauses state of these symbols, and all that any words hint at."""
    text = re.sub("[\t\"']", " ", text).replace("：", ":")
    stated: Claims = set()
    hinted: Claims = set()
    for clause in BETWEEN_CLAUSES.split(TWO_AT_ONCE.sub(r"\1为\3;\2为\4", text)):
        for form in (*SENTENCES, LABEL):
            claims = {each for found in form.finditer(clause) for each in _claim(found, symbols)}
            hinted |= claims
            if claims and form is not LABEL and OPENING.fullmatch(form.sub(".", clause)):
                stated |= claims
    return stated, hinted


def _claim(found: re.Match[str], symbols: Set[str]) -> Claims:
    symbol, meaning = found["symbol"], found["meaning"]
    if symbol not in symbols or (symbol not in "01" and re.fullmatch(CANNOT, meaning)):
        return set()
    return {(symbol, "wall" if re.fullmatch(WALL, meaning, re.IGNORECASE) else "road")}


def _is_complete(claims: Claims, symbols: Set[str]) -> bool:
    """Whether they name both wall and road, give no symbol two roles, and skip neither 0 nor 1."""
    roles = dict(claims)
    has_both = set(roles.values()) == {"wall", "road"}
    return has_both and len(roles) == len(claims) and symbols & {"0", "1"} <= roles.keys()


def _doubt(grid: Grid, stated: Claims, hinted: Claims) -> None:
    """Ask about what would change the maze. One stray hint gets only a note."""
    counts = Counter(grid.cells)
    usual = assign_roles(counts, recognise(grid, counts), grid.roles, {})
    # An unknown symbol is asked about in any case.
    contrary = {x: role for x, role in sorted(hinted) if usual[x] not in (role, None)}
    if not contrary:
        return
    as_usual = {x: role for x in contrary if (role := usual[x])}
    choices = tuple(
        Choice(series(symbol_is(x, NAMED[role]) for x, role in roles.items()), roles=roles)
        for roles in (contrary, as_usual)
    )
    said = choices[0].label
    if len(contrary) > 1 or stated & contrary.items():
        text = tr("The text beside the maze may mean that {said}. Which is right?", said=said)
        grid.doubts.append(Question(text, choices, "symbols"))
    else:
        grid.notes.append(
            tr("The text beside the maze may mean that {said}. If so, change its role.", said=said)
        )
