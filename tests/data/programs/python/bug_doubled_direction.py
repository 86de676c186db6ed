g = [[0, 0, 0, 0, 0, 0, 1],
     [0, 1, 1, 1, 1, 0, 0],
     [0, 1, 0, 0, 0, 1, 0],
     [0, 1, 0, 1, 0, 0, 0],
     [0, 1, 1, 1, 0, 1, 1],
     [0, 0, 0, 1, 0, 0, 0]]
dx = [0, 1, -1, -1]
dy = [1, 0, 0, 0]
step = [[-1] * 7 for _ in range(6)]

def bfs(sx, sy, ex, ey):
    q = [(sx, sy)]
    step[sx][sy] = 0
    while q:
        x, y = q.pop(0)
        if x == ex and y == ey:
            return step[x][y]
        for i in range(4):
            u, v = x + dx[i], y + dy[i]
            if 0 <= u < 6 and 0 <= v < 7 and g[u][v] == 0 and step[u][v] < 0:
                step[u][v] = step[x][y] + 1
                q.append((u, v))
    return -1

print(bfs(0, 0, 3, 2))
