"""Find routes that are printed as moves: RDDR, "right, down", or arrows."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from webapp.checking.answers import Route
from webapp.checking.find.cells import CELL
from webapp.checking.find.words import WAYS, voice_at, voice_of, words
from webapp.checking.output import Output
from webapp.checking.task import Task
from webapp.checking.walks import is_route
from webapp.maze import MOVES, Cell

LINK = r"(?:[ ,;|'\"→]|[-=]++>?|>|\b(?:then|and|go|move)\b|[a-z]{3,12}\.\b|(?<=,)\n)"
SPACE = r"(?:[ ,;|'\"]|(?<=,)\n)"
# A route ends its line, or its brackets, or is followed only by a remark such as "(4 moves)".
ENDS = re.compile(
    r"[ ,;'\"→>=-]*+(?:[\])}]|[.!]? *+$|\(?(?:end|goal|exit|done)\b|\(\D{0,12}\d)", re.I
)
ALIKE = re.compile(r"<++|[> ]++|\^++|[A-Z]?[senw]{2,}")
DRAWN = re.compile(r"[#█?]|(?<![0-9])\.|[*+|]\S")
ENUM = re.compile(r"\b[A-Z]\w{2,11}\.\Z")
TIMES = re.compile(r" *+[x×*]? *+[0-9]++ *+(?:steps?|times)? *+")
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
    # A first look at one letter spares the whole pattern at most places.
    firsts = re.escape("".join(spelling[0] for spelling in spellings))
    run = rf"(?=[{firsts}向往])(?:{group})(?:{link}{{1,40}}+(?:{group}))*+"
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
    steps: Counter[str] = field(default_factory=Counter)
    """How many of `ways` go each way."""
    counted: bool = False
    """A number beside a move may say how often to make it."""


def find_moves(maze: Task, output: Output) -> Iterator[Route]:
    """Every run of moves, as the cells that it leads through."""
    count = 0
    for alphabet in ALPHABETS:
        for walk in _walks(maze, output, alphabet):
            count += len(walk.ways)
            output.tally(count)
            if route := _route(maze, output, walk):
                yield route


def _walks(maze: Task, output: Output, alphabet: Alphabet) -> Iterator[Walk]:
    """Lines of one move each are chained by their labels."""
    chains: dict[str, Walk] = {}
    for count, run in enumerate(alphabet.run.finditer(output.text)):
        output.tally(max(count, len(run[0]) // 20))
        lead, rest = output.before(run.start()), output.after(run.end())
        if not (ENDS.match(rest) or TIMES.fullmatch(rest)):
            continue
        lead = ENUM.sub("", lead)
        groups = [_spell(alphabet, group) for group in alphabet.group.findall(run[0])]
        ways = [way for group in groups for way in group]
        if len(ways) > 1:
            # Groups with spaces between are several routes, unless together they are one.
            one = len(ways) == len(groups) or is_route(maze, _cells(maze.start, ways))
            yield from (Walk(each, *run.span(), lead) for each in ([ways] if one else groups))
        elif not CELL.search(lead) and not DRAWN.search(lead):
            label = words(lead)
            chain = chains.get(label)
            if not (chain and _goes_on(maze, output, chain, run.start())):
                yield from [chain] if chain else []
                chain = chains[label] = Walk([], *run.span(), lead, one_by_one=True)
            chain.ways += ways
            chain.end = run.end()
            chain.steps.update(ways)
            chain.counted |= bool(COUNTED.search(lead) or TIMES.fullmatch(rest))
    yield from chains.values()


def _goes_on(maze: Task, output: Output, chain: Walk, place: int) -> bool:
    """Moves with a label go on across other lines, until they have reached the goal."""
    if output.line_at(chain.end) >= output.line_at(place) - 1:
        return True
    (row, col), steps = maze.start, chain.steps
    here = row + steps["D"] - steps["U"], col + steps["R"] - steps["L"]
    headed = voice_at(output, place, "") == "answer"
    return bool(words(chain.lead)) and here not in maze.goals and not headed


def _spell(alphabet: Alphabet, group: str) -> list[str]:
    group = group.lower()
    if group in alphabet.ways:
        return [alphabet.ways[group]]
    return [alphabet.ways[letter] for letter in group if letter in alphabet.ways]


def _route(maze: Task, output: Output, walk: Walk) -> Route | None:
    """None for what only looks like moves: an order such as DRUL, a prompt, or a word."""
    label, text = words(walk.lead), output.text[walk.begin : min(walk.end, walk.begin + 9)]
    voice = voice_at(output, walk.begin, label)
    if voice == "fact" and not walk.one_by_one:  # As in "Start -> R -> D".
        voice = "plain"
    cells = _cells(maze.start, walk.ways)
    looks_alike = sorted(walk.ways) == sorted(MOVES) or (
        voice != "answer" and ALIKE.fullmatch(text)
    )
    if (looks_alike or len(walk.ways) < 2) and not is_route(maze, cells):
        return None
    doubt = ""
    if walk.counted:
        doubt = "These moves are no route, but the numbers beside them may count steps."
    elif is_route(maze, _ending_at(maze.start, cells)):
        doubt = "These moves lead from the goal to the start. Print them from the start."
    return Route(
        begin=walk.begin,
        end=walk.end,
        voice=voice,
        cells=cells,
        as_moves=True,
        one_by_one=walk.one_by_one,
        label="" if voice == "answer" and voice_of(label) == "plain" else label,
        doubt=doubt,
    )


def _ending_at(last: Cell, cells: list[Cell]) -> list[Cell]:
    """The same moves, made from wherever they would lead to this cell."""
    down, right = last[0] - cells[-1][0], last[1] - cells[-1][1]
    return [(row + down, col + right) for row, col in cells]


def _cells(first: Cell, ways: list[str]) -> list[Cell]:
    cells = [first]
    for way in ways:
        (row, col), (down, right) = cells[-1], MOVES[way]
        cells.append((row + down, col + right))
    return cells
