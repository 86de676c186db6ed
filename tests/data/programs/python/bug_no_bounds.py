maze = [[0, 0, 1, 0, 0, 0],
        [0, 1, 1, 0, 1, 0],
        [0, 0, 0, 1, 0, 0],
        [0, 1, 0, 0, 0, 1],
        [0, 1, 0, 1, 0, 0]]

def solve(row, col):
    if maze[row][col] != 0:
        return False
    maze[row][col] = 2
    if row == 4 and col == 5:
        return True
    if solve(row + 1, col):
        return True
    if solve(row, col + 1):
        return True
    if solve(row - 1, col):
        return True
    if solve(row, col - 1):
        return True
    maze[row][col] = 3
    return False

print("Solving...")
print(solve(0, 0))
