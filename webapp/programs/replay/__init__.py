"""Make a run of a study, so that her program replays as our solvers do. See docs/runs.md."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from webapp.programs.replay.listing import listing_of
from webapp.programs.replay.result import findings_html, how_it_was_read
from webapp.programs.replay.script import TYPES, cut
from webapp.programs.replay.telling import Telling
from webapp.programs.study import Study
from webapp.runs.model import UNKNOWN, Legend, Panel, Run, Sketch, Symbol, View
from webapp.saving.page import Opening, web_page
from webapp.solvers.base import DIGITS
from webapp.templating import render
from webapp.translations import Phrase, tr

CALLS = Panel("calls", Phrase("Call stack"), Phrase("newest first"), top="newest")
OUTPUT = Panel("output", Phrase("Output"), "", top="oldest", lit="end")
NO_MAZE = Sketch(1, 1, b"\0", UNKNOWN, UNKNOWN)
FEW_FRAMES, FEW_LINES = 4, 2
REPEATS_WORTH_WATCHING = 12
"""In steps, after a program that did not end has found its last new cell."""


@dataclass(frozen=True)
class Replayed:
    """A program's replay."""

    run: Run
    opens_at: int
    """The step at which the search begins."""
    findings: Markup
    """The findings with their buttons, the notes, the checker's verdict and the outcome."""


def replay_of(study: Study) -> Replayed:
    """The replay. Raises MazeError if the program or its maze is too large to show."""
    listing = listing_of(study.recording)
    told = Telling(study, listing)
    script, board = told.script, told.board
    view = View(
        name="program",
        legend=board.legend if board else Legend({0: Symbol("", 0, "")}),
        sources={study.recording.language: listing},
        panels=(
            replace(CALLS, small=told.deepest <= FEW_FRAMES),
            *(told.boxes.panels if told.boxes else ()),
            replace(OUTPUT, small=told.output.rows <= FEW_LINES),
        ),
        variables=True,
        no_board="" if board else tr("No maze was seen in this run."),
    )
    run = Run(
        view=view,
        maze=board.drawing if board else NO_MAZE,
        kinds=script.kinds,
        moments=script.moments,
        facts=script.facts,
        types=TYPES,
        texts=script.texts,
        maps={"first": board.first} if board else {},
        worth_watching=_worth_watching(told),
        diagonals=bool(study.search and study.search.directions.diagonals),
    )
    return Replayed(run, told.opens_at, findings_html(study, told.finding_steps))


def _worth_watching(told: Telling) -> int | None:
    if told.study.recording.end.how not in ("budget", "stopped", "stack"):
        return None
    news = told.walk.last_new_step if told.walk else len(set(told.script.facts["line"]))
    return min(news + REPEATS_WORTH_WATCHING, told.script.steps)


def saved_page(study: Study) -> bytes:
    """The replay as one HTML file, which opens where the search begins."""
    replayed, maze = replay_of(study), study.maze
    return web_page(
        replayed.run,
        title=cut(study.recording.files[0].name, 80),
        subtitle=how_it_was_read(maze) if maze else "",
        about=replayed.findings,
        result="",
        opening=Opening(step=replayed.opens_at),
    )


def idle_view() -> View:
    """What stands round one of our mazes before any program has run."""
    legend = Legend({digit: DIGITS[digit] for digit in (0, 1)})
    return View("program", legend, {"python": ()}, (CALLS, OUTPUT), variables=True)


def view_template(view: View) -> Markup:
    """A view as the <template> that `Panels.adopt` takes."""
    return render("partials/view.html", view=view)
