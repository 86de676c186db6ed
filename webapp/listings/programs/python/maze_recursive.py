# Mazetrace: recursive. It prints the final map:
# 0 road, 1 wall, 2 route, 3 dead end, 6 goal.
# Run it with: python3 maze_recursive.py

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


def neighbours(row, col):
    return [(row + dr, col + dc) for dr, dc in MOVES]


# The listing begins.
def solve(row, col):
    if (row, col) == GOAL:
        maze[row][col] = 6  # @goal
        return True  # @goal
    maze[row][col] = 2  # @enter
    for r, c in neighbours(row, col):
        if is_open(r, c):  # @look
            if solve(r, c):  # @call
                return True  # @return
    maze[row][col] = 3  # @dead
    return False  # @dead


def is_open(r, c):
    if r < 0 or r >= ROWS: return False
    if c < 0 or c >= COLS: return False
    return maze[r][c] == 0
# The listing ends.


found = solve(*START)
print("Found a route." if found else "Found no route.")
for row in maze:
    print(*row)
