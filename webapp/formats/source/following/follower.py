"""Follows a program as far as its text settles it. Nothing in it is ever run.

The rules for each kind of node are in expressions.py, assignments.py, control.py and calls.py.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

from webapp.formats.source.following.memory import TOO_LONG, Doubt, Memory
from webapp.formats.source.following.values import UNKNOWN, Array, Function, Thing, Value
from webapp.formats.source.following.watching import Watcher
from webapp.formats.source.syntax.program import Program
from webapp.formats.source.syntax.tables import Table
from webapp.formats.source.syntax.tree import Kind, Node
from webapp.formats.source.syntax.walking import place_walked
from webapp.maze import MazeError

MAX_STEPS = 600_000
"""Past this many, loops are no longer counted out. Past twice as many, the code is refused."""

Rule = Callable[["Follower", Node], Value]
RULES: dict[Kind, Rule] = {}


def follows(*kinds: Kind) -> Callable[[Rule], Rule]:
    """Use a function for these kinds of node."""

    def register(function: Rule) -> Rule:
        RULES.update(dict.fromkeys(kinds, function))
        return function

    return register


@dataclass
class Frame:
    """One call that is being followed."""

    scope: Thing
    function: Node | None = None
    outer_names: set[str] = field(default_factory=set)
    """Those that Python's `global` names."""
    jump: str = ""
    """The return, break or continue that is under way."""
    possible_jumps: set[str] = field(default_factory=set)
    results: list[Value] = field(default_factory=list)
    yielded: Array | None = None


class Follower:
    """All that is known at one point of a program. `follow(node)` moves on, and gives a value."""

    def __init__(self, program: Program, tables: list[Table]) -> None:
        self.program, self.tables = program, tables
        self.place_walked = cache(partial(place_walked, program))
        self.memory = Memory()
        self.watcher = Watcher(self.memory)
        self.frames = [Frame(Thing({"true": True, "false": False, "null": None}, 0))]
        self.steps = -len(program.nodes)
        self.gave_up = False
        """A loop was too long to count out."""
        self.unused_tables = dict(enumerate(tables))
        self.sources: dict[Array, Table] = {}
        self.texts: dict[Node, str] = {}
        """The strings of several lines."""
        self.text_names: dict[Node, str] = {}
        self.reads_input = False
        self.functions: dict[Node, Function] = {}
        self.entered: set[Node] = set()
        self.instances: dict[Thing, Thing] = {}
        """The latest object of each class."""
        self.calls: list[dict[str, Value]] = []
        """The first calls outside any search, with their arguments by name or by number."""
        self.unmade: list[list[Value]] = []
        """The sizes of arrays whose size is unknown or too large."""
        self.trusted: Doubt | None = None
        self.blank: dict[Array, bool] = {}
        """A function that may never be called is still trusted to draw in a blank array."""
        self.is_unreached = False

    def __call__(self, node: Node) -> Value:
        self.steps += 1
        if self.steps > 2 * MAX_STEPS:
            raise MazeError(TOO_LONG)
        return RULES[node.kind](self, node)

    @property
    def frame(self) -> Frame:
        """The innermost call."""
        return self.frames[-1]

    def thing(self, fields: dict[str, Value], parent: Thing | None = None) -> Thing:
        """A new object or scope."""
        self.steps += len(fields)
        return Thing(fields, self.memory.clock, parent)

    def can_afford(self, steps: int) -> bool:
        """Whether there is room for so many more steps of loops."""
        return self.steps + steps <= MAX_STEPS

    def set_moving(self, names: list[str]) -> None:
        """Take these variables for ones that a search changes as it goes."""
        self.steps += len(names)
        scope = self.frame.scope
        this = scope.get("this")
        for name in names:
            holder = scope.holder(name) or (this.holder(name) if isinstance(this, Thing) else None)
            if holder:
                self.memory.assign(holder, name, self.watcher.moving(holder.fields[name]))

    def perhaps(self, *branches: Callable[[], Value]) -> Value:
        """Follow each of several branches, of which the text does not settle the one."""
        frame, changes, jumps = self.frame, [], []
        for branch in branches:
            depth = self.memory.doubt()
            branch()
            changes += self.memory.undo(depth)
            jumps.append(frame.jump)
            frame.jump = ""
        self.memory.blur(changes)
        # A check that would end the whole program is taken to pass.
        is_guard = len(self.frames) <= 2 and not self.watcher.searches and self._is_main()
        frame.possible_jumps |= set(jumps) - {"", "return" * is_guard}
        if all(jumps):
            frame.jump = min(jumps, key=["continue", "break", "return"].index)
        elif frame.possible_jumps:
            self.memory.doubt()
        return UNKNOWN

    def _is_main(self) -> bool:
        return not self.frame.function or self.frame.function.text.lower() == "main"
