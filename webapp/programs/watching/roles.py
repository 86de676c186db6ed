"""What each symbol of her maze stands for.

What the search does is the best witness, but a faulty one may walk on walls. So custom, the outer
wall and the two ends have votes too.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from webapp.formats import Role
from webapp.maze import Cell

USUAL_WALLS = {"1", "#", "True", "true", "X", "x", "*", "+", "%", "@", "W", "█", "■", "WALL"}
USUAL_ROADS = {"0", " ", ".", "False", "false", "O", "o", "-", "_", "□", "EMPTY", "OPEN", "PATH"}
USUAL_MUD = {"~", "5"}
NEVER_ENDS = {"0", "1", "#", " ", ".", "True", "False", "true", "false", ""}
"""Even where a maze has only one of them."""
START_SIGNS = {"S", "A", "START"}
GOAL_SIGNS = {"E", "G", "B", "T", "F", "D", "END", "EXIT", "GOAL"}


def signs(cells: Mapping[Cell, str]) -> dict[Cell, str]:
    """The cells whose symbol may mark an end: one of a kind, or one of a few exits."""
    counts = Counter(cells.values())
    return {
        cell: symbol
        for cell, symbol in cells.items()
        if symbol not in NEVER_ENDS and counts[symbol] <= (4 if symbol in ("E", "G") else 1)
    }


def find_roles(
    cells: Mapping[Cell, str],
    walked: Collection[Cell],
    looked: Collection[Cell],
    ends: Sequence[Cell | None],
    weighed: Collection[Cell] = (),
) -> dict[str, Role]:
    """A role for each symbol. `walked` are the cells that the search took for road.

    `weighed` are those that it meant to come to later. Mud is road, however it is avoided.
    """
    marked = signs(cells)
    counts = Counter(symbol for cell, symbol in cells.items() if cell not in marked and symbol)
    taken = Counter(cells[cell] for cell in walked if cell in cells and cell != ends[0])
    tried = Counter(cells[cell] for cell in {*looked, *walked} if cell in cells and cell != ends[0])
    shares = {symbol: taken[symbol] / tried[symbol] for symbol in counts if taken[symbol]}
    at_ends = [cells.get(end) for end in ends if end]
    outer = _outer_symbol(cells)

    def votes(symbol: str) -> tuple[int, int]:
        custom = (symbol in USUAL_ROADS) - (symbol in USUAL_WALLS - {"1", "True", "true"})
        walks = symbol in shares and shares[symbol] >= 0.8 * max(shares.values())
        return 3 * walks + at_ends.count(symbol) + custom - (symbol == outer), taken[symbol]

    road = max(counts, key=votes, default=None)
    others = [symbol for symbol, _ in counts.most_common() if symbol != road]
    passable = {*taken, *({cells[cell] for cell in weighed if cell in cells} - USUAL_WALLS)}
    if costs := _are_costs(passable & counts.keys()):
        passable |= {x for x in cells.values() if x.isdecimal() and x != "0" and not tried[x]}
    if set(others) - passable - USUAL_MUD:
        passable |= {symbol for symbol in USUAL_MUD if not tried[symbol]}
    walls = [symbol for symbol in others if symbol not in passable]
    if not costs and not any(tried[symbol] for symbol in walls):
        # It turned away from nothing, so custom has to say.
        usual = USUAL_WALLS | ({"0", "False", "false"} if len(others) == 1 else set())
        walls = [symbol for symbol in others if symbol in usual] or walls
    roles: dict[str, Role] = {symbol: "wall" if symbol in walls else "road" for symbol in counts}
    for cell, symbol in marked.items():
        refused = symbol not in passable and (tried[symbol] or symbol in USUAL_WALLS)
        if cell in ends:
            roles[symbol] = "start" if cell == ends[0] else "goal"
        else:
            roles.setdefault(symbol, "wall" if refused and symbol not in GOAL_SIGNS else "road")
    return roles | ({"": "wall"} if "" in cells.values() else {})


def _are_costs(symbols: set[str]) -> bool:
    """Whether the symbols that it walks on are what each cell costs, so that 1 is no wall."""
    return all(map(str.isdecimal, symbols)) and len(symbols) >= (4 if "0" in symbols else 2)


def _outer_symbol(cells: Mapping[Cell, str]) -> str | None:
    """The symbol that runs all round the edge, but for a door or two."""
    last_row, last_col = max(cells)
    edge = Counter(x for (r, c), x in cells.items() if r in (0, last_row) or c in (0, last_col))
    symbol, times = edge.most_common(1)[0]
    return symbol if times >= max(edge.total() - 2, 10) else None
