"""Find the rectangle in pasted code or JSON: a literal, or an array that the code fills in."""

import re
from collections.abc import Container, Mapping

from webapp.formats.arithmetic import evaluate, find_constants
from webapp.formats.assignments import Assignments
from webapp.formats.grid import Grid, numbered, rectangle
from webapp.formats.literals import Literal, find_literals, without_comments
from webapp.formats.named_ends import named_ends
from webapp.formats.statements import MAX_DEPTH, TOO_DEEP
from webapp.maze import MazeError, check_size

MAX_BRACKETS = 200_000
MAX_CODE = 1_000_000
"""Characters of code around the maze."""

NAME, ROWS, COLS = (
    r"\b(?P<name>\w{1,40}+)",
    r"(?P<rows>[\w +*-]{1,40})",
    r"(?P<cols>[\w +*()-]{1,40}?)",
)
SCRATCH = re.compile("visit|seen|mark|sol|path", re.IGNORECASE)
"""Names of the arrays in which a solver keeps its own notes."""
FILL = r"(?P<fill>[01])"
DECLARATIONS = [
    re.compile(pattern)
    for pattern in (
        rf"{NAME}(?:\[\]\[\])? ?= ?new \w+ ?\[{ROWS}\] ?\[{COLS}\]",
        rf"\b(?:int|short|char) {NAME} ?\[{ROWS}\] ?\[{COLS}\] ?(?:;|= ?\{{[{{ ]*0?[ }}]*\}})",
        rf"{NAME} ?= ?\[ ?\[{FILL}\] ?\* ?{COLS} for \w+ in range\({ROWS}\) ?\]",
        rf"{NAME} ?= ?\[ ?\[{FILL} for \w+ in range\({COLS}\)\] for \w+ in range\({ROWS}\) ?\]",
        rf"{NAME} ?= ?(?:new )?Array(?:\.from\(\{{ ?length: ?|\(){ROWS}[^;\n]{{1,40}}?"
        rf"Array\({COLS}\)\.fill\({FILL}\)",
    )
]


def find_in_code(text: str) -> Grid | None:
    """The maze in a piece of code, or None if the text holds no array."""
    if "[" * MAX_DEPTH in text or "{" * MAX_DEPTH in text:
        raise MazeError(TOO_DEEP)
    brackets = sum(map(text.count, "[{("))
    if brackets > MAX_BRACKETS:
        raise MazeError(f"This text is past the limit of {MAX_BRACKETS:,} brackets.")
    if not brackets and not any(mark in text for mark in "\"'`"):
        return None
    # A chat app's fence around the code is no JavaScript string.
    code = without_comments(text.replace("```", "   "))
    outer = code if len(code) <= MAX_CODE else f"{code[:20_000]}\n{code[-20_000:]}"
    constants = find_constants(outer)
    literals = list(find_literals(code, constants))
    best = max(literals, key=lambda literal: literal.likeness, default=None)
    if not (best and all(best.likeness[:3])):
        for declared in _declarations(outer):
            if not best or _walls_written(declared["name"], outer):
                return _from_declaration(text, code, declared, constants)
    return _from_literal(text, code, best, literals) if best else None


def _from_literal(text: str, code: str, best: Literal, literals: list[Literal]) -> Grid:
    def line_at(place: int) -> int:
        return code.count("\n", 0, place) + 1

    if best.damaged_at is not None:
        raise MazeError(
            f"The maze's row on line {line_at(best.damaged_at)} cannot be read. "
            "Check its commas, quotes and brackets."
        )
    grid = rectangle(best.rows)
    first, last = line_at(best.start), line_at(best.end)
    if sum(all(literal.likeness[:3]) for literal in literals) > 1:
        grid.notes.append(
            f"The code holds several mazes. This is the one on line {first}; to open another, "
            "paste it alone."
        )
    around = code[: best.start] + "\n" * (last - first) + code[best.end :]
    if changed := _read_around(grid, best.name, around, range(first, last + 1), text):
        grid.notes.append(
            f"Also changed the cells that are assigned on {numbered('line', changed)}."
        )
    return grid


def _declarations(code: str) -> list[re.Match[str]]:
    """The arrays that begin empty, the likeliest maze first."""
    found = [match for pattern in DECLARATIONS for match in pattern.finditer(code)]

    def unlikeliness(match: re.Match[str]) -> tuple[int, bool, int]:
        name = match["name"]
        return -_walls_written(name, code), bool(SCRATCH.search(name)), match.start()

    return sorted(found[:10], key=unlikeliness)


def _walls_written(name: str, code: str) -> int:
    if SCRATCH.search(name):
        return 0
    return len(re.findall(rf"\b{name} ?\[[^=;\n]{{1,80}}\] ?= ?(?:1|'|WALL|true)", code))


def _from_declaration(
    text: str, code: str, declared: re.Match[str], constants: Mapping[str, int]
) -> Grid:
    name = declared["name"]
    rows, cols = evaluate(declared["rows"], constants), evaluate(declared["cols"], constants)
    if rows is None or cols is None:
        raise MazeError(f"The size of the array {name} is not in the code. Write it as numbers.")
    check_size(rows, cols)
    grid = Grid(rows, cols, [declared.groupdict().get("fill", "0")] * (rows * cols))
    if not _read_around(grid, name, code, {code.count("\n", 0, declared.start()) + 1}, text):
        raise MazeError(
            f"The code declares the array {name} but puts no wall in it. "
            "If it reads the maze from a file, open that file."
        )
    return grid


def _read_around(grid: Grid, name: str, code: str, used: Container[int], text: str) -> list[int]:
    """Take the walls and ends that the rest of the code gives. Returns the lines that wrote."""
    if len(code) - code.count("\n") > MAX_CODE:
        raise MazeError(f"The code around the maze is past the limit of {MAX_CODE:,} characters.")
    assignments = Assignments(name or "maze", grid)
    code = assignments.with_sizes(code)
    constants = find_constants(code)
    assignments.apply(code, constants)
    grid.ends, grid.ends_may_be_xy = named_ends(code, constants)
    grid.set_aside = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if number not in used and number not in assignments.followed and line.strip(" \t[]{}(),;")
    ]
    return sorted(assignments.followed)
