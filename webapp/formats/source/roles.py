"""Work out what a program takes each symbol for: by its search, its tests and its constants."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce

from webapp.formats.grid import BLANK, MISSING, Grid, both, listed
from webapp.formats.legends import find_claims
from webapp.formats.marks import is_outer_wall
from webapp.formats.mud import called_mud
from webapp.formats.notations import END_MARKS
from webapp.formats.questions import Choice, Question, Role
from webapp.formats.source.cell_tests import find_hints
from webapp.formats.source.choosing import symbol
from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.values import Array
from webapp.formats.wording import ROLE_WORDS, symbol_is
from webapp.translations import sentences, tr

Roles = dict[str, Role]

WORDS: Mapping[Role, str] = {
    "wall": "wall|block|obstacle|barrier|solid|colli[ds]|invalid|cannot|cant|墙|障碍",
    "road": "road|open|free|empty|passa|floor|space|corridor|walk|safe|valid|legal|通路|可走"
    "|(?-i:^can|_can|Can)",
    "start": "start|entrance|entry|begin|起点|入口|qidian|rukou",
    "goal": "goal|exit|finish|target|dest|cheese|^end|终点|出口|zhongdian|chukou",
}
ROLE_WORD = re.compile(
    "(?P<not>(?:un|non|not?)_?|im(?=pass)|il(?=legal))?(?:"
    + "|".join(f"(?P<{role}>{words})" for role, words in WORDS.items())
    + ")",
    re.IGNORECASE,
)
NOT_A_CELL = re.compile("(row|col|x|y)s?$|count|num|colou?r|size", re.IGNORECASE)
NEGATED: Mapping[Role, Role] = {"wall": "road", "road": "wall"}
USUAL: Roles = {"0": "road", "1": "wall", "2": "road", "3": "road", "false": "road", "true": "wall"}
OPPOSITE = {"0": "1", "1": "0", "true": "false", "false": "true"}
MEANS = (
    r"['\"s]{0,2} ?(?:[=:-]>?|is|are|for|means?|represents?|denotes?|indicates?) ?(?:an? |the )?"
)
"""A comment only leads to a question, so it is read more loosely than a legend."""


def find_roles(follow: Follower, maze: Array, grid: Grid, comments: Sequence[str]) -> None:
    """Give the grid the roles that the program shows, or a question if it only hints at them."""
    counts = Counter(grid.cells)
    grid.called_mud = called_mud(comments[:200])
    if "MUD" in (named := follow.memory.named()):
        grid.called_mud |= {symbol(named["MUD"])}
    roles = _from_constants(follow, counts) | _from_search(follow, maze, grid, counts)
    if "wall" not in roles.values():
        roles = _from_tests(follow, grid, counts) | roles
    for one, other in OPPOSITE.items():
        is_unusual = roles.get(one) != USUAL[one]
        if roles.get(one) == "wall" and is_unusual and other in counts:
            roles.setdefault(other, "road")
        if roles.get(one) == "road" and is_unusual and "wall" not in roles.values():
            roles.setdefault(other, "wall")
    roles = _from_writes(follow, maze, grid, counts.keys() - roles.keys()) | roles
    roles |= _from_mud_constant(follow, grid, roles)
    grid.roles = roles = {text: role for text, role in roles.items() if text in counts}
    if any(role in ("wall", "road") and role != USUAL.get(x, role) for x, role in roles.items()):
        said = (
            tr("{symbol} for {role}", symbol=text, role=ROLE_WORDS[role])
            for text, role in sorted(roles.items())
            if role in ("wall", "road")
        )
        grid.notes.append(tr("The code takes {meanings}.", meanings=reduce(both, said)))
    if grid.doubts or not {"0", "1"} <= counts.keys() - roles.keys():
        return
    if _says_one_is_road(comments):
        grid.doubts.append(
            _ask_which_is_road(tr("The text says that 1 is road, or that 0 is wall."))
        )
    elif not grid.ends and grid.cells[0] == grid.cells[-1] == "1" and not is_outer_wall(grid, "1"):
        grid.notes.append(
            tr("Took 1 for wall, though the first and last cells hold it. Is it road?")
        )


def _role_in(name: str) -> Role | None:
    """The role that a name speaks of. `isUnblocked` speaks of road, and `freeBlock` of nothing."""
    roles: set[Role] = set()
    for found in ROLE_WORD.finditer(name):
        role = next(each for each in WORDS if found[each])
        roles.add(NEGATED.get(role, role) if found["not"] else role)
    return roles.pop() if len(roles) == 1 else None


def _from_constants(follow: Follower, counts: Counter[str]) -> Roles:
    """`WALL = 2`, or a row that is written `{WALL, OPEN, WALL}`."""
    named = follow.memory.named()
    meanings = {name: symbol(named[name]) for name in named if name in follow.program.cell_names}
    meanings = {name: text for name, text in meanings.items() if name.isupper()}
    meanings |= {text: text for text in counts if len(text) > 2}
    roles: Roles = {}
    for name, text in meanings.items():
        role = None if NOT_A_CELL.search(name) else _role_in(name)
        if role and text in counts and (role in ("wall", "road") or counts[text] == 1):
            roles.setdefault(text, role)
    # PATH may be the road, or the mark of the route. Either way it is no wall.
    paths = [text for name, text in meanings.items() if "PATH" in name.upper()]
    for text in paths if "wall" in roles.values() else []:
        roles.setdefault(text, "road")
    return roles


def _from_mud_constant(follow: Follower, grid: Grid, roles: Roles) -> Roles:
    """A search goes through mud as through road, so only the name `MUD` tells them apart."""
    named = follow.memory.named()
    if "MUD" not in named or "MUD" not in follow.program.cell_names:
        return {}
    text = symbol(named["MUD"])
    role = roles.get(text, USUAL.get(text))
    # One cell of mud can pass for the mark of an end that the code gives by numbers.
    is_placed = role in grid.ends and not grid.ends_may_be_xy
    return {text: "mud"} if text not in OPPOSITE and (role == "road" or is_placed) else {}


def _from_writes(follow: Follower, maze: Array, grid: Grid, unexplained: set[str]) -> Roles:
    """What a program with no search paints on a maze of 0 and 1 is a mark, such as a route."""
    memory = follow.memory
    history = memory.history[maze]
    if history.is_searched or not history.written or not {"0", "1"} <= unexplained:
        return {}
    rows = {row for row in maze.items if isinstance(row, Array)}
    cells = (x for row in rows for at, x in enumerate(row.items) if at not in memory.before[row])
    # The notations can tell what these are, and whether several 2s or 3s are a route.
    left = {MISSING, *"0169#", *(mark for mark in "23" if grid.cells.count(mark) > 1)}
    painted = unexplained - left - set(map(symbol, set(cells)))
    marks = sorted(each for each in painted if each.upper() not in END_MARKS)
    if marks:
        grid.notes.append(
            tr(
                "Took the {symbols} that the code writes for road.",
                symbols=listed(marks, len(marks)),
            )
        )
    return dict.fromkeys(marks, "road")


def _from_search(follow: Follower, maze: Array, grid: Grid, counts: Counter[str]) -> Roles:
    """A symbol is road if the search goes on through it."""
    searches = follow.watcher.seen.get(maze)
    tried = searches[0].visits[maze].advances if searches else {}
    advances = {symbol(value): len(places) for value, places in tried.items()}
    ranked = [text for text, _ in counts.most_common() if text in advances]
    most = max(
        (advances[text] for at, text in enumerate(ranked) if at < 2 or counts[text] > 2), default=0
    )
    sought = set(map(symbol, follow.watcher.sought))
    stops = [text for text in ranked if advances[text] < most]
    if not stops:
        return {}
    ends = {
        grid.cells[row * grid.cols + col]: end
        for end, (row, col) in grid.ends.items()
        if 0 <= row < grid.rows and 0 <= col < grid.cols
    }
    roles: Roles = {}
    for text in ranked:
        if text.upper() in END_MARKS and counts[text] <= 3:
            continue
        if counts[text] == 1 and text not in OPPOSITE and text != BLANK:
            if text in ends:
                roles[text] = "start" if ends[text] == "start" else "goal"
            elif (
                text in stops[1:] and text in sought and "goal" not in [*roles.values(), *grid.ends]
            ):
                roles[text] = "goal"
        elif text in stops[1:] and text in sought and counts[text] <= 3 and text not in OPPOSITE:
            likely: tuple[Role, ...] = ("wall", "goal")
            choices = tuple(Choice(symbol_is(text, ROLE_WORDS[x]), roles={text: x}) for x in likely)
            question = tr("The search stops at {symbol}. Is that a wall, or the goal?", symbol=text)
            grid.doubts.append(Question(question, choices, "symbols"))
        else:
            roles[text] = "wall" if text in stops else "road"
    return roles


def _from_tests(follow: Follower, grid: Grid, counts: Counter[str]) -> Roles:
    """A function such as `is_open` says what its test means. Any other test only suggests it."""
    named = follow.memory.named()
    stated: Roles = {}
    suggested = set()
    for hint in find_hints(follow.program):
        text = hint.symbol.text
        if hint.symbol.kind in ("name", "field") and text in named:
            text = symbol(named[text])
        meaning = _role_in(hint.function)
        role: Role = "road" if hint.passes != (meaning == "wall") else "wall"
        if meaning in ("wall", "road") and (counts[text] > 1 or text in OPPOSITE):
            stated.setdefault(text, role)
        elif text in ("0", "1") and meaning is None:
            suggested.add(role == USUAL[text])
    # A game tests for 1 to draw or collect its walls, so the maze must bear the suggestion out.
    if stated or suggested != {False} or not (counts["0"] and counts["1"]):
        return stated
    if is_outer_wall(grid, "0") or (grid.cells[0] == "1" and not is_outer_wall(grid, "1")):
        grid.doubts.append(_ask_which_is_road(tr("The code seems to walk on 1 and to stop at 0.")))
    elif grid.cells[0] == "0":
        grid.notes.append(tr("Took 1 for wall, though the code looks for it. Is it road?"))
    return {}


def _says_one_is_road(comments: Sequence[str]) -> bool:
    text = "\n".join(comment[:400] for comment in comments[:200])
    text = re.sub(r"(?i)(step|method|case|example|approach|part|test|task) ?\d", "", text)

    stated, hinted = find_claims(text, {"0", "1"})
    words = {"wall": WORDS["wall"], "road": "road|open|free|path|passa|walkable|通[路道]|可走"}

    def says(digit: str, role: Role) -> bool:
        pattern = rf"(?<![\d.]){digit}{MEANS}(?:{words[role]})"
        return (digit, role) in stated or bool(re.search(pattern, text, re.IGNORECASE))

    is_flipped = says("1", "road") or says("0", "wall") or bool(hinted - set(USUAL.items()))
    return is_flipped and not (says("1", "wall") or says("0", "road"))


def _ask_which_is_road(reason: str) -> Question:
    choices = tuple(
        Choice(
            tr("{road} is road, {wall} is wall", road=road, wall=wall),
            roles={road: "road", wall: "wall"},
        )
        for road, wall in ("10", "01")
    )
    return Question(sentences(reason, tr("Which is the road?")), choices, "symbols")
