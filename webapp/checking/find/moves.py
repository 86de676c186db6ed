"""Find routes that are printed as moves: RDDR, "right, down-left", or arrows.

Each alphabet gives runs of letters or words. Those become walks: first the ones in which a pair is
one diagonal move, and then the rest, letter by letter. A walk from the start is a route.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from webapp.checking.answers import Route
from webapp.checking.find.alphabets import ALPHABETS, PLAIN_LETTERS, TIMES, Spelled, find_runs
from webapp.checking.find.cells import CELL
from webapp.checking.find.diagonals import (
    ONE_BY_ONE,
    TWO_OR_ONE,
    corners,
    in_pairs,
    may_be_a_route,
    together,
)
from webapp.checking.find.words import voice_at, voice_of, words
from webapp.checking.output import Output
from webapp.checking.task import Task
from webapp.checking.walks import is_route
from webapp.maze import MOVES, WORD_OF_MOVE, Cell
from webapp.movement import EIGHT, Way
from webapp.translations import Phrase, tr

LOOKS_LIKE_MOVES = re.compile(r"<++|[> ]++|\^++|[A-Z]?[senw]{2,}")
"""A prompt such as >>>, a pointer such as ^^^, or a word such as "news"."""
DRAWN = re.compile(r"[#█?]|(?<![0-9])\.|[*+|]\S")
COUNTED = re.compile(r"[0-9] *+(?:steps?|x|×)? *+$")
AFTER_A_COUNT = re.compile(
    r"(?:\b(?:down|right|up|left|south|east|north|west)|[下右上左南东北西][走移动]{0,2}) ?[x×]? ?"
    r"[0-9两二三四五六七八九十]{1,4}+ ?(?:steps?|[步格])?[ ,;]*+$",
    re.IGNORECASE,
)
MAY_COUNT = Phrase("These moves are no route, but the numbers beside them may count steps.")
A_MOVE = re.compile(r"[向往][下右上左南东北西]|\b[下右上左南东北西]++,")
"""向下 and "下," are surely moves, where another 下 may be part of a word."""
NOT_ALL_READ = Phrase(
    "The words around these moves may tell of more moves. Print only the moves, one for each step."
)
NO_MOVES = (sorted(MOVES.values()), sorted(WORD_OF_MOVE), [(-1, -1), (1, 1)])
"""Sorted: an order of four ways or of eight, and "top left -> bottom right"."""


@dataclass
class Walk:
    """Moves, and the runs in which they were printed."""

    moves: list[list[Way]]
    """Each as it was spelled: one way, or the two halves of a diagonal."""
    runs: list[Spelled]
    one_by_one: bool = False
    offset: Way = (0, 0)
    """How far a chain of lines has gone."""
    may_skip: set[int] = field(default_factory=set)
    """The places of the cells that it would skip, if two moves were meant as one diagonal."""
    doubt: str = ""

    @property
    def singly(self) -> list[Way]:
        """Its moves, if each half of a pair is one."""
        return [way for move in self.moves for way in move]

    @property
    def lead(self) -> str:
        """The text before its first move."""
        return self.runs[0].lead

    @property
    def in_prose(self) -> bool:
        """Whether any of its moves is worded as a Chinese sentence."""
        return any(run.in_prose for run in self.runs)


def find_moves(maze: Task, output: Output) -> Iterator[Route]:
    """Every run of moves, as the cells that it leads through."""
    count = 0
    for alphabet in ALPHABETS:
        runs = list(find_runs(output, alphabet))
        paired = list(_with_diagonals(maze, output, runs, alphabet is PLAIN_LETTERS))
        taken = {run.begin for walk in paired for run in walk.runs}
        rest = [run for run in runs if run.begin not in taken]
        for walk in [*paired, *_letter_by_letter(maze, output, rest)]:
            count += len(walk.moves)
            output.tally(count)
            if route := _route(maze, output, walk):
                yield route


def _with_diagonals(
    maze: Task, output: Output, runs: list[Spelled], plain_letters: bool
) -> Iterator[Walk]:
    """The walks in which pairs stand for diagonals. "SE" names one, but "DR" need not."""
    readings = [(run, in_pairs(run.ways, run.glued)) for run in runs]
    if not any(moves for _, moves in readings):
        return
    walks = [Walk(moves, [run]) for run, moves in readings if moves and len(moves) > 1]
    lone = (run for run, moves in readings if len(moves or run.ways) == 1)
    for walk in [*walks, *_chains(maze, output, lone)]:
        if _pairs_are_diagonals(maze, walk, plain_letters):
            # In "DR D R", a letter that stands alone shows that a pair is meant as one move.
            parted = maze.movement.diagonals and any(len(move) == 1 for move in walk.moves[:-1])
            if plain_letters and not parted and _is_route(maze, walk.singly):
                walk.doubt = TWO_OR_ONE
            yield walk


def _pairs_are_diagonals(maze: Task, walk: Walk, plain_letters: bool) -> bool:
    sizes, allowed = list(map(len, walk.moves)), maze.movement.diagonals
    if 2 not in sizes:
        return False
    if all(_is_route(maze, move) for move in walk.moves):  # "DR RD" may be two whole routes.
        return False
    if sizes == [2]:
        return allowed and not plain_letters
    if allowed or _is_route(maze.moving(EIGHT), map(together, walk.moves)):
        return True
    # No diagonal is allowed and they lead nowhere, so only their spelling can tell, as in "SE S E".
    is_plain_to_see = len(sizes) > 2 and not plain_letters and not walk.one_by_one
    return is_plain_to_see and not _is_route(maze, walk.singly)


def _letter_by_letter(maze: Task, output: Output, runs: list[Spelled]) -> Iterator[Walk]:
    for run in runs:
        ways, diagonals = run.ways, maze.movement.diagonals
        may_skip = corners(ways, run.glued) if diagonals else set()
        if len(ways) < 2 or (len(ways) == 2 and may_skip and _is_beside_a_cell(run)):
            continue
        # Groups with spaces between are several routes, unless together they are one.
        if len(run.groups) in (1, len(ways)) or _is_route(maze, ways):
            yield Walk([[way] for way in ways], [run], may_skip=may_skip)
            continue
        for group in run.groups:
            in_group = corners(group, set(range(1, len(group)))) if may_skip else set()
            yield Walk([[way] for way in group], [run], may_skip=in_group)
    yield from _chains(maze, output, (run for run in runs if len(run.ways) == 1))


def _chains(maze: Task, output: Output, runs: Iterable[Spelled]) -> Iterator[Walk]:
    """Lines of one move each are chained by their labels."""
    chains: dict[str, Walk] = {}
    for run in runs:
        if _is_beside_a_cell(run):
            continue
        label = words(run.lead)
        chain = chains.get(label)
        if not (chain and _goes_on(maze, output, chain, run.begin)):
            yield from [chain] if chain else []
            chain = chains[label] = Walk([], [], one_by_one=True)
        chain.moves.append(run.ways)
        chain.runs.append(run)
        chain.offset = together([chain.offset, *run.ways])
        if COUNTED.search(run.lead) or TIMES.fullmatch(run.rest):
            chain.doubt = MAY_COUNT
    yield from chains.values()


def _is_beside_a_cell(run: Spelled) -> bool:
    """Whether it follows a listed cell, or a drawn one."""
    return bool(CELL.search(run.lead) or DRAWN.search(run.lead))


def _goes_on(maze: Task, output: Output, chain: Walk, place: int) -> bool:
    """Moves with a label go on across other lines, until they have reached the goal."""
    if output.line_at(chain.runs[-1].end) >= output.line_at(place) - 1:
        return True
    here = together([maze.start, chain.offset])
    headed = voice_at(output, place, "") == "answer"
    return bool(words(chain.lead)) and here not in maze.goals and not headed


def _route(maze: Task, output: Output, walk: Walk) -> Route | None:
    """None for what only looks like moves: an order such as DRUL, a prompt, or a word."""
    begin, end, ways = walk.runs[0].begin, walk.runs[-1].end, list(map(together, walk.moves))
    label, text = words(walk.lead), output.text[begin : min(end, begin + 9)]
    voice = voice_at(output, begin, label)
    if voice == "fact" and not walk.one_by_one:  # As in "Start -> R -> D".
        voice = "plain"
    cells = _cells(maze.start, ways)
    looks_alike = sorted(ways) in NO_MOVES or (
        voice != "answer" and LOOKS_LIKE_MOVES.fullmatch(text)
    )
    if (looks_alike or len(ways) < 2) and not is_route(maze, cells):
        return None
    if _leaves_a_move_out(output, walk) and is_route(maze, cells):
        return None  # It is a route only without that move.
    ambiguous = bool(walk.may_skip) and may_be_a_route(maze, cells, walk.may_skip)
    ambiguity = TWO_OR_ONE if ambiguous else ""
    return Route(
        begin=begin,
        end=end,
        voice=voice,
        cells=cells,
        as_moves=True,
        one_by_one=walk.one_by_one,
        in_prose=walk.in_prose,
        label="" if voice == "answer" and voice_of(label) == "plain" else label,
        note=ONE_BY_ONE if walk.may_skip else "",
        doubt=walk.doubt or ambiguity or _other_reading(maze, walk, cells),
        ambiguity=ambiguity,
    )


def _other_reading(maze: Task, walk: Walk, cells: list[Cell]) -> str:
    """Why these may be only the last of a route's moves, or not be made from the start."""
    if AFTER_A_COUNT.search(walk.lead):
        return MAY_COUNT
    if is_route(maze, _ending_at(maze.start, cells)):
        return tr("These moves lead from the goal to the start. Print them from the start.")
    # 先向下再向右 does not say how far. Only arriving shows that a sentence gave every step.
    arrives = cells[-1] in maze.goals and len(set(cells)) == len(cells)
    if any(run.may_be_part for run in walk.runs) or (walk.in_prose and not arrives):
        return NOT_ALL_READ
    return ""


def _leaves_a_move_out(output: Output, walk: Walk) -> bool:
    """Whether a move that was not read stands next to it. A label, up to its colon, has none."""
    beside = [run.lead.rpartition(":")[2] + run.rest for run in walk.runs if run.may_be_part]
    if walk.one_by_one and walk.in_prose:
        above, below = output.line_at(walk.runs[0].begin) - 1, output.line_at(walk.runs[-1].end) + 1
        beside += [line for line in map(output.line, (above, below)) if ":" not in line]
    return any(map(A_MOVE.search, beside))


def _is_route(maze: Task, ways: Iterable[Way]) -> bool:
    return is_route(maze, _cells(maze.start, ways))


def _ending_at(last: Cell, cells: list[Cell]) -> list[Cell]:
    """The same moves, made from wherever they would lead to this cell."""
    down, right = last[0] - cells[-1][0], last[1] - cells[-1][1]
    return [(row + down, col + right) for row, col in cells]


def _cells(first: Cell, ways: Iterable[Way]) -> list[Cell]:
    cells = [first]
    for down, right in ways:
        row, col = cells[-1]
        cells.append((row + down, col + right))
    return cells
