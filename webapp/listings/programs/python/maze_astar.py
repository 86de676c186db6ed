# Mazetrace: astar. It prints the final map:
# 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
# Run it with: python3 maze_astar.py

from heapq import heappop, heappush
from itertools import count
from math import inf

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


queue = []
pushes = count()
cost_so_far = {}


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


def is_mud(cell):
    return False  # This maze has none.


def price(cell, near):
    """What a move costs: 1, or 5 if it enters mud."""
    return 5 if is_mud(near) else 1


def distance(cell):
    """The cost of reaching the goal if there were no walls and no mud."""
    down, across = abs(cell[0] - GOAL[0]), abs(cell[1] - GOAL[1])
    return down + across


def push(cell, score):
    """A tie goes to the smaller distance, then to the earlier push."""
    heappush(queue, (score, distance(cell), next(pushes), cell))


def pop_lowest():
    return heappop(queue)[-1]


# The listing begins.
def search():
    came_from = {START: None}
    cost_so_far[START] = 0  # @start
    push(START, distance(START))  # @start
    while queue:
        cell = pop_lowest()  # @discard @visit @goal
        if not is_open(cell):  # @discard
            continue  # @discard
        if cell == GOAL:  # @goal
            mark(cell, 6)  # @goal
            return follow_back(came_from)
        mark(cell, 2)  # @visit
        so_far = cost_so_far[cell]
        for near in neighbours(cell):
            if not is_open(near): continue  # @look
            new = so_far + price(cell, near)
            if new < cost_so_far.get(near, inf):  # @look
                cost_so_far[near] = new  # @push
                came_from[near] = cell  # @push
                push(near, new + distance(near))  # @push
    return []  # @empty


def follow_back(came_from):
    cell, route = GOAL, [GOAL]
    while cell != START:
        cell = came_from[cell]  # @follow
        route.append(cell)  # @follow
    return route[::-1]  # @done
# The listing ends.


found = search()
draw(found)
print("Found a route." if found else "Found no route.")
for row in maze:
    print(*row)
