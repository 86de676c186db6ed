"""The start and the goal of a search, and whether it got from the one to the other."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from webapp.maze import Cell
from webapp.programs.events import Access, Assign, Equal
from webapp.programs.recording import Recording
from webapp.programs.study import Corrections
from webapp.programs.watching.goals import goal_tests
from webapp.programs.watching.grids import Grids
from webapp.programs.watching.names import GOAL_NAME, START_NAME, named_cell, variables_at
from webapp.programs.watching.roles import GOAL_SIGNS, START_SIGNS, signs
from webapp.programs.watching.tracks import Track, is_near


class Ends(NamedTuple):
    """A search goes from `origin` to `target`. If it goes `backwards`, the target is the start."""

    origin: Cell | None
    target: Cell | None
    backwards: bool = False

    @property
    def start(self) -> Cell | None:
        return self.target if self.backwards else self.origin

    @property
    def goal(self) -> Cell | None:
        return self.origin if self.backwards else self.target


class Arrival(NamedTuple):
    """Whether the search reached its target, and if so at which moment."""

    reached: bool | None
    moment: int = 0


def marked_ends(cells: Mapping[Cell, str], corrections: Corrections) -> Ends:
    """The ends that the student gave, or else that letters mark."""
    start, goal = (
        _given(role, cell, cells, corrections)
        or next((cell for cell, sign in signs(cells).items() if sign.upper() in usual), None)
        for role, cell, usual in (
            ("start", corrections.start, START_SIGNS),
            ("goal", corrections.goal, GOAL_SIGNS),
        )
    )
    return Ends(start, goal)


def _given(
    role: str, cell: Cell | None, cells: Mapping[Cell, str], corrections: Corrections
) -> Cell | None:
    return cell or next((at for at, x in cells.items() if corrections.roles.get(x) == role), None)


@dataclass
class Seeker:
    """Weighs what one search shows of its ends."""

    track: Track
    cells: Mapping[Cell, str]
    recording: Recording
    grids: Grids

    def __post_init__(self) -> None:
        self.size = max(self.cells)[0] + 1, max(self.cells)[1] + 1
        self.origin = self._inside(self.track.stays[0].cell)
        tests = list(goal_tests(self.track, self.recording, self.size))
        self.tests = [test for test in tests if test.cell in self.cells]
        beyond = (x.cell for x in tests if x.cell not in self.cells and x.came_true is None)
        self.goal_outside = next(beyond, None)
        self.variables = variables_at(self.recording.events, self.track.stays[0].moment)

    def ends(self, corrections: Corrections) -> Ends:
        """The student's word comes first, then the best evidence."""
        start = _given("start", corrections.start, self.cells, corrections)
        goal = _given("goal", corrections.goal, self.cells, corrections)
        marked = marked_ends(self.cells, Corrections())
        named_start, named_goal = (
            named_cell(name, self.variables, self.track.cursor.column_first)
            for name in (START_NAME, GOAL_NAME)
        )
        starts, goals = [start, marked.start, named_start], [goal, marked.goal, named_goal]
        backwards = self.origin in goals and not (start and start == self.origin)
        backwards = backwards and self.origin not in (None, marked.start, named_start)
        if backwards:
            start, goal, starts, goals = goal, start, goals, starts
        targets = (self._inside(cell) for cell in self._targets(goals[2]) if cell)
        target = goal or next((cell for cell in targets if cell and cell != self.origin), None)
        backwards = backwards or (not goal and target is not None and target == named_start)
        return Ends(start or self.origin, target, backwards)

    def arrival(self, target: Cell | None) -> Arrival:
        """A test that came true settles it. A mere look at the goal leaves it open."""
        if target is None:
            return Arrival(None)
        indexes = {cell for cell in self.track.known if self._inside(cell) == target} | {target}
        sign = signs(self.cells).get(target)
        sign_tests = list(self._tests_of_sign(sign, indexes)) if sign else []
        stays = [stay.moment for stay in self.track.stays if stay.cell == target]
        tests = [test.came_true for test in self.tests if test.cell == target] + sign_tests
        # A negative index comes round to the goal in a grid, but not in a queue.
        marks = (x for x in self.track.marks if x.symbol is not None or x.cell == target)
        marked = [touch.moment for touch in marks if touch.cell in indexes]
        probed = target in map(self._inside, self.track.probes)
        # A test such as `maze[6][5] == 2` waits for a mark, which a call on a wall never makes.
        is_like_road = sign or self.cells.get(target) == self.cells.get(self.origin or target)
        unmarked = probed and not (is_like_road or marked or tests)
        waits_in_vain = unmarked and self._went_on_from(stays)
        if stays and not sign_tests and not waits_in_vain:
            if not tests or any(tests):
                return Arrival(True, stays[0])
            # It came there, but its test never held. If it stopped there, it may have another.
            return Arrival(False if self._went_on_from(stays) else None)
        if found := [moment for moment in tests + marked if moment is not None]:
            return Arrival(True, min(found))
        looked = any(touch.cell in indexes for touch in self.track.accesses)
        tested = bool(tests) or probed
        looked = looked or self._stopped_beside_a_set_of(target)
        return Arrival(None if looked and not tested else False)

    def _went_on_from(self, moments: list[int]) -> bool:
        """Whether it came to another cell after the first of these moments."""
        return bool(moments) and self.track.stays[-1].moment > moments[0]

    def _stopped_beside_a_set_of(self, target: Cell) -> bool:
        """The recording does not show `cell in goals`, so that test may be why it stopped."""
        begins = f"{{{target}"
        held = (x.value.text for x in self.recording.events if isinstance(x, Assign))
        beside = is_near(self.track.stays[-1].cell, target)
        return beside and any(text.startswith(begins) for text in held)

    def _targets(self, named: Cell | None) -> Iterator[Cell | None]:
        yield from (test.cell for test in self.tests)
        yield from self.track.probes
        others = {cell: x for cell, x in signs(self.cells).items() if cell != self.origin}
        lettered = [cell for cell, x in others.items() if x.upper() in GOAL_SIGNS]
        yield from sorted(lettered, key=lambda cell: cell not in self.track.known)
        yield from others if len(others) == 1 else ()
        yield named
        yield self._asked_about_afterwards()

    def _asked_about_afterwards(self) -> Cell | None:
        """A search with no goal test fills in distances, and then one of them is read."""
        filled = {touch.grid for touch in self.track.marks}
        last = max((touch.moment for touch in self.track.marks), default=0)
        used = {access.site for at, access in self.grids.unscanned.items() if at <= last}
        for access in self.grids.unscanned.values():
            if access.site not in used and access.grid in filled:
                return None if access.symbol else (access.row, access.col)
        return None

    def _tests_of_sign(self, sign: str, goal: set[Cell]) -> Iterator[int | None]:
        """For each comparison of a cell with the goal's symbol, its moment if it found the goal."""
        read = None
        for moment, _, event in self.track.deeds:
            if isinstance(event, Access):
                read = event.row, event.col
            elif isinstance(event, Equal) and sign in (str(event.left), str(event.right)):
                if event.same and read in goal:
                    yield moment
                elif read not in goal and moment - 1 in self.grids.unscanned:
                    yield None

    def _inside(self, indexes: Cell) -> Cell | None:
        row, col = (
            index + size * (index < 0) for index, size in zip(indexes, self.size, strict=True)
        )
        return (row, col) if (row, col) in self.cells else None
