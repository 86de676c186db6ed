"""Where the board and its caption stand. It depends on the maze's shape alone, never on a step."""

from dataclasses import dataclass
from math import floor

from webapp.maze import Maze
from webapp.slides.shapes import HEIGHT, WIDTH, Point

MARGIN, GAP = 40, 56
RULER_WIDTH, RULER_HEIGHT = 36, 24
CAPTION_BESIDE = (464, 540)
CAPTION_BELOW = (WIDTH - 2 * (MARGIN + RULER_WIDTH), 240)
LARGEST_CELL = 112
SMALLEST_SHARP = 2
THINNEST_BOARD = 24

# Cell sides below which a detail would only be noise. They are the page's: see overlay.js.
SMALLEST_DETAIL, SMALLEST_DIGIT, SMALLEST_NUMBER = 5, 14, 22


@dataclass(frozen=True)
class Area:
    """A rectangle on the slide."""

    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """Its right edge."""
        return self.left + self.width

    @property
    def bottom(self) -> int:
        """Its lower edge."""
        return self.top + self.height


@dataclass(frozen=True)
class Layout:
    """The two parts of a slide."""

    maze: Maze
    board: Area
    caption: Area

    @property
    def pitch(self) -> Point:
        """A cell's width and height. They differ if the maze would be too thin to see."""
        return self.board.width / self.maze.cols, self.board.height / self.maze.rows

    @property
    def cell(self) -> float:
        """The side of a cell, from which all that lies on it takes its size."""
        return min(self.pitch)

    def centre(self, cell: int) -> Point:
        """The middle of a cell."""
        (row, col), (across, down) = divmod(cell, self.maze.cols), self.pitch
        return self.board.left + (col + 0.5) * across, self.board.top + (row + 0.5) * down


def layout_of(maze: Maze) -> Layout:
    """The caption stands beside the board, unless the board is much larger with it below."""
    beside, below = _beside(maze), _below(maze)
    return below if below.cell > beside.cell * 1.2 else beside


def _beside(maze: Maze) -> Layout:
    wide, high = CAPTION_BESIDE
    others = RULER_WIDTH + GAP + wide
    width, height = _fit(maze, WIDTH - 2 * MARGIN - others, HEIGHT - 2 * MARGIN - RULER_HEIGHT)
    left = (WIDTH - width - others) // 2 + RULER_WIDTH
    board = Area(left, (HEIGHT + RULER_HEIGHT - height) // 2, width, height)
    high = max(high, height)
    caption = Area(board.right + GAP, (HEIGHT + RULER_HEIGHT - high) // 2, wide, high)
    return Layout(maze, board, caption)


def _below(maze: Maze) -> Layout:
    wide, high = CAPTION_BELOW
    others = RULER_HEIGHT + GAP // 2 + high
    width, height = _fit(maze, wide, HEIGHT - 2 * MARGIN - others)
    top = (HEIGHT - height - others) // 2 + RULER_HEIGHT
    board = Area((WIDTH - width) // 2, top, width, height)
    return Layout(maze, board, Area((WIDTH - wide) // 2, board.bottom + GAP // 2, wide, high))


def _fit(maze: Maze, width: int, height: int) -> tuple[int, int]:
    """The size of the largest board that fits. Whole pixels keep the cells sharp and equal."""
    cell = min(width / maze.cols, height / maze.rows, LARGEST_CELL)
    if cell >= SMALLEST_SHARP:
        cell = floor(cell)
    thinnest = THINNEST_BOARD if cell < SMALLEST_DETAIL else 0

    def side(cells: int) -> int:
        return round(cells * cell) if cells * cell >= thinnest else cells * (thinnest // cells + 1)

    return side(maze.cols), side(maze.rows)
