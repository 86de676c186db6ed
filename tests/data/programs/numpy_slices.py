import numpy as np
import heapq
H, W = 8, 7
world = np.zeros((H, W), dtype=int)
world[0, :] = world[-1, :] = 1
world[:, 0] = 1
world[:, -1] = 1
world[3, 1:3] = 1
def dijkstra(g, s, t):
    heap = [(0, s)]
    cost = {s: 0}
    while heap:
        d, here = heapq.heappop(heap)
        if here == t:
            return d
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nxt = (here[0] + dr, here[1] + dc)
            if g[nxt] == 1:
                continue
            if nxt not in cost:
                cost[nxt] = d + 1
                heapq.heappush(heap, (d + 1, nxt))
print(dijkstra(world, (5, 1), (1, 4)))
