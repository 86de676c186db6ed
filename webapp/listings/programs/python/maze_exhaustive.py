# Mazetrace: exhaustive. It prints the final map:
# 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
# The work grows exponentially: on an open maze, do not wait for it.
# Run it with: python3 maze_exhaustive.py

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


path, best, seen = [], [], set()


def neighbours(row, col):
    return [(row + dr, col + dc) for dr, dc in MOVES]


def is_open(r, c):
    return 0 <= r < ROWS and 0 <= c < COLS and maze[r][c] == 0


def draw(route):
    """Only the route keeps its 2s. Every other visited cell becomes 3."""
    for row in maze:
        row[:] = [3 if digit == 2 else digit for digit in row]
    for r, c in route:
        maze[r][c] = 6 if (r, c) == GOAL else 2


# The listing begins.
def explore(row, col):
    path.append((row, col))
    seen.add((row, col))
    if (row, col) == GOAL:  # @goal
        maze[row][col] = 6  # @goal
        if not best or len(path) < len(best):
            best[:] = path  # @best
    else:
        maze[row][col] = 2  # @enter
        for r, c in neighbours(row, col):
            if is_open(r, c):  # @look
                explore(r, c)  # @call
    maze[row][col] = 0  # @free
    path.pop()  # @free


def search():
    explore(*START)
    return best  # @done
# The listing ends.


found = search()
for r, c in seen:
    maze[r][c] = 3
draw(found)
print("Found a route." if found else "Found no route.")
for row in maze:
    print(*row)
