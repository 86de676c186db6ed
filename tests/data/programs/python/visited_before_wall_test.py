def has_route(maze, start, finish):
    rows, cols = len(maze), len(maze[0])
    visited = [[False for c in range(cols)] for r in range(rows)]

    def dfs(r, c):
        if r < 0 or r >= rows or c < 0 or c >= cols:
            return False
        if visited[r][c]:
            return False
        visited[r][c] = True      # never look at this square again
        if maze[r][c] == "W":
            return False
        if (r, c) == finish:
            return True
        return any(dfs(r + dr, c + dc) for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))

    return dfs(*start)


layout = """\
_ _ _ W _ W _ W _ W
W _ _ _ W _ _ _ _ _
_ _ W _ _ W _ W _ _
_ W W W _ _ _ _ _ _
_ W _ _ _ _ W W _ _
W _ _ W _ _ _ _ _ _"""
maze = [line.split() for line in layout.split("\n")]
print("reachable:", has_route(maze, (2, 0), (5, 9)))
