from heapq import heappush, heappop
import math

T, F = True, False
walkable = [[F, T, T, T, T, T, T, T],
            [T, T, T, F, T, T, T, F],
            [F, T, T, T, T, T, F, T],
            [T, T, F, F, T, T, F, T],
            [F, T, T, T, T, F, F, T],
            [F, T, F, T, T, T, T, T],
            [F, T, T, F, T, T, F, F]]

def dijkstra(sr, sc, tr, tc):
    h, w = len(walkable), len(walkable[0])
    best = [[math.inf for _ in range(w)] for _ in range(h)]
    prev = [[None for _ in range(w)] for _ in range(h)]
    best[sr][sc] = 0
    pq = [(0, sr, sc)]
    while pq:
        cost, r, c = heappop(pq)
        if cost > best[r][c]:
            continue  # stale
        if r == tr and c == tc:
            break
        for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= nr < h and 0 <= nc < w and walkable[nr][nc] and cost + 1 < best[nr][nc]:
                best[nr][nc] = cost + 1
                prev[nr][nc] = (r, c)
                heappush(pq, (cost + 1, nr, nc))
    return best[tr][tc], prev

total, prev = dijkstra(6, 2, 0, 6)
print("distance =", total)
at = (0, 6)
while at:
    print(at, end=" <- " if prev[at[0]][at[1]] else "\n")
    at = prev[at[0]][at[1]]
