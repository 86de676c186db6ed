"""The ways in which programs spell moves, and the runs of them in an output."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from webapp.checking.find.words import CORNERS, HAN, WAYS
from webapp.checking.output import Output
from webapp.maze import DIAGONALS, MOVES
from webapp.movement import Way

LINK = (
    r"(?:[ ,;|'\"→]|[-=—]++>?|>|\b(?:then|and|go|move|diagonally)\b|然后|接着|再"
    r"|[a-z]{3,12}\.\b|(?<=,)\n)"
)
SPACE = r"(?:[ ,;|'\"]|(?<=,)\n)"
# A route ends its line, or its brackets, or is followed only by a remark such as "(4 moves)".
ENDS = re.compile(
    r"[ ,;'\"→>=-]*+(?:[\])}]|[.!]? *+$|\(?(?:end|goal|exit|done)\b|\(\D{0,12}\d"
    r"|[一总]?共|到达|终点|出口|结束)",
    re.I,
)
ENUM = re.compile(r"\b[A-Z]\w{2,11}\.\Z")
TIMES = re.compile(r" *+[x×*]? *+[0-9两二三四五六七八九十]++ *+(?:steps?|times|[步格])? *+")
# Chinese has no spaces, so a word also ends where a Chinese character stands.
LETTER = r"[^\W\u4e00-\u9fff]"
BEGINS, STOPS = rf"(?<!{LETTER})", rf"(?!{LETTER})"
# A move may begin with 向 or 往. The 下 of 如下 (as follows) is none, nor is the end of 左上到右下.
CHINESE_BEGINS = "(?<!如)(?<!左上到)[向往]?"
CHINESE_STOPS = "(?>走|移动?)?+(?>一[步格])?+"  # 向下走, 向下移动一格
# The first 下 of 情况下下右 may end a word or be a move. That of 路径为下下右 is a move.
WORD_OR_MOVE = re.compile(f"(?![为是径线]){HAN}[上下]")
PROSE = re.compile("[走移步格再]|然后|接着|到达")  # 先向下再向右, 向下走
GOES_ON = re.compile(r"\n *(?:再|又|接着|[然随之最]后)")  # A next line such as 然后向右
CHINESE = re.compile(HAN)


@dataclass(frozen=True)
class Alphabet:
    """One way of spelling moves."""

    ways: dict[str, Way]
    group: re.Pattern[str]
    """Moves with nothing between them."""
    run: re.Pattern[str]
    """Groups with only links between them."""
    glue: tuple[str, ...]
    """What may stand between the two halves of a diagonal, the closest first."""


class Spelled(NamedTuple):
    """A run of moves, each letter or word taken as one."""

    groups: list[list[Way]]
    glued: frozenset[int]
    """The places of the moves that are written as close to the one before as any are."""
    begin: int
    end: int
    lead: str
    """The text before it on its line, without the Direction. of Direction.DOWN."""
    rest: str
    in_prose: bool
    """It is worded as a Chinese sentence, which may as well tell of a plan or of an attempt."""
    may_be_part: bool
    """Among the Chinese words of its line, it is not certain which are its moves."""

    @property
    def ways(self) -> list[Way]:
        """The moves of all its groups."""
        return [way for group in self.groups for way in group]


def _alphabet(spellings: dict[str, Way], group: str, link: str, glue: tuple[str, ...]) -> Alphabet:
    # A first look at one letter spares the whole pattern at most places.
    firsts = re.escape("".join(dict.fromkeys(spelling[0] for spelling in spellings)))
    run = rf"(?=[{firsts}向往])(?:{group})(?>(?>{link}){{1,40}}+(?:{group}))*+"
    return Alphabet(spellings, re.compile(group, re.I), re.compile(run, re.I), glue)


def _letters(letters: str, before: str, after: str, link: str, *glue: str) -> Alphabet:
    """The letters come in fours: down, right, up, left."""
    ways = {letter: MOVES["DRUL"[at % 4]] for at, letter in enumerate(letters)}
    return _alphabet(ways, rf"{before}[{re.escape(letters)}]++{after}", link, glue)


def _arrows(*kinds: str) -> Alphabet:
    """Each kind has the four straight ways and then the four diagonals."""
    eight = [*MOVES.values(), *DIAGONALS]
    ways = {arrow: way for kind in kinds for arrow, way in zip(kind, eight, strict=True)}
    return _alphabet(ways, f"[{''.join(ways)}]++", SPACE, ())


ENGLISH = {word: MOVES[way] for way in WAYS for word in WAYS[way] if word.isascii()} | CORNERS
PLAIN_LETTERS = _letters("drul", rf"{BEGINS}(?<!\.)", STOPS, LINK, "")
ALPHABETS = [
    _alphabet(ENGLISH, rf"{BEGINS}(?:{'|'.join(ENGLISH)}){STOPS}", LINK, ("-", " ")),
    PLAIN_LETTERS,
    _letters("senw", rf"{BEGINS}(?<!\.)(?<!\w')", STOPS, LINK, ""),
    _letters("下右上左南东北西南東北西", CHINESE_BEGINS, CHINESE_STOPS, LINK, ""),
    _arrows("↓→↑←↘↗↖↙", "⬇➡⬆⬅⬊⬈⬉⬋", "⇩⇨⇧⇦⬂⬀⬁⬃"),
    _letters("v>^<", r"(?<![^\s:'\"\[(,为是])", r"(?![\w-])", SPACE),
]


def find_runs(output: Output, alphabet: Alphabet) -> Iterator[Spelled]:
    """Each run of moves that ends as a route does."""
    for count, run in enumerate(alphabet.run.finditer(output.text)):
        output.tally(max(count, len(run[0]) // 20))
        rest = output.after(run.end())
        if ENDS.match(rest) or TIMES.fullmatch(rest):
            found = list(alphabet.group.finditer(run[0]))
            groups = [_spell(alphabet, group[0]) for group in found]
            links = [run[0][before.end() : after.start()] for before, after in pairwise(found)]
            glued = _glued(alphabet, groups, links)
            lead = ENUM.sub("", output.before(run.start()))
            in_prose = bool(PROSE.search(run[0] + rest))
            # Lines of one move each are joined later.
            goes_on = sum(map(len, groups)) > 1 and GOES_ON.match(
                output.text, run.end() + len(rest)
            )
            may_be_part = bool(goes_on) or _may_be_part(alphabet, lead, run[0], rest)
            yield Spelled(groups, glued, *run.span(), lead, rest, in_prose, may_be_part)


def _may_be_part(alphabet: Alphabet, lead: str, moves: str, rest: str) -> bool:
    """Any word that is no known link cuts a run in two, as 又 does in 向右,又向下,再向下."""
    if CHINESE.match(moves) and rest[:1].isdecimal():  # 下 下 右2
        return True
    if not CHINESE.search(lead + rest):
        return False
    touching = lead[-1:] + moves[0]
    if WORD_OR_MOVE.match(touching) or lead.endswith("如下"):
        return True
    return bool(alphabet.group.search(lead) or alphabet.group.search(rest))


def _spell(alphabet: Alphabet, group: str) -> list[Way]:
    group = group.lower()
    if group in alphabet.ways:
        return [alphabet.ways[group]]
    return [alphabet.ways[letter] for letter in group if letter in alphabet.ways]


def _glued(alphabet: Alphabet, groups: list[list[Way]], links: list[str]) -> frozenset[int]:
    """A program that has one word or sign for a diagonal does not also write it in two."""
    if any(way in DIAGONALS for group in groups for way in group):
        return frozenset()
    gaps: list[str | None] = []
    for link, group in zip([None, *links], groups, strict=True):
        gaps += [link, *[""] * (len(group) - 1)]
    glue = next((glue for glue in alphabet.glue if glue in gaps), None)
    return frozenset(at for at, gap in enumerate(gaps) if at and gap == glue)
