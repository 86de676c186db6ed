from collections import deque

data = """010000000
          000100001
          001001000
          000100000
          010000100
          100011100"""
maze = [list(line.strip()) for line in data.split("\n")]

def bfs(start, end):
    dist = {start: 0}
    q = deque([start])
    while q:
        r, c = q.popleft()
        if (r, c) == end:
            return dist[end]
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nr > 5 or nc < 0 or nc > 8:
                continue
            if maze[nr][nc] == 1 or (nr, nc) in dist:
                continue
            dist[(nr, nc)] = dist[(r, c)] + 1
            q.append((nr, nc))

print("steps:", bfs((0, 0), (5, 8)))
