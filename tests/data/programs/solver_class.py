class MazeSolver:
    """Depth-first search."""
    WALL = 2
    def __init__(self, cells, begin, finish):
        self.cells = cells
        self.a, self.b = begin, finish
        self.seen = set()
    def neighbours(self, p):
        r, c = p
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            if self.cells[r + dr][c + dc] != self.WALL:
                yield r + dr, c + dc
    def solve(self):
        return self._go(self.a)
    def _go(self, p):
        if p == self.b:
            return [p]
        self.seen.add(p)
        for q in self.neighbours(p):
            if q not in self.seen and (rest := self._go(q)):
                return [p] + rest
layout = [
    [2, 2, 2, 2, 2, 2, 2],
    [2, 0, 0, 0, 2, 0, 2],
    [2, 0, 2, 0, 0, 0, 2],
    [2, 2, 2, 0, 2, 0, 2],
    [2, 0, 0, 0, 2, 0, 2],
    [2, 0, 2, 0, 0, 0, 2],
    [2, 0, 0, 0, 2, 0, 2],
    [2, 2, 2, 2, 2, 2, 2]
]
print(MazeSolver(layout, (6, 1), (1, 5)).solve())
