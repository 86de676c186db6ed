"""Find a maze that breaks her program. This runs nothing: it says what to try next.

    hunt = Hunt.begin(study)
    while patches := hunt.patches():
        hunt = hunt.after([record(patch) for patch in patches])
    if hunt.breaks_on:
        replay(hunt.study(record(hunt.breaking_patch())))

The page's server keeps nothing, so there the hunt travels with each request, as JSON.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Self, get_args, get_type_hints

from webapp.formats import ROLES
from webapp.formats.wording import ROLE_WORDS
from webapp.maze import MazeError
from webapp.programs import watching
from webapp.programs.events import Access, Line
from webapp.programs.patching import as_text
from webapp.programs.recording import Recording
from webapp.programs.study import Finding, FindingName, Study
from webapp.programs.trial_mazes import SOLVABLE, plot_of
from webapp.programs.trials import Trials
from webapp.translations import Phrase, sentences, tr
from webapp.translations.nouns import count

MOST_CELLS = 128 * 128
WORK_OF_A_RUN = 3000
"""What it costs to start one, counted in events."""
# A trial needs far fewer lines than a replay may have, and an endless one would use them all.
LEAST_LINES, LINES_PER_CELL = 10_000, 150
DAMAGED = Phrase("The search for a maze that breaks it was damaged on its way. Start it again.")
NOT_BROKEN = Phrase(
    "No maze broke it. Mazetrace tried {mazes} with the same ends. "
    "It judged the search, and not what the program returns or prints."
)
CUT_OFF = Phrase("On {number} of them it was cut off before it had finished.")
MISLED = Phrase(
    "On {number} of them its wall does not lead to the goal, so it goes round "
    "in circles, as any wall follower would."
)
NEEDS_A_ROUTE = Phrase(
    "But it takes a route for granted: with none, it goes wrong on line {number}. "
    "That matters only if there may be none."
)


@dataclass(frozen=True, kw_only=True)
class Hunt(Trials):
    """Trials that are judged: it decides which findings are her program's fault."""

    origin: int
    """The first cell that her search entered, which may be the goal. -1 if there was none."""
    cut_off: int = 0
    """How many of those used up their lines, or the stack, with no finding."""
    follows_the_patch: bool = False
    """It has entered a cell that is wall in her own maze, so it goes by no copy of that."""
    needs_a_route: int = 0
    """The line on which it goes wrong if there is no route, though its search is sound."""
    misled: int = 0
    """How many mazes with a route led her wall follower round in circles."""
    finding: str = ""
    crash_line: int = 0

    @classmethod
    def begin(cls, study: Study) -> Self:
        """Raises MazeError, saying what is needed, if there is too little to go on."""
        maze = study.maze
        if maze is None:
            raise MazeError(
                tr("To try other mazes, Mazetrace must first see the program search one.")
            )
        if maze.start is None and maze.goal is None:
            raise MazeError(tr("To try other mazes, Mazetrace needs the start and the goal."))
        if maze.start is None or maze.goal is None:
            end = ROLE_WORDS["goal" if maze.start else "start"]
            raise MazeError(tr("To try other mazes, Mazetrace needs the {end}.", end=end))
        if len(maze.walls) > MOST_CELLS:
            raise MazeError(
                tr("To try other mazes, give it one of at most {most:,} cells.", most=MOST_CELLS)
            )
        if not (study.findings or (maze.is_road(maze.start) and maze.is_road(maze.goal))):
            raise MazeError(tr("To try other mazes, the start and the goal must not be walls."))
        roles = list(maze.roles.values())
        if "wall" not in roles and roles.count("road") + roles.count("mud") > 1:
            raise MazeError(tr("To try other mazes, put a wall in this one, to show its symbol."))
        access = study.recording.events[maze.moment]
        assert isinstance(access, Access)
        plot = plot_of(maze, maze.start, maze.goal, study.search.visited if study.search else ())
        lines_before = sum(isinstance(x, Line) for x in study.recording.events[: maze.moment])
        hunt = cls(
            access.site,
            maze.variable,
            maze.cols,
            list(maze.symbols),
            dict(maze.roles),
            as_text(plot.free),
            plot.start,
            plot.goal,
            origin=_origin(study),
            lines=lines_before + LEAST_LINES + LINES_PER_CELL * len(maze.walls),
            diagonals=_has_eight(study),
        )
        if study.findings:
            return replace(hunt, follows_the_patch=True)._failed(maze.walls, study.findings[0])
        return hunt

    def to_json(self) -> str:
        """All that there is to know about it."""
        return json.dumps({field.name: getattr(self, field.name) for field in fields(self)})

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The text is not trusted. Raises MazeError if it is no hunt."""
        try:
            hunt = cls(**json.loads(text))
            if hunt._is_sound():
                return hunt
        except (ValueError, TypeError, RecursionError):
            pass
        raise MazeError(DAMAGED)

    def _is_sound(self) -> bool:
        for name, hint in get_type_hints(Hunt).items():
            value = getattr(self, name)
            if type(value) is not getattr(hint, "__origin__", hint):
                return False
            least = -1 if name == "origin" else 0
            if hint is int and not least <= value < 2**31:
                return False
        cells = len(self.symbols)
        return (
            0 < self.cols <= cells <= MOST_CELLS
            and cells % self.cols == 0
            and max(self.start, self.goal) < cells
            and all(role in ROLES for role in self.roles.values())
            and all(symbol in self.roles and len(symbol) < 200 for symbol in self.symbols)
            and len(self.free) == cells
            and len(self.failing) in (0, cells)
            and set(self.free + self.failing) <= {"0", "1"}
            and self.finding in (get_args(FindingName) if self.failing else [""])
        )

    @property
    def summary(self) -> str:
        """The result so far, in a sentence or two."""
        if self.failing:
            which = tr("Another maze breaks it.") if self.tried else tr("Its own maze breaks it.")
            left = len(self._removable())
            if self.failing.count("1") > left:
                size = Phrase("Here it is, cut down to {walls} inside its frame.")
            else:
                size = Phrase("Here it is, cut down to {walls}.")
            return sentences(which, tr(size, walls=count(left, "wall")))
        if not self.tried:
            return tr("Mazetrace could not put other walls into this program, so it tried none.")
        remarks = [
            tr(CUT_OFF, number=self.cut_off) if self.cut_off else "",
            tr(MISLED, number=self.misled) if self.misled else "",
            tr(NEEDS_A_ROUTE, number=self.needs_a_route) if self.needs_a_route else "",
        ]
        return sentences(tr(NOT_BROKEN, mazes=count(self.tried, "maze")), *remarks)

    def after(self, recordings: Iterable[Recording]) -> Self:
        """Take the recordings of `patches`, in order. A failure or a new rule ends the batch."""
        hunt = self
        for recording in recordings:
            if hunt.done:
                break
            hunt = hunt._after_one(recording)
            if (hunt.failing, hunt.diagonals) != (self.failing, self.diagonals):
                break
        return hunt

    def _after_one(self, recording: Recording) -> Self:
        walls = self._candidate()
        hunt = replace(self, work=self.work + WORK_OF_A_RUN + len(recording.events))
        study = self._study_if_it_fits(recording, walls)
        if study is None:
            return hunt._passed()
        entered = study.search.visited if study.search else ()
        if any(self._was_wall(cell) and not walls[self._place(cell)] for cell in entered):
            hunt = replace(hunt, follows_the_patch=True)
        finding = next((x for x in study.findings if hunt._counts(x, study, walls)), None)
        if not self.failing:
            lacks_a_route = self.made >= SOLVABLE or (self.diagonals and not study.has_route)
            if finding and lacks_a_route and _takes_a_route_for_granted(finding, study):
                line = recording.place_of(finding.line)[1]
                hunt, finding = replace(hunt, needs_a_route=line), None
            misled = self.made < SOLVABLE and bool(study.search and study.search.misled)
            if finding and misled and _takes_a_route_for_granted(finding, study):
                finding = None
            ended_early = recording.end.how in ("budget", "stopped", "stack")
            hunt = replace(
                hunt,
                tried=self.tried + 1,
                cut_off=self.cut_off + (ended_early and not finding and not misled),
                misled=self.misled + misled,
                diagonals=self.diagonals or _has_eight(study),
            )
        return hunt._failed(walls, finding) if finding else hunt._passed()

    def _study_if_it_fits(self, recording: Recording, walls: bytes) -> Study | None:
        """A program that picks its own size or start each time has not searched our maze."""
        try:
            study = self.study(recording)
        except MazeError:
            return None
        fits = study.maze and study.maze.walls == walls and _origin(study) in (self.origin, -1)
        return study if fits else None

    def _counts(self, finding: Finding, study: Study, walls: bytes) -> bool:
        """Whether a finding is her program's fault, and while shrinking, the same fault."""
        if self.failing and (finding.name, _crash_line(finding)) != (self.finding, self.crash_line):
            return False
        if finding.name == "crash" and study.recording.end.how == "stack":
            return self.finding == "crash"
        # Once it has found the goal, an assert of hers may well expect her own maze's answer.
        if finding.name == "crash" and study.recording.end.how == "raised" and study.reached:
            return self.finding == "crash" and not self.tried
        only_adds_walls = all(new >= old for new, old in zip(walls, self._plot.walls, strict=True))
        if not (self.follows_the_patch or (only_adds_walls and finding.name != "through-a-wall")):
            return False
        if finding.name == "through-a-wall" and finding.cell:
            place = self._place(finding.cell)
            return not (self._was_wall(finding.cell) and self._may_be_mud(self.symbols[place]))
        if finding.name != "gave-up":
            return True
        # Any route that is left lies outside her maze. Or she may have come to another exit.
        meant_to_have_none = not self.failing and self.made >= SOLVABLE
        return not meant_to_have_none and not watching.study(study.recording).reached

    def _failed(self, walls: bytes, finding: Finding) -> Self:
        return replace(self, finding=finding.name, crash_line=_crash_line(finding))._shrink(walls)


def _origin(study: Study) -> int:
    if not (study.maze and study.search and study.search.visited):
        return -1
    row, col = study.search.visited[0]
    return row * study.maze.cols + col


def _has_eight(study: Study) -> bool:
    return bool(study.search and study.search.directions.are_eight)


def _takes_a_route_for_granted(finding: Finding, study: Study) -> bool:
    """Many exercises promise a route.

    So a program may show one without asking, or follow a wall until it is out.
    """
    search = study.search
    if search and finding.name == "crash":
        during = study.recording.events[search.stays[0].moment : search.ends]
        return Line(finding.line) not in during
    if search and finding.name == "endless":
        return bool(search.misled) or not (search.recursive or search.boxes)
    return False


def _crash_line(finding: Finding) -> int:
    return finding.line if finding.name == "crash" else 0
