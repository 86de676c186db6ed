# Mazetrace: bidirectional. It prints the final map:
# 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
# Run it with: python3 maze_bidirectional.py

from collections import deque

maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 1, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 1],
    [1, 1, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1],
]
ROWS, COLS = 8, 7
START, GOAL = (1, 1), (6, 5)

# The order: down, right, up, left.
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


seen_by = {START: "start", GOAL: "goal"}  # The search that saw each cell first.
came_from = {START: None, GOAL: None}


def neighbours(cell):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in MOVES]


def is_open(cell):
    r, c = cell
    return 0 <= r < ROWS and 0 <= c < COLS and maze[r][c] == 0


def mark(cell, digit):
    maze[cell[0]][cell[1]] = digit


def draw(route):
    """Only the route keeps its 2s. Every other visited cell becomes 3."""
    for row in maze:
        row[:] = [3 if digit == 2 else digit for digit in row]
    for r, c in route:
        maze[r][c] = 6 if (r, c) == GOAL else 2


# The listing begins.
def search():
    if START == GOAL:  # @already
        return [GOAL]  # @already
    queue = deque([START])  # @from-start
    other = deque([GOAL])  # @from-goal
    while queue and other:
        route = visit_ring(queue)
        if route: return route
        queue, other = other, queue
    return []  # @empty


def visit_ring(queue):
    for _ in range(len(queue)):
        cell = queue.popleft()  # @visit
        mark(cell, 2)  # @visit
        for near in neighbours(cell):
            if not is_open(near): continue  # @look
            if near not in seen_by:  # @look
                came_from[near] = cell  # @push
                seen_by[near] = seen_by[cell]  # @push
                queue.append(near)  # @push
            elif seen_by[near] != seen_by[cell]:  # @look
                mark(near, 2)  # @meet
                return join(cell, near)
    return []


def join(a, b):
    if seen_by[a] == "goal": a, b = b, a
    back, onward = branch(a), branch(b)
    return back[::-1] + onward  # @done


def branch(cell):
    cells = []
    while cell is not None:
        cells.append(cell)  # @follow
        cell = came_from[cell]
    return cells
# The listing ends.


found = search()
draw(found)
print("Found a route." if found else "Found no route.")
for row in maze:
    print(*row)
