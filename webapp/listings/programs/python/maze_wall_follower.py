# Mazetrace: wall-follower. It prints the final map:
# 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
# Run it with: python3 maze_wall_follower.py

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


# The walker needs neither of these. They let us keep its route, and stop it when it circles.
route = []
stood = set()  # Each cell, with each way that it has faced there.


def ahead(cell, way):
    return cell[0] + way[0], cell[1] + way[1]


def turn_right(way):
    return way[1], -way[0]


def turn_left(way):
    return -way[1], way[0]


def is_open(cell):
    """It remembers nothing, so only a wall stops it."""
    r, c = cell
    return 0 <= r < ROWS and 0 <= c < COLS and maze[r][c] != 1


def mark(cell, digit):
    maze[cell[0]][cell[1]] = digit


def draw(route):
    """Only the route keeps its 2s. Every other visited cell becomes 3."""
    for row in maze:
        row[:] = [3 if digit == 2 else digit for digit in row]
    for r, c in route:
        maze[r][c] = 6 if (r, c) == GOAL else 2


def on_route(cell):
    return maze[cell[0]][cell[1]] == 2


def add_to_route(cell, digit):
    mark(cell, digit)
    route.append(cell)


def cells_after(cell):
    """How many cells follow this one on the route."""
    cells = 0
    while route[-1 - cells] != cell:
        cells += 1
    return cells


def drop_last(cells):
    for _ in range(cells):
        mark(route.pop(), 3)


# The listing begins.
def walk():
    cell, facing = START, MOVES[0]
    while True:
        if cell == GOAL:  # @goal
            add_to_route(cell, 6)  # @goal
            return "Found a route."  # @done
        if not on_route(cell):  # @enter
            add_to_route(cell, 2)  # @enter
        elif cell == route[-2]:  # @back
            drop_last(1)  # @back
        else:
            loop = cells_after(cell)  # @cross
            drop_last(loop)  # @cut
        if (cell, facing) in stood:  # @circles
            return "It went round in circles."  # @circles
        stood.add((cell, facing))
        facing = first_open(cell, facing)
        if facing is None:  # @stuck
            return "Found no route."  # @stuck
        cell = ahead(cell, facing)


def first_open(cell, facing):
    way = turn_right(facing)
    for _ in range(4):
        near = ahead(cell, way)
        if is_open(near): return way  # @look
        way = turn_left(way)
    return None
# The listing ends.


print(walk())
draw(route if route[-1] == GOAL else [])
for row in maze:
    print(*row)
