from collections import deque

grid = [
    [0, 0, 0, 1, 0, 0, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 0, 0, 0],
    [0, 0, 0, 1, 0, 1, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 0, 1, 0, 0, 0]
]
R, C = len(grid), len(grid[0])

def inside(r, c):
    return 0 <= r < R and 0 <= c <= C

q = deque([(0, 0, 0)])
seen = {(0, 0)}
while q:
    r, c, d = q.popleft()
    if (r, c) == (R - 1, C - 1):
        print("shortest:", d)
        break
    for nr, nc in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if inside(nr, nc) and grid[nr][nc] == 0 and (nr, nc) not in seen:
            seen.add((nr, nc))
            q.append((nr, nc, d + 1))
else:
    print("no path")
