"""Any run as one HTML file, with the player's script and styles written into it."""

import re
from base64 import b64encode
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256

from markupsafe import Markup

from webapp import ROOT
from webapp.joining import JoinError, join
from webapp.maze import Maze
from webapp.runs.model import Run, Sketch
from webapp.runs.packing import pack
from webapp.templating import render
from webapp.translations import tr

STATIC = ROOT / "static"
BREAKS_OUT = re.compile(r"</script|</style|<!--", re.IGNORECASE)


@dataclass(frozen=True)
class Opening:
    """How the page stands when it is opened. What the run does not offer is passed over."""

    language: str = ""
    step: int = 0
    look: int = 0
    predict: bool = False
    textbook: bool = False
    distances: bool = False
    line_by_line: bool = False
    digits: bool = True


def web_page(
    run: Run,
    title: str,
    result: str,
    subtitle: str = "",
    about: str = "",
    opening: Opening | None = None,
) -> bytes:
    """The file. `about` stands above the sentence, and `result` under it at the last step.

    Each text is shown as it is, unless it is Markup.
    """
    packed, opening = pack(run), opening or Opening()
    if opening.language not in run.view.sources:
        opening = replace(opening, language=next(iter(run.view.sources)))
    script, styles = _inline("js/pages/saved.js"), _inline("css/pages/saved.css")
    page = render(
        "saved.html",
        title=title,
        subtitle=subtitle,
        about=about,
        result=result,
        maze=run.maze,
        reopens=not isinstance(run.maze, Sketch),
        view=run.view,
        opening=opening,
        switches=_switches(run),
        run=packed,
        fingerprint=_digest(f"{opening}{packed}"),
        script=script,
        styles=styles,
        icon=f"data:image/svg+xml;base64,{b64encode((STATIC / 'icon.svg').read_bytes()).decode()}",
        # The page may run its own script and use its own styles. It may fetch and send nothing.
        policy=(
            f"default-src 'none'; script-src '{_digest(script)}'; style-src '{_digest(styles)}'; "
            "img-src data:; base-uri 'none'; form-action 'none'"
        ),
    )
    return page.encode(errors="replace")


def subtitle_of(maze: Maze, details: str) -> str:
    """The maze's size, and then what else sets this run apart from others of its title."""
    return tr("{rows}×{cols} maze, {details}", rows=maze.rows, cols=maze.cols, details=details)


def _switches(run: Run) -> list[str]:
    """The switches that would change what this run shows."""
    offered = {
        "predict": bool(run.quiz.questions),
        "notation": run.view.textbook,
        "distances": run.view.legend.numbers_on_request,
        "lines": any(kind.pace == "line" for kind in run.kinds),
        "digits": True,
    }
    return [name for name in offered if offered[name]]


@cache
def _inline(name: str) -> Markup:
    """A script or a stylesheet with all that it imports, fit to stand inside its element."""
    text = join(STATIC / name)
    if found := BREAKS_OUT.search(text):
        raise JoinError(
            STATIC / name, 1, f"`{found[0]}`, here or in an import, breaks a saved page"
        )
    return Markup(text)


def _digest(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"
