"""Find where an output says that there is no route."""

import re
from collections.abc import Iterator

from webapp.checking.answers import NoRoute, Voice
from webapp.checking.find import chinese_claims
from webapp.checking.find.cells import find_cells
from webapp.checking.find.chinese_claims import STUCK, says_less
from webapp.checking.find.words import HAN, voice_of, words
from webapp.checking.output import NEAR, Output
from webapp.checking.task import Task

ROUTE = r"(?:paths?|routes?|solutions?|way|exit)"
NOT = r"(?:not|cannot|can't|couldn't|doesn't|isn't|didn't|unable to|failed to|never)"
WORDINGS = [
    rf"(?:no|(?<![.,])0) (?:(?:valid|possible|such|feasible|available) )?{ROUTE}\b",
    rf"(?:{ROUTE}|goal|destination|target)(?: \w{{1,8}}){{0,2}} {NOT}(?: be| been)? "
    r"(?:found|exist|possible|available|reach)",
    rf"{NOT}(?: be)? (?:solv|escape|(?:find|reach|have)(?: \w{{1,5}}){{0,2}} "
    rf"(?:{ROUTE}|goal|end|destination|target))",
    r"(?:un(?:solvable|reachable)|impossible|not possible)\b(?! ?[:=]| (?:cell|node|move))",
    rf"(?:{ROUTE}|found|solved|solvable|reachable)(?: found| exists)?\"? ?[:=?] ?"
    r"(?:none|null|false|no|-1|\[\]|0(?<=s: 0))(?![\w.])",
    r"(?:kein(?:en?)? (?:weg|pfad|lösung)|(?:pas de|aucune?) (?:chemin|solution)"
    r"|(?:no hay|no existe|no tiene|sin) (?:camino|ruta|soluci|salida)|нет пути)",
]
CLAIM = re.compile(
    rf"(?=[^\W1-9])\b(?<!= )(?:{'|'.join(WORDINGS)})(?!\?)"
    rf"|(?={HAN})(?:{chinese_claims.CLAIM})",
    re.IGNORECASE,
)
SUCCESS = re.compile(
    rf"\b(?:solved|success|{ROUTE} found|found (?:an?|the) {ROUTE}|goal reached)\b"
    r"(?!\W{1,3}(?:0|false))|(?<![未没有能法])找到(?! ?0|\w{0,4}[:?] ?(?:false|否))",
    re.IGNORECASE,
)
# These make it a remark about one cell or one step.
LOCAL = re.compile(
    r"\b(?:here|yet|so far|this way|back|backtrack|backtracking (?:from|to)|trying|undo\w*+|if"
    r"|dead end|more|other|shorter|further|through(?= \W)"
    r"|(?:way|path|route|going|the) (?:on|forward|up|down|left|right|north|south|east|west))\b",
    re.IGNORECASE,
)
FROM_A_CELL = re.compile("from|从(?!起点|入口)")
# A program that was handed in for its output holds the words too, but has not said them.
IN_SOURCE = re.compile(
    r"\b(?:print\w{0,3}|puts|write\w{0,4}|log|cout|return)[ (<f]{1,6}[\"'`]", re.I
)
RETURN_VALUES = {"-1", "none", "null", "false", "no", "[]"}


def find_claims(maze: Task, output: Output) -> Iterator[NoRoute]:
    """The last such claim, unless the output goes on to say that it found a route."""
    claim, done = None, 0
    for found in CLAIM.finditer(output.text):
        if found.start() >= done:
            before, after = output.before(found.start()), output.after(found.end())
            done = found.end() + len(after)
            line = before + found[0] + after
            is_said = not IN_SOURCE.search(before) and not says_less(before, found, after)
            if is_said and _is_about_the_maze(maze, line):
                voice: Voice = "other" if STUCK.search(line) else "answer"
                claim = NoRoute(
                    begin=found.start() - len(before), end=done, words=line, voice=voice
                )
    if claim and not SUCCESS.search(output.text, claim.end):
        yield claim
    elif not claim:
        yield from _return_value(output)


def _is_about_the_maze(maze: Task, line: str) -> bool:
    spots = find_cells(line, maze.rules.notation)
    cells = {spot.cell for spot in spots if not maze.is_size(spot.cell)}
    from_a_cell = FROM_A_CELL.search(line) or STUCK.search(line)
    to_the_goal = cells == {maze.start, maze.goal} or (cells == {maze.goal} and not from_a_cell)
    to_any_exit = maze.rules.any_exit and cells == {maze.start}
    # That one exit of several is out of reach says nothing about the rest.
    is_whole = not cells or to_any_exit or (to_the_goal and len(maze.goals) == 1)
    return is_whole and not LOCAL.search(line)


def _return_value(output: Output) -> Iterator[NoRoute]:
    """A last line such as -1 or False. After other lines, it may be something else."""
    text = output.text.rstrip()
    begin = text.rfind("\n") + 1
    last = text[begin : begin + NEAR].strip()
    if last.lower() in RETURN_VALUES:
        alone = not text[:begin].strip() or voice_of(words(output.above(begin))) == "answer"
        yield NoRoute(begin=begin, end=len(text), words=last, voice="plain" if alone else "other")
