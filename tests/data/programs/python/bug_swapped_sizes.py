maze = [
    "S..#.....",
    ".#...#.#.",
    ".####..#.",
    "...#..#.G",
    "#########"
]
width = len(maze[0])
height = len(maze)
visited = []

def is_valid(x, y):
    return 0 <= x < width and 0 <= y < height and maze[x][y] != "#"

def dfs(x, y):
    if not is_valid(x, y) or (x, y) in visited:
        return False
    visited.append((x, y))
    if maze[x][y] == "G":
        return True
    return dfs(x + 1, y) or dfs(x, y + 1) or dfs(x - 1, y) or dfs(x, y - 1)

print("Solution found" if dfs(0, 0) else "No solution")
