maze = [[1,1,1,1,1,1,1],[1,0,0,1,0,0,1],[1,0,0,0,1,0,1],[1,1,0,0,0,0,1],[1,0,1,0,1,0,1],[1,1,1,1,1,1,1]]
seen = [[False] * 7 for _ in range(6)]
def visit(r, c, pr, pc):
    if maze[r][c] == 1 or seen[r][c]:
        return False
    if maze[pr][c] == 1 or maze[r][pc] == 1:
        return False
    seen[r][c] = True
    if r == 4 and c == 5:
        return True
    for dr, dc in [(-1,-1),(-1,1),(1,-1),(1,1),(0,1),(1,0),(0,-1),(-1,0)]:
        if visit(r + dr, c + dc, r, c):
            return True
    return False
print(visit(1, 1, 1, 1))
