"""What a slide shows at one moment of a run, before anything has a size or a colour."""

from array import array
from dataclasses import dataclass, replace

from webapp.formats.exports import ENTRANCE, EXIT
from webapp.maze import DEAD_END, GOAL, ROAD, ROUTE, WALL, Maze, label
from webapp.movement import Way
from webapp.runs.model import UNKNOWN, Legend, Sketch, Symbol
from webapp.runs.operations import NOTHING, Layer
from webapp.slides.playhead import WAYS, Playhead
from webapp.translations import Phrase, tr

VISITED = Symbol("3", DEAD_END, Phrase("visited"))
TEXTBOOK = {
    ROAD: Symbol("0", ROAD, Phrase("road")),
    WALL: Symbol("1", WALL, Phrase("wall")),
    ROUTE: VISITED,
    DEAD_END: VISITED,
    ENTRANCE: Symbol("6", ROUTE, Phrase("entrance")),
    EXIT: Symbol("9", GOAL, Phrase("exit")),
}


@dataclass(frozen=True)
class Style:
    """What all the slides of a run share. A switch that the run does not offer is passed over."""

    title: str = ""
    subtitle: str = ""
    task: str = ""
    """What the run sets out to do, if that is not to find a route."""
    textbook: bool = False
    distances: bool = False
    digits: bool = True


@dataclass(frozen=True)
class Scene:
    """One moment. Its legend names only the layers that are to be shown."""

    maze: Maze
    style: Style
    legend: Legend
    layers: dict[Layer, "array[int]"]
    sentence: str
    step: int
    total: int
    """It is 0 for a maze with no run."""
    head: int = NOTHING
    tip: int = NOTHING
    diagonals: bool = False
    facing: Way | None = None
    """The way that the head points, if it has a pointer."""
    focus: int = NOTHING
    """The cell that the sentence is about, if it needs a frame."""
    faulty: bool = False
    asking: bool = False

    @property
    def ended(self) -> bool:
        """Whether this is the last step of a run."""
        return 0 < self.step == self.total

    def symbol(self, cell: int) -> Symbol:
        """What a cell holds."""
        return self.legend.symbols[self.layers["symbol"][cell]]

    def thread(self, longest: int) -> list[int]:
        """The cells that the thread runs through, from its tip back. Parents may form a ring."""
        cells: list[int] = []
        cell, parents = self.tip, self.layers["parent"]
        while cell != NOTHING and len(cells) < min(longest, len(parents)):
            cells.append(cell)
            cell = parents[cell]
        return cells


def scene_at(playhead: Playhead, style: Style, step: int, look: int = 0) -> Scene:
    """Play on to a step and some looks past it, or as near as the run allows."""
    step = min(step, playhead.total)
    looks = playhead.looks_after(step)[:look] if look else []
    playhead.advance_to(looks[-1] if looks else playhead.steps[step])
    scene = _board(playhead, style, step)
    if playhead.now < 0:
        return scene
    kind, cell = playhead.kind, playhead.fact("cell")
    framed = kind.faulty or not (scene.ended or cell == scene.head)
    return replace(
        scene,
        sentence=playhead.fill(kind.says),
        focus=cell if framed else NOTHING,
        faulty=kind.faulty,
        facing=WAYS[playhead.fact("facing")] if scene.legend.facing else None,
    )


def question_at(playhead: Playhead, style: Style, step: int) -> Scene | None:
    """What Predict asks after a step, if it asks anything."""
    quiz = playhead.run.quiz
    # An empty column is bytes, which refuse to be searched for a number past 255.
    if step not in iter(quiz.steps):
        return None
    scene = scene_at(playhead, style, step)
    # A question is worded from the facts of the step that it is about.
    playhead.advance_to(playhead.steps[step + 1])
    question = quiz.questions[playhead.run.moments[playhead.now]]
    # The last step's cell is often the answer, so nothing points at it.
    return replace(scene, sentence=playhead.fill(question.asks), focus=NOTHING, asking=True)


def task(maze: Maze) -> str:
    """The sentence before the first step. The page's own is about its buttons."""
    start, goal = label(maze.start), label(maze.goal)
    return tr("Find a route from the dot at {start} to the flag at {goal}.", start=start, goal=goal)


def _board(playhead: Playhead, style: Style, step: int) -> Scene:
    maze, view, diagonals = playhead.run.maze, playhead.run.view, playhead.run.diagonals
    layers = {name: layer[:] for name, layer in playhead.layers.items()}
    legend = view.legend
    if legend.numbers_on_request and not style.distances:
        legend = replace(legend, number="")
    if view.textbook and style.textbook:
        legend = replace(legend, symbols=TEXTBOOK)
        layers["symbol"][maze.index(maze.start)] = ENTRANCE
        layers["symbol"][maze.index(maze.goal)] = EXIT
    head, tip = playhead.cursors["head"], playhead.cursors["tip"]
    sentence = style.task or task(maze)
    if legend.ends_last and step < playhead.total:
        maze = Sketch(maze.rows, maze.cols, maze.walls, UNKNOWN, UNKNOWN)
    return Scene(maze, style, legend, layers, sentence, step, playhead.total, head, tip, diagonals)
