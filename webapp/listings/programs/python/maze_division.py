# Mazetrace: division. It builds a maze and prints it: 0 road, 1 wall.
# Run it with: python3 maze_division.py

from random import random, seed

ROWS, COLS, SEED, LOOPS = 15, 21, 2, 0

# Rooms lie on every second row and column. A side of 1 or 3 has no border.
DOWN, ACROSS = (range(0 if side in (1, 3) else 1, side, 2) for side in (ROWS, COLS))
ROOMS = [(row, col) for row in DOWN for col in ACROSS]
PAIRS = [((r, c), (r, c + 2)) for r, c in ROOMS if c + 2 < COLS]
PAIRS += [((r, c), (r + 2, c)) for r, c in ROOMS if r + 2 < ROWS]

maze = {(row, col): 1 for row in range(ROWS) for col in range(COLS)}


def pick(items):
    return items[int(random() * len(items))]


def clear(rows, cols):
    for row in range(rows[0], rows[-1] + 1):
        for col in range(cols[0], cols[-1] + 1):
            maze[row, col] = 0


def is_corridor(rows, cols):
    if len(rows) > 1 and len(cols) > 1:
        return False
    # Mazetrace draws two numbers for each door of a corridor. Do so too, to get the same maze.
    for _ in range(2 * (len(rows) * len(cols) - 1)):
        random()
    return True


def is_taller(rows, cols):
    """For a square, toss a coin."""
    return len(rows) > len(cols) or (len(rows) == len(cols) and random() < 0.5)


def cut(lines):
    at = pick(range(1, len(lines)))
    return lines[:at], lines[at:]


def wall_across(rows, cols):
    above, below = cut(rows)
    gap = pick(cols)
    for col in range(cols[0], cols[-1] + 1):
        maze[below[0] - 1, col] = 0 if col == gap else 1
    return (above, cols), (below, cols)


def wall_down(rows, cols):
    left, right = cut(cols)
    gap = pick(rows)
    for row in range(rows[0], rows[-1] + 1):
        maze[row, right[0] - 1] = 0 if row == gap else 1
    return (rows, left), (rows, right)


def door(room, other):
    return (room[0] + other[0]) // 2, (room[1] + other[1]) // 2


def extra_doors():
    doors = [door(*pair) for pair in PAIRS if random() < LOOPS / 100]
    return [cell for cell in doors if maze[cell] == 1]


# The listing begins.
def build():
    clear(DOWN, ACROSS)  # @start
    spaces = [(DOWN, ACROSS)]  # @start
    while spaces:
        rows, cols = spaces.pop()  # @take @corridor
        if is_corridor(rows, cols):
            continue  # @corridor
        taller = is_taller(rows, cols)  # @take
        if taller:
            spaces += wall_across(rows, cols)  # @across
        else:
            spaces += wall_down(rows, cols)  # @down
    for cell in extra_doors():
        maze[cell] = 0  # @loop
    return maze  # @ready
# The listing ends.


seed(SEED)
built = build() if PAIRS else dict.fromkeys(maze, 0)
for row in range(ROWS):
    print(*(built[row, col] for col in range(COLS)))
