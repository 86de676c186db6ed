"""A build is one generator's work on one maze. This names it, and makes a run of it."""

import re
from array import array
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from random import Random

from webapp.columns import in_columns
from webapp.generators import PERFECT, generate
from webapp.generators.base import ENDINGS, Generator, Steps
from webapp.generators.site import Site
from webapp.listings import LANGUAGES, listing, unmarked
from webapp.maze import MOVES, Maze, MazeError, quote
from webapp.runs.model import Run, View
from webapp.translations import Phrase, sentences, series, tr

LONGEST_SIDE = 101
"""Wilson's walks grow faster than the maze does. At this size they take about 22,000 steps."""
TOO_LARGE = Phrase(
    "To be watched as it is built, a maze can have at most {most} rows and columns.",
    most=LONGEST_SIDE,
)

WRITTEN = re.compile(r"([a-z]+)\.([0-9]{1,12})\.([0-9]{1,3})")
SETTINGS = re.compile(r"(?<=^ROWS, COLS, SEED, LOOPS = ).*", re.MULTILINE)
"""Where a generator's program says which maze it builds."""


@dataclass(frozen=True)
class Build:
    """All that settles a generated maze."""

    name: str
    rows: int
    cols: int
    seed: int
    loops: int

    def __str__(self) -> str:
        """As it stands in a link, where the maze gives the size."""
        return f"{self.name}.{self.seed}.{self.loops}"

    @property
    def generator(self) -> Generator:
        """The generator of its name."""
        return PERFECT[self.name]

    @cached_property
    def maze(self) -> Maze:
        """What it ends with."""
        return generate(self.name, self.rows, self.cols, self.seed, self.loops)

    @property
    def title(self) -> str:
        """A heading for its replay."""
        return tr("Building a maze: {generator}", generator=self.generator.title)

    @property
    def recipe(self) -> str:
        """Its seed and its loops, in words."""
        if self.loops:
            return tr("seed {seed}, {loops}% loops", seed=self.seed, loops=self.loops)
        return tr("seed {seed}", seed=self.seed)

    @property
    def fits(self) -> bool:
        """Whether it is small enough to be watched."""
        return max(self.rows, self.cols) <= LONGEST_SIDE

    @property
    def has_loops(self) -> bool:
        """A few loops on a small maze may open no wall, and the open 2×2 is a loop itself."""
        perfect = generate(self.name, self.rows, self.cols, self.seed)
        return self.maze != perfect or self.rows == self.cols == 2


def parse_build(text: str, maze: Maze) -> Build:
    """Read a build written as prim.2.0, which must end with this maze."""
    found = WRITTEN.fullmatch(text.lower())
    if not found or found[1] not in PERFECT or int(found[3]) > 100:
        raise MazeError(
            tr(
                "The build {build} is unknown. Write NAME.SEED.LOOPS, as in prim.2.0, with loops "
                "from 0 to 100. Choose the name from: {names}.",
                build=quote(text),
                names=series(PERFECT),
            )
        )
    build = Build(found[1], maze.rows, maze.cols, int(found[2]), int(found[3]))
    if not build.fits:
        raise MazeError(
            sentences(tr("The build {build} is too large.", build=quote(text)), TOO_LARGE)
        )
    if build.maze != maze:
        raise MazeError(
            tr(
                "The build {build} does not give this maze. Take it out of the link to see the "
                "maze.",
                build=quote(text),
            )
        )
    return build


def view_of_build(build: Build) -> View:
    """A generator's legend, listing and panel."""
    generator, sources = build.generator, {"python": listing(build.name, "python")}
    return View(str(build), replace(generator.legend, ends_last=True), sources, (generator.panel,))


def run_of_build(build: Build) -> Run:
    """Every step. The largest build is a small job, so nothing need stop it."""
    generator = build.generator
    site = generator.site(build.rows, build.cols, Random(build.seed).random)
    first = bytes(site.board)
    steps = _cell_by_cell(generator.steps(site, build.loops / 100), generator, site)
    names = ("cell", *generator.facts)
    moments, *columns = in_columns(steps, "B" + "i" * len(names), lambda: None)
    facts = dict(zip(names, columns, strict=True))
    if "door" in facts:
        facts["way"] = _ways(facts["door"], facts["cell"], build.cols)
    maze, kinds = site.maze(), {**ENDINGS, **generator.kinds}
    return Run(
        view=view_of_build(build),
        maze=maze,
        kinds=[kinds[number] for number in range(len(kinds))],
        moments=moments,
        facts=facts,
        types={"cell": "cell", "door": "cell", "corner": "cell", "way": "way"},
        maps={"first": first, "final": maze.walls},
    )


def program_of_build(build: Build) -> tuple[str, str]:
    """The name and the source of a program that builds this maze and prints it."""
    settings = f"{build.rows}, {build.cols}, {build.seed}, {build.loops}"
    source = SETTINGS.sub(settings, unmarked(build.name, "python"))
    return LANGUAGES["python"].file_of(build.name), source


def _cell_by_cell(steps: Steps, generator: Generator, site: Site) -> Steps:
    """A moment changes one cell, so a step about a rectangle becomes one for each of its cells."""
    for step in steps:
        if step[0] in generator.areas:
            yield from ((step[0], cell) for cell in chain(*site.area(step[1], step[2])))
        else:
            yield step


def _ways(doors: "array[int]", rooms: "array[int]", cols: int) -> "array[int]":
    """For each step, the way from its door to its room, as a place in MOVES."""
    # In a maze of one column a move of 1 is down, so the ways down and up come last, and win.
    moves = sorted(enumerate(MOVES.values()), key=lambda move: abs(move[1][0]))
    way_of = {down * cols + right: way for way, (down, right) in moves}
    return array("i", (way_of.get(room - door, 0) for door, room in zip(doors, rooms, strict=True)))
