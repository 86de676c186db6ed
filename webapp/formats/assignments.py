"""Put into a grid the walls that code assigns: `map[3][1] = 1;`, alone or in counting loops."""

import re
from collections.abc import Iterator, Mapping, Sequence

from webapp.formats.arithmetic import evaluate
from webapp.formats.grid import Grid, numbered
from webapp.formats.statements import BRANCHES, CONTROL, Statement, outline
from webapp.maze import MazeError

MAX_WORK = 2_000_000
"""Characters of statements to follow, counted again on each turn of a loop."""
SOLVER_MARKS = ("2", "3")

INDEX = r"\[((?:[^\[\]]|\[[^\[\]]*+\])++)\]"
COUNTING = re.compile(
    r"for ?\( ?(?:\w+ )?(\w+) ?=([^;]+); ?\1 ?([<>]=?)([^;]+);"
    r" ?(?:\1 ?([-+])(?:\5|= ?(\w+))|([-+])\7\1) ?\)"
)
RANGE = re.compile(r"for (\w+) in range ?\((.+)\) ?:")
JUMP = re.compile(r"(break|continue|return)\b")
CHARACTER = re.compile(r"""(["'])(.)\1|(true|false)""", re.IGNORECASE)

Names = Mapping[str, int]


class Assignments:
    """Follows what plain arithmetic can settle, and keeps the lines of the rest."""

    def __init__(self, name: str, grid: Grid) -> None:
        self.name, self.grid = name, grid
        self.target = re.compile(rf"(?:\w+\.)?{name} ?{INDEX} ?{INDEX} ?=(?!=) *")
        self.changes = re.compile(
            rf"\b{name} ?\[[^=;]{{1,80}}\] ?=(?!=)|(?:fill|memset) ?\({name}\b"
        )
        self.followed: set[int] = set()
        self.left_out: set[int] = set()
        self.work = 0

    def apply(self, code: str, constants: Names) -> None:
        """Change the grid as the code would, and note what was left out."""
        if not self.changes.search(code):
            return
        self._follow(self._relevant(outline(self.with_sizes(code))), constants)
        if self.left_out:
            self.grid.notes.append(
                f"Left out what {numbered('line', sorted(self.left_out))} would write in "
                f"{self.name}: code is read, never run. Check that no wall is missing."
            )

    def with_sizes(self, code: str) -> str:
        """The code with `map.length`, `len(map[0])` and the like as numbers."""
        for index, size in ((r"\[\w+\]", self.grid.cols), ("", self.grid.rows)):
            array = self.name + index
            code = re.sub(rf"\b(?:{array}\.length\b|len\({array}\))", str(size), code)
        return code

    def _relevant(self, statements: list[Statement]) -> list[Statement]:
        """Only what changes the array, with the branches that an `else` depends on."""
        for statement in statements:
            if statement.text.startswith("for"):
                statement.jumps = any(JUMP.match(x.text) for x in _everything_in(statement))
            statement.body = self._relevant(statement.body)
        writes = [bool(each.body or self.changes.search(each.text)) for each in statements]
        if not any(writes):
            return []
        pairs = zip(statements, writes, strict=True)
        return [each for each, wanted in pairs if wanted or each.text.startswith(BRANCHES)]

    def _follow(self, statements: Sequence[Statement], names: Names) -> None:
        taken: int | None = None
        for statement in statements:
            self._spend(len(statement.text) + 8)
            control = CONTROL.match(statement.text)
            word = control[1] if control else ""
            if word in ("if", "elif", "else"):
                taken = self._branch(statement, word, False if word == "if" else taken, names)
            elif word == "for":
                self._loop(statement, names)
            elif word in ("while", "do", "switch"):
                self._leave_out(statement)
            elif statement.body:
                # A function's parameters hide the constants of the same name.
                hidden = set(re.findall(r"\w+", statement.text))
                self._spend(len(names))
                self._follow(statement.body, {x: names[x] for x in names if x not in hidden})
            else:
                self._assign(statement, names)

    def _branch(self, branch: Statement, word: str, taken: int | None, names: Names) -> int | None:
        """Whether this branch or an earlier one of its chain is taken. None if that is unknown."""
        if taken:
            return taken
        always = word == "else" or "__main__" in branch.text
        test = "1" if always else branch.text.removeprefix(word).rstrip(":")
        holds = None if taken is None else evaluate(test, names)
        if holds is None:
            self._leave_out(branch)
        elif holds:
            self._follow(branch.body, names)
        return holds

    def _loop(self, loop: Statement, names: Names) -> None:
        turns = _turns(loop.text, names)
        if turns is None or loop.jumps:
            self._leave_out(loop)
            return
        counter, values = turns
        self._spend(len(names) + len(values))
        inner = dict(names)
        for value in values:
            inner[counter] = value
            self._follow(loop.body, inner)

    def _assign(self, statement: Statement, names: Names) -> None:
        places, at = [], 0
        while target := self.target.match(statement.text, at):
            places.append((evaluate(target[1], names), evaluate(target[2], names)))
            at = target.end()
        value = _symbol(statement.text[at:], names)
        if value in SOLVER_MARKS:
            return
        if not places:
            self._leave_out(statement)
        for row, col in places:
            if row is None or col is None or value is None:
                self._leave_out(statement)
            elif (
                -self.grid.rows <= row < self.grid.rows and -self.grid.cols <= col < self.grid.cols
            ):
                # As in Python, index -1 is the last.
                self.grid.cells[row % self.grid.rows * self.grid.cols + col % self.grid.cols] = (
                    value
                )
                self.followed.add(statement.line)
            else:
                raise MazeError(
                    f"Line {statement.line} writes to {self.name}[{row}][{col}], which is outside "
                    f"an array of {self.grid.rows}×{self.grid.cols}."
                )

    def _leave_out(self, statement: Statement) -> None:
        for each in _everything_in(statement):
            self._spend(len(each.text))
            marks = each.text.endswith(("=2", "=3", "=6", "= 2", "= 3", "= 6"))
            if self.changes.search(each.text) and not marks:
                self.left_out.add(each.line)

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise MazeError(
                "The loops in this code are past the limit of what is followed. "
                "Print the array from your program, and open that."
            )


def _everything_in(statement: Statement) -> Iterator[Statement]:
    yield statement
    for inner in statement.body:
        yield from _everything_in(inner)


def _symbol(text: str, names: Names) -> str | None:
    if character := CHARACTER.fullmatch(text):
        return character[2] or character[3].lower()
    number = evaluate(text, names)
    return None if number is None else str(int(number))


def _turns(head: str, names: Names) -> tuple[str, range] | None:
    """The counter of a counting loop, and the values that it takes."""
    head = " ".join(head.split())
    if loop := RANGE.fullmatch(head):
        terms = loop[2].split(",")
    elif loop := COUNTING.fullmatch(head):
        _, first, compare, last, sign, step, prefix = loop.groups()
        inclusive = {"<=": "+1", ">=": "-1"}.get(compare, "")
        terms = [first, last + inclusive, (sign or prefix) + (step or "1")]
        terms[2] = terms[2].removeprefix("+")
    else:
        return None
    bounds = [bound for term in terms if (bound := evaluate(term, names)) is not None]
    if len(bounds) != len(terms) or len(bounds) > 3 or bounds[2:] == [0]:
        return None
    return loop[1], range(*bounds)
