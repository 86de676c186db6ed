grid = [
    [0, 0, 0, 1, 0],
    [0, 0, 0, 1, 0],
    [0, 0, 0, 0, 1],
    [1, 1, 1, 1, 0],
    [0, 0, 0, 0, 0],
]
DX = [1, 1, 0, -1, -1, -1, 0, 1]
DY = [0, 1, 1, 1, 0, -1, -1, -1]
dist = [[-1] * 5 for _ in range(5)]
dist[0][0] = 0
queue = [(0, 0)]
while queue:
    x, y = queue.pop(0)
    if (x, y) == (4, 4):
        break
    for k in range(8):
        nx, ny = x + DX[k], y + DY[k]
        if nx < 0 or ny < 0 or nx > 4 or ny > 4:
            continue
        if grid[nx][y] == 1 or grid[x][ny] == 1 or grid[nx][ny] == 1:
            continue
        if dist[nx][ny] == -1:
            dist[nx][ny] = dist[x][y] + 1
            queue.append((nx, ny))
print(dist[4][4])
