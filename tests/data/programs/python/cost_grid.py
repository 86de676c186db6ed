import heapq
risk = [[1, 1, 6, 3, 7], [1, 3, 8, 1, 3], [2, 1, 3, 6, 5], [3, 6, 9, 4, 1]]
R, C = len(risk), len(risk[0])
dist = [[float("inf")] * C for _ in range(R)]
dist[0][0] = 0
heap = [(0, 0, 0)]
while heap:
    d, i, j = heapq.heappop(heap)
    if (i, j) == (R - 1, C - 1):
        print(d)
        break
    for a, b in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if 0 <= a < R and 0 <= b < C and d + risk[a][b] < dist[a][b]:
            dist[a][b] = d + risk[a][b]
            heapq.heappush(heap, (dist[a][b], a, b))
