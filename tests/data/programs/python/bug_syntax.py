maze = [[0, 0, 0, 1, 1, 0],
        [1, 1, 0, 0, 1, 1],
        [0, 0, 0, 1, 0, 0],
        [0, 0, 1, 0, 0, 1],
        [0, 0, 0, 0, 0, 0]]

def solve(r, c):
    if not (0 <= r < 5 and 0 <= c < 6) or maze[r][c] != 0:
        return False
    if r == 4 and c == 5
        return True
    maze[r][c] = 2
    return solve(r + 1, c) or solve(r, c + 1) or solve(r - 1, c) or solve(r, c - 1)

print(solve(0, 0))
