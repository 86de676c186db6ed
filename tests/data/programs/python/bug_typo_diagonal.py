maze = [
    [1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 0, 1],
    [1, 0, 1, 0, 0, 1],
    [1, 1, 1, 1, 1, 1],
]
def solve(r, c):
    if maze[r][c] != 0:
        return False
    if (r, c) == (3, 1):
        return True
    maze[r][c] = 2
    return solve(r + 1, c) or solve(r, c + 1) or solve(r - 1, c) or solve(r + 1, c - 1)
print(solve(1, 4))
