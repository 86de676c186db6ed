# Micromouse style flood fill.
# Every cell gets its distance to the cheese, then the mouse just rolls downhill.
from collections import deque

WALL = 1
arena = [
    [0, 0, 0, 0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0, 1, 0, 1],
    [0, 0, 0, 0, 0, 1, 0, 0],
    [1, 0, 1, 1, 0, 0, 0, 0],
    [1, 0, 1, 0, 0, 1, 1, 0],
    [1, 0, 0, 1, 0, 0, 0, 1],
    [0, 1, 0, 1, 0, 1, 1, 1],
    [0, 0, 0, 1, 0, 1, 1, 0]
]
START = (7, 0)
GOAL = (3, 4)
SIZE = 8
HEADINGS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}

def flood():
    cost = [[255] * SIZE for _ in range(SIZE)]
    cost[GOAL[0]][GOAL[1]] = 0
    todo = deque([GOAL])
    while todo:
        r, c = todo.popleft()
        for dr, dc in HEADINGS.values():
            nr, nc = r + dr, c + dc
            if nr in range(SIZE) and nc in range(SIZE):
                if arena[nr][nc] != WALL and cost[nr][nc] > cost[r][c] + 1:
                    cost[nr][nc] = cost[r][c] + 1
                    todo.append((nr, nc))
    return cost

cost = flood()
for row in cost:
    print(" ".join("%3d" % v for v in row))

r, c = START
moves = ""
while (r, c) != GOAL and cost[r][c] < 255:
    for name, (dr, dc) in HEADINGS.items():
        if 0 <= r + dr < SIZE and 0 <= c + dc < SIZE and cost[r + dr][c + dc] < cost[r][c]:
            r, c = r + dr, c + dc
            moves += name
            break
print(len(moves), "moves:", moves)
