"""Her sets, stacks and queues of cells: as panels, and as marks and outlines on the board."""

from collections import Counter, OrderedDict, defaultdict
from dataclasses import dataclass, field
from heapq import heappop, heappush

from webapp.maze import Cell, label
from webapp.programs.events import Add, Assign, Box, Remove, Value
from webapp.programs.replay import sayings
from webapp.programs.replay.script import Said, Saying, cut
from webapp.programs.replay.walk import Walk
from webapp.programs.watching.tracks import cell_in
from webapp.programs.wording import worded
from webapp.runs import operations
from webapp.runs.model import Panel
from webapp.runs.operations import NOTHING
from webapp.translations import one_of, tr

BOX_EVENTS = (Box, Add, Remove)
MOST_PANELS = 3
MOST_NEIGHBOURS = 8
FEW_BOXES = 3
"""A name that has more boxes than this is given to copies, such as each longer path."""


@dataclass(eq=False)
class Family:
    """The boxes of one name."""

    name: str
    boxes: int = 0
    adds: int = 0
    adds_ahead: int = 0
    """The adds of a cell that the search had not yet entered."""
    only_neighbours: bool = True
    loses_items: bool = False
    first_out: bool = True
    last_out: bool = True
    """Whether the item that left was always the oldest, and always the newest."""
    add_row: Saying | None = None
    remove_row: Saying | None = None
    living: list[tuple[int, int]] = field(default_factory=list)
    """A heap of the boxes in its panel, each after the moment of its last change."""

    @property
    def is_replaced(self) -> bool:
        """Its cells wait, but leave by a new box, as in `todo = todo[1:]`."""
        return self.boxes > FEW_BOXES and self.adds_ahead > 0.75 * self.adds

    def panel(self, name: str) -> Panel:
        """Only a true stack or queue is shown as one. A heap's order is not known."""
        if not self.loses_items or self.first_out == self.last_out:
            return Panel(name, self.name, tr("as added"), "oldest", lit="end")
        if self.first_out:
            return Panel(name, self.name, tr("oldest first"), "oldest")
        return Panel(name, self.name, tr("newest first"), "newest")


class Boxes:
    """It reads the recording once beforehand, to learn what each box is for."""

    def __init__(self, walk: Walk) -> None:
        self.walk, self.board, self.script = walk, walk.board, walk.script
        self.early: dict[int, list[Add]] = defaultdict(list)
        """What boxes held before they first changed, by the moment at which to show it."""
        self._families: dict[int, Family] = {}
        self._last_change: dict[int, int] = {}
        self._held_already: set[int] = set()
        self._rows: dict[int, dict[int, tuple[int, int, str]]] = defaultdict(dict)
        """For each item of each box: its row's name, its cell and its text."""
        self._row_count = 0
        self._waiting: Counter[int] = Counter()
        self._to_give_up: dict[int, list[Add]] = defaultdict(list)
        """By cell, the items of the boxes that are replaced."""
        self._survey()

        families = [each for each in dict.fromkeys(self._families.values()) if each.adds]
        lasting = [each for each in families if each.boxes == 1 or not each.only_neighbours]
        lasting.sort(key=lambda each: (not self._is_for_waiting(each), each.boxes > FEW_BOXES))
        kept = set(lasting)
        self._families = {box: each for box, each in self._families.items() if each in kept}
        self.panels = []
        for place, family in enumerate(lasting[:MOST_PANELS]):
            name = f"box{place}"
            family.add_row = Saying(does=(operations.Add(name, "{value}", "number"),))
            family.remove_row = Saying(does=(operations.Remove(name, "number"),))
            self.panels.append(family.panel(name))
        waits = [each for each in lasting if self._is_for_waiting(each)]
        if waits:
            self.board.outline = tr("in {box}", box=one_of(each.name for each in waits[:2]))
        walk.goes_back &= all(each.loses_items and each.last_out for each in waits)

    def _survey(self) -> None:
        events, search = self.walk.study.recording.events, self.walk.search
        named: dict[str, Family] = {}
        items: dict[int, OrderedDict[int, None]] = defaultdict(OrderedDict)
        cells: dict[int, list[Cell]] = defaultdict(list)
        assigned: dict[str, int] = {}
        first_entered = {x.cell: x.moment for x in reversed(search.stays) if x.entered}
        for moment, event in enumerate(events if search.boxes else ()):
            if type(event) is Assign:
                assigned[event.name] = moment
            if not isinstance(event, BOX_EVENTS) or event.box not in search.boxes:
                continue
            self._last_change[event.box] = moment
            if isinstance(event, Box):
                family = named.setdefault(event.name, Family(cut(event.name, 40)))
                family.boxes += 1
                self._families[event.box] = family
                made = assigned.get(event.name, moment) if family.boxes == 1 else moment
                self._note_held(event.box, moment, made)
                continue
            family, held = self._families[event.box], items[event.box]
            if isinstance(event, Add):
                family.adds += 1
                held[event.item] = None
                cell = self._cell_in(event.box, event.value)
                family.adds_ahead += bool(cell and first_entered.get(cell, moment) >= moment)
                if family.only_neighbours and cell:
                    cells[event.box].append(cell)
                    family.only_neighbours = _are_neighbours(cells[event.box])
            else:
                family.loses_items = True
                family.first_out &= event.item == next(iter(held))
                family.last_out &= event.item == next(reversed(held))
                del held[event.item]

    def _note_held(self, box: int, moment: int, made: int) -> None:
        """The adds that follow a box are what it held, but for the one that changed it."""
        events, end = self.walk.study.recording.events, moment + 1
        while isinstance(following := events[end], Add) and following.box == box:
            end += 1
        if not (isinstance(following, Remove) and following.box == box):
            end -= 1
        self._held_already.update(range(moment + 1, end))
        if end > moment + 1:
            self.early[made] += (each for each in events[moment + 1 : end] if isinstance(each, Add))

    def box(self, event: Box, moment: int) -> None:
        """A new box takes the place of those of its name that will never change again."""
        if not (family := self._families.get(event.box)):
            return
        while family.living and family.living[0][0] < moment:
            _, old = heappop(family.living)
            for item in list(self._rows[old]):
                self._take_out(family, old, item)
        heappush(family.living, (self._last_change[event.box], event.box))

    def add(self, event: Add, moment: int) -> None:
        """An item joins a box."""
        if moment not in self._held_already and (said := self.put_in(event, moment)):
            self.script.say(said)

    def put_in(self, event: Add, moment: int) -> Said | None:
        """Show an item in its box. Returns what to say of that."""
        text = worded(event.value.text)
        if not (family := self._families.get(event.box)):
            return None
        place = self._cell_in(event.box, event.value)
        cell = self.board.index(place) if place and self.board.maze.holds(place) else NOTHING
        self._row_count += 1
        self._rows[event.box][event.item] = self._row_count, cell, text
        if family.add_row:
            # An object's name and fields would push its cell out of a narrow panel.
            leads = cell != NOTHING and text[:1] not in "([{"
            shown = f"{label(divmod(cell, self.board.maze.cols))} {text}" if leads else text
            self.script.do(family.add_row, cell, value=shown, number=self._row_count)
        if cell != NOTHING and self._is_for_waiting(family):
            self._wait(cell, 1)
            if family.is_replaced:
                self._to_give_up[cell].append(event)
            return Said(sayings.PUSHES, cell, detail=family.name)
        if cell != NOTHING and family.boxes <= FEW_BOXES:
            if moment > self.walk.search.ends:
                return Said(sayings.PUSHES, cell, detail=family.name)
            if self.board.mark(cell, (event.box, event.item)):
                return Said(sayings.MARKS_IN_BOX, cell, family.name)
        return Said(sayings.ADDS, cell, family.name, text)

    def remove(self, event: Remove, moment: int) -> None:
        """An item leaves a box."""
        if not (family := self._families.get(event.box)):
            return
        cell, text = self._take_out(family, event.box, event.item)
        if self._is_for_waiting(family):
            self.walk.taken = cell, family.name
        marker = event.box, event.item
        if marker in self.board.marks.get(cell, ()) and not self._comes_back(event, cell, moment):
            self.board.erase(cell, marker)
            self.script.say(Said(sayings.ERASES_IN_BOX, cell, family.name))
        else:
            self.script.say(Said(sayings.TAKES, cell, family.name, text))

    def give_up(self, cell: int, moment: int) -> None:
        """The search enters a cell. A box that will never change again is taken to lose it."""
        for event in self._to_give_up.pop(cell, ()):
            if self._last_change[event.box] < moment and event.item in self._rows[event.box]:
                self._take_out(self._families[event.box], event.box, event.item)

    def _comes_back(self, event: Remove, cell: int, moment: int) -> bool:
        """A dict's key that gets another value leaves and comes straight back."""
        following = self.walk.study.recording.events[moment + 1]
        if not isinstance(following, Add) or following.box != event.box:
            return False
        return self.board.index(self._cell_in(event.box, following.value)) == cell

    def _take_out(self, family: Family, box: int, item: int) -> tuple[int, str]:
        row, cell, text = self._rows[box].pop(item)
        if family.remove_row:
            self.script.do(family.remove_row, number=row)
        if cell != NOTHING and self._is_for_waiting(family):
            self._wait(cell, -1)
        return cell, text

    def _wait(self, cell: int, change: int) -> None:
        self._waiting[cell] += change
        self.script.do(sayings.SET_OUTLINE, cell, number=1 if self._waiting[cell] else NOTHING)

    def _is_for_waiting(self, family: Family) -> bool:
        """A loop takes its next cell from such a box. Any other box of cells holds marks."""
        return (family.loses_items or family.is_replaced) and not self.walk.search.recursive

    def _cell_in(self, box: int, value: Value) -> Cell | None:
        return cell_in(value.numbers, self.walk.search.boxes[box])


def _are_neighbours(cells: list[Cell]) -> bool:
    """Whether they could all lie round one cell."""
    near = all(max(axis) - min(axis) <= 2 for axis in zip(*cells, strict=True))
    return near and len(cells) <= MOST_NEIGHBOURS
