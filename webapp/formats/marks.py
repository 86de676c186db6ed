"""Tell a solver's marks from 2s and 3s that mean something else, such as wall or the ends."""

from collections import Counter

from webapp.formats.grid import Grid

MARKS = ("2", "3")


def is_solved_map(grid: Grid, counts: Counter[str]) -> bool:
    """Whether the 2s and 3s can be what a search left behind."""
    if counts.keys().isdisjoint(MARKS):
        return True
    if "6" in counts:
        # A route to the goal may well go all round an open room, but the textbook draws no route.
        return "9" not in counts or not is_outer_wall(grid, "2")
    if counts["2"] == 1:
        # A single 2 is no route. Many courses mark an end that way.
        return False
    if "2" in counts and "1" not in counts and not _crosses(grid):
        # With no other wall, 2 is likely the wall.
        return False
    return not is_outer_wall(grid, "2" if "2" in counts else "3") and _hang_together(grid)


def _crosses(grid: Grid) -> bool:
    """Whether 2s join the first cell to the last as a route does, and not all four corners."""
    cells, cols = grid.cells, grid.cols
    return cells[0] == cells[-1] == "2" and not cells[cols - 1] == cells[-cols] == "2"


def is_outer_wall(grid: Grid, mark: str) -> bool:
    """Whether a mark fills the edge but for two gaps, in a grid too large for that to be chance."""
    cells, cols = grid.cells, grid.cols
    edge = (
        cells[:cols] + cells[-cols:] + cells[cols:-cols:cols] + cells[2 * cols - 1 : -cols : cols]
    )
    gaps = len(edge) - edge.count(mark)
    return min(grid.rows, cols) > 2 and gaps <= (2 if len(edge) >= 14 else 0)


def _hang_together(grid: Grid) -> bool:
    """A search reaches each cell from a neighbour, so its marks are all in one piece."""
    marked = bytearray(cell in MARKS for cell in grid.cells)
    # A search with no bounds check comes in again on the far side. Two lone marks are not that.
    return is_one_piece(marked, grid.cols, wraps=marked.count(1) > 2)


def is_one_piece(cells: bytearray, cols: int, wraps: bool = False) -> bool:
    """Whether the cells that hold 1 can all be reached from the first of them."""
    unseen, total = cells.copy(), len(cells)
    frontier = [unseen.index(1)]
    unseen[frontier[0]] = 0
    while frontier:
        row, col = divmod(frontier.pop(), cols)
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            there = (r * cols + c % cols) % total
            if unseen[there] and (wraps or (r, c) == divmod(there, cols)):
                unseen[there] = 0
                frontier.append(there)
    return 1 not in unseen
