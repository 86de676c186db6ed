"""A queue in which the lowest priority goes first."""

from collections import deque
from heapq import heappop, heappush

Priority = tuple[float, float]
"""The second number settles a tie in the first."""


class PriorityQueue:
    """Cells of one priority wait in one line, first in, first out. A heap finds the lowest line.

    In a maze many cells share a priority, so the heap stays small however many are waiting.
    """

    def __init__(self) -> None:
        self._lines: dict[Priority, deque[int]] = {}
        self._heap: list[Priority] = []

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, cell: int, priority: Priority) -> None:
        """Add a cell. It may be waiting already."""
        if line := self._lines.get(priority):
            line.append(cell)
        else:
            self._lines[priority] = deque([cell])
            heappush(self._heap, priority)

    def pop(self) -> int:
        """Take out the cell that goes next."""
        line = self._lines[self._heap[0]]
        if len(line) == 1:
            del self._lines[heappop(self._heap)]
        return line.popleft()
