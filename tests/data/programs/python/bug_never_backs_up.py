maze = [[1]*6,[1,0,0,0,0,1],[1,0,1,1,1,1],[1,0,0,0,1,1],[1]*6]
r, c = 1, 1
while (r, c) != (1, 4):
    maze[r][c] = 2
    if maze[r + 1][c] == 0: r += 1
    elif maze[r][c + 1] == 0: c += 1
    elif maze[r - 1][c] == 0: r -= 1
    elif maze[r][c - 1] == 0: c -= 1
    else: break
print(r, c)
