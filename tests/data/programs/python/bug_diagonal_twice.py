from collections import deque
board = ["..#..", ".#...", "#.#..", ".#.##", "..#.."]
dr = [-1, -1, -1, 0, 0, 1, 1, 1]
dc = [-1, 0, 1, -1, 1, 1, 0, 1]
def bfs(sr, sc, er, ec):
    visited = [[False] * 5 for _ in range(5)]
    visited[sr][sc] = True
    q = deque([(sr, sc)])
    while q:
        r, c = q.popleft()
        if r == er and c == ec:
            return True
        for i in range(8):
            nr, nc = r + dr[i], c + dc[i]
            if 0 <= nr < 5 and 0 <= nc < 5 and board[nr][nc] == "." and not visited[nr][nc]:
                visited[nr][nc] = True
                q.append((nr, nc))
    return False
print(bfs(0, 4, 4, 0))
