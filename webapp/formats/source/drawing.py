"""Make the chosen array into a grid, and say what was and was not followed."""

import re
from itertools import chain

from webapp.formats.grid import MISSING, Grid, line_numbers, rectangle
from webapp.formats.source.choosing import NOT_A_SYMBOL, Candidate, symbol
from webapp.formats.source.following.follower import Follower
from webapp.formats.source.following.memory import TOO_LONG
from webapp.formats.source.following.values import Array, members
from webapp.formats.source.syntax.program import MAZE_NAME
from webapp.maze import MazeError, check_size
from webapp.translations import sentences, tr
from webapp.translations.nouns import count

UNWRITTEN = ("0", "false")
"""What an array holds where nothing was put."""


def draw(follow: Follower, candidates: list[Candidate], text: str) -> Grid:
    """The grid of the first candidate."""
    best, notes = candidates[0], list[str]()
    maze, history = best.array, best.history
    _check(follow, best)
    rows = best.rows(notes)
    for at, row in enumerate(rows):
        if not row or NOT_A_SYMBOL in row:
            item = maze.items[at]
            raise _damaged(item.line if isinstance(item, Array) and item.line else maze.line)
    grid = rectangle(rows)
    grid.notes += notes
    _pad(grid, maze)
    is_blank = len(set(grid.cells)) == 1 and (history.left_out or not maze.is_literal)
    is_solid = sum(cell in UNWRITTEN for cell in grid.cells) in (1, 2) and len(grid.cells) > 16
    is_unfinished = (follow.gave_up or is_solid) and history.left_out and not maze.is_literal
    if is_blank or is_unfinished or history.is_carved or _is_beside_the_point(follow, best):
        raise explain_no_maze(follow, best)

    written = [each for each in candidates if each.array.is_literal]
    own = best if maze.is_literal or not written else written[0]
    grid.lines = lines = own.table.lines if own.table else _lines_of(own.array)
    mazes = {x.array.line for x in written if x.odd_cells and x.is_familiar and x.width > 2}
    if len(mazes) > 1:
        grid.notes.append(
            tr(
                "The code holds several mazes. This is the one on line {line}; to open another, "
                "paste it alone.",
                line=lines[0],
            )
        )
        follow.memory.forget_reused_names()
    grid.set_aside = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if number not in lines and number not in history.written and line.strip(" \t[]{}(),;")
    ]
    return grid


def note_writes(follow: Follower, best: Candidate, grid: Grid, text: str) -> None:
    """Say which writes were left out, and which changed a literal."""
    maze, history = best.array, best.history
    for digit, lines in history.passed_over.items():
        if grid.roles.get(digit, "road") != "road":
            history.left_out |= lines
    notes = []
    if left_out := sorted(history.left_out | _unparsed_writes(follow, maze.name, text)):
        array = maze.name or tr("the maze")
        notes.append(
            tr(
                "Left out what {lines} would write in {array}: code is read, never run. "
                "Check that no wall is missing.",
                lines=line_numbers(left_out),
                array=array,
            )
        )
    if unreached := sorted(history.unreached - history.written):
        notes.append(
            tr(
                "Nothing calls the code on {lines}, so it does not change the maze.",
                lines=line_numbers(unreached),
            )
        )
    if history.written and maze.is_literal:
        changed = line_numbers(sorted(history.written))
        notes.append(tr("Also changed the cells that are assigned on {lines}.", lines=changed))
    grid.notes[:0] = notes


def _is_beside_the_point(follow: Follower, best: Candidate) -> bool:
    """An array with one cell set is a solver's own, if another array is filled as it runs."""
    if best.array.is_literal or best.likeness.is_drawn or best.has_maze_name:
        return False
    others = (x for x in follow.memory.history.values() if x is not best.history)
    return best.history.is_searched or bool(follow.unmade) or any(x.left_out for x in others)


def _lines_of(array: Array) -> range:
    last = max([array.line, *(row.line for row in array.items if isinstance(row, Array))])
    return range(array.line, last + 1)


def _damaged(line: int) -> MazeError:
    return MazeError(
        tr(
            "The maze's row on line {line} cannot be read. Check its commas, quotes and brackets.",
            line=line,
        )
    )


def _check(follow: Follower, best: Candidate) -> None:
    maze = best.array
    check_size(len(maze.items), 1 if best.is_text else best.width)
    if best.table and best.table.broken_at:
        raise _damaged(best.table.broken_at)
    for row in maze.items:
        if isinstance(row, Array) and row.is_damaged:
            raise _damaged(row.line)
    if best.history.outside:
        line, place = best.history.outside
        raise MazeError(
            tr(
                "Line {line} writes to {place}, which is outside an array of {rows}×{cols}.",
                line=line,
                place=maze.name + place,
                rows=len(maze.items),
                cols=best.width,
            )
        )


def _pad(grid: Grid, maze: Array) -> None:
    """C fills what a list leaves out with 0. An array far larger than its list is only roomy."""
    first = maze.items[0]
    if not isinstance(first, Array) or not first.room or not isinstance(first.items[0], int):
        return
    grid.cells = ["0" if cell == MISSING else cell for cell in grid.cells]
    if first.room == grid.cols and grid.rows < maze.room <= 2 * grid.rows:
        check_size(maze.room, grid.cols)
        grid.notes.append(
            tr(
                "The array has {rows} but lists {listed}, so the rest hold 0.",
                rows=count(maze.room, "row"),
                listed=grid.rows,
            )
        )
        grid.cells += ["0"] * ((maze.room - grid.rows) * grid.cols)
        grid.rows = maze.room


def trim_spare_room(maze: Array, grid: Grid) -> None:
    """A maze may be built in the corner of a roomy array, such as `map[20][20]`."""
    if maze.is_literal:
        return
    used = (divmod(at, grid.cols) for at, cell in enumerate(grid.cells) if cell not in UNWRITTEN)
    rows = cols = 0
    for row, col in chain(used, grid.ends.values()):
        rows, cols = max(rows, row + 1), max(cols, col + 1)
    if not (2 < rows <= grid.rows and 2 < cols <= grid.cols) or rows * cols == len(grid.cells):
        return
    kept = [x for at in range(0, rows * grid.cols, grid.cols) for x in grid.cells[at : at + cols]]
    sizes = {"whole": f"{grid.rows}×{grid.cols}", "used": f"{rows}×{cols}"}
    far_edge = kept[-cols:] + kept[cols - 1 :: cols]
    if sum(cell in UNWRITTEN for cell in far_edge) <= min(2, len(far_edge) // 7):
        grid.notes.append(
            tr(
                "The array is {whole}, but the code uses only {used} of it, "
                "so the rest is left out.",
                **sizes,
            )
        )
        grid.rows, grid.cols, grid.cells = rows, cols, kept
    elif rows * cols * 3 < len(grid.cells):
        grid.notes.append(
            tr(
                "The array is {whole}, but the code uses only {used} of it. Check the size.",
                **sizes,
            )
        )


def _unparsed_writes(follow: Follower, name: str, text: str) -> set[int]:
    """The lines that look like writes to the maze, where the grammar saw none."""
    if not follow.program.has_errors or not name:
        return set()
    write = re.compile(rf"\b{re.escape(name)} ?\[[^=;]{{1,80}}\] ?=(?!=| ?[236]\b| ?[\[{{]| ?$)")
    code = (line[:400].split("//")[0].split('"')[0] for line in text.split("\n"))
    lines = {number for number, line in enumerate(code, 1) if write.search(line)}
    nodes = follow.program.nodes
    return lines - {x.line for x in nodes if x.kind == "assign" and x.parts[0].name == name}


def unmark_start(follow: Follower, best: Candidate, grid: Grid) -> None:
    """A solver may mark its start just before it sets out. That mark is not part of the maze."""
    row, col = grid.ends.get("start", (-1, -1))
    if not (0 <= row < len(best.array.items) and 0 <= col < grid.cols):
        return
    cells = best.array.items[row]
    before = follow.memory.before.get(cells, {}) if isinstance(cells, Array) else {}
    searches = follow.watcher.seen.get(best.array, [])
    marks = [mark for search in searches[:1] for mark in search.visits[best.array].marks]
    if col in before and members(cells)[col] in [*marks, 2, 3]:
        advances = searches[0].visits[best.array].advances if searches else {}
        if len(advances.get(before[col], ())) >= len(advances.get(members(cells)[col], ())):
            grid.cells[row * grid.cols + col] = symbol(before[col])
            if len(set(grid.cells)) == 1 and not best.array.is_literal:
                raise explain_no_maze(follow, best)


def explain_no_maze(follow: Follower, best: Candidate | None) -> MazeError:
    """Why a program has no maze to open."""
    for sizes in follow.unmade:
        if len(sizes) == 2 and not best and all(isinstance(each, int) for each in sizes):
            rows, cols = (each for each in sizes if isinstance(each, int))
            if min(rows, cols) > 0 and not any(x.left_out for x in follow.memory.history.values()):
                check_size(rows, cols)
    if follow.gave_up and best and best.history.left_out and not follow.reads_input:
        return MazeError(TOO_LONG)
    lists = (x for x in follow.memory.arrays if x.is_literal and MAZE_NAME.search(x.name))
    if flat := next((x for x in lists if len(x.items) > 8 and isinstance(x.items[0], int)), None):
        return MazeError(
            tr(
                "The maze on line {line} is one flat list. Paste only its cells, a row to a line.",
                line=flat.line,
            )
        )
    if follow.program.has_errors and not best and not follow.reads_input:
        return MazeError(
            tr(
                "No maze was found in this code, though not all of it could be read. "
                "If it holds one, paste only that. If it reads one, open what it reads."
            )
        )
    if best and best.array.name:
        why = tr(
            "No maze is written in this program: it puts no wall in {array} until it runs.",
            array=best.array.name,
        )
    elif best:
        why = tr("No maze is written in this program: it puts no wall in its array until it runs.")
    elif follow.unmade:
        why = tr("No maze is written in this program: the size of its array is not in the code.")
    else:
        why = tr("No maze is written in this program.")
    advice = tr(
        "If it reads the maze from a file or the keyboard, open what it reads. "
        "If it makes the maze, print that and open the output."
    )
    return MazeError(sentences(why, advice))
