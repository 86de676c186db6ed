import math
from queue import PriorityQueue
terrain = [[1, 1, 5, 0, 1], [1, 0, 5, 5, 1], [1, 5, 0, 1, 0], [0, 1, 1, 0, 1]]
def cheapest(sx, sy, tx, ty):
    dist = [[math.inf] * 5 for _ in range(4)]
    done = [[False] * 5 for _ in range(4)]
    dist[sx][sy] = 0
    pq = PriorityQueue()
    pq.put((0, sx, sy))
    while not pq.empty():
        d, x, y = pq.get()
        if done[x][y]:
            continue
        done[x][y] = True
        for dx in range(-1, 2):
            for dy in range(-1, 2):
                nx, ny = x + dx, y + dy
                if (dx or dy) and 0 <= nx < 4 and 0 <= ny < 5 and terrain[nx][ny] > 0:
                    nd = d + terrain[nx][ny] * math.sqrt(dx * dx + dy * dy)
                    if nd < dist[nx][ny]:
                        dist[nx][ny] = nd
                        pq.put((nd, nx, ny))
    return dist[tx][ty]
print(round(cheapest(0, 0, 3, 4), 2))
