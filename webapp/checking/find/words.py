"""What the words beside a list or a map say about it."""

import re
from functools import lru_cache
from itertools import chain, product

from webapp.checking.answers import Voice
from webapp.checking.output import Output
from webapp.maze import DIAGONALS

WORD = re.compile(r"[^\W\d_]++")
HAN = r"[\u4e00-\u9fff]"
"""Any Chinese character."""
WAYS = {
    "D": ("down", "south", "下", "南"),
    "R": ("right", "east", "右", "东", "東"),
    "U": ("up", "north", "上", "北"),
    "L": ("left", "west", "左", "西"),
}
UPRIGHT = {1: ("down", "south", "lower", "bottom"), -1: ("up", "north", "upper", "top")}
ACROSS = {1: ("right", "east"), -1: ("left", "west")}
CORNERS = {
    glue.join(halves): (down, right)
    for down, right in DIAGONALS
    for first, second in product(UPRIGHT[down], ACROSS[right])
    for halves in ((first, second), (second, first))
    # Where each half is a move too, "down right" and "down-right" may be two moves.
    for glue in (("", "_") if first in UPRIGHT[down][:2] else ("", "_", "-", " "))
    if halves[0] == first or first in ("down", "up")
}
"""Diagonals that cannot be taken for two moves, such as "southeast" and "upper left"."""
PAIRS = "ne nw se sw dr dl ur ul rd ld ru lu 东南 东北 西南 西北 東南 東北 右下 右上 左下 左上"
DIRECTIONS = {*chain(*WAYS.values()), *"drulnsewv", *CORNERS, *PAIRS.split()}
FILLERS = {
    *("step", "steps", "move", "moves", "moved", "moving", "go", "goes", "going", "went", "walk"),
    *("from", "to", "then", "and", "in", "solved", "direction", "directions", "dir"),
    *("info", "main", "root", "array"),
    *("第", "步", "向", "从", "到", "走到", "移动到", "然后", "坐标"),
    *("diagonal", "diagonally", "upper", "lower", "top", "bottom"),
}
ANSWER = re.compile(
    r"\b(?:paths?|routes?|solutions?|answer|result|output|camino|ruta|chemin|weg|pfad|lösung"
    r"|путь)\b|路[径徑线線]|通路|経路|경로|答案|结果"
    r"|(?<!开始求)(?<!正在求)解(?!题思路)"  # With these, it is the work and not its result.
)
LOG = re.compile(
    r"\b(?:visit|explor|expand|tr(?:y|ied)|check|debug|push|pop|(?:en|de)?queue|neighbo|frontier"
    r"|(?:next|seen|dead|walls|possible|available|order|distances?|parents?|back)\b"
    r"|(?:backtrack(?:ing from|ing to)?|no path|no route)\b)"
    r"|访问|訪問|尝试|探索|死路|死胡同|走不通|[入出进压]栈|[入出]队|队列|回退"
    r"|(?:遍历|搜索|方向)顺序|搜索过程"
    r"|(?<!递归)回溯(?![法算后])"  # With these, it is the name of the method.
)
FACT = re.compile(
    r"\b(?:start|begin|source|entr|goal|end|exit|finish|target|dest|reach|arriv|size|shape)"
    r"|起点|终点|入口|出口|大小"
)
FROM = re.compile("from|从")
# A "search path" or a "current path" may be the answer, or only how far the search has got.
UNSURE = re.compile(
    r"\b(?:search|find|look|explor|current|partial|forward|backward|failed)[a-z]*+"
    r"(?: for)?(?: an?| the)? (?:path|route)\b"
    r"|(?:搜索|探索|查找|寻找|尝试|访问|遍历|走过|当前|部分)[过的]{0,2}路[径线]"
)
ASIDE = re.compile(r"\([^()]*+\)")


@lru_cache(maxsize=256)
def words(text: str) -> str:
    """A text's words in small letters, without its numbers, punctuation and directions."""
    return " ".join(word for word in WORD.findall(text.lower()) if word not in DIRECTIONS)


def only_links(text: str) -> bool:
    """Whether a text holds nothing but what may stand between two steps of a route."""
    return FILLERS.issuperset(words(text).split())


def voice_of(label: str) -> Voice:
    """The last telling word decides: "visited 9 cells, path:" is an answer, "path tried" a log."""
    answer, log = (
        max((m.end() for m in kind.finditer(label)), default=0) for kind in (ANSWER, LOG)
    )
    if answer > log:
        return "other" if UNSURE.search(label) else "answer"
    if log:
        return "log"
    if FACT.search(label):
        return "fact"
    return "plain" if only_links(label) else "other"


def voice_at(output: Output, place: int, label: str) -> Voice:
    """The voice of what begins here: that of its own label, or else that of its heading."""
    voice = voice_of(label)
    if voice != "plain":
        return voice
    heading = output.above(place)
    called = voice_of(words(ASIDE.sub("", heading)))
    # Without a colon, the line above may be just the last line of a log.
    is_heading = heading.endswith(":") or (
        called == "answer" and ":" not in heading and len(heading.split()) <= 4
    )
    return called if is_heading and called in ("answer", "log") else "plain"
