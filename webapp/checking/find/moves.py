"""Find routes that are printed as moves: RDDR, "right, down", or arrows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from webapp.checking.answers import Route
from webapp.checking.find.cells import CELL
from webapp.checking.find.words import WAYS, voice_at, words
from webapp.checking.output import Output, check_count
from webapp.checking.walks import is_route
from webapp.maze import MOVES, Cell, Maze

LINK = r"(?:[ ,;|'\"→]|[-=]++>?|>|\b(?:then|and|go|move)\b|(?<=,)\n)"
SPACE = r"(?:[ ,;|'\"]|(?<=,)\n)"
# A route ends its line, or its brackets, or is followed only by a remark such as "(4 moves)".
ENDS = re.compile(
    r"[ ,;'\"→>=-]*+(?:[\])}]|[.!]? *+$|\(?(?:end|goal|exit|done)\b|\(\D{0,12}\d)", re.I
)
ALIKE = re.compile(r"<++|[> ]++|\^++|[A-Z]?[senw]{2,}")
DRAWN = re.compile(r"[#█]|(?<![0-9])\.|[*+|]\S")
COUNTED = re.compile(r"[0-9] *+(?:steps?|x|×)? *+$")


@dataclass(frozen=True)
class Alphabet:
    """One way of spelling moves."""

    ways: dict[str, str]
    group: re.Pattern[str]
    """Moves with nothing between them."""
    run: re.Pattern[str]
    """Groups with only links between them."""


def _alphabet(spellings: dict[str, str], group: str, link: str) -> Alphabet:
    run = rf"(?:{group})(?:{link}{{1,40}}+(?:{group}))*+"
    return Alphabet(spellings, re.compile(group, re.I), re.compile(run, re.I))


def _letters(letters: str, before: str, after: str, link: str) -> Alphabet:
    """The letters come in fours: down, right, up, left."""
    ways = {letter: "DRUL"[at % 4] for at, letter in enumerate(letters)}
    return _alphabet(ways, rf"{before}[{re.escape(letters)}]++{after}", link)


ENGLISH = {word: way for way, spellings in WAYS.items() for word in spellings if word.isascii()}
ALPHABETS = [
    _alphabet(ENGLISH, rf"\b(?:{'|'.join(ENGLISH)})\b", LINK),
    _letters("drul", r"(?<![\w.])", r"\b", LINK),
    _letters("senw", r"(?<![\w.])(?<!\w')", r"\b", LINK),
    _letters("下右上左南东北西南東北西", "[向往]?", "", LINK),
    _letters("↓→↑←⬇➡⬆⬅⇩⇨⇧⇦", "", "", SPACE),
    _letters("v>^<", r"(?<![^\s:'\"\[(,])", r"(?![\w-])", SPACE),
]


@dataclass
class Walk:
    """Moves as the letters D, R, U and L, and where they were printed."""

    ways: list[str]
    begin: int
    end: int
    lead: str
    one_by_one: bool = False


def find_moves(maze: Maze, output: Output) -> Iterator[Route]:
    """Every run of moves, as the cells that it leads through."""
    count = 0
    for alphabet in ALPHABETS:
        for walk in _walks(maze, output, alphabet):
            count += len(walk.ways)
            check_count(count)
            if route := _route(maze, output, walk):
                yield route


def _walks(maze: Maze, output: Output, alphabet: Alphabet) -> Iterator[Walk]:
    """Lines of one move each are chained by their labels. Those with none must touch."""
    chains: dict[str, Walk] = {}
    for count, run in enumerate(alphabet.run.finditer(output.text)):
        check_count(max(count, len(run[0]) // 20))
        if not ENDS.match(output.after(run.end())):
            continue
        lead = output.before(run.start())
        groups = [_spell(alphabet, group) for group in alphabet.group.findall(run[0])]
        ways = [way for group in groups for way in group]
        if len(ways) > 1:
            # Groups with spaces between are several routes, unless together they are one.
            one = len(ways) == len(groups) or is_route(maze, _cells(maze.start, ways))
            yield from (Walk(each, *run.span(), lead) for each in ([ways] if one else groups))
        elif not CELL.search(lead) and not DRAWN.search(lead):
            label, line = words(lead), output.line_at(run.start())
            chain = chains.get(label)
            if chain and (label or output.line_at(chain.end) >= line - 1):
                chain.ways += ways
                chain.end = run.end()
                continue
            if chain:
                yield chain
            chains[label] = Walk(ways, *run.span(), lead, one_by_one=True)
    yield from chains.values()


def _spell(alphabet: Alphabet, group: str) -> list[str]:
    group = group.lower()
    if group in alphabet.ways:
        return [alphabet.ways[group]]
    return [alphabet.ways[letter] for letter in group if letter in alphabet.ways]


def _route(maze: Maze, output: Output, walk: Walk) -> Route | None:
    """None for what only looks like moves: an order such as DRUL, a prompt, or a word."""
    label, text = words(walk.lead), output.text[walk.begin : min(walk.end, walk.begin + 9)]
    voice = voice_at(output, walk.begin, label)
    cells = _cells(maze.start, walk.ways)
    looks_alike = sorted(walk.ways) == sorted(MOVES) or (
        voice != "answer" and ALIKE.fullmatch(text)
    )
    if (looks_alike or len(walk.ways) < 2) and not is_route(maze, cells):
        return None
    doubt = ""
    if walk.one_by_one and COUNTED.search(walk.lead):
        doubt = "These moves are no route, but the numbers beside them may count steps."
    elif is_route(maze, _cells(maze.goal, walk.ways)):
        doubt = "These moves lead from the goal to the start. Print them from the start."
    return Route(
        begin=walk.begin,
        end=walk.end,
        voice=voice,
        cells=cells,
        as_moves=True,
        one_by_one=walk.one_by_one,
        label=label,
        doubt=doubt,
    )


def _cells(first: Cell, ways: list[str]) -> list[Cell]:
    cells = [first]
    for way in ways:
        (row, col), (down, right) = cells[-1], MOVES[way]
        cells.append((row + down, col + right))
    return cells
