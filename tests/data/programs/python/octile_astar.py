import heapq, math

LEVEL = [
    "##########",
    "#S   #   #",
    "#  # # # #",
    "#  #   # #",
    "#   ##   #",
    "# #   # G#",
    "##########",
]

def find(ch):
    for r, line in enumerate(LEVEL):
        if ch in line:
            return r, line.index(ch)

def free(r, c):
    return LEVEL[r][c] != "#"

def neighbours(r, c):
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
        if not free(r + dr, c + dc):
            continue
        if dr and dc and not (free(r + dr, c) and free(r, c + dc)):
            continue
        yield (r + dr, c + dc), math.hypot(dr, dc)

def astar(start, goal):
    heap, g = [(0.0, start)], {start: 0.0}
    while heap:
        f, cur = heapq.heappop(heap)
        if cur == goal:
            return g[cur]
        for nxt, w in neighbours(*cur):
            if g[cur] + w < g.get(nxt, math.inf):
                g[nxt] = g[cur] + w
                heapq.heappush(heap, (g[nxt] + math.dist(nxt, goal), nxt))

print(astar(find("S"), find("G")))
