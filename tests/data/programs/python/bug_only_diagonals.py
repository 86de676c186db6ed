maze = [[1]*6,[1,0,0,0,0,1],[1,0,0,0,0,1],[1,0,0,0,0,1],[1]*6]
def go(r, c):
    if maze[r][c]:
        return False
    if (r, c) == (1, 4):
        return True
    maze[r][c] = 2
    for dr in (-1, 1):
        for dc in (-1, 1):
            if go(r + dr, c + dc):
                return True
    return False
print(go(1, 1))
