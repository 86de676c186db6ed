"""The board as shapes. It follows the page's painters and overlay, in static/js/board/."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, count, pairwise
from math import hypot

from PIL import Image, ImageChops, ImageColor

from webapp.maze import MOVES, ROAD, ROUTE, WALL, WORD_OF_MOVE
from webapp.runs.operations import NOTHING
from webapp.runs.validity import MOST_SYMBOLS
from webapp.slides import colours, signs
from webapp.slides.layout import SMALLEST_DETAIL, SMALLEST_DIGIT, SMALLEST_NUMBER, Layout
from webapp.slides.lettering import fitting, width_of
from webapp.slides.playhead import rounded
from webapp.slides.scene import Scene
from webapp.slides.shapes import Box, Cells, Lines, Mark, Point, Shape, Text, circle

SMALLEST_ROOMY = 34
LONGEST_TINY_THREAD, MOST_JUMPS = 10_000, 200
STRIDES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)

Link = tuple[int, int]


class Board:
    """Draws one scene's board."""

    def __init__(self, scene: Scene, layout: Layout) -> None:
        self.scene, self.layout = scene, layout
        self.maze, self.size = scene.maze, layout.cell
        self.has_digits = scene.style.digits and self.size >= SMALLEST_DIGIT
        self.bead = max(self.size * 0.27, 6) if self.has_digits else 0
        """The radius that lines keep clear round each digit."""

    def draw(self) -> Iterator[Mark | Cells]:
        """Every part, from the lowest up."""
        legend = self.scene.legend
        yield self._cells()
        yield from self._rules()
        yield from self._rulers()
        if self.has_digits:
            yield from self._digits()
        if self.maze.mud and self.size >= SMALLEST_DIGIT:
            yield self._on(compress(count(), self.maze.mud), signs.grit(self.size), colours.GRIT)
        if legend.parent:
            yield from self._tree()
        if legend.outline:
            yield from self._outlines()
        yield from self._thread()
        yield from self._head_and_frame()
        yield from self._ends()
        if legend.number:
            yield from self._numbers()

    def _cells(self) -> Cells:
        """Pillow looks up a million cells' colours far sooner than a loop would."""
        colour_of = [ROAD] * MOST_SYMBOLS
        for value, symbol in self.scene.legend.symbols.items():
            colour_of[value] = symbol.colour
        size, area = (self.maze.cols, self.maze.rows), self.layout.board
        values = Image.frombytes("I", size, self.scene.layers["symbol"].tobytes())
        picture = values.point(colour_of, "L")
        if self.maze.mud:
            mud = Image.frombytes("L", size, self.maze.mud)
            picture = ImageChops.add(picture, mud.point(lambda is_mud: is_mud * colours.IN_MUD))
        fills = (colours.CELL_FILLS.get(at, colours.PAPER) for at in range(2 * colours.IN_MUD))
        picture.putpalette([part for fill in fills for part in ImageColor.getrgb(fill)])
        return Cells(picture, area.left, area.top, area.width, area.height)

    def _rules(self) -> Iterator[Mark]:
        """Faint lines between the cells, or only round them all if they are small."""
        area, ruled = self.layout.board, self.size >= SMALLEST_DIGIT
        xs = [*range(area.left, area.right, int(self.size) if ruled else area.width)]
        ys = [*range(area.top, area.bottom, int(self.size) if ruled else area.height)]
        middle_x, middle_y = area.left + area.width / 2, area.top + area.height / 2
        columns = [(x + 0.5, middle_y) for x in [*xs, area.right - 1]]
        rows = [(middle_x, y + 0.5) for y in [*ys, area.bottom - 1]]
        yield Mark(Box(1, area.height), colours.RULE, columns)
        yield Mark(Box(area.width, 1), colours.RULE, rows)

    def _rulers(self) -> Iterator[Mark]:
        """The row and column numbers, as many as have room."""
        area, (across, down) = self.layout.board, self.layout.pitch
        size = 18.0 if self.size > 40 else 13.0
        widest = width_of(str(self.maze.cols - 1), size)
        for col in range(0, self.maze.cols, _stride(across, widest * 1.4)):
            place = self.layout.centre(col)[0], area.top - size
            yield Mark(Text(str(col), size), colours.MUTED, [place])
        for row in range(0, self.maze.rows, _stride(down, size * 1.5)):
            place = area.left - size / 2, self.layout.centre(row * self.maze.cols)[1]
            yield Mark(Text(str(row), size, "end"), colours.MUTED, [place])

    def _digits(self) -> Iterator[Mark]:
        cells: dict[tuple[int, bool], list[int]] = defaultdict(list)
        for cell, value in enumerate(self.scene.layers["symbol"]):
            cells[value, self._is_mud(cell)].append(cell)
        for (value, in_mud), alike in cells.items():
            symbol = self.scene.legend.symbols[value]
            size = fitting(symbol.text, max(self.size * 0.42, 10), self.size * 0.8)
            text = Text(symbol.text, size, bold=symbol.colour not in (ROAD, WALL))
            # Road's grey digit would be lost in mud.
            is_dark = in_mud and symbol.colour == ROAD
            yield self._on(alike, text, colours.INK if is_dark else colours.TEXTS[symbol.colour])

    def _tree(self) -> Iterator[Mark]:
        links = (link for link in enumerate(self.scene.layers["parent"]) if link[1] != NOTHING)
        return self._lines(links, max(self.size * 0.03, 1), colours.THREAD)

    def _outlines(self) -> Iterator[Mark]:
        side, width = self.size * 0.88, max(self.size * 0.035, 1)
        plain = self.size < SMALLEST_DIGIT
        square = Box(side, side, side * 0.1, width) if plain else signs.dashed_square(side, width)
        cells = [cell for cell, value in enumerate(self.scene.layers["outline"]) if value > 0]
        # The usual colour would be lost on a wall, where the road's stands out.
        walls = {cell for cell in cells if self.scene.symbol(cell).colour == WALL}
        yield self._on((cell for cell in cells if cell not in walls), square, colours.FOCUS)
        if walls:
            yield self._on(sorted(walls), square, colours.PAPER)

    def _thread(self) -> Iterator[Mark]:
        tiny, width = self.size < SMALLEST_DETAIL, max(self.size * 0.09, 2)
        thread = self.scene.thread(LONGEST_TINY_THREAD + 1 if tiny else len(self.maze.walls))
        if tiny and len(thread) > LONGEST_TINY_THREAD:
            return
        links = dict.fromkeys(pairwise(thread))
        # On cells too small to see, the thread is all that shows the route, so it takes its colour.
        colour = colours.FILLS[ROUTE] if tiny else colours.THREAD
        yield from self._lines(filter(self._touch, links), width, colour)
        if self.size >= SMALLEST_NUMBER:
            jumps = [link for link in links if not self._touch(link)][:MOST_JUMPS]
            dots = [place for jump in jumps for place in self._dots(jump)]
            yield Mark(circle(width * 0.3), colours.THREAD, dots)

    def _head_and_frame(self) -> Iterator[Mark]:
        scene, size = self.scene, self.size
        if scene.head != NOTHING:
            inside = size >= SMALLEST_DIGIT
            colour = self._colour_on(scene.head, colours.INK) if inside else colours.INK
            radius = max(size * 0.35, 5)
            yield self._on([scene.head], circle(radius, max(size * 0.06, 2)), colour)
            if scene.facing:
                nose, rim = (signs.nose(radius, scene.facing),), max(size * 0.025, 1)
                yield self._on([scene.head], Lines(nose, rim, filled=True), colours.FOCUS)
                # The rim shows it against a wall.
                yield self._on([scene.head], Lines(nose, rim), colours.PAPER)
        if scene.focus != NOTHING:
            width = max(size * 0.055, 2)
            side = max(size - width, 7)
            colour = colours.WRONG if scene.faulty else colours.INK
            yield self._on([scene.focus], Box(side, side, side * 0.1, width), colour)

    def _ends(self) -> Iterator[Mark]:
        """A dot for the start, and a flag for the goal. They make way for a digit."""
        size, roomy = self.size, self.size >= SMALLEST_ROOMY
        unit = size * 0.12 if roomy and self.has_digits else max(size * 0.22, 5)
        ends = (
            (self.maze.index(self.maze.start), signs.dot(unit), colours.START, -1, 0.33),
            (self.maze.index(self.maze.goal), signs.flag(unit), colours.GOAL, 1, 0.29),
        )
        for cell, sign, colour, side, share in ends:
            if cell == NOTHING:
                continue
            x, y = self.layout.centre(cell)
            aside = size * (share if roomy else 0.42) if self.has_digits else 0
            place = x + side * aside, y - aside
            if not roomy:
                yield Mark(circle(unit * 1.5), colours.PAPER, [place])
            yield Mark(sign, self._colour_on(cell, colour) if roomy else colour, [place])

    def _numbers(self) -> Iterator[Mark]:
        for cell, number in enumerate(self.scene.layers["number"]):
            if number < 0:
                continue
            text = rounded(number)
            size = fitting(text, max(self.size * 0.23, 8), self.size * 0.8)
            width, (x, y) = width_of(text, size), self.layout.centre(cell)
            place = x + self.size * 0.39 - width / 2, y + self.size * 0.3
            # A patch of the cell's own colour keeps it clear of the head's ring.
            patch = Box(width + size * 0.15, size * 0.95, size * 0.3)
            fills = colours.MUDDY if self._is_mud(cell) else colours.FILLS
            yield Mark(patch, fills[self.scene.symbol(cell).colour], [place])
            colour = self._colour_on(cell, colours.INK if self._is_mud(cell) else colours.FOCUS)
            yield Mark(Text(text, size, bold=True), colour, [place])

    def _on(self, cells: Iterable[int], shape: Shape, colour: str) -> Mark:
        return Mark(shape, colour, list(map(self.layout.centre, cells)))

    def _colour_on(self, cell: int, on_road: str) -> str:
        """A colour that shows on a cell. Plain road takes any."""
        colour = self.scene.symbol(cell).colour
        return on_road if colour == ROAD else colours.TEXTS[colour]

    def _is_mud(self, cell: int) -> bool:
        return self.maze.is_mud(self.maze.cell(cell))

    def _offset(self, link: Link) -> tuple[int, int]:
        """How many rows and columns lead from one cell to the other."""
        (row, col), (to_row, to_col) = map(self.maze.cell, link)
        return to_row - row, to_col - col

    def _touch(self, link: Link) -> bool:
        return self._offset(link) in (WORD_OF_MOVE if self.scene.diagonals else MOVES.values())

    def _span(self, down: int, right: int) -> tuple[Point, Point]:
        """The ends of a line from a cell's centre to another's, short of both their digits."""
        x, y = right * self.layout.pitch[0], down * self.layout.pitch[1]
        gap = self.bead / hypot(x, y) if down or right else 0
        return (x * gap, y * gap), (x * (1 - gap), y * (1 - gap))

    def _lines(self, links: Iterable[Link], width: float, colour: str) -> Iterator[Mark]:
        """All the lines that run the same way are one shape."""
        cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        for link in links:
            cells[self._offset(link)].append(link[0])
        for offset in cells:
            yield self._on(cells[offset], Lines((self._span(*offset),), width), colour)

    def _dots(self, jump: Link) -> Iterator[Point]:
        x, y = self.layout.centre(jump[0])
        (from_x, from_y), (to_x, to_y) = self._span(*self._offset(jump))
        gaps = max(round(hypot(to_x - from_x, to_y - from_y) / (self.size * 0.12)), 1)
        for at in range(gaps + 1):
            yield x + from_x + (to_x - from_x) * at / gaps, y + from_y + (to_y - from_y) * at / gaps


def _stride(pitch: float, room: float) -> int:
    return next((cells for cells in STRIDES if cells * pitch >= room), STRIDES[-1])
