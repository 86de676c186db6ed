maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 1, 0, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 1, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]

def go(r, c):
    if maze[r][c] != 0:
        return False
    if r == 5 and c == 5:
        maze[r][c] = 6
        return True
    maze[r][c] = 2
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if go(r + dr, c + dc):
                return True
    maze[r][c] = 3
    return False

go(1, 1)
for row in maze:
    print(*row)
