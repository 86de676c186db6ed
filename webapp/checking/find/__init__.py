"""Step one: find all that might be the answer in an output, in the order printed."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.checking.answers import Answer, Map, Printed, Route
from webapp.checking.find.claims import find_claims
from webapp.checking.find.lists import find_lists
from webapp.checking.find.maps import find_maps
from webapp.checking.find.moves import find_moves
from webapp.checking.find.words import voice_of, words
from webapp.checking.legend import Legend
from webapp.checking.output import Output
from webapp.checking.task import Task
from webapp.checking.walks import is_route, joins_the_ends, mostly_steps


def find_answers(maze: Task, output: Output) -> list[Answer]:
    """On a narrow maze, a map's rows and a list's cells look alike. Each is read as only one."""
    routes = _find_routes(maze, output)
    output.between_chunks()
    # A list with words on each line may have whole maps between its lines.
    rivals = [r for r in routes if not (r.one_by_one and r.label and (r.as_moves or maze.cols > 3))]
    in_valid = _cover(output, [route for route in rivals if is_route(maze, route.cells)])
    in_likely = _cover(output, [route for route in rivals if _is_likely(maze, route)])
    maps = [
        found
        for found in find_maps(maze, output)
        if not _overlaps(found, in_valid)
        and (not _overlaps(found, in_likely) or _is_flawless(maze, found))
    ]
    output.between_chunks()
    in_maps = _cover(output, maps)
    if any(_overlaps(route, in_maps) for route in routes):
        routes = _find_routes(maze, output.without([(m.begin, m.end) for m in maps]))
    answers: list[Answer] = [*routes, *maps, *find_claims(maze, output)]
    if maze.rules.shortest:
        answers = [replace(answer, title=_title(output, answer)) for answer in answers]
    return sorted(answers, key=lambda answer: answer.begin)


def _title(output: Output, answer: Answer) -> str:
    if isinstance(answer, Route) and voice_of(answer.label) != "plain":
        return answer.label
    heading = output.above(answer.begin)
    return words(heading) if heading.endswith(":") else ""


def _find_routes(maze: Task, output: Output) -> list[Route]:
    return [*find_lists(maze, output), *find_moves(maze, output)]


def _is_likely(maze: Task, route: Route) -> bool:
    cells = route.cells
    sets_out = (
        cells[0] == maze.start and mostly_steps(maze, cells) and 2 * len(set(cells)) > len(cells)
    )
    return joins_the_ends(maze, cells) or (sets_out and not route.as_moves)


def _is_flawless(maze: Task, found: Map) -> bool:
    if not found.fits(maze):
        return False
    legend = Legend(maze, found.symbols)
    like_cells = len(legend.on_roads) > 2 and all(map(str.isdecimal, legend.on_roads))
    return not legend.misfit and (legend.is_ours or not like_cells)


def _cover(output: Output, answers: Sequence[Printed]) -> bytearray:
    """A 1 for each character of the output that is part of one of these."""
    cover, done = bytearray(len(output.text)), 0
    for answer in sorted(answers, key=lambda answer: answer.begin):
        begin, done = max(answer.begin, done), max(answer.end, done)
        cover[begin:done] = b"\1" * (done - begin)
    return cover


def _overlaps(answer: Printed, cover: bytearray) -> bool:
    return cover.find(1, answer.begin, answer.end) >= 0
