"""What is said of the whole run: findings, notes, the checker's verdict and the outcome."""

from collections.abc import Sequence
from functools import reduce

from markupsafe import Markup

from webapp.maze import label
from webapp.programs.recording import Recording
from webapp.programs.replay.script import cut
from webapp.programs.replay.symbols import in_a_sentence
from webapp.programs.study import Finding, FindingName, SeenMaze, Study
from webapp.templating import render
from webapp.translations import Phrase, one_of, tr

TITLES: dict[FindingName, str] = {
    "off-the-edge": Phrase("Off the edge"),
    "through-a-wall": Phrase("Through a wall"),
    "endless": Phrase("It never ends"),
    "gave-up": Phrase("It gave up too soon"),
    "crash": Phrase("It crashed"),
}
MOST_WALLS_NAMED = 4


def title_of(finding: Finding, recording: Recording) -> str:
    """A finding's name in plain words."""
    if recording.end.how == "syntax":
        return tr("Syntax error") if recording.language == "python" else tr("It does not compile")
    return str(TITLES[finding.name])


def findings_html(study: Study, steps: Sequence[int]) -> Markup:
    """`steps` has the step of each finding."""
    findings = [
        (title_of(finding, study.recording), finding, step)
        for finding, step in zip(study.findings, steps, strict=True)
    ]
    html = render(
        "partials/findings.html",
        study=study,
        findings=findings,
    )
    return Markup(html)


def how_it_was_read(maze: SeenMaze) -> str:
    """Which variable was taken for the maze, what for wall, and the ends."""
    walls = [text for text, role in maze.roles.items() if role == "wall" and text]
    named = [in_a_sentence(cut(text, 16)) for text in walls[:MOST_WALLS_NAMED]]
    parts = [
        tr("The maze is the variable “{name}”", name=cut(maze.variable, 40)),
        tr("wall is {symbols}", symbols=_either(named)) if walls else tr("no walls"),
        tr("start {cell}", cell=label(maze.start)) if maze.start else tr("start unknown"),
        tr("goal {cell}", cell=label(maze.goal)) if maze.goal else tr("goal unknown"),
    ]
    return " · ".join(parts)


def _either(names: Sequence[str]) -> str:
    """As in "a or b or c". Commas could be taken for symbols."""
    return reduce(lambda some, last: one_of([some, last]), names)
