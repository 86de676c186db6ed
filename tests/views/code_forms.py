"""What /code posts."""

import gzip
import json
from functools import cache
from io import BytesIO

from tests.programs.recorded import recording_text

PROGRAM = """\
maze = [[1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 0, 1],
        [1, 0, 1, 1, 0, 1],
        [1, 0, 1, 0, 0, 1],
        [1, 1, 1, 1, 1, 1]]
start, goal = (1, 1), (3, 3)

def walk(r, c):
    if maze[r][c] != 0:
        return False
    maze[r][c] = 2
    if (r, c) == goal:
        return True
    if walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1):
        return True
    maze[r][c] = 3
    return False

print(walk(*start))
"""


def upload(data, name="blob"):
    return BytesIO(data), name


@cache
def packed(source=PROGRAM):
    return gzip.compress(recording_text(source).encode())


def sound_form():
    """Fields that every route of /code accepts."""
    walls = "111111100001101101101001111111"
    return {
        "program": json.dumps({"source": PROGRAM, "roles": {}}),
        "drawn": json.dumps({"walls": walls, "cols": 6, "start": 7, "goal": 21}),
        "file": upload(b"S.\n.E", "maze.txt"),
        "recording": upload(packed()),
    }
