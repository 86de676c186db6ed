"""Ways in which courses print a route. Each takes a maze and cells, and gives the text."""

import json
from itertools import pairwise, product

WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def cells_as(form, between, before="", after=""):
    def printer(maze, cells):
        ways = [WAYS.index(m) + 1 if m in WAYS else 0 for m in moves(cells)] + [0]
        items = [form.format(r=r, c=c, n=n, d=ways[n]) for n, (r, c) in enumerate(cells)]
        return before + between.join(items) + after

    return printer


def moves(cells):
    return [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]


def moves_as(names, between, before="", after=""):
    return lambda maze, cells: (
        before + between.join(names[WAYS.index(m)] for m in moves(cells)) + after
    )


def drawn_as(wall, road, route, ends=None, between="", row="{}"):
    def printer(maze, cells):
        symbol = {
            cell: road if maze.is_road(cell) else wall
            for cell in product(range(maze.rows), range(maze.cols))
        }
        for cell, move in zip(cells, [*moves(cells), (1, 0)], strict=False):
            symbol[cell] = (
                route if isinstance(route, str) else route[WAYS.index(move) if move in WAYS else 0]
            )
        if ends:
            symbol[maze.start], symbol[maze.goal] = ends
        lines = (between.join(symbol[r, c] for c in range(maze.cols)) for r in range(maze.rows))
        return "\n".join(row.format(line).rstrip() for line in lines)

    return printer


LISTS = {
    "tuples": lambda maze, cells: str(cells),
    "labelled tuples": lambda maze, cells: f"Path: {cells}",
    "JSON": lambda maze, cells: json.dumps({"path": cells}),
    "arrows": cells_as("({r},{c})", " -> "),
    "angles": cells_as("<{r},{c}>", " -> "),
    "braces": cells_as("{{{r}, {c}}}", ", ", "{", "}"),
    "semicolons": cells_as("({r};{c})", "-"),
    "full-width": cells_as("（{r}，{c}）", "→", "路径："),
    "triples": cells_as("({r},{c},{d})", ","),
    "bare": cells_as("{r},{c}", " ", "Route: "),
    "a cell to a line": cells_as("({r}, {c})", "\n"),
    "a pair to a line": cells_as("{r} {c}", "\n", "Solution:\n"),
    "steps": cells_as("Step {n}: [{r}, {c}]", "\n"),
    "named": cells_as("row={r}, col={c}", "\n"),
    "records": cells_as("Cell[row={r}, col={c}]", ", ", "[", "]"),
    "goal first": lambda maze, cells: " <- ".join(map(str, reversed(cells))),
}
MOVES = {
    "letters": moves_as("DRUL", ""),
    "small letters": moves_as("drul", " ", "Moves: "),
    "compass": moves_as("SENW", "", "Path: "),
    "a list of letters": moves_as(["'D'", "'R'", "'U'", "'L'"], ", ", "[", "]"),
    "words": moves_as(["down", "right", "up", "left"], " -> "),
    "a word to a line": moves_as(["Move Down", "Move Right", "Move Up", "Move Left"], "\n"),
    "arrows": moves_as("↓→↑←", ""),
    "typed arrows": moves_as("v>^<", "", "Route: "),
    "Chinese": moves_as("下右上左", " "),
}
MAPS = {
    "* on blocks": drawn_as("█", " ", "*", "AB"),
    "O on +": drawn_as("+", " ", "O"),
    "dots on #": drawn_as("#", " ", ".", "SE"),
    "spaced": drawn_as("#", ".", "*", "SE", " "),
    "spaced blanks": drawn_as("#", " ", "o", None, " "),
    "double width": drawn_as("██", "  ", "**", ("S ", "G ")),
    "arrows": drawn_as("#", ".", list("v>^<"), "SE"),
    "a mask": drawn_as("0", "0", "1", None, " "),
    "a mask of lists": drawn_as("0", "0", "1", None, ", ", "[{}]"),
    "booleans": drawn_as("False", "False", "True", None, ", ", "[{}]"),
    "2 wall, 1 route": drawn_as("2", "0", "1", None, " "),
    "5 route": drawn_as("1", "0", "5"),
    "lists of characters": drawn_as("'#'", "' '", "'*'", None, ", ", "[{}]"),
    "emoji": drawn_as("⬛", "⬜", "🟩"),
    "ours": drawn_as("1", "0", "2", None, "\t"),
}
FORMS = (
    {f"list: {name}": printer for name, printer in LISTS.items()}
    | {f"moves: {name}": printer for name, printer in MOVES.items()}
    | {f"map: {name}": printer for name, printer in MAPS.items()}
)

LOG = [
    "Solving...",
    "Loaded a maze of {rows} x {cols}",
    "Maze size: ({rows}, {cols})",
    "Start: {start}",
    "Goal: {goal}",
    "Searching from {start} to {goal}",
    "Reached {goal}",
    "visit {cell}",
    "Trying {cell}",
    "{cell} is a dead end",
    "Backtracking from {cell} to {other}",
    "DEBUG queue = [{cell}, {other}]",
    "neighbours of {cell}: [{other}, {start}]",
    "No way on from {cell}",
    "Order: DRUL",
    "trying down",
    "Explored {n} cells in 0.{n} s",
    "12:00:{n} INFO depth={n}",
    "Steps: {n}",
    "----------",
    "==========",
    "",
    "Done.",
    "Process finished with exit code 0",
]


def log_lines(maze, rng):
    """A few lines of the kinds that programs print around their answer."""

    def cell():
        return rng.randrange(maze.rows), rng.randrange(maze.cols)

    return [
        line.format(cell=cell(), other=cell(), n=rng.randrange(10, 60), **vars(maze))
        for line in rng.choices(LOG, k=rng.randrange(7))
    ]
