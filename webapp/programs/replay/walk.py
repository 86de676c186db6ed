"""The head and the thread, which follow the search from stay to stay."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from webapp.formats.wording import ROLE_WORDS
from webapp.maze import DIAGONALS, GOAL, ROAD, WORD_OF_MOVE, label
from webapp.programs.events import Access, Grid, Return, Row
from webapp.programs.replay import sayings
from webapp.programs.replay.board import Board
from webapp.programs.replay.script import Said, cut
from webapp.programs.replay.symbols import BACKED_OUT, VISITED
from webapp.programs.study import Search, Stay, Study
from webapp.runs.operations import NOTHING
from webapp.translations import tr

SOON = 100
"""In events."""
ANSWERS = {"True": True, "true": True, "False": False, "false": False}


class Walk:
    """Where the search stands, and how it came there."""

    def __init__(self, study: Study, search: Search, board: Board) -> None:
        self.study, self.search, self.board, self.script = study, search, board, board.script
        self.head = NOTHING
        self.goes_back = not search.recursive
        """Whether a loop that comes to the cell that it came from is backing out."""
        self.taken = NOTHING, ""
        """The cell that last left a stack or a queue, and that box's name."""
        self.owed: dict[int, int] = {}
        """The state of a cell that was entered, and will take its colour together with her mark."""
        self.last_new_step = 0
        self._entered = [stay for stay in search.stays if stay.entered]
        self._parents: dict[int, int] = {}
        self._calls: dict[Stay, int] = {}
        """The stays whose calls have not returned, oldest first, with their cells."""
        # One call may have several stays. It ends them all, and is known by the first that entered.
        self._leaving = {stay.left: stay for stay in [*search.stays, *reversed(self._entered)]}
        self._calls_at: Counter[int] = Counter()
        self._came_back = False

        start, goal = board.index(board.maze.start), board.index(board.maze.goal)
        backwards = board.index(search.stays[0].cell) == goal != start
        self._aim = start if backwards else goal
        self._aim_name = ROLE_WORDS["start" if backwards else "goal"]
        if self.study.reached is False:
            # A goal that she walks over, and never notices, is a cell like any other.
            self._aim = NOTHING
        self._route = self._stays_on_the_route()
        if search.recursive:
            board.meanings[VISITED] = tr("on the way")

    def way_to(self, cell: int) -> str:
        """The word for the way from the head to a cell beside it, or nothing."""
        if self.head == NOTHING:
            return ""
        cols = self.board.maze.cols
        way = cell // cols - self.head // cols, cell % cols - self.head % cols
        if way in DIAGONALS and way not in self.search.directions.tried:
            return ""
        return WORD_OF_MOVE.get(way, "")

    def come(self, stay: Stay) -> None:
        """The search comes to a cell, and enters it or only looks."""
        cell = self.board.index(stay.cell)
        if stay.entered and cell != NOTHING:
            self.script.say(self._enter(stay, cell))
        elif stay is self.search.stays[0]:
            self.script.say(Said(sayings.BEGINS_BADLY, cell, detail=cut(label(stay.cell), 40)))
        elif not self.board.maze.holds(stay.cell):
            self.script.say(Said(sayings.TRIES_OUTSIDE, detail=cut(label(stay.cell), 40)))
        else:
            self.script.say(Said(sayings.TRIES if self.search.recursive else sayings.PASSES, cell))

    def _enter(self, stay: Stay, cell: int) -> Said:
        board, before = self.board, self.head
        said = self._arrival(stay, cell)
        if said.saying is sayings.GOES_BACK and board.states[before] == VISITED:
            board.show(before, BACKED_OUT)
        if cell not in self._parents:
            self.last_new_step = self.script.steps + 1
        parent = board.index(stay.parent.cell) if stay.parent else NOTHING
        # A cell that the thread runs through already keeps its place on it.
        on_thread = self._calls_at[cell] or parent == cell or self._parents.get(parent) == cell
        if not (on_thread and cell in self._parents):
            self._parents[cell] = parent
        self.script.do(sayings.MOVE_AND_LINK, cell, other=self._parents[cell])
        state = GOAL if cell == self._aim and not self.search.from_both_ends else VISITED
        if board.states[cell] == ROAD and self._marks_at_once(stay, cell):
            self.owed[cell] = state
        else:
            board.show(cell, state)
        self.head, self._came_back = cell, False
        if self.search.recursive:
            self._calls[stay] = cell
            self._calls_at[cell] += 1
        return said

    def _marks_at_once(self, stay: Stay, cell: int) -> bool:
        """Whether she marks this cell of the maze before the search comes to any other."""
        board, stays, events = self.board, self.search.stays, self.study.recording.events
        later = bisect_right(stays, stay.moment, key=lambda each: each.moment)
        until = min(stays[later].moment if later < len(stays) else len(events), stay.moment + SOON)
        for event in events[max(stay.moment + 1, board.maze.moment) : until]:
            if isinstance(event, Return | Grid | Row):
                break
            if isinstance(event, Access) and event.symbol and event.grid in board.maze.grids:
                plain = event.symbol in (board.texts[cell], board.first_texts[cell])
                return not plain and (event.row, event.col) == divmod(cell, board.maze.cols)
        return False

    def _arrival(self, stay: Stay, cell: int) -> Said:
        if not self._parents:
            return Said(sayings.BEGINS, cell)
        if cell == self.head:
            return Said(sayings.STAYS, cell)
        if self.search.from_both_ends and not stay.parent and cell not in self._parents:
            return Said(sayings.BEGINS_TOO, cell)
        if cell == self._aim:
            return Said(sayings.REACHES, cell, detail=self._aim_name)
        if self.goes_back and self._parents.get(self.head) == cell:
            return Said(sayings.GOES_BACK, cell, other=self.head)
        if self.taken[0] == cell:
            return Said(sayings.COMES_OUT, cell, detail=self.taken[1])
        way = self.way_to(cell)
        # The next cell of a queue may touch this one at a corner that her rule does not let it cut.
        comes_from_head = stay.parent and self.board.index(stay.parent.cell) == self.head
        if way and (comes_from_head or way not in DIAGONALS.values()):
            return Said(
                sayings.GOES_AGAIN if self._calls_at[cell] else sayings.GOES, cell, detail=way
            )
        return Said(sayings.JUMPS, cell)

    def leave(self, moment: int, how: str) -> Said | None:
        """A call ends, as in "returns True". Returns what to say, if that is about a cell."""
        if not (stay := self._leaving.get(moment)):
            return None
        cell = self.board.index(stay.cell)
        if stay not in self._calls:
            turns_away = self.board.maze.holds(stay.cell) and not self._succeeds(stay)
            return Said(sayings.TURNS_AWAY, cell, detail=how) if turns_away else None
        while stay in self._calls:
            self._end_newest_call()
        self.head = next(reversed(self._calls.values()), NOTHING)
        self._came_back = True
        succeeds = self._succeeds(stay)
        # The thread stays on a route that was found, for as long as its marks do.
        keeps_thread = succeeds and self.board.states[cell] in (VISITED, GOAL)
        self.script.do(sayings.MOVE_HEAD if keeps_thread else sayings.MOVE, self.head)
        if not self._calls:
            return Said(sayings.LEAVES_START, cell, detail=how)
        saying = sayings.HANDS_BACK if succeeds or cell == self._aim else sayings.BACKS_OUT
        return Said(saying, cell, detail=how, other=self.head)

    def _end_newest_call(self) -> None:
        stay, cell = self._calls.popitem()
        self._calls_at[cell] -= 1
        abandoned = not self._calls_at[cell] and not self._succeeds(stay)
        if abandoned and self.board.states[cell] == VISITED:
            self.board.show(cell, BACKED_OUT)

    def is_backing_out(self, cell: int, moment: int, marked: bool) -> bool:
        """Whether a mark that is put on a cell now is its last, as a dead end."""
        if cell != self.head or not (marked or self._came_back):
            return False
        later = bisect_right(self._entered, moment, key=lambda stay: stay.moment)
        following = self._entered[later] if later < len(self._entered) else None
        if not self._calls:
            comes_next = self.board.index(following.cell) if following else None
            return self.goes_back and comes_next == self._parents[cell]
        stay = next(reversed(self._calls))
        if stay.left is None or (following and following.moment < stay.left):
            return False
        return not self._succeeds(stay)

    def finish(self) -> None:
        """Show that the goal was reached, even if the program only saw it from next door."""
        if not self.study.reached or self._aim == NOTHING:
            return
        if self._aim not in self._parents or self.search.from_both_ends:
            self.board.show(self._aim, GOAL)
        elif not self.search.recursive:
            self.script.do(sayings.MOVE_TIP, self._aim)

    def _succeeds(self, stay: Stay) -> bool:
        """By its own answer if that is true or false, and otherwise by where it led."""
        event = None if stay.left is None else self.study.recording.events[stay.left]
        answer = event.value.text if isinstance(event, Return) and event.value else ""
        return ANSWERS.get(answer, stay in self._route)

    def _stays_on_the_route(self) -> set[Stay]:
        """The last stay at the goal, with all that led to it."""
        stays: Sequence[Stay] = self.search.stays if self._aim != NOTHING else ()
        at_goal = [stay for stay in stays if self.board.index(stay.cell) == self._aim]
        found = [stay for stay in at_goal if stay.entered]
        if self.study.reached and not found:
            found = at_goal or self._entered
        route = set()
        stay = found[-1] if found else None
        while stay:
            route.add(stay)
            stay = stay.parent
        return route
