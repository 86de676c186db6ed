"""Join printed cells into lists.

Cells with only punctuation between them make a cluster. Most lists are one cluster. The others are
printed a cell, a move or a few cells to a line, and their clusters are chained by their labels.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from webapp.checking.answers import Route
from webapp.checking.find.cells import Spot, find_cells
from webapp.checking.find.ends import with_doubt, with_ends_beside, with_ends_in_words
from webapp.checking.find.words import FACT, FROM, only_links, voice_at, voice_of, words
from webapp.checking.output import NEAR, Output
from webapp.checking.task import Task
from webapp.checking.walks import is_route, joins_the_ends
from webapp.maze import MOVES, Cell

TYPE_NAME = re.compile(r"(?<![\w.])[\w.]++\Z")
OPENS = re.compile(r"[\[({]\s*+['\"]?[\w.]*+ ?\Z")
CLOSES = re.compile(r"['\"]?,?\s*+[\])}]")
ARROW = re.compile("[>→⇒➔➜]")


@dataclass
class Cluster:
    """Cells that were printed together."""

    spots: list[Spot]
    label: str
    bracketed: bool


def find_lists(maze: Task, output: Output) -> list[Route]:
    """Every list of cells. A lone cell is one only if the start is the goal."""
    routes: list[Route] = []
    for route in sorted(_in_each_style(maze, output), key=lambda route: route.begin):
        if routes and _completes(maze, output, routes[-1], route):
            head = routes[-1]
            routes[-1] = replace(head, end=route.end, cells=head.cells + route.cells, doubt="")
        else:
            routes.append(route)
    return routes


def _completes(maze: Task, output: Output, head: Route, tail: Route) -> bool:
    """Textbooks print their stack as (row, column, direction), and the last two cells as pairs."""
    follows = output.line_at(tail.begin) - output.line_at(head.end) in (0, 1)
    bare = follows and tail.one_by_one and not tail.label
    return bare and not is_route(maze, head.cells) and is_route(maze, head.cells + tail.cells)


def _in_each_style(maze: Task, output: Output) -> Iterator[Route]:
    styles = defaultdict(list)
    for count, spot in enumerate(find_cells(output.text, maze.rules.notation), 1):
        output.tally(count)
        styles[spot.style].append(spot)
    for spots in styles.values():
        chains = _chains(maze, output, _clusters(output, spots))
        for above, chain, below in zip([None, *chains], chains, [*chains[1:], None], strict=False):
            for route, directed in _routes(maze, output, chain):
                if route.one_by_one and route.voice in ("plain", "answer"):
                    first, last = output.line_at(route.begin), output.line_at(route.end)
                    beside = _end_on(output, above, first - 1), _end_on(output, below, last + 1)
                    route = with_ends_beside(maze, route, *beside)
                route = with_ends_in_words(maze, output, route)
                # Lines such as 1/5 and 2/5 are more likely to show progress.
                if (
                    spots[0].style == "joined"
                    and route.one_by_one
                    and not is_route(maze, route.cells)
                ):
                    continue
                if len(route.cells) > 1 or is_route(maze, route.cells):
                    yield with_doubt(maze, output, route, directed)


def _clusters(output: Output, spots: list[Spot]) -> list[Cluster]:
    clusters: list[Cluster] = []
    for spot in spots:
        since = clusters[-1].spots[-1].end if clusters else 0
        gap = output.text[max(since, spot.begin - NEAR) : spot.begin]
        if clusters and len(gap) < NEAR and _goes_on(clusters[-1], gap, spot):
            clusters[-1].spots.append(spot)
        else:
            label = words(OPENS.sub("", output.before(spot.begin, since)))
            if clusters and not label and "\n" not in gap:  # As in "around (1,1): (1,2) (2,1)".
                label = clusters[-1].label
            clusters.append(Cluster([spot], label, bool(OPENS.search(gap))))
    for cluster in clusters:
        end = cluster.spots[-1].end
        cluster.bracketed &= bool(CLOSES.match(output.text, end, end + NEAR))
        if len(cluster.spots) == 1 and not cluster.label and "\n" in output.text[end : end + NEAR]:
            # As in "(2,1) is a dead end". The first and last lines may add "start" and "goal".
            remark = words(output.after(end))
            cluster.label = "" if voice_of(remark) in ("fact", "plain") else remark
    return clusters


def _goes_on(cluster: Cluster, gap: str, spot: Spot) -> bool:
    """Whether what stands between a cluster and the next cell only links them."""
    if CLOSES.match(gap):
        return False
    if spot.style == "named":  # As in "Pos { row: 1, col: 2 }".
        gap = gap.removesuffix(" ")
    if "\n" in gap:
        hangs_on = cluster.bracketed or "," in gap or ARROW.search(gap)
        anew = spot.cell == cluster.spots[0].cell
        touches = gap.count("\n") == 1
        return bool(hangs_on) and touches and not anew and not words(TYPE_NAME.sub("", gap))
    if ARROW.search(gap) and voice_of(words(gap)) == "fact":
        return spot.cell != cluster.spots[-1].cell  # As in "(2,4) -> exit at (2,4)".
    return ":" not in gap and only_links(TYPE_NAME.sub("", gap))


def _chains(maze: Task, output: Output, clusters: list[Cluster]) -> list[list[Cluster]]:
    """Clusters with one label are chained across other lines. Those with none must touch."""
    chains: list[list[Cluster]] = []
    latest: dict[str, list[Cluster]] = {}
    chain: list[Cluster] = []
    for cluster in clusters:
        if cluster.label:
            chain = latest.get(cluster.label, [])
        if not (chain and _continues(maze, output, chain, cluster)):
            chain = []
            chains.append(chain)
        chain.append(cluster)
        latest[cluster.label] = chain
    return chains


def _continues(maze: Task, output: Output, chain: list[Cluster], cluster: Cluster) -> bool:
    last, first = chain[-1], chain[0]
    if any(_names_the_maze(maze, each) for each in (last, cluster)):
        return False
    if len(chain) == len(last.spots) == 1 and _is_size_above_start(maze, last, cluster):
        return False
    if not cluster.label:
        headed = not last.label or voice_of(last.label) == "answer"
        if not (headed and _touch(output, last.spots[-1], cluster.spots[0])):
            return False
    if len(last.spots) == len(cluster.spots) == 2 and _is_move(last) and _is_move(cluster):
        return True
    if last.bracketed or cluster.bracketed:
        return False
    if len(last.spots) == len(cluster.spots) == 1:
        return True
    return not cluster.label and cluster.spots[0].cell != first.spots[0].cell


def _is_size_above_start(maze: Task, above: Cluster, below: Cluster) -> bool:
    """Counted from 1, only its place tells the maze's size from its last cell."""
    size, first = above.spots[0].cell, below.spots[0].cell
    is_last_cell = maze.rules.notation.count_from == 1 and maze.reads_as_size(size)
    return is_last_cell and first == maze.start and not maze.touch(size, first)


def _touch(output: Output, above: Spot, below: Spot) -> bool:
    """Whether only blank lines stand between the lines of two cells."""
    if below.begin - above.end >= NEAR:
        return False
    remark, *between = output.text[above.end : below.begin].split("\n")
    return voice_of(words(remark)) in ("fact", "plain") and not "".join(between[:-1]).strip()


def _is_move(cluster: Cluster) -> bool:
    return cluster.spots[0].cell != cluster.spots[1].cell


def _names_the_maze(maze: Task, cluster: Cluster) -> bool:
    """Whether it gives the size of the maze, or only its two ends."""
    cells = [spot.cell for spot in cluster.spots[:3]]
    return maze.is_start_and_goal(cells) or (
        len(cells) == 1 and maze.is_size(cells[0]) and not cluster.label
    )


def _routes(maze: Task, output: Output, chain: list[Cluster]) -> Iterator[tuple[Route, bool]]:
    """A chain, cut where a new route begins. With each, whether it ends in a direction."""
    spots = list(chain[0].spots)
    for cluster in chain[1:]:
        # With one move to a line, as in (1,1) -> (2,1), each line repeats a cell.
        repeats = (
            len(chain[0].spots) == len(cluster.spots) == 2
            and cluster.spots[0].cell == spots[-1].cell
        )
        spots += cluster.spots[repeats:]
    cuts = [0]
    for at in range(2, len(spots) - 1):
        whole = joins_the_ends(maze, [spots[cuts[-1]].cell, spots[at - 1].cell])
        if whole and at - cuts[-1] > 1 and _begins_anew(maze, spots[at - 1].cell, spots[at].cell):
            cuts.append(at)
    one_by_one = len(chain[0].spots) <= 2 and (len(chain) > 1 or len(spots) == 1)
    for first, last in pairwise([*cuts, len(spots)]):
        cells = [spot.cell for spot in spots[first:last]]
        voice = voice_at(output, spots[first].begin, chain[0].label)
        if _states_a_fact(maze, cells, chain[0].label) or (
            voice != "answer" and _are_gaps(maze, cells)
        ):
            voice = "fact"
        elif voice == "fact" and not one_by_one:  # As in "Start (1,1) -> (2,1) -> ...".
            voice = "plain"
        # Under a heading such as "Path:", lines such as "Step 2: (2,1)" are no log.
        headed = voice == "answer" and voice_of(chain[-1].label) == "plain"
        route = Route(
            begin=spots[first].begin,
            end=spots[last - 1].end,
            voice=voice,
            cells=cells,
            one_by_one=one_by_one,
            label="" if headed else chain[-1].label,
        )
        yield route, spots[last - 1].directed


def _begins_anew(maze: Task, before: Cell, cell: Cell) -> bool:
    """Whether a cell that follows a whole route is the first of another."""
    along_the_edge = maze.rules.any_exit and maze.touch(before, cell)
    is_an_end = cell == maze.start or (cell in maze.goals and not along_the_edge)
    return is_an_end and maze.start not in maze.goals


def _are_gaps(maze: Task, cells: list[Cell]) -> bool:
    """Whether it only lists the ways in and out, as a program may before it searches."""
    on_the_edge = all(cell == maze.start or cell in maze.goals for cell in cells)
    return maze.rules.any_exit and on_the_edge and not is_route(maze, cells)


def _states_a_fact(maze: Task, cells: list[Cell], label: str) -> bool:
    """Whether it names an end or two, or is the program's table of directions."""
    if len(cells) <= 2:
        return bool(FROM.search(label) or FACT.search(label))
    return len(cells) <= 9 and set(map(maze.rules.notation.write, cells)) >= {*MOVES.values()}


def _end_on(output: Output, chain: list[Cluster] | None, line: int) -> Spot | None:
    """The cell of a chain that is only a line such as "Goal: (6,5)", if that is on this line."""
    if not chain or len(chain) + len(chain[0].spots) > 2 or voice_of(chain[0].label) != "fact":
        return None
    return chain[0].spots[0] if output.line_at(chain[0].spots[0].begin) == line else None
