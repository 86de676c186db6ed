m = [[0, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 0]]
def solve(x, y):
    if x == 3 and y == 3:
        m[x][y] = 2
        return True
    m[x][y] = 2
    for a, b in [(1, 1), (0, 1), (1, 0), (1, -1), (-1, 1), (0, -1), (-1, 0), (-1, -1)]:
        if 0 <= x + a < 4 and 0 <= y + b < 4 and m[x + a][y + b] == 0:
            if solve(x + a, y + b):
                return True
    m[x][y] = 3
    return False
print(solve(0, 0))
