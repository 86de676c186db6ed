"""The solvers as real programs: the lines that the page shows, and the whole file to download.

In programs/, a solver's template prints the lines to show, and sets `support` (what they need
round them) and `run` (what main does). Each language's frame.j2 makes a program of the three.
A shown line is `CODE`, then ` !! RIGHT CODE` if it is faulty, then ` @tag` for each tag.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.environment import TemplateModule
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from webapp.maze import MOVES, WORDS, Maze, Order

# Past this many cells, an array nears Java's limit of 64 KB a method, and the calls can be
# deeper than the stack that Java or C starts with.
PLAIN_CELLS = 64 * 64

TEMPLATES = Environment(
    loader=PackageLoader(__package__, "programs"),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


@dataclass(frozen=True)
class Language:
    """A language, with the few words that let one template serve several."""

    title: str
    file: str
    """The file's name, from the solver's name in `snake` or `camel` case."""
    comment: str
    end: str
    """What closes a statement."""
    boolean: str
    """What begins a function that returns true or false."""
    is_open: str


LANGUAGES = {
    "python": Language("Python", "maze_{snake}.py", "#", "", "def", "is_open"),
    "java": Language("Java", "Maze{camel}.java", "//", ";", "static boolean", "isOpen"),
    "c": Language("C", "maze_{snake}.c", "//", ";", "bool", "is_open"),
}


@dataclass(frozen=True)
class Line:
    """One shown line. A step lights the lines that have its tag."""

    html: Markup
    tags: tuple[str, ...]
    faulty: bool
    fix: str | None
    """The right code for a faulty line, with no indent."""
    indent: int


class _Marked(NamedTuple):
    code: str
    fix: str | None
    tags: tuple[str, ...]

    @property
    def indent(self) -> int:
        return len(self.code) - len(self.code.lstrip())


@cache
def listing(solver_name: str, language: str) -> tuple[Line, ...]:
    """The functions of a solver or a mistake, exactly as they stand in its program."""
    lines = _shown(solver_name, language)
    code = "\n".join(line.code for line in lines)
    coloured = highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    return tuple(
        Line(Markup(html), line.tags, line.fix is not None, line.fix, line.indent)
        for html, line in zip(coloured.splitlines(), lines, strict=True)
    )


def program(solver_name: str, language: str, maze: Maze, order: Order) -> tuple[str, str]:
    """The name and the source of a program that solves this maze and prints the final map."""
    snake, camel = solver_name.replace("-", "_"), solver_name.title().replace("-", "")
    file = LANGUAGES[language].file.format(snake=snake, camel=camel)
    source = TEMPLATES.get_template(f"{language}/frame.j2").render(
        name=solver_name,
        file=file,
        solver=_template(solver_name, language),
        code="\n".join(line.code for line in _shown(solver_name, language)),
        maze=maze,
        rows=maze.split(maze.walls),
        large=len(maze.walls) > PLAIN_CELLS,
        ways=[WORDS[way] for way in order],
        moves=[MOVES[way] for way in order],
    )
    return file, source


@cache
def _template(solver_name: str, language: str) -> TemplateModule:
    places = [f"{folder}/{solver_name}.j2" for folder in (language, "mistakes")]
    words = {"language": language, **vars(LANGUAGES[language])}
    return TEMPLATES.select_template(places).make_module(words)


def _shown(solver_name: str, language: str) -> list[_Marked]:
    lines = []
    for line in str(_template(solver_name, language)).strip("\n").splitlines():
        text, *tags = (part.rstrip() for part in line.split(" @"))
        code, _, fix = text.partition(" !! ")
        lines.append(_Marked(code, fix or None, tuple(tags)))
    return lines
