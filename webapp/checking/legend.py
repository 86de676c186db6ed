"""What a map's symbols mean, worked out from where they stand in the maze."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import compress

from webapp.checking.task import Task
from webapp.maze import Cell

# No program draws its route in the emptiest symbol of its map. These are the emptiest first.
BLANKS = [" ", "0", ".", "_", "-", "·", "□", "⬜", "░", "False", "false", "None", "null"]
FRAME = re.compile(r"[-+|_=\u2500-\u259f]+")
OUR_DIGITS = frozenset("01236")


class Legend:
    """The symbols of a map that has the maze's size.

    Of several goals, `maze` is set towards the one that is given, or else the likeliest.
    """

    def __init__(self, maze: Task, symbols: Sequence[str], goal: Cell | None = None) -> None:
        self.symbols = symbols
        self.on_walls = Counter(compress(symbols, maze.walls))
        self.on_roads = Counter(symbols) - self.on_walls
        self.used = {*self.on_walls, *self.on_roads}
        self.start = symbols[maze.index(maze.start)]
        self.exits = self._touched_exits(maze) if len(maze.goals) > 1 else []
        """The goals that are marked or lie beside a mark, the likeliest first."""
        self.maze = maze.towards(goal or next(iter(self.exits), maze.goal))
        self.goal = symbols[maze.index(self.maze.goal)]

    def _touched_exits(self, maze: Task) -> list[Cell]:
        one_is_road = self.wall == "0" and "0" not in self.on_roads and self.start != "1"
        unmarked = {"1" if one_is_road else next((s for s in BLANKS if s in self.on_roads), None)}

        def promise(cell: Cell) -> tuple[bool, bool, bool, bool]:
            """The signs that the route ends here, the strongest first."""
            own = self.symbols[maze.index(cell)]
            beside = {self.symbols[maze.index(n)] for n in maze.around(cell) if maze.is_road(n)}
            ends_our_route = own in ("2", "6") and "2" in beside
            is_marked, is_met = own not in unmarked, bool(beside - unmarked)
            return ends_our_route and own == "6", ends_our_route, is_marked and is_met, is_met

        promises = {cell: promise(cell) for cell in sorted(maze.goals)}
        touched = [cell for cell in promises if any(promises[cell])]
        return sorted(touched, key=promises.__getitem__, reverse=True)

    @cached_property
    def wall(self) -> str | None:
        """The commonest symbol on the walls, unless it is a mark that strayed there."""
        for symbol, times in self.on_walls.most_common():
            if symbol in BLANKS or times > self.on_roads[symbol]:
                return symbol
        return None

    @cached_property
    def walls(self) -> set[str | None]:
        """Every symbol for wall: a drawing may have others for corners and sides."""
        return {self.wall} | {
            symbol
            for symbol, times in self.on_walls.items()
            if symbol not in self.on_roads and (times > 2 or FRAME.fullmatch(symbol))
        }

    @cached_property
    def blank(self) -> str | None:
        """The symbol of untouched road, if one can be told. In a mask it is that of the walls."""
        if self.wall == "0" and "1" in self.on_roads and "0" not in self.on_roads:
            marked = len(self.on_roads) > 1 and "1" not in (self.start, self.goal)
            return "1" if marked else None
        # Numbered steps may begin at 0.
        numbered = self.start == "0" and self.on_roads["0"] == 1 and len(self.on_roads) > 3
        return next((s for s in BLANKS if s in self.on_roads and not (numbered and s == "0")), None)

    @property
    def misfit(self) -> int:
        """In how many cells the map and the maze disagree about a wall."""
        lost = sum(times for symbol, times in self.on_walls.items() if symbol not in self.walls)
        added = 0 if self.wall is None or self.wall == self.blank else self.on_roads[self.wall]
        return lost + added

    @cached_property
    def marks(self) -> dict[str, set[Cell]]:
        """The cells that hold each other symbol, leaving out the start and the goal."""
        maze, unmarked = self.maze, {self.blank, *self.walls}
        left_out = {*self.ends, *self.signposts}
        marks: dict[str, set[Cell]] = {}
        for at, symbol in enumerate(self.symbols):
            if symbol not in unmarked and (cell := divmod(at, maze.cols)) not in left_out:
                marks.setdefault(symbol, set()).add(cell)
        return marks

    @cached_property
    def signposts(self) -> set[Cell]:
        """Other goals that only say what they are, with a symbol such as E that no trail has."""
        maze = self.maze
        others = {*maze.goals, maze.own_goal} - self.ends.keys()
        symbol_on = {cell: self.symbols[maze.index(cell)] for cell in [*others, maze.goal]}
        times = Counter(symbol_on.values())
        only_there = {s for s in times if times[s] == self.on_roads[s] and s != self.blank}
        return {cell for cell in others if symbol_on[cell] in only_there}

    @cached_property
    def marked(self) -> set[Cell]:
        """The cells of all the marks together."""
        return {cell for cells in self.marks.values() for cell in cells}

    @cached_property
    def ends(self) -> dict[Cell, str]:
        """The symbols on the start and the goal."""
        return {self.maze.start: self.start, self.maze.goal: self.goal}

    @property
    def all_road_alike(self) -> bool:
        """Whether one symbol fills all the road, and no wall."""
        roads = self.maze.walls.count(0) - len(self.ends)
        return not self.misfit and [roads] == [len(cells) for cells in self.marks.values()]

    @property
    def swapped(self) -> bool:
        """Whether 0 stands on every wall, and nowhere else."""
        return self.wall == "0" and "0" not in self.on_roads and not self.misfit

    @property
    def is_ours(self) -> bool:
        """Whether it is meant as 0 road, 1 wall, 2 route, 3 dead end, 6 goal."""
        walls_are_1 = self.wall is None or self.on_walls["1"] >= self.on_walls[self.wall]
        if not (walls_are_1 or self.swapped):
            return False
        if (self.start, self.goal) == ("2", "6"):
            return True
        if not self.used <= OUR_DIGITS or self.used <= {"0", "1"}:
            return False
        if self.goal != "3":
            return self.start != "1" or self.goal == "6"
        # A 3 on the goal is a mistake only where 3 is for dead ends: not for the route or the exit.
        return self.all_road_alike if self.start == "3" else self.on_roads["3"] > 1
