maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 1, 1, 0, 1, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 1, 0, 1, 1, 0, 1],
    [1, 0, 0, 1, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]
moves = [(-1, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
def solve(row, col):
    if maze[row][col] != 0:
        return False
    maze[row][col] = 2
    if (row, col) == (4, 5):
        return True
    for dr, dc in moves:
        if solve(row + dr, col + dc):
            return True
    maze[row][col] = 3
    return False
print(solve(1, 1))
