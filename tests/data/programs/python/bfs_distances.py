import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
d = [[-1] * m for _ in range(n)]
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]

q = deque()
q.append((0, 0))
d[0][0] = 0
while q:
    t = q.popleft()
    for i in range(4):
        a, b = t[0] + dx[i], t[1] + dy[i]
        if a >= 0 and a < n and b >= 0 and b < m and g[a][b] == 0 and d[a][b] == -1:
            d[a][b] = d[t[0]][t[1]] + 1
            q.append((a, b))
print(d[n - 1][m - 1])
