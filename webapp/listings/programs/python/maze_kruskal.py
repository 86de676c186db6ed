# Mazetrace: kruskal. It builds a maze and prints it: 0 road, 1 wall.
# Run it with: python3 maze_kruskal.py

from random import random, seed

ROWS, COLS, SEED, LOOPS = 15, 21, 2, 0

# Rooms lie on every second row and column. A side of 1 or 3 has no border.
DOWN, ACROSS = (range(0 if side in (1, 3) else 1, side, 2) for side in (ROWS, COLS))
ROOMS = [(row, col) for row in DOWN for col in ACROSS]
PAIRS = [((r, c), (r, c + 2)) for r, c in ROOMS if c + 2 < COLS]
PAIRS += [((r, c), (r + 2, c)) for r, c in ROOMS if r + 2 < ROWS]

maze = {(row, col): 1 for row in range(ROWS) for col in range(COLS)}


def take_any(items):
    at = int(random() * len(items))
    items[at], items[-1] = items[-1], items[at]
    return items.pop()


def shuffled(items):
    left = list(items)
    return [take_any(left) for _ in items]


def door(room, other):
    return (room[0] + other[0]) // 2, (room[1] + other[1]) // 2


def merge(group, one, other):
    """The smaller group joins the larger."""
    smaller, larger = sorted([group[other], group[one]], key=len)
    larger.extend(smaller)
    for room in smaller:
        group[room] = larger


def extra_doors():
    doors = [door(*pair) for pair in PAIRS if random() < LOOPS / 100]
    return [cell for cell in doors if maze[cell] == 1]


# The listing begins.
def build():
    group = {}
    for room in ROOMS:
        maze[room] = 0  # @start
        group[room] = [room]  # @start
    walls = shuffled(PAIRS)  # @start
    for one, other in walls:
        if group[one] is group[other]:
            continue  # @keep
        maze[door(one, other)] = 0  # @open
        merge(group, one, other)  # @open
    for cell in extra_doors():
        maze[cell] = 0  # @loop
    return maze  # @ready
# The listing ends.


seed(SEED)
built = build() if PAIRS else dict.fromkeys(maze, 0)
for row in range(ROWS):
    print(*(built[row, col] for col in range(COLS)))
