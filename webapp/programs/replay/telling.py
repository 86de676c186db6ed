"""Go through a recording once, and write down the run that shows it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from webapp.programs import events
from webapp.programs.replay import sayings
from webapp.programs.replay.board import Board
from webapp.programs.replay.boxes import Boxes
from webapp.programs.replay.grids import Grids
from webapp.programs.replay.output import Output
from webapp.programs.replay.result import title_of
from webapp.programs.replay.script import Said, Script, cut
from webapp.programs.replay.symbols import VISITED
from webapp.programs.replay.walk import Walk
from webapp.programs.study import Stay, Study
from webapp.programs.wording import worded
from webapp.runs.model import Line
from webapp.runs.operations import NOTHING
from webapp.translations import tr

LONGEST_ARGUMENT, MOST_ASSIGNS_TOLD = 12, 4


class Telling:
    """A line's moment shows the state after that line, or as far as its next call."""

    def __init__(self, study: Study, listing: Sequence[Line]) -> None:
        self.study = study
        search = study.search if study.maze and study.search and study.search.stays else None
        self.script = Script(every_line_is_a_step=not search)
        self.board = Board(study.maze, self.script) if study.maze else None
        self.walk = Walk(study, search, self.board) if search and self.board else None
        self.grids = Grids(study, self.board, self.walk) if self.board else None
        self.boxes = Boxes(self.walk) if self.walk else None
        if self.board and not search:
            self.board.meanings[VISITED] = tr("marked")
        self.output = Output(self.script)
        self.opens_at = 1
        self.deepest = 0
        self.finding_steps = [0] * len(study.findings)

        self._numbers = {place: line.number or place for place, line in enumerate(listing, 1)}
        self._files = {file.name for file in study.recording.files}
        self._frames: list[tuple[str, int]] = []
        """Each call that has not returned, with the line that made it."""
        self._untold = False
        """A line has begun, and has had no moment yet."""
        self._assigns: list[events.Assign] = []
        self._constants: list[events.Assign] = []
        """What was set outside any call. The next call shows it."""
        self._due: list[int] = []
        """The findings that follow the next stop."""
        self._tell_all()

    def _tell_all(self) -> None:
        recording, handlers = self.study.recording, self._handlers()
        stays: dict[int, list[Stay]] = defaultdict(list)
        for stay in self.walk.search.stays if self.walk else ():
            stays[stay.moment].append(stay)
        findings: dict[int, list[int]] = defaultdict(list)
        for place, finding in enumerate(self.study.findings):
            findings[min(max(finding.moment, 0), len(recording.events) - 1)].append(place)
        early = self.boxes.early if self.boxes else {}
        notable = {*stays, *findings, *early}

        for moment, event in enumerate(recording.events):
            if handle := handlers.get(type(event)):
                handle(event, moment)
            if moment in notable:
                for add in early.get(moment, ()):
                    assert self.boxes
                    self.boxes.put_in(add, moment)
                for stay in stays.get(moment, ()):
                    self._come(stay)
                self._due += findings.get(moment, ())
        self._end(recording.end)

    def _handlers(self) -> dict[type, Callable[[Any, int], None]]:
        handlers: dict[type, Callable[[Any, int], None]] = {
            events.Line: self._line,
            events.Call: self._call,
            events.Return: self._return,
            events.Assign: self._assign,
            events.Equal: self._equal,
            events.Print: self.output.print,
        }
        if grids := self.grids:
            handlers |= {
                events.Grid: grids.grid,
                events.Row: grids.row,
                events.Access: grids.access,
            }
        if boxes := self.boxes:
            handlers |= {events.Box: boxes.box, events.Add: boxes.add, events.Remove: boxes.remove}
        return handlers

    def _come(self, stay: Stay) -> None:
        assert self.walk
        assert self.grids
        assert self.boxes
        if self.script.folded:
            self.script.folded = False
            self.opens_at = self.script.steps + 1
            self.grids.begin()
        if stay.entered:
            self.boxes.give_up(self.walk.board.index(stay.cell), stay.moment)
        self.walk.come(stay)

    def _stop(self) -> None:
        """Tell what has happened since the last stop."""
        script = self.script
        if script.said:
            script.stop(script.said)
        elif self._untold:
            script.stop(Said(sayings.RUNS, number=self._numbers.get(script.line, script.line)))
        self._untold = False
        self._assigns.clear()
        if self._due:
            self._tell_findings()

    def _tell_findings(self) -> None:
        script, line = self.script, self.script.line
        for place in self._due:
            finding = self.study.findings[place]
            script.line = finding.line or line
            cell = self.board.index(finding.cell) if self.board else NOTHING
            script.step(
                Said(
                    sayings.FINDING, cell, title_of(finding, self.study.recording), finding.message
                )
            )
            self.finding_steps[place] = script.steps
        script.line = line
        self._due.clear()

    def _line(self, event: events.Line, moment: int) -> None:
        script = self.script
        if script.steps or not script.folded:
            self._stop()
            script.line = event.line
        else:
            script.line, script.said = event.line, None
            script.step(Said(sayings.STARTS_FOLDED if self.walk else sayings.STARTS))
        self._untold = True

    def _call(self, event: events.Call, moment: int) -> None:
        script, name = self.script, cut(event.name, 60)
        if script.said or self._due:
            self._stop()
        short = full = name
        if event.name not in self._files:
            pairs = [(key, value.text) for key, value in event.arguments.items()]
            shorts = [
                f"{key}={worded(x)}" if len(x) <= LONGEST_ARGUMENT else key for key, x in pairs
            ]
            short = f"{name}({', '.join(shorts)})"
            full = f"{name}({', '.join([f'{key}={worded(text)}' for key, text in pairs])})"
        script.line = script.line if self._frames else event.line
        self._frames.append((short, script.line))
        self.deepest = max(self.deepest, len(self._frames))
        script.do(sayings.PUSH_FRAME, name=short, value=full)
        for constant in self._constants:
            script.do(sayings.SET_LOCAL, NOTHING, constant.name, worded(constant.value.text))
        self._constants.clear()
        script.say(Said(sayings.CALLS, name=short))

    def _return(self, event: events.Return, moment: int) -> None:
        script = self.script
        if script.said or self._due:
            self._stop()
        # The top level stays to the end, so that its variables can still be read.
        if len(self._frames) == 1 and self._frames[0][0] in self._files:
            return
        call, caller_line = self._frames.pop()
        how = _how_it_ends(event)
        said = self.walk.leave(moment, how) if self.walk else None
        script.stop(said or Said(sayings.RETURNS, name=call, detail=how))
        script.line = caller_line if self._frames else script.line
        self._untold = False

    def _assign(self, event: events.Assign, moment: int) -> None:
        script, assigns = self.script, self._assigns
        if not self._frames:
            self._constants.append(event)
            return
        text = worded(event.value.text)
        script.do(sayings.SET_LOCAL, NOTHING, event.name, text)
        if len(assigns) < MOST_ASSIGNS_TOLD:
            assigns.append(event)
            if len(assigns) == 1:
                script.say(Said(sayings.ASSIGNS, NOTHING, event.name, cut(text, 60)))
            else:
                changes = [f"{each.name} = {cut(worded(each.value.text), 24)}" for each in assigns]
                script.say(Said(sayings.ASSIGNS_SEVERAL, value=", ".join(changes)))

    def _equal(self, event: events.Equal, moment: int) -> None:
        if not self.script.said or self.script.said.saying.rank <= sayings.EQUAL.rank:
            left, right = (cut(repr(each), 30) for each in (event.left, event.right))
            saying = sayings.EQUAL if event.same else sayings.UNEQUAL
            self.script.say(Said(saying, NOTHING, left, right))

    def _end(self, end: events.End) -> None:
        self._stop()
        if self.walk:
            self.walk.finish()
        self.script.line = end.line or self.script.line
        saying = sayings.CUT_SHORT.get(end.how) or sayings.FINISHED[self.study.reached]
        self.script.step(Said(saying, value=cut(end.message, 200)))


def _how_it_ends(event: events.Return) -> str:
    """What a call does at its end. Its frame shows this, and so does a sentence about the call."""
    if event.thrown:
        return tr("ends with an error")
    if event.value:
        return tr("returns {value}", value=cut(worded(event.value.text), 60))
    return tr("returns")
