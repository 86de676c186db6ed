import collections


class NoPathError(Exception):
    """The exit cannot be reached from the entrance."""


def shortest_distance(rows, entrance, exit_):
    steps = {entrance: 0}
    fringe = collections.deque([entrance])
    while fringe:
        i, j = cell = fringe.popleft()
        if cell == exit_:
            return steps[cell]
        for k, l in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
            if 0 <= k < len(rows) and 0 <= l < len(rows[k]):
                if rows[k][l] == "0" and (k, l) not in steps:
                    steps[k, l] = steps[i, j] + 1
                    fringe.append((k, l))
    raise NoPathError(f"no path from {entrance} to {exit_}")


ROWS = (
    "000000111",
    "001001000",
    "100010101",
    "011000110",
    "100100100",
    "000000100"
)

print(shortest_distance(ROWS, (0, 1), (5, 7)))
