from collections import deque

MAZE = [
    "############",
    "#     ##   #",
    "#  #  #  # #",
    "#S#  #    ##",
    "### #  # ###",
    "# #     ## #",
    "#  ##   #  #",
    "#     #   E#",
    "############"
]


def locate(maze, symbol):
    """Return (row, col) of the first cell that holds symbol."""
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            if ch == symbol:
                return r, c
    raise ValueError(f"{symbol} is not in the maze")


def get_neighbors(maze, cell):
    r, c = cell
    candidates = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(a, b) for a, b in candidates
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] != "#"]


def bfs(maze):
    start, end = locate(maze, "S"), locate(maze, "E")
    queue = deque([start])
    parent = {start: None}
    while queue:
        current = queue.popleft()
        if current == end:
            path = []
            while current is not None:
                path.append(current)
                current = parent[current]
            return path[::-1]
        for nb in get_neighbors(maze, current):
            if nb not in parent:
                parent[nb] = current
                queue.append(nb)
    return None


def main():
    print("=" * 30)
    print("   BFS MAZE SOLVER")
    print("=" * 30)
    print("\n".join(MAZE))
    path = bfs(MAZE)
    if path is None:
        print("No path found.")
        return
    canvas = [list(row) for row in MAZE]
    for r, c in path[1:-1]:
        canvas[r][c] = "*"
    print(f"\nThe shortest path is {len(path) - 1} steps:")
    for row in canvas:
        print("".join(row))


if __name__ == "__main__":
    main()
