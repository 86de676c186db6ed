"""A run that no solver made, with awkward text wherever a user's text could stand."""

from array import array

from webapp.maze import Maze
from webapp.runs.model import Kind, Legend, Line, Panel, Run, Symbol, View
from webapp.runs.operations import Call, Local, Print, Set

AWKWARD = "</script><!-- <script> </title></style><i>\"a\" 'b' {cell} {{ 7 * 7 }} %s &amp; 迷宫"
SYMBOL = "</script>"
MAZE = Maze(1, 3, b"\0\0\1", (0, 1), (0, 0))


def awkward_run():
    symbols = {0: Symbol("{", 0, "road"), 1: Symbol('"', 1, "wall"), 2: Symbol(SYMBOL, 2, AWKWARD)}
    lines = [Line(text) for text in ("first", AWKWARD)]
    panels = tuple(Panel(name, AWKWARD, AWKWARD, "newest") for name in ("calls", "output"))
    does = (Set("symbol", 2), Call("{said}"), Local("x", "{said}"), Print("{said}"))
    return Run(
        view=View(AWKWARD, Legend(symbols), {AWKWARD: lines}, panels),
        maze=MAZE,
        kinds=[Kind("2", "{said}", "{said}", does)],
        moments=b"\0",
        facts={"cell": array("i", [1]), "said": array("i", [0])},
        types={"cell": "cell", "said": "text"},
        texts=[AWKWARD],
    )
