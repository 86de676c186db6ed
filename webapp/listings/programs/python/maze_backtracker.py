# Mazetrace: backtracker. It builds a maze and prints it: 0 road, 1 wall.
# Run it with: python3 maze_backtracker.py

import sys
from random import random, seed

ROWS, COLS, SEED, LOOPS = 15, 21, 2, 0

# Rooms lie on every second row and column. A side of 1 or 3 has no border.
DOWN, ACROSS = (range(0 if side in (1, 3) else 1, side, 2) for side in (ROWS, COLS))
ROOMS = [(row, col) for row in DOWN for col in ACROSS]
PAIRS = [((r, c), (r, c + 2)) for r, c in ROOMS if c + 2 < COLS]
PAIRS += [((r, c), (r + 2, c)) for r, c in ROOMS if r + 2 < ROWS]

maze = [[1] * COLS for _ in range(ROWS)]


def pick(items):
    return items[int(random() * len(items))]


def solid_rooms(row, col):
    around = [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]
    return [(r, c) for r, c in around if 0 <= r < ROWS and 0 <= c < COLS and maze[r][c] == 1]


def mark_door(row, col, r, c, digit):
    maze[(row + r) // 2][(col + c) // 2] = digit


def extra_doors():
    doors = [((a + r) // 2, (b + c) // 2) for (a, b), (r, c) in PAIRS if random() < LOOPS / 100]
    return [(r, c) for r, c in doors if maze[r][c] == 1]


def without_marks(maze):
    return [[1 if digit == 1 else 0 for digit in row] for row in maze]


# The listing begins.
def carve(row, col):
    maze[row][col] = 2  # @enter @door
    while rooms := solid_rooms(row, col):
        r, c = pick(rooms)  # @door
        mark_door(row, col, r, c, 2)  # @door
        carve(r, c)  # @door
        mark_door(row, col, r, c, 3)  # @back
    maze[row][col] = 3  # @dead @back


def build():
    carve(*pick(ROOMS))  # @enter
    for r, c in extra_doors():
        maze[r][c] = 0  # @loop
    return without_marks(maze)  # @ready
# The listing ends.


sys.setrecursionlimit(1000 + len(ROOMS))
seed(SEED)
for row in build() if PAIRS else [[0] * COLS] * ROWS:
    print(*row)
