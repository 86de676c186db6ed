from heapq import heappush, heappop
grid = [
    [0, 5, 5, 5, 0],
    [0, 0, 0, 0, 0],
    [0, 1, 1, 0, 1],
    [0, 0, 5, 0, 0],
]
start, goal = (0, 0), (0, 4)
def h(p):
    return abs(p[0] - goal[0]) + abs(p[1] - goal[1])
frontier = [(h(start), start)]
cost_so_far = {start: 0}
while frontier:
    _, current = heappop(frontier)
    if current == goal:
        break
    for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        r, c = current[0] + dr, current[1] + dc
        if 0 <= r < 4 and 0 <= c < 5 and grid[r][c] != 1:
            new = cost_so_far[current] + (5 if grid[r][c] == 5 else 1)
            if (r, c) not in cost_so_far or new < cost_so_far[(r, c)]:
                cost_so_far[(r, c)] = new
                heappush(frontier, (new + h((r, c)), (r, c)))
print(cost_so_far.get(goal))
