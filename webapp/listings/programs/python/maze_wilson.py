# Mazetrace: wilson. It builds a maze and prints it: 0 road, 1 wall.
# Run it with: python3 maze_wilson.py

from itertools import pairwise
from random import random, seed

ROWS, COLS, SEED, LOOPS = 15, 21, 2, 0

# Rooms lie on every second row and column. A side of 1 or 3 has no border.
DOWN, ACROSS = (range(0 if side in (1, 3) else 1, side, 2) for side in (ROWS, COLS))
ROOMS = [(row, col) for row in DOWN for col in ACROSS]
PAIRS = [((r, c), (r, c + 2)) for r, c in ROOMS if c + 2 < COLS]
PAIRS += [((r, c), (r + 2, c)) for r, c in ROOMS if r + 2 < ROWS]

MIDDLE = DOWN[len(DOWN) // 2], ACROSS[len(ACROSS) // 2]
maze = {(row, col): 1 for row in range(ROWS) for col in range(COLS)}


def pick(items):
    return items[int(random() * len(items))]


def beside(room):
    row, col = room
    around = [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]
    return [near for near in around if near in maze]


def door(room, other):
    return (room[0] + other[0]) // 2, (room[1] + other[1]) // 2


def carve(walk):
    for room, after in pairwise(walk):
        maze[room] = maze[door(room, after)] = 0


def extra_doors():
    doors = [door(*pair) for pair in PAIRS if random() < LOOPS / 100]
    return [cell for cell in doors if maze[cell] == 1]


# The listing begins.
def walk_from(first):
    walk = [first]  # @begin
    while True:
        near = pick(beside(walk[-1]))
        if maze[near] == 0:
            return [*walk, near]  # @meet
        if near in walk:
            at = walk.index(near)  # @cross
            del walk[at + 1 :]  # @erase
        else:
            walk.append(near)  # @walk


def build():
    maze[MIDDLE] = 0  # @start
    for room in ROOMS:
        if maze[room] == 1:
            walk = walk_from(room)
            carve(walk)  # @carve
    for cell in extra_doors():
        maze[cell] = 0  # @loop
    return maze  # @ready
# The listing ends.


seed(SEED)
built = build() if PAIRS else dict.fromkeys(maze, 0)
for row in range(ROWS):
    print(*(built[row, col] for col in range(COLS)))
