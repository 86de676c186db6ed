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


FROM_START, FROM_GOAL = 0, 1  # The two sides.
queues = [deque(), deque()]
seen_by = {}  # The side that saw each cell first.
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


def push(cell, side):
    seen_by[cell] = side
    queues[side].append(cell)


# The listing begins.
def search():
    if START == GOAL:  # @already
        return [GOAL]  # @already
    push(START, FROM_START)  # @from-start
    push(GOAL, FROM_GOAL)  # @from-goal
    side = FROM_START
    while all(queues):
        route = visit_ring(side)
        if route: return route
        side = 1 - side
    return []  # @empty


def visit_ring(side):
    for _ in range(len(queues[side])):
        cell = queues[side].popleft()  # @visit
        mark(cell, 2)  # @visit
        for near in neighbours(cell):
            if not is_open(near): continue  # @look
            if near not in seen_by:  # @look
                came_from[near] = cell  # @push
                push(near, side)  # @push
            elif seen_by[near] != side:  # @look
                mark(near, 2)  # @meet
                return join(cell, near)
    return []


def join(a, b):
    if seen_by[a] == FROM_GOAL: a, b = b, a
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
