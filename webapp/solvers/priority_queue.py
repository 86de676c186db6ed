"""A queue in which the lowest priority goes first."""

from heapq import heappop, heappush
from itertools import count


class PriorityQueue:
    """Among cells of equal priority, the one that was pushed first goes first."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, ...]] = []
        self._pushes = count()

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, cell: int, priority: int, tie_break: int) -> None:
        """Add a cell. It may be waiting already."""
        heappush(self._heap, (priority, tie_break, next(self._pushes), cell))

    def pop(self) -> int:
        """Take out the cell that goes next."""
        return heappop(self._heap)[-1]
