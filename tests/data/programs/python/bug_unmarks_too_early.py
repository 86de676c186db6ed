N = 7
maze = [[1, 1, 1, 0, 1, 1, 1],
        [1, 1, 1, 0, 1, 0, 1],
        [1, 0, 0, 1, 1, 0, 1],
        [1, 0, 1, 1, 0, 1, 1],
        [1, 1, 1, 1, 0, 1, 0],
        [1, 0, 0, 1, 0, 1, 1],
        [1, 1, 1, 0, 0, 1, 1]]
visited = [[False] * N for i in range(N)]
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]

def rat(x, y):
    if x == N - 1 and y == N - 1:
        return True
    visited[x][y] = True
    for i in range(4):
        a = x + dx[i]
        b = y + dy[i]
        if 0 <= a < N and 0 <= b < N and maze[a][b] == 1 and not visited[a][b]:
            if rat(a, b):
                return True
        visited[x][y] = False   # backtrack
    return False

print(rat(0, 0))
